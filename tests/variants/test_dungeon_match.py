"""The map, the pre-match, turns and endings, and whole matches."""

import random

import pytest
from conformance import check_invariants, check_round_trip, questions
from mixed_teams import mixed_match
from tabletop import KEYS, Table, blue, gold, green, red
from variants.dungeon_table import at, dungeon

from housebowl import HousebowlError, Match
from housebowl.variants.dungeon.layout import chests, pads
from housebowl.variants.loader import load

FANS = ", ".join(["fans 7"] * 4)
OURS = """
# N N N N N N #
W 1 2 3 4 . . E
W . . . . . . E
W a b c d e f E
W . . . . . . E
W . . . . . . E
W 5 6 7 8 . . E
# S S S S S S #
"""


def own_map(drawing, more=""):
    return {"files": {"ours.toml": f'extends = "dungeon"\n[pitch]\nmap = """{drawing}"""\n{more}'}}


def steps_from(board, squares):
    steps, edge = dict.fromkeys(squares, 0), list(squares)
    for square in edge:
        for other in board.neighbours[square]:
            if other not in steps:
                steps[other] = steps[square] + 1
                edge.append(other)
    return steps


@pytest.mark.rule("D2")
def test_a_commissioner_gives_only_the_map():
    match = Match("ours.toml", seed=1, options={"turn_limit": 12}, **own_map(OURS))
    assert {each["label"]: each["at"] for each in match.view()["features"]}.items() >= {("5", "B7"), ("f", "G4")}
    assert list(questions(match, 1))


@pytest.mark.rule("D2")
def test_every_fault_of_a_map_is_named_at_once():
    broken = """
        # N N N N N # # # #
        W 1 2 3 4 . . # . #
        W . . . . . . # # #
        W a b c d e e # # #
        W . . . . . . # # #
        W . . . . . . # # #
        W 5 6 . 8 . . # # #
        # S S S S S S # # #
    """
    with pytest.raises(HousebowlError) as refusal:
        load("ours.toml", **own_map(broken))
    faults = ["no zone east", "north has 5 squares", "I2 is cut off", "no pad 7", "F4 and G4", "no chest f"]
    assert [fault for fault in faults if fault not in str(refusal.value)] == []


@pytest.mark.rule("D2")
@pytest.mark.parametrize(
    ("legend", "message"),
    [
        ('1 = ["pad-1", "end-zone"]', "pad 1 on B2 is in an end zone"),
        ('1 = ["pad-1", "chest-a"]', "more than one"),
        ('1 = ["pad-1", "north"]', "north reaches outside its end zone"),
    ],
)
def test_pads_and_chests_need_squares_of_their_own(legend, message):
    with pytest.raises(HousebowlError, match=message):
        load("ours.toml", **own_map(OURS, f"[pitch.legend]\n{legend}"))


@pytest.mark.rule("D3")
@pytest.mark.parametrize(
    ("name", "floor", "across", "to_chests"),
    [("great", 468, 25, [9, 9, 10, 15, 22, 22]), ("small", 272, 17, [7, 7, 7, 10, 17, 17])],
)
def test_both_maps_treat_all_seats_alike(name, floor, across, to_chests):
    rules, _ = load("dungeon", {"map": name})
    board = rules.board
    assert len(board.squares) == floor
    to_pads = set()
    for seat, far in zip(rules.seats, [*rules.seats[2:], *rules.seats[:2]], strict=True):
        steps = steps_from(board, seat.end_zone)
        assert (len(seat.end_zone), min(steps[square] for square in far.end_zone)) == (8, across)
        assert sorted(steps[square] for square in chests(board)) == to_chests
        to_pads.add(tuple(sorted(steps[square] for square in pads(board))))
    assert len(to_pads) == 1


def pre_match(*fields):
    tags = [f"[Team {key} roster=human {each}]" for key, each in zip(KEYS, fields, strict=True)]
    return Table("\n".join(["[Variant dungeon]", *tags]))


def setting_up(play):
    """The teams that set up before the next other question or roll."""
    teams = []
    while play.waiting in ("setup", "setup-square"):
        teams.append(play.question.team)
        play.match.answer(play.question.options[0])
    return list(dict.fromkeys(teams))


