"""The pitch, the skills, what bots are told, a league's changes and whole matches."""

import random

import pytest
from conformance import watch
from tabletop import blue, red
from variants.soccer_table import advice, soccer

from housebowl import HousebowlError, Match
from housebowl.cli.terminal.menu import Menu
from housebowl.core.questions import Question, Topic
from housebowl.variants.loader import load
from housebowl.variants.soccer.keepers import as_keeper

RULES, _ = load("soccer")
UP, RIGHT = 1, 3


def zone(name):
    return {RULES.board.names[square] for square in RULES.board.zones[name]}


def needs(play):
    return play.match._game.wanted.lowest


def ours(text):
    return {"ours.toml": f'format = 1\ntitle = "Ours"\nsummary = "Ours."\nadd_on = true\n{text}'}


@pytest.mark.rule("S1", "S2", "S3")
def test_the_markings():
    assert zone("penalty-area") == {f"{column}{row}" for column in "ABCDWXYZ" for row in range(5, 12)}
    assert zone("goal-line") == {f"{column}{row}" for column in "AZ" for row in range(6, 11)}
    circle = {f"{column}{row}" for column in "LMNO" for row in range(6, 11)} - {"L6", "L10", "O6", "O10"}
    assert zone("centre-circle") == circle
    assert (zone("penalty-spot"), zone("kick-off-spot")) == ({"D8", "W8"}, {"M8", "N8"})
    assert zone("corner") == {"A1", "A15", "Z1", "Z15"}


@pytest.mark.rule("S5")
@pytest.mark.parametrize(("ball", "agility", "lowest"), [("D9", 1, 3), ("E8", 1, 5), ("D9", 4, 2)])
def test_a_keeper_has_agility_three_in_his_area(ball, agility, lowest):
    play = soccer(f"k=D8 o={ball}", turn="red 1.1", k=red(state="keeper", ag=agility))
    assert needs(play.move(f"D8 {ball}", until="pick-up")) == lowest


@pytest.mark.rule("S7", "S48", "S50")
def test_a_registered_keeper_learns_goalkeeper_and_general_skills():
    lineman = Match("soccer", ["skaven", "orc"])._game.teams[0].sheet.roster.positions["lineman"]
    assert (as_keeper(lineman).normal, as_keeper(lineman).double) == ("GK", "ASPM")
    assert {name for name, skill in RULES.skills.items() if skill.category == "K"} == {
        "diving-catch",
        "goal-kick",
        "punch",
    }
    assert {RULES.skills[name].category for name in ("back-heel", "curving-kick", "penalty-kick")} == {"P"}


@pytest.mark.rule("S8", "S49")
@pytest.mark.parametrize(
    ("square", "state", "next_up"), [("D8", "keeper", "reroll"), ("E8", "keeper", "scatter"), ("D8", "", "scatter")]
)
def test_goal_kick_is_for_the_keeper_in_his_area(square, state, next_up):
    play = soccer(f"k={square}", turn="red 1.1", k=red("goal-kick", state=state, ball=True))
    assert play.move(f"{square} pG8", "pass 2", until=next_up).waiting == next_up


@pytest.mark.rule("S45")
def test_the_skills_of_the_hand_do_nothing():
    play = soccer("s=J8", s=blue("hail-mary-pass", "safe-throw", "strong-arm", ball=True))
    assert play.refuses("J8 pZ8") == "C58"
    assert play.move("J8 pR8", f"pass 2, scatter {UP}").ball == "J7"
    play = soccer("b=J8 o=K8 r=L8", b=blue("sure-hands", "big-hand", "extra-arms"))
    assert play.move("J8 K8", f"pick-up 3, scatter {UP}").turnover
    play = soccer("s=J8 b=M9", b=blue("diving-catch")).move("J8 pM8", f"pass 6, scatter {UP}")
    assert play.ball == "M7"


@pytest.mark.rule("S46")
def test_a_back_heel_is_caught_at_plus_one_once_a_turn():
    play = soccer("s=J8 b=K6", s=blue("back-heel", ball=True), b=blue("back-heel"))
    assert play.refuses("J8 @back-heel:I8") == play.refuses("J8 @pass @back-heel:K8") == "SK1"
    play.move("J8 I8 @back-heel:K6", "catch 3")
    assert (play.carrier, play.team("blue").used, play.refuses("K6 @back-heel:L6")) == ("b", [], "SK1")


@pytest.mark.rule("S46")
def test_a_loose_back_heel_is_no_turnover():
    play = soccer("s=J8", s=blue("back-heel", ball=True)).move("J8 @back-heel:L8", f"scatter {RIGHT}")
    assert (play.ball, play.turnover) == ("M8", False)


