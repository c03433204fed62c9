"""What holds for every built-in bot: it finishes any match, repeats itself, and sees only what its seat may."""

import pytest
from tabletop import blue, red, table

from housebowl import Match
from housebowl.bots import make_bot
from housebowl.bots.deep import Deep
from housebowl.bots.playing import make_bots, play_bots, play_match, seat_names
from housebowl.variants import catalogue

ADD_ONS = {"bundle": "megabowl", "team-up": "megabowl", "pit-traps": "lrb6"}
VARIANTS = [f"{ADD_ONS[name]}+{name}" if name in ADD_ONS else name for name in catalogue.names()]
THINKERS = {"steady": lambda team: make_bot("steady", 1, team), "deep": lambda team: Deep(1, team, effort=60)}


def play_for(match, answers, names=("steady",), seed=1):
    bots = make_bots(seat_names(match, names), seed)
    for _ in range(answers):
        if match.question is not None:
            match.answer(bots[match.question.team].choose(match))
    return match


def test_a_seed_gives_one_match_and_its_log_replays():
    one, other = (play_match("viking-brawl", None, ["steady"], 3) for _ in range(2))
    assert one.over
    assert one.log() == other.log()
    assert Match.from_log(one.log()).view() == one.view()


def test_a_bot_that_is_already_made_plays_as_its_name_would():
    named, made = (
        play_match("viking-brawl", None, [bot, "random"], 3) for bot in ("random", make_bot("random", 3, "red"))
    )
    assert named.log() == made.log()


@pytest.mark.parametrize(("bots", "winner"), [(["steady", "random"], "red"), (["random", "steady"], "blue")])
def test_steady_beats_random(bots, winner):
    assert play_match("lrb6", ["human", "human"], bots, 2).winners == (winner,)


@pytest.mark.parametrize("variant", VARIANTS)
def test_steady_opens_every_variant(variant):
    match = play_for(Match(variant, seed=1), 260)
    assert max(team.turn for team in match._game.teams) >= 1


@pytest.mark.parametrize("teams", [["goblin", "vampire"], ["slann", "underworld"]])
def test_a_new_bot_answers_any_question_that_random_play_reaches(teams):
    match = Match("lrb6", teams, 5, ask_all=True)
    anyone, kinds = make_bot("random", 5, "red"), set()
    for _ in range(500):
        question = match.question
        assert make_bot("steady", 5, question.team).choose(match) in question.options
        kinds.add(question.kind)
        match.answer(anyone.choose(match))
    assert {"setup-square", "kick", "action", "step"} <= kinds


@pytest.mark.parametrize("name", THINKERS)
def test_the_coming_dice_make_no_difference(name):
    match = play_for(Match("lrb6", ["norse", "skaven"], 4), 46)
    leader = make_bot("steady", 1, "red")
    for _ in range(90 if name == "steady" else 12):
        team = match.question.team
        assert THINKERS[name](team).choose(match) == THINKERS[name](team).choose(match.copy(seed=99))
        match.answer(leader.choose(match))


@pytest.mark.parametrize("name", THINKERS)
def test_an_unturned_counter_makes_no_difference(name):
    def opening(face):
        tags = "\n".join(f"[Trap at={square} kind={face} owner=blue]" for square in ("N7", "N8", "N9"))
        play = table("  L M N O P\n8 c r . . b", c=red(ball=True), variant="lrb6+pit-traps", tags=tags)
        bot, match, given = THINKERS[name]("red"), play.match, []
        while match.question.team == "red" and match.question.kind != "roll" and not {"N7", "N8", "N9"} & {*given}:
            given.append(bot.choose(match))
            match.answer(given[-1])
        return given

    assert opening("blank") == opening("pit")


@pytest.mark.parametrize("name", THINKERS)
def test_thinking_changes_nothing(name):
    match = play_for(Match("lrb6", seed=6), 60)
    twin = match.copy()
    THINKERS[name](match.question.team).choose(match)
    assert play_for(match, 40).log() == play_for(twin, 40).log()


def test_a_plan_does_not_outlive_an_undo():
    match = table("  P Q\n8 c .", c=red(ball=True), b=blue()).match
    bot, before = make_bot("steady", 1, "red"), match.copy()
    first = bot.choose(match)
    for _ in range(3):
        match.answer(bot.choose(match))
    assert bot.choose(before) == first
    before.answer(first)
    assert bot.choose(before) == bot.choose(before) == make_bot("steady", 1, "red").choose(before)


def test_bots_stop_for_real_dice():
    match = Match("lrb6", real_dice=True)
    assert play_bots(match, make_bots(seat_names(match, ["steady"]), 1)) == 0


def test_deep_repeats_itself():
    def first_turns():
        match = play_for(Match("viking-brawl", seed=2), 30)
        bots = {team: THINKERS["deep"](team) for team in ("red", "blue")}
        for _ in range(60):
            match.answer(bots[match.question.team].choose(match))
        return match.log()

    assert first_turns() == first_turns()
