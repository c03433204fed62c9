"""Players who are hired for one match: mercenaries and stars (L10, L11)."""

from dataclasses import replace

from housebowl.core.game import Game
from housebowl.core.players import Player, Team
from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import MERCENARY, THOUSAND, PlayerSheet, Position, Star
from housebowl.rules.team_rules import banned, category, clash


def mercenary(rules: Ruleset, position: Position, extra: tuple[str, ...] = ()) -> PlayerSheet:
    skills = dict.fromkeys([*position.skills, *rules.values.hiring.mercenary_skills, *extra])
    return PlayerSheet(0, position.stats, tuple(skills), position, hired=MERCENARY)


def fee(rules: Ruleset, usual: int) -> int:
    """The variant's price for what usually costs this much, rounded up to a whole thousand."""
    return -(-usual * rules.values.hiring.price_percent // (100 * THOUSAND)) * THOUSAND


def normal_skills(rules: Ruleset, position: Position) -> list[str]:
    """Those that a mercenary of this position may be given."""
    has = mercenary(rules, position).skills
    names = [name for name in rules.skills if category(rules, name) in position.normal and not banned(rules, [name])]
    return sorted([name for name in names if name not in has and not clash(rules, name, has)])


def signed(game: Game, team: Team) -> list[Star]:
    """The stars whom a team has paid for. They join only when every team has bought."""
    roster = team.sheet.roster
    return [] if roster is None else [star for star in roster.stars if game.recall(f"signed:{team.key}:{star.name}")]


def sign(game: Game, team: Team, star: Star) -> None:
    game.remember(f"signed:{team.key}:{star.name}")


def _places(game: Game, team: Team) -> int:
    taken = len(game.squad(team)) + sum([len(star.players) for star in signed(game, team)])
    return game.rules.values.team_building.most_players - taken


def _playing(game: Game, team: Team, position: Position | None) -> int:
    return len([player for player in game.squad(team) if player.profile.sheet.position == position])


def open_positions(game: Game, team: Team) -> list[Position]:
    roster = team.sheet.roster
    if roster is None or not game.rules.values.hiring.mercenaries or _places(game, team) < 1:
        return []
    return [
        position
        for position in roster.positions.values()
        if _playing(game, team, position) < position.limit
        and not banned(game.rules, mercenary(game.rules, position).skills)
    ]


def _declared(game: Game, team: Team, star: Star) -> bool:
    return any(_playing(game, team, player.position) for player in star.players)


def free_stars(game: Game, team: Team) -> list[Star]:
    """Another team's signing is still on offer, and is then lost to both."""
    roster = team.sheet.roster
    if roster is None:
        return []
    own = [star for star in roster.stars if _declared(game, team, star)] + signed(game, team)
    if len(own) >= game.rules.values.hiring.most_stars:
        return []
    places = _places(game, team)
    return [
        star
        for star in roster.stars
        if star not in own
        and len(star.players) <= places
        and not any(_declared(game, each, star) for each in game.teams)
    ]


def add_player(game: Game, team: Team, sheet: PlayerSheet) -> Player:
    """He joins the reserves, with the number after his team's highest."""
    number = max([player.profile.sheet.number for player in game.squad(team)], default=0) + 1
    game.enrol(team, [replace(sheet, number=number)])
    return game.players[-1]


def join(game: Game, team: Team, sheet: PlayerSheet, who: str) -> None:
    game.report("hired", "{detail} joins {team} as {player}.", add_player(game, team, sheet), detail=who)


def stars_arrive(game: Game) -> None:
    wanted = [star.name for team in game.teams for star in signed(game, team)]
    for team in game.teams:
        for star in signed(game, team):
            if wanted.count(star.name) > 1:
                text = "{detail} is booked twice, so {team} loses the star and the fee."
                game.report("star-lost", text, team=team, detail=star.title)
            else:
                for sheet in star.players:
                    join(game, team, sheet, sheet.name)
