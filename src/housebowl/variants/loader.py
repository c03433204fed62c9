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
from housebowl.variants.shelf import MOST_BYTES, MOST_FILES, VariantName, gather, is_file, part_name

__all__ = ["build", "find_variant", "load"]

Asked = tuple[tuple[str, str], ...]


def _recipe(variant: VariantName, files: Mapping[str, str] | None) -> Recipe:
    if files is None:
        variant, files = gather(variant)
    name = "+".join(map(part_name, str(variant).split("+")))
    if not any(map(is_file, name.split("+"))):
        return Recipe(name)
    if len(files) > MOST_FILES or any(len(text) > MOST_BYTES for text in files.values()):
        raise RulesError(name, "it is too large", f"use at most {MOST_FILES} files of {MOST_BYTES:,} bytes")
    # As a log will carry them.
    texts = {part_name(file): text.replace("\r\n", "\n").removesuffix("\n") + "\n" for file, text in files.items()}
    return Recipe(name, tuple(texts.items()), plugins.registered())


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
