"""A summary's charts, as SVG."""

import io
import itertools
import math
import warnings
from collections.abc import Iterator
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap, PowerNorm, TwoSlopeNorm
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from housebowl.core.board import column_name
from housebowl.lab.summary import Data
from housebowl.lab.tables import TITLES, in_order, ranked

_INK, _MUTED, _LINE = "#1c2622", "#66736c", "#e2e6e1"
_SERIES = ("#1f6f54", "#c98a1b")
_BALANCE = LinearSegmentedColormap.from_list("balance", ["#b5482f", "#f7f4ea", "#1f6480"])
_TURF = LinearSegmentedColormap.from_list("turf", ["#173c2e", "#2f7d4f", "#e9b949", "#fff6d8"])
_STYLE: Any = {
    "svg.fonttype": "none",
    "svg.hashsalt": "housebowl",  # the same figures give the same file
    "text.parse_math": False,  # a name may hold dollar signs
    "font.sans-serif": ["Helvetica", "Arial", "Liberation Sans", "DejaVu Sans"],
    "font.size": 10,
    "text.color": _INK,
    "axes.labelcolor": _MUTED,
    "axes.axisbelow": True,
    "grid.color": _LINE,
    "legend.frameon": False,
    **{f"axes.spines.{side}": False for side in ("left", "right", "top", "bottom")},
    **{f"{axis}tick.major.size": 0 for axis in "xy"},
    "xtick.labelcolor": _MUTED,
    "ytick.labelcolor": _INK,
}
_HALF, _WHOLE = 5.2, 10.0  # inches
_LONGEST_NAME = 30
_MOST_BARS = 10
_MOST_COLUMNS = 24


def _axes(width: float, height: float) -> Axes:
    return Figure((width, height), layout="constrained").add_subplot()


def _short(name: str) -> str:
    name = "".join(letter if letter.isprintable() else "?" for letter in name)
    return name if len(name) <= _LONGEST_NAME else f"…{name[1 - _LONGEST_NAME :]}"


def _legend(axes: Axes, marks: list[Any], runs: list[Data]) -> None:
    if len(runs) > 1:
        axes.figure.legend(marks, [_short(run["label"]) for run in runs], loc="outside upper right", ncols=2)


def _offset(series: int, runs: list[Data]) -> float:
    return (series - (len(runs) - 1) / 2) * 0.36


