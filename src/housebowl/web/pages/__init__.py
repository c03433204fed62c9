"""The pages round a match."""

from fastapi import APIRouter, Request, Response

from housebowl.web.templating import render

router = APIRouter()


@router.get("/", include_in_schema=False)
def start(request: Request) -> Response:
    return render(request, "base.html")
