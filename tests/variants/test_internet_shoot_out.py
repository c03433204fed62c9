"""Overtime and the penalty shoot-out."""

import random

import pytest
from conformance import check_invariants, check_round_trip, questions
from lrb1_table import LRB6, internet
from tabletop import Table, blue, red

from housebowl import Match

MISSED = "armour 1+2, referee 5"
SPARE_PLAYERS = "[Player red.1-3]\n[Player blue.1-3]"


def last_turn(players=SPARE_PLAYERS, tags="", teams=("", "")):
    """Overtime's last turn, with one more player on the pitch for blue, who is numbered 9."""
    header = f"{tags}\n[Team red {teams[0]}]\n[Team blue {teams[1]}]\n{players}"
    return f"{header}\n[Player blue.9 at=R3]\n[Turn blue 3.8]\n"


def shoot_out(*header, **more):
    """Red is to foul first."""
    return Table(last_turn(*header, **more)).go("action end, toss 1, first red")


def placed(play, *pairs):
    for pair in pairs:
        player, square = pair.split("=")
        if play.waiting == "place":
            play.go(f"place {player}")
        if play.waiting == "place-square":
            play.go(f"place-square {square}")
        assert play[player].at == square
    return play


def first_foul(*header, script=MISSED, **more):
    return placed(shoot_out(*header, **more), "blue.1=M8", "red.1=N8").move("N8 xM8", script)


@pytest.mark.rule("I9")
def test_a_tie_goes_to_overtime_with_a_toss_and_the_rerolls_left():
    play = internet("J\n8 r", turn="blue 2.8", teams={"red": "rerolls=2 chef=1"}).end_turn()
    play.go("toss 2, receive red", until="setup-square")
    assert (play.turn, play.team("red").rerolls) == ("red 3.1", 2)


@pytest.mark.rule("I9")
def test_the_first_touchdown_of_overtime_wins():
    play = internet("Y\n8 r", turn="red 3.2", r=red(ball=True)).move("Y8 Z8")
    assert play.view["winners"] == ["red"]


@pytest.mark.rule("I9")
def test_without_overtime_the_tie_stands():
    play = internet("J\n8 r", turn="blue 2.8", tags="[Option overtime=false]").end_turn()
    assert (play.view["over"], play.view["winners"]) == (True, [])


@pytest.mark.rule("I10")
def test_the_winner_of_the_toss_says_who_fouls_first():
    play = Table(last_turn()).go("action end, toss 2", until="first")
    assert (play.question.team, play.question.options) == ("blue", ("red", "blue"))
    assert play.go("first blue").view["turn"]["team"] == "blue"


@pytest.mark.rule("I11")
def test_the_first_pair_take_the_two_centre_squares():
    play = shoot_out()
    assert play.question.team == "blue"
    assert play.go("place blue.2").question.options == ("M8", "N8")
    assert play.go("place-square N8").question.team == "red"
    play.go("place red.3")
    assert [(play[each].at, play[each].state) for each in ("blue.2", "red.3")] == [("N8", "prone"), ("M8", "standing")]
    assert "stop" not in play.go("action foul:red.3").question.options


@pytest.mark.rule("I12", "I18")
def test_being_noticed_loses_at_once_and_the_injury_is_real():
    play = first_foul(script="armour 6+6, injury 6+6, casualty 6, referee 6")
    assert (play.view["winners"], play["blue.1"].injury, play["red.1"].spp) == (["blue"], "dead", 0)
    assert (play.team("red").score, play.team("blue").score, play.waiting) == (0, 0, "mvp")


@pytest.mark.rule("I12", "I17", "I1")
def test_under_lrb6_doubles_are_noticed_and_no_bribe_helps():
    play = first_foul(tags=LRB6, teams=("bribes=1", ""), script="armour 2+2")
    assert (play.view["winners"], play.waiting) == (["blue"], "mvp")
    assert first_foul(tags=LRB6, script="armour 2+3").waiting == "place"


@pytest.mark.rule("I13")
def test_later_victims_lie_next_to_anyone_and_their_foulers_next_to_them():
    play = first_foul().go("place red.2")
    assert set(play.question.options) == {"L7", "M7", "N7", "O7", "L8", "O8", "L9", "M9", "N9", "O9"}
    play.go("place-square O8, place blue.2")
    assert set(play.question.options) == {"N7", "O7", "P7", "P8", "N9", "O9", "P9"}


@pytest.mark.rule("I13")
def test_a_victim_must_leave_room_for_his_fouler():
    play = first_foul("[Player red.1-6]\n[Player blue.1-6]")
    for victim, fouler in (("red.2=O8", "blue.2=O7"), ("blue.3=O6", "red.3=N6"), ("red.4=M6", "blue.4=M7")):
        placed(play, victim, fouler).move(f"{fouler[-2:]} x{victim[-2:]}", MISSED)
    assert play.go("place blue.5").refuses("5=N7") == "I13"


@pytest.mark.rule("I14", "I16")
def test_a_new_fouler_may_move_but_must_foul_the_new_victim():
    play = placed(first_foul(), "red.2=O8", "blue.2=P8").move("P8 xO8", MISSED)
    placed(play, "blue.3=M9", "red.3=L9")
    assert play.refuses("L9 xM8") == "I16"
    assert play.refuses("L9 @foul K9 J9 I9 H9 G9") == "I16"
    assert play.move("L9 L10 xM9", MISSED).view["turn"]["team"] == "blue"


