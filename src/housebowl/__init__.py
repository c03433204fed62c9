"""Blood Bowl with your league's house rules. docs/python.md describes these names; all others are private."""

import importlib
from typing import TYPE_CHECKING

from housebowl.core.errors import HousebowlError
from housebowl.core.questions import Question
from housebowl.match.match import Match

if TYPE_CHECKING:
    from housebowl.odds import chance

__all__ = ["HousebowlError", "Match", "Question", "__version__", "chance"]
__version__ = "0.1.0"

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """The calculator and the environment are loaded only for those who ask."""
        if name == "env":
            return importlib.import_module("housebowl.env")
        if name != "chance":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from housebowl.odds import chance

        return chance
