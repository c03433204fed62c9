"""What each player is good at, learnt by trying his skills on an empty pitch. No skill is known by name."""

from __future__ import annotations

from typing import Final, final

from housebowl.bots.atlas import Atlas, atlas_of
from housebowl.core.board import NOWHERE, Seat
from housebowl.core.checks import Test
from housebowl.core.dice import seeded
from housebowl.core.game import Game
from housebowl.core.moments import Block, Catch, Harm
from housebowl.core.players import Player, State
from housebowl.core.questions import LOUD
from housebowl.core.state import Span
from housebowl.paths.pricing import Pricing
from housebowl.paths.survey import private_copy
from housebowl.rules.ball import catch_test, pick_up_test
from housebowl.rules.movement import declaration_demands, dodge_test, going_for_it_test

# Bots count everything in touchdowns.
PLAIN_PLAYER: Final = 0.16  # for the loss of a lineman
ON_THE_GROUND: Final = 0.022  # for knocking him over, and no more
_STUNNED: Final = 0.025
_LEAVES: Final = 0.42  # the share of injuries that take him off the pitch
_SIZING_TRIES: Final = 5
_WAYS_OVER: Final = (36, 36, 35, 33, 30, 26, 21, 15, 10, 6, 3, 1, 0)  # of two dice beating each total


def chance_of(game: Game, test: Test, reroll: bool = False) -> float:
    """With the player's own re-rolls, and perhaps his team's."""
    return Pricing(game, test.player, reroll).hurdle(test).alone


def beats(armour: int) -> float:
    return _WAYS_OVER[min(max(armour, 0), 12)] / 36


def worth_of(player: Player) -> float:
    skills = len(player.profile.skills.skills)
    edge = 0.35 * (player.st - 3) + 0.15 * (player.ag - 3) + 0.07 * (player.ma - 6) + 0.12 * min(skills, 3)
    return PLAIN_PLAYER * max(1.0 + edge, 0.4)


def injury_cost(player: Player) -> float:
    return _LEAVES * worth_of(player) + (1.0 - _LEAVES) * _STUNNED


@final
class Talents:
    """His chances in the open, with no team re-roll."""

    def __init__(self, game: Game, player: Player) -> None:
        square = player.square
        self.worth = worth_of(player)
        self.fall: float = ON_THE_GROUND + beats(player.av) * injury_cost(player)
        self.dodges = chance_of(game, dodge_test(game, player, square, square))
        self.hurries = chance_of(game, going_for_it_test(game, player, square, 1))
        self.picks_up = chance_of(game, pick_up_test(game, player, square))
        self.catches = chance_of(game, catch_test(game, player, Catch("accurate", None, square)))
        self.obeys = 1.0
        for demand in declaration_demands(game, player, "blitz"):
            self.obeys *= chance_of(game, demand.test)


@final
class Matchup:
    """How one player's block on another goes, before any assists."""

    def __init__(self, game: Game, attacker: Player, defender: Player) -> None:
        block = Block(attacker, defender)
        own, theirs = attacker.profile.skills.skills, defender.profile.skills.skills
        for skill in own:
            skill.on_block_start(game, block)
        for skill in theirs:
            skill.on_attacked(game, block)
        for skill in own:
            skill.on_blocking(game, block)
        self.strikes = block.instead is not None  # with a weapon, in place of the dice
        self.edge: int = _usual_attack(game, block) - block.defence
        self.defence = block.defence
        self.stumbles = _falls(game, block, "!", defender)
        self.both_fells = _falls(game, block, "B", defender)
        self.both_risks = _falls(game, block, "B", attacker)
        self.felling_faces: int = 1 + int(self.stumbles) + int(self.both_fells and not self.both_risks)
        # How much he is to be feared, where 1 is one lineman by another.
        self.menace: float = self.felling_faces / 2 * (1.0 if self.edge == 0 else 1.8 if self.edge > 0 else 0.35)
        self.repeats = any(skill.repeats_push for skill in own)
        harm = Harm(defender, "block", attacker, True)
        for skill in own:
            skill.on_harming(game, harm)
        bonus = sum([each.value for each in harm.armour_modifiers + harm.boosts])
        self.breaks = beats(harm.armour - bonus)
        self.fall: float = ON_THE_GROUND + self.breaks * injury_cost(defender)
        game.give_ball(defender)
        block.falling = []
        for skill in own:
            skill.on_push_end(game, block)
        self.strips = game.carrier is None
        game.put_ball(NOWHERE)


