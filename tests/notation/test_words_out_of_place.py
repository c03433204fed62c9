"""Words that a coach writes later, or with less before them, than the writer would."""

import pytest

from housebowl.match.replay import replay

FOUL = """\
[Variant soccer]
[Team red]
[Team blue]
[Player red.1 at=O8 state=prone]
[Player red.2 at=T4]
[Player blue.1 at=P8]
[Player blue.2 at=V14]
[Ball T4]
[Turn blue 1.1]
"""
MAGE = """\
[Variant drakkar]
[Team red weather-mage=%d]
[Team blue]
[Player red.1 at=F6]
[Player red.2-5]
[Player blue.1 at=S11]
[Ball G8]
[Turn red %s]
"""


def written(text):
    result = replay(text)
    assert result.faults == []
    return result.match.log()


@pytest.mark.parametrize("star", ["", " *"])
def test_an_answer_may_follow_the_turnover_mark_on_the_next_line(star):
    usual = written(FOUL + "P8 xO8 v(3+3) @advantage(5) *\n= red 1.2\nT4 U4\n")
    assert written(FOUL + f"P8 xO8 v(3+3) *\n@advantage(5){star}\n= red 1.2\nT4 U4\n") == usual


def test_what_is_asked_as_a_turn_ends_needs_no_end():
    start = MAGE % (1, "1.2")
    assert written(start + "@weather-mage(2)\n= blue 1.2\n") == written(start + "@end @weather-mage(2)\n= blue 1.2\n")


def test_it_does_not_end_a_turn_whose_end_asks_no_such_thing():
    assert "no rule asks for @weather-mage" in replay(MAGE % (0, "1.2") + "@weather-mage(2)\n").faults[0].message


@pytest.mark.parametrize("player", ["red.1", "red.4", "red.5"])
def test_the_player_who_is_drawn_need_not_be_nominated_first(player):
    log = written(MAGE % (0, "1.2") + f"= blue 1.2\n@concede:blue\n@mvp:{player}\n")
    assert f"@mvp:{player}" in log
    assert written(log) == log
