"""Seats, drives and endings for four teams. In a posed position red is north, blue east, green south, gold west."""

from functools import partial

import pytest
from tabletop import KEYS, Table, blue, gold, green, red, table

from housebowl import HousebowlError, Match

cross = partial(table, variant="megabowl")
SEATS = ["north", "east", "south", "west"]
LINES = {"red": "N9 O9 P9", "blue": "Z14 Z15 Z16", "green": "N26 O26 P26", "gold": "I14 I15 I16"}
EVEN_FANS = "weather 3+4, fans 3+3, fans 3+3, fans 3+3, fans 3+3"


def new_match(variant="megabowl", players=3):
    tags = [f"[Team {key}]\n[Player {key}.1-{players}]" for key in KEYS]
    return Table("\n".join([f"[Variant {variant}]", *tags]))


def set_up_all(play):
    """Puts each team's first players on its line, and gives the teams in the order that they were asked."""
    order = []
    while play.waiting in ("setup", "setup-square"):
        question = play.question
        order.append(question.team)
        on_the_line = [square for square in LINES[question.team].split() if square in question.options]
        play.match.answer((on_the_line or question.options)[0])
    return list(dict.fromkeys(order))


def seats(variant, seed):
    return tuple(team["seat"] for team in Match(variant, seed=seed).view()["teams"].values())


def about_to_score(variant="megabowl", **settings):
    return table("AG\n12 r", variant=variant, r=red(ball=True), **settings)


@pytest.mark.rule("M3")
def test_seats_are_drawn_by_the_seed_and_written_in_the_log():
    drawn = {seats("megabowl", seed) for seed in range(150)}
    assert len(drawn) == 24
    assert all(sorted(each) == sorted(SEATS) for each in drawn)
    match = Match("megabowl", seed=1)
    assert Match.from_log(match.log("red")).view()["teams"] == match.view()["teams"]


@pytest.mark.rule("M3", "M4", "M5", "M6")
def test_the_first_coach_sets_up_first_gives_out_the_ball_and_plays():
    play = new_match().go(f"{EVEN_FANS}, toss 3", until="setup")
    assert set_up_all(play) == ["green", "gold", "red", "blue"]
    assert play.question.options == ("green.1", "green.2", "green.3")
    play.go("give-ball green.2")
    assert (play.carrier, play.last_line, play.turn) == ("green.2", "@give-ball:O26", "green 1.1")
    assert [play.move("@end").turn for _ in range(4)] == ["gold 1.1", "red 1.1", "blue 1.1", "green 1.2"]


@pytest.mark.rule("M6")
def test_turns_follow_the_seats_and_not_the_list():
    play = cross(teams={"blue": "side=west", "gold": "side=east"})
    assert [play.move("@end").turn for _ in range(4)] == ["gold 1.1", "green 1.1", "blue 1.1", "red 1.2"]


@pytest.mark.rule("M4")
@pytest.mark.parametrize(
    ("placing", "words"),
    [
        ("1=N10", "outside"),
        ("1=J2 2=K2 3=L2", "more than 2 in one wide zone"),
        (" ".join(f"{number}={column}5" for number, column in enumerate("NOPQRSTUV", 1)), "fewer than 3"),
        (" ".join(f"{n}={column}9" for n, column in enumerate("LMNOPQRSTUV", 1)) + " 12=N5", "one too many"),
    ],
)
def test_a_set_up_keeps_to_its_tile_and_the_usual_limits(placing, words):
    play = new_match(players=12).go(f"{EVEN_FANS}, toss 1")
    with pytest.raises(HousebowlError, match=words):
        play.move(f"@setup:red {placing}")


