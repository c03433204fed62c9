"""The examples in the docs run, and their links lead somewhere.

A page's commands run in order in an empty folder, with each block that follows "Save this as `name`:". A `console`
block must print what it shows. Python examples run together, and show their results with asserts.
"""

import re
import shlex
import shutil
import tomllib
from pathlib import Path
from typing import NamedTuple

import pytest
import typer
from cli.conftest import POSITION, cli  # noqa: F401

from housebowl.cli.commands import app
from housebowl.match.replay import replay
from housebowl.rosters.book import find_roster
from housebowl.teams.legality import check_team
from housebowl.teams.starting import starting_file
from housebowl.variants import plugins
from housebowl.variants.loader import load

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"(?:Save\s+this\s+as\s+`([^`]+)`:\n\n)?^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)
# A tag, a turn marker, an event, a push or a player's square.
NOTATION = re.compile(r"(?:(?:[\[=@>]|[A-Z]+\d+[ #]).*\n)+")
COMMANDS = typer.main.get_command(app)
# What is added to a command, to cut its size and to keep it in the test's folder.
ADDED = {"match": "--bots random", "league": "--data data", "league simulate": "--bot random --matches 1"}


class Block(NamedTuple):
    file: str
    language: str
    text: str


def blocks(page, *languages):
    found = [Block(*each) for each in BLOCK.findall(page.read_text("utf-8"))]
    return [block for block in found if not languages or block.language in languages]


def pages_with(*languages):
    pages = [page for page in PAGES if blocks(page, *languages)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pages_with("python")
def test_python_examples_run(page):
    code = "\n".join(block.text for block in blocks(page, "python"))
    assert "assert " in code, "an example shows its result with an assert"
    exec(code, {})


def lay_out(page):
    """The files that a page gives, and those that it takes its reader to have."""
    for block in blocks(page):
        if block.file:
            Path(block.file).write_text(block.text, "utf-8")
    if page.name == "lab.md":
        shutil.copy(page.parent / "lab" / "no-bonuses.toml", ".")
        Path("ours.toml").write_text("turns_per_half = 6")
    if page.name == "leagues.md":
        rules, _ = load("drakkar")
        Path("ours.toml").write_text(starting_file(rules, find_roster(rules, "skaven")))


def commands(block):
    """Each command's words, and the lines that are shown under it."""
    if block.language == "console":
        sessions = [session.splitlines() for session in block.text.split("$ ")[1:]]
    else:
        sessions = [[line] for line in block.text.splitlines()]
    for line, *shown in sessions:
        program, *words = shlex.split(line, comments=True)
        if program == "housebowl":
            for start, added in ADDED.items():
                if block.language == "sh" and " ".join(words).startswith(f"{start} "):
                    words += added.split()
            yield words, [each for each in shown if each != "..."]


@pages_with("sh", "console")
def test_commands_run_and_print_what_is_shown(page, cli, monkeypatch):  # noqa: F811
    """A run of the lab is planned but not played, and no server starts. Their own tests do the rest."""
    monkeypatch.setattr("housebowl.cli.simulate.run", lambda *_: True)
    monkeypatch.setattr("housebowl.cli.serve.run", lambda *_: None)
    lay_out(page)
    for block in blocks(page, "sh", "console"):
        for words, shown in commands(block):
            plugins._registered.clear()
            words, target = (words[:-2], words[-1]) if ">" in words else (words, None)
            run = cli(*words)
            refused = any("cannot be played" in line or ": illegal: " in line for line in shown)
            assert run.status == refused, (words, run)
            assert [line for line in shown if line not in run.out.splitlines()] == [], run.out
            if target:
                Path(target).write_text(run.out, "utf-8")


def test_commands_in_the_text_have_those_flags():
    mentions = [each for page in PAGES for each in re.findall(r"`housebowl ([^`]+)`", page.read_text("utf-8"))]
    assert mentions
    for mention in mentions:
        command, words = COMMANDS, mention.split()
        while hasattr(command, "commands") and words and re.fullmatch("[a-z][a-z-]*", words[0]):
            command = command.commands[words.pop(0)]
        flags = {"--help", *(flag for parameter in command.params for flag in parameter.opts)}
        assert set(re.findall("--[a-z-]+", mention)) <= flags, mention


@pages_with("toml")
def test_toml_examples_are_sound(page):
    """A block that is saved as a file is tried by the page's commands."""
    for block in blocks(page, "toml"):
        data = tomllib.loads(block.text)
        if "project" in data:
            assert plugins.GROUP in data["project"]["entry-points"]
        elif "roster" in data:
            assert check_team(load("lrb6")[0], block.text).faults == []
        elif not block.file:
            name = "ours.toml" if "extends" in data else "lrb6+ours.toml"
            assert load(name, files={"ours.toml": block.text})[0].name == name


def test_logs_replay_and_loose_lines_can_be_read():
    every = [block for page in PAGES for block in blocks(page, "", "text", "log", "original", "malformed")]
    logs = [block for block in every if NOTATION.fullmatch(block.text) and not block.file]
    assert [block for block in every if block.language not in ("", "text") and block not in logs] == []
    for block in logs:
        if block.text.startswith("["):
            assert not replay(block.text).stopped, block.text
        else:
            for line in block.text.splitlines():
                kinds = [fault.kind for fault in replay(POSITION + line).faults]
                assert ("malformed" in kinds) == (block.language == "malformed"), line


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#\s]+)[^)]*\)", re.sub("`[^`]*`", "", page.read_text("utf-8")))
    assert [link for link in links if not (page.parent / link).exists()] == []
