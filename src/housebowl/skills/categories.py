"""The categories of skills. A position's Normal and Double access is a list of their letters."""

from typing import ClassVar

from mypy_extensions import mypyc_attr

from housebowl.core.hooks import Skill


@mypyc_attr(allow_interpreted_subclasses=True)
class General(Skill):
    category: ClassVar[str] = "G"


@mypyc_attr(allow_interpreted_subclasses=True)
class Agility(Skill):
    category: ClassVar[str] = "A"


@mypyc_attr(allow_interpreted_subclasses=True)
class Passing(Skill):
    category: ClassVar[str] = "P"


@mypyc_attr(allow_interpreted_subclasses=True)
class Strength(Skill):
    category: ClassVar[str] = "S"


@mypyc_attr(allow_interpreted_subclasses=True)
class Mutation(Skill):
    category: ClassVar[str] = "M"


@mypyc_attr(allow_interpreted_subclasses=True)
class Extraordinary(Skill):
    """Cannot be learned (SK6), and works while he is down (SK3)."""

    category: ClassVar[str] = "E"
    works_when_down: ClassVar[bool] = True
