"""Range shifts, and the skills for the ball that Living Rulebook 1.x plays differently (I22, I25)."""

from typing import Final

from housebowl.core.checks import ZONES, Test
from housebowl.core.errors import RefusedError, RulesError
from housebowl.core.events import Roll
from housebowl.core.game import Game
from housebowl.core.hooks import Rule
from housebowl.core.moments import Aim, Harm, Throw
from housebowl.core.questions import NO, Question, Topic
from housebowl.core.ruleset import Ruleset
from housebowl.rules.movement import move
from housebowl.rules.rerolls import attempt, plain_test
from housebowl.skills import traits
from housebowl.skills.categories import Agility, Mutation, Passing, Strength
from housebowl.variants.internet.reliance import lacking
from housebowl.variants.settings import Needs

TEAM_MATE: Final = "team-mate"
_DIVE: Final = Topic(
    "diving-catch",
    "Where does {player} dive?",
    "I22",
    {NO: "Stay"},
    "{answer} is not an empty square next to him",
    skill="diving-catch",
)
_DIVE_WORTH: Final = 0.2


class RangeShifts(Rule):
    name = "range-shifts"
    summary = "Skills, and a team-mate's weight, move a throw by whole range bands. Past the longest is not allowed."

    def check(self, rules: Ruleset) -> list[RulesError]:
        shortest, *others = rules.values.passing.bands
        cause = f"a Stunty player could throw nowhere if only {shortest} passes were allowed"
        faults = [] if others else [RulesError("passing.bands", cause, "add a band")]
        weathers = [name for name, weather in rules.values.weather.items() if weather.longest_pass == shortest]
        return faults + [RulesError(f"weather.{name}.longest_pass", cause, "allow a longer band") for name in weathers]

    def on_reach(self, game: Game, aim: Aim) -> None:
        shift = (aim.thrown == TEAM_MATE) + aim.player.has(Stunty.name) - aim.player.has(StrongArm.name)
        if not shift:
            return
        bands = list(game.rules.values.passing.bands)
        shifted = {name: max(bands.index(band) + shift, 0) for name, band in aim.targets.items()}
        why = RefusedError("I25", f"this throw counts as longer than it measures, which puts it past {bands[-1]} range")
        aim.bar([name for name, place in shifted.items() if place >= len(bands)], why)
        aim.targets = {name: bands[shifted[name]] for name in aim.targets}

    def on_throwing(self, game: Game, throw: Throw) -> None:
        measured = game.rules.in_range_of(throw.player.square).get(game.board.names[throw.target])
        if throw.aim is None or measured in (None, throw.band):
            return
        text = f"the distance is {measured}, and counts as {throw.band}."
        for name in (Stunty.name, StrongArm.name):
            if throw.player.has(name):
                game.credit(throw.player, game.rules.skills[name], text)


class StrongArm(Strength):
    name = "strong-arm"
    summary = "His throws count as one range band shorter."

    def check(self, rules: Ruleset) -> RulesError | None:
        return lacking(rules, self, RangeShifts)


class Stunty(traits.Stunty):
    name = "stunty"
    summary = "He dodges into tackle zones freely. His throws count as a band longer, and his injury rolls are at +1."

    def on_test(self, game: Game, test: Test) -> None:
        if test.name == "dodge":
            super().on_test(game, test)

    def on_injury_roll(self, game: Game, harm: Harm, roll: Roll) -> None:
        roll.add(+1, self.title, self.name)

    def on_injury_read(self, game: Game, harm: Harm, roll: Roll) -> None:
        """The table is read as for anyone else."""


class BigHand(Mutation):
    name = "big-hand"
    summary = "He picks up the ball on a 2+, with no modifiers."

    needs: Needs = 2

    def on_test(self, game: Game, test: Test) -> None:
        if test.name == "pick-up":
            test.modify(-test.bonus, self)
            test.needs = self.needs
            test.on_agility = False
            test.unmodified = True


class DivingCatch(Agility):
    name = "diving-catch"
    summary = "When a pass meant for him is inaccurate, he may step one square after it has scattered, with no dodge."

    def on_pass_astray(self, game: Game, throw: Throw, square: int) -> None:
        player = game.at(throw.target)
        if player is None or not player.has(self.name) or player.opposes(throw.player) or not player.may_move:
            return
        names = game.board.names
        options = (*[names[each] for each in game.empty_around(player.square)], NO)
        question = game.about(_DIVE, player, options, names[square] if names[square] in options else NO)
        answer = game.put(question.quietly() if square == player.square else question)
        if answer != NO:
            move(game, player, game.board.squares[answer], 0, dodges=False)

    def on_advising(self, game: Game, question: Question, advice: dict[str, float]) -> None:
        if question.topic is _DIVE and question.default is not None:
            advice[question.default] = _DIVE_WORTH


class ExtraArms(Mutation):
    name = "extra-arms"
    summary = "+1 to catch."

    def on_test(self, game: Game, test: Test) -> None:
        if test.name == "catch":
            test.modify(+1, self)


class NervesOfSteel(Passing):
    name = "nerves-of-steel"
    summary = "He ignores tackle zones when he passes or catches."

    def on_test(self, game: Game, test: Test) -> None:
        if test.name in ("pass", "catch"):
            test.ignore(ZONES, self)


class SafeThrow(Passing):
    name = "safe-throw"
    summary = "He cancels an interception on a 2+."

    needs: Needs = 2

    def on_intercepted(self, game: Game, throw: Throw) -> None:
        player = throw.player
        if game.uses(player, self) and attempt(game, plain_test(game, self.name, player, self.needs)):
            throw.interceptor = None
