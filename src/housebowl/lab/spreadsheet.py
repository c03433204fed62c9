"""A summary as CSV, with one figure on each row."""

import csv
import io
from collections.abc import Iterator

from housebowl.core.cells import as_text
from housebowl.lab.summary import Data
from housebowl.lab.tables import TITLES

_COLUMNS = ("variant", "table", "name", "opponent", "matches", "value", "low", "high", "p", "beyond_noise")
_SHARES = ("per_match", "scores", "injuries", "casualty_causes", "endings", "lengths")


def _estimate(row: Data, matches: str, value: str) -> Data:
    low, high = row["interval"]
    verdict = {"p": row["p"], "beyond_noise": row["beyond_noise"]}
    return {"name": row["name"], "matches": row[matches], "value": row[value], "low": low, "high": high, **verdict}


def _rows(summary: Data) -> Iterator[Data]:
    matches = summary["matches"]
    for table in TITLES:
        yield from ({"table": table, **_estimate(row, "matches", "win_rate")} for row in summary[table])
    yield {"table": "draws", "name": "draws", "matches": matches, "value": summary["draws"]}
    for table in _SHARES:
        for name, value in summary[table].items():
            yield {"table": table, "name": name, "matches": matches, "value": value}
    names, match_ups = [row["name"] for row in summary["entrants"]], summary["match_ups"]
    for name, rates, counts in zip(names, match_ups["win_rates"], match_ups["matches"], strict=True):
        for opponent, rate, count in zip(names, rates, counts, strict=True):
            if count:
                yield {"table": "match_ups", "name": name, "opponent": opponent, "matches": count, "value": rate}
    for row in summary.get("differences", ()):
        yield {"table": f"difference_{row['table']}", **_estimate(row, "pairs", "difference")}


def spreadsheet(summary: Data) -> str:
    text = io.StringIO()
    writer = csv.DictWriter(text, _COLUMNS, quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    for each in filter(None, [summary, summary.get("against")]):
        for row in _rows(each):
            writer.writerow({column: as_text(cell) for column, cell in {"variant": each["label"], **row}.items()})
    return text.getvalue()
