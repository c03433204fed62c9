"""What deep sees by looking ahead."""

import pytest
from tabletop import red, table

from housebowl import Match
from housebowl.bots.deep import Deep
from housebowl.bots.foresight import Foresight
from housebowl.bots.outlook import Outlook
from housebowl.bots.playing import play_bots
from housebowl.bots.scouting import Scout

BREAKAWAY = "  T U V W\n7 . . c ."
CHASED = """
       E F G H I J K L M N O P
    6  . r . . . . . . . . . .
    7  r . . . . . . . . . b .
    8  . c r . . . . . . . . b
    9  r . . . . . . . . . b .
"""


def play_turn(play, **settings):
    bot, match = Deep(1, "red", **settings), play.match
    while match.question and match.question.team == "red" and match.question.kind in ("action", "step"):
        match.answer(bot.choose(match))
    return match._game


def sack(drawing, foresight=None):
    game = table(drawing, c=red(ball=True)).match._game
    look = Outlook(game, game.team("red"), Scout(game), [], {})
    return (foresight or Foresight(9)).sack(look, game.carrier, [])


def test_a_sack_is_likelier_with_help_and_less_likely_in_a_cage():
    alone = sack("  J K L M N\n8 . c . . b")
    helped = sack("  J K L M N\n7 . . . . b\n8 . c . . b")
    caged = sack("  J K L M N\n7 r . r . .\n8 . c . . b\n9 r . r . .")
    assert sack("  C R\n8 c b") == 0
    assert caged < 0.1 < alone < helped


def test_each_position_costs_effort():
    foresight = Foresight(9)
    sack("  J K L M N\n8 . c . . b", foresight)
    assert foresight.effort == 8


def test_he_advances_in_a_cage():
    game = play_turn(table(CHASED, c=red(ball=True)))
    carrier = game.carrier
    assert game.board.x(carrier.square) > game.board.x(game.board.squares["F8"])
    assert len([each for each in game.around(carrier.square) if each.team is carrier.team]) >= 2
    assert not game.marked(carrier)


@pytest.mark.parametrize(
    ("turn", "lead", "scores"), [("1.3", 0, False), ("1.7", 0, True), ("2.3", 0, False), ("2.3", 1, True)]
)
def test_he_runs_the_clock_down_when_the_score_suits(turn, lead, scores):
    play = table(BREAKAWAY, c=red(ball=True), turn=f"red {turn}", teams={"red": f"score={lead}"})
    assert play_turn(play).team("red").score == lead + scores


def test_he_does_not_stall_within_reach_of_an_opponent():
    assert play_turn(table("  V W X\n4 c . .\n8 . . b", c=red(ball=True))).team("red").score == 1


def test_with_no_effort_he_still_runs():
    game = play_turn(table("  F\n8 c", c=red(ball=True)), effort=0)
    assert game.board.x(game.ball) > game.board.x(game.board.squares["F8"])


def test_he_finishes_a_match_whose_log_replays():
    match = Match("viking-brawl", seed=1)
    play_bots(match, {team: Deep(1, team, effort=20) for team in ("red", "blue")})
    assert match.over
    assert Match.from_log(match.log()).view() == match.view()
