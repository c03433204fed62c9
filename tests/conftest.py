import pytest

from housebowl.variants import plugins


@pytest.fixture(autouse=True)
def no_plugins_left_over(monkeypatch):
    """The registry belongs to the process, so each test starts it empty, as a command does."""
    monkeypatch.setattr(plugins, "_registered", {})
