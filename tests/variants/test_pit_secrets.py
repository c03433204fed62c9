"""Laying counters, and that a face stays its owner's secret until it is turned."""

import random
from collections import Counter
from fractions import Fraction

import pytest
from conformance import eager, watch

from housebowl import HousebowlError, Match
from housebowl.match.replay import replay
from housebowl.notation.lines import parse_play, split_lines
from housebowl.notation.script import Script
from housebowl.odds.calculator import chance_from
from housebowl.variants.pit_traps.ground import FACES

HAND = ["pit", "blank", "spiked", "blank", "pit", "blank"]
POSITION = """\
[Variant lrb6+pit-traps]
[Seed 1]
[Team red]
[Team blue]
[Player red.1 at=N8]
[Player red.2 at=Q8]
[Player blue.1 at=X13]
{}
[Turn red 1.1]
"""


def posed(face):
    return Match.from_log(POSITION.format(f"[Trap at=O8 kind={face} owner=blue]"))


def laying(variant="lrb6", seed=1, **settings):
    match = Match(f"{variant}+pit-traps", seed=seed, **settings)
    while match.question.kind != "trap":
        match.answer(match.question.options[0])
    return match


def blue_lays():
    match = Match("lrb6+pit-traps", seed=1)
    match.answer("red")
    return match


def refusal(match, order, team=None):
    with pytest.raises(HousebowlError) as caught:
        match.order(order, team)
    return str(caught.value)


def faces_on_offer(match):
    return {option.split(",")[1] for option in match.question.options}


def squares_on_offer(match):
    return {option.split(",")[0] for option in match.question.options}


def advice(match):
    game, worths = match._game, {}
    for rule in game.hearing("on_advising") if game.question else ():
        rule.on_advising(game, game.question, worths)
    return worths


# Laying


@pytest.mark.rule("P1")
def test_a_coach_has_three_blanks_two_pits_and_one_of_five_devices():
    match = blue_lays()
    assert faces_on_offer(match) == set(FACES)
    match.order("@trap:P1,mine @trap:P2,pit @trap:p3,PIT")
    assert faces_on_offer(match) == {"blank"}
    assert "no counter left that can be a spiked pit (P1)" in refusal(match, "@trap:P4,spiked")
    assert "did you mean blank?" in refusal(match, "@trap:P4,blnk")
    match.order("@trap:P4,blank @trap:P5,blank @trap:P6,blank")
    assert (match.question.kind, match.question.team) == ("trap", "red")


@pytest.mark.rule("P2")
def test_counters_go_one_to_a_square_in_his_own_half_and_leave_the_line_room():
    match = blue_lays()
    match.order("@trap:N5,pit @trap:N6,pit @trap:N7,blank @trap:N8,blank")
    for order, words in [("N9,blank", "stay bare"), ("N5,blank", "already"), ("M8,blank", "outside"), ("P4", "a face")]:
        assert words in refusal(match, f"@trap:{order}")
    assert len(squares_on_offer(match)) == 13 * 15 - 7


@pytest.mark.rule("P2", "P3")
@pytest.mark.parametrize("variant", ["lrb6", "megabowl+team-up", "drakkar"])
def test_all_lay_in_set_up_order_and_nobody_sets_up_on_a_counter(variant):
    match, chance = laying(variant), random.Random(0)
    squares = match.pitch()["squares"]
    laid, set_up = [], []
    while match.question.kind in ("trap", "setup", "setup-square"):
        question, view = match.question, match.view()
        if question.kind == "trap":
            assert not set_up
            assert {squares[name]["seat"] for name in squares_on_offer(match)} == {view["teams"][question.team]["seat"]}
        for counter in view["features"] if question.kind == "setup-square" else ():
            assert "(P3)" in str(question.refusal(counter["at"]))
            assert counter["at"] not in question.options
        (laid if question.kind == "trap" else set_up).append(question.team)
        match.answer(chance.choice(question.options))
    assert laid == [team for team in dict.fromkeys(set_up) for _ in range(6)]


def test_a_bot_is_advised_to_lay_any_face_alike_and_off_the_line():
    worths = advice(blue_lays())
    best = [option.split(",") for option, worth in worths.items() if worth == max(worths.values())]
    assert set(Counter(square for square, _ in best).values()) == {3}
    assert {face for _, face in best} == {"blank", "pit", "spiked"}
    assert not any(square.startswith("N") for square, _ in best)


# Secrets


def odds(plan, order, goal="hurt:red.1"):
    script = Script(parse_play(next(split_lines(order)), plan._game.board, []))
    return chance_from(plan._game, [script], [goal]).chance