@pytest.mark.rule("D5", "D7", "D9")
def test_end_zones_are_taken_by_rank_and_play_starts_with_no_kick_off():
    play = pre_match("rank=3", "rank=1", "rank=2", "rank=4").go(FANS)
    assert (play.question.team, play.question.default, len(play.question.options)) == ("blue", "east", 4)
    assert setting_up(play.go("end-zone south")) == ["blue", "gold"]
    assert (play.question.team, play.question.options) == ("green", ("east", "west"))
    assert setting_up(play.go("end-zone west")) == ["green", "red"]
    assert [play.team(key).seat for key in KEYS] == ["east", "south", "west", "north"]
    states = [seen["state"] for name, seen in play.view["players"].items() if name.startswith("gold")]
    assert (states.count("standing"), states.count("reserves"), play["gold.1"].at) == (6, len(states) - 6, "M1")
    play.go("toss 3")
    assert (play.turn, play.ball) == ("green 1.1", None)
    assert [play.end_turn().turn for _ in range(4)] == ["gold 1.1", "red 1.1", "blue 1.1", "green 1.2"]


@pytest.mark.rule("D5")
def test_outside_a_league_teams_rank_by_value_and_then_by_lot():
    play = pre_match("", "cheerleaders=2", "cheerleaders=2", "cheerleaders=1").go(f"{FANS}, rank 2", until="end-zone")
    assert setting_up(play.go("end-zone south")) == ["green", "red"]
    assert play.question.team == "blue"


@pytest.mark.rule("D6")
def test_the_underdogs_may_buy_a_wizard_but_no_star_mercenary_or_babe():
    play = pre_match(*[f"cheerleaders={count}" for count in (50, 40, 0, 50)])
    assert (play.question.team, "100" in play.question.text) == ("blue", True)
    play.go("inducement no")
    assert set(play.question.options) == {"bribes", "training", "chef", "wizard", "wandering-apothecary", "no"}


@pytest.mark.rule("D8")
def test_there_is_no_weather_and_the_fans_are_still_counted():
    match = Match("dungeon", seed=2)
    rolls = {remark.name for remark in match.commentary() if remark.kind == "roll"}
    assert ("fans" in rolls, "weather" in rolls, match.view()["weather"]) == (True, False, "nice")


@pytest.mark.rule("D9", "D10")
@pytest.mark.parametrize(("option", "rerolls"), [("", 1), ("[Option reroll_reset=eight_turns]", 2)])
def test_turn_nine_is_like_any_other(option, rerolls):
    players = {"w": red("secret-weapon"), "k": red(state="ko")}
    play = dungeon(at(w="N14", b="O14"), turn="red 1.8", teams={"red": "rerolls=2"}, tags=option, **players)
    play.move("N14 M14", "dodge 1, reroll team, dodge 6").end_turn(4)
    assert (play.turn, play["w"].at, play["k"].state, play.team("red").rerolls) == ("red 1.9", "M14", "ko", rerolls)


@pytest.mark.rule("D15")
def test_an_illegal_procedure_or_a_false_call_gives_the_others_a_reroll():
    play = dungeon(at(r="N14"), teams={"red": "rerolls=1"}).move("N14 N15").move("@illegal-procedure")
    assert ([play.team(key).rerolls for key in KEYS], play.turn) == ([1, 1, 1, 1], "red 1.1")
    play.move("@false-call:blue")
    assert [play.team(key).rerolls for key in KEYS] == [2, 1, 2, 2]
    play = dungeon(at(r="N14"), tags="[Option illegal_procedure=false]").move("N14 N15")
    assert [play.refuses(call) for call in ("@illegal-procedure", "@false-call:blue")] == ["D15", "D15"]


@pytest.mark.rule("D16")
def test_the_first_touchdown_in_the_opposite_end_zone_wins():
    play = dungeon(at(r="N26"), r=red(ball=True)).move("N26 N27")
    assert (play.view["winners"], play["r"].spp, play.team("red").score) == (["red"], 3, 1)
    play = dungeon(at(r="C14"), r=red(ball=True)).move("C14 B14 B13 C13 B14")
    assert (play.view["winners"], play.turn) == ([], "red 1.1")


@pytest.mark.rule("D16", "D1")
def test_a_carrier_scores_in_anyones_turn():
    play = dungeon(at(r="D14", b="C14"), b=blue(ball=True)).move("D14#C14", "block P, push B14, follow no")
    assert play.view["winners"] == ["blue"]


