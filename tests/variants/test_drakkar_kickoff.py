"""Drakkar Bowl and Viking Brawl: the decks, set-ups and the kick-off table."""

import pytest
from tabletop import Table

from housebowl import HousebowlError, Match
from housebowl.variants.loader import load

KICKERS = "G4 G6 G8 E3 E9"
RECEIVERS = "N5 N6 N7 O3 Q6"


def set_up(key, squares):
    return f"@setup:{key} " + " ".join(f"{number}={square}" for number, square in enumerate(squares.split(), 1))


def before_set_up(variant="drakkar", players=7, tags="", teams=("", ""), weather="@weather(7)"):
    """Red is about to set up, and then kick to blue."""
    lines = [f"[Variant {variant}]", tags, f"[Team red {teams[0]}]", f"[Team blue {teams[1]}]"]
    lines += [f"[Player red.1-{players}]", f"[Player blue.1-{players}]"]
    return Table("\n".join([*lines, f"{weather} @fans:red(7) @fans:blue(7) @toss(1) @receive:blue"]))


def kicked(event, red=KICKERS, blue=RECEIVERS, **settings):
    """The kick is over S8, and the table has been rolled."""
    play = before_set_up(players=len(red.split()), **settings)
    play.match.order(set_up("red", red))
    play.match.order(set_up("blue", blue))
    return play.go(f"kick R8, deviation 3, deviation 1, kickoff {event}")


def restarted(played, option="last_turn"):
    """Red has scored, and kicks to blue, who has played this many turns. The table gives a Mutiny."""
    play = Table(f"""
        [Variant drakkar]
        [Option mutiny={option}]
        [Team red]
        [Team blue]
        [Player red.1 at=S6]
        [Player blue.1 at=C2]
        [Ball S6]
        [Turn red 1.{played + 1}]
        S6 T6 @touchdown *
    """)
    return play.set_up().go("kick R8, deviation 3, deviation 1, kickoff 3")


def names(rules, zone):
    return {rules.board.names[square] for square in rules.board.zones[zone]}


def block(columns, rows):
    return {f"{column}{row}" for column in columns for row in rows}


@pytest.mark.rule("K1")
@pytest.mark.parametrize(("overtime", "halves"), [(False, 2), (True, 3)])
def test_every_half_is_six_turns_a_team(overtime, halves):
    match = Match("drakkar", teams=["orc", "orc"], seed=1, options={"overtime": overtime})
    while not match.over:
        options = match.question.options
        match.answer("end" if "end" in options else options[0])
    assert "@kickoff(3)" not in match.log()
    turns = [line.split()[2] for line in match.log().splitlines() if line.startswith("= red") and "." in line]
    assert turns == [f"{half}.{turn}" for half in range(1, halves + 1) for turn in range(1, 7)]


@pytest.mark.rule("K4")
def test_the_drakkar_deck_has_two_lines_and_no_wide_zones():
    rules, _ = load("drakkar")
    assert (rules.board.width, rules.board.height) == (20, 11)
    assert names(rules, "line-of-scrimmage") == block("GN", range(1, 12))
    assert names(rules, "end-zone") == block("AT", range(1, 12))
    assert "wide-zone" not in rules.board.zones


@pytest.mark.rule("K5")
def test_the_brawl_deck_has_one_line_and_narrow_wide_zones():
    rules, _ = load("viking-brawl")
    assert (rules.board.width, rules.board.height) == (20, 9)
    assert names(rules, "line-of-scrimmage") == block("JK", range(3, 8))
    assert names(rules, "wide-zone") == block("ABCDEFGHIJKLMNOPQRST", (1, 2, 8, 9))


@pytest.mark.rule("K18")
@pytest.mark.parametrize(
    ("variant", "option", "columns", "rows"),
    [
        ("drakkar", "midships", "HIJKLM", range(1, 12)),
        ("viking-brawl", "midships", "HIJKLM", range(1, 10)),
        ("drakkar", "keel", "ABCDEFGHIJKLMNOPQRST", (5, 6, 7)),
        ("viking-brawl", "keel", "ABCDEFGHIJKLMNOPQRST", (4, 5, 6)),
    ],
)
def test_the_stable_deck_is_midships_or_along_the_keel(variant, option, columns, rows):
    rules, _ = load(variant, {"stable_deck": option})
    assert names(rules, "stable-deck") == block(columns, rows)
    usual = load(variant)[0].board.zones
    assert all(rules.board.zones[zone] == usual[zone] for zone in usual.keys() - {"stable-deck", "field"})