@pytest.mark.rule("S47")
@pytest.mark.parametrize("kick", ["pA8", "@shoot:8,1"])
def test_a_curving_kick_bends_round_an_interceptor_at_the_same_range(kick):
    play = soccer("s=G8 r=E8", s=blue("curving-kick", ball=True)).move(f"G8 {kick}", until="curving-kick")
    worth = advice(play)
    assert worth["E6,A8"] > 0 == worth["F7,B9"]
    assert play.refuses("@curving-kick:G6,A8")
    assert needs(play.move("@curving-kick:E10,A8", until="pass")) == 4


def test_bots_are_sent_to_where_a_shot_beats_the_keeper():
    game = soccer("k=A8 s=M8").match._game
    goals = {game.board.names[square] for square in game.rules.scoring.goals(game, game.carrier)}
    assert {"D7", "D9", "A6", "C8"} <= goals
    assert not goals & {"D8", "A5", "E7", "W7"}
    assert advice(soccer("k=A8 s=D7").go("action pass:blue.1"))["shoot"] == pytest.approx(2 / 3)


def test_bots_are_told_to_keep_the_keeper_on_his_line():
    assert advice(soccer("k=A8 o=M3", turn="red 1.1"))["move:red.1"] < 0
    play = soccer("k=C8 o=M3", turn="red 1.1")
    assert advice(play)["move:red.1"] > 0
    steps = advice(play.go("action move:red.1"))
    assert steps["B8"] > steps["C7"] == 0 > steps["D8"]


@pytest.mark.parametrize("formation", RULES.values.formations)
def test_each_formation_has_a_keeper_on_his_line(formation):
    match = Match("soccer", ["goblin", "dwarf"], seed=1)
    match.answer("red")
    for _ in "both":
        if match.question.kind == "setup":
            match.order(match.formations()[formation])
    assert {seen["at"] for seen in match.view()["players"].values() if "keeper" in seen["marks"]} == {"A8", "Z8"}


def test_the_terminal_draws_the_goal_mouth():
    play = soccer("k=A8 s=D7").go("action pass:blue.1, step shoot", until="shoot")
    menu = Menu(play.match, play.question, frozenset())
    lines = [row.heading for row in menu.rows()]
    assert set(lines[0].strip()) == {"#"}
    assert lines[3].split()[:6] == ["1", "##", "6,1", "67%", "7,1", "44%"]
    assert "[8,1 33%]" in lines[3]
    assert not any(row.choices for row in menu.rows())
    assert menu.find("7 2").option == menu.find("7,2").option == "7,2"
    with pytest.raises(HousebowlError, match="not a cell of the goal mouth"):
        menu.find("5,1")


def test_the_terminal_sums_up_a_crowd_of_squares_and_aligns_a_long_list():
    squares = frozenset(RULES.board.squares)
    options = (*(f"dig:{square}" for square in sorted(squares)), *(f"item-{number}" for number in range(20)))
    menu = Menu(soccer("k=A8").match, Question(Topic("choice", "Which?"), "red", options), squares)
    hint, rest = menu.rows()
    assert hint.heading.startswith("Type Dig and one of the 390 squares")
    assert (len(rest.choices), len({len(label) for _, label in rest.choices})) == (20, 1)
    assert (set(menu.offered().values()), menu.find("dig f8").option) == ({"+"}, "dig:F8")


def test_a_league_may_change_the_numbers():
    files = ours("settings.goals.height = 2\nsettings.keepers.medium = 1")
    log = soccer("k=A8 s=D8").match.log().replace("[Variant soccer]", "[Variant soccer+ours.toml]")
    match = Match.from_log(log + "D8 @shoot:? ...", files=files)
    assert len(match.question.options) == 10
    assert [cell.option for row in match.question.chart for cell in row if cell.kind == "guarded"] == ["8,1"]


@pytest.mark.parametrize(
    ("variant", "change", "words"),
    [
        ("soccer", 'rules.drop = ["keepers"]', "cannot be played without keepers"),
        ("lrb6", 'rules.add = ["shots"]', "shots cannot be played without goals"),
        ("soccer", 'pitch.legend."*" = ["penalty-area"]', "0 squares of penalty-spot"),
        ("soccer", 'pitch.legend.p = ["penalty-area", "goal-line"]', "not one run of its back line"),
        ("soccer", 'pitch.beyond = "wall"', "with a crowd round it"),
        ("soccer", "passing.bands.huge = -3", "huge"),
    ],
)
def test_a_file_that_breaks_soccer_is_refused(variant, change, words):
    with pytest.raises(HousebowlError, match=words):
        Match(f"{variant}+ours.toml", files=ours(change))


@pytest.mark.parametrize("seed", range(3))
def test_a_match_keeps_to_what_every_variant_must(seed):
    options = {"inaccurate_shot": "scatter", "penalty_taker": "any", "keeper_protected": "own_area"} if seed else {}
    teams = random.Random(seed).sample(["goblin", "dwarf", "vampire", "underworld", "wood-elf", "ogre"], 2)
    match = Match("soccer", teams, seed, options=options, ask_all=seed == 2)
    watch(match, seed, ask_all=seed == 2)
    assert match.over
