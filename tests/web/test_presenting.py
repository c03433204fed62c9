import json
import random

import pytest

from housebowl import HousebowlError, Match
from housebowl.core import dice
from housebowl.core.events import Roll
from housebowl.match.commentary import remark_on
from housebowl.web.presenting import Story, frames, look, present

POSITION = """
[Variant {variant}]
[Seed 1]
[Team red rerolls=1]
[Team blue]
{players}
[Turn red 1.1]
"""


def posed(*players, variant="lrb6", more=""):
    tags = "\n".join(f"[Player {player}]" for player in players)
    return Match.from_log(POSITION.format(variant=variant, players=f"{tags}\n{more}"))


def plans(match, player, **query):
    return look(match, "red", {"kind": "plans", "player": player, **query})


def rolls(plan):
    return [(roll["name"], roll["square"], roll["needs"]) for roll in plan["rolls"]]


def applied(view, changes):
    nested = {key for key, value in changes.items() if isinstance(value, dict) and isinstance(view.get(key), dict)}
    return {**view, **changes, **{key: applied(view[key], changes[key]) for key in nested}}


def test_a_route_has_its_chance_with_and_without_a_team_reroll():
    match = posed("red.1 at=F8", "blue.1 at=G8")
    alone, helped = (plans(match, "red.1", reroll=reroll)["moves"]["E8"] for reroll in (False, True))
    assert rolls(alone) == [("dodge", "E8", 3)]
    assert (alone["chance"], helped["chance"]) == pytest.approx((2 / 3, 8 / 9))


def test_a_block_names_who_assists_and_who_is_stopped():
    match = posed("red.1 at=F8", "red.2 at=H7", "red.3 at=H9", "blue.1 at=G8 stats=4/5/2/9", "blue.2 at=I10")
    block, blitz = plans(match, "red.1")["targets"]["G8"]
    assert (block["action"], blitz["action"], blitz["steps"]) == ("block", "blitz", ())
    assert block["block"]["helpers"] == {"attacking": ("red.2",), "defending": (), "stopped": ("red.3",)}
    assert [block["block"][key] for key in ("attack", "defence", "dice", "uphill", "picker")] == [4, 5, 2, True, "blue"]


def test_a_blitz_counts_horns_and_going_for_the_block_itself():
    match = posed("red.1 at=A8 skills=horns,dauntless", "blue.1 at=H8")
    [blitz] = plans(match, "red.1")["targets"]["H8"]
    assert rolls(blitz) == [("gfi", "G8", 2)]
    assert [blitz["block"][key] for key in ("attack", "counted", "uncounted")] == [4, ("horns",), ("dauntless",)]


def test_a_weapon_that_always_strikes_has_no_block_dice():
    match = posed("red.1 at=F8 skills=chainsaw", "red.2 at=H8 skills=stab", "blue.1 at=G8")
    saw, knife = (plans(match, player)["targets"]["G8"][0]["block"] for player in ("red.1", "red.2"))
    assert (saw["dice"], saw["instead"], knife["instead"]) == (0, "chainsaw", "")


def test_a_foul_walks_there_and_counts_assists():
    match = posed("red.1 at=C8", "red.2 at=H8", "blue.1 at=G8 state=prone")
    [foul] = plans(match, "red.1")["targets"]["G8"]
    assert (foul["order"], foul["foul"]["needs"]) == ("C8 @foul D8 E8 F8 xG8 ...", 8)


def test_a_pass_counts_one_team_reroll_over_the_throw_and_the_catch():
    match = posed("red.1 at=F8", "red.2 at=L8", "blue.1 at=I8", more="[Ball F8]")
    found = plans(match, "red.1", reroll=True)
    throw, hand_off = found["targets"]["L8"]
    assert rolls(throw) == [("pass", "F8", 4), ("catch", "L8", 3)]
    assert throw["chance"] == pytest.approx(1 / 2 * 2 / 3 * (1 + 1 / 2 + 1 / 3))
    assert throw["throw"]["interceptors"] == {"blue.1": 6}
    assert rolls(hand_off)[-1] == ("catch", "L8", 3)
    assert (found["bands"]["G8"], found["bands"]["L8"]) == (0, 1)


def test_a_waypoint_on_the_ball_lets_him_pass_from_there():
    match = posed("red.1 at=F8", "red.2 at=K8", "blue.1 at=Z1", more="[Ball H8]")
    assert "K8" not in plans(match, "red.1")["targets"]
    throw, _ = plans(match, "red.1", via=["H8"])["targets"]["K8"]
    assert rolls(throw) == [("pick-up", "H8", 3), ("pass", "H8", 3), ("catch", "K8", 3)]


def test_the_question_of_where_to_throw_has_a_prospect_for_each_square():
    match = posed("red.1 at=F8", "blue.1 at=I8", more="[Ball F8]")
    [extra] = plans(match, "red.1")["extras"]
    match.order(extra["order"])
    throws = look(match, "red", {"kind": "throws"})
    assert list(throws) == list(match.question.options)
    assert [throws["L8"][key] for key in ("band", "needs", "interceptors")] == ["short", 4, {"blue.1": 6}]


def test_block_dice_that_may_be_rerolled_say_who_would_pick():
    match = posed("red.1 at=F8", "blue.1 at=G8 stats=4/4/2/9")
    match.order("F8#G8")
    question = present(match, "red", True)["question"]
    assert (question["kind"], len(question["dice"]), question["picker"]) == ("reroll", 2, "blue")


def at_set_up(variant="lrb6"):
    match = Match(variant, seed=1)
    while match.question.topic.form != "who":
        match.answer(match.question.options[-1])
    return match