@pytest.mark.rule("M8")
def test_a_touchdown_ends_the_drive_for_all_and_the_conceder_goes_first():
    play = about_to_score(k=gold(state="ko"), tags="[Weather sweltering-heat]")
    play.move("AG12 AH12", "ko 4, heat 1, heat 2, heat 2, heat 2, heat 2")
    assert set_up_all(play) == ["blue", "green", "gold", "red"]
    assert (play["k"].state, play["r"].state, play.turn, play.carrier) == ("standing", "reserves", "blue 1.1", "blue")


@pytest.mark.rule("M8", "M20")
def test_a_conceder_who_can_field_nobody_is_passed_over():
    play = table("Q AG\n12 g r\n14 y .", variant="megabowl", r=red(ball=True), k=blue(state="ko"), spares=False)
    play.move("AG12 AH12", "ko 1")
    assert (play.team("red").score, play.turn, play.question.team) == (1, "green 1.1", "green")


@pytest.mark.rule("M9")
@pytest.mark.parametrize(("score", "winners"), [(1, ()), (2, ("red",))])
def test_three_touchdowns_win(score, winners):
    assert about_to_score(teams={"red": f"score={score}"}).move("AG12 AH12").match.winners == winners


@pytest.mark.rule("M10")
@pytest.mark.parametrize(
    ("turn", "option", "left"), [(7, "eight_turns", 0), (8, "eight_turns", 1), (16, "eight_turns", 1), (8, "never", 0)]
)
def test_rerolls_come_back_after_every_eight_turns(turn, option, left):
    play = cross(
        "O P\n15 r b", turn=f"red 1.{turn}", teams={"red": "rerolls=1"}, tags=f"[Option reroll_reset={option}]"
    )
    play.move("O15 N15", "dodge 1, reroll team, dodge 6")
    assert [play.move("@end").team("red").rerolls for _ in range(4)] == [0, 0, 0, left]
    assert play.turn == f"red 1.{turn + 1}"


@pytest.mark.rule("M10")
def test_there_is_no_second_half():
    with pytest.raises(HousebowlError, match="M10"):
        cross(turn="red 2.1")


@pytest.mark.rule("M20")
def test_an_absent_teams_turns_pass_at_once_and_are_counted():
    play = cross("Q\n12 r\n15 g\n18 y", k=blue(state="ko"), spares=False).move("@end")
    assert (play.turn, play.team("blue").turns) == ("green 1.1", 1)


@pytest.mark.rule("M20")
def test_a_coach_resigns_and_the_others_play_on():
    play = cross("Q\n15 r", r=red(ball=True)).move("@concede:red", "scatter 3")
    assert (play["r"].at, play.ball, play.turn, play.match.over) == (None, "R15", "blue 1.1", False)
    assert [play.move("@end").turn for _ in range(3)] == ["green 1.1", "gold 1.1", "blue 1.2"]


@pytest.mark.rule("M20")
def test_a_coach_cannot_resign_once_he_has_moved():
    with pytest.raises(HousebowlError, match="start of its own turn"):
        cross("Q\n15 r").move("Q15 Q16").move("@concede:red")


@pytest.mark.rule("M21")
@pytest.mark.parametrize(("second", "fame"), [("4+4", 0), ("3+4", 1), ("2+3", 1), ("2+2", 2)])
def test_fame_is_measured_against_the_best_of_the_others(second, fame):
    play = new_match().go(f"weather 3+4, fans 1+1, fans 4+4, fans 1+1, fans {second}")
    assert [play.team(key).fame for key in KEYS] == [0, fame, 0, 0]


@pytest.mark.rule("M22")
def test_an_empty_pitch_ends_the_drive_and_the_next_coach_goes_first():
    off = {"a": red(), "c": green(), "d": gold()}
    play = cross("O P\n15 r b", tags="[State first=green]", spares=False, **off)
    play.move("O15#P15", "block B, armour 6+6, injury 4+4, armour 6+6, injury 4+4, ko 1, ko 1")
    assert (play.question.team, play.turn, play.team("red").score) == ("gold", "gold 1.1", 0)


