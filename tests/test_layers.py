"""What import-linter cannot see: names that a layer must not know."""

import ast
import re
from pathlib import Path

import pytest

import housebowl
from housebowl.variants import catalogue

SOURCE = Path(housebowl.__file__).parent
# The base game has a roll, a result, an action or a question of these names, whatever skills there are.
SHARED_WITH_THE_BASE_GAME = {"accurate", "block", "catch", "dodge", "kick", "pass"}


def strings(layer):
    for path in (SOURCE / layer).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                yield node.value


@pytest.mark.parametrize("layer", ["core", "rules", "notation", "match", "odds", "paths", "bots", "cli"])
def test_no_skill_is_named_outside_the_skills(layer):
    skills = {skill.name for skill in catalogue.skills()} - SHARED_WITH_THE_BASE_GAME
    assert skills & set(strings(layer)) == set()


@pytest.mark.parametrize("layer", ["core", "rules", "skills", "odds", "paths", "bots"])
def test_no_variant_is_named_in_the_base_game(layer):
    words = {word for text in strings(layer) for word in re.findall("[a-z0-9-]+", text)}
    assert set(catalogue.names()) & words == set()
