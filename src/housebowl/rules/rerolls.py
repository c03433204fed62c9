"""Tests and re-rolls (C7, C74-C77)."""

from typing import Final

from housebowl.core.dice import D6
from housebowl.core.events import Roll
from housebowl.core.game import Game
from housebowl.core.moments import TEAM_REROLL, Moment, Test
from housebowl.core.players import Player
from housebowl.core.questions import NO, Topic
from housebowl.core.state import Span

REROLL: Final = Topic(
    "reroll",
    "Re-roll the {detail} roll of {player}?",
    "C75",
    {NO: "Keep the roll", TEAM_REROLL: "Use a team re-roll"},
)
# In the turn's memory, beside the names of the once-a-turn actions.
REROLL_USED: Final = "reroll"


def agility_test(game: Game, name: str, player: Player, square: int) -> Test:
    return Test(name, player, square, game.rules.agility_target(player.ag))


def amended(game: Game, test: Test) -> Test:
    """Lets the weather, house rules and everyone's skills have their say."""
    roller = test.player
    for rule in roller.hearing("on_test"):
        rule.on_test(game, test)
    for index in game.cast.owners("on_opponent_test"):
        opponent = game.players[index]
        if opponent.on_pitch and opponent.opposes(roller):
            for rule in opponent.hearing("on_opponent_test"):
                rule.on_opponent_test(game, opponent, test)
    return test


def has_team_reroll(game: Game, player: Player) -> bool:
    team = player.team
    return game.in_turn and team is game.active and team.rerolls > 0 and game.recall(REROLL_USED, Span.TURN) is None


def offer_reroll(game: Game, moment: Moment, failed: bool, quietly: bool) -> str:
    """Asks for a re-roll and pays for it. Gives what paid, or nothing if the roll stands."""
    player = moment.player
    sources: list[str] = []
    if failed:
        for reroll in moment.rerolls:
            used = reroll.once_a_turn and game.recall(player.profile.key(reroll.skill.name), Span.TURN)
            if not used and not game.cancelled(moment, reroll.skill):
                sources.append(reroll.skill.name)
    if has_team_reroll(game, player):
        sources.append(TEAM_REROLL)
    if not sources:
        return ""
    question = game.about(REROLL, player, (*sources, NO), NO)
    question.detail = "Go For It" if moment.name == "gfi" else moment.name
    question.after_failure = failed
    source = game.put(question.quietly() if quietly else question)
    if source == NO:
        return ""
    if source == TEAM_REROLL:
        player.team.rerolls -= 1
        game.remember(REROLL_USED, True, Span.TURN)
    else:
        game.remember(player.profile.key(source), True, Span.TURN)
    return source


def _thrown(game: Game, test: Test, again: str) -> Roll:
    roll = game.request(test.name, D6, test.player)
    roll.again = again
    roll.zones = test.zones
    roll.needs = test.needs
    roll.bonus = test.bonus
    roll.modifiers = test.modifiers
    game.throw(roll)
    roll.outcome = "success" if roll.natural >= test.lowest else "failure"
    return roll


def roll_test(game: Game, test: Test) -> Roll:
    """The roll that stands, after any re-roll."""
    roll = _thrown(game, test, "")
    passed = roll.natural >= test.lowest
    # A success may be re-rolled too (C75), but nobody wants to be asked.
    source = offer_reroll(game, test, failed=not passed, quietly=passed)
    return _thrown(game, test, source) if source else roll


def attempt(game: Game, test: Test) -> bool:
    return roll_test(game, test).natural >= test.lowest
