"""Changes to a team that no match brings about: names, trophies and the commissioner's own (L32, L35)."""

from housebowl.core.names import title
from housebowl.league.improvements import skill_price
from housebowl.league.journeymen import stay_ready
from housebowl.league.records import Override, Player
from housebowl.league.sheets import called
from housebowl.league.workings import Workings

WON = "won"


def _retrain(work: Workings, player: Player, skill: str, gains: bool) -> None:
    player = work.now(player)
    if (skill in player.skills) == gains:
        work.misfit(f"{called(player)} {'already has' if gains else 'does not have'} {title(skill)}")
        return
    if skill in work.position(player).skills:
        work.misfit(f"{title(skill)} comes with the position of {called(player)}; change that in a variant file")
        return
    price = skill_price(work, player, skill)
    skills = (*player.skills, skill) if gains else tuple(each for each in player.skills if each != skill)
    work.change(player, skills=skills, value=player.value + (price if gains else -price))
    work.notes.append(f"{called(player)} {'gains' if gains else 'loses'} {title(skill)}.")


def _override_player(work: Workings, player: Player, order: Override) -> None:
    if order.spp:
        spp = work.change(player, spp=max(player.spp + order.spp, 0)).spp
        work.notes.append(f"{called(player)} now has {spp} SPP.")
    if order.drop_skill:
        _retrain(work, player, order.drop_skill, gains=False)
    if order.add_skill:
        _retrain(work, player, order.add_skill, gains=True)
    if order.absent is not None:
        work.change(player, absent=order.absent)
        work.notes.append(f"{called(player)} {'misses' if order.absent else 'is fit for'} the next match.")
        stay_ready(work)


def override(work: Workings) -> None:
    order = work.chapter.override or Override()
    work.pay(order.gold, f"Commissioner: {work.chapter.words}")
    if player := work.player(order.player):
        _override_player(work, player, order)
    elif order.player:
        work.misfit(f'the player is not on the team for the override "{work.chapter.words}"')


def rename(work: Workings) -> None:
    chapter = work.chapter
    player = work.player(chapter.subject)
    if player is None:
        work.misfit(f"{chapter.words} is not on the team to be renamed")
        return
    number = int(chapter.answers.get("number", player.number))
    if any(other.number == number and other is not player for other in work.players):
        work.misfit(f"{called(player)} cannot have number {number}, which is taken")
        number = player.number
    renamed = work.change(player, name=chapter.answers["name"], number=number)
    work.notes.append(f"{called(player)} is now {called(renamed)}.")


def pass_trophy(work: Workings) -> None:
    name, won = work.chapter.subject, WON in work.chapter.answers
    others = tuple(trophy for trophy in work.club.trophies if trophy != name)
    work.set(trophies=(*others, name) if won else others)
    work.notes.append(f"The team {'holds' if won else 'gives up'} the {name}, with its re-roll.")
