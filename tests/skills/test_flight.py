"""Throw Team-Mate, Right Stuff, Always Hungry and Swoop."""

import pytest
from tabletop import blue, green, red, table

THROW = "J8 @throw-team-mate:K8 pM8"
TO_P8 = "scatter 3, scatter 3, scatter 3"


def said(play, skill):
    return [remark.text for remark in play.match.commentary() if skill in remark.skills]


def troll(*skills, pitch="J K\n8 t m", mate=(), ball=False, **others):
    return table(pitch, t=red("throw-team-mate", *skills), m=red("right-stuff", *mate, ball=ball), **others)


@pytest.mark.rule("C63", "C22")
@pytest.mark.parametrize("roll", [2, 6])
def test_he_scatters_three_times_however_good_the_throw_and_may_then_act(roll):
    play = troll().move(THROW, f"pass {roll}, {TO_P8}, landing 4")
    assert (play["m"].at, play["m"].state, play["t"].spp) == ("P8", "standing", 0)
    assert "move:red.2" in play.question.options
    assert "pass:red.2" not in play.question.options
    assert said(play, "throw-team-mate")
    assert said(play, "right-stuff")


@pytest.mark.rule("C62")
@pytest.mark.parametrize(("target", "roll"), [("M8", 1), ("N8", 2)])
def test_a_fumble_lands_him_where_he_was_with_no_turnover(target, roll):
    play = troll("safe-throw", ball=True).move(f"J8 @throw-team-mate:K8 p{target}", f"pass {roll}, landing 4")
    assert (play["m"].at, play.carrier, play.turnover) == ("K8", "m", False)


@pytest.mark.rule("C59", "M11")
def test_he_is_thrown_no_further_than_short_range_and_not_over_the_fans():
    assert troll("hail-mary-pass").refuses("J8 @throw-team-mate:K8 pQ8") == "C59"
    assert troll(pitch="K L\n7 t m", variant="megabowl").refuses("K7 @throw-team-mate:L7 pG11") == "M11"


@pytest.mark.rule("M26")
@pytest.mark.parametrize("mate", [red(), red("right-stuff", state="prone"), blue("right-stuff"), green("right-stuff")])
def test_only_his_own_standing_team_mate_with_the_right_stuff_is_thrown(mate):
    play = table("P Q\n15 t m", variant="megabowl+team-up", t=red("throw-team-mate"), m=mate)
    assert play.refuses("P15 @throw-team-mate:Q15 pS15") == "SK1"


@pytest.mark.rule("C61")
def test_nobody_intercepts_or_pass_blocks():
    play = troll(pitch="J K L\n8 t m b", b=blue("pass-block")).move(THROW, f"pass 6, {TO_P8}, landing 4")
    assert play["m"].at == "P8"


@pytest.mark.rule("C24")
@pytest.mark.parametrize("ball", [False, True])
def test_a_bad_landing_is_a_turnover_only_with_the_ball(ball):
    play = troll(pitch="J K Q\n8 t m b", ball=ball)
    play.move(THROW, f"pass 6, {TO_P8}, landing 4, armour 5" + (", scatter 1" if ball else ""))
    assert (play["m"].state, play.turnover) == ("prone", ball)
    assert ball or "move:red.2" in play.question.options


@pytest.mark.rule("C46", "C24")
@pytest.mark.parametrize("ball", [False, True])
def test_the_crowd_is_a_turnover_only_with_the_ball(ball):
    script = "pass 6, scatter 1, injury 5" + (", throw-in 3, throw-in 4, scatter 3" if ball else "")
    play = troll(pitch="J K\n2 t m", ball=ball).move("J2 @throw-team-mate:K2 pM1", script)
    assert (play["m"].state, play.turnover, play.ball) == ("reserves", ball, "N4" if ball else None)


