import json
from types import SimpleNamespace

import pytest

from housebowl.cli import main

SHORT = 'extends = "lrb6"\nturns_per_half = 1\n'
BOTS = """
import os, pathlib, random


class Chatty:
    def __init__(self, seed, team):
        self.chance = random.Random(seed)
        self.fate = seed % 7 if team == "red" else None

    def choose(self, match):
        if match.question.kind == "kick":
            print("kicking")
            pathlib.Path(os.environ["BEGUN"], str(os.getppid())).touch()
        return self.chance.choice(match.question.options)


class Unsound(Chatty):
    def choose(self, match):
        if self.fate == 0:
            raise ValueError("<b>lost</b>")
        return super().choose(match)


class Dying:
    def choose(self, match):
        os._exit(3)


class DyingOnce(Chatty):
    def choose(self, match):
        if not os.path.exists("died"):
            pathlib.Path("died").touch()
            os._exit(3)
        return super().choose(match)


class Stuck:
    def choose(self, match):
        while True:
            pass
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The working folder, with a short variant and some bots. A bot marks `begun` with the process that it is under."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOUSEBOWL_TRACEBACK", "1")
    monkeypatch.setenv("BEGUN", str(tmp_path / "begun"))
    (tmp_path / "begun").mkdir()
    (tmp_path / "short.toml").write_text(SHORT)
    (tmp_path / "labbots.py").write_text(BOTS)
    return tmp_path


@pytest.fixture
def command(folder, capfd):
    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main(list(arguments))
        out, err = capfd.readouterr()
        data = json.loads(out) if "--json" in arguments else None
        return SimpleNamespace(status=stop.value.code, out=out, err=err, json=data)

    return run


@pytest.fixture
def simulate(command):
    """The JSON of a short run, without the one figure that may differ."""

    def run(flags):
        report = command("simulate", "short.toml", "--seed", "1", "--json", *flags.split()).json
        report.pop("cpu_seconds", None)
        return report

    return run
