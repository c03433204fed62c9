"""The team builder's page and routes. Money is in thousands, as in a team file."""

from fastapi import APIRouter, HTTPException, Request, Response
from pydantic import Field

from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import THOUSAND
from housebowl.rosters.book import find_roster
from housebowl.teams.entries import TeamFault
from housebowl.teams.files import MOST_BYTES
from housebowl.teams.legality import Verdict, check_team, numbered
from housebowl.teams.starting import starting_file
from housebowl.teams.value import team_budget
from housebowl.web.models import Word
from housebowl.web.pages.choices import Choice
from housebowl.web.pages.drafts import Draft, draft_of, written
from housebowl.web.pages.shop import Offers, shop, skill_card
from housebowl.web.pages.variants import Json
from housebowl.web.templating import render

router = APIRouter(tags=["teams"])


class OfRoster(Choice):
    roster: Word


class OfFile(Choice):
    team_file: str = Field(max_length=MOST_BYTES, description="The text of a team file.")


class OfDraft(Choice):
    draft: Draft


class OfPlayer(OfDraft):
    player: int = Field(ge=0, description="His index among the draft's players.")


def _sums(verdict: Verdict) -> Json:
    return {name: getattr(verdict, name) // THOUSAND for name in ("cost", "budget", "value", "treasury")}


def _fault(fault: TeamFault) -> Json:
    return {"place": f"line {fault.line}", "line": fault.line, "message": fault.message, "rule": fault.rule}


def _players(rules: Ruleset, verdict: Verdict, draft: Draft) -> list[Json]:
    numbers = {recruits.entry.place: sheet.number for sheet, recruits in numbered(verdict.recruits)}
    return [
        {
            "number": numbers[recruits.entry.place],
            "stats": recruits.sheet.stats._asdict() if recruits.sheet.position else None,
            "value": recruits.cost // THOUSAND,
            "skills": [skill_card(rules, name) for name in player.skills],
        }
        for player, recruits in zip(draft.players, verdict.recruits, strict=False)
    ]


@router.get("/teams", include_in_schema=False)
def teams_page(request: Request) -> Response:
    return render(request, "teams.html")


@router.get("/teams/edit", include_in_schema=False)
def builder_page(request: Request) -> Response:
    return render(request, "builder.html")


@router.post("/api/teams/shop")
def roster_shop(asked: OfRoster) -> Json:
    """The positions and extras that a roster may buy, and the variant's advice on its limits."""
    rules = asked.rules()
    return shop(rules, find_roster(rules, asked.roster))


@router.post("/api/teams/starting")
def starting(asked: OfRoster) -> dict[str, str]:
    """A roster's starting team, as a team file."""
    rules = asked.rules()
    return {"team_file": starting_file(rules, find_roster(rules, asked.roster))}


@router.post("/api/teams/read")
def read(asked: OfFile) -> Json:
    """A team file's cost and faults, and the team as a `draft` if its roster is known."""
    rules = asked.rules()
    verdict = check_team(rules, asked.team_file)
    roster = verdict.roster
    draft = draft_of(verdict, roster.name, team_budget(rules, roster)) if roster else None
    return _sums(verdict) | {"draft": draft, "faults": [_fault(fault) for fault in verdict.faults]}


@router.post("/api/teams/check")
def check(asked: OfDraft) -> Json:
    """A draft as a team file, with its cost, its faults and each player's profile."""
    rules, (text, whose) = asked.rules(), written(asked.draft)
    verdict = check_team(rules, text)
    faults = [_fault(fault) | {"player": dict(enumerate(whose, 1)).get(fault.line)} for fault in verdict.faults]
    return _sums(verdict) | {"team_file": text, "players": _players(rules, verdict, asked.draft), "faults": faults}


@router.post("/api/teams/offers")
def offers(asked: OfPlayer) -> list[Json]:
    """Each skill and increase that is open to a player, with its price, and `why_not` if the team may not have it."""
    rules = asked.rules()
    verdict = check_team(rules, written(asked.draft)[0])
    if asked.player >= len(verdict.recruits):
        raise HTTPException(422, "the team has no such player")
    return Offers(rules, verdict, asked.player).listed()