def all_shown_to(match, seat):
    """`seat` is None for a spectator."""
    shown = [match.view(seat), match.log(seat, spectator=True), match.commentary(0, seat), match.formations()]
    question = match.question
    shown += [question.kind, question.team, question.text]
    if question.kind != "trap" or question.team == seat:
        shown.append(question.options)
    if question.kind in ("action", "step"):
        player = question.player or question.options[0].partition(":")[2]
        shown.append(player and {end: (route.steps, route.chance) for end, route in match.paths(player).items()})
    if seat is not None:
        plan = match.seen_by(seat)
        shown += [plan.question.options, advice(plan), plan._game.memories()]
        shown += [plan.view(team) for team in plan.view()["teams"]]
        chance = random.Random(0)
        for _ in range(10):
            if not plan.over:
                plan.answer(eager(plan, chance))
        shown.append(plan.view(seat))
    return shown


def play_in_step(twins, owner, secret, chance, answers):
    """Until a counter on one of the `secret` squares is turned. Gives the number of answers."""
    others = [None, *(team for team in twins[0].view()["teams"] if team != owner)]
    for number in range(answers):
        if twins[0].over or secret - {each["at"] for each in twins[0].view()["features"] if each["kind"] == "counter"}:
            return number
        if number % 25 == 0:
            for seat in others:
                assert all_shown_to(twins[0], seat) == all_shown_to(twins[1], seat)
            assert twins[0].view(owner) != twins[1].view(owner)
        answer = eager(twins[0], chance)
        for twin in twins:
            twin.answer(answer)
    return answers


@pytest.mark.rule("P4", "P5", "N31")
@pytest.mark.parametrize(("variant", "seed"), [("lrb6", 2), ("megabowl+team-up", 3), ("drakkar", 4)])
def test_matches_laid_with_different_faces_look_alike_to_every_other_seat(variant, seed):
    chance = random.Random(seed)
    twins = [laying(variant, seed), laying(variant, seed)]
    owner = twins[0].question.team
    others = [None, *(team for team in twins[0].view()["teams"] if team != owner)]
    # They differ in the device, and in whether it is laid first or third.
    hands = [HAND, ["mine", "blank", "pit", *HAND[3:]]]
    squares = []
    for faces in zip(*hands, strict=True):
        squares.append(chance.choice(sorted(squares_on_offer(twins[0]))))
        for twin, face in zip(twins, faces, strict=True):
            twin.answer(f"{squares[-1]},{face}")
        for seat in others[:3]:
            assert all_shown_to(twins[0], seat) == all_shown_to(twins[1], seat)
    assert f"@trap:{squares[0]},?" in twins[0].log(others[1])
    assert f"@trap:{squares[0]},pit" in twins[0].log(owner)
    assert play_in_step(twins, owner, {squares[0], squares[2]}, chance, 150) > 50


@pytest.mark.rule("P4", "P5")
@pytest.mark.parametrize("face", FACES[1:])
def test_posed_matches_that_differ_in_a_face_look_alike_and_give_the_same_odds(face):
    twins = [posed("blank"), posed(face)]
    assert "kind=?" in twins[1].log("red")
    assert odds(twins[0].seen_by("red"), "N8 O8") == odds(twins[1].seen_by("red"), "N8 O8") > 0
    assert play_in_step(twins, "blue", {"O8"}, random.Random(face), 10) > 0


@pytest.mark.rule("P5")
def test_a_seats_copy_draws_a_face_from_the_counters_not_yet_turned():
    assert odds(posed("pit").seen_by("blue"), "N8 O8 P8", "complete") == 0
    assert odds(posed("pit").seen_by("red"), "N8 O8 P8", "complete") == Fraction(1, 2)
    pits = "[Trap at=A1 kind=pit owner=blue open=yes]\n[Trap at=A2 kind=spiked owner=blue open=yes]"
    match = Match.from_log(POSITION.format(f"{pits}\n[Trap at=O8 kind=pit owner=blue]"))
    assert odds(match.seen_by("red"), "N8 O8 P8", "complete") == Fraction(3, 4)


@pytest.mark.rule("P5", "N34")
@pytest.mark.parametrize(
    "order", ["N8 O8 P8 P12", "N8 O8 O9 O10 O11 O12 O13 O14 O15 N15", "N8 O8 @blank", "N8 O8 @pit"]
)
def test_a_plainly_illegal_order_is_refused_alike_whatever_it_would_turn(order):
    matches = [posed(face) for face in FACES]
    assert len({refusal(match, order) for match in matches}) == 1
    assert all(match.view() == posed("pit").view() for match in matches)


@pytest.mark.rule("P5")
@pytest.mark.parametrize("face", FACES)
@pytest.mark.parametrize("order", ["N8 O8 P8 Q8", "N8 O8 P8 #Q8", "N8 O8 P8 pP9"])
def test_an_order_that_turns_a_counter_is_not_taken_back(face, order):
    match = posed(face)
    match.order(order)
    assert f"@{face}" in match.log("red")


