"""The protected keeper, and the kicks that a sending-off brings (S29-S33, S37)."""

from typing import Final

from housebowl.core.dice import D6
from housebowl.core.errors import RefusedError, RulesError
from housebowl.core.game import Game
from housebowl.core.moments import Block, Call, Harm, Menu
from housebowl.core.players import Player, Team
from housebowl.core.questions import NO, YES, YES_OR_NO, Question, Topic
from housebowl.core.ruleset import Ruleset
from housebowl.core.state import Span
from housebowl.core.steps import Referee
from housebowl.rules.actions import STEP
from housebowl.rules.ball import settle_ball
from housebowl.rules.fouls import penalise
from housebowl.variants.internet.arguing import Arguing
from housebowl.variants.settings import Needs
from housebowl.variants.soccer.awards import FREE_KICK, PENALTY, Award, award, in_words
from housebowl.variants.soccer.goals import CALL_PENDING, decide_pending_goal
from housebowl.variants.soccer.keepers import KEEPER, keeper_of, keeps_goal
from housebowl.variants.soccer.parts import soccer_faults
from housebowl.variants.soccer.pitch import end_of

ADVANTAGE: Final = Topic("advantage", "Try to play the advantage, in place of the {detail}?", "S33")
_FOUL: Final = "foul"
_ARGUABLE: Final = "arguable"
_NO_FOUL_LEFT: Final = "a block on the keeper is a Foul too, and the team has used its Foul in this turn"
# In touchdowns, for bots.
_SENDING_OFF_COST: Final = 0.3
_ADVANTAGE_WORTH: Final = {FREE_KICK: 0.03, PENALTY: -0.1}


def is_protected(game: Game, player: Player, square: int) -> bool:
    anywhere = game.rules.options["keeper_protected"] == "anywhere"
    return KEEPER in player.marks and (anywhere or keeps_goal(game, player, square))


def _protected_keeper(game: Game, attackers: Team) -> Player | None:
    keeper = keeper_of(game, game.next_team(attackers))
    return keeper if keeper is not None and is_protected(game, keeper, keeper.square) else None


def _forbidden_keeper(game: Game, attackers: Team) -> Player | None:
    """The keeper, if the team may not block him because its Foul is spent."""
    return _protected_keeper(game, attackers) if game.recall(_FOUL, Span.TURN) else None


class VigilantReferee(Referee):
    name = "vigilant-referee"
    summary = "A block on the keeper is a Foul too, and is seen on a 4+. A sending-off brings a free kick or a penalty."
    watches_doubles = True
    asks = (ADVANTAGE.kind,)

    sees_on: Needs = 4
    advantage_on: Needs = 5

    def check(self, rules: Ruleset) -> list[RulesError]:
        return soccer_faults(self, rules)

    def judge(self, game: Game, fouler: Player, harm: Harm) -> None:
        if harm.doubles:
            self._punish(game, fouler, harm.player, harm.square)
        elif is_protected(game, harm.player, harm.square):
            self._judge_attack(game, fouler, harm.player, harm.square)

    def _judge_attack(self, game: Game, attacker: Player, keeper: Player, square: int) -> None:
        if game.roll("referee", D6, attacker).reaches(self.sees_on, "the attack on the keeper is seen", "unseen"):
            game.remember(_ARGUABLE, True, Span.TURN)
            self._punish(game, attacker, keeper, square)
            game.remember(_ARGUABLE, False, Span.TURN)

    def _punish(self, game: Game, fouler: Player, victim: Player, square: int) -> None:
        if not penalise(game, fouler) or game.scorer is not None:
            return
        kind = PENALTY if square in end_of(game, fouler.team).area else FREE_KICK
        if not self._plays_advantage(game, victim.team, kind):
            award(game, Award(kind, victim.team.index, square, victim.index))

    def _plays_advantage(self, game: Game, team: Team, kind: str) -> bool:
        carrier = game.carrier
        if carrier is None or carrier.team is not team:
            return False
        question = game.about(ADVANTAGE, carrier, YES_OR_NO, NO)
        question.detail = in_words(kind)
        if game.put(question) != YES:
            return False
        return game.roll(ADVANTAGE.kind, D6, team=team).reaches(self.advantage_on, "play goes on", "no advantage")

    def on_block_start(self, game: Game, block: Block) -> None:
        keeper = block.defender
        if keeper is not _protected_keeper(game, block.attacker.team) or game.recall(CALL_PENDING, Span.TURN):
            return
        if block.after is not None and game.recall(_FOUL, Span.TURN):
            # A skill has brought this block, so no option could be taken away.
            game.report("forbidden", "The block is not thrown: {detail}.", detail=_NO_FOUL_LEFT)
            block.stopped = True
            return
        game.remember(_FOUL, True, Span.TURN)
        game.remember(CALL_PENDING, (keeper.index, keeper.square), Span.TURN)

    def on_deed_done(self, game: Game, player: Player, deed: str) -> None:
        pending = game.recall(CALL_PENDING, Span.TURN)
        if isinstance(pending, tuple):
            game.remember(CALL_PENDING, None, Span.TURN)
            self._judge_attack(game, player, game.players[pending[0]], pending[1])
            decide_pending_goal(game)
            settle_ball(game)

    def on_limiting_turn(self, game: Game, team: Team, menu: Menu) -> None:
        keeper = _forbidden_keeper(game, team)
        for player in game.around(keeper.square) if keeper is not None else ():
            if [each for each in game.around(player.square) if each.standing and each.opposes(player)] == [keeper]:
                menu.bar([player.profile.key("block")], RefusedError("S30", _NO_FOUL_LEFT))

    def on_limiting_steps(self, game: Game, player: Player, menu: Menu) -> None:
        keeper = _forbidden_keeper(game, player.team) if game.action in ("block", "blitz") else None
        if keeper is not None:
            menu.bar([f"block:{game.board.names[keeper.square]}"], RefusedError("S30", _NO_FOUL_LEFT))

    def on_advising(self, game: Game, question: Question, advice: dict[str, float]) -> None:
        if question.topic is ADVANTAGE:
            advice[YES] = _ADVANTAGE_WORTH[PENALTY if question.detail == PENALTY else FREE_KICK]
        elif question.topic is STEP and (keeper := _protected_keeper(game, game.active)) is not None:
            for option in (f"{deed}:{game.board.names[keeper.square]}" for deed in ("block", _FOUL)):
                if option in question.options:
                    advice[option] = -_SENDING_OFF_COST * (7 - self.sees_on) / 6


class ArguingForTheBlocker(Arguing):
    name = "argue"
    summary = "A coach may argue with a call for attacking the keeper. A 6 annuls it, and a 1 ends his arguing."

    def on_sending_off(self, game: Game, call: Call) -> None:
        if game.recall(_ARGUABLE, Span.TURN):
            super().on_sending_off(game, call)
