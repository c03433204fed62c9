"""Plays many matches, which is too long for the test suite.

`variants` is uniform play of each variant, over all its rosters; every 100th match is watched. `pairings` is every
roster against every roster, and `mixed` has random extra skills, stars and inducements; all of those are watched. A
watched match is played eagerly, has its invariants checked after every answer, is copied and refused on the way, and is
replayed from its log. `everything` draws the variant, rosters, options and bots, checks the invariants
between turns, and replays every 100th match.
"""

import argparse
import itertools
import random
import sys
import traceback
from multiprocessing import Pool

from conformance import VARIANTS, check_invariants, check_round_trip, questions, watch
from mixed_teams import mixed_match

from housebowl import Match
from housebowl.bots import make_bot
from housebowl.bots.deep import Deep
from housebowl.rosters.book import rosters
from housebowl.variants import catalogue
from housebowl.variants.loader import find_variant, load

CHECKED_EVERY = 100
MIXED_BOARDS = ("lrb6", "megabowl", "lrb6", "megabowl+team-up+bundle")
SHORT = 48  # team turns, where a variant has a limit
# Of the seats. Their matches take ten and some hundreds of times as long as random's.
SHARES = {"random": 0.979, "steady": 0.02, "deep": 0.001}
DEEP_EFFORT = 120


def drawn_teams(variant, options, chance):
    rules, _ = load(variant, options)
    return chance.choices(list(rosters(rules)), k=len(rules.seats))


def drawn_options(variant, chance):
    """One option at a time leaves its default, so that few rule sets need loading."""
    offered = find_variant(variant).options
    options = {"turn_limit": SHORT} if "turn_limit" in offered else {}
    others = [
        (name, value)
        for name, option in offered.items()
        for value in option.choices or ((True, False) if isinstance(option.default, bool) else ())
        if "team-up" not in variant or name != "score_in"  # Partners sit opposite.
    ]
    return options | dict([chance.choice(others)])


def drawn_bot(seed, team, chance):
    (name,) = chance.choices(list(SHARES), SHARES.values())
    return Deep(seed, team, DEEP_EFFORT) if name == "deep" else make_bot(name, seed, team)


def played_out(match, seed, **policy):
    squad = list(match.view()["players"])
    game, turn = match._game, None
    for _ in questions(match, seed, **policy):
        if game.active is not turn:
            turn = game.active
            check_invariants(match, squad)
    check_invariants(match, squad)
    return set()


def plain(variant, seed):
    match = Match(variant, drawn_teams(variant, {}, random.Random(seed)), seed)
    return played_out(match, seed) if seed % CHECKED_EVERY else watch(match, seed)


def pairing(teams, seed):
    return watch(Match("lrb6", teams, seed), seed)


def mixed(variant, seed):
    return watch(mixed_match(variant, seed, SHORT), seed)


def anything(variant, seed):
    chance = random.Random(seed)
    options = drawn_options(variant, chance)
    match = Match(variant, drawn_teams(variant, options, chance), seed, options=options)
    bots = {team: drawn_bot(seed, team, chance) for team in match.view()["teams"]}
    played_out(match, seed, policy=lambda match, _: bots[match.question.team].choose(match))
    if seed % CHECKED_EVERY == 0:
        check_round_trip(match)
    return set()


def attempt(kind, what, seed):
    try:
        return kind(what, seed), None
    except Exception:
        return set(), f"{kind.__name__} {what}, seed {seed}:\n{traceback.format_exc()}"


def batches(parts, seeds):
    if "variants" in parts:
        for variant in VARIANTS:
            yield variant, [(plain, variant, seed) for seed in seeds]
    if "pairings" in parts:
        pairs = itertools.product(rosters(load("lrb6")[0]), repeat=2)
        yield "pairings", [(pairing, teams, seed) for seed, teams in zip(seeds, pairs, strict=False)]
    if "mixed" in parts:
        yield "mixed", [(mixed, MIXED_BOARDS[seed % len(MIXED_BOARDS)], seed) for seed in seeds]
    if "everything" in parts:
        jobs = [(anything, VARIANTS[seed % len(VARIANTS)], seed) for seed in seeds]
        yield "everything", sorted(jobs, key=lambda job: job[1])  # so that a worker's rule sets stay loaded


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["variants", "pairings", "mixed", "everything"])
    parser.add_argument("--matches", type=int, default=1000, help="in each batch, at most")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--jobs", type=int, help="processes; by default one for each core")
    arguments = parser.parse_args()
    failed = False
    silent = {skill.name for skill in catalogue.skills()}
    with Pool(arguments.jobs) as pool:
        for name, jobs in batches(arguments.parts, range(arguments.first, arguments.first + arguments.matches)):
            results = pool.starmap(attempt, jobs)
            silent = silent.difference(*(fired for fired, _ in results))
            errors = [error for _, error in results if error]
            print(*errors[:3], f"{name}: {len(jobs)} matches, {len(errors)} with an error", sep="\n", flush=True)
            failed = failed or bool(errors)
    if "mixed" in arguments.parts:
        print("Skills that never fired:", ", ".join(sorted(silent)) or "none")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
