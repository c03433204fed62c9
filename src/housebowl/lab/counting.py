"""A rule that only takes notes, added to whatever variant is played."""

from functools import lru_cache
from typing import cast

from housebowl.core.dice import seeded
from housebowl.core.game import Game
from housebowl.core.hooks import Rule
from housebowl.core.moments import Block, Catch, Harm
from housebowl.core.players import Player, Team
from housebowl.core.ruleset import Ruleset
from housebowl.match.match import Match
from housebowl.rules.opening import new_game
from housebowl.rules.star_points import is_completion

Note = tuple[str, str | int]


def notes(game: Game) -> tuple[Note, ...]:
    return cast(tuple[Note, ...], game.recall(Statistician.name) or ())


def _note(game: Game, *new: Note) -> None:
    """Kept in the game, so that a play which is run again, or tried on a bot's copy, counts only once."""
    game.remember(Statistician.name, notes(game) + new)


def _note_if_decided(game: Game) -> None:
    """It is the last rule to hear of a score, so any that ends the match has done so."""
    if game.over:
        _note(game, ("decider", ""))


class Statistician(Rule):
    name = "lab-statistician"

    def on_block_result(self, game: Game, player: Player, block: Block) -> None:
        if player is block.attacker:
            _note(game, ("block", block.defender.square))

    def on_fouling(self, game: Game, player: Player, harm: Harm) -> None:
        _note(game, ("foul", ""))

    def on_caught(self, game: Game, player: Player, catch: Catch) -> None:
        if is_completion(player, catch):
            _note(game, ("completion", ""))

    def on_hurt(self, game: Game, harm: Harm) -> None:
        if harm.result == "casualty":
            _note(game, ("casualty", harm.cause), ("injury", harm.player.injury or "healed"))
        elif harm.result != "unhurt":
            _note(game, ("injury", harm.result))

    def on_score(self, game: Game, team: Team) -> None:
        _note(game, ("touchdown", ""))
        _note_if_decided(game)

    def on_touchdown(self, game: Game, player: Player) -> None:
        _note_if_decided(game)

    def on_turn_start(self, game: Game, team: Team) -> None:
        _note(game, ("turn", team.index), ("ball", game.ball))


@lru_cache(maxsize=4)
def _with_statistician(rules: Ruleset) -> Ruleset:
    return Ruleset(
        rules.name,
        board=rules.board,
        seats=rules.seats,
        values=rules.values,
        ranges=rules.ranges,
        tables=rules.tables,
        options=rules.options,
        rules=[*rules.rules.values(), Statistician()],
        skills=list(rules.skills.values()),
    )


def counted(match: Match) -> Match:
    """A new match's twin, which has the same dice and takes notes."""
    sheet = match._sheet
    assert sheet.seed is not None
    game = new_game(_with_statistician(match._game.rules), sheet)
    game.dice = seeded(sheet.seed)
    game.start()
    return Match._at(sheet, game)
