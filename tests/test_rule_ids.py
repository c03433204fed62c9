"""Every rule in docs/rules is named by a test, and every id that a test names is a rule.

Tests are found by reading their sources, so the result does not depend on which of them pytest has collected.
"""

import ast
import re
from pathlib import Path

TESTS = Path(__file__).parent
DOCS = TESTS.parent / "docs" / "rules"
ID = r"[A-Z]{1,2}[0-9]+"

# Ids that software cannot show, such as arm-wrestling, each with its reason.
UNTESTED = {
    "K2": "coaches arm-wrestle for the pitch",
    "K3": "coaches may agree to bend a rule",
}


def defined():
    pages = [path.read_text(encoding="utf-8") for path in sorted(DOCS.glob("*.md"))]
    return [rule for page in pages for rule in re.findall(rf"\*\*({ID})\*\*", page)]


def marked(source):
    """The ids written out in `pytest.mark.rule(...)` calls."""
    return {
        argument.value
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "pytest.mark.rule"
        for argument in node.args
        if isinstance(argument, ast.Constant)
    }


def cased(log):
    """The ids that lead `{case C45 N25 ...}` lines."""
    return {rule for ids in re.findall(rf"(?m)^\{{case((?: {ID}(?= ))*)", log) for rule in ids.split()}


def named():
    """Each id that a test names, with one file that names it."""
    found = {}
    for pattern, scan in (("**/test_*.py", marked), ("plays/*.log", cased)):
        for path in sorted(TESTS.glob(pattern)):
            found |= dict.fromkeys(scan(path.read_text(encoding="utf-8")), path.relative_to(TESTS).as_posix())
    return found


def test_every_rule_is_named_by_a_test():
    assert sorted(set(defined()) - named().keys() - UNTESTED.keys()) == []


def test_every_id_that_a_test_names_is_a_rule():
    rules = set(defined())
    assert {rule: path for rule, path in named().items() if rule not in rules} == {}


def test_no_id_is_defined_twice():
    rules = defined()
    assert sorted({rule for rule in rules if rules.count(rule) > 1}) == []


def test_the_untested_list_holds_only_rules_without_a_test():
    assert sorted(UNTESTED.keys() & named().keys()) == []
    assert sorted(UNTESTED.keys() - set(defined())) == []


def test_only_markers_and_the_leading_ids_of_a_case_name_a_rule():
    assert marked('@pytest.mark.rule("C1", "SK2")\ndef test_it():\n    assert rule("C3")  # C4') == {"C1", "SK2"}
    assert cased("{case C45 N25 a D6 on C7}\n{expect rule=C9}\n{case no ids}") == {"C45", "N25"}
