"""Rules about building a team, and what a variant lets a player learn (L19-L22)."""

from collections.abc import Iterable
from dataclasses import dataclass

from housebowl.core.game import Game
from housebowl.core.hooks import Rule
from housebowl.core.names import slug
from housebowl.core.players import Team
from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import MERCENARY, STAR, PlayerSheet, Position, Roster, Stats, TeamSheet
from housebowl.core.values import Ware

EXTRAORDINARY = "E"


@dataclass(frozen=True)
class Breach:
    """Why a team is not legal. `key` is what a team file calls the thing at fault, and `player` is an index."""

    rule: str
    message: str
    key: str = "players"
    player: int | None = None


class TeamRule(Rule):
    """A rule that has a say in a team's making. Each team that it sees has a roster, and no star or mercenary."""

    def budget(self, rules: Ruleset, roster: Roster, gold: int) -> int:
        """What a new team has to spend, given the figure so far."""
        return gold

    def advice(self, rules: Ruleset, roster: Roster) -> str:
        """What a coach who is building such a team must know of this rule, in a sentence, if anything."""
        return ""

    def surcharge(self, rules: Ruleset, team: TeamSheet) -> int:
        """Gold that is added to the team's cost and its value."""
        return 0

    def breaches(self, rules: Ruleset, team: TeamSheet) -> Iterable[Breach]:
        """What is wrong with any team. Each of its players has a position."""
        return ()

    def creation_breaches(self, rules: Ruleset, team: TeamSheet) -> Iterable[Breach]:
        """What else is wrong with a team that has not yet played."""
        return ()

    # In a league

    def roles(self, rules: Ruleset, position: Position) -> dict[str, Position]:
        """What a player may be registered as before he has played, each with his position as it then is."""
        return {}

    def mvp_nominees(self, rules: Ruleset, usual: int) -> int:
        """How many players a coach names for the MVP draw. With 0, all are in it."""
        return usual

    def forfeit(self, game: Game, team: Team, usual: str) -> str:
        """What a team has handed over by conceding a match: `winnings`, `mvp`, `both` or `nothing`."""
        return usual

    def windfalls(self, rules: Ruleset, team: TeamSheet) -> dict[str, int]:
        """Each D6 that adds to its winnings, with the gold for a point. A match rolls these itself."""
        return {}


def team_rules(rules: Ruleset) -> list[TeamRule]:
    return [rule for rule in rules.rules.values() if isinstance(rule, TeamRule)]


def team_advice(rules: Ruleset, roster: Roster) -> list[str]:
    return [words for rule in team_rules(rules) if (words := rule.advice(rules, roster))]


def rostered(team: TeamSheet) -> tuple[PlayerSheet, ...]:
    return tuple(player for player in team.players if player.hired not in (STAR, MERCENARY))


def rule_id(rules: Ruleset, usual: str, subject: str = "") -> str:
    """The variant's id for a fault that LRB6 reports as `usual`."""
    ids = rules.values.team_building.rule_ids
    return ids.get(subject) or ids.get(usual, usual)


def banned(rules: Ruleset, skills: Iterable[str]) -> str:
    """The first of these that the variant bans, if any."""
    return next((skill for skill in skills if skill in rules.values.banned_skills), "")


def clash(rules: Ruleset, skill: str, others: tuple[str, ...]) -> str:
    """The one of a player's skills that rules out another, if any does (L21)."""
    for other in others:
        if other in rules.skills[skill].excludes or (other in rules.skills and skill in rules.skills[other].excludes):
            return other
    return ""


def hirable(rules: Ruleset, roster: Roster) -> list[Position]:
    """Its positions that have no banned skill."""
    return [position for position in roster.positions.values() if not banned(rules, position.skills)]


def category(rules: Ruleset, skill: str) -> str:
    """One that is not played, or is given no category, cannot be learned."""
    own = rules.skills[skill].category if skill in rules.skills else ""
    return rules.values.skill_categories.get(skill) or own or EXTRAORDINARY


def learned(player: PlayerSheet) -> list[str]:
    """His skills beyond those of his position."""
    return [skill for skill in player.skills if player.position and skill not in player.position.skills]


def doubles(rules: Ruleset, player: PlayerSheet) -> list[str]:
    """Those that he has learned from outside his Normal categories."""
    normal = player.position.normal if player.position else ""
    return [skill for skill in learned(player) if category(rules, skill) not in normal]


def increases(player: PlayerSheet) -> list[str]:
    """A characteristic's name for each point that he has above his position's."""
    first = player.position.stats if player.position else player.stats
    gains = zip(Stats._fields, player.stats, first, strict=True)
    return [stat for stat, now, start in gains for _ in range(now - start)]


def price_for(ware: Ware, roster: Roster | None) -> int:
    names = roster.names if roster else ()
    return next((price for name, price in reversed(ware.roster_prices.items()) if slug(name) in names), ware.price)


def open_to(ware: Ware | None, roster: Roster | None) -> bool:
    """Whether such a team may have any at all."""
    if ware is None or ware.limit == 0 or ware.apothecary not in (None, roster is None or roster.apothecary):
        return False
    return not ware.rosters or (roster is not None and any(slug(name) in roster.names for name in ware.rosters))