@pytest.mark.rule("K6", "K7", "K8")
@pytest.mark.parametrize(
    ("variant", "squares"),
    [
        ("drakkar", "G1 G2 F3 B1 B2 C1 A6"),
        ("drakkar", "G1 G2 G3 B1 B2 C1"),
        ("drakkar", "G1 G2 G3 B1 B2 C1 A6 A7"),
        ("viking-brawl", "J3 J4 J1 I2 F5 E5 D5"),
        ("viking-brawl", "J3 J4 K5 J9 F5 E5 D5"),
    ],
)
def test_a_set_up_outside_the_limits_is_refused(variant, squares):
    play = before_set_up(variant, players=8)
    with pytest.raises(HousebowlError, match=r"C12|N35"):
        Match.from_log(play.match.log() + set_up("red", squares) + "\n" + set_up("blue", "N1"))


@pytest.mark.rule("K9")
@pytest.mark.parametrize(
    ("variant", "players", "legal", "illegal"),
    [("drakkar", 2, "G1 G9", "G1 F9"), ("viking-brawl", 3, "J3 J4 B5", "J3 J4 J1")],
)
def test_a_small_team_puts_everyone_towards_the_minimum(variant, players, legal, illegal):
    play = before_set_up(variant, players)
    assert play.refuses(set_up("red", illegal)) == "C12"
    play.match.order(set_up("red", legal))
    assert play.question.team == "blue"


@pytest.mark.parametrize("variant", ["drakkar", "viking-brawl"])
def test_the_ready_formations_fit_seven_players_as_drawn(variant):
    match = Match(variant, teams=["norsca", "orc"], seed=1)
    while match.question.kind != "setup":
        match.answer(match.question.options[-1])
    orders = match.formations()
    pictures = load(variant)[0].values.formations
    assert len(set(orders.values())) == len(pictures) == 4
    for name, order in orders.items():
        rows = [row.split() for row in pictures[name].strip().splitlines()]
        drawn = sorted(sum(cell != "." for cell in row) for row in rows if set(row) != {"."})
        columns = [word.partition("=")[2][0] for word in order.split()[1:]]
        assert sorted(map(columns.count, set(columns))) == drawn
        assert len(columns) == 7


@pytest.mark.rule("K10")
def test_the_kick_is_aimed_behind_the_receivers_line():
    play = before_set_up().set_up()
    assert set(play.question.options) == block("NOPQRST", range(1, 12))


@pytest.mark.rule("K11")
def test_in_the_brawl_a_kick_over_the_line_is_a_touchback():
    play = before_set_up("viking-brawl").set_up()
    play.go("kick K5, deviation 7, deviation 1, kickoff 2", until="touchback")


@pytest.mark.rule("K12", "K17")
def test_a_touchback_with_nobody_left_on_deck_is_put_down():
    play = before_set_up(players=2)
    play.match.order(set_up("red", "G5 G6"))
    play.match.order(set_up("blue", "N1 N2"))
    play.go("kick T1, deviation 3, deviation 1, kickoff 12, huge-wave 1, huge-wave 4", until="touchback")
    assert set(play.question.options) == block("NOPQRST", range(1, 12))
    play.go("touchback P6")
    assert (play.ball, play.carrier, play["blue.2"].state) == ("P6", None, "reserves")


@pytest.mark.rule("K13")
def test_get_the_ref_gives_each_team_a_bribe():
    play = kicked(2)
    assert [team.count("bribes") for team in play.match._game.teams] == [1, 1]


@pytest.mark.rule("K13", "K14")
@pytest.mark.parametrize(
    ("played", "option", "script", "turn"),
    [
        (0, "last_turn", "", "blue 1.2"),
        (2, "last_turn", "mutiny 3", "blue 1.4"),
        (2, "last_turn", "mutiny 4", "blue 1.2"),
        (5, "last_turn", "", "blue 1.5"),
        (5, "literal", "mutiny 4", "blue 1.5"),
    ],
)
def test_a_mutiny_moves_the_markers(played, option, script, turn):
    assert restarted(played, option).go(script).go("scatter 1", until="action").turn == turn


@pytest.mark.rule("K14")
def test_a_literal_mutiny_can_end_the_half():
    play = restarted(5, "literal").go("mutiny 1, scatter 1", until="setup-square")
    assert play.view["turn"]["half"] == 2


