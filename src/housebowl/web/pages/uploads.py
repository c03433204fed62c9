"""Users' files: their bytes as text, and the check of a variant. No name in one is ever taken for a path."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import Field

from housebowl.bots.trial import trial
from housebowl.core.decoding import decode
from housebowl.core.errors import RulesError
from housebowl.variants.changes import base_of, change_words, changes, is_picture
from housebowl.variants.faults import FileError, VariantError
from housebowl.variants.lineage import BASE, base_needed
from housebowl.variants.loader import find_variant, load, load_every_case
from housebowl.variants.shelf import MOST_FILES, is_file, part_name, used_by
from housebowl.variants.sources import SUFFIX
from housebowl.web.models import Text, Word
from housebowl.web.pages.choices import Body
from housebowl.web.pages.variants import Json, card_of
from housebowl.web.pages.working import in_worker

router = APIRouter(tags=["uploads"])


class Upload(Body):
    files: dict[Word, Text] = Field(min_length=1, max_length=MOST_FILES, description="Each file's text, by name.")
    beneath: Word = Field(BASE, description="The variant to lay it on, if it neither extends nor needs one.")


def _name(files: dict[str, str], beneath: str) -> str:
    """The variant is made of the files that no other draws on."""
    drawn_on = {other for file in files for other in used_by(file, files) if other != file}
    name = "+".join([file for file in files if file not in drawn_on] or list(files)[:1])
    needed = base_needed(name, files)
    return (f"{beneath}+" if needed == f"{BASE}+" else needed) + name


def _sound(files: dict[str, str], beneath: str) -> Json:
    name = _name(files, beneath)
    for case in load_every_case(name, {}, files):
        trial(name, case, files)
    variant = find_variant(name, {}, files)
    changed = [
        {"key": change.key, "words": change_words(change), "picture": change.now if is_picture(change.now) else None}
        for change in changes(variant, load(name, {}, files)[0], {})
    ]
    card = card_of(variant) | {"files": variant.files}
    return {"variant": card, "base": base_of(variant), "changes": changed, "faults": []}


def _fault(error: RulesError, files: dict[str, str]) -> Json:
    file, line = (error.file, error.line) if isinstance(error, FileError) else ("", 0)
    lines = used_by(file, files).get(file, "").split("\n")
    excerpt = lines[line - 1] if 0 < line <= len(lines) else ""
    return {"place": error.place, "line": line, "message": f"{error.cause}; {error.mend}", "excerpt": excerpt}


def _check(uploaded: dict[str, str], beneath: str) -> Json:
    files = {part_name(name if is_file(name) else name + SUFFIX): text for name, text in uploaded.items()}
    try:
        return _sound(files, beneath)
    except RulesError as error:
        faults = error.faults if isinstance(error, VariantError) else [error]
        return {"variant": None, "base": None, "changes": [], "faults": [_fault(each, files) for each in faults]}


@router.post("/api/text")
async def text(request: Request, name: Annotated[str, Query(max_length=300)] = "the file") -> dict[str, str]:
    """The text of the file that is the request's body, in whichever encoding it was saved."""
    return {"text": decode(await request.body(), name)}


@router.post("/api/variants/check")
async def check_variant(request: Request, upload: Upload) -> Json:
    """Checks a user's variant and tries it in a match. Gives what it changes, or all its faults."""
    return await in_worker(request, _check, upload.files, upload.beneath)
