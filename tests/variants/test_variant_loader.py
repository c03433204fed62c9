"""Joining a variant's parts, and refusing those that do not fit."""

import pytest

from housebowl.core.errors import RulesError
from housebowl.variants.loader import load


def with_add_on(text):
    return load("megabowl+ours.toml", files={"ours.toml": text})[0]


@pytest.mark.parametrize(
    ("name", "options", "words"),
    [
        ("megabol", {}, "did you mean megabowl?"),
        ("megabowl+teamup", {}, "did you mean team-up?"),
        ("megabowl+", {}, "there is no name"),
        ("bundle", {}, "play megabowl+bundle"),
        ("lrb6+team-up", {}, "needs megabowl"),
        ("internet+megabowl", {}, "both whole variants"),
        ("dungeon+soccer", {}, "both decide the pitch, the clock, the kick-off"),
        ("megabowl+bundle+bundle", {}, "name it once"),
        ("megabowl", {"turn_limt": 8}, "did you mean turn_limit?"),
        ("megabowl", {"overtime": True}, "no such option"),
        ("megabowl", {"team_up_score": "pooled"}, "no such option"),
        ("megabowl", {"turn_limit": 0}, "a whole number from 1, or off"),
        ("megabowl", {"score_in": "own"}, "any or opposite"),
        pytest.param("megabowl+team-up", {"score_in": "opposite"}, "a partner's", marks=pytest.mark.rule("M7")),
    ],
)
def test_a_refusal_says_how_to_mend_it(name, options, words):
    with pytest.raises(RulesError) as refusal:
        load(name, options)
    assert words in str(refusal.value)


def test_only_options_that_differ_from_their_defaults_are_kept():
    rules, chosen = load("Megabowl", {"score-in": "any", "reroll_reset": "never", "turn_limit": "off"})
    assert chosen == {"reroll_reset": "never", "turn_limit": False}
    assert rules.options == {"score_in": "any", **chosen}


def test_add_ons_combine_in_either_order():
    assert set(load("megabowl+bundle+team-up")[0].rules) == set(load("megabowl+team-up+bundle")[0].rules)


def test_an_undeclared_overlap_names_both_rules():
    with pytest.raises(RulesError, match=r"hand-over \(from megabowl\) and ball-in-the-centre \(from ours.toml\)"):
        with_add_on('rules.add = ["ball-in-the-centre"]')


def test_a_declared_replacement_takes_over_the_step():
    assert with_add_on('rules.replace.edge-throw-in = "throw-in"').out_of_bounds.name == "throw-in"


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ('rules.add = ["first-to-tree"]', "did you mean first-to-three"),
        ('rules.drop = ["halves"]', "halves is not on"),
        ('rules.drop = ["clockwise"]', "nothing decides"),
    ],
)
def test_a_change_of_rules_that_cannot_be_made(changes, words):
    with pytest.raises(RulesError, match=words):
        with_add_on(changes)


@pytest.mark.parametrize(
    ("knocked_out", "words"), [("8", "no row covers a roll of 9"), ("7-9", "2 rows cover a roll of 7")]
)
def test_a_table_with_a_gap_or_an_overlap(knocked_out, words):
    injury = f'2-7 = "stunned", {knocked_out} = "ko", 10-12 = "casualty"'
    with pytest.raises(RulesError, match=f"tables.injury: {words}"):
        with_add_on(f'[tables.injury]\nroll = "2d6"\nrows = {{ {injury} }}')
