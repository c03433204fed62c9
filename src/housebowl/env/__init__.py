"""A PettingZoo environment for every variant. docs/env.md is its manual."""

try:
    import pettingzoo  # noqa: F401
except ImportError:
    raise ModuleNotFoundError("housebowl.env needs PettingZoo; run pip install 'housebowl[env]'") from None

from housebowl.env.environment import Environment

__all__ = ["Environment", "env"]

env = Environment
