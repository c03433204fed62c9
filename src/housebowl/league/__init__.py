"""Leagues: seasons, results and teams that develop. docs/leagues.md is their manual."""

from housebowl.league.desk import LINK_PATH, Desk, Links
from housebowl.league.entrants import Entrant, entrant
from housebowl.league.errors import LeagueError, NotAllowedError, NotFoundError, StaleError
from housebowl.league.market import Offer
from housebowl.league.office import Leagues
from housebowl.league.records import (
    Chapter,
    Entry,
    Fixture,
    Line,
    Misfit,
    Override,
    Payment,
    Player,
    Question,
    Result,
    Side,
    Team,
)
from housebowl.league.results import ResultForm, result_form, scoreline
from housebowl.league.settings import (
    BONUSES,
    RANKINGS,
    SEASONS,
    SETTINGS_HELP,
    Bonus,
    Settings,
    read_settings,
    rules_of,
    write_settings,
)
from housebowl.league.sheets import player_title, team_sheet
from housebowl.league.simulation import simulate
from housebowl.league.standings import Row, progress, ranked_by, ranking_words, tables, top_players
from housebowl.league.state import League
from housebowl.league.story import lineup, offers, question
from housebowl.league.views import summary, team_summary

__all__ = [
    "BONUSES",
    "LINK_PATH",
    "RANKINGS",
    "SEASONS",
    "SETTINGS_HELP",
    "Bonus",
    "Chapter",
    "Desk",
    "Entrant",
    "Entry",
    "Fixture",
    "League",
    "LeagueError",
    "Leagues",
    "Line",
    "Links",
    "Misfit",
    "NotAllowedError",
    "NotFoundError",
    "Offer",
    "Override",
    "Payment",
    "Player",
    "Question",
    "Result",
    "ResultForm",
    "Row",
    "Settings",
    "Side",
    "StaleError",
    "Team",
    "entrant",
    "lineup",
    "offers",
    "player_title",
    "progress",
    "question",
    "ranked_by",
    "ranking_words",
    "read_settings",
    "result_form",
    "rules_of",
    "scoreline",
    "simulate",
    "summary",
    "tables",
    "team_sheet",
    "team_summary",
    "top_players",
    "write_settings",
]
