"""Plays many random matches, which is too long for the test suite.

`variants` is uniform play of each variant; every 25th match is watched. `pairings` is every roster against every
roster, and `mixed` has random extra skills, stars and inducements on both boards; all of those are watched. A watched
match is played eagerly, has its invariants checked after every answer, is copied and refused on the way, and is
replayed from its log.
"""

import argparse
import itertools
import sys
import traceback
from multiprocessing import Pool

from conformance import VARIANTS, check_invariants, questions, watch
from mixed_teams import mixed_match

from housebowl import Match
from housebowl.rosters.book import rosters
from housebowl.variants import catalogue
from housebowl.variants.loader import load

WATCHED_EVERY = 25
MIXED_BOARDS = ("lrb6", "megabowl", "lrb6", "megabowl+team-up+bundle")
MIXED_TURNS = 48


def plain(variant, seed):
    match = Match(variant, seed=seed)
    if seed % WATCHED_EVERY == 0:
        return watch(match, seed)
    squad = list(match.view()["players"])
    for _ in questions(match, seed):
        pass
    check_invariants(match, squad)
    return set()


def pairing(teams, seed):
    return watch(Match("lrb6", teams, seed), seed)


def mixed(variant, seed):
    return watch(mixed_match(variant, seed, MIXED_TURNS), seed)


def attempt(kind, what, seed):
    try:
        return kind(what, seed), None
    except Exception:
        return set(), f"{kind.__name__} {what}, seed {seed}:\n{traceback.format_exc()}"


def batches(parts, matches):
    if "variants" in parts:
        for variant in VARIANTS:
            yield variant, [(plain, variant, seed) for seed in range(matches)]
    if "pairings" in parts:
        pairs = list(itertools.product(rosters(load("lrb6")[0]), repeat=2))[:matches]
        yield "pairings", [(pairing, teams, seed) for seed, teams in enumerate(pairs)]
    if "mixed" in parts:
        yield "mixed", [(mixed, MIXED_BOARDS[seed % len(MIXED_BOARDS)], seed) for seed in range(matches)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["variants", "pairings", "mixed"])
    parser.add_argument("--matches", type=int, default=1000, help="in each batch, at most")
    arguments = parser.parse_args()
    failed = False
    silent = {skill.name for skill in catalogue.skills()}
    with Pool() as pool:
        for name, jobs in batches(arguments.parts, arguments.matches):
            results = pool.starmap(attempt, jobs)
            silent = silent.difference(*(fired for fired, _ in results))
            errors = [error for _, error in results if error]
            print(*errors[:3], f"{name}: {len(jobs)} matches, {len(errors)} with an error", sep="\n", flush=True)
            failed = failed or bool(errors)
    print("Skills that never fired:", ", ".join(sorted(silent)) or "none")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
