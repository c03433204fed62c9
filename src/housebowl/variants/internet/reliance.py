"""Some skills and results are played by a rule of the edition, and would do nothing without it."""

from housebowl.core.errors import RulesError
from housebowl.core.hooks import Rule
from housebowl.core.ruleset import Ruleset


def lacking(rules: Ruleset, reliant: Rule, needed: type[Rule]) -> RulesError | None:
    if any(isinstance(rule, needed) for rule in rules.rules.values()):
        return None
    cause = f"{reliant.name} does nothing without the rule {needed.name}"
    return RulesError("rules", cause, f"play that rule, or leave out {reliant.name}")
