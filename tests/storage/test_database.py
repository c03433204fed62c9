import importlib
import pkgutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import func, insert, select, text

from housebowl import storage
from housebowl.storage import Database, StorageError, metadata
from housebowl.storage.tables import matches


@pytest.fixture
def database(tmp_path):
    database = Database(tmp_path / "new" / "data?%")
    yield database
    database.close()


def add(connection):
    count = connection.scalar(select(func.count()).select_from(matches))
    connection.execute(insert(matches), {"id": str(count), "header": "", "dice_key": "", "created": 0})


def ids(database):
    with database.reading() as connection:
        return set(connection.scalars(select(matches.c.id)))


def test_the_migrations_make_the_tables_that_the_code_declares(database):
    for module in pkgutil.iter_modules(storage.__path__):
        importlib.import_module(f"housebowl.storage.{module.name}")
    with database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_commit_is_durable_and_private(database):
    with database.reading() as connection:
        assert [connection.scalar(text(f"PRAGMA {name}")) for name in ("journal_mode", "synchronous")] == ["wal", 2]
    assert sys.platform == "win32" or database.path.stat().st_mode & 0o077 == 0


def test_a_transaction_that_raises_keeps_nothing(database):
    def fail():
        with database.writing() as connection:
            add(connection)
            raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        fail()
    assert ids(database) == set()


def test_a_full_disk_is_named_and_loses_nothing(database):
    def overfill():
        with database.writing() as connection:
            connection.execute(text("PRAGMA max_page_count = 1"))  # which SQLite raises to the present size
            connection.execute(insert(matches), {"id": "big", "header": "x" * 100_000, "dice_key": "", "created": 0})

    with database.writing() as connection:
        add(connection)
    with pytest.raises(StorageError, match="its disk is full; make some room"):
        overfill()
    assert ids(database) == {"0"}


def test_writers_take_turns(database):
    other = Database(database.path.parent)

    def write(number):
        with (database, other)[number % 2].writing() as connection:
            add(connection)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(write, range(20)))
    other.close()
    assert len(ids(database)) == 20


def test_a_newer_database_is_left_alone(database):
    with database.writing() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '999'"))
    with pytest.raises(StorageError, match="written by a newer housebowl"):
        Database(database.path.parent)
    assert database.version == "999"


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    (tmp_path / "housebowl.sqlite").write_text("a shopping list\n" * 20)
    with pytest.raises(StorageError, match="not a database"):
        Database(tmp_path)
    assert (tmp_path / "housebowl.sqlite").read_text() == "a shopping list\n" * 20


def test_other_commands_load_nothing_of_the_server_or_its_storage():
    code = "import sys, housebowl.cli; print({'fastapi', 'sqlalchemy', 'uvicorn', 'jinja2'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
