"""A summary as one HTML page, which needs no other file and runs no script."""

import base64

from jinja2 import Environment, PackageLoader, StrictUndefined

from housebowl import __version__
from housebowl.lab import tables
from housebowl.lab.spreadsheet import spreadsheet
from housebowl.lab.summary import CAVEAT, Data


def _inline(text: str, kind: str) -> str:
    return f"data:{kind};base64,{base64.b64encode(text.encode(errors='replace')).decode()}"


def page(summary: Data, pictures: dict[str, str]) -> str:
    environment = Environment(
        loader=PackageLoader("housebowl.lab"), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    return environment.get_template("report.html").render(
        run=summary,
        pictures={name: _inline(picture, "image/svg+xml") for name, picture in pictures.items()},
        csv=_inline(spreadsheet(summary), "text/csv"),
        tables=tables,
        caveat=CAVEAT,
        version=__version__,
    )
