"""`housebowl simulate`."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from housebowl import HousebowlError
from housebowl.cli import files
from housebowl.cli.arguments import warn_if_idle
from housebowl.cli.output import as_fault, build_mode, complain, say, say_json
from housebowl.lab import tables
from housebowl.lab.job import Job
from housebowl.lab.local import cores, play_here
from housebowl.lab.planning import rules_of
from housebowl.lab.spreadsheet import spreadsheet
from housebowl.lab.summary import CAVEAT, Data, summarise
from housebowl.lab.tally import Tally

_SLOW = "this install is interpreted; with a C compiler, `pip install .` builds one that is several times faster"
_FAILURES_SHOWN = 10


def _write(path: Path, text: str) -> None:
    # A team file's name may hold bytes that are no text.
    files.write_text(path, text.encode(errors="replace").decode())


@dataclass(frozen=True)
class Outputs:
    report: Path | None
    csv: Path | None
    charts: Path | None

    def check(self) -> None:
        """Before the run, so that none is played for nothing."""
        for path, is_folder in ((self.report, False), (self.csv, False), (self.charts, True)):
            if path is not None:
                with files.blaming("write", path):
                    if not path.parent.is_dir():
                        raise FileNotFoundError
                    if path.exists() and path.is_dir() != is_folder:
                        raise OSError("it is not a folder" if is_folder else "it is a folder")
                    if not os.access(path if path.exists() else path.parent, os.W_OK):
                        raise OSError("it is read-only")

    def write(self, summary: Data) -> None:
        as_page = self.report is not None and self.report.suffix.lower() != ".csv"
        for path in filter(None, [self.csv, None if as_page else self.report]):
            _write(path, spreadsheet(summary))
        if not as_page and self.charts is None:
            return
        from housebowl.lab.charts import charts
        from housebowl.lab.page import page

        pictures = charts(summary)
        if self.report is not None and as_page:
            _write(self.report, page(summary, pictures))
        if self.charts is not None:
            with files.blaming("write", self.charts):
                self.charts.mkdir(exist_ok=True)
            for name, picture in pictures.items():
                _write(self.charts / f"{name}.svg", picture)


@contextmanager
def _hearing_ctrl_c() -> Iterator[threading.Event]:
    """As a flag, since an exception could come between two sums of one match."""
    heard = threading.Event()
    before = signal.signal(signal.SIGINT, lambda *_: heard.set())
    try:
        yield heard
    finally:
        signal.signal(signal.SIGINT, before)


@contextmanager
def _progress(total: int) -> Iterator[Callable[[Tally], None]]:
    if not sys.stderr.isatty():
        yield lambda tally: None
        return
    from rich import progress
    from rich.console import Console

    columns = (progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn())
    with progress.Progress(
        "Matches", *columns, "{task.description}", console=Console(stderr=True), transient=True
    ) as bar:
        task = bar.add_task("", total=total)

        def show(tally: Tally) -> None:
            failed = f"{len(tally.failures):,} failed; " if tally.failures else ""
            bar.update(task, completed=tally.fixtures, description=f"{failed}Ctrl-C stops and reports")

        yield show


def _play(job: Job, jobs: int | None, cluster: str | None, tally: Tally) -> None:
    if cluster is None:
        batches = play_here(job, jobs or cores())
    else:
        from housebowl.lab.cluster import play_on_cluster

        batches = play_on_cluster(job, cluster, complain)
    with _hearing_ctrl_c() as stop, _progress(job.matches) as show, closing(batches):
        for batch in batches:
            for played in batch:
                tally.add(played)
            show(tally)
            if stop.is_set():
                break


def _show_table(table: tables.Table) -> None:
    rows = [table.headings, *table.rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    say()
    for name, *figures, verdict in rows:
        say("  ".join([name.ljust(widths[0]), *map(str.rjust, figures, widths[1:]), verdict]))


def _show(summary: Data) -> None:
    count = summary["matches"]
    played = f"{count:,} match{'es' * (count != 1)} of {summary['label']}"
    say(f"{played}; seed {summary['seed']}; {summary['cpu_seconds']:,.1f} s of processor time.")
    for warning in tables.warnings(summary):
        say(warning)
    if count:
        for table in tables.TITLES:
            if summary[table]:
                _show_table(tables.rates(summary, table))
        say()
        say("A match has " + ", ".join(f"{mean:.1f} {name}" for name, mean in summary["per_match"].items()) + ".")
        say(tables.endings(summary))
        if summary.get("differences"):
            say()
            say(tables.finding(summary))
            _show_table(tables.differences(summary))
        say()
        say(CAVEAT)
    for failure in summary["failures"][:_FAILURES_SHOWN]:
        say()
        say(f"The match of seed {failure['seed']} failed: {failure['message']}")
        say(f"  To play it again: {failure['command']}")
    if len(summary["failures"]) > _FAILURES_SHOWN:
        say(f"--json lists all {len(summary['failures']):,} failures.")


def run(job: Job, jobs: int | None, cluster: str | None, outputs: Outputs, as_json: bool) -> bool:
    """False if there was a fault. Whatever was played before it is still reported."""
    outputs.check()
    warn_if_idle(*map(rules_of, job.houses))
    if build_mode() == "interpreted" and cluster is None:
        complain(_SLOW)
    tally, faults = Tally(len(job.houses)), []
    try:
        _play(job, jobs, cluster, tally)
    except HousebowlError as error:
        if not tally.fixtures:
            raise
        faults.append(error)
    summary = summarise(job, tally)
    if not as_json:
        _show(summary)
    try:
        if summary["matches"]:
            outputs.write(summary)
        elif tally.failures:
            raise HousebowlError("every match failed")
    except HousebowlError as error:
        faults.append(error)
    if as_json:
        say_json(summary | {"faults": [as_fault(fault) for fault in faults]})
    else:
        for fault in faults:
            complain(str(fault))
    return not faults
