"""The rules and the manual, as pages."""

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import FileResponse, RedirectResponse

from housebowl.web.pages import manual
from housebowl.web.templating import render

router = APIRouter(include_in_schema=False)
_MOST_LETTERS = 60
# A chart has its styles and its heat map inline.
_PICTURE_POLICY = "default-src 'none'; frame-ancestors 'none'; style-src 'unsafe-inline'; img-src data:"


def _show(request: Request, name: str) -> Response:
    page = manual.find_page(name)
    if page is None:
        raise HTTPException(404, "the manual has no such page")
    return render(request, "rules.html", page=page)


@router.get("/rules")
def index(request: Request, rule: str = "", variant: str = "") -> Response:
    if manual.is_rule_id(rule):
        return find_rule(rule)
    if words := rule.strip()[:_MOST_LETTERS]:
        return render(request, "rules-found.html", words=words, found=manual.search(words, variant.split("+")))
    return render(request, "rules-index.html", rules=manual.pages(of_rules=True), guides=manual.pages(of_rules=False))


@router.get("/rules/id/{rule}")
def find_rule(rule: str) -> Response:
    wanted = rule.strip().upper()
    for page in manual.pages(of_rules=True):
        if wanted in page.rule_ids:
            return RedirectResponse(f"{page.url}#{wanted}")
    raise HTTPException(404, f"there is no rule {wanted[:20]} in these pages; a house rule's id is its league's own")


@router.get("/rules/{name}")
def rules_page(request: Request, name: str) -> Response:
    return _show(request, manual.RULES + name)


@router.get("/manual/{name}")
def manual_page(request: Request, name: str) -> Response:
    return _show(request, name)


@router.get("/manual/{folder}/{name}")
def manual_picture(folder: str, name: str) -> Response:
    path = manual.pictures().get(f"{folder}/{name}")
    if path is None:
        raise HTTPException(404, "the manual has no such picture")
    return FileResponse(path, media_type="image/svg+xml", headers={"Content-Security-Policy": _PICTURE_POLICY})
