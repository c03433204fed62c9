"""Users' own bots."""

import pytest
from tabletop import FACE_OFF, table

from housebowl import HousebowlError, Match
from housebowl.bots import make_bot
from housebowl.bots.playing import play_match

MODULE = """
class Idle:
    def choose(self, match):
        question = match.question
        return question.default or question.options[-1]

class Nosy(Idle):
    told = []

    def __init__(self, seed, team):
        self.told.append((seed, team))

    def choose(self, match):
        self.told.append(match)
        match.answer(option := super().choose(match))
        return option

class Wrong:
    def choose(self, match):
        return "resign"

class Broken:
    def choose(self, match):
        return 1 / 0

class Mute:
    pass

class Fussy(Idle):
    def __init__(self, seed, team, more):
        pass

class Meddling:
    def choose(self, match):
        match.answer('resign')

class Quitting:
    def choose(self, match):
        raise SystemExit(0)

class Borrowing:
    def choose(self, match):
        import random
        return random.choice([])
"""


@pytest.fixture
def module(tmp_path, monkeypatch, request):
    name = f"bots_{abs(hash(request.node.name))}"
    (tmp_path / f"{name}.py").write_text(MODULE)
    monkeypatch.chdir(tmp_path)
    return name


@pytest.fixture
def installed(module, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    return __import__(module)


@pytest.mark.parametrize("suffix", ["", ".py"])
def test_a_class_in_the_working_folder_plays_a_match(module, suffix):
    assert play_match("viking-brawl", None, [f"{module}{suffix}:Idle"], 1).over


def test_it_has_a_copy_with_other_dice(installed):
    match = Match("lrb6", seed=7)
    before = match.log()
    make_bot(f"{installed.__name__}:Nosy", 7, "red").choose(match)
    (seed, team), shown = installed.Nosy.told
    assert (team, match.log()) == ("red", before)
    assert seed != 7
    assert "[Seed 7]" in before
    assert "[Seed 7]" not in shown.log()


def test_it_is_not_told_an_opponents_secret(installed):
    play = table(FACE_OFF, variant="lrb6+pit-traps", tags="[Trap at=P8 kind=pit owner=blue]")
    make_bot(f"{installed.__name__}:Nosy", 7, "red").choose(play.match)
    assert installed.Nosy.told[1].view("blue")["features"] != play.match.view("blue")["features"]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("{}:Idel", "has no class Idel; did you mean Idle?"),
        ("{}:Mute", "give it a method choose"),
        ("{}:", "write it as in mybot:Runner"),
        ("no_such_module:Idle", "there is no such module"),
        ("{}:Wrong", "answered 'resign', which is not an option"),
        ("{}:Broken", r"at line 24 of bots_\d+.py: ZeroDivisionError"),
        ("{}:Fussy", r"Fussy: TypeError: .* any __init__ \(self, seed, team\)"),
        ("{}:Meddling", r"at line 35 of bots_\d+.py: "),
        ("{}:Quitting", r"at line 39 of bots_\d+.py: SystemExit"),
        ("{}:Borrowing", r"at line 44 of bots_\d+.py: IndexError"),
        ("stedy", "did you mean steady?"),
    ],
)
def test_a_fault_is_named(module, name, words):
    with pytest.raises(HousebowlError, match=words):
        make_bot(name.format(module), 1, "red").choose(Match("lrb6", seed=1))
