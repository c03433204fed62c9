"""The start page, and what it needs to know of each variant."""

import asyncio
from contextlib import suppress
from functools import lru_cache
from typing import Any

from fastapi import APIRouter, Request, Response

from housebowl.bots import BOTS
from housebowl.bots.steady import Steady
from housebowl.core.errors import RulesError
from housebowl.core.names import title
from housebowl.core.values import Option
from housebowl.match.entry import TEAM_KEYS
from housebowl.match.match import Match
from housebowl.rosters.book import rosters
from housebowl.teams.starting import default_teams
from housebowl.variants import catalogue
from housebowl.variants.laying import Variant
from housebowl.variants.lineage import BASE, Part, read_part
from housebowl.variants.loader import find_variant, load
from housebowl.variants.options import allowed, value_of
from housebowl.variants.schema import OptionEntry
from housebowl.web import limits
from housebowl.web.pages import manual
from housebowl.web.pages.choices import Choice
from housebowl.web.pages.working import in_worker
from housebowl.web.templating import render

Json = dict[str, Any]
router = APIRouter(tags=["variants"])
_MOST_TO_SET_UP = 400  # answers


def _ours(add_ons: bool) -> list[Part]:
    parts = [read_part(source) for name in catalogue.names() if (source := catalogue.part(name))]
    return sorted((part for part in parts if part.is_add_on == add_ons), key=lambda part: part.name != BASE)


def _rules_url(part: Part) -> str | None:
    """The variants of one folder share a page."""
    folder = part.source.package.rpartition(".")[2].replace("_", "-")
    return manual.url_of(manual.RULES + ("core" if folder == BASE else folder))


def _card(part: Part) -> Json:
    heading = part.heading
    return {"name": part.name, "title": heading.title, "summary": heading.summary, "rules": _rules_url(part)}


def card_of(variant: Variant) -> Json:
    named = [part for part in variant.parts if part.name in variant.name.split("+")]
    return {
        "name": variant.name,
        "title": " + ".join(part.heading.title or part.name for part in named),
        "summary": named[-1].heading.summary,
        "rules": next(filter(None, map(_rules_url, reversed(variant.parts))), None),
    }


def _option(name: str, entry: OptionEntry, value: Option) -> Json:
    """One with no `choices` is a number."""
    switch = value_of(entry, True) is True
    choices = [True, False] if switch else [*entry.choices, *[False] * entry.may_be_off] if entry.choices else []
    return {
        "name": name,
        "summary": entry.summary,
        "default": entry.default,
        "value": value,
        "choices": choices,
        "allowed": allowed(entry),
    }


def _fitting(choice: Choice) -> list[Json]:
    fitting = []
    for part in _ours(add_ons=True):
        with suppress(RulesError):
            load(f"{choice.variant}+{part.name}", choice.options, choice.files)
            fitting.append(_card(part))
    return fitting


@lru_cache(maxsize=32)
def _picture(name: str, files: tuple[tuple[str, str], ...]) -> Json:
    match = Match(name, seed=1, files=dict(files))
    coaches = {team: Steady(1, team) for team in TEAM_KEYS}
    for _ in range(_MOST_TO_SET_UP):
        if match.question is None or match._game.in_turn:
            break
        match.answer(coaches[match.question.team].choose(match))
    return {"pitch": match.pitch(), "view": match.view(None)}


@router.get("/", include_in_schema=False)
def start_page(request: Request) -> Response:
    return render(request, "start.html", limits=limits)


@router.get("/api/variants")
def variants() -> list[Json]:
    """The built-in variants, with the base game first."""
    return [_card(part) for part in _ours(add_ons=False)]


@router.post("/api/variants/describe")
def describe(choice: Choice) -> Json:
    """A variant's options, seats and rosters, and the add-ons that fit it. An option that it lacks is passed over."""
    variant = find_variant(choice.variant, choice.options, choice.files)
    choice.options = {name: value for name, value in choice.options.items() if name in variant.options}
    rules, chosen = load(choice.variant, choice.options, choice.files)
    return card_of(variant) | {
        "options": [_option(name, entry, rules.options[name]) for name, entry in variant.options.items()],
        "chosen": chosen,
        "add_ons": _fitting(choice),
        "seats": [{"team": team, "roster": name} for team, name in zip(TEAM_KEYS, default_teams(rules), strict=False)],
        "rosters": [{"name": name, "title": title(name), "tier": each.tier} for name, each in rosters(rules).items()],
        "bots": list(BOTS),
    }


@router.post("/api/variants/picture")
async def picture(request: Request, choice: Choice) -> Json:
    """A variant's pitch, and a view of a match that is about to start on it."""
    await asyncio.to_thread(choice.rules)  # so that a fault is told as one
    if choice.files:
        return await in_worker(request, _picture, choice.variant, tuple(choice.files.items()))
    return await asyncio.to_thread(_picture, choice.variant, ())
