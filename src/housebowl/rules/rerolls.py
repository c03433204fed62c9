"""A player's tests, such as a dodge: what one needs, rolling it, and re-rolls of it or of a block (C7, C74-C77)."""

from typing import Final

from housebowl.core.checks import TEAM_REROLL, Moment, Reroll, Test
from housebowl.core.dice import D6
from housebowl.core.events import Roll
from housebowl.core.game import Game
from housebowl.core.moments import Block
from housebowl.core.players import Player, Team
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


# What a roll needs. These change nothing.


def agility_test(game: Game, name: str, player: Player, square: int) -> Test:
    test = Test(name, player, square, game.rules.agility_target(player.ag))
    test.on_agility = True
    return test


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
    add_general_rerolls(game, test)
    return test


def add_general_rerolls(game: Game, moment: Moment) -> None:
    for rule in moment.player.hearing("on_rerollable"):
        rule.on_rerollable(game, moment)


def plain_test(game: Game, name: str, player: Player, needs: int) -> Test:
    """A D6 that a skill asks of him, with no rule about natural rolls."""
    return amended(game, Test(name, player, player.square, needs, naturals=False))


def has_team_reroll(game: Game, player: Player) -> bool:
    team = player.team
    if not (game.in_turn and team is game.active and team.rerolls > 0 and player.on_pitch):
        return False
    locked: list[str] = []
    for rule in game.hearing("on_counting_rerolls"):
        rule.on_counting_rerolls(game, team, locked)
    return team.rerolls > len(locked) and game.recall(REROLL_USED, Span.TURN) is None


def gain_reroll(game: Game, team: Team) -> None:
    team.rerolls += 1
    game.report("reroll-won", "{team} gains a team re-roll.", team=team)


# Rolling


def offer_reroll(game: Game, moment: Moment, failed: bool, quietly: bool) -> str:
    """Asks for a re-roll and pays for it. Gives what paid, or nothing if the roll stands."""
    player = moment.player
    skills = [
        reroll
        for reroll in moment.rerolls
        if (failed or reroll.any_roll)
        and not (reroll.once_a_turn and game.spent(player, reroll.skill))
        and not game.cancelled(moment, reroll.skill)
    ]
    team = moment.team_reroll and has_team_reroll(game, player)
    if not skills and not team:
        return ""
    options = [reroll.skill.name for reroll in skills]
    if team:
        options.append(TEAM_REROLL)
    options.append(NO)
    question = game.about(REROLL, player, tuple(options), NO)
    question.detail = "Go For It" if moment.name == "gfi" else moment.name
    question.after_failure = failed
    if isinstance(moment, Block):
        question.faces = moment.faces
        question.towards = moment.defender.square
    if team and moment.team_gate is not None:
        question.implied = {moment.team_gate.skill.name: TEAM_REROLL}
    source = game.put(question.quietly() if quietly else question)
    if source == NO:
        return ""
    paid = _pay_team(game, moment) if source == TEAM_REROLL else _pay_skill(game, player, skills[options.index(source)])
    return source if paid else ""


def _pay_team(game: Game, moment: Moment) -> bool:
    team = moment.player.team
    team.rerolls -= 1
    game.remember(REROLL_USED, True, Span.TURN)
    for rule in game.hearing("on_team_reroll"):
        rule.on_team_reroll(game, team)
    gate = moment.team_gate
    return gate is None or game.roll(gate.skill.name, D6, moment.player).reaches(gate.gate)


def _pay_skill(game: Game, player: Player, reroll: Reroll) -> bool:
    if reroll.once_a_turn:
        game.spend(player, reroll.skill)
    return not reroll.gate or attempt(game, plain_test(game, reroll.skill.name, player, reroll.gate))


def _show(roll: Roll, test: Test) -> None:
    roll.needs = test.needs
    roll.bonus = test.bonus
    roll.modifiers = test.modifiers


def _thrown(game: Game, test: Test, again: str) -> Roll:
    roll = game.request(test.name, test.dice, test.player)
    roll.again = again
    roll.zones = test.zones
    roll.naturals = test.naturals
    _show(roll, test)
    game.throw(roll)
    if test.reactions and test.reacted is None:
        _let_opponents_react(game, test, roll)
    fallback = test.fallback
    if fallback is not None and _fallback_saves(game, test, roll, test.bonus) and game.uses(test.player, fallback):
        game.spend(test.player, fallback)
        test.needs = roll.needs = test.fallback_needs
    roll.outcome = "success" if roll.natural >= test.lowest else "failure"
    return roll


def _fallback_saves(game: Game, test: Test, roll: Roll, bonus: int) -> bool:
    if test.fallback is None or game.spent(test.player, test.fallback):
        return False
    return test.lowest_for(test.fallback_needs, bonus) <= roll.natural < test.lowest_for(test.needs, bonus)


def _let_opponents_react(game: Game, test: Test, roll: Roll) -> None:
    first = test.reactions[0]
    stands = roll.natural >= test.lowest or _fallback_saves(game, test, roll, test.bonus)
    matters = stands and roll.natural < test.lowest_for(test.needs, test.bonus + first.value)
    owner = game.volunteer(first.skill, [reaction.owner for reaction in test.reactions], moot=not matters)
    for reaction in test.reactions:
        if reaction.owner is owner:
            test.reacted = reaction
            test.modifiers = test.modifiers.copy()  # An earlier roll shows the list as it was.
            test.modify(reaction.value, reaction.skill)
            _show(roll, test)


def roll_test(game: Game, test: Test) -> Roll:
    """The roll that stands, after any re-roll."""
    roll = _thrown(game, test, "")
    passed = roll.natural >= test.lowest
    # A success may be re-rolled too (C75), but nobody wants to be asked.
    source = offer_reroll(game, test, failed=not passed, quietly=passed)
    return _thrown(game, test, source) if source else roll


def attempt(game: Game, test: Test) -> bool:
    if test.barred_by is not None:
        game.credit(test.player, test.barred_by, f"{{player}} fails the {test.name} with no roll.")
        return False
    roll = roll_test(game, test)
    return roll.natural >= test.lowest
