"""One team's coach: he answers any question by rule of thumb, and keeps his plan from one step to the next."""

from __future__ import annotations

from typing import Final, final

from housebowl.bots import errands, replies
from housebowl.bots.outlook import Outlook, advice_on
from housebowl.bots.passes import best_target
from housebowl.bots.plans import Plan
from housebowl.bots.routine import ROUTINE, allowed, carry_on
from housebowl.bots.scouting import Scout
from housebowl.bots.setting_up import LineUp
from housebowl.core.board import NOWHERE
from housebowl.core.dice import Stream
from housebowl.core.game import Game
from housebowl.core.players import Player
from housebowl.core.questions import END, LOUD, STOP, Question
from housebowl.rules.passing import BALL

UNSURE: Final = ""
_MOST_SECOND_THOUGHTS: Final = 4


@final
class Coach:
    """He serves one game, as it goes forward. All that he remembers of it is how far his turn has got."""

    def __init__(self, game: Game, team: str, scout: Scout, lots: Stream) -> None:
        self.game = game
        self.team = game.team(team)
        self.scout = scout
        self._lots = lots
        self._line_up = LineUp()
        self._moment = (-1, -1, "", -1, -1)
        self._stage = 0
        self._rested: list[Player] = []
        self._plan: Plan | None = None
        self._squares: list[int] = []  # those still to enter, the last first, and then the one that he should be on
        self._deed = ""
        self._second_thoughts = 0
        self._advised_on: Question | None = None
        self._last_advice: dict[str, float] = {}

    def _advice(self) -> dict[str, float]:
        question = self.game.question
        if question is not self._advised_on:
            self._advised_on = question
            self._last_advice = {} if question is None else advice_on(self.game, question)
        return self._last_advice

    def look(self) -> Outlook:
        return Outlook(self.game, self.team, self.scout, self._rested, self._advice())

    def answer(self, question: Question) -> str:
        """UNSURE if he has no rule of thumb for it."""
        kind = question.kind
        if kind == "step":
            return self._step(question)
        if question.tier != LOUD and question.default is not None:
            return question.default
        if kind == "action":
            return self.before_anyone_acts(question) or self.adopt(self.next_plan())
        return self._follow_advice(question) or self._reply(question)

    def _best_advised(self, options: list[str], least: float) -> str:
        """The option that the variant's rules think best, by lot among equals, if it is worth more than `least`."""
        advice = self._advice()
        most = max([advice.get(option, 0.0) for option in options], default=least)
        if most <= least:
            return UNSURE
        best = [option for option in options if advice.get(option, 0.0) == most]
        return best[self._lots.die(len(best)) - 1]

    def _follow_advice(self, question: Question) -> str:
        advice = self._advice()
        if not advice:
            return UNSURE
        default = question.default
        least = -1e9 if default is None else advice.get(default, 0.0)
        return self._best_advised(list(question.options), least) or default or UNSURE

    def _advised_gain(self, question: Question) -> str:
        return self._best_advised(list(question.options), 0.0) if self._advice() else UNSURE

    # The turn

    def before_anyone_acts(self, question: Question) -> str:
        """What the variant advises, or a spell. Advice for the carrier is weighed with his other plans instead."""
        if self._advice():
            carrier = self.game.carrier
            his = "" if carrier is None else carrier.id
            advised = self._best_advised([each for each in question.options if each.rpartition(":")[2] != his], 0.0)
            if advised:
                self._second_thoughts = 0
                self._follow(None)
                return advised
        return errands.spell(self.look(), question) if self.team.count("wizard") else UNSURE

    def _keep_up(self) -> None:
        """A new turn, or a change in who has the ball, starts the routine again."""
        game = self.game
        holder = -1 if game.carrier is None else game.carrier.index
        moment = (game.half, self.team.turn, game.special_turn, holder, game.ball if holder < 0 else NOWHERE)
        if moment != self._moment or not any(player.acted for player in game.squad(self.team)):
            self._moment = moment
            self.start_again()

    def start_again(self) -> None:
        self._stage = 0
        self._rested = []

    def next_plan(self) -> Plan | None:
        self._keep_up()
        look = self.look()
        while look.ready and self._stage < len(ROUTINE):
            stage = ROUTINE[self._stage]
            plans = allowed(look, stage.plans(look))
            if plans and plans[0].chance >= stage.chance:
                return plans[0]
            if plans:
                self._put_off(plans[0])
            self._stage += 1
        return None

    def _put_off(self, plan: Plan) -> None:
        """Those whom a risky plan needs stay where they are, until its time comes."""
        self._rested.append(self.game.players[plan.player])
        receiver = self.game.at(plan.target)
        if receiver is not None:
            self._rested.append(receiver)

    def adopt(self, plan: Plan | None) -> str:
        """Gives the answer that starts a plan, or that ends the turn if there is none."""
        self._second_thoughts = 0
        self._follow(plan)
        if plan is not None:
            return plan.declaration
        question = self.game.question
        assert question is not None
        return self._advised_gain(question) or (END if END in question.options else question.options[0])

    def _follow(self, plan: Plan | None) -> None:
        self._plan = plan
        self._squares = [] if plan is None else plan.squares() or [self.game.players[plan.player].square]
        self._deed = "" if plan is None else plan.deed

    def in_place_of(self, other: Coach) -> None:
        """Takes up the turn where the coach of the game that this one was copied from had got to."""
        self._moment = other._moment
        self._stage = other._stage
        self._rested = [self.game.players[player.index] for player in other._rested]

    # An action

    def _step(self, question: Question) -> str:
        player = self.game.actor
        assert player is not None
        if player.hearing("on_declaring") and STOP in self._advice():
            return self._follow_advice(question)  # A test has gone against him, and its rule says what he must do.
        option = self._planned(question, player)
        if option:
            return option
        advised = self._advised_gain(question)
        if advised and player is not self.game.carrier:
            self._follow(None)
            self._second_thoughts = _MOST_SECOND_THOUGHTS if advised in self.game.board.squares else 0
            return advised
        if not self._is_finished(player) and self._second_thoughts < _MOST_SECOND_THOUGHTS:
            self._second_thoughts += 1
            self._follow(carry_on(self.look(), player))
            option = self._planned(question, player)
        return option or advised or (STOP if STOP in question.options else UNSURE)

    def _on_course(self, player: Player) -> bool:
        plan = self._plan
        return plan is not None and plan.player == player.index and self._squares[-1] == player.square

    def _planned(self, question: Question, player: Player) -> str:
        if not self._on_course(player):
            return UNSURE
        if len(self._squares) > 1:
            name = self.game.board.names[self._squares[-2]]
            if not question.offers(name):
                return UNSURE
            self._squares.pop()
            return name
        deed, self._deed = self._deed, ""
        if not deed or not question.offers(deed) or self._plan is None:
            return UNSURE
        if self._advice().get(deed, 0.0) < -self._plan.gain:
            self._second_thoughts = _MOST_SECOND_THOUGHTS
            return UNSURE
        return deed

    def _is_finished(self, player: Player) -> bool:
        """Whether he has made a plain move, just as it was planned."""
        plan = self._plan
        return plan is not None and plan.action == "move" and self._on_course(player) and len(self._squares) == 1

    def _reply(self, question: Question) -> str:
        game, kind, plan = self.game, question.kind, self._plan
        if kind == "setup" or kind == "setup-square":
            return self._line_up.answer(game, self.team, question, self._lots)
        if question.player is not None:
            player = game.player(question.player)
            if kind == "reroll":
                planned = plan.gain if plan is not None and game.actor is not None else 0.0
                return replies.pick_reroll(self.look(), question, player, planned)
            if kind == "die" and game.actor is not None:
                return replies.pick_die(self.look(), question, game.actor, player)
            if kind == "push":
                return replies.pick_push(self.look(), question, player)
            if kind == "follow":
                return replies.follows_up(self.look(), player, question.towards)
            if kind == "throw" and question.detail == BALL:
                name = "" if plan is None or plan.player != player.index else game.board.names[plan.target]
                return name if name in question.options else best_target(self.look(), player, question.options)
        return errands.answer(self.look(), question)
