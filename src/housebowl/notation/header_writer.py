"""Writes a match sheet as a log's tags (N18-N21, N31)."""

import itertools
from collections.abc import Collection

from housebowl.core.names import SWITCHES
from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import MERCENARY, PLAIN_STATS, STAR, THOUSAND, MatchSheet, PlayerSheet, PosedTag, TeamSheet
from housebowl.notation.atoms import UNKNOWN
from housebowl.notation.header import FORMAT, rules_tags
from housebowl.notation.tags import format_tag
from housebowl.notation.variant_tags import write_variant
from housebowl.rosters.book import star_players
from housebowl.teams.value import own_staff


def _team_tag(rules: Ruleset, team: TeamSheet, default_seats: bool) -> str:
    fields = {
        "name": team.name,
        "roster": team.roster and team.roster.name,
        "side": not default_seats and team.seat,
        "rerolls": team.rerolls,
        **own_staff(rules, team),
        **team.induced,
        "treasury": team.treasury // THOUSAND,
        "score": team.score,
        "fame": team.fame,
        "used": ",".join(team.used),
    }
    return format_tag("Team", team.key, **{name: value or None for name, value in fields.items()}, turn=team.turn)


def _player_fields(rules: Ruleset, player: PlayerSheet) -> dict[str, object]:
    position = player.position
    star = star_players(rules).get(position.name) if position and player.hired == STAR else None
    implied = position.skills if position else ()
    if player.hired == MERCENARY:
        implied += rules.values.hiring.mercenary_skills
    fields = {
        "name": not (star and star.name == player.name) and player.name,
        "star" if star else "position": position and position.name,
        "hired": not star and player.hired,
        "stats": player.stats != (position.stats if position else PLAIN_STATS) and str(player.stats),
        "skills": ",".join(skill for skill in player.skills if skill not in implied),
        "niggling": player.niggling,
        "value": player.value is not None and str(player.value // THOUSAND),
        "at": player.at,
        "state": ",".join(player.states),
    }
    return {name: value or None for name, value in fields.items()}


def _player_tags(rules: Ruleset, team: TeamSheet) -> list[str]:
    """Players who are alike and numbered in a row share a tag."""
    tags = []
    runs = itertools.groupby(
        enumerate(team.players), lambda pair: (pair[1].number - pair[0], _player_fields(rules, pair[1]))
    )
    for (_, fields), run in runs:
        first, *rest = (player.number for _, player in run)
        tags.append(format_tag("Player", f"{team.key}.{first}" + (f"-{rest[-1]}" if rest else ""), **fields))
    return tags


def _posed_tag(rules: Ruleset, tag: PosedTag, hidden: Collection[str]) -> str:
    owner = tag.fields.get("owner", "").lower()
    shut = (owner in hidden if owner else bool(hidden)) and not SWITCHES.get(tag.fields.get("open", "").lower())
    secrets = rules_tags(rules)[tag.key] if shut else ()
    return format_tag(tag.key, **{name: UNKNOWN if name in secrets else value for name, value in tag.fields.items()})


def write_header(rules: Ruleset, sheet: MatchSheet, hidden: Collection[str] = ()) -> list[str]:
    """The secrets of the teams in `hidden` are left out (N31)."""
    tags = [format_tag("Format", FORMAT), format_tag("Variant", sheet.variant)]
    if sheet.options:
        tags.append(format_tag("Option", **sheet.options))
    if sheet.seed is not None:
        tags.append(format_tag("Seed", sheet.seed))
    tags += [*write_variant(rules, sheet), *sheet.other_tags]
    default_seats = [team.seat for team in sheet.teams] == [seat.name for seat in rules.seats]
    tags += [_team_tag(rules, team, default_seats) for team in sheet.teams]
    for team in sheet.teams:
        tags += _player_tags(rules, team)
    pose = sheet.pose
    if pose is not None:
        tags += [format_tag(key, value) for key, value in (("Ball", pose.ball), ("Weather", pose.weather)) if value]
        tags += [_posed_tag(rules, tag, hidden) for tag in pose.tags]
        if pose.remembered:
            tags.append(format_tag("State", **pose.remembered))
        tags.append(format_tag("Turn", pose.team, f"{pose.half}.{pose.number}"))
    return tags