@pytest.mark.rule("P5")
def test_wrong_dice_in_an_order_buy_no_free_look():
    match = Match.from_log(POSITION.format("[Trap at=O8 kind=blank owner=blue]"), real_dice=True)
    match.order("N8 O8 v(5)")
    assert match.view()["features"] == []


@pytest.mark.rule("P4")
def test_a_coach_cannot_probe_anothers_hand():
    twins = [blue_lays(), blue_lays()]
    for twin, face in zip(twins, ("mine", "pit"), strict=True):
        twin.answer(f"P1,{face}")
    assert len({refusal(twin, "@trap:P2,mine", "red") for twin in twins}) == 1


@pytest.mark.rule("P5")
def test_all_faces_are_shown_when_the_match_ends():
    match = posed("mine")
    match.order("@concede:red")
    while not match.over:
        match.answer(match.question.options[0])
    assert "a mine" in match.view()["features"][0]["text"]
    assert replay(match.log("red")).view() == match.view()


@pytest.mark.rule("N31")
def test_a_seats_copy_of_the_log_is_refused_as_one():
    laid = blue_lays()
    laid.answer("P1,pit")
    for match in (laid, posed("pit")):
        with pytest.raises(HousebowlError, match=r"seat's copy.*N31"):
            Match.from_log(match.log("red"))


def test_a_counter_with_no_owner_belongs_to_its_half_and_is_hidden():
    match = Match.from_log(POSITION.format("[Trap at=O8 kind=mine]"))
    assert match.view()["features"][0]["owner"] == "blue"
    assert "mine" not in match.log("red")


# Faulty input


@pytest.mark.parametrize(
    ("tags", "words"),
    [
        ("[Trap at=O8]", "is written like"),
        ("[Trap at=O8 kind=spikes]", "did you mean spiked?"),
        ("[Trap at=O88 kind=pit]", "not a square"),
        ("[Trap at=O8 kind=pit owner=pink]", "not a team"),
        ("[Trap at=O8 kind=pit open=ajar]", "not yes or no"),
        ("[Trap at=O8 kind=pit depth=3]", "not a field"),
        ("[Trap at=O8 kind=mine open=yes]", "is removed"),
        ("[Trap at=O8 kind=pit]\n[Trap at=O8 kind=pit]", "already a counter"),
        ("[Trap at=N8 kind=pit]", "face down under red.1"),
        ("[Trap at=N8 kind=pit open=yes]", "state=prone,in-pit"),
        ("[Ball O8]\n[Trap at=O8 kind=pit open=yes]", "never rests"),
        ("[Player red.3 at=O8 state=prone,in-pit]", "needs a Trap tag"),
        ("[Player red.3 state=in-pit]", "needs a Trap tag"),
        ("[Player red.3 at=O8 state=trapped]", "leave out at="),
        ("[Player red.3 at=O8 stats=4/5/2/9 state=in-pit]\n[Trap at=O8 kind=pit open=yes]", "Big Guy"),
        ("[Player red.3 at=O8 state=in-pit]\n[Ball O8]\n[Trap at=O8 kind=pit open=yes]", "cannot have the ball"),
    ],
)
def test_a_position_that_cannot_be_is_refused(tags, words):
    (fault,) = replay(POSITION.format(tags)).faults
    assert words in fault.message


def house(text, **settings):
    ours = f'format = 1\nneeds = ["pit-traps"]\ntitle = "Ours"\nsummary = "Ours."\n{text}'
    return Match("lrb6+pit-traps+ours.toml", seed=1, files={"ours.toml": ours}, **settings)


def seats(left):
    right = '{ name = "right", area = "N1:Z15", facing = "left" }'
    return f'remove = ["set_up"]\n[pitch]\nseats = [{{ name = "left", area = "{left}", facing = "right" }}, {right}]'


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (seats("A1:A15"), "needs a half or a tile"),
        (seats("A1:B7"), "no room"),
        ('[tables.casualty]\nroll = "d6"\nrows = { 1-5 = "badly-hurt", 6 = "dead" }', "needs a serious injury"),
        ('[rules]\ndrop = ["pit-climbing"]', "out of a pit"),
        ('[settings.pit-traps]\ncounters = [["bog"]]', "counters"),
        ("[settings.pit-traps]\ncounters = [[]]", "counters"),
    ],
)
def test_a_variant_that_cannot_have_traps_is_refused(text, words):
    with pytest.raises(HousebowlError, match=words):
        house(text)


def test_the_dungeon_has_no_half_to_lay_counters_in():
    with pytest.raises(HousebowlError, match="needs a half or a tile"):
        Match("dungeon+pit-traps")


def test_a_league_may_fill_the_pitch_with_traps():
    match = house(f"[settings.pit-traps]\ncounters = {[list(FACES)] * 20}")
    watch(match, 1)
    assert match.log().count("@trap:") == 40
