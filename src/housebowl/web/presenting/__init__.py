"""A match as JSON for one seat's browser. Nothing here knows of HTTP."""

from housebowl.web.presenting.queries import look
from housebowl.web.presenting.state import frames, present
from housebowl.web.presenting.story import Story

__all__ = ["Story", "frames", "look", "present"]
