"""What the referee asks a coach."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import mypyc_attr

from housebowl.core.board import NOWHERE
from housebowl.core.errors import RefusedError
from housebowl.core.names import check_event_name

if TYPE_CHECKING:
    from housebowl.core.scenes import Chart

YES: Final = "yes"
NO: Final = "no"
STOP: Final = "stop"
END: Final = "end"
YES_OR_NO: Final = (YES, NO)
WHO: Final = "who"
WHERE: Final = "where"

# How far a question is from needing a coach. A game pauses for those up to its own tier, and
# takes the default of the rest.
LOUD: Final = 0
QUIET: Final = 1  # nearly always answered the same way, such as using Block
FORCED: Final = 2  # has one option


@final
class Topic:
    """What questions of one kind have in common.

    `text` may hold `{player}` and `{detail}`. `labels` gives the words for an option, or for the
    part of one before a colon. `otherwise` says why an answer that is not offered is wrong.
    `form` is how a log shows the answer: `always` even if it was forced, `square` as `>H7`, and a `who` that
    is followed by a `where` as `@kind:red 3=M7`. A `secret` answer is shown to others only up to its last comma.
    """

    def __init__(
        self,
        kind: str,
        text: str,
        rule: str = "",
        labels: dict[str, str] | None = None,
        otherwise: str = "",
        *,
        skill: str = "",
        form: str = "",
        secret: bool = False,
    ) -> None:
        if kind:  # The bases of skills have no name.
            check_event_name(kind)
        self.kind = kind
        self.text = text
        self.rule = rule
        self.labels = labels or {}
        self.otherwise = otherwise
        self.skill = skill
        self.form = form
        self.secret = secret

    def __reduce__(self) -> tuple[object, ...]:
        return Topic, (self.kind, self.text), self.__getstate__()


@final
@mypyc_attr(free_list_len=1)
class Question:
    """A choice for one team's coach. `options` is never empty."""

    def __init__(self, topic: Topic, team: str, options: tuple[str, ...], default: str | None = None) -> None:
        self.kind = topic.kind
        self.team = team
        self.options = options
        self.default: str | None = options[0] if len(options) == 1 else default
        self.player: str | None = None
        self.topic = topic
        self.tier = FORCED if len(options) == 1 else LOUD
        self.square = NOWHERE
        self.towards = NOWHERE  # the other square concerned: the target of a block, or where a follow-up goes
        self.faces: tuple[str, ...] = ()  # the block dice that it is about
        self.detail = ""
        self.after_failure = False
        self.implied: dict[str, str] | None = None  # other words of a log that tell which option was chosen
        self.barred: dict[str, RefusedError] | None = None
        self.chart: Chart | None = None  # a picture of the options, for those that are no part of the pitch

    def __reduce__(self) -> tuple[object, ...]:
        """A compiled class cannot be pickled or copied unless it says how it is made."""
        return Question, (self.topic, self.team, self.options), self.__getstate__()

    @property
    def text(self) -> str:
        return self.topic.text.replace("{player}", self.player or "").replace("{detail}", self.detail)

    def label(self, option: str) -> str:
        """The words to show for an option."""
        name, _, argument = option.partition(":")
        words = self.topic.labels.get(name)
        if words is None:
            words = name[:1].upper() + name[1:].replace("-", " ") if "." not in name else name
        return f"{words} {argument}" if argument else words

    def offers(self, option: str) -> bool:
        # An answer is nearly always the very object that was offered, which is quicker to find than its equal.
        options = self.options
        for index in range(len(options)):
            if options[index] is option:
                return True
        return option in options

    def quietly(self) -> Question:
        self.tier = max(self.tier, QUIET)
        return self

    def refusal(self, answer: str) -> RefusedError:
        """Why an answer is not among the options."""
        if self.barred is not None and answer in self.barred:
            return RefusedError(self.barred[answer].rule, self.barred[answer].reason)
        reason = self.topic.otherwise.replace("{answer}", answer) or f"{answer} does not answer: {self.text}"
        if len(self.options) <= 12:
            reason += f"{' Choose' if reason.endswith('?') else '; choose'} from {', '.join(self.options)}"
        return RefusedError(self.topic.rule, reason)

    def __repr__(self) -> str:
        return f"<Question {self.kind} for {self.team}: {len(self.options)} options>"
