import pytest
from cli.conftest import cli  # noqa: F401

from housebowl.variants.faults import VariantError
from housebowl.variants.loader import load


@pytest.fixture
def ours():
    """The rules of a variant with a file of this text laid over it."""
    return lambda text, base="lrb6", **options: load(f"{base}+ours.toml", options, {"ours.toml": text})[0]


@pytest.fixture
def faults(ours):
    def found(text, base="lrb6"):
        with pytest.raises(VariantError) as refusal:
            ours(text, base)
        return [str(fault) for fault in refusal.value.faults]

    return found