def _usual_attack(game: Game, block: Block) -> int:
    """The middle of a few tries, since a skill may roll for it."""
    rules = [skill for skill in block.attacker.profile.skills.skills if skill in block.attacker.hearing("on_sizing_up")]
    if not rules:
        return block.attack
    game.dice = seeded(0, "scouting")
    plain = block.attack
    tries = []
    for _ in range(_SIZING_TRIES):
        block.attack = plain
        for rule in rules:
            rule.on_sizing_up(game, block)
        tries.append(block.attack)
    return sorted(tries)[_SIZING_TRIES // 2]


def _falls(game: Game, block: Block, result: str, player: Player) -> bool:
    block.result = result
    block.falling = [player]
    for skill in player.profile.skills.skills:
        if block.falling:
            skill.on_block_falling(game, player, block)
    return bool(block.falling)


@final
class Scout:
    """All that a coach knows of a match and that play does not change."""

    def __init__(self, game: Game) -> None:
        self.cast = game.cast
        self.atlas: Atlas = atlas_of(game.board)
        self._spot = self.atlas.to_edge.index(max([self.atlas.to_edge[each] for each in game.board.squares.values()]))
        self._bare = _emptied(game)
        kinds: dict[object, int] = {}
        # Players who are alike are scouted once.
        self._kinds = [kinds.setdefault((each.skills, each.sheet.stats), each.index) for each in game.cast.profiles]
        self._talents: list[Talents | None] = [None] * len(self._kinds)
        self._matchups: list[Matchup | None] = [None] * (2 * len(self._kinds) ** 2)
        self._goals: dict[Seat, bytes] = {}
        self._scoring_actions: list[str] | None = None

    def _stand(self, player: Player, square: int) -> Player:
        twin = self._bare.players[player.index]
        twin.state = State.STANDING
        self._bare.place(twin, square)
        return twin

    def talents(self, player: Player) -> Talents:
        kind = self._kinds[player.index]
        talents = self._talents[kind]
        if talents is None:
            twin = self._stand(player, self._spot)
            talents = self._talents[kind] = Talents(self._bare, twin)
            self._bare.remove(twin, State.RESERVES)
        return talents

    def matchup(self, attacker: Player, defender: Player, blitz: bool) -> Matchup:
        key = 2 * (self._kinds[attacker.index] * len(self._kinds) + self._kinds[defender.index]) + (1 if blitz else 0)
        matchup = self._matchups[key]
        if matchup is None:
            bare = self._bare
            one, other = self._stand(attacker, self._spot), self._stand(defender, bare.board.neighbours[self._spot][0])
            bare.action = "blitz" if blitz else "block"
            matchup = self._matchups[key] = Matchup(bare, one, other)
            bare.forget(Span.TURN)
            bare.remove(one, State.RESERVES)
            bare.remove(other, State.RESERVES)
        return matchup

    def to_goal(self, game: Game, player: Player) -> bytes:
        """The moves from each square to where his team carries the ball."""
        seat = player.team.seat
        distances = self._goals.get(seat)
        if distances is None:
            distances = self._goals[seat] = self.atlas.towards(game.rules.scoring.goals(game, player))
        return distances

    def scoring_actions(self, game: Game, player: Player) -> list[str]:
        """If nobody scores by carrying the ball, the actions in which the variant has deeds of its own."""
        if self._scoring_actions is None:
            goal = self.to_goal(game, player).find(0)
            carried = goal < 0 or game.rules.scoring.conceder(game, player, goal) is not None
            implied = [action for rule in game.rules.rules.values() for action in rule.deeds.values() if action]
            self._scoring_actions = [] if carried else sorted(set(implied))
        return self._scoring_actions


def _emptied(game: Game) -> Game:
    """A copy with nobody on the pitch, in which every question takes its default."""
    bare = private_copy(game)
    bare.put_ball(NOWHERE)
    for player in bare.players:
        bare.remove(player, State.RESERVES)
    bare.forget(Span.TURN)
    bare.erase(bare.secrets_from(""))
    bare.weather = bare.rules.values.fair_weather
    bare.in_turn = False
    bare.actor = None
    bare.tier = LOUD - 1
    bare.dice = seeded(0, "scouting")
    return bare
