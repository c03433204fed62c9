"""Takes off what an e-mail adds to a text that it quotes. Lines keep their numbers."""

import re

_MARKS = re.compile(r"(?:\s*+>)++")
# In a log, `>H9` is a push.
_MARKS_IN_A_LOG = re.compile(r"(?:\s*+>)+(?=[\s\[={#]|$)")


def _without_attribution(above: list[str]) -> list[str]:
    """Blanks `Ann wrote:`, and the `On Monday` line from which it may have been wrapped."""
    ends = [line.rstrip().endswith(":") for line in [*above, ""]]
    wrapped = [line.lstrip().startswith("On ") and ends[index + 1] for index, line in enumerate(above)]
    return ["" if ends[index] or wrapped[index] else line for index, line in enumerate(above)]


def unquoted(lines: list[str]) -> list[str]:
    """The lines as they were written, if all of them are quoted."""
    marks = [_MARKS.match(line) for line in lines]
    first = next((index for index, mark in enumerate(marks) if mark), len(lines))
    rest = _without_attribution(lines[:first]) + lines[first:]
    if first == len(lines) or any(line.strip() and not mark for line, mark in zip(rest, marks, strict=True)):
        return lines
    return [line[mark.end() :].removeprefix(" ") if mark else line for line, mark in zip(rest, marks, strict=True)]


def unquoted_log(lines: list[str]) -> list[str]:
    """If the tags are quoted, the marks become spaces. Moves that are not quoted may follow."""
    marks = [_MARKS_IN_A_LOG.match(line) for line in lines]
    bare = [" " * mark.end() + line[mark.end() :] if mark else line for line, mark in zip(lines, marks, strict=True)]
    first = next((index for index, line in enumerate(bare) if line.lstrip().startswith("[")), None)
    if first is None or (mark := marks[first]) is None:
        return lines
    if bare[first][mark.end()] == "[":  # This mailer puts no space after its marks.
        bare = [" " * mark.end() + line[mark.end() :] if line.startswith(mark[0]) else line for line in bare]
    return _without_attribution(bare[:first]) + bare[first:]
