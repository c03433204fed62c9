"""Builds a sensible team under any rules, a purchase at a time, keeping each that the team's checks allow."""

import itertools
from collections.abc import Iterable
from dataclasses import replace

from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import PlayerSheet, Position, Roster, TeamSheet
from housebowl.rosters.lineups import rookie
from housebowl.rules.team_rules import hirable, open_to, price_for
from housebowl.teams.checks import part_breaches, rule_breaches, team_breaches
from housebowl.teams.value import team_budget, team_cost

# Of the budget: what goes on re-rolls before any specialist is hired.
_REROLL_SHARE = 0.15
# Of the players on the pitch: how many stay as linemen if the roster has no written team to go by.
_LINEMAN_SHARE = 1 / 3
_MOST_SUBSTITUTES = 2
_ENOUGH_REROLLS = 4
_ENOUGH_STAFF = 5


def _in_turn(players: Iterable[PlayerSheet]) -> list[PlayerSheet]:
    """One of each kind, then a second of each, and so on."""
    kinds: dict[PlayerSheet, list[PlayerSheet]] = {}
    for player in players:
        kinds.setdefault(player, []).append(player)
    return [player for row in itertools.zip_longest(*kinds.values()) for player in row if player]


class Draft:
    """`wish` is the team to come as near to as the rules allow. It may have no players."""

    def __init__(self, rules: Ruleset, roster: Roster, wish: TeamSheet) -> None:
        self.rules, self.roster, self.wish = rules, roster, wish
        self.building = rules.values.team_building
        self.budget = team_budget(rules, roster)
        self.positions = hirable(rules, roster)
        wares = self.building.staff.items()
        needed = {name: ware.least for name, ware in wares if ware.least and open_to(ware, roster)}
        self.bare = self.team = TeamSheet("", "", roster=roster, staff=needed)

    def build(self) -> TeamSheet:
        """A team that is not legal shows the nearest that it came."""
        size = min(max(self.rules.values.players_on_pitch, self.building.least_players), self.building.most_players)
        linemen_first = sorted(self.positions, key=lambda each: (-min(each.limit, size), each.cost))
        cheapest_first = sorted(self.positions, key=lambda each: each.cost)
        for count in range(size, self.building.least_players - 1, -1):
            for order in (linemen_first, cheapest_first):
                self.team = self._filled(order, count)
                if not team_breaches(self.rules, self.team):
                    self._spend(order)
                    return self._tidied()
        return self.team

    def _objections(self, team: TeamSheet) -> int:
        return len(part_breaches(self.rules, team)) + len(list(rule_breaches(self.rules, team)))

    def _filled(self, order: list[Position], size: int) -> TeamSheet:
        team = self.bare
        for _ in range(size):
            team = min((replace(team, players=(*team.players, rookie(each))) for each in order), key=self._objections)
        return team

    def _take(self, team: TeamSheet) -> bool:
        allowed = team_cost(self.rules, team) <= self.budget and not team_breaches(self.rules, team)
        self.team = team if allowed else self.team
        return allowed

    def _hire(self, order: list[Position]) -> bool:
        return any(self._take(replace(self.team, players=(*self.team.players, rookie(each)))) for each in order)

    def _swap(self, index: int, player: PlayerSheet) -> bool:
        players = self.team.players
        return self._take(replace(self.team, players=(*players[:index], player, *players[index + 1 :])))

    def _buy_rerolls(self, wanted: int) -> None:
        while self.team.rerolls < wanted and self._take(replace(self.team, rerolls=self.team.rerolls + 1)):
            pass

    def _buy_staff(self, name: str, wanted: int) -> None:
        for count in range(self.team.staff.get(name, 0) + 1, wanted + 1):
            self._take(replace(self.team, staff=self.team.staff | {name: count}))

    def _promote(self) -> None:
        """Linemen give way to the players that are wished for, or else to the roster's specialists."""
        linemen = {player.position for player in self.team.players}
        wished = [rookie(player.position) for player in self.wish.players if player.position]
        places = list(range(len(self.team.players)))
        stay = 0 if wished else round(len(places) * _LINEMAN_SHARE)
        for player in _in_turn(wished or [rookie(each) for each in self.positions for _ in range(each.limit)]):
            if player.position not in linemen and len(places) > stay:
                taken = next((index for index in reversed(places) if self._swap(index, player)), None)
                places = [index for index in places if index != taken]

    def _improve(self) -> None:
        for player in self.wish.players:
            if player.position and (plain := rookie(player.position)) != player and plain in self.team.players:
                self._swap(self.team.players.index(plain), player)

    def _spend(self, order: list[Position]) -> None:
        share = int(self.budget * _REROLL_SHARE / max(self.roster.reroll_cost, 1))
        self._buy_rerolls(min(max(share, 1), self.wish.rerolls or _ENOUGH_REROLLS))
        self._promote()
        self._improve()
        for _ in range(_MOST_SUBSTITUTES):
            self._hire(order)
        self._buy_rerolls(_ENOUGH_REROLLS)
        wares = self.building.staff
        for name in sorted(wares, key=lambda name: (wares[name].limit is None, -price_for(wares[name], self.roster))):
            self._buy_staff(name, _ENOUGH_STAFF)
        while self._hire(order):
            pass

    def _tidied(self) -> TeamSheet:
        """Players who are alike stand together, in the roster's order."""
        listed = list(self.roster.positions.values())
        order = {player: listed.index(player.position) for player in self.team.players if player.position}
        return replace(self.team, players=tuple(sorted(self.team.players, key=lambda each: (order[each], each.skills))))