@pytest.mark.rule("K13", "K15")
def test_a_defensive_shift_is_seven_steps_and_three_a_player():
    play = kicked(4)
    play.go("free-move red.1, free-step H4, free-step I4, free-step J4", until="free-move")
    assert "red.1" not in play.question.options
    play.move("G6 H6 I6 J6").go("free-move red.3, free-step H8", until="scatter")
    assert [play[f"red.{number}"].at for number in (1, 2, 3)] == ["J4", "J6", "H8"]


@pytest.mark.rule("K15")
def test_a_defensive_shift_needs_no_dodge():
    play = kicked(4, "J4 J5 J6", "K4 K5 K6", variant="viking-brawl")
    play.move("J4 J3 K2 L3", until="free-move")
    assert play["red.1"].at == "L3"


@pytest.mark.rule("K13", "K15")
def test_perfect_offence_lets_the_receivers_set_up_again():
    play = kicked(5)
    assert play.question.team == "blue"
    assert play.refuses(set_up("blue", "O1 O2 O3 O4 O5")) == "C12"
    play.move(set_up("blue", "N1 N2 N3 T1 S8"), until="catch")


@pytest.mark.rule("K13", "K15")
@pytest.mark.parametrize(
    ("event", "name", "staff"), [(6, "cheering-fans", "cheerleaders"), (8, "brilliant-coaching", "assistant-coaches")]
)
@pytest.mark.parametrize(("red", "blue", "rerolls"), [(5, 6, [1, 0]), (4, 6, [0, 0]), (3, 6, [0, 1])])
def test_a_contest_is_on_a_d6_and_a_tie_wins_nothing(event, name, staff, red, blue, rerolls):
    play = kicked(event, teams=(f"{staff}=2", "")).go(f"{name} {red}, {name} {blue}", until="scatter")
    assert [play.team(key).rerolls for key in ("red", "blue")] == rerolls


@pytest.mark.rule("K13")
@pytest.mark.parametrize(("script", "ball"), [("weather 5, scatter 7", "R8"), ("weather 10", "S8")])
def test_a_change_to_spume_moves_the_kick(script, ball):
    assert kicked(7).go(script, until="scatter").ball == ball


@pytest.mark.rule("K13")
def test_a_quick_snap_may_cross_the_line():
    assert kicked(9).move("N5 M5", until="free-move")["blue.1"].at == "M5"


@pytest.mark.rule("K13", "K16")
def test_three_players_act_in_a_blitz_even_if_marked():
    play = kicked(10, "J4 J5 J6 C3 C5", "K4 K5 K6 R3 R5", variant="viking-brawl", teams=("rerolls=1", ""))
    play.move("J4 I4", "dodge 1, reroll team, dodge 6").move("C3 D3")
    assert "Blitz! 1 more of red's players may act." in play.match.view()["notes"]
    play.move("C5 D5", until="scatter").go("scatter 1")
    assert play.turn == "blue 1.1"
    play.end_turn()
    for order in ("I4 H4", "D3 E3", "D5 E5", "J5#K5"):
        play.match.order(order)
    assert play.waiting == "block"


@pytest.mark.rule("K13")
def test_a_turnover_ends_the_blitz():
    play = kicked(10, "J4 J5 J6", "K4 K5 K6", variant="viking-brawl")
    assert play.move("J4 I4", "dodge 1, armour 2+2, scatter 1").turn == "blue 1.1"


@pytest.mark.rule("K13", "K32")
def test_seagulls_hinder_passes_until_the_drive_ends():
    play = before_set_up(players=3)
    play.match.order(set_up("red", "G1 G2 G3"))
    play.match.order(set_up("blue", "N5 N6 N7"))
    play.go("kick T1, deviation 3, deviation 1, kickoff 11, touchback blue.1")
    play.move("N5 pN7", "pass 3", until="scatter").go("scatter 1, scatter 5, scatter 1, catch 6")
    assert play.match.view()["notes"][-1].startswith("Seagulls")
    play.end_turn(12).set_up()
    assert not any("Seagulls" in note for note in play.match.view()["notes"])


@pytest.mark.rule("K17")
@pytest.mark.parametrize(("direction", "after"), [(3, "Q5 Q6 Q7 R3 T6"), (6, "K8 K9 K10 L6 N9"), (1, "N2 N3 N4 - Q3")])
def test_a_huge_wave_moves_everyone_at_once_and_not_the_ball(direction, after):
    play = kicked(12).go(f"huge-wave {direction}, huge-wave 5")
    assert [play[f"blue.{number}"].at or "-" for number in range(1, 6)] == after.split()
    assert play.ball == "S8"
