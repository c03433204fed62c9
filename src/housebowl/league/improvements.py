"""Improvement rolls, and the choice that each gives (L19-L22)."""

from housebowl.core.dice import TWO_D6
from housebowl.core.names import title
from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import money
from housebowl.league.records import Player
from housebowl.league.sheets import called, improvements_earned
from housebowl.league.workings import Workings, told
from housebowl.rules.team_rules import category
from housebowl.teams.checks import bar

SKILL, INCREASE = "skill", "increase"


def is_owed(rules: Ruleset, player: Player) -> bool:
    return player.improvements < improvements_earned(rules, player.spp)


def skill_price(work: Workings, player: Player, skill: str) -> int:
    prices = work.rules.values.team_building.improvements
    return prices.normal if category(work.rules, skill) in work.position(player).normal else prices.double


def _choices(work: Workings, player: Player, faces: list[int]) -> dict[str, int]:
    """Each with what it adds to his value."""
    rules, position = work.rules, work.position(player)
    limits = rules.values.team_building.improvements
    choices = {}
    for stat, now in player.stats._asdict().items():
        highest = min(getattr(position.stats, stat) + limits.most_increase, limits.highest_stat)
        if rules.values.league.increase_rolls.get(stat) == sum(faces) and now < highest:
            choices[f"{INCREASE}:{stat}"] = limits.increases[stat]
    categories = dict.fromkeys(position.normal + position.double * (faces[0] == faces[1]))
    for letter in categories:
        for skill in sorted(rules.skills):
            if category(rules, skill) == letter and not bar(rules, skill, position, player.skills):
                choices[f"{SKILL}:{skill}"] = skill_price(work, player, skill)
    return choices


def _words(option: str) -> str:
    kind, _, name = option.partition(":")
    return f"+1 {name.upper()}" if kind == INCREASE else title(name)


def improve(work: Workings) -> None:
    chapter = work.chapter
    player = work.player(chapter.subject)
    if player is None or not is_owed(work.rules, player):
        taken = [_words(answer) for name, answer in chapter.answers.items() if name.startswith("improvement:")]
        work.misfit(f"{chapter.words} no longer earns {''.join(taken) or 'the improvement that he rolled for'}")
        return
    name = f"skill-roll:{player.id}:{player.improvements + 1}"
    faces = work.roll(name, TWO_D6, f"the improvement of {called(player)}", "L20", player.id)
    choices = _choices(work, player, faces)
    if not choices:
        work.change(player, improvements=player.improvements + 1)
        work.notes.append(f"{called(player)} rolls {told(faces)}, and has nothing left to learn.")
        return
    text = f"{called(player)} has earned an improvement, and rolls {told(faces)}. What does he take?"
    labels = {option: f"{_words(option)}, adding {money(price)}" for option, price in choices.items()}
    choice = work.ask(f"improvement:{player.id}", text, "L20", labels, player.id)
    kind, _, gain = choice.partition(":")
    if kind == INCREASE:
        work.change(player, stats=player.stats._replace(**{gain: getattr(player.stats, gain) + 1}))
    else:
        work.change(player, skills=(*player.skills, gain))
    work.change(player, improvements=player.improvements + 1, value=player.value + choices[choice])
    work.notes.append(f"{called(player)} rolls {told(faces)}, and takes {_words(choice)}.")
