"""A tally as JSON-safe data. The terminal, the page, the charts and the spreadsheet are all made from it."""

import math
import shlex
from typing import Any

from housebowl.lab.job import House, Job, cycle
from housebowl.lab.noise import LEVEL, Sums, holm, mean_interval, p_value, rate_interval
from housebowl.lab.planning import rules_of
from housebowl.lab.results import ONE, PER_MATCH, Key
from housebowl.lab.tally import Failure, Tally, Totals

Data = dict[str, Any]
CAVEAT = "These are bots' results. People play differently, so a figure here is evidence about a rule, and not proof."
ENDINGS = {"score": "were won by a score", "time": "went to time", "walkover": "ended early with no deciding score"}
_ORDINALS = ("first", "second", "third", "fourth")
_DRAWS: Key = ("result", "draws")


def _round(value: float) -> float:
    return round(value, 4) + 0.0


def _mean(sums: Sums) -> float:
    return _round(sums.mean / ONE)


def _rate(sums: Sums) -> Data:
    interval = [_round(end) for end in rate_interval(sums.mean / ONE, sums.count)]
    return {"matches": sums.count, "win_rate": _mean(sums) if sums.count else None, "interval": interval}


def _judged(rows: list[Data], differences: list[Sums]) -> list[Data]:
    adjusted = holm([p_value(sums) for sums in differences])
    return [row | {"p": float(f"{p:.3g}"), "beyond_noise": p < LEVEL} for row, p in zip(rows, adjusted, strict=True)]


def _contests(job: Job, house: House) -> dict[str, dict[Key, str]]:
    """Each table of win rates, with the name of each of its rows."""
    groups = sorted({entrant.group for entrant in job.entrants}, key=lambda group: (len(group), group))
    # With one team to each tier, that table would only repeat the teams'.
    grouped = 1 < len(groups) < len(job.entrants)
    return {
        "entrants": {("entrant", index): entrant.label for index, entrant in enumerate(job.entrants)},
        "groups": {("group", group): group for group in groups if group and grouped},
        "seats": {("seat", seat): seat for seat in house.seats},
        "turn_order": {("order", place): _ORDINALS[place] for place in range(len(house.seats))},
    }


def _counts(totals: Totals, kind: str) -> dict[Any, int]:
    """The commonest first."""
    found = [(detail, count) for (own, detail), count in totals.counts.items() if own == kind]
    return dict(sorted(found, key=lambda pair: (-pair[1], str(pair[0]))))


def _heat(house: House, totals: Totals, kind: str) -> list[list[int | None]]:
    """Rows of the pitch, with None where there is no square."""
    board = rules_of(house).board
    rows = [[board.at(x + 1, y + 1) for x in range(board.width)] for y in range(board.height)]
    return [[totals.counts[kind, square] if board.on_pitch[square] else None for square in row] for row in rows]


def _under(job: Job, house: House, totals: Totals) -> Data:
    figures = totals.figures
    matches = figures[_DRAWS].count
    tables = {}
    for table, names in _contests(job, house).items():
        rows = [{"name": name, **_rate(figures[key])} for key, name in names.items()]
        tables[table] = _judged(rows, [figures[key].less(ONE // house.sides) for key in names])
    tables["entrants"] = [
        {"team": entrant.team.name, "bot": entrant.bot.name, "group": entrant.group or None, **row}
        for entrant, row in zip(job.entrants, tables["entrants"], strict=True)
    ]
    places = range(len(job.entrants))
    meetings = [[figures["meeting", (one, other)] for other in places] for one in places]

    def shares(kind: str) -> dict[Any, float]:
        return {detail: _round(count / matches) for detail, count in _counts(totals, kind).items()}

    return {
        "variant": house.name,
        "options": house.options,
        "label": house.label,
        "matches": matches,
        "draws": _mean(figures[_DRAWS]),
        "per_match": {name: _mean(figures["per_match", name]) for name in PER_MATCH},
        "even_rate": _round(1 / house.sides),
        **tables,
        "match_ups": {
            "win_rates": [[_mean(sums) if sums.count else None for sums in row] for row in meetings],
            "matches": [[sums.count for sums in row] for row in meetings],
        },
        "scores": {"-".join(map(str, score)): share for score, share in shares("score").items()},
        "injuries": shares("injury"),
        "casualty_causes": shares("casualty"),
        "endings": dict.fromkeys(ENDINGS, 0.0) | shares("ending"),
        "lengths": {str(turns): share for turns, share in sorted(shares("length").items())},
        "heat": {"ball": _heat(house, totals, "ball"), "blocks": _heat(house, totals, "block")},
    }


def _differences(job: Job, tally: Tally) -> list[Data]:
    """The first variant's figures less the second's, over the seeds that both finished."""
    tables: dict[str, dict[Key, str]] = {"draws": {_DRAWS: "draws"}}
    tables["per_match"] = {("per_match", name): name for name in PER_MATCH}
    rows, compared = [], []
    for table, names in (tables | _contests(job, job.houses[0])).items():
        for key, name in names.items():
            sums = tally.differences[key]
            if sums.count:
                ours, theirs = (_mean(totals.figures[key]) for totals in tally.totals)
                most = math.inf if table == "per_match" else 1.0
                interval = [_round(min(max(end / ONE, -most), most)) for end in mean_interval(sums)]
                row = {"table": table, "name": name, "pairs": sums.count, "value": ours, "against": theirs}
                rows.append(row | {"difference": _mean(sums), "interval": interval})
                compared.append(sums)
    return _judged(rows, compared)


def _failure(job: Job, failure: Failure) -> Data:
    house, fixture = job.houses[failure.house], job.fixture(failure.number)
    entrants = [job.entrants[index] for index in fixture.entrants]
    command = ["housebowl", "match", house.written, "--teams", ",".join(each.team.name for each in entrants)]
    command += ["--bots", ",".join(each.bot.name for each in entrants), "--seed", str(fixture.seed)]
    command += [word for name, value in house.options.items() for word in ("--option", f"{name}={value}")]
    command += [word for plugin in job.plugins for word in ("--rules", plugin.name)]
    return {"seed": fixture.seed, "variant": house.name, "message": failure.message, "command": shlex.join(command)}


def summarise(job: Job, tally: Tally) -> Data:
    failures = [_failure(job, failure) for failure in sorted(tally.failures)]
    first, *others = (_under(job, house, totals) for house, totals in zip(job.houses, tally.totals, strict=True))
    summary = {
        "seed": job.seed,
        "planned": job.matches,
        "cycle": cycle(len(job.entrants), len(job.houses[0].seats)),
        "interrupted": tally.fixtures < job.matches,
        "errors": list(dict.fromkeys(failure["seed"] for failure in failures)),
        "failures": failures,
        "cpu_seconds": round(tally.seconds, 2),
        **first,
    }
    return summary | ({"against": others[0], "differences": _differences(job, tally)} if others else {})