@pytest.mark.rule("D38")
def test_fire_comes_once_before_the_first_turn_twenty_five():
    players = {"r": red(ball=True), "b": blue(state="prone"), "g": green(), "y": gold()}
    play = dungeon(at(r="N14", b="N16", g="K14", y="N12"), posts=("red",), turn="green 1.24", **players).end_turn()
    play.go("action end, fire 1, fire 3, fire 4, fire 6, armour 4+4, injury 3+4, armour 4+5, injury 3+4, scatter 1")
    assert [play[each].state for each in "ygrb"] == ["standing", "stunned", "ko", "prone"]
    assert (play.turn, play.ball, play.turnover) == ("red 1.25", "N13", False)
    assert play.end_turn(3).turn == "red 1.26"


@pytest.mark.rule("D39")
def test_a_team_with_nobody_inside_plays_on_until_reserves_stop():
    play = dungeon(posts=("red",), turn="red 1.16", b=blue(state="ko")).end_turn()
    assert (play.turn, play.question.options) == ("blue 1.16", ("sponge:blue.1", "end"))
    assert play.end_turn().view["winners"] == ["red"]


@pytest.mark.rule("D39")
def test_the_last_team_left_wins_at_once_and_the_last_two_may_draw():
    play = dungeon(at(r="K11"), posts=("blue",)).move("K11 J10", "teleport 5")
    assert play.view["winners"] == ["blue"]
    assert dungeon(posts=("red", "gold")).move("@concede:red").view["winners"] == ["gold"]
    play = dungeon(at(r="N14", b="N16"), posts=(), teams={"red": "wizard=1"}, turn="red 1.20")
    play.move("@lightning-bolt:N16", "spell 6, armour 6+6, injury 4+4")
    assert play.view["winners"] == ["red"]
    play = dungeon(at(r="N14", b="O14"), posts=(), turn="red 1.20")
    play.move("N14#O14", "block B, armour 6+6, injury 4+4, armour 6+6, injury 4+4")
    assert (play.view["over"], play.view["winners"]) == (True, [])


@pytest.mark.rule("D40")
@pytest.mark.parametrize(
    ("carrier", "more", "lots", "winner"),
    [(True, {"b": "N16"}, "", "green"), (False, {}, "", "green"), (False, {"b": "N16"}, "lots 1", "blue")],
)
def test_at_the_limit_the_ball_wins_then_numbers_then_lots(carrier, more, lots, winner):
    play = dungeon(at(g="N14", **more), g=green(ball=carrier), turn="gold 1.2", tags="[Option turn_limit=8]")
    assert play.end_turn().go(lots).view["winners"] == [winner]


@pytest.mark.rule("D40")
def test_the_limit_is_forty_eight_turns_each_or_off():
    assert dungeon(at(r="N14"), turn="gold 1.48").end_turn().view["over"]
    assert dungeon(turn="gold 1.48", tags="[Option turn_limit=off]").end_turn().turn == "red 1.49"


def test_bots_are_told_to_bring_on_the_best_reserve():
    play = dungeon(s=red(), t=red("block", st=4), k=red(state="ko"))
    game, advice = play.match._game, {}
    for rule in game.hearing("on_advising"):
        rule.on_advising(game, game.question, advice)
    assert sorted(advice, key=advice.get) == ["sponge:red.3", "teleport-in:red.1", "teleport-in:red.2"]
    assert min(advice.values()) > 0


def explorer(match, chance):
    """Heads for pads, chests, the ball and other players, which a uniform choice seldom reaches."""
    question, game = match.question, match._game
    steps = [game.board.squares[option] for option in question.options if option in game.board.squares]
    deeds = [option for option in question.options[:-1] if option not in game.board.squares]
    if question.kind != "step" or not steps or (deeds and chance.random() < 0.6):
        return chance.choice(deeds if deeds and question.kind in ("action", "step") else question.options)
    lures = [each.square for each in game.scene(None).features] + [game.ball]
    lure = random.Random(game.actor.index + game.active.turn // 3).choice([each for each in lures if each])
    return game.board.names[min(steps, key=lambda step: game.board.distance(step, lure) + chance.random())]


@pytest.mark.parametrize("seed", range(3))
def test_crowded_matches_with_every_skill_keep_their_invariants_and_replay(seed):
    match = mixed_match("dungeon", seed, turn_limit=20)
    squad = list(match.view()["players"])
    for _ in questions(match, seed, explorer):
        check_invariants(match, squad)
    check_round_trip(match)
    assert any(remark.name == "teleport" for remark in match.commentary())
