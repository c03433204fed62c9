"""The traps through a match: laid, shown, set up around, and reset between drives (P2-P5, P11, P26, P27)."""

from typing import ClassVar, Final

from housebowl.core.errors import RefusedError, RulesError
from housebowl.core.game import Game
from housebowl.core.moments import Menu
from housebowl.core.players import Player, Team
from housebowl.core.questions import Question
from housebowl.core.ruleset import Ruleset
from housebowl.core.scenes import Scene
from housebowl.core.state import Flight
from housebowl.rules.ball import settle_ball
from housebowl.variants.pit_traps import posing, showing
from housebowl.variants.pit_traps.climbing import Climbing
from housebowl.variants.pit_traps.counters import LAY, Laying, still_to_lay
from housebowl.variants.pit_traps.falls import Count, Springs
from housebowl.variants.pit_traps.ground import (
    IN_PIT,
    QUICKSAND,
    SPENT,
    TRAPPED,
    face_seen,
    hold_in_pit,
    open_pit,
    put_trap,
    traps,
    turns_in_pit,
)
from housebowl.variants.pit_traps.spikes import DEAD, maim, serious_band

# True until the first set-up. A posed position has its counters already.
_TO_LAY: Final = "counters-to-lay"


def _sinking(game: Game, team: Team) -> list[Player]:
    return [player for player in game.squad(team) if player.untouchable and open_pit(game, player.square) == QUICKSAND]


class PitTraps(Springs):
    name = "pit-traps"
    summary = "Each coach lays counters face down in his own half. One is turned over when a player enters its square."
    marks = (IN_PIT, TRAPPED)
    pitch_marks = (IN_PIT,)
    tags: ClassVar[dict[str, tuple[str, ...]]] = {"Trap": ("kind",)}

    quicksand_turns: Count

    def check(self, rules: Ruleset) -> RulesError | None:
        for seat in rules.seats:
            if not seat.area - seat.end_zone:
                cause = f"pit-traps needs a half or a tile for each team, and the seat {seat.name} has only an end zone"
                return RulesError("rules", cause, "leave pit-traps out of this variant")
            counters = sum(len(self.counters) for other in rules.seats if other.area & seat.area)
            if len(seat.area) < counters + rules.values.players_on_pitch:
                cause = f"the seat {seat.name} has no room for a full team and {counters} counters"
                return RulesError("settings.pit-traps.counters", cause, "list fewer counters, or draw a larger pitch")
        if not serious_band(rules.tables["casualty"]):
            cause = "pit-traps needs a serious injury, and no row lies between badly-hurt and dead"
            return RulesError("tables.casualty", cause, "add such a row")
        if not any(isinstance(rule, Climbing) for rule in rules.rules.values()):
            return RulesError("rules", "nothing lets a player out of a pit", f"keep {Climbing.name}")
        return None

    # Before play

    def pose_tag(self, game: Game, key: str, fields: dict[str, str]) -> None:
        trap = posing.pose_trap(game, fields)
        player = game.at(trap.square)
        if player is not None:
            posing.check_occupant(game, trap, player, self.is_big(player))
        if trap.is_open and game.ball_lies_on(trap.square):
            raise RefusedError("P11", "the ball never rests on an open pit; move it")

    def on_drive_start(self, game: Game) -> None:
        if game.in_turn:  # Only a posed drive starts in a turn.
            posing.take_up_marks(game)

    def on_match_start(self, game: Game) -> None:
        game.remember(_TO_LAY)

    def on_set_up_start(self, game: Game, team: Team) -> None:
        if game.recall(_TO_LAY):
            game.remember(_TO_LAY, False)
            game.then(*[Laying(each.index, self.counters) for each in game.clockwise_from(team)])

    def on_limiting_set_up(self, game: Game, player: Player, menu: Menu) -> None:
        squares = [game.board.names[trap.square] for trap in traps(game) if trap.face not in SPENT]
        menu.bar(squares, RefusedError("P3", "nobody sets up on a counter or an open pit"))

    # In play

    def on_ball_stopping(self, game: Game) -> None:
        if open_pit(game, game.ball) and game.ball_lies_on(game.ball):
            game.report("bounces-on", "The ball cannot rest on an open pit.")
            game.put_ball(game.ball, Flight.DROPPED)

    def on_turn_start(self, game: Game, team: Team) -> None:
        for player in _sinking(game, team):
            hold_in_pit(game, player, turns_in_pit(game, player) + 1)
        if game.ball_lies_on(game.ball) and open_pit(game, game.ball):
            # A restart has put it there.
            self.on_ball_stopping(game)
            settle_ball(game)

    def on_turn_end(self, game: Game, team: Team) -> None:
        for player in _sinking(game, team):
            if turns_in_pit(game, player) >= self.quicksand_turns and not game.over:
                game.report("sunk", "The quicksand closes over {player}.", player)
                maim(game, player, QUICKSAND, DEAD)

    def on_drive_end(self, game: Game) -> None:
        for player in game.players:
            player.mark(TRAPPED, False)
        for trap in traps(game):
            if trap.shut:
                put_trap(game, trap._replace(shut=False))

    # For coaches and bots

    def on_showing(self, game: Game, scene: Scene) -> None:
        laid = traps(game)
        seen = tuple([face_seen(game, trap, scene.viewer) for trap in laid])
        scene.features += showing.features(game.board, self.counters, self.trampoline_squares, laid, seen)

    def on_noting(self, game: Game, viewer: Team | None, notes: list[str]) -> None:
        question = game.question
        if viewer is not None and question is not None and question.topic is LAY and question.team == viewer.key:
            notes.append(showing.hand_note(still_to_lay(game, self.counters, viewer)))
        for player in (player for team in game.teams for player in _sinking(game, team)):
            last = player.team.turn + self.quicksand_turns - turns_in_pit(game, player)
            notes.append(f"{player.id} dies in the quicksand unless he is out by the end of his turn {last}.")

    def on_advising(self, game: Game, question: Question, advice: dict[str, float]) -> None:
        if question.topic is LAY:
            showing.advise_laying(game, still_to_lay(game, self.counters, game.team(question.team)), question, advice)
