"""A summary in words and rows, alike for the terminal and the page."""

from typing import NamedTuple

from housebowl.lab.summary import ENDINGS, Data

TITLES = {"entrants": "Team", "groups": "Tier", "seats": "Seat", "turn_order": "Turn order"}
_PREFIXES = {"seats": "seat {}", "turn_order": "moving {}", "per_match": "{} a match"}


class Table(NamedTuple):
    """The first column is a name, the last is a verdict, and the rest are figures."""

    headings: list[str]
    rows: list[list[str]]


def percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.1%}"


def ranked(rows: list[Data]) -> list[int]:
    return sorted(range(len(rows)), key=lambda index: -(rows[index]["win_rate"] or 0))


def _verdict(row: Data, even: float) -> str:
    return "within noise" if not row["beyond_noise"] else "above even" if row["win_rate"] > even else "below even"


def in_order(summary: Data, table: str) -> list[Data]:
    """A round robin's teams by rank, and all else as it is."""
    rows: list[Data] = summary[table]
    round_robin = table == "entrants" and len(rows) > len(summary["seats"])
    return [rows[index] for index in ranked(rows)] if round_robin else rows


def rates(summary: Data, table: str) -> Table:
    cells = [
        [
            row["name"],
            f"{row['matches']:,}",
            percent(row["win_rate"]),
            " to ".join(map(percent, row["interval"])),
            _verdict(row, summary["even_rate"]),
        ]
        for row in in_order(summary, table)
    ]
    return Table([TITLES[table], "Matches", "Win rate", "95% interval", "Verdict"], cells)


def _difference(row: Data) -> list[str]:
    plain, signed = ("{:.2f}", "{:+.2f}") if row["table"] == "per_match" else ("{:.1%}", "{:+.1%}")
    return [
        _PREFIXES.get(row["table"], "{}").format(row["name"]),
        plain.format(row["value"]),
        plain.format(row["against"]),
        signed.format(row["difference"]),
        " to ".join(map(signed.format, row["interval"])),
        "beyond noise" if row["beyond_noise"] else "within noise",
    ]


def differences(summary: Data) -> Table:
    headings = ["Figure", "These rules", "Against", "Difference", "95% interval", "Verdict"]
    return Table(headings, [_difference(row) for row in summary["differences"]])


def finding(summary: Data) -> str:
    rows, against = summary["differences"], summary["against"]["label"]
    real = sum(row["beyond_noise"] for row in rows)
    amount = f"{real or 'none'} of {len(rows)} differences {'is' if real < 2 else 'are'}"
    return f"Against {against} on the same seeds, {amount} beyond noise."


def endings(summary: Data) -> str:
    parts = [f"{percent(share)} {ENDINGS[ending]}" for ending, share in summary["endings"].items() if share]
    return f"Of the matches, {', '.join(parts)}; {percent(summary['draws'])} were drawn."


def warnings(summary: Data) -> list[str]:
    """What makes the figures less than was asked for, or less than fair."""
    planned, cycle, failed = summary["planned"], summary["cycle"], len(summary["failures"])
    said = []
    if summary["interrupted"]:
        said.append(f"The run was stopped early, with {summary['matches']:,} of {planned:,} matches played.")
    if failed:
        said.append(f"{failed:,} failed, and {'is' if failed == 1 else 'are'} left out of the figures.")
    if planned % cycle:
        said.append(f"For an even share of seats and opponents, play a multiple of {cycle:,} matches.")
    return said
