"""The chests, one of which holds the ball (D25-D28)."""

from functools import lru_cache

from housebowl.core.board import NOWHERE, Board
from housebowl.core.dice import D6
from housebowl.core.errors import RefusedError, RulesError
from housebowl.core.game import Game
from housebowl.core.hooks import Rule
from housebowl.core.moments import Arrival, Harm
from housebowl.core.players import Player, Team
from housebowl.core.questions import NO, YES
from housebowl.core.ruleset import Ruleset
from housebowl.core.scenes import Feature, Scene
from housebowl.core.state import Flight
from housebowl.rules.ball import can_hold_ball
from housebowl.rules.injuries import knock_down, roll_armour
from housebowl.variants.dungeon.blasts import blast
from housebowl.variants.dungeon.layout import CHEST_LETTERS, chests, misplaced
from housebowl.variants.settings import Needs

_SHUT = "chests"
_FOUND = "ball-found"
_NONE = "none"
_FACES = 6
# For bots, in touchdowns. Somebody must open the chests, so a trap's cost is set against the ones that it rules out.
_THE_BALL = 0.5
_RULING_ONE_OUT = 0.05
_A_POINTLESS_TRAP = -0.2


def _shut(game: Game) -> list[str]:
    """The letters of the chests that are still shut."""
    listed = game.recall(_SHUT)
    if listed is None:
        return list(CHEST_LETTERS)
    return [] if listed in ("", _NONE) else str(listed).split(",")


def _found(game: Game) -> bool:
    return game.recall(_FOUND) == YES


def _shut_chest_on(game: Game, square: int) -> str:
    letter = chests(game.board).get(square, "")
    return letter if letter and letter in _shut(game) else ""


def _check_posed(game: Game) -> None:
    shut, found = _shut(game), game.recall(_FOUND)
    if len(set(shut)) < len(shut) or not set(shut) <= set(CHEST_LETTERS):
        raise RefusedError("D25", "chests lists each shut chest once, from a to f, as in chests=a,b,e; or is none")
    if found not in (YES, NO):
        raise RefusedError("D27", f"ball-found is yes or no, not {found}")
    if found == NO and game.ball != NOWHERE:
        raise RefusedError("D27", "the ball is in the dungeon, so it has been found; remove ball-found=no or the Ball")
    if found == NO and not shut:
        raise RefusedError("D27", "the ball has not been found, so at least one chest is still shut")


@lru_cache(maxsize=256)
def _features(board: Board, shut: tuple[str, ...], found: bool, ball_needs: int) -> tuple[Feature, ...]:
    if found:
        chance, worth, text = 0.0, _A_POINTLESS_TRAP, "is a trap, since the ball has been found"
    elif len(shut) == 1:
        chance, worth, text = 1.0, _THE_BALL, "holds the ball"
    else:
        chance = (_FACES + 1 - ball_needs) / _FACES
        worth = chance * _THE_BALL + (1 - chance) * _RULING_ONE_OUT
        text = f"holds the ball on {ball_needs}+, and otherwise explodes"
    return tuple(
        Feature(square, "chest", letter, f"Chest {letter} {text}.", stops=True, safety=chance, worth=worth)
        for square, letter in chests(board).items()
        if letter in shut
    )


class Chests(Rule):
    name = "chests"
    summary = "Whoever enters a chest's square ends his action and opens it. One holds the ball, and the rest explode."
    remembers = (_SHUT, _FOUND)
    ball_needs: Needs = 6
    blast_needs: Needs = 4

    def check(self, rules: Ruleset) -> list[RulesError]:
        return misplaced(rules.board, "chest", CHEST_LETTERS)

    def on_drive_start(self, game: Game) -> None:
        if game.recall(_FOUND) is None:
            game.remember(_FOUND, NO if game.ball == NOWHERE else YES)
        _check_posed(game)

    def on_entered(self, game: Game, arrival: Arrival) -> None:
        player = arrival.player
        letter = _shut_chest_on(game, player.square)
        if not letter:
            return
        if player is game.actor:
            game.action_done = True
        game.report("chest", "{player} opens chest {detail}.", player, detail=letter)
        holds_ball = self._holds_ball(game, player)
        game.remember(_SHUT, ",".join([other for other in _shut(game) if other != letter]) or _NONE)
        if holds_ball:
            self._find_ball(game, player)
        else:
            self._explode(game, arrival)

    def _holds_ball(self, game: Game, player: Player) -> bool:
        if _found(game) or len(_shut(game)) == 1:
            return not _found(game)
        return game.roll("chest", D6, player).reaches(self.ball_needs, "the ball", "a trap")

    def _find_ball(self, game: Game, player: Player) -> None:
        game.remember(_FOUND, YES)
        if can_hold_ball(game, player):
            game.give_ball(player)
            game.report("ball-found", "{player} has found the ball.", player)
        else:
            game.put_ball(player.square, Flight.DROPPED)
            game.report("ball-found", "{player} has found the ball, but cannot hold it.", player)

    def _explode(self, game: Game, arrival: Arrival) -> None:
        player, harm = arrival.player, arrival.harm
        game.report("trap", "The chest explodes.", player)
        if harm is None or not harm.knocked_down:
            knock_down(game, player)
            harm = Harm(player, "chest", knocked_down=True)
        arrival.harm = None
        for each in [harm, *blast(game, "blast", game.around(player.square), self.blast_needs)]:
            if each.player.on_pitch:
                roll_armour(game, each)

    def on_ball_stopping(self, game: Game) -> None:
        if _shut_chest_on(game, game.ball):
            game.report("off-the-chest", "The ball bounces on from the chest.")
            game.put_ball(game.ball, Flight.DROPPED)

    def on_showing(self, game: Game, scene: Scene) -> None:
        scene.features += _features(game.board, tuple(_shut(game)), _found(game), self.ball_needs)

    def on_noting(self, game: Game, viewer: Team | None, notes: list[str]) -> None:
        if not _found(game):
            notes.append(f"The ball is still in a chest. Shut: {', '.join(_shut(game))}.")
