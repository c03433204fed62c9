"""Shots, saves and the loose ball at the goal."""

import pytest
from tabletop import blue, red
from variants.soccer_table import advice, soccer

from housebowl import chance

UP, UP_RIGHT, RIGHT, DOWN_RIGHT, DOWN, DOWN_LEFT, LEFT, UP_LEFT = range(1, 9)


def scored(play):
    return play.team("blue").score


def aiming(places, **more):
    return soccer(places, **more).go("action pass:blue.1, step shoot", until="shoot")


def save_needs(play, order, script):
    play.move(order, script, until="save")
    return play.match._game.wanted.lowest


@pytest.mark.rule("S3", "S24")
def test_the_chart_shows_the_frame_the_mouth_and_the_keeper():
    question = aiming("k=A7 s=D8").question
    signs = {"solid": "#", "open": ".", "guarded": "K"}
    assert ["".join(signs[cell.kind] for cell in row[1:]) for row in question.chart[:-1]] == [
        "#######",
        "#.....#",
        "#.K...#",
        "#.K...#",
    ]
    assert {cell.option for row in question.chart for cell in row} - {""} == set(question.options)
    assert len(question.options) == 15


@pytest.mark.rule("S13")
def test_a_goal_ends_the_drive_and_earns_three_points():
    play = soccer("k=A8 s=D7").move("D7 @shoot:6,1", "pass 3", until="setup")
    assert (scored(play), play["s"].spp, play.turnover, play.question.team) == (1, 3, True, "red")
    assert play["k"].marks == []


@pytest.mark.rule("S13", "S14")
def test_carrying_the_ball_into_the_end_zone_scores_nothing():
    play = soccer("k=A8 s=B3").move("B3 A3 B4")
    assert (scored(play), play["s"].at, play.carrier, play.turnover) == (0, "B4", "s", False)


@pytest.mark.rule("S13", "S23")
def test_an_own_goal_costs_the_scorers_a_turn_and_earns_no_points():
    play = soccer("k=D11 r=B7 o=A7", turn="red 1.1")
    play.move("B7 A7", f"pick-up 1, scatter {LEFT}", until="setup")
    assert (scored(play), play.team("blue").turns, play["r"].spp, play.question.team) == (1, 1, 0, "red")


@pytest.mark.rule("S15", "S16")
@pytest.mark.parametrize(
    ("target", "kick", "rests"), [("L8", 2, "L6"), ("O8", 3, "O5"), ("R8", 3, "R4"), ("V8", 4, "V3")]
)
def test_an_inaccurate_pass_scatters_by_its_range(target, kick, rests):
    scatters = 8 - int(rests[1:])
    play = soccer("s=J8").move(f"J8 p{target}", ", ".join([f"pass {kick}", *[f"scatter {UP}"] * scatters]))
    assert (play.ball, play.turnover) == (rests, True)


@pytest.mark.rule("S16", "S25")
@pytest.mark.parametrize(("square", "swerves", "needs"), [("D8", 0, 4), ("F8", 1, 3), ("I8", 2, 2), ("L8", 3, 2)])
def test_range_sets_the_scatters_and_the_save(square, swerves, needs):
    script = ", ".join(["pass 6", *[f"swerve {DOWN}"] * swerves])
    assert save_needs(soccer(f"k=A8 s={square}"), f"{square} @shoot:8,1", script) == needs


@pytest.mark.rule("S19")
@pytest.mark.parametrize(
    ("square", "order", "tags"),
    [("A3", "6,1", ""), ("T8", "8,1", ""), ("I8", "8,1", "[Weather blizzard]"), ("D8", "5,1", ""), ("D8", "8,4", "")],
)
def test_shots_that_are_refused(square, order, tags):
    assert soccer(f"k=A8 s={square}", tags=tags).refuses(f"{square} @shoot:{order}") == "S19"


@pytest.mark.rule("S19")
def test_a_shot_is_a_pass_action_and_takes_a_passes_modifiers():
    assert soccer("k=A8 s=D8").refuses("D8 @move @shoot:8,1") == "S19"
    play = soccer("k=A10 s=A7 r=B7", s=blue("accurate", ball=True), tags="[Weather very-sunny]")
    play.move("A7 @shoot:7,1", until="pass")
    assert sorted(modifier.value for modifier in play.match._game.wanted.modifiers) == [-1, -1, 1, 1]


@pytest.mark.rule("S19")
def test_a_dump_off_is_never_a_shot():
    play = soccer("k=A8 s=D7 r=E7", turn="red 1.1", s=blue("dump-off", ball=True))
    play.move("E7#D7", "dump-off yes", until="throw")
    assert set(play.question.options) <= set(play.match.pitch()["squares"])


