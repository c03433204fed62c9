"""What deep sees by looking ahead."""

import pytest
from tabletop import Table, blue, red, table

from housebowl import Match
from housebowl.bots import foresight
from housebowl.bots.auditions import Auditions, rehearse
from housebowl.bots.coach import Coach
from housebowl.bots.deep import Deep
from housebowl.bots.forecast import _weights, can_forecast, drive_odds, forecast
from housebowl.bots.lines import Following, Line
from housebowl.bots.plans import Plan, Reach
from housebowl.bots.playing import play_bots
from housebowl.bots.scouting import Scout
from housebowl.bots.shapes import shapes
from housebowl.bots.signs import signs_of
from housebowl.core.dice import seeded

BREAKAWAY = "  T U V W\n7 . . c ."
CHASED = """
       E F G H I J K L M N O P
    6  . r . . . . . . . . . .
    7  r . . . . . . . . . b .
    8  . c r . . . . . . . . b
    9  r . . . . . . . . . b .
"""


def coach_of(play):
    game = play.match._game
    return Coach(game, "red", Scout(game), seeded(1))


def run_to(look, player, name):
    reach = Reach(look, player, "move", 0.0)
    return Plan(player, "move", reach.walk(look.game.board.squares[name]), 1.0, 0.0)


def play_turn(play, effort=60):
    bot, match = Deep(1, "red", effort), play.match
    while match.question and match.question.team == "red" and match.question.kind in ("action", "step"):
        match.answer(bot.choose(match))
    return match._game


def sack(drawing, **settings):
    look = coach_of(table(drawing, c=red(ball=True), **settings)).look()
    return foresight.sack(look, look.ours, [])


def test_a_sack_is_likelier_with_help_and_less_likely_in_a_cage():
    alone = sack("  J K L M N\n8 . c . . b")
    helped = sack("  J K L M N\n7 . . . . b\n8 . c . . b")
    caged = sack("  J K L M N\n7 r . r . .\n8 . c . . b\n9 r . r . .")
    assert sack("  C R\n8 c b") == 0
    assert caged < 0.1 < alone < helped


def test_a_wizard_who_may_cast_at_the_end_of_the_turn_hides_no_sack():
    drawing = "  J K L M N\n8 . c . . b"
    assert sack(drawing, teams={"red": "wizard=1"}) == sack(drawing) > 0


def rehearsed(match, square):
    game = match._game
    coach = Coach(game, "red", Scout(game), seeded(1))
    look = coach.look()
    return [rehearse(coach, Line([run_to(look, look.ours, square)]), luck) for luck in range(6)]


def test_a_rehearsal_has_dice_of_its_own():
    match = table(CHASED, c=red(ball=True)).match
    assert rehearsed(match.copy(seed=1), "M8") == rehearsed(match.copy(seed=99), "M8")


def test_a_rehearsal_does_not_know_an_unturned_counter():
    def onto(face):
        trap = f"[Trap at=G7 kind={face} owner=blue]"
        return rehearsed(table(CHASED, c=red(ball=True), variant="lrb6+pit-traps", tags=trap).match, "G7")

    assert onto("blank") == onto("pit")


def audition(effort):
    """Rules of thumb are made to favour a run into the arms of three opponents, over one away from them."""
    coach = coach_of(table("  J K L M N\n7 . . . . b\n8 c . . . b\n9 . . . . b", c=red(ball=True)))
    look, auditions = coach.look(), Auditions(coach, seeded(1), effort)
    lines = {name: Line([run_to(look, look.ours, name)], promise) for name, promise in (("M8", 0.02), ("D8", 0.0))}
    best = auditions.best(list(lines.values()), 0.5)
    return next(name for name, line in lines.items() if line is best), auditions.effort


def test_rehearsals_overrule_a_rule_of_thumb_within_their_share_of_the_effort():
    assert audition(160) == ("D8", 80)


def test_with_too_little_effort_the_rule_of_thumb_stands():
    assert audition(20) == ("M8", 20)


