"""A match of two halves: the toss, the order of turns, overtime and conceding (C11, C14, C20, C80, C83-C86)."""

from typing import ClassVar, Final

from housebowl.core.agenda import play
from housebowl.core.dice import D6
from housebowl.core.errors import RefusedError, RulesError
from housebowl.core.game import Game
from housebowl.core.players import Team
from housebowl.core.questions import Topic
from housebowl.core.ruleset import Ruleset
from housebowl.core.steps import Clock
from housebowl.rules.drives import end_drive, leaders, reset_rerolls, top_up_rerolls
from housebowl.rules.setup import available
from housebowl.rules.turns import turn_of

RECEIVE: Final = Topic("receive", "Which team receives the kick?", "C11")
_OPENED: Final = "opening-receiver"
_FORFEITED_TURNS: Final = 2


class Halves(Clock):
    name = "halves"
    summary = "Two teams alternate through the halves. The most touchdowns win, with overtime if it is agreed."
    after_toss: ClassVar[Topic] = RECEIVE

    def check(self, rules: Ruleset) -> RulesError | list[RulesError] | None:
        if len(rules.seats) != 2:
            return RulesError("rules", "halves are for two teams", "replace halves with another clock")
        return None

    def start(self, game: Game) -> None:
        winner = game.roll_among("toss", game.teams)
        game.report("toss", "{team} wins the toss.", team=winner)
        receiver = game.team(game.ask(self.after_toss, winner, [team.key for team in game.teams]))
        game.remember(_OPENED, receiver.key)
        game.active = receiver
        if game.half > game.rules.values.halves:
            self._drive(game, receiver.index)
        else:
            game.push(play(self._open_half, receiver.index))

    def _open_half(self, game: Game, receiver: int) -> None:
        top_up_rerolls(game, game.teams)
        self._drive(game, receiver)

    def pose(self, game: Game) -> None:
        values = game.rules.values
        last_half = values.halves + (1 if game.rules.options["overtime"] else 0)
        if game.half > last_half or max([team.turn for team in game.teams]) > values.turns_per_half:
            raise RefusedError("C20", f"this match has at most {last_half} halves of {values.turns_per_half} turns")
        game.remember(_OPENED, game.teams[0].key)

    def on_score(self, game: Game, team: Team) -> None:
        if game.in_turn and team is not game.active:
            self._advance(game, team, 1)

    def after_turn(self, game: Game) -> None:
        if game.scorer is not None:
            self._after_drive(game, game.next_team(game.scorer))
            return
        team = self.next_to_play(game, game.next_team(game.active))
        if team is None:
            self.end_half(game)
        else:
            game.push(turn_of(team))

    def turns_left(self, game: Game, team: Team) -> int | None:
        return game.rules.values.turns_per_half - team.turn

    def _advance(self, game: Game, team: Team, turns: int) -> None:
        team.turn = min(team.turn + turns, game.rules.values.turns_per_half)

    def next_to_play(self, game: Game, first: Team) -> Team | None:
        for team in game.clockwise_from(first):
            if team.turn < game.rules.values.turns_per_half:
                return team
        return None

    def _after_drive(self, game: Game, receiver: Team) -> None:
        sudden_death = game.half > game.rules.values.halves and bool(leaders(game, game.teams))
        team = self.next_to_play(game, receiver)
        if team is None or sudden_death:
            self.end_half(game)
        else:
            game.active = team
            game.then(play(end_drive), play(self._drive, team.index))

    def _drive(self, game: Game, receiver: int) -> None:
        game.active = game.teams[receiver]
        able = [team for team in game.teams if available(game, team)]
        if len(able) == len(game.teams):
            game.rules.restart.start_drive(game, game.active)
            return
        for team in game.teams:
            self._advance(game, team, _FORFEITED_TURNS)
        game.report("forfeit", "A team has nobody to set up, so the turn markers go forward two.")
        for team in able:
            team.score += 1
            game.report("awarded", "{team} is awarded a touchdown.", team=team)
        self._after_drive(game, game.next_team(able[0]) if able else game.active)

    def end_half(self, game: Game) -> None:
        halves = game.rules.values.halves
        winners = leaders(game, game.teams)
        if game.half < halves:
            receiver = game.next_team(game.team(str(game.recall(_OPENED))))
            game.remember(_OPENED, receiver.key)
            self._begin_half(game, "Half-time.")
            for team in game.teams:
                reset_rerolls(team)
            game.active = receiver
            game.then(play(end_drive), play(self._open_half, receiver.index))
        elif winners or not game.rules.options["overtime"]:
            game.finish(winners)
        elif game.half == halves:
            self._begin_half(game, "The scores are level, so there is overtime.")
            game.then(play(end_drive), play(self.start))
        else:
            game.push(play(self.break_tie))

    def _begin_half(self, game: Game, text: str) -> None:
        game.half += 1
        for team in game.teams:
            team.turn = 0
        game.report("half", text)

    def break_tie(self, game: Game) -> None:
        """Decides a match that overtime did not."""
        totals = [game.roll("shoot-out", D6, team=team).add(team.rerolls, "re-rolls").total for team in game.teams]
        if min(totals) == max(totals):
            game.push(play(self.break_tie))
        else:
            game.finish([game.teams[totals.index(max(totals))]])
