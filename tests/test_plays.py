"""Worked examples: each case of plays/*.log is a log, with `{expect ...}` comments that say where it ends."""

import json
import re
from pathlib import Path

import pytest

from housebowl import chance
from housebowl.match.replay import replay


def cases():
    for path in sorted(Path(__file__).with_name("plays").glob("*.log")):
        for text in re.split(r"(?m)^(?=\{case )", path.read_text(encoding="utf-8")):
            if text.startswith("{case "):
                name = text[len("{case ") : text.index("}")]
                rules = pytest.mark.rule(*re.findall(r"\b[A-Z]{1,2}[0-9]+\b", re.match(r"([A-Z]+[0-9]+ )*", name)[0]))
                yield pytest.param(text, id=f"{path.stem}: {name}", marks=rules)


def found(view, key):
    stops = [fault for fault in view["faults"] if fault["kind"] != "slip"]
    if key in ("refused", "line", "rule"):
        return stops[0]["kind" if key == "refused" else key] if stops else None
    if key == "slips":
        return len(view["faults"]) - len(stops)
    owner, _, field = key.rpartition(".")
    if owner in ("", "ball", "turn"):
        return view[owner][field] if owner else view[field]
    return view["players" if "." in owner else "teams"][owner][field]


def spelled(value):
    if isinstance(value, list):
        return ",".join(sorted(value))
    return value if isinstance(value, str) else json.dumps(value)


@pytest.mark.parametrize("log", list(cases()))
def test_play(log):
    words = " ".join(re.findall(r"\{expect ([^}]*)\}", log)).split()
    assert words
    expected = {"refused": "null"} | {key: spelled(value.split(",")) for key, value in (w.split("=", 1) for w in words)}
    if "chance" in expected:
        odds = chance(log, expected.get("goals", "complete").split(","))
        assert (str(odds.chance), odds.exact) == (expected["chance"], True)
        return
    replayed = replay(log)
    view = replayed.view()
    assert {key: spelled(found(view, key)) for key in expected} == expected, view["faults"]
    if not replayed.stopped:
        written = replay(replayed.match.log(), strict=True)
        assert written.view() == view | {"faults": []}
        assert written.match.log() == replayed.match.log()
