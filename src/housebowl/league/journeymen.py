"""Making a team ready for its next match (L29, K56)."""

from housebowl.core.sheets import Position
from housebowl.league.records import Player
from housebowl.league.sheets import called
from housebowl.league.workings import Workings
from housebowl.rules.team_rules import Breach, hirable


def journeyman_positions(work: Workings) -> list[Position]:
    """The coach's wish comes first. A roster with no position that is common enough uses its commonest."""
    positions = hirable(work.rules, work.roster)
    least = min(work.rules.values.league.journeymen.least_limit, max((each.limit for each in positions), default=0))
    common = (position for position in positions if position.limit >= least)
    return sorted(common, key=lambda position: position.name != work.club.journeymen)


def _filled(work: Workings, hired: list[Player]) -> list[Position]:
    """The journeymen that it needs: each of the first position that does least harm to the team's legality."""
    positions = journeyman_positions(work)
    chosen: list[Position] = []
    players = list(hired)

    def objections(position: Position) -> int:
        return len(work.breaches([*players, work.rookie(position, journeyman=True)]))

    for _ in range(vacancies(work, hired) if positions else 0):
        chosen.append(min(positions, key=objections) if len(positions) > 1 else positions[0])
        players.append(work.rookie(chosen[-1], journeyman=True))
    return chosen


def vacancies(work: Workings, hired: list[Player]) -> int:
    return max(work.rules.values.team_building.least_players - sum(not player.absent for player in hired), 0)


def hired_players(work: Workings) -> list[Player]:
    return [player for player in work.players if player.hired]


def breaches_when_ready(work: Workings, hired: list[Player]) -> list[Breach]:
    """What would be wrong with a team of these players and the journeymen that they need."""
    return work.breaches([*hired, *(work.rookie(position, journeyman=True) for position in _filled(work, hired))])


def get_ready(work: Workings) -> None:
    """Those who were not kept leave, and journeymen fill the team. One who has not played yet stays if he is needed."""
    needed = _filled(work, hired_players(work))
    for player in work.players:
        unused = player.journeyman and player.joined == work.club.matches
        if unused and (position := work.position(player)) in needed:
            needed.remove(position)
        elif not player.hired:
            work.change(player, fate="not kept")
            work.notes.append(f"{called(player)} is not kept.")
    for position in needed:
        work.notes.append(f"{called(work.enrol(position, journeyman=True))} joins as a journeyman.")
    work.set(ready=True)


def take_the_field(work: Workings) -> None:
    """For when the coach has said that he is done, or has played on without saying so."""
    get_ready(work)
    for breach in work.breaches(work.players):
        work.misfit(f"before its match {work.club.matches + 1}, {breach.message.partition(';')[0]} ({breach.rule})")


def stay_ready(work: Workings) -> None:
    """After a change to a team that was ready: it still is, unless it is no longer legal."""
    if work.club.ready:
        get_ready(work)
        work.set(ready=not work.breaches(work.players))
