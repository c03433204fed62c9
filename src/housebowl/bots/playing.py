"""Lets bots answer for their teams."""

from collections.abc import Mapping, Sequence

from housebowl.bots import Bot, make_bot
from housebowl.core.errors import RulesError
from housebowl.match.match import Match
from housebowl.teams.files import TeamSource
from housebowl.variants.shelf import VariantName


def seat_names(match: Match, names: Sequence[str], what: str = "bots") -> dict[str, str]:
    """A name for each team, in order. A single name serves every seat."""
    teams = [team.key for team in match._game.teams]
    if len(names) == 1:
        return dict.fromkeys(teams, names[0])
    if len(names) != len(teams):
        raise RulesError(what, f"{len(names)} are named for {len(teams)} teams", "name one for each, or one for all")
    return dict(zip(teams, names, strict=True))


def make_bots(names: Mapping[str, str], seed: int) -> dict[str, Bot]:
    return {team: make_bot(name, seed, team) for team, name in names.items()}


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
    bots: Sequence[str],
    seed: int,
    *,
    options: Mapping[str, object] | None = None,
    files: Mapping[str, str] | None = None,
) -> Match:
    """A whole match, played out. `bots` pair with `teams`, and the seed fixes both the dice and the bots."""
    match = Match(variant, teams, seed, options=options, files=files)
    play_bots(match, make_bots(seat_names(match, bots), seed))
    return match
