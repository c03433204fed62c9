import io
import json
import sys
from dataclasses import dataclass

import pytest

from housebowl.cli import main

POSITION = """\
[Variant lrb6]
[Team red rerolls=1]
[Team blue]
[Player red.1 at=F8 skills=block]
[Player red.2 at=C3]
[Player red.12 at=C12 state=prone]
[Player blue.1 at=G8]
[Player blue.2 at=T4 state=stunned]
[Player blue.3 at=T9]
[Ball C3]
[Turn red 1.1]
"""


@dataclass
class Run:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def prose(self):
        """The output, wherever its lines were wrapped."""
        return " ".join(self.out.split())


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    """Runs a command in an empty folder, as from a pipe."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("HOUSEBOWL_TRACEBACK", "1")
    for name in ("FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)

    def run(*arguments, typed=""):
        data = typed if isinstance(typed, bytes) else typed.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        with pytest.raises(SystemExit) as stop:
            main(list(arguments))
        return Run(stop.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def position():
    return POSITION


@pytest.fixture
def posed(tmp_path):
    path = tmp_path / "posed.log"
    path.write_text(POSITION)
    return path
