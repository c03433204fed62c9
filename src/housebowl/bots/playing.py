"""Lets bots answer for their teams."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from housebowl.bots import Bot, make_bot
from housebowl.core.errors import RulesError
from housebowl.match.match import Match
from housebowl.teams.files import TeamSource
from housebowl.variants.shelf import VariantName

Seated = TypeVar("Seated", bound=str | Bot)


def seat_names(match: Match, names: Sequence[Seated], what: str = "bots") -> dict[str, Seated]:
    """A name for each team, in order. A single name serves every seat."""
    teams = [team.key for team in match._game.teams]
    if len(names) == 1:
        return dict.fromkeys(teams, names[0])
    if len(names) != len(teams):
        raise RulesError(what, f"{len(names)} are named for {len(teams)} teams", "name one for each, or one for all")
    return dict(zip(teams, names, strict=True))


def make_bots(names: Mapping[str, str | Bot], seed: int) -> dict[str, Bot]:
    return {team: make_bot(bot, seed, team) if isinstance(bot, str) else bot for team, bot in names.items()}


def play_bots(match: Match, bots: Mapping[str, Bot]) -> int:
    """Plays until the match ends or needs a person, and counts the answers. Real dice always need a person."""
    answers = 0
    while (question := match.question) is not None and question.kind != "roll" and question.team in bots:
        match.answer(bots[question.team].choose(match))
        answers += 1
    return answers


def play_match(
    variant: VariantName,
    teams: Sequence[TeamSource] | None,
    bots: Sequence[str | Bot],
    seed: int,
    *,
    options: Mapping[str, object] | None = None,
    files: Mapping[str, str] | None = None,
) -> Match:
    """A whole match, played out. `bots` pair with `teams`, and the seed fixes the dice and the bots that are named."""
    match = Match(variant, teams, seed, options=options, files=files)
    play_bots(match, make_bots(seat_names(match, bots), seed))
    return match
