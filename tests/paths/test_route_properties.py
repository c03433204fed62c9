"""On random positions a route is the best of all routes, and has the chance that the odds give."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import housebowl
from housebowl import Match
from housebowl.paths.survey import Survey

OWN = [
    *("dodge", "sure-feet", "pro", "break-tackle", "loner", "sure-hands", "sprint", "jump-up", "stunty", "titchy"),
    *("two-heads", "big-hand", "extra-arms", "bone-head", "really-stupid", "wild-animal", "take-root"),
]
THEIRS = ["tackle", "tentacles", "diving-tackle", "prehensile-tail", "titchy", "shadowing"]
# A corner of the end zone that red attacks, so that edges and C79 come into it.
SQUARES = [f"{column}{row}" for column in "VWXYZ" for row in range(1, 6)]


def seeded(examples):
    return settings(
        max_examples=examples, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
    )


@st.composite
def positions(draw, most_ma):
    """A log in which red.1 is about to move, and whether red has a team re-roll."""
    # Drawn through one generator, since Hypothesis's own lists lean to the empty and the plain.
    random = draw(st.randoms(use_true_random=True))
    squares = random.sample(SQUARES, 9)
    reroll = random.random() < 0.6

    def player(name, skills, ma, prone):
        stats = f"{ma}/{random.randint(2, 5)}/{random.randint(1, 4)}/8"
        fields = f"at={squares.pop()} stats={stats}" + (f" skills={','.join(skills)}" if skills else "")
        return f"[Player {name} {fields}{' state=prone' if prone else ''}]"

    start, prone = squares[-1], random.random() < 0.2
    own = {*random.sample(OWN[:5], random.randint(0, 4)), *random.sample(OWN, random.randint(0, 2))}
    lines = ["[Variant lrb6]", f"[Team red rerolls={int(reroll)}]", "[Team blue]", "[Player red.3 at=B14]"]
    lines += [player("red.1", sorted(own), random.randint(1, most_ma), prone), player("red.2", [], 6, False)]
    for number in range(1, random.randint(2, 6)):
        lines.append(player(f"blue.{number}", random.sample(THEIRS, random.choice([0, 0, 1, 2])), 6, number == 5))
    lines.append(random.choice(["", f"[Ball {squares.pop()}]", "" if prone else f"[Ball {start}]"]))
    lines.append(f"[Weather {random.choice(['nice', 'blizzard', 'pouring-rain'])}]")
    return "\n".join([*lines, "[Turn red 1.1]", ""]), reroll


def every_route(match, reroll):
    """The best chance of each square and the fewest steps for it, with nothing pruned and nothing cached."""
    survey = Survey(match._game, match._game.player("red.1").index, "move", reroll)
    survey.stock = False
    game, best = survey.game, {}
    ends = {(survey.origin, survey.carrying, survey.opening)}
    for steps, moved in enumerate(range(survey.moved, survey.limit), 1):
        ends = {
            (to, carrying or to == survey.loose_ball, survey.after_step(run, square, to, moved, moved + 1, carrying))
            for square, carrying, run in ends
            if not (carrying and game.rules.scoring.conceder(game, survey.player, square))
            for to in game.board.neighbours[square]
            if not survey.blocked(to)
        }
        for square, _, run in ends:
            if square != survey.origin and run.chance > best.get(game.board.names[square], (0, 0))[0] + 1e-12:
                best[game.board.names[square]] = (run.chance, steps)
    return best


@seeded(20)
@given(positions(most_ma=3))
def test_no_route_is_safer_or_as_safe_and_shorter(position):
    text, reroll = position
    match = Match.from_log(text)
    found = {square: route for square, route in match.paths("red.1", reroll).items() if route.steps}
    best = every_route(match, reroll)
    assert {square: route.chance for square, route in found.items()} == pytest.approx(
        {square: chance for square, (chance, _) in best.items()}
    )
    assert {square: len(route.steps) for square, route in found.items()} == {
        square: steps for square, (_, steps) in best.items()
    }


@seeded(30)
@given(positions(most_ma=4), st.randoms(use_true_random=True))
def test_a_route_has_the_chance_that_the_odds_give(position, random):
    text, reroll = position
    exact = [route for route in Match.from_log(text).paths("red.1", reroll).values() if not route.estimate]
    for route in random.sample(exact, min(len(exact), 1)):
        assert route.chance == pytest.approx(float(housebowl.chance(text + route.order).chance)), route.order
