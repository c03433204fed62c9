"""The commentary, with runs of steps, set-ups and answers to one question folded into one line each."""

from collections.abc import Sequence
from itertools import groupby

from housebowl.match.commentary import Remark

Line = tuple[str, str]  # its words and their style

_STYLES = {"turn": "bold underline", "turnover": "bold color(208)", "touchdown": "bold reverse"}
_FOLDED = ("step", "setup-square")
_ANSWERS = " answers: "


def _run_key(remark: Remark) -> tuple[str, str] | None:
    if remark.kind == "choice" and _ANSWERS in remark.text:
        return _ANSWERS, remark.text.partition(_ANSWERS)[0]
    if remark.kind != "choice" or remark.name not in _FOLDED:
        return None
    return remark.name, remark.player if remark.name == "step" else remark.team


def narrate(remarks: Sequence[Remark]) -> list[Line]:
    lines: list[Line] = []
    last: Remark | None = None
    for key, group in groupby(remarks, _run_key):
        run = list(group)
        if key is None:
            for remark in run:
                indent = "" if remark.name in ("turn", "action") else "  "
                lines.append((indent + remark.text, _STYLES.get(remark.name, "")))
        elif key[0] == _ANSWERS:
            answers = "; ".join(each.text.partition(_ANSWERS)[2].removesuffix(".") for each in run)
            lines.append((f"  {key[1]}{_ANSWERS}{answers}.", ""))
        elif key[0] == "step":
            path = " ".join(each.square for each in run)
            if last is not None and last.name == "action":
                lines[-1] = (f"{lines[-1][0].rstrip('.')}: {path}.", "")
            else:
                lines.append((f"  {run[0].player} steps to {path}.", ""))
        else:
            places = " ".join(f"{each.player.rpartition('.')[2]}={each.square}" for each in run)
            lines.append((f"  {key[1]} sets up {places}.", ""))
        last = run[-1]
    return lines
