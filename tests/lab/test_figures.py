import itertools
import pickle
import random
from collections import Counter
from dataclasses import replace

import pytest

from housebowl import HousebowlError, Match
from housebowl.bots.playing import make_bots, play_bots, play_match, seat_names
from housebowl.lab.counting import counted, notes
from housebowl.lab.job import cycle
from housebowl.lab.noise import LEVEL, Sums, holm, mean_interval, p_value, rate_interval
from housebowl.lab.planning import house, plan
from housebowl.lab.results import ONE, Result, result
from housebowl.lab.summary import summarise
from housebowl.lab.tally import Tally
from housebowl.lab.worker import _Ground
from housebowl.rules.touchdowns import score


def job(variant, teams=None, bots=("random",), against=(), **options):
    return plan([house(name, options) for name in (variant, *against)], teams, list(bots), [], None, 1, 60)


def sums(values):
    total = Sums()
    for value in values:
        total.add(value)
    return total


@pytest.mark.parametrize(("variant", "count"), [("lrb6", 2), ("lrb6", 6), ("megabowl", 4), ("megabowl", 6)])
def test_in_a_cycle_all_have_every_seat_and_meet(variant, count):
    run = job(variant, ["human"] * count)
    seats = len(run.houses[0].seats)
    fixtures = [run.fixture(number) for number in range(cycle(count, seats))]
    taken = Counter(pair for fixture in fixtures for pair in enumerate(fixture.entrants))
    assert len(taken) == count * seats
    assert len(set(taken.values())) == 1
    met = {pair for fixture in fixtures for pair in itertools.combinations(fixture.entrants, 2)}
    assert met == set(itertools.permutations(range(count), 2))
    assert len({fixture.seed for fixture in fixtures}) == len(fixtures)
    assert run.matches % len(fixtures) == 0


@pytest.mark.parametrize("variant", ["viking-brawl", "soccer"])
def test_counting_changes_no_match_and_agrees_with_its_events(variant):
    match = counted(Match(variant, seed=3))
    play_bots(match, make_bots(seat_names(match, ["steady"]), 3))
    record = match._game.record.since(0)
    assert record == play_match(variant, None, ["steady"], 3)._game.record.since(0)
    again = counted(Match(variant, seed=3))._game
    events = again.listen()
    again.feed(record[again.record.length() :])
    told = Counter((type(event).__name__, event.name) for event in events if not getattr(event, "again", ""))
    kinds = Counter(kind for kind, _ in notes(match._game))
    assert kinds["block"] == told["Roll", "block"] > 0
    assert kinds["foul"] == told["Report", "foul"]
    assert kinds["casualty"] == told["Report", "casualty"] + notes(match._game).count(("injury", "healed"))
    assert kinds["touchdown"] == sum(team.score for team in match._game.teams)


@pytest.mark.parametrize(("variant", "sides"), [("megabowl", 4), ("megabowl+team-up", 2)])
def test_a_draw_is_shared_among_the_sides(variant, sides, tmp_path):
    outcome = _Ground(job(variant, turn_limit="4"), tmp_path).play(0, 0, print)
    assert [outcome.figures["entrant", index] for index in range(4)] == [ONE // sides] * 4
    assert outcome.counts["ending", "time"] == outcome.counts["length", 4] == 1


def test_a_deciding_score_is_told_from_time():
    match = counted(Match("dungeon", seed=1))
    game = match._game
    score(game, game.teams[2], game.teams[0], None)
    run = job("dungeon")
    outcome = result(run, run.fixture(1), game, 0)
    assert outcome.counts["ending", "score"] == 1
    assert outcome.figures["entrant", run.fixture(1).entrants[2]] == ONE


def test_a_match_that_never_ends_is_stopped(tmp_path):
    assert "not ended after 50" in _Ground(replace(job("lrb6"), most_answers=50), tmp_path).play(0, 0, print)


def test_a_tally_does_not_grow(tmp_path):
    outcome, tally, sizes = _Ground(job("viking-brawl"), tmp_path).play(0, 0, print), Tally(1), []
    for number in range(5000):
        tally.add((number, [outcome]))
        sizes += [len(pickle.dumps(tally))] if number in (499, 4999) else []
    assert sizes[1] < 1.1 * sizes[0]


def test_the_statistics_match_known_values():
    assert rate_interval(0.81, 100) == pytest.approx((0.7222, 0.8749), abs=1e-4)
    assert mean_interval(sums([1, 2, 3, 4, 5])) == pytest.approx((3 - 1.3859, 3 + 1.3859), abs=1e-4)
    assert p_value(sums([1] * 15 + [-1] * 5 + [0] * 80)) == pytest.approx(0.0253, abs=1e-4)  # chi-squared of 5
    assert holm([0.01, 0.04, 0.03, 0.005]) == pytest.approx([0.03, 0.06, 0.06, 0.02])
    assert sums([3, 5]).less(2) == sums([1, 3])


def test_many_comparisons_of_pure_noise_seldom_raise_an_alarm():
    chance = random.Random(1)
    families = [[p_value(sums(chance.choices([-1, 0, 1], k=40))) for _ in range(30)] for _ in range(100)]
    assert sum(min(family) < LEVEL for family in families) > 50
    assert sum(min(holm(family)) < LEVEL for family in families) <= 8


def test_pairing_finds_a_small_steady_difference_among_large_swings():
    run, tally, chance = job("lrb6", against=["lrb6"]), Tally(2), random.Random(1)
    for number in range(run.matches):
        blocks = chance.randrange(200)
        figures = [{("per_match", "blocks"): ONE * (blocks + more), ("result", "draws"): 0} for more in (1, 0)]
        tally.add((number, [Result(each, {}, 0) for each in figures]))
    rows = {row["name"]: (row["difference"], row["beyond_noise"]) for row in summarise(run, tally)["differences"]}
    assert rows == {"blocks": (1, True), "draws": (0, False)}


def test_all_teams_are_grouped_by_tier():
    entrants = job("drakkar", ["all"]).entrants
    assert len(entrants) == 28
    assert {entrant.group for entrant in entrants} == {f"tier {tier}" for tier in (1, 2, 3, 4)}


@pytest.mark.parametrize(("teams", "tiers"), [(["human", "orc"], []), (["human", "orc", "orc"], ["tier 1", "tier 2"])])
def test_tiers_are_shown_only_where_they_group_teams(teams, tiers):
    assert [row["name"] for row in summarise(job("drakkar", teams), Tally(1))["groups"]] == tiers


def test_a_run_has_at_most_200_teams():
    with pytest.raises(HousebowlError, match="at most 200, not 201"):
        job("lrb6", ["orc"] * 201)
