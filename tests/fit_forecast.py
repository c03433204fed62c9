"""Fits the weights of deep's forecast to steady's own matches of lrb6, and prints them.

python tests/fit_forecast.py > forecast.csv, and move that to src/housebowl/bots. A compiled build takes a few minutes.
"""

import argparse
import csv
import random
import sys
from multiprocessing import Pool

import numpy as np

from housebowl import Match
from housebowl.bots.outlook import Outlook
from housebowl.bots.playing import make_bots
from housebowl.bots.scouting import Scout
from housebowl.bots.signs import signs_of
from housebowl.rosters.book import rosters
from housebowl.rules.turns import nobody_has_acted
from housebowl.variants.loader import load

FIRST_SEED = 200_000  # clear of those that he is measured on
RIDGE = 1.0
NEWTON_STEPS = 12


def turns_of(seed):
    """For each turn of a match: whose ball it is, the signs, and whether the team then scored, or conceded."""
    teams = random.Random(seed).choices(list(rosters(load("lrb6")[0])), k=2)
    match = Match("lrb6", teams, seed)
    game, bots = match._game, make_bots({"red": "steady", "blue": "steady"}, seed)
    scout, turns, drive = None, [], []
    while question := match.question:
        if question.kind == "action" and nobody_has_acted(game) and not game.special_turn and game.ball:
            scout = scout if scout and scout.cast is game.cast else Scout(game)
            team, rival = game.active, game.next_team(game.active)
            drive.append((*signs_of(Outlook(game, team, scout, [], {})), team, team.score, rival, rival.score))
        match.answer(bots[question.team].choose(match))
        if not match.question or match.question.kind == "setup":
            turns += [
                (ball, signs, (us.score > ours, them.score > theirs)) for ball, signs, us, ours, them, theirs in drive
            ]
            drive = []
    return turns


def fit(signs, outcomes):
    """A multinomial logistic regression, in which a drive with no touchdown has log-odds of 0."""
    size = signs.shape[1]
    weights = np.zeros((2, size))
    for _ in range(NEWTON_STEPS):
        odds = np.exp(signs @ weights.T)
        chances = odds / (1 + odds.sum(axis=1, keepdims=True))
        slope = (outcomes - chances).T @ signs - RIDGE * weights
        curve = np.block(
            [[signs.T * chances[:, a] * ((a == b) - chances[:, b]) @ signs for b in (0, 1)] for a in (0, 1)]
        )
        weights += np.linalg.solve(curve + RIDGE * np.eye(2 * size), slope.ravel()).reshape(2, size)
    return weights


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=6000)
    seeds = range(FIRST_SEED, FIRST_SEED + parser.parse_args().matches)
    with Pool() as pool:
        turns = [turn for match in pool.map(turns_of, seeds) for turn in match]
    table = csv.writer(sys.stdout, lineterminator="\n")
    table.writerow(["ball", "sign", "scores", "concedes"])
    for ball in ("ours", "theirs", "loose"):
        signs, outcomes = zip(*[turn[1:] for turn in turns if turn[0] == ball], strict=True)
        weights = fit(np.array([list(each.values()) for each in signs]), np.array(outcomes, float))
        table.writerows([ball, name, f"{a:.4f}", f"{b:.4f}"] for name, (a, b) in zip(signs[0], weights.T, strict=True))


if __name__ == "__main__":
    main()
