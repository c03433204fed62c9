"""A written player under the league's rules. Whatever they cannot take is left out, with a note."""

import itertools
import re
from dataclasses import dataclass, replace

from housebowl.core.names import title
from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import PlayerSheet, Position, Stats, money
from housebowl.league.exchange.findings import Findings, plain_figure
from housebowl.league.exchange.marks import Marks
from housebowl.league.exchange.naming import misspelt
from housebowl.league.exchange.written import WrittenPlayer
from housebowl.league.sheets import improvements_earned
from housebowl.rosters.lookup import squashed
from housebowl.teams.checks import bar, lowest_stat
from housebowl.teams.value import improved_cost, player_value


@dataclass(frozen=True)
class Signing:
    place: str
    sheet: PlayerSheet
    spp: int
    absent: bool
    deeds: dict[str, int]


def _figure(stat: str, text: str) -> int | None:
    """Later editions write AG and AV as the roll that is needed."""
    found = re.fullmatch(r"([0-9]{1,2})(?:[.,]0+)?(\+?)", plain_figure(text))
    if found is None:
        return None
    figure = int(found[1])
    return {"ag": 6 - figure, "av": figure - 1}.get(stat, figure) if found[2] else figure


class Signer:
    def __init__(
        self, rules: Ruleset, player: WrittenPlayer, position: Position, marks: Marks, findings: Findings
    ) -> None:
        self.rules, self.player, self.position, self.marks, self.findings = rules, player, position, marks, findings
        self.limits = rules.values.team_building.improvements
        self.learned: list[str] = []

    def _note(self, text: str) -> None:
        self.findings.note(self.player.where, text)

    def _skill(self, written: str) -> str:
        names = {name: name for name in (*self.rules.values.banned_skills, *self.position.skills)}
        names |= self.rules.skill_names
        plain = re.sub(r" ?\([^()]*\)$", "", written)
        skill = next((name for other, name in names.items() if squashed(other) == squashed(plain)), "")
        if skill and plain == written:
            return skill
        if skill := skill or names.get(misspelt(plain, names), ""):
            self._note(f"{written} is read as {title(skill)}")
        else:
            self._note(f"{written} is left out, as these rules have no such skill")
        return skill

    def _learn(self) -> None:
        for skill in filter(None, map(self._skill, self.marks.skills)):
            has = (*self.position.skills, *self.learned)
            if skill in self.position.skills:
                continue
            if breach := bar(self.rules, skill, self.position, has):
                self._note(f"{title(skill)} is left out: {breach.message.partition(';')[0]} ({breach.rule})")
            elif len(self.learned) + self.marks.gains.total() >= self.limits.most:
                self._note(f"{title(skill)} is left out, as nobody has more than {self.limits.most} improvements")
            else:
                self.learned.append(skill)

    def _heed_figure(self, stat: str, start: int, peers: list[WrittenPlayer]) -> None:
        """A figure that no listed increase or injury explains is one, unless his whole position has it."""
        text, marks = self.player.stats[stat], self.marks
        figure, expected = _figure(stat, text), start + marks.gains[stat] - marks.losses[stat]
        if figure is None:
            self.findings.fault(
                self.player.where, f'his {stat.upper()} is "{text}"', f"write a number, such as {start}"
            )
            return
        if figure == expected:
            return
        differs, position = f"{stat.upper()} is {text} in the file", title(self.position.name)
        if marks.gains[stat] or marks.losses[stat]:
            self._note(f"{differs}, but his listed increases and injuries make it {expected}, which is kept")
        elif len(peers) > 1 and all(each.stats.get(stat) == text for each in peers):
            self.findings.note(f"each {position}", f"{differs}, but {start} in these rules, which is kept")
        else:
            (marks.gains if figure > start else marks.losses)[stat] = abs(figure - start)
            kind = "an increase" if figure > start else "an injury"
            self._note(f"{differs}, and a new {position} has {start}, so it is taken for {kind}")

    def _stat(self, stat: str, start: int, peers: list[WrittenPlayer]) -> int:
        if stat in self.player.stats:
            self._heed_figure(stat, start, peers)
        gains, losses = self.marks.gains, self.marks.losses
        earlier = sum(gains[other] for other in Stats._fields[: Stats._fields.index(stat)])
        if (over := earlier + gains[stat] - self.limits.most) > 0:
            self._note(f"+{over} {stat.upper()} is left out, as nobody has more than {self.limits.most} improvements")
            gains[stat] -= over
        wanted = start + gains[stat] - losses[stat]
        highest = min(start + self.limits.most_increase, max(self.limits.highest_stat, start))
        now = max(min(wanted, highest), lowest_stat(start))
        if now != wanted:
            self._note(f"{stat.upper()} would be {wanted}, and is held at its limit of {now}")
            gains[stat] -= max(wanted - now, 0)
        return now

    def _value(self) -> int:
        """A stated value is kept if increases that injuries have cancelled would explain it (L22)."""
        value = improved_cost(self.rules, self.position, self.learned, self.marks.gains.elements())
        stated = self.findings.gold(self.player.where, "his value", self.player.value)
        if not stated or stated == value or self.player.count:
            return value
        prices, spare = self.limits.increases.values(), self._spare_improvements()
        hidden = (itertools.combinations_with_replacement(prices, count) for count in range(1, spare + 1))
        if stated - value in map(sum, itertools.chain(*hidden)):
            return stated
        self._note(f"his value is {money(stated)} in the file, and {money(value)} in these rules")
        return value

    def _spare_improvements(self) -> int:
        spp = self.findings.count(self.player.where, "SPP", self.player.spp)
        return improvements_earned(self.rules, spp) - len(self.learned) - self.marks.gains.total()

    def signing(self, peers: list[WrittenPlayer]) -> Signing:
        """`peers` are all who are written with his position, himself included."""
        player, position, count = self.player, self.position, self.findings.count
        stats = Stats(*(self._stat(stat, start, peers) for stat, start in position.stats._asdict().items()))
        self._learn()
        number, spp = count(player.where, "his number", player.number), count(player.where, "SPP", player.spp)
        sheet = PlayerSheet(
            number, stats, (*position.skills, *self.learned), position, player.name, self.marks.niggling
        )
        if (value := self._value()) != player_value(self.rules, sheet):
            sheet = replace(sheet, value=value)
        elif (spare := self._spare_improvements()) > 0:
            self._note(f"his {spp} SPP earn {spare} more than the improvements that he brings, and he gets no roll")
        deeds = {deed: done for deed, text in player.deeds.items() if (done := count(player.where, deed, text))}
        return Signing(player.where, sheet, spp, self.marks.absent, deeds)
