"""A match is an agenda of short plays. Between plays it is plain data."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Concatenate, ParamSpec, final

from mypy_extensions import mypyc_attr

from housebowl.core.errors import RefusedError
from housebowl.core.questions import Question

if TYPE_CHECKING:
    from housebowl.core.game import Game

Arguments = ParamSpec("Arguments")


@mypyc_attr(allow_interpreted_subclasses=True)
class Play:
    """An item on the agenda. Copies of a match share it, so it holds indexes and never a player or team."""

    def run(self, game: Game) -> None:
        raise NotImplementedError

    def identity(self) -> object:
        """Equal for two plays only if they do the same."""
        return self


@final
class _Call(Play):
    def __init__(self, function: Callable[..., None], arguments: tuple[object, ...]) -> None:
        self.function = function
        self.arguments = arguments

    def run(self, game: Game) -> None:
        self.function(game, *self.arguments)

    def identity(self) -> object:
        return (self.function, self.arguments)


def play(
    function: Callable[Concatenate[Game, Arguments], None], *arguments: Arguments.args, **named: Arguments.kwargs
) -> Play:
    """A call of a rule's function, to be made later. Its arguments are positional and immutable."""
    if named:
        raise TypeError("a play takes positional arguments only")
    return _Call(function, arguments)


@mypyc_attr(allow_interpreted_subclasses=True)
class Prompt(Play):
    """A question asked between plays, where waiting for the answer unwinds nothing."""

    def question(self, game: Game) -> Question | None:
        """Changes nothing. None takes the prompt off the agenda."""
        raise NotImplementedError

    def answer(self, game: Game, option: str) -> None:
        """Runs like any play. To be asked again, a prompt puts itself back."""
        raise NotImplementedError

    def is_routine(self, game: Game, option: str) -> bool:
        """Whether an answer will probably need no die or question, and so is not worth a checkpoint.

        A wrong guess costs only time: the pause then runs again from an earlier checkpoint.
        """
        return False

    def refusal(self, game: Game, option: str) -> RefusedError | None:
        """Why an option was not offered, where there is more to say than the topic does."""
        return None


@final
class Agenda:
    """An immutable list of plays."""

    def __init__(self, play: Play, rest: Agenda | None) -> None:
        self.play = play
        self.rest = rest
