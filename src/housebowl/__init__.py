"""Blood Bowl with your league's house rules. docs/python.md describes these names; all others are private."""

from housebowl.core.errors import HousebowlError
from housebowl.core.questions import Question
from housebowl.match.match import Match
from housebowl.odds import chance

__all__ = ["HousebowlError", "Match", "Question", "__version__", "chance"]
__version__ = "0.1.0"