@pytest.mark.rule("S20", "S18")
def test_anyone_but_the_keeper_may_intercept_and_a_failure_is_no_touch():
    play = soccer("k=B8 r=C8 s=F8").move("F8 @shoot:8,1", until="intercept")
    assert play.question.options == (play.ids["r"], "no")
    play.go("intercept r, intercept 1, pass 3")
    assert (play.turn, play.carrier) == ("red 1.2", "k")
    play = soccer("k=B8 r=C8 s=F8").move("F8 @shoot:8,1", "intercept r, intercept 6")
    assert (play.carrier, play.turnover) == ("r", True)


@pytest.mark.rule("S20")
def test_a_mis_kick_bounces_from_the_shooter():
    play = soccer("k=A8 s=F8").move("F8 @shoot:8,1", f"pass 1, scatter {RIGHT}")
    assert (play.ball, play.turnover) == ("G8", True)


@pytest.mark.rule("S20")
def test_option_an_inaccurate_shot_scatters_twice_more():
    play = soccer("k=A8 s=D8", options="inaccurate_shot=scatter")
    assert scored(play.move("D8 @shoot:8,1", f"pass 2, swerve {LEFT}, swerve {LEFT}", until="setup")) == 1


@pytest.mark.rule("S21")
def test_only_the_last_cell_counts():
    play = soccer("k=A10 s=I8").move("I8 @shoot:6,3", f"pass 6, swerve {UP_LEFT}, swerve {DOWN_RIGHT}", until="setup")
    assert scored(play) == 1
    play = soccer("k=A10 s=I8").move("I8 @shoot:6,3", f"pass 6, swerve {UP}, swerve {UP}")
    assert (scored(play), play.carrier, play.turn) == (0, "k", "red 1.2")


@pytest.mark.rule("S22")
def test_a_rebound_that_a_team_mate_catches_is_no_turnover():
    play = soccer("k=A8 s=F6 b=C9")
    play.move("F6 @shoot:7,3", f"pass 6, swerve {UP}, rebound 5, rebound 2, catch 4")
    assert (play.carrier, play.turnover) == ("b", False)


@pytest.mark.rule("S22", "S17")
def test_a_rebound_over_the_sideline_is_thrown_in():
    play = soccer("k=A8 s=F6")
    play.move("F6 @shoot:6,1", f"pass 6, swerve {LEFT}, rebound 1, rebound 6, throw-in 3, throw-in 4, scatter {RIGHT}")
    assert (play.ball, play.turnover) == ("F4", True)


@pytest.mark.rule("S23")
def test_a_loose_ball_is_saved_with_no_range_modifier():
    play = soccer("k=A8 b=B7 o=A7")
    assert save_needs(play, "B7 A7", f"dodge 6, pick-up 1, scatter {LEFT}") == 4
    assert (scored(play.go("save 3", until="setup")), play["b"].spp) == (1, 3)


@pytest.mark.rule("S23")
def test_a_loose_ball_rebounds_from_a_post():
    play = soccer("k=A8 b=B4 o=A4").move("B4 A4", f"pick-up 1, scatter {DOWN_LEFT}, rebound 3, rebound 3, scatter {UP}")
    assert play.ball == "D4"


@pytest.mark.rule("S23")
def test_a_carrier_who_is_pushed_into_the_goal_only_puts_the_ball_out():
    play = soccer("k=D11 c=A7 b=B7", c=red(ball=True)).move("B7#A7", "block P, follow no, injury 2")
    assert (scored(play), play.ball, play.view["notes"][-1]) == (0, None, "blue is owed a corner.")


@pytest.mark.rule("S23")
@pytest.mark.parametrize(("square", "percent"), [("D7", 66.7), ("F8", 32.3), ("I8", 15.7), ("L8", 5.9)])
def test_the_best_chance_at_each_range(square, percent):
    worth = advice(aiming(f"k=A8 s={square}"))
    best = max(worth, key=worth.get)
    assert round(100 * worth[best], 1) == percent
    odds = chance(soccer(f"k=A8 s={square}").match.log() + f"{square} @shoot:{best}", ["score"], budget=2000)
    # A Long Bomb may hit a post, and then score from a throw-in.
    assert odds.exact or square == "L8"
    assert odds.bounds[0] - 0.001 * (not odds.exact) <= worth[best] + 1e-9
    assert worth[best] - 1e-9 <= odds.bounds[1]


@pytest.mark.parametrize(("skill", "options"), [("pass", ""), ("accurate", "inaccurate_shot=scatter")])
def test_advice_counts_interceptions_skills_and_stray_shots_as_the_referee_does(skill, options):
    more = {"s": blue(skill, ball=True), "k": red("catch", state="keeper"), "options": options}
    odds = chance(soccer("k=A8 r=C8 s=D8", **more).match.log() + "D8 @shoot:8,1", ["score"], budget=2000)
    assert advice(aiming("k=A8 r=C8 s=D8", **more))["8,1"] == pytest.approx(float(odds.chance), abs=0.003)


