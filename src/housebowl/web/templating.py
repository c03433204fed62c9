"""Pages from templates. Whatever goes into one is escaped."""

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader

from housebowl import __version__

environment = Environment(loader=PackageLoader("housebowl.web"), autoescape=True, trim_blocks=True, lstrip_blocks=True)
environment.globals["version"] = __version__


def render(request: Request, name: str, /, status_code: int = 200, **context: object) -> HTMLResponse:
    return HTMLResponse(environment.get_template(name).render(request=request, **context), status_code)
