"""A team that is about to enter: a bot's, or the one in a form."""

import itertools
import random
from collections.abc import Collection

from housebowl.bots import BOTS
from housebowl.core.names import title
from housebowl.core.ruleset import Ruleset
from housebowl.league import Entrant, LeagueError, entrant
from housebowl.league.errors import within
from housebowl.league.exchange import import_team
from housebowl.rosters.book import rosters
from housebowl.web.leagues.forms import Typed
from housebowl.web.leagues.serving import Context

_BOT = "steady"
_MOST_BOTS = 40  # at a time


def bot_entrants(rules: Ruleset, count: int, taken: Collection[str] = ()) -> list[Entrant]:
    """Each has a roster's starting team. The rosters that are `taken` come last."""
    within(count, 0, _MOST_BOTS, "the number of bot teams")
    known = sorted(rosters(rules), key=lambda roster: (roster in taken, random.random()))
    return [entrant(rules, roster_name=roster, bot=_BOT) for roster in itertools.islice(itertools.cycle(known), count)]


def entrant_context(rules: Ruleset) -> Context:
    return {"rosters": {name: title(name) for name in rosters(rules)}, "bots": {name: title(name) for name in BOTS}}


def typed_entrant(rules: Ruleset, form: Typed) -> tuple[Entrant, tuple[str, ...]]:
    """The team, and what of its file could not be carried over."""
    who = {"name": form.text("name"), "coach": form.text("coach"), "bot": form.text("bot")}
    if who["bot"] and who["bot"] not in BOTS:
        raise LeagueError(f"there is no such bot; choose {' or '.join(BOTS)}")
    if form.text("source") not in ("saved", "file"):
        return entrant(rules, roster_name=form.text("roster"), **who), ()
    from_file = form.text("source") == "file"
    text = form.upload("sheet") if from_file else form.raw("saved")
    if not text.strip():
        raise LeagueError("there is no team; choose one, or paste its text")
    imported = import_team(rules, text, roster=form.text("file_roster") if from_file else "", **who)
    return imported.entrant, imported.notes