@pytest.mark.rule("S6", "S24")
@pytest.mark.parametrize(
    ("roster", "position", "needs"),
    [
        ("human", "ogre", 4),
        ("human", "catcher", 5),
        ("chaos-dwarf", "bull-centaur", 5),
        ("chaos-dwarf", "hobgoblin", 5),
    ],
)
def test_large_and_medium_keepers_reach_the_top_cell(roster, position, needs):
    play = soccer(
        "k=A8 s=D8", k=red(state="keeper", position=position), teams={"red": f"roster={roster}"}, spares=False
    )
    assert save_needs(play, "D8 @shoot:8,3", "pass 6") == needs


@pytest.mark.rule("S6")
@pytest.mark.parametrize(("roster", "position"), [("dwarf", "runner"), ("goblin", "goblin"), ("lizardman", "skink")])
def test_a_small_keeper_does_not(roster, position):
    play = soccer(
        "k=A8 s=D8", k=red(state="keeper", position=position), teams={"red": f"roster={roster}"}, spares=False
    )
    assert scored(play.move("D8 @shoot:8,3", "pass 6", until="setup-square")) == 1


@pytest.mark.rule("S25")
def test_catch_rerolls_a_save_and_nothing_else_modifies_it():
    play = soccer(
        "k=A8 b=B9 s=D8", k=red("catch", state="keeper"), tags="[Weather pouring-rain]", teams={"red": "rerolls=1"}
    )
    assert save_needs(play, "D8 @shoot:8,1", "pass 6") == 4
    assert play.go("save 3", until="reroll").question.options == ("catch", "no")
    assert play.go("reroll catch, save 4").carrier == "k"


@pytest.mark.rule("S26")
@pytest.mark.parametrize(
    ("keeper", "options", "guarded"),
    [
        ("B7", "", {"7,1", "7,2", "8,1", "8,2"}),
        ("C8", "", {"8,1"}),
        ("D8", "", set()),
        ("B8", "trim_from_ground=yes", {"7,2", "8,2", "9,2"}),
        ("C8", "trim_from_ground=yes", set()),
    ],
)
def test_each_square_off_his_line_trims_what_he_guards(keeper, options, guarded):
    worth = advice(aiming(f"k={keeper} s=A8", options=options))
    assert {cell for cell in worth if worth[cell] < max(worth.values())} == guarded


@pytest.mark.rule("S28", "S27")
def test_a_prone_keeper_covers_one_cell_and_cannot_dive():
    keeper = red("diving-catch", state="prone,keeper")
    assert scored(soccer("k=A8 s=D8", k=keeper).move("D8 @shoot:8,3", "pass 6", until="setup")) == 1
    play = soccer("k=A8 s=D8", k=keeper).move("D8 @shoot:8,2", "pass 6, save 5")
    assert (play.carrier, play["k"].state, play.turnover) == ("k", "prone", True)
    assert play.move("A8 B8").carrier == "k"


@pytest.mark.rule("S28")
@pytest.mark.parametrize(("square", "state"), [("A8", "stunned,keeper"), ("A4", "keeper")])
def test_keepers_who_cannot_save(square, state):
    play = soccer(f"k={square} s=D7", k=red("diving-catch", state=state))
    assert scored(play.move("D7 @shoot:6,1" if square == "A4" else "D7 @shoot:8,1", "pass 6", until="setup")) == 1


@pytest.mark.rule("S28")
def test_a_keeper_with_no_tackle_zones_cannot_save():
    play = soccer("k=A8 s=D8", turn="red 1.1", k=red("bone-head", state="keeper"))
    play.move("A8 B8", "bone-head 1").end_turn()
    assert scored(play.move("D8 @shoot:8,1", "pass 6", until="setup")) == 1


@pytest.mark.rule("S28")
def test_a_prone_keeper_drops_the_ball_only_if_he_is_stunned():
    keeper = red(state="prone,keeper", ball=True)
    assert soccer("k=B8 b=C8", k=keeper).move("C8 xB8", "armour 1+2, referee 1").carrier == "k"
    play = soccer("k=B8 b=C8", k=keeper).move("C8 xB8", f"armour 5+6, injury 1+2, referee 1, scatter {UP}")
    assert (play.carrier, play.ball) == (None, "B7")


@pytest.mark.rule("S50")
def test_a_punch_adds_one_and_is_a_turnover_whoever_catches_it():
    play = soccer("k=A8 s=D8", k=red("punch", state="keeper"))
    play.move("D8 @shoot:8,1 @punch", f"pass 6, save 3, scatter {RIGHT}, scatter {RIGHT}, scatter {RIGHT}, catch 6")
    assert (play.carrier, play.turnover) == ("s", True)


@pytest.mark.rule("S50", "S18")
def test_a_punch_over_the_back_line_is_a_corner():
    play = soccer("k=A8 s=D8", k=red("punch", state="keeper")).move(
        "D8 @shoot:8,1 @punch", f"pass 6, save 3, scatter {LEFT}"
    )
    assert (scored(play), play.ball, play.view["notes"][-1]) == (0, None, "blue is owed a corner.")
