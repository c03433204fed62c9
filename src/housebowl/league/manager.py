"""A bot's choices between matches. Like any door, it picks among the options of a question."""

from housebowl.core.sheets import Position
from housebowl.league.improvements import INCREASE, SKILL
from housebowl.league.journeymen import breaches_when_ready, hired_players, vacancies
from housebowl.league.market import REROLL, Offer, on_offer
from housebowl.league.records import Player, Question
from housebowl.league.sheets import listed_position
from housebowl.league.state import League
from housebowl.league.story import DONE, MARKET, at_market
from housebowl.league.takings import AGAIN, KEEP
from housebowl.league.workings import ROLL, Workings
from housebowl.rules.team_rules import category

# The best first. A skill that is on no list is taken only when these have run out.
_THROWER = ("sure-hands", "block", "accurate", "dodge", "leader", "safe-throw", "strong-arm", "nerves-of-steel")
_RUNNER = ("dodge", "block", "side-step", "sure-feet", "catch", "diving-tackle", "sprint", "fend", "tackle")
_BRUISER = ("block", "guard", "mighty-blow", "claw", "tackle", "stand-firm", "dodge", "break-tackle", "frenzy")
_LINEMAN = ("block", "guard", "dodge", "tackle", "mighty-blow", "fend", "strip-ball", "dauntless", "kick")
_POOR_WINNINGS = 3
_ENOUGH_REROLLS = 4
_SUBSTITUTES = 2
_STRONG = 4


def _wishes(position: Position) -> tuple[str, ...]:
    if position.stats.st >= _STRONG or "S" in position.normal:
        return _BRUISER
    if "P" in position.normal:
        return _THROWER
    return _RUNNER if "A" in position.normal else _LINEMAN


def _improvement(work: Workings, player: Player, options: list[str]) -> str:
    """Strength, then the skills of a role that he has, then what suits his position."""
    position = work.position(player)
    of_role = set(position.normal) - set(listed_position(work.roster, player.position).normal)
    wanted = [f"{INCREASE}:st", *[f"{INCREASE}:ag"] * (position.stats.st < _STRONG)]
    wanted += [each for each in options if category(work.rules, each.partition(":")[2]) in of_role]
    best, *others = (f"{SKILL}:{skill}" for skill in (*_wishes(position), *_LINEMAN))
    wanted += [best, f"{INCREASE}:ma", *others]
    return next((option for option in wanted if option in options), options[0])


def _nominee(work: Workings, options: list[str]) -> str:
    """Whoever is nearest his next improvement, and will be there to take it."""
    thresholds = work.rules.values.league.titles.values()

    def distance(player: Player) -> tuple[int, int]:
        return min((spp - player.spp for spp in thresholds if spp > player.spp), default=max(thresholds)), -player.value

    staying = [player for player in hired_players(work) if player.id in options]
    return min(staying, key=distance).id if staying else options[0]


def _mend(work: Workings, offers: list[Offer]) -> str:
    """Hiring if that helps, or else the firing that does most good for least loss."""
    hired = hired_players(work)

    def harm(offer: Offer) -> tuple[int, bool, int]:
        if offer.kind == "hire":
            newcomer = work.rookie(work.roster.positions[offer.option.partition(":")[2]])
            return len(breaches_when_ready(work, [*hired, newcomer])), False, offer.price
        left = [player for player in hired if player.id != offer.player]
        return len(breaches_when_ready(work, left)), True, -sum(player.value for player in left)

    wrong = len(breaches_when_ready(work, hired))
    useful = [each for each in offers if each.kind == "fire" or (each.kind == "hire" and harm(each)[0] < wrong)]
    return min(useful, key=harm).option if useful else next((each.option for each in offers if each.kind == "drop"), "")


def _purchase(work: Workings, offers: list[Offer]) -> Offer | None:
    hired = hired_players(work)
    for offer in offers:
        player = work.player(offer.player)
        if offer.kind == "keep" and player and (player.raised or player.improvements):
            return offer
    roles = [offer for offer in offers if offer.kind == "register"]
    if roles and not any(player.role for player in hired):
        return max(roles, key=lambda offer: next(each.stats.ag for each in hired if each.id == offer.player))
    wares = work.rules.values.team_building.staff
    by_option = {offer.option: offer for offer in offers}
    unique = [by_option.get(f"buy:{name}") for name, ware in wares.items() if ware.limit == 1]
    hires = sorted((offer for offer in offers if offer.kind == "hire"), key=lambda offer: -offer.price)[:1]
    if vacancies(work, hired) and len(hired) < work.rules.values.team_building.least_players:
        wanted = [*hires, *unique]
    elif work.club.rerolls < _ENOUGH_REROLLS and len(hired) > work.rules.values.team_building.least_players:
        wanted = [*unique, by_option.get(f"buy:{REROLL}")]
    else:
        wanted = [*unique, *hires * (len(hired) < work.rules.values.team_building.least_players + _SUBSTITUTES)]
    return next((offer for offer in wanted if offer), None)


def choose(league: League, question: Question) -> str:
    """Empty if nothing on offer can make the team legal."""
    work, options = at_market(league, question.team), list(question.options)
    if ROLL in options:
        return ROLL
    if question.kind == MARKET:
        offers = on_offer(work)
        if DONE not in options:
            return _mend(work, offers)
        return offer.option if (offer := _purchase(work, offers)) else DONE
    if question.kind == "winnings":
        return AGAIN if int(question.key.rpartition(":")[2]) <= _POOR_WINNINGS else KEEP
    if question.kind == "improvement" and (player := work.player(question.player)):
        return _improvement(work, player, options)
    return _nominee(work, options)