@pytest.mark.rule("I14")
def test_assists_count():
    play = placed(first_foul(), "red.2=O8", "blue.2=O9").move("O9 xO8", "armour 4+4, referee 1")
    assert (play["red.2"].state, play.last_line) == ("prone", "O9 xO8 dN8 v(8) @referee(1)")


@pytest.mark.rule("I14", "I16")
def test_with_no_new_fouler_any_standing_player_goes_to_any_victim():
    play = first_foul("[Player red.1-3]\n[Player blue.1-4]")
    placed(play, "red.2=O8", "blue.2=P8").move("P8 xO8", MISSED)
    placed(play, "blue.3=L8", "red.3=K8").move("K8 xL8", MISSED)
    placed(play, "blue.4=P9").move("P9 xO8", MISSED)
    placed(play, "blue.9=J8")
    assert play.question.options == ("foul:red.1", "foul:red.3")
    assert {play.refuses(order) for order in ("@end", "O8 u", "K8 K9")} == {"I14"}
    assert not play.move("K8 L7 xM8", MISSED).view["over"]


@pytest.mark.rule("I14", "I16")
def test_a_team_with_nobody_to_foul_loses():
    play = first_foul("[Player red.1]\n[Player blue.1]")
    assert play.view["winners"] == ["red"]


@pytest.mark.rule("I16", "I18")
def test_a_fouler_who_falls_loses_and_may_first_spend_a_reroll():
    play = placed(first_foul(teams=("", "rerolls=1")), "red.2=O8", "blue.2=O9")
    play.move("O9 P9 xO8", "dodge 1, reroll team, dodge 1, armour 1+2")
    assert play.view["winners"] == ["red"]


@pytest.mark.rule("I15")
def test_the_pitch_starts_empty_and_only_the_fit_are_new():
    players = "[Player red.1 at=C3 state=stunned]\n[Player red.2 state=ko]\n[Player red.3-14]\n[Player blue.1]"
    play = shoot_out(players, "[Ball C5]")
    assert not any(seen["at"] for seen in play.view["players"].values())
    assert (play.ball, play.question.options) == (None, ("blue.1", "blue.9"))
    assert placed(play, "blue.1=M8").question.options == tuple(f"red.{n}" for n in (1, *range(3, 15)))


@pytest.mark.rule("I15", "I18")
def test_a_player_is_placed_once_even_if_he_is_healed():
    script = "armour 6+5, injury 6+5, casualty 1+1, apothecary yes, apothecary 1+2"
    play = first_foul(tags=LRB6, teams=("", "apothecary=1"), script=script)
    assert play["blue.1"].state == "reserves"
    assert placed(play, "red.2=O8").question.options == ("blue.2", "blue.3", "blue.9")


@pytest.mark.rule("I17")
def test_the_referee_starts_afresh():
    play = first_foul(tags="[State eye=red spared=red]", script="armour 1+2, referee 5")
    assert play.waiting == "place"


@pytest.mark.rule("I17")
def test_the_first_team_to_foul_loses_six_times_in_eleven():
    start = Match.from_log(last_turn("[Player red.1-16]\n[Player blue.10-25]") + "@end\n@toss(1) @first:red")
    lost = 0
    for seed in range(50):
        match = start.copy(seed=seed)
        while not match.over:
            options = match.question.options
            match.answer(next((option for option in options if option.startswith("foul:")), options[0]))
        rolls = [remark.text for remark in match.commentary() if remark.name == "referee"]
        assert [roll.endswith(": noticed.") for roll in rolls] == ["shows 6" in roll for roll in rolls]
        lost += match.view()["winners"] == ["blue"]
    assert lost / 50 == pytest.approx(6 / 11, abs=0.2)


@pytest.mark.parametrize("seed", range(4))
def test_any_answers_end_a_shoot_out_and_every_stop_replays(seed):
    chance = random.Random(seed)
    skills = ["leap", "wild-animal", "bone-head", "chainsaw", "hypnotic-gaze", "stand-firm", "ball-and-chain"]
    players = [f"[Player {key}.{n} skills={chance.choice(skills)}]" for key in ("red", "blue") for n in (1, 2, 3)]
    match = Match.from_log(last_turn("\n".join(players), f"[Seed {seed}]\n[Ball C5]\n{LRB6 if seed % 2 else ''}"))
    for number, _ in enumerate(questions(match, seed)):
        check_invariants(match, ())
        if number < 15:
            check_round_trip(match)
    check_round_trip(match)
    assert len(match.view()["winners"]) == 1


def test_a_level_touchdown_in_the_last_turn_leads_to_the_shoot_out():
    play = internet("B\n8 b", turn="blue 3.8", teams={"red": "score=1"}, b=blue(ball=True)).move("B8 A8")
    assert play.go("toss 1, first red").view["special_turn"] == "penalty"


def test_nobody_is_placed_where_another_rule_bars_a_set_up():
    play = first_foul(tags="[Variant internet+pit-traps]\n[Trap at=O8 kind=pit owner=blue open=yes]")
    assert {"O7", "O8"} & set(play.go("place red.2").question.options) == {"O7"}
