"""Reads a header's Team and Player tags into team sheets (N20, N21)."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from housebowl.core.names import slug
from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import MERCENARY, STAR, TEAM_FIELDS, PlayerSheet, TeamSheet, read_stats
from housebowl.notation.faults import Fault
from housebowl.notation.lines import NAME
from housebowl.notation.tags import Field, Tag
from housebowl.rosters.book import find_roster, find_star, star_players
from housebowl.rosters.lookup import find_nation, find_position, squashed
from housebowl.rules.actions import ONCE_A_TURN
from housebowl.rules.rerolls import REROLL_USED
from housebowl.rules.team_rules import banned, rule_id
from housebowl.teams.allowances import excesses
from housebowl.teams.starting import starting_team
from housebowl.teams.value import valued

_PLAYERS = re.compile(r"(.+)\.([1-9][0-9]{0,2})(?:-([1-9][0-9]{0,2}))?")
_ON_PITCH = ["prone", "stunned"]
_OFF_PITCH = ["reserves", "ko", "out", "sent-off"]
_PLAYER_FIELDS = ["name", "position", "nation", "star", "hired", "stats", "skills", "niggling", "value", "at", "state"]
_POSED_FIELDS = ("score", "turn", "fame", "used", "at", "state")


class SquadReader:
    def __init__(self, rules: Ruleset, posed: bool, slips: list[Fault]) -> None:
        self.rules = rules
        self.posed = posed
        self.slips = slips
        self.staff = {other: name for name, others in rules.values.staff.items() for other in (name, *others)}
        wares = rules.values.inducements.items()
        self.induced = {other: name for name, ware in wares if ware.adds_to for other in (name, *ware.aliases)}
        self.taken: dict[str, str] = {}  # who is on each square
        self.sources: dict[tuple[str, str | int], Field] = {}  # where each team's staff and players are written

    def read(self, team_tags: list[Tag], player_tags: list[Tag]) -> tuple[TeamSheet, ...]:
        teams: dict[str, TeamSheet] = {}
        for tag in team_tags:
            team = self._team(tag, [other.seat for other in teams.values()])
            if teams.setdefault(team.key, team) is not team:
                raise tag.refuse(f"there are two teams called {team.key}")
        squads: dict[str, dict[int, PlayerSheet]] = {key: {} for key in teams}
        for tag in player_tags:
            self._players(tag, teams, squads)
        free = [seat.name for seat in self.rules.seats if all(team.seat != seat.name for team in teams.values())]
        sheets = []
        for tag, team in zip(team_tags, teams.values(), strict=True):
            players = tuple(player for _, player in sorted(squads[team.key].items()))
            sheet = replace(team, players=players, seat=team.seat or free.pop(0))
            if not self.posed:
                sheet = self._ready_team(tag, sheet)
            sheets.append(valued(self.rules, self._with_induced(sheet)))
            self._check_inducements(tag, sheets[-1])
        return tuple(sheets)

    def _ready_team(self, tag: Tag, team: TeamSheet) -> TeamSheet:
        """A team with a roster and no players of its own is that roster's starting team, with anyone it has hired."""
        if team.players and (team.roster is None or not all(player.hired for player in team.players)):
            return team
        if team.roster is None:
            raise tag.refuse(f"{team.key} has no players; give it a roster, or Player tags")
        with tag.named()["roster"].blamed():
            ready = starting_team(self.rules, team.roster.name)
        if team.players and team.players[0].number <= len(ready.players):
            return team
        rerolls = team.rerolls if "rerolls" in tag.named() else ready.rerolls
        return replace(team, players=ready.players + team.players, rerolls=rerolls, staff=ready.staff | team.staff)

    def _with_induced(self, team: TeamSheet) -> TeamSheet:
        staff = dict(team.staff)
        for name, count in team.induced.items():
            among = self.rules.values.inducements[name].adds_to
            staff[among] = staff.get(among, 0) + count
        return replace(team, staff=staff)

    def _check_inducements(self, tag: Tag, team: TeamSheet) -> None:
        """A position may have gained one in play, or be posed to test a rule, so there too many is only a slip."""
        for breach, barred, tolerated in excesses(self.rules, team):
            subject = breach.key if breach.player is None else team.players[breach.player].number
            error = self.sources.get((team.key, subject), tag).refuse(breach.message, breach.rule)
            if barred or not (self.posed or tolerated):
                raise error
            self.slips.append(replace(error.fault, kind="slip"))

    def _fields(self, tag: Tag, known: list[str], aliases: Mapping[str, str] | None = None) -> dict[str, Field]:
        """Each under its usual name, however it is spelt."""
        fields: dict[str, Field] = {}
        for written, field in tag.named().items():
            name = field.known(slug(written), known, f"a field of a {tag.key} tag")
            field.put_in(fields, aliases.get(name, name) if aliases else name)
            if name in _POSED_FIELDS and not self.posed:
                raise field.refuse(f"{name} belongs to a posed position, which needs a Turn tag", "N21")
        return fields

    def _team(self, tag: Tag, seats_taken: list[str]) -> TeamSheet:
        (key,) = tag.bare(1, "[Team red roster=human]")
        if not re.fullmatch(NAME, key.value.lower()) or key.value.lower() in ("yes", "no"):
            raise key.refuse(f'a team\'s key is a short word such as red; put its name in name="{key.value}"')
        fields = self._fields(tag, [*TEAM_FIELDS, *self.staff, *self.induced], self.staff | self.induced)
        self.sources |= {(key.value.lower(), name): field for name, field in fields.items()}
        numbers = {name: fields[name].number() for name in ("rerolls", "score", "turn", "fame") if name in fields}
        team = TeamSheet(
            key.value.lower(),
            seat="",
            name=fields["name"].value if "name" in fields else "",
            rerolls=numbers.get("rerolls", 0),
            staff={name: field.number() for name, field in fields.items() if name in self.staff},
            induced={name: field.number() for name, field in fields.items() if name in self.induced},
            treasury=fields["treasury"].gold() if "treasury" in fields else 0,
            score=numbers.get("score", 0),
            turn=numbers.get("turn"),
            fame=numbers.get("fame", 0),
        )
        if field := fields.get("roster"):
            with field.blamed():
                team = replace(team, roster=find_roster(self.rules, field.value))
        if field := fields.get("side"):
            seat = field.known(slug(field.value), [seat.name for seat in self.rules.seats], "a side of this pitch")
            if seat in seats_taken:
                raise field.refuse(f"another team already has the {seat} side")
            team = replace(team, seat=seat)
        if field := fields.get("used"):
            names = [name.replace("-", "") for name in field.names()]
            used = [field.known(name, [*ONCE_A_TURN, REROLL_USED], "used up in a turn", "N21") for name in names]
            team = replace(team, used=tuple(used))
        return team

    def _players(self, tag: Tag, teams: dict[str, TeamSheet], squads: dict[str, dict[int, PlayerSheet]]) -> None:
        (who,) = tag.bare(1, "[Player red.1 position=lineman]")
        found = _PLAYERS.fullmatch(who.value.lower())
        if found is None or int(found[3] or found[2]) < int(found[2]):
            raise who.refuse(f"players are named like red.1, or red.1-4 for four alike, not {who.value}")
        key = who.known(found[1], list(teams), "a team of this match")
        fields = self._fields(tag, _PLAYER_FIELDS)
        player = self._posed(self._player(fields, teams[key]), fields)
        for number in range(int(found[2]), int(found[3] or found[2]) + 1):
            if number in squads[key]:
                raise who.refuse(f"{key}.{number} is declared twice")
            if player.at and self.taken.setdefault(player.at, f"{key}.{number}") != f"{key}.{number}":
                raise fields["at"].refuse(f"{self.taken[player.at]} is already on {player.at}", "C2")
            squads[key][number] = replace(player, number=number)
            self.sources[key, number] = who

    def _refuse_banned(self, field: Field, skills: Iterable[str]) -> None:
        if skill := banned(self.rules, skills):
            reason = f"{self.rules.name} bans {skill}, so nobody who has it may play"
            raise field.refuse(reason, rule_id(self.rules, "L1", skill))

    def _star(self, field: Field, team: TeamSheet) -> PlayerSheet:
        with field.blamed():
            star = find_star(self.rules, field.value)
        self._refuse_banned(field, star.skills)
        if team.roster is not None and all(star not in each.players for each in team.roster.stars):
            raise field.refuse(f"{star.name} does not play for {team.roster.name} teams", rule_id(self.rules, "L11"))
        return star

    def _rookie(self, fields: dict[str, Field], team: TeamSheet) -> PlayerSheet:
        """The player as his position or his star's name gives him."""
        field = fields.get("position")
        if "star" in fields:
            if field is not None:
                raise field.refuse("a star has no other position; leave out position=")
            return self._star(fields["star"], team)
        if field is None:
            return PlayerSheet(0)
        name, own = slug(field.value), team.roster.positions if team.roster else {}
        if name in star_players(self.rules) and name not in own:
            return self._star(field, team)
        if team.roster is None:
            raise field.refuse(f"a position needs a roster, as in [Team {team.key} roster=human]")
        nation = None
        if home := fields.get("nation"):
            with home.blamed():
                nation = find_nation(team.roster, home.value)
        with field.blamed():
            position = find_position(team.roster, field.value, nation)
        self._refuse_banned(field, position.skills)
        return PlayerSheet(0, position.stats, position.skills, position)

    def _player(self, fields: dict[str, Field], team: TeamSheet) -> PlayerSheet:
        rookie = self._rookie(fields, team)
        skills = list(rookie.skills)
        hired = rookie.hired
        if field := fields.get("hired"):
            hired = field.known(slug(field.value), [hired] if hired else [STAR, MERCENARY], "how he can be hired")
        hiring = self.rules.values.hiring
        if (hired == STAR and not hiring.most_stars) or (hired == MERCENARY and not hiring.mercenaries):
            field = fields.get("hired") or fields.get("star") or fields["position"]
            raise field.refuse(f"{self.rules.name} allows no {hired}; leave him out", rule_id(self.rules, "L11"))
        if hired == MERCENARY:
            skills += hiring.mercenary_skills
        if field := fields.get("skills"):
            known = self.rules.skill_names
            what = f"a skill of {self.rules.name}"
            spellings = {squashed(name): name for name in known}
            names = [spellings.get(squashed(name), name) for name in field.names()]
            skills += [known[field.known(name, list(known), what, "N18")] for name in names]
            self._refuse_banned(field, skills)
        stats = rookie.stats
        if field := fields.get("stats"):
            found = read_stats(field.value)
            if found is None:
                raise field.refuse(f"stats are MA/ST/AG/AV, such as 6/3/3/8, not {field.value}")
            stats = found
        name = fields["name"].value if "name" in fields else rookie.name
        value = fields["value"].gold() if "value" in fields else None
        niggling = fields["niggling"].number() if "niggling" in fields else 0
        return PlayerSheet(0, stats, tuple(dict.fromkeys(skills)), rookie.position, name, niggling, hired, value)

    def _posed(self, player: PlayerSheet, fields: dict[str, Field]) -> PlayerSheet:
        at = read_square(fields["at"], self.rules) if "at" in fields else ""
        field = fields.get("state")
        if field is None:
            return replace(player, at=at)
        on_pitch = ["standing", *_ON_PITCH, "acted", "rooted"]
        marks = self.rules.marks
        states = [field.known(name, on_pitch + _OFF_PITCH + marks, "a player's state", "N21") for name in field.names()]
        if len(set(states) - {"acted", "rooted", *marks}) > 1:
            raise field.refuse(f"a player cannot be {' and '.join(states)} at once", "C5")
        for state in states:
            if at and state in _OFF_PITCH:
                raise field.refuse(f"a player who is {state} is off the pitch; leave out at=", "C5")
            if not at and state in on_pitch:
                raise field.refuse(f"a player who is {state} is on the pitch; give his square with at=", "C5")
        return replace(player, at=at, states=tuple(states))


def read_square(field: Field, rules: Ruleset) -> str:
    name = field.value.upper()
    if name not in rules.board.squares:
        raise field.refuse(f"{field.value} is not a square of this pitch", "N19")
    return name
