"""Pass."""

import pytest
from tabletop import red, table

PASS = """
      J K L M
    8 t . . c
"""


def thrower():
    return table(PASS, t=red("pass", ball=True), c=red())


@pytest.mark.rule("C62", "C63", "C77")
@pytest.mark.parametrize("first", [1, 2])
def test_pass_rerolls_a_fumbled_or_inaccurate_pass(first):
    assert thrower().move("J8 pM8", f"pass {first}, reroll pass, pass 3, catch 3").carrier == "c"


@pytest.mark.rule("C74")
def test_the_rerolled_pass_stands_even_if_it_is_worse():
    assert thrower().move("J8 pM8", "pass 2, reroll pass, pass 1, scatter 1").ball == "J7"


@pytest.mark.rule("SK1")
def test_pass_may_be_declined():
    assert thrower().move("J8 pM8", "pass 1, reroll no, scatter 1").ball == "J7"


@pytest.mark.rule("C64")
def test_pass_does_not_reroll_the_catch():
    assert thrower().move("J8 pM8", "pass 3, catch 1, scatter 1").ball == "M7"