@pytest.mark.rule("C24", "C49")
@pytest.mark.parametrize(
    ("victim", "turnover"), [(blue(), False), (blue(state="prone"), False), (red(), True), (red(state="prone"), False)]
)
def test_he_fells_only_the_first_player_he_hits_and_lands_prone_with_no_roll(victim, turnover):
    play = troll(pitch="J K P Q\n8 t m v b", v=victim)
    play.move(THROW, f"pass 6, {TO_P8}, armour 5, scatter 3, scatter 3, armour 5")
    assert [play[name].state for name in "vbm"] == ["prone", "standing", "prone"]
    assert (play["m"].at, play.turnover) == ("R8", turnover)


@pytest.mark.rule("C35")
def test_he_cannot_pick_up_a_ball_that_he_lands_on():
    play = troll(pitch="J K P\n8 t m o").move(THROW, f"pass 6, {TO_P8}, landing 4, scatter 3")
    assert (play.ball, play.turnover) == ("Q8", False)


@pytest.mark.rule("C78")
def test_landing_in_the_end_zone_with_the_ball_scores():
    play = troll(pitch="T U\n8 t m", ball=True).move("T8 @throw-team-mate:U8 pW8", f"pass 6, {TO_P8}, landing 4")
    assert (play.team("red").score, play["m"].spp, play["t"].spp) == (1, 3, 0)


@pytest.mark.rule("C75")
def test_a_team_reroll_serves_for_the_landing():
    play = troll(teams={"red": "rerolls=1"}).move(THROW, f"pass 6, {TO_P8}, landing 1, reroll team, landing 4")
    assert play["m"].state == "standing"


@pytest.mark.rule("C24")
def test_always_hungry_throws_on_a_2():
    assert troll("always-hungry").move(THROW, f"always-hungry 2, pass 6, {TO_P8}, landing 4")["m"].at == "P8"


@pytest.mark.rule("C24")
@pytest.mark.parametrize("ball", [False, True])
def test_squirming_free_is_a_fumble_and_a_turnover_with_the_ball(ball):
    play = troll("always-hungry", ball=ball).move(THROW, "always-hungry 1, always-hungry 2, landing 4")
    assert (play["m"].at, play["m"].state, play.turnover) == ("K8", "standing", ball)
    assert said(play, "always-hungry")[-1] == "Always Hungry: red.2 squirms free."


@pytest.mark.rule("C24", "C56")
@pytest.mark.parametrize("ball", [False, True])
def test_nothing_saves_a_player_who_is_eaten(ball):
    play = troll("always-hungry", mate=["regeneration"], ball=ball, teams={"red": "apothecary=1"})
    play.move(THROW, "always-hungry 1, always-hungry 1" + (", scatter 3" if ball else ""))
    assert (play["m"].injury, play.turnover, play.ball) == ("dead", ball, "L8" if ball else None)


@pytest.mark.rule("C57")
def test_a_player_who_is_eaten_may_be_raised():
    play = troll("always-hungry", teams={"blue": "roster=undead"})
    assert play.move(THROW, "always-hungry 1, always-hungry 1, raise-the-dead yes")["blue.2"].state == "reserves"


@pytest.mark.rule("C68")
def test_swoop_steers_each_scatter_and_adds_one_to_the_landing():
    script = "pass 6, swoop right, swoop 3, swoop up, swoop 6, swoop down, swoop 4, landing 3"
    play = troll(mate=["swoop"]).move(THROW, script)
    assert (play["m"].at, play["m"].state) == ("O8", "standing")
    assert "+1 Swoop" in said(play, "swoop")[-1]


@pytest.mark.rule("C68")
def test_swoop_steers_him_off_a_player_whom_he_hits():
    play = troll(pitch="J K P\n8 t m b", mate=["swoop"])
    play.move(THROW, f"pass 6, {'swoop right, swoop 3, ' * 3} armour 5, swoop up, swoop 3, armour 5")
    assert play["m"].at == "P7"


@pytest.mark.rule("SK1")
def test_swoop_may_be_declined():
    assert troll(mate=["swoop"]).move(THROW, f"pass 6, {'swoop no, scatter 3, ' * 3} landing 3")["m"].at == "P8"
