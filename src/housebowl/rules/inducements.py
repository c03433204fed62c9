"""Petty cash, the underdog's grant, and spending them before the match (L6-L11, M21)."""

from typing import Final, final

from housebowl.core.agenda import Prompt, play
from housebowl.core.errors import RulesError, suggestion
from housebowl.core.game import Game
from housebowl.core.hooks import Rule
from housebowl.core.names import title
from housebowl.core.players import Team
from housebowl.core.questions import NO, Question, Topic
from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import THOUSAND, Position, Star, money
from housebowl.core.values import Ware
from housebowl.rules import hiring
from housebowl.rules.team_rules import open_to, price_for

_CASH_STEP: Final = 10 * THOUSAND


@final
class Offer:
    """Something that a team may buy: a ware, a mercenary of a position, or a star."""

    def __init__(self, name: str, words: str, price: int, item: Ware | Position | Star) -> None:
        self.name = name
        self.words = words
        self.price = price
        self.item = item


def _amount(game: Game, what: str, team: Team) -> int:
    amount = game.recall(f"{what}:{team.key}")
    return amount if isinstance(amount, int) else 0


def _add(game: Game, what: str, team: Team, amount: int) -> None:
    game.remember(f"{what}:{team.key}", _amount(game, what, team) + amount)


def purse(game: Game, team: Team) -> int:
    """What the team still has to spend."""
    return _amount(game, "petty-cash", team) + _amount(game, "grant", team) - _amount(game, "spent", team)


def match_value(game: Game, team: Team) -> int:
    """Its team value with its petty cash (L7), or 0 if it has no team value."""
    value = team.sheet.value
    return 0 if value is None else value + _amount(game, "petty-cash", team)


def _highest_first(game: Game) -> list[Team]:
    return sorted(game.teams, key=lambda team: -match_value(game, team))


def _owned(game: Game, team: Team, name: str, ware: Ware) -> int:
    if not ware.adds_to:
        return team.count(name)
    return team.sheet.induced.get(name, 0) + _amount(game, f"bought:{name}", team)


def offers(game: Game, team: Team, gold: int) -> list[Offer]:
    """What the team may buy for at most this much."""
    if gold <= 0:
        return []
    values = game.rules.values
    roster = team.sheet.roster
    found = [
        Offer(name, ware.title, price_for(ware, roster), ware)
        for name, ware in values.inducements.items()
        if open_to(ware, roster) and ware.allows(_owned(game, team, name, ware) + 1)
    ]
    for position in hiring.open_positions(game, team):
        price = hiring.fee(game.rules, position.cost + values.hiring.mercenary_fee)
        found.append(Offer(f"mercenary-{position.name}", f"Mercenary {title(position.name)}", price, position))
    for star in hiring.free_stars(game, team):
        found.append(Offer(star.name, star.title, hiring.fee(game.rules, star.cost), star))
    return [offer for offer in found if offer.price <= gold]


def _asking(team: Team, kind: str, text: str, rule: str, labels: dict[str, str], declining: str) -> Question:
    """The topic is made afresh, because its labels hold this team's prices."""
    topic = Topic(kind, text, rule, {**labels, NO: declining}, f"{{answer}} is not on offer to {team.key}")
    return Question(topic, team.key, (*labels, NO), NO)


@final
class _PettyCash(Prompt):
    def __init__(self, team: int) -> None:
        self.team = team

    def question(self, game: Game) -> Question | None:
        team = game.teams[self.team]
        treasury = team.sheet.treasury
        # Less would be no use even to an underdog, whose grant shrinks by what he adds.
        if not offers(game, team, treasury):
            return None
        labels = {str(gold // THOUSAND): money(gold) for gold in [*range(_CASH_STEP, treasury, _CASH_STEP), treasury]}
        text = f"How much of the {money(treasury)} in the treasury goes into petty cash? It adds to the team value."
        return _asking(team, "petty-cash", text, "L7", labels, "None")

    def answer(self, game: Game, option: str) -> None:
        if option != NO:
            _add(game, "petty-cash", game.teams[self.team], int(option) * THOUSAND)


@final
class _Purchase(Prompt):
    def __init__(self, team: int) -> None:
        self.team = team

    def question(self, game: Game) -> Question | None:
        team = game.teams[self.team]
        gold = purse(game, team)
        labels = {offer.name: f"{offer.words}, {money(offer.price)}" for offer in offers(game, team, gold)}
        text = f"Which inducement is bought next? There is {money(gold)} to spend."
        return _asking(team, "inducement", text, "L9", labels, "Buy nothing more") if labels else None

    def answer(self, game: Game, option: str) -> None:
        if option == NO:
            return
        team = game.teams[self.team]
        offer = next(offer for offer in offers(game, team, purse(game, team)) if offer.name == option)
        _add(game, "spent", team, offer.price)
        game.push(self)
        item = offer.item
        if isinstance(item, Ware):
            team.gain(item.adds_to or option)
            _add(game, f"bought:{option}", team, 1)
        elif isinstance(item, Star):
            hiring.sign(game, team, item)
        else:
            hiring.join(game, team, hiring.mercenary(game.rules, item, _extra_skill(game, team, item)), "A mercenary")


def _extra_skill(game: Game, team: Team, position: Position) -> tuple[str, ...]:
    price = hiring.fee(game.rules, game.rules.values.hiring.mercenary_skill_price)
    labels = {name: f"{title(name)}, {money(price)}" for name in hiring.normal_skills(game.rules, position)}
    if price > purse(game, team) or not labels:
        return ()
    text = f"Which extra skill does the mercenary have? There is {money(purse(game, team))} to spend."
    skill = game.put(_asking(team, "mercenary-skill", text, "L10", labels, "None"))
    if skill == NO:
        return ()
    _add(game, "spent", team, price)
    return (skill,)


def _open_market(game: Game) -> None:
    teams = _highest_first(game)
    for team in teams:
        gap = match_value(game, teams[0]) - match_value(game, team)
        if gap and team.sheet.value is not None and game.rules.values.hiring.grant:
            _add(game, "grant", team, gap)
            game.report(
                "grant", "{team} is the underdog, and has {detail} for inducements.", team=team, detail=money(gap)
            )
    buyers = [_Purchase(team.index) for team in teams if purse(game, team)]
    if buyers:
        game.then(*buyers, play(hiring.stars_arrive))


class Inducements(Rule):
    name = "inducements"
    summary = "Before the match, petty cash and the gap to the highest team value buy help for one match."

    def check(self, rules: Ruleset) -> RulesError | None:
        staff = rules.values.staff
        for name, ware in rules.values.inducements.items():
            counted = ware.adds_to or name
            if counted not in staff:
                return RulesError(f"inducements.{name}", f"[staff] has no {counted}", suggestion(counted, staff))
        return None

    def on_match_start(self, game: Game) -> None:
        savers = [_PettyCash(team.index) for team in _highest_first(game) if team.sheet.treasury]
        game.then(*savers, play(_open_market))