def test_a_set_up_is_checked_whole_and_its_answers_carry_it_out():
    match = at_set_up()
    team = match.question.team
    brief = look(match, team, {"kind": "placing"})
    places = brief["formations"]["defence"]
    first, *others = places

    def check(places):
        return look(match, team, {"kind": "places", "places": places})

    assert brief["wanted"] == len(places) == 11
    assert check({player: places[player] for player in others}) == {"faults": [], "answers": None}
    [fault] = check({**places, first: "A1" if team == "blue" else "Z1"})["faults"][:1]
    assert (fault["player"], fault["rule"]) == (first, "C12")
    for answer in check(places)["answers"]:
        match.answer(answer)
    assert {player: match.view()["players"][player]["at"] for player in places} == places


@pytest.mark.parametrize(
    ("viewer", "query", "words"),
    [
        ("red", [], "cannot be read"),
        ("red", {"kind": "plans", "player": "red.1", "via": ["A1"] * 99}, "at via"),
        ("red", {"kind": "plans", "player": "red.1", "via": ["nowhere"]}, "not a square"),
        ("red", {"kind": "plans", "player": "red.9"}, "no player"),
        ("red", {"kind": "plans", "player": "blue.1"}, "cannot do that"),
        ("red", {"kind": "throws"}, "nothing is being thrown"),
        ("red", {"kind": "placing"}, "nobody is being placed"),
        ("blue", {"kind": "plans", "player": "red.1"}, "not waiting for you"),
        (None, {"kind": "plans", "player": "red.1"}, "not waiting for you"),
    ],
)
def test_a_bad_query_is_refused_in_words(viewer, query, words):
    with pytest.raises(HousebowlError, match=words):
        look(posed("red.1 at=F8", "blue.1 at=H8"), viewer, query)


def test_only_the_owner_is_told_a_secret_and_he_is_also_told_what_others_see():
    match, story = Match("lrb6+pit-traps", seed=1), Story()
    while match.question.kind != "trap":
        match.answer(match.question.options[-1])
    team = match.question.team
    match.answer(next(option for option in match.question.options if option.endswith("trampoline")))

    own = present(match, team, True, 0, story)
    assert "trampoline" in own["remarks"][-1]["text"]
    assert "trampoline" not in json.dumps([own["public"], own["remarks"][-1]["public"]])
    for other in ({"red": "blue", "blue": "red"}[team], None):
        assert "trampoline" not in json.dumps(present(match, other, False, 1, story))


@pytest.mark.parametrize("variant", ["drakkar", "soccer", "megabowl"])
def test_a_browser_that_keeps_up_through_undos_has_the_whole_commentary(variant):
    match, story, chance, remarks = Match(variant, seed=2), Story(), random.Random(2), []
    earlier = match.copy()
    for step in range(260):
        if step % 50 == 49:
            match = earlier
        else:
            earlier = match.copy()
            match.answer(chance.choice(match.question.options))
        state = present(match, None, False, len(remarks), story)
        remarks[state["remarks_from"] :] = state["remarks"]
    assert [remark["text"] for remark in remarks] == [remark.text for remark in match.commentary()]


@pytest.mark.parametrize("variant", ["drakkar", "soccer", "internet"])
def test_every_plan_is_an_order_that_the_referee_takes_and_looking_changes_nothing(variant):
    match, chance, tried = at_set_up(variant), random.Random(3), 0
    while tried < 8:
        question = match.question
        movers = [option[5:] for option in question.options if option.startswith("move:")]
        if mover := question.player if question.kind == "step" else movers and chance.choice(movers):
            before = match.view(), match.log()
            found = look(match, question.team, {"kind": "plans", "player": mover})
            assert (match.view(), match.log()) == before
            aimed = [plan for each in found["targets"].values() for plan in each]
            for plan in [chance.choice(list(found["moves"].values())), *aimed, *found["extras"]]:
                match.copy().order(plan["order"], question.team)
            tried += 1
        match.answer(chance.choice(question.options))


def test_frames_lead_step_by_step_to_the_position():
    match, story = posed("red.1 at=F8", "blue.1 at=G8"), Story()
    told = len(present(match, "red", True, 0, story)["remarks"])
    match.order("F8 E8 D8 C8")
    assert story.frames(told) == []
    story.follow(match)
    moves = [frame["changes"].get("players", {}).get("red.1", {}).get("at") for frame in story.frames(told)]
    assert list(filter(None, moves)) == ["E8", "D8", "C8"]

    film, view = frames(match), {}
    for frame in film["frames"]:
        view = applied(view, frame["changes"])
    assert view == match.view()
    [dodge] = [remark for remark in film["remarks"] if remark["name"] == "dodge"]
    assert (dodge["rule"], dodge["dice"]["needs"], dodge["dice"]["modifiers"]) == ("C30", 3, ("+1 dodging",))


@pytest.mark.parametrize(
    ("kind", "faces", "shown"),
    [
        (dice.D6, [4], "4"),
        (dice.TWO_D6, [3, 4], "3+4"),
        (dice.D68, [3, 8], "38"),
        (dice.D66, [6, 1], "61"),
        (dice.D3, [5], "3"),
        (dice.DIRECTION, [7], "7"),
        (dice.die_for(11), [10], "10"),
        (dice.Dice("2 block dice", (6, 6), "block"), [1, 5], "A!"),
    ],
)
def test_a_roll_says_how_its_dice_are_read(kind, faces, shown):
    roll = Roll("omen", kind)
    roll.faces, roll.natural = faces, kind.total(faces)
    assert remark_on(roll, posed("red.1 at=F8", "blue.1 at=G8")._game).dice.shown == shown
