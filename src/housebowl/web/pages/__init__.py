"""The pages round a match, and the routes that their scripts call."""

from fastapi import APIRouter

from housebowl.web.models import Refusal
from housebowl.web.pages import replays, rules, teams, uploads, variants

router = APIRouter(responses={"4XX": {"model": Refusal}})
for _part in (variants, uploads, teams, replays, rules):
    router.include_router(_part.router)