@pytest.mark.rule("M22")
def test_the_last_side_not_out_wins_at_once():
    play = cross("O P\n15 r b", s=green(state="sent-off"), teams={"blue": "score=2"}, spares=False)
    play.move("O15#P15 >Q15f", "block D, armour 6+6, injury 6+6, casualty 11")
    assert play.match.winners == ("red",)


@pytest.mark.rule("M22")
def test_the_last_sides_to_go_out_together_draw():
    hurt = "armour 6+6, injury 6+6, casualty 11"
    play = cross("O P\n15 r b", spares=False).move("O15#P15", f"block B, {hurt}, {hurt}")
    assert (play.match.over, play.match.winners) == (True, ())


@pytest.mark.rule("M22")
def test_three_resignations_leave_a_winner():
    play = cross().move("@concede:red").move("@concede:blue").move("@concede:green")
    assert play.match.winners == ("gold",)


@pytest.mark.rule("M23")
@pytest.mark.parametrize(
    ("option", "turn", "scores", "over", "winners"),
    [
        ("", "green 1.48", {"blue": 1}, False, ()),
        ("", "gold 1.48", {"blue": 1}, True, ("blue",)),
        ("", "gold 1.48", {"blue": 1, "red": 1}, True, ()),
        ("turn_limit=6", "blue 1.2", {"green": 2, "red": 1}, True, ("green",)),
        ("turn_limit=off", "gold 1.48", {"blue": 1}, False, ()),
    ],
)
def test_the_turn_limit(option, turn, scores, over, winners):
    teams = {key: f"score={score}" for key, score in scores.items()}
    match = cross(turn=turn, teams=teams, tags=f"[Option {option}]").move("@end").match
    assert (match.over, match.winners) == (over, winners)


@pytest.mark.rule("M23")
def test_a_team_that_is_out_cannot_win_at_the_limit():
    play = cross(turn="gold 1.48", teams={"gold": "score=2", "red": "score=1"}).move("@concede:gold")
    assert play.match.winners == ("red",)


@pytest.mark.rule("M24")
def test_partners_are_drawn_into_opposite_seats():
    drawn = {seats("megabowl+team-up", seed) for seed in range(50)}
    assert len(drawn) == 8
    assert {(SEATS.index(each[0]) - SEATS.index(each[2])) % 4 for each in drawn} == {2}
    play = table(variant="megabowl+team-up")
    assert [play.team(key).partners for key in KEYS] == [["green"], ["gold"], ["red"], ["blue"]]
    assert [play.move("@end").turn for _ in range(3)] == ["blue 1.1", "green 1.1", "gold 1.1"]


@pytest.mark.rule("M27")
@pytest.mark.parametrize(
    ("option", "own", "winners"),
    [("pooled", 0, ()), ("pooled", 1, ("red", "green")), ("separate", 1, ()), ("separate", 2, ("red", "green"))],
)
def test_how_a_side_reaches_three(option, own, winners):
    teams = {"red": f"score={own}", "green": "score=1"}
    play = about_to_score("megabowl+team-up", teams=teams, tags=f"[Option team_up_score={option}]").move("AG12 AH12")
    assert (play.match.winners, play.team("red").score) == (winners, own + 1)


@pytest.mark.rule("M28")
@pytest.mark.parametrize("variant", ["megabowl+bundle", "megabowl+team-up+bundle"])
def test_bundle_puts_the_ball_in_the_centre_in_every_drive(variant):
    opening, later = new_match(variant).go(f"{EVEN_FANS}, toss 2"), about_to_score(variant).move("AG12 AH12")
    for play in (opening, later):
        set_up_all(play)
        assert (play.question.team, play.question.options) == ("blue", ("Q17", "R17", "Q18", "R18"))
        play.go("place-ball R18")
        assert (play.ball, play.carrier, play.turn, play.last_line) == ("R18", None, "blue 1.1", "@place-ball:R18")
