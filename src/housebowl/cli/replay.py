"""`housebowl replay`."""

import re
from pathlib import Path

from housebowl import HousebowlError
from housebowl.cli import files
from housebowl.cli.output import as_fault, say, say_json
from housebowl.match.replay import Replay, replay
from housebowl.notation.faults import Fault

_EXCERPT = 76


def _show_fault(name: str, fault: Fault, lines: list[str]) -> None:
    rule = f" ({fault.rule})" if fault.rule else ""
    say(f"{name}:{fault.line}:{fault.column}: {fault.kind}: {fault.message}{rule}")
    if 0 < fault.line <= len(lines) and lines[fault.line - 1].strip():
        line = lines[fault.line - 1]
        start = max(min(fault.column - _EXCERPT // 2, len(line) - _EXCERPT), 0)
        say(f"  {line[start : start + _EXCERPT]}")
        say(f"  {' ' * (fault.column - 1 - start)}^")


def show_faults(file: str, text: str, faults: list[Fault]) -> None:
    # A file that is refused for its length is not worth splitting to the end.
    lines = re.split(r"\r\n|\r|\n", text, maxsplit=max((fault.line for fault in faults), default=0) + 1)
    for fault in faults:
        _show_fault("<stdin>" if file == files.STANDARD_INPUT else file, fault, lines)


def _show(file: str, text: str, result: Replay) -> None:
    show_faults(file, text, result.faults)
    if result.match is None:
        return
    from housebowl.cli.terminal.screen import Screen

    if result.stopped:
        say(f"The replay stopped at line {result.faults[-1].line}. The position before it:")
    Screen(result.match).show_position()
    question = result.match.question
    if question is not None:
        say(f"The referee waits for {question.team}: {question.text}")


def run(file: str, strict: bool, write: Path | None, as_json: bool) -> bool:
    """Whether all went well."""
    text = files.read_text(file)
    result = replay(text, strict, files.variant_files(file, text))
    failure = None
    if write is not None and result.match is not None and not result.stopped:
        try:
            files.write_text(write, result.match.log())
        except HousebowlError as error:
            failure = error
    if as_json:
        report = result.view()
        if failure is not None:
            report["faults"].append(as_fault(failure))
        say_json(report)
        return not result.stopped and failure is None
    _show(file, text, result)
    if failure is not None:
        raise failure
    if write is not None:
        say(f"Nothing is written to {write}, as the replay stopped." if result.stopped else f"Written to {write}.")
    return not result.stopped