def _rates(runs: list[Data], table: str) -> Axes:
    names = [row["name"] for row in in_order(runs[0], table)]
    axes = _axes(_HALF, 0.7 + 0.3 * len(runs) + len(names) * (0.27 if len(names) > 6 else 0.4))
    marks = []
    for series, run in enumerate(runs):
        shown = [row for row in run[table] if row["name"] in names and row["matches"]]
        places = [names.index(row["name"]) + _offset(series, runs) for row in shown]
        lows, highs = ([row["interval"][end] for row in shown] for end in (0, 1))
        axes.hlines(places, lows, highs, _SERIES[series], linewidth=3, alpha=0.4, capstyle="round")
        marks += axes.plot([row["win_rate"] for row in shown], places, "o", color=_SERIES[series], markersize=5.5)
    even = runs[0]["even_rate"]
    axes.axvline(even, color=_MUTED, linewidth=1, linestyle=(0, (3, 3)), zorder=1)
    # A close view would make noise look like an advantage.
    low, high = axes.get_xlim()
    axes.set_xlim(max(min(low, even - 0.1), -0.02), min(max(high, even + 0.1), 1.02))
    axes.set_yticks(range(len(names)), map(_short, names))
    axes.set_ylim(len(names) - 0.4, -0.6)
    axes.xaxis.set_major_locator(MaxNLocator(7, steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.set_xlabel("Win rate, with its 95% interval")
    axes.grid(axis="x")
    _legend(axes, marks, runs)
    return axes


def _grid(axes: Axes, rows: list[list[float | None]], **colours: Any) -> Any:
    """As an image, which is far smaller than a shape for each cell."""
    image = axes.imshow([[math.nan if cell is None else cell for cell in row] for row in rows], **colours)
    image.set_interpolation("none")
    return image


def _match_ups(summary: Data) -> Axes:
    order = ranked(summary["entrants"])
    names = [_short(summary["entrants"][index]["name"]) for index in order]
    rates = [[summary["match_ups"]["win_rates"][one][other] for other in order] for one in order]
    side = min(2.4 + 0.5 * len(names), _WHOLE)
    axes = _axes(max(side, _HALF), side * 0.92)
    shade = TwoSlopeNorm(summary["even_rate"], 0, 1)
    _grid(axes, rates, cmap=_BALANCE, norm=shade)
    for y, x in itertools.product(range(len(names)), repeat=2):
        if (rate := rates[y][x]) is not None:
            ink = "white" if abs(float(shade(rate)) - 0.5) > 0.33 else _INK
            size = 8 if len(names) > 12 else 11
            axes.text(x, y, f"{100 * rate:.0f}", ha="center", va="center", color=ink, fontsize=size)
    axes.set_yticks(range(len(names)), names)
    axes.set_xticks(range(len(names)), names, rotation=45, ha="left", rotation_mode="anchor")
    axes.xaxis.tick_top()
    return axes


def _bars(runs: list[Data], table: str, caption: str, shares: bool = False) -> Axes:
    names = list(dict.fromkeys(name for run in runs for name in run[table]))[:_MOST_BARS]
    axes = _axes(_HALF, 0.6 + 0.3 * len(runs) + (0.18 + 0.1 * len(runs)) * len(names))
    marks = []
    for series, run in enumerate(runs):
        places = [place + _offset(series, runs) * 1.1 for place in range(len(names))]
        values = [run[table].get(name, 0) for name in names]
        marks.append(axes.barh(places, values, 0.72 / len(runs), color=_SERIES[series]))
        axes.bar_label(marks[-1], fmt="{:.1%}" if shares else "{:.2f}", padding=3, color=_MUTED, fontsize=8.5)
    axes.set_yticks(range(len(names)), map(_short, names))
    axes.invert_yaxis()
    axes.set_xticks([])
    axes.margins(x=0.14, y=0.02)
    axes.set_xlabel(caption)
    _legend(axes, marks, runs)
    return axes


def _lengths(runs: list[Data]) -> Axes:
    axes = _axes(_HALF, 3.2)
    longest = max(int(turns) for run in runs for turns in run["lengths"])
    shortest = min(int(turns) for run in runs for turns in run["lengths"])
    step = (longest - shortest) // _MOST_COLUMNS + 1
    edges = [turns - 0.5 for turns in range(shortest - 2 * step, longest + 3 * step + 1, step)]
    lengths = [list(map(int, run["lengths"])) for run in runs]
    weights = [list(run["lengths"].values()) for run in runs]
    axes.hist(lengths, edges, weights=weights, color=_SERIES[: len(runs)], rwidth=0.86)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.set_xlabel("Turns in a match, of all teams")
    axes.grid(axis="y")
    _legend(axes, list(axes.containers), runs)
    return axes


def _heat(summary: Data, kind: str, runs: list[Data]) -> Axes:
    """On one scale for all the runs, so that their maps can be compared."""
    rows = [[cell and cell / summary["matches"] for cell in row] for row in summary["heat"][kind]]
    width, height = len(rows[0]), len(rows)
    axes = _axes(_HALF, min(0.9 + 4.8 * height / width, 7))
    most = max((cell or 0) / run["matches"] for run in runs for row in run["heat"][kind] for cell in row) or 1
    image = _grid(axes, rows, cmap=_TURF, norm=PowerNorm(0.6, 0, most))
    every = 1 + max(width, height) // 28
    axes.set_xticks(range(0, width, every), [column_name(x + 1) for x in range(0, width, every)], fontsize=7)
    axes.set_yticks(range(0, height, every), [str(y + 1) for y in range(0, height, every)], fontsize=7, color=_MUTED)
    axes.xaxis.tick_top()
    bar = axes.figure.colorbar(image, location="bottom", shrink=0.6, aspect=36, pad=0.03, ticks=MaxNLocator(4))
    bar.set_label("Times a match")
    bar.outline.set_visible(False)
    return axes


def _drawn(summary: Data) -> Iterator[tuple[str, Axes]]:
    runs = [run for run in (summary, summary.get("against")) if run and run["matches"]]
    for table in TITLES:
        if summary[table]:
            yield table, _rates(runs, table)
    yield "match_ups", _match_ups(summary)
    yield "scores", _bars(runs, "scores", "Share of matches", shares=True)
    yield "lengths", _lengths(runs)
    for table in ("injuries", "casualty_causes"):
        if summary[table]:
            yield table, _bars(runs, table, "In a match")
    for run, suffix in zip(runs, ("", "_against"), strict=False):
        for kind in run["heat"]:
            yield f"heat_{kind}{suffix}", _heat(run, kind, runs)


def charts(summary: Data) -> dict[str, str]:
    """Each chart by name. At least one match must have been played."""
    pictures = {}
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        # The reader's own fonts draw the text, so it matters little what Matplotlib's lack.
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        for name, axes in _drawn(summary):
            text, figure = io.StringIO(), axes.figure
            assert isinstance(figure, Figure)
            figure.savefig(text, format="svg", metadata=dict.fromkeys(["Date", "Creator", "Format", "Type"]))
            pictures[name] = text.getvalue()
    return pictures
