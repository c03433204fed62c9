"""Finds tables that nothing rolls on, and rows that nothing can play."""

from collections.abc import Collection, Iterator

from housebowl.core.errors import suggestion
from housebowl.core.steps import TableResult
from housebowl.variants.faults import FileError, near_or
from housebowl.variants.laying import Variant
from housebowl.variants.tables import Row
from housebowl.variants.value_checks import is_name

_INJURIES = ("unhurt", "stunned", "ko", "casualty")
_CASUALTIES = ("badly-hurt", "miss-next-game", "niggling", "ma", "st", "ag", "av", "serious", "dead")


def _row_fault(variant: Variant, row: Row, ko_boxes: Collection[str], plugged: bool) -> tuple[str, str] | None:
    table, result = row.key[1], row.result
    weathers = variant.data.get("weather")
    if table == "injury" and result not in (*_INJURIES, *ko_boxes):
        return f"{result} is not an injury", suggestion(result, [*_INJURIES, *ko_boxes])
    if table == "casualty" and result not in _CASUALTIES and not (plugged and is_name(result)):
        return f"{result} is not a casualty", suggestion(result, _CASUALTIES)
    if table == "weather" and isinstance(weathers, dict) and result not in weathers:
        return f"there is no weather {result}", near_or(result, weathers, f"add [weather.{result}], with a summary")
    if table == "kickoff":
        kind = variant.book.find(result, row.layer)
        if kind is None or not issubclass(kind, TableResult):
            events = [each.name for each in variant.book.candidates(row.layer) if issubclass(each, TableResult)]
            mend = near_or(result, events, "name another event, or give --rules a TableResult of your own")
            return f"no rule plays {result}", mend
    return None


def table_faults(
    variant: Variant, played: Collection[str], rows: list[Row], ko_boxes: Collection[str], plugged: bool
) -> Iterator[FileError]:
    """`plugged` is whether a user's own rule is on, which may roll on any table."""
    for row in rows:
        if not row.layer.source.package and (words := _row_fault(variant, row, ko_boxes, plugged)):
            yield row.layer.fault(row.key, *words)
    for name, rule in variant.promised.items():
        if name not in played and variant.book.plays(rule):
            mend = "keep it, with no rule key of its own" + (f", or drop the rule {rule}" if rule else "")
            yield variant.fault(("tables", name), "the variant rolls on this table", mend)
    for name, changes in variant.tables.items():
        layer, table = changes[-1]
        if layer.source.package:
            continue
        if name not in variant.promised and not ((plugged or variant.book.missing) and is_name(name)):
            yield layer.fault(("tables", name), "no rule rolls on this table", suggestion(name, _rolled_on(variant)))
        elif name not in played and not variant.book.plays(variant.promised.get(name, table.rule or "")):
            cause = f"this variant does not roll on it, since the rule {table.rule} is not on"
            yield layer.fault(("tables", name), cause, "remove it")


def _rolled_on(variant: Variant) -> list[str]:
    return [name for name, rule in variant.promised.items() if variant.book.plays(rule)]
