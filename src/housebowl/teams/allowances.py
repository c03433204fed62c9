"""What staff and inducements a team may bring to a match, and how many (L2, L9, L11)."""

from collections.abc import Iterator
from typing import NamedTuple

from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import STAR, Position, TeamSheet
from housebowl.rosters.book import rosters, star_players
from housebowl.rules.team_rules import Breach, open_to, rule_id
from housebowl.teams.value import own_staff


class Excess(NamedTuple):
    """The breach's `key` names the staff or inducement, or else its `player` is the star who is one too many."""

    breach: Breach
    barred: bool = False  # whether the variant allows no team any
    tolerated: bool = False  # whether a match with it is played all the same


def _most(rules: Ruleset, team: TeamSheet, name: str) -> int | None:
    """None if there is no limit. A variant may also sell it for good, as staff, with a limit of its own (L37)."""
    induced, kept = rules.values.inducements[name], rules.values.team_building.staff.get(name)
    offers = [(induced, induced.limit)]
    if kept is not None and not induced.adds_to:
        offers.append((kept, kept.developed_limit or kept.limit))
    limits = [limit for ware, limit in offers if team.roster is None or open_to(ware, team.roster)]
    return None if None in limits else max(filter(None, limits), default=0)


def _wares(rules: Ruleset, team: TeamSheet) -> Iterator[Excess]:
    counts = own_staff(rules, team) | team.induced
    for name, ware in rules.values.inducements.items():
        count, most = counts.get(name, 0), _most(rules, team, name)
        if most is None or count <= most:
            continue
        if not most and ware.limit == 0:
            message = f"{rules.name} allows no {name}; leave it out"
            yield Excess(Breach(rule_id(rules, "L8", name), message, name), barred=True)
            continue
        if not most and team.roster is not None:
            message = f"{team.roster.name} teams may have no {name}; leave it out"
        else:
            message = f"the limit for {name} is {most}, and {team.key} has {count}; give it {most} or fewer"
        yield Excess(Breach(rule_id(rules, "L9", name), message, name))


def _withdrawn(rules: Ruleset, team: TeamSheet) -> Iterator[Excess]:
    """Stored logs have such staff, from league teams that were built for another variant, and must still open."""
    for name, count in own_staff(rules, team).items():
        if count and name in rules.values.withdrawn:
            message = f"{rules.name} has no {name}; leave it out"
            yield Excess(Breach(rule_id(rules, "L2", name), message, name), tolerated=True)


def _partners(rules: Ruleset) -> set[Position | None]:
    """The stars who come with another, and are not counted."""
    return {each.position for roster in rosters(rules).values() for star in roster.stars for each in star.players[1:]}


def _stars(rules: Ruleset, team: TeamSheet) -> Iterator[Excess]:
    most, rule = rules.values.hiring.most_stars, rule_id(rules, "L11")
    stars = [(index, player) for index, player in enumerate(team.players) if player.hired == STAR]
    partners = _partners(rules) if len(stars) > most else set()
    counted = [index for index, player in stars if player.position not in partners]
    if len(counted) > most:
        message = f"the limit for stars is {most}, and {team.key} has {len(counted)}; leave some out"
        yield Excess(Breach(rule, message, player=counted[most]))
    seen = set()
    for index, player in stars:
        # A star of a log's own making has an ordinary position, or none.
        name = player.position.name if player.position else ""
        if name in seen and name in star_players(rules):
            yield Excess(Breach(rule, f"{team.key} has {name} twice; leave one out", player=index))
            return
        seen.add(name)


def excesses(rules: Ruleset, team: TeamSheet) -> list[Excess]:
    return [*_wares(rules, team), *_withdrawn(rules, team), *_stars(rules, team)]
