"""Pages from templates. Whatever goes into one is escaped."""

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader

from housebowl import __version__

environment = Environment(loader=PackageLoader("housebowl.web"), autoescape=True, trim_blocks=True, lstrip_blocks=True)
environment.globals["version"] = __version__
# The turn clocks that a form offers, by their seconds.
environment.globals["CLOCKS"] = {
    60: "1 minute",
    120: "2 minutes",
    240: "4 minutes",
    600: "10 minutes",
    3600: "1 hour",
    86_400: "1 day",
    259_200: "3 days",
    604_800: "1 week",
}


def render(request: Request, name: str, /, status_code: int = 200, **context: object) -> HTMLResponse:
    return HTMLResponse(environment.get_template(name).render(request=request, **context), status_code)
