"""Reports what is wrong with a variant's rosters and prices when it is loaded."""

from housebowl.core.errors import RulesError, suggestion
from housebowl.core.hooks import Rule
from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import Stats
from housebowl.rosters.book import book
from housebowl.rosters.lookup import called
from housebowl.rosters.positions import MOST_PLAYERS, Reading

_HIGHEST_PERCENT = 1000


def _check_prices(reading: Reading) -> None:
    values = reading.rules.values
    building, hiring = values.team_building, values.hiring
    prices = {
        "team_building.budget": building.budget,
        "team_building.improvements.normal": building.improvements.normal,
        "team_building.improvements.double": building.improvements.double,
        "hiring.mercenary_fee": hiring.mercenary_fee,
        "hiring.mercenary_skill_price": hiring.mercenary_skill_price,
    }
    for stat, price in building.improvements.increases.items():
        place = f"team_building.improvements.increases.{stat}"
        prices[place] = price
        if stat not in Stats._fields:
            reading.fault(place, f"{stat} is not a characteristic", suggestion(stat, Stats._fields))
    for table, wares in (("team_building.staff", building.staff), ("inducements", values.inducements)):
        for name, ware in wares.items():
            prices[f"{table}.{name}.price"] = ware.price
            prices |= {f"{table}.{name}.roster_prices.{roster}": each for roster, each in ware.roster_prices.items()}
    for place, price in prices.items():
        reading.gold(place, price)
    reading.within("hiring.price_percent", hiring.price_percent, 1, _HIGHEST_PERCENT)


def _check_building(reading: Reading) -> None:
    values = reading.rules.values
    building = values.team_building
    reading.within("team_building.most_players", building.most_players, 1, MOST_PLAYERS)
    if not 1 <= building.least_players <= building.most_players:
        cause = f"a team cannot have from {building.least_players} to {building.most_players} players"
        reading.fault("team_building.least_players", cause, "make least_players a number from 1 to most_players")
    for name in building.staff.keys() - values.staff.keys():
        reading.fault(f"team_building.staff.{name}", f"[staff] has no {name}", suggestion(name, values.staff))


def _check_rosters(reading: Reading) -> None:
    found, raised = book(reading.rules), reading.rules.values.raise_the_dead.positions
    reading.faults += found.faults
    if found.faults:
        return
    if not found.rosters:
        reading.fault("rosters", "no roster is left to play", "add one, such as [rosters.pirates]")
    for name, roster in found.rosters.items():
        if not roster.positions:
            reading.fault(f"rosters.{name}", "it has no position left", "remove the roster, with remove = true")
    for name, position in raised.items():
        own = called(name, found.rosters)
        if own and own.name == name and position not in own.positions:
            cause = f"the {name} roster has no position {position} for its Necromancer to raise"
            reading.fault(f"raise_the_dead.positions.{name}", cause, suggestion(position, own.positions))
        elif own and own.name not in raised:
            cause = f"the roster with this Necromancer is called {own.name}"
            reading.fault(f"raise_the_dead.positions.{name}", cause, f'add {own.name} = "{position}" beside it')


class Rosters(Rule):
    name = "rosters"
    summary = "Teams are bought from rosters, within a budget. See `housebowl team show`."

    def check(self, rules: Ruleset) -> list[RulesError]:
        reading = Reading(rules)
        _check_prices(reading)
        _check_building(reading)
        _check_rosters(reading)
        return reading.faults
