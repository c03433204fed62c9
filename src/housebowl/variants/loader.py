"""Finds the rules that a name such as `megabowl+team-up` or `drakkar+ours.toml` stands for."""

from collections.abc import Mapping
from functools import lru_cache

from housebowl.core.errors import RulesError
from housebowl.core.ruleset import Ruleset
from housebowl.core.values import Option
from housebowl.variants import plugins
from housebowl.variants.building import build
from housebowl.variants.faults import VariantError
from housebowl.variants.laying import Recipe, Variant, lay
from housebowl.variants.options import chosen_options, plain
from housebowl.variants.shelf import VariantName, gather, part_name, used_by

__all__ = ["build", "find_variant", "load", "load_every_case"]

_MOST_CASES = 32
Asked = tuple[tuple[str, str], ...]


def _recipe(variant: VariantName, files: Mapping[str, str] | None) -> Recipe:
    if files is None:
        variant, files = gather(variant)
    name = "+".join(map(part_name, str(variant).split("+")))
    texts = used_by(name, files)
    return Recipe(name, tuple(texts.items()), plugins.registered() if texts else ())


def _asked(options: Mapping[str, object] | None) -> Asked:
    return tuple((plain(name), str(value)) for name, value in (options or {}).items())


@lru_cache(maxsize=64)
def _laid(recipe: Recipe, asked: Asked) -> Variant:
    return lay(recipe, dict(asked))


@lru_cache(maxsize=64)
def _built(recipe: Recipe, chosen: tuple[tuple[str, Option], ...]) -> Ruleset:
    return build(_laid(recipe, _asked(dict(chosen))), dict(chosen))


def find_variant(
    variant: VariantName, options: Mapping[str, object] | None = None, files: Mapping[str, str] | None = None
) -> Variant:
    """A variant's parts, laid but not yet checked. The arguments are those of `load`."""
    return _laid(_recipe(variant, files), _asked(options))


def load(
    variant: VariantName, options: Mapping[str, object] | None = None, files: Mapping[str, str] | None = None
) -> tuple[Ruleset, dict[str, Option]]:
    """A variant's rules, and those of its options that differ from the defaults.

    `files` has the text of each of a user's files, by name. If it is given, even empty, no path is opened.
    """
    laid = find_variant(variant, options, files)
    try:
        chosen = chosen_options(laid.name, laid.options, options or {})
    except RulesError:
        # A faulty file may be why the option is missing.
        if laid.faults:
            raise VariantError(laid.faults) from None
        raise
    return _built(laid.recipe, tuple(chosen.items())), chosen


def load_every_case(name: str, options: Mapping[str, object], files: Mapping[str, str]) -> list[dict[str, object]]:
    """Loads a variant with these options, and with each that a user's `when` table is for. Gives every set tried."""
    cases: list[dict[str, object]] = [{plain(option): value for option, value in options.items()}]
    faults = []
    seen = set()
    for case in cases:
        try:
            load(name, case, files)
        except VariantError as error:
            faults += error.faults
        laid = find_variant(name, case, files)
        for layer, option, value in laid.cases:
            key = (layer.source.file, layer.prefix, option, value)
            if not layer.source.package and key not in seen and option in laid.options and len(cases) < _MOST_CASES:
                seen.add(key)
                if plain(value) != plain(case.get(option, laid.options[option].default)):
                    cases.append(case | {option: value})
    if faults:
        raise VariantError(faults)
    return cases
