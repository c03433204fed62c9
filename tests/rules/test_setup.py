"""Setting up, and teams with too few players."""

import pytest
from tabletop import Table, blue, red, table

ON_THE_LINE = """
      Y
    8 r
"""
ELEVEN = "1=N5 2=N6 3=N7 4=O1 5=O4 6=O12 7=O15 8=Z8 9=P8 10=Q8 11=R8"


def before_set_up(blues=12):
    return Table(
        f"[Variant lrb6]\n[Team red]\n[Team blue]\n[Player red.1-12]\n[Player blue.1-{blues}]\n"
        "@weather(7) @fans:red(7) @fans:blue(7) @toss(1) @receive:red"
    )


@pytest.mark.rule("C12")
def test_the_kickers_set_up_eleven_and_then_the_receivers_do():
    play = before_set_up().move(f"@setup:blue {ELEVEN}", until="setup")
    assert (play.question.team, play["blue.8"].at, play["blue.12"].state) == ("red", "Z8", "reserves")


@pytest.mark.rule("C2", "C12")
@pytest.mark.parametrize(
    ("old", "new", "rule"),
    [("P8", "M8", "C12"), ("P8", "P4", "C12"), ("P8", "Z12", "C12"), ("N7", "O7", "C12"), ("P8", "Q8", "C2")],
)
def test_a_set_up_is_in_the_own_half_with_three_on_the_line_and_at_most_two_in_a_wide_zone(old, new, rule):
    assert before_set_up().refuses(f"@setup:blue {ELEVEN.replace(old, new)}") == rule


@pytest.mark.rule("C12")
def test_a_team_must_field_eleven_or_all_that_it_has():
    play = before_set_up(5).move("@setup:blue 1=N5 2=N6 3=N7 ...")
    assert play.question.team == "blue"
    assert [play.set_up()[f"blue.{number}"].state for number in range(1, 6)] == ["standing"] * 5


@pytest.mark.rule("C13")
def test_a_team_of_two_puts_both_on_the_line():
    play = before_set_up(2).go("setup blue.1", until="setup-square")
    assert set(play.question.options) == {f"N{row}" for row in range(5, 12)}
    assert set(play.go("setup-square N5", until="setup-square").question.options) == {f"N{row}" for row in range(6, 12)}


@pytest.mark.rule("C13", "C86")
def test_a_team_that_cannot_fill_the_line_may_concede_instead():
    assert before_set_up(2).move("@concede:blue").match.winners == ("red",)
    assert before_set_up(1).move("@concede:blue").match.winners == ("red",)
    assert before_set_up(3).refuses("@concede:blue") == "C86"


@pytest.mark.rule("C14")
def test_with_nobody_to_set_up_the_markers_go_on_two_and_the_opponent_is_awarded_a_touchdown():
    play = table(ON_THE_LINE, r=red(ball=True), k=blue(state="ko"), spares=False).move("Y8 Z8", "ko 3", until="ko")
    assert (play.team("red").score, play["r"].spp, play.team("red").turns, play.team("blue").turns) == (2, 3, 3, 2)
    assert play.go("ko 4").restart().turn == "blue 1.3"


@pytest.mark.rule("C14")
def test_the_half_ends_if_that_takes_both_markers_to_eight():
    play = table(ON_THE_LINE, turn="red 2.7", r=red(ball=True), k=blue(state="out"), spares=False).move("Y8 Z8")
    assert (play.match.winners, play.team("red").score) == (("red",), 2)


@pytest.mark.rule("C14")
def test_nobody_scores_when_neither_team_can_set_up():
    play = table(turn="blue 1.8", k=red(state="out"), x=blue(state="out"), spares=False)
    assert (play.match.over, play.match.winners, play.team("red").score) == (True, (), 0)


@pytest.mark.rule("C15")
def test_a_reserve_comes_on_only_at_a_set_up():
    play = table(ON_THE_LINE, r=red(ball=True), s=red())
    assert not any(option.endswith("red.2") for option in play.question.options)
    assert play.move("Y8 Z8").set_up()["s"].state == "standing"
