"""Blood Bowl with your league's house rules. docs/python.md describes these names; all others are private."""

from housebowl.core.errors import HousebowlError
from housebowl.core.questions import Question
from housebowl.match.match import Match

__all__ = ["HousebowlError", "Match", "Question", "__version__"]
__version__ = "0.1.0"
