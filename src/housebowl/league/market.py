"""Hiring and firing between matches (L2, L28, L29, S7)."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial

from housebowl.core.names import title
from housebowl.core.sheets import THOUSAND, Position, money
from housebowl.league.journeymen import (
    breaches_when_ready,
    hired_players,
    journeyman_positions,
    stay_ready,
    vacancies,
)
from housebowl.league.records import Player
from housebowl.league.settings import FANS
from housebowl.league.sheets import called, listed_position, player_sheet, roles
from housebowl.league.workings import Workings
from housebowl.rules.team_rules import hirable, learned, open_to, price_for

REROLL = "reroll"


@dataclass(frozen=True)
class Offer:
    """`kind` is hire, keep, fire, buy, drop, register or journeymen. `player` is the id of the one concerned."""

    option: str
    label: str
    price: int = 0
    player: str = ""
    take: Callable[[], object] = field(default=lambda: None, repr=False, compare=False)

    @property
    def kind(self) -> str:
        return self.option.partition(":")[0]

    def __str__(self) -> str:
        return f"{self.label}, {money(self.price)}" if self.price else self.label


def _hire(work: Workings, position: Position) -> None:
    player = work.enrol(position, name=work.chapter.answers.get("name", ""))
    work.notes.append(f"{called(player)} is hired.")


def _keep(work: Workings, player: Player) -> None:
    kept = work.change(player, journeyman=False, raised=False, number=work.free_number(hired=True))
    work.notes.append(f"{called(player)} is kept, as number {kept.number}.")


def _newcomers(work: Workings) -> Iterator[tuple[Offer, Player]]:
    for player in work.players:
        if player.raised or (player.journeyman and player.joined < work.club.matches):
            price, keep = 0 if player.raised else work.position(player).cost, partial(_keep, work, player)
            yield Offer(f"keep:{player.id}", f"Keep {called(player)}", price, player.id, keep), player
    for position in hirable(work.rules, work.roster):
        label, hire = f"Hire a new {title(position.name)}", partial(_hire, work, position)
        yield Offer(f"hire:{position.name}", label, position.cost, take=hire), work.rookie(position)


def _signings(work: Workings, wanted: Callable[[Offer], bool]) -> Iterator[Offer]:
    """Nobody is offered who would add to what is wrong with the team, since there are no refunds."""
    hired = hired_players(work)
    candidates = [pair for pair in _newcomers(work) if wanted(pair[0])]
    if candidates and len(hired) < work.rules.values.team_building.most_players:
        wrong = len(breaches_when_ready(work, hired))
        for offer, player in candidates:
            room = sum(each.position == player.position for each in hired) < work.position(player).limit
            signed = replace(player, journeyman=False, raised=False)
            if room and len(breaches_when_ready(work, [*hired, signed])) <= wrong:
                yield offer


def _extras(work: Workings) -> Iterator[Offer]:
    """Fan Factor is bought only when a team is founded."""
    values, club = work.rules.values, work.club
    if club.rerolls < values.team_building.most_rerolls:
        price = work.roster.reroll_cost * values.league.reroll_percent // (100 * THOUSAND) * THOUSAND
        yield Offer(f"buy:{REROLL}", "Buy a re-roll", price, take=partial(work.set, rerolls=club.rerolls + 1))
    if club.rerolls:
        yield Offer(f"drop:{REROLL}", "Give up a re-roll", take=partial(work.set, rerolls=club.rerolls - 1))
    for name, ware in values.team_building.staff.items():
        count = club.staff.get(name, 0)
        if name != FANS and open_to(ware, work.roster) and count != (ware.developed_limit or ware.limit):
            price = price_for(ware, work.roster)
            yield Offer(f"buy:{name}", f"{ware.title}: add one", price, take=partial(work.employ, name, count + 1))
        if name != FANS and count > ware.least:
            yield Offer(f"drop:{name}", f"{ware.title}: let one go", take=partial(work.employ, name, count - 1))


def _registrations(work: Workings) -> Iterator[Offer]:
    hired = hired_players(work)
    for player in hired:
        if player.joined == work.club.matches and not player.role:
            for role in roles(work.rules, listed_position(work.roster, player.position)):
                if not learned(player_sheet(work.rules, work.roster, player)):
                    label, take = f"Register {called(player)} as a {role}", partial(work.change, player, role=role)
                    yield Offer(f"register:{role}:{player.id}", label, 0, player.id, take)
    for position in journeyman_positions(work)[1:] if vacancies(work, hired) else ():
        label = f"Have journeymen of the {title(position.name)} position"
        yield Offer(f"journeymen:{position.name}", label, take=partial(work.set, journeymen=position.name))


def _firings(work: Workings) -> Iterator[Offer]:
    for player in hired_players(work):
        fire = partial(work.change, player, fate="fired")
        yield Offer(f"fire:{player.id}", f"Fire {called(player)}", 0, player.id, fire)


def _offers(work: Workings, wanted: Callable[[Offer], bool]) -> list[Offer]:
    others = (*_extras(work), *_registrations(work), *_firings(work))
    return [*_signings(work, wanted), *filter(wanted, others)]


def on_offer(work: Workings) -> list[Offer]:
    return _offers(work, lambda offer: offer.price <= work.treasury)


def trade(work: Workings) -> None:
    """The price was checked when the coach chose it."""
    chapter = work.chapter
    offer = next(iter(_offers(work, lambda offer: offer.option == chapter.subject)), None)
    if offer is None:
        work.misfit(f'"{chapter.words}" is no longer possible, so it is undone')
        return
    work.pay(-offer.price, offer.label)
    offer.take()
    work.notes = work.notes or [f"{offer.label}."]
    stay_ready(work)
