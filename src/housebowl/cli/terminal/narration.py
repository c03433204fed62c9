"""The commentary, with runs of steps and set-up lines folded into one line each."""

from collections.abc import Sequence
from itertools import groupby

from housebowl.match.commentary import Remark

Line = tuple[str, str]  # its words and their style

_STYLES = {"turn": "bold underline", "turnover": "bold color(208)", "touchdown": "bold reverse"}
_FOLDED = ("step", "setup-square")


def _first_word(remark: Remark) -> str:
    return remark.text.partition(" ")[0]


def _last_word(remark: Remark) -> str:
    return remark.text.rpartition(" ")[2].rstrip(".")


def _run_key(remark: Remark) -> tuple[str, str] | None:
    if remark.kind != "choice" or remark.name not in _FOLDED:
        return None
    return remark.name, _first_word(remark) if remark.name == "step" else remark.team


def narrate(remarks: Sequence[Remark]) -> list[Line]:
    lines: list[Line] = []
    last: Remark | None = None
    for key, group in groupby(remarks, _run_key):
        run = list(group)
        if key is None:
            for remark in run:
                indent = "" if remark.name in ("turn", "action") else "  "
                lines.append((indent + remark.text, _STYLES.get(remark.name, "")))
        elif key[0] == "step":
            path = " ".join(map(_last_word, run))
            if last is not None and last.name == "action":
                lines[-1] = (f"{lines[-1][0].rstrip('.')}: {path}.", "")
            else:
                lines.append((f"  {run[0].text.rpartition(' ')[0]} {path}.", ""))
        else:
            places = " ".join(f"{_first_word(each).rpartition('.')[2]}={_last_word(each)}" for each in run)
            lines.append((f"  {key[1]} sets up {places}.", ""))
        last = run[-1]
    return lines
