"""What a reader finds wrong with a log or an order (N16)."""

from dataclasses import dataclass

from housebowl.core.errors import HousebowlError


@dataclass(frozen=True)
class Fault:
    """`kind` is `slip`, `illegal` or `malformed`. Lines and columns count from 1."""

    kind: str
    line: int
    column: int
    rule: str
    message: str

    def __str__(self) -> str:
        return f"line {self.line}, column {self.column}: {self.kind}: {self.message} ({self.rule})"


class NotationError(HousebowlError):
    """A log or an order that cannot be followed. `fault` says where and why."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


def illegal(line: int, column: int, rule: str, message: str) -> NotationError:
    return NotationError(Fault("illegal", line, column, rule, message))


def malformed(line: int, column: int, rule: str, message: str) -> NotationError:
    return NotationError(Fault("malformed", line, column, rule, message))
