from functools import partial

import pytest
from leaguing import Club

from housebowl.league import Leagues
from housebowl.storage import Database


@pytest.fixture(scope="session")
def league_database(tmp_path_factory):
    database = Database(tmp_path_factory.mktemp("leagues"))
    yield database
    database.close()


@pytest.fixture(scope="session")
def club(league_database):
    """Founds a league."""
    return partial(Club, Leagues(league_database))