def test_a_line_is_dropped_once_the_ball_is():
    coach = coach_of(table(CHASED, c=red(ball=True)))
    look, game = coach.look(), coach.game
    escorts = [each for each in look.ready if each is not look.ours]
    plans = [run_to(look, escort, name) for escort, name in zip(escorts, ("H5", "D7", "H7"), strict=False)]
    following = Following(game, Line(plans))
    assert [following.next_plan(), following.next_plan()] == plans[:2]
    game.put_ball(game.board.squares["J8"])
    assert following.next_plan() is None


def test_escorts_do_not_cage_a_square_that_the_carrier_never_reached():
    coach = coach_of(table(CHASED, c=red(ball=True)))
    look = coach.look()
    escort = next(each for each in look.ready if each is not look.ours)
    following = Following(coach.game, Line([run_to(look, look.ours, "I7"), run_to(look, escort, "J6")]))
    assert following.next_plan().player == look.ours.index
    assert following.next_plan() is None


def test_shapes_differ_and_give_each_player_a_square_of_his_own():
    look = coach_of(table(CHASED, c=red(ball=True))).look()
    found = shapes(look, look.free_hands(), seeded(1), 5)
    ends = [{*(plan.squares()[0] for plan in line.plans), *(each.square for each in line.staying)} for line in found]
    assert [len(squares) for squares in ends] == [len(look.free_hands())] * 5
    assert len({frozenset(squares) for squares in ends}) == 5


HELD = {"ours": {"c": red(ball=True)}, "theirs": {"c": blue(ball=True)}, "loose": {"c": red(), "tags": "[Ball L9]"}}


@pytest.mark.parametrize("ball", HELD)
def test_every_sign_has_been_fitted(ball):
    whose, signs = signs_of(coach_of(table(CHASED, **HELD[ball])).look())
    assert (whose, list(signs)) == (ball, list(_weights()[ball]))


def test_the_forecast_follows_the_ball_and_the_clock():
    def odds(column, turn):
        play = table(f"  {column} Z\n8 c .\n1 . b", c=red(ball=True), turn=f"red {turn}")
        return drive_odds(coach_of(play).look())

    (near, safe), (far, unsafe), (late, _) = odds("V", "1.3"), odds("C", "1.3"), odds("C", "1.8")
    assert near > far > late
    assert near > 0.8 > 0.1 > late
    assert safe < unsafe


def test_late_in_a_match_the_touchdown_that_levels_it_counts_for_more_than_a_second_in_hand():
    def worth(own, other):
        teams = {"red": f"score={own}", "blue": f"score={other}"}
        coach = coach_of(table("  C Z\n8 c b", c=red(ball=True), turn="red 2.8", teams=teams))
        return forecast(coach.game, coach.team, coach.scout, 2)

    assert worth(1, 1) - worth(0, 1) > 2 * (worth(2, 0) - worth(1, 0)) > 0


@pytest.mark.parametrize(("variant", "holds"), [("drakkar", True), ("soccer", False), ("megabowl", False)])
def test_the_forecast_is_kept_to_games_like_those_that_it_was_fitted_to(variant, holds):
    game = Match(variant, seed=1)._game
    assert can_forecast(game, game.teams[0], Scout(game)) is holds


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


SUDDEN_DEATH = """
[Variant lrb6+ours.toml]
[Toml ours.toml "rules.add = ['first-touchdown-wins']"]
[Team red]
[Team blue]
[Player red.1 at=V7]
[Player red.2 at=B2]
[Player blue.1 at=C12]
[Ball V7]
[Turn red 1.3]
"""


def test_he_does_not_stall_when_the_touchdown_would_win_the_match():
    assert play_turn(Table(SUDDEN_DEATH)).winners == ("red",)


def test_he_does_not_stall_within_reach_of_an_opponent():
    assert play_turn(table("  V W X\n4 c . .\n8 . . b", c=red(ball=True))).team("red").score == 1


def test_with_no_effort_he_still_runs():
    game = play_turn(table("  F\n8 c", c=red(ball=True)), effort=0)
    assert game.board.x(game.ball) > game.board.x(game.board.squares["F8"])


def test_he_finishes_a_match_whose_log_replays():
    match = Match("viking-brawl", seed=1)
    play_bots(match, {team: Deep(1, team, effort=0) for team in ("red", "blue")})
    assert match.over
    assert Match.from_log(match.log()).view() == match.view()
