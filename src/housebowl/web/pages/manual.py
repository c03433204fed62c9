"""The docs as HTML, with a table of contents and an anchor for each rule."""

import posixpath
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

from housebowl.core.names import slug

RULES = "rules/"
_WEB = Path(__file__).parents[1]
# A wheel has a copy. An editable install reads the project's own.
_HOME = _WEB / "docs" if (_WEB / "docs").is_dir() else _WEB.parents[2] / "docs"
_RULE_ID = re.compile(r"[A-Z]{1,2}[0-9]+")
_markdown = MarkdownIt("commonmark", {"html": False}).enable("table")


@dataclass
class Page:
    url: str
    title: str = ""
    html: str = ""
    contents: list[tuple[str, str, str]] = field(default_factory=list)  # each heading's tag, anchor and words
    rule_ids: list[str] = field(default_factory=list)
    passages: dict[str, str] = field(default_factory=dict)  # by id, the words from each rule to the next, or a heading


@cache
def _paths() -> dict[str, Path]:
    return {path.relative_to(_HOME).with_suffix("").as_posix(): path for path in sorted(_HOME.rglob("*.md"))}


@cache
def pictures() -> dict[str, Path]:
    """By their paths in docs/, which are also the paths that its pages give."""
    return {path.relative_to(_HOME).as_posix(): path for path in _HOME.glob("*/*.svg")}


def url_of(name: str) -> str | None:
    """A page is named by its path in docs/, as `rules/core` or `teams`."""
    if name not in _paths():
        return None
    return f"/{name}" if name.startswith(RULES) else f"/manual/{name}"


def _words(inline: Token) -> str:
    return "".join(" " if child.type == "softbreak" else child.content for child in inline.children or ())


def _note_heading(page: Page, opening: Token, words: str) -> None:
    anchor, taken = slug(words), [anchor for _, anchor, _ in page.contents]
    anchor += f"-{len(taken)}" * (anchor in taken)
    opening.attrSet("id", anchor)
    if opening.tag == "h1":
        page.title = words
    else:
        page.contents.append((opening.tag, anchor, words))


def _relink(name: str, opening: Token) -> None:
    """A link to a file that is not one of the pages, such as a source file, is left as its words."""
    target, mark, anchor = str(opening.attrs["href"]).partition("#")
    if target and ":" not in target:
        url = url_of(posixpath.normpath(posixpath.join(posixpath.dirname(name), target)).removesuffix(".md"))
        opening.attrs = {"href": url + mark + anchor} if url else {}


def _mark_rule(page: Page, opening: Token, words: Token, closing: Token) -> None:
    """An id that stands alone in bold defines its rule."""
    if _RULE_ID.fullmatch(words.content) and closing.type == "strong_close" and words.content not in page.rule_ids:
        page.rule_ids.append(words.content)
        opening.tag = closing.tag = "a"
        opening.attrs = {"id": words.content, "href": f"#{words.content}", "class": "rule-id"}


@cache
def _read(name: str, url: str) -> Page:
    page = Page(url)
    tokens = _markdown.parse(_paths()[name].read_text(encoding="utf-8"))
    under_heading = 0  # where the rules of the present heading start
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            under_heading = len(page.rule_ids)
            _note_heading(page, token, _words(tokens[index + 1]))
        # The Content-Security-Policy forbids the style attribute that aligns a cell.
        if style := token.attrs.pop("style", None):
            token.attrSet("class", f"align-{str(style).partition(':')[2]}")
        children = token.children or []
        for place, child in enumerate(children):
            if child.type == "link_open":
                _relink(name, child)
            elif child.type == "strong_open" and name.startswith(RULES):
                _mark_rule(page, *children[place : place + 3])
        if children and (rules := page.rule_ids[under_heading:]):
            page.passages[rules[-1]] = f"{page.passages.get(rules[-1], '')} {_words(token)}".strip()
    page.html = _markdown.renderer.render(tokens, _markdown.options, {})
    return page


def find_page(name: str) -> Page | None:
    url = url_of(name)
    return _read(name, url) if url else None


def pages(of_rules: bool) -> list[Page]:
    """The rules, or else the rest of the manual."""
    return [page for name in sorted(_paths()) if name.startswith(RULES) == of_rules and (page := find_page(name))]


def search(words: str, first: Sequence[str]) -> list[tuple[Page, dict[str, str]]]:
    """The rules that mention some words, page by page. The pages that are named in `first` lead."""
    wanted = re.compile(r"\b" + r"\W+".join(map(re.escape, re.split(r"[\s-]+", words.strip()))), re.IGNORECASE)
    found = [
        (page, {rule: text.removeprefix(rule) for rule, text in page.passages.items() if wanted.search(text)})
        for page in sorted(pages(of_rules=True), key=lambda page: page.url.rpartition("/")[2] not in first)
    ]
    return [(page, rules) for page, rules in found if rules]


def is_rule_id(word: str) -> bool:
    return _RULE_ID.fullmatch(word.strip().upper()) is not None
