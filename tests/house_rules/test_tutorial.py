"""docs/house-rules.md does what it says, and its reference is whole."""

import inspect
import re
from pathlib import Path

import pytest

from housebowl import Match, kit
from housebowl.core.ruleset import STEPS
from housebowl.core.values import Values
from housebowl.variants import schema
from housebowl.variants.loader import load
from housebowl.variants.validation import keys_of

PAGE = (Path(__file__).parents[2] / "docs" / "house-rules.md").read_text("utf-8")
FILES = dict(re.findall(r"Save\s+this\s+as\s+`([^`]+)`:\n\n```\w+\n(.*?)```", PAGE, re.DOTALL))


@pytest.fixture
def saved(tmp_path, cli):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)


def test_the_examples_are_short():
    assert len(FILES["sevens.toml"].splitlines()) < 40
    assert len(FILES["haymaker.py"].splitlines()) < 20


def test_the_new_rule_is_asked_rolled_and_logged_in_the_terminal(saved, cli, tmp_path):
    log = tmp_path / "block.log"
    log.write_text(FILES["block.log"].removesuffix("J6#K6\n"))
    arguments = ("--log", "block.log", "--rules", "haymaker.py")
    run = cli("play", *arguments, "--real-dice", typed="J6#K6\nP\nyes\n4\n")
    assert "Does red.1 swing a haymaker?" in run.prose
    assert "it lands" in run.prose
    assert "--rules haymaker.py" in run.prose
    assert re.search(r"@haymaker.*\(4\)", log.read_text())


def test_sevens_fields_seven(saved):
    match = Match(Path("sevens.toml"), ["wood-elf", "undead"], seed=2)
    while match.question.kind != "kick":
        match.answer(match.question.options[0])
    assert sum(player["at"] is not None for player in match.view()["players"].values()) == 14


def test_the_reference_has_every_key():
    shapes = [
        value for value in vars(schema).values() if isinstance(value, type) and value.__module__ == schema.__name__
    ]
    words = set(re.findall(r"\w+", " ".join(re.findall("`([^`\n]+)`", PAGE.partition("## The keys of a file")[2]))))
    assert set(keys_of(Values, *shapes)) - words == {"banned_skills", "skill_categories", "withdrawn"}


def test_the_reference_has_every_step():
    rules, _ = load("lrb6")
    for step in STEPS:
        provider = next(name for name, rule in rules.rules.items() if isinstance(rule, step))
        assert f"| `{step.step}` | `{step.__name__}` | `{provider}` |" in PAGE
        assert getattr(kit, step.__name__) is step


def test_the_hooks_of_the_reference_take_those_arguments():
    source = (Path(inspect.getfile(kit)).parent / "core" / "hooks.py").read_text("utf-8")
    listed = re.findall(r"`(on_\w+)\((.*?)\)`", PAGE)
    assert len(listed) > 20
    for hook, arguments in listed:
        (signature,) = re.findall(rf"def {hook}\((.*)\)", source)
        assert re.findall(r"(\w+):", signature) == ["game", *filter(None, arguments.split(", "))]
