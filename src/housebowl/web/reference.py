"""The OpenAPI description as a page, with no script."""

from typing import Any

from fastapi import APIRouter, Request, Response

from housebowl.web.templating import render

router = APIRouter()


def _type_of(schema: dict[str, Any]) -> str:
    if "$ref" in schema:
        return str(schema["$ref"].rpartition("/")[2])
    if "anyOf" in schema:
        return " or ".join(map(_type_of, schema["anyOf"]))
    if "items" in schema:
        return f"list of {_type_of(schema['items'])}"
    values = schema.get("additionalProperties")
    return f"map of {_type_of(values)}" if isinstance(values, dict) else str(schema.get("type", "any"))


def _body_of(part: dict[str, Any]) -> str:
    return " or ".join(_type_of(content.get("schema", {})) for content in part.get("content", {}).values())


@router.get("/docs", include_in_schema=False)
async def reference(request: Request) -> Response:
    return render(request, "reference.html", api=request.app.openapi(), type_of=_type_of, body_of=_body_of)
