"""The files that leagues exchange with other programs. docs/exchange.md is their manual."""

from housebowl.league.exchange.exports import roster_csv, tables_csv
from housebowl.league.exchange.findings import ExchangeError
from housebowl.league.exchange.importing import Imported, import_team
from housebowl.league.exchange.naf import Report, naf_report
from housebowl.teams.files import MOST_BYTES

__all__ = ["MOST_BYTES", "ExchangeError", "Imported", "Report", "import_team", "naf_report", "roster_csv", "tables_csv"]
