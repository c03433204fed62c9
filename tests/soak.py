"""Plays many random matches of each variant, and replays some from their logs. Too long for the test suite."""

import argparse
import sys
import traceback
from multiprocessing import Pool

from conformance import VARIANTS, check_invariants, check_round_trip, eager, questions, uniform

from housebowl import Match

CLOSELY_EVERY = 25


def failure(variant, seed):
    """Every match must end. Some are played eagerly, with the invariants checked after every answer."""
    closely = seed % CLOSELY_EVERY == 0
    try:
        match = Match(variant, seed=seed)
        squad = list(match.view()["players"])
        for _ in questions(match, seed, eager if closely else uniform):
            if closely:
                check_invariants(match, squad)
        check_invariants(match, squad)
        if closely:
            check_round_trip(match)
    except Exception:
        return f"{variant}, seed {seed}:\n{traceback.format_exc()}"
    return None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="*", default=VARIANTS)
    parser.add_argument("--matches", type=int, default=1000)
    arguments = parser.parse_args()
    failed = False
    with Pool() as pool:
        for variant in arguments.variants:
            failures = list(filter(None, pool.starmap(failure, [(variant, seed) for seed in range(arguments.matches)])))
            print(*failures[:3], f"{variant}: {arguments.matches} matches, {len(failures)} with an error", sep="\n")
            failed = failed or bool(failures)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
