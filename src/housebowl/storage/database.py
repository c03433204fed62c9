"""One SQLite file. Opening it brings it up to date, and a transaction that has ended is on the disk."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, MetaData, create_engine, event
from sqlalchemy.exc import DatabaseError, IntegrityError

from housebowl.core.errors import HousebowlError

FILE = "housebowl.sqlite"
_MIGRATIONS = Path(__file__).parent / "migrations"
_PATIENCE = 30  # seconds that one writer waits for another
_FULL = "its disk is full; make some room, and try again"
# With no room even for its index of recent writes, SQLite reports only an "I/O error".
_CAUSES = {"SQLITE_FULL": _FULL, "SQLITE_IOERR_SHMSIZE": _FULL}

# Every table is declared on this, and made by a migration.
metadata = MetaData()


class StorageError(HousebowlError):
    """The database cannot be read or written. Nothing of the transaction was kept."""


class RemovedError(StorageError):
    """Another process has removed a match that this one had open."""

    def __init__(self) -> None:
        super().__init__("the server's host has removed this match")


def default_folder() -> Path:
    return user_data_path("housebowl", appauthor=False)


def _configure(connection: sqlite3.Connection, _: object) -> None:
    # The driver would begin transactions late, and never for a change of schema.
    connection.isolation_level = None
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")


class Database:
    """Threads may share one, and several processes may open the same folder."""

    def __init__(self, folder: Path | None = None) -> None:
        folder = folder or default_folder()
        self.path = folder / FILE
        try:
            # It holds the seats' links and the dice to come.
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(mode=0o600)
        except OSError as error:
            reason = "it is not a folder" if isinstance(error, FileExistsError) else str(error.strerror).lower()
            raise StorageError(f"cannot keep data in {folder}: {reason}; name another folder with --data") from None
        self._engine = create_engine(URL.create("sqlite", database=str(self.path)), connect_args={"timeout": _PATIENCE})
        event.listen(self._engine, "connect", _configure)
        try:
            self._migrate()
        except StorageError:
            self.close()
            raise

    def reading(self) -> AbstractContextManager[Connection]:
        """A steady view, which waits for no writer."""
        return self._transaction("BEGIN")

    def writing(self) -> AbstractContextManager[Connection]:
        """All of the block is committed as it ends, or none of it if it raises."""
        return self._transaction("BEGIN IMMEDIATE")

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        with self._explaining(), self._engine.begin() as connection:
            connection.exec_driver_sql(begin)
            yield connection

    def shrink(self) -> None:
        """Gives the room that deleted rows took back to the disk. Writers wait meanwhile."""
        with self._explaining(), self._engine.connect() as connection:
            connection.exec_driver_sql("VACUUM")
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except IntegrityError:
            raise
        except DatabaseError as error:
            cause = _CAUSES.get(getattr(error.orig, "sqlite_errorname", ""), error.orig)
            raise StorageError(f"cannot use {self.path}: {cause}") from error

    @property
    def version(self) -> str | None:
        """The last migration that it has had."""
        with self.reading() as connection:
            return MigrationContext.configure(connection).get_current_revision()

    def _migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
        known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
        if self.version not in (None, *known):
            raise StorageError(f"{self.path} was written by a newer housebowl; upgrade this one")
        with self.writing() as connection:
            config.attributes["connection"] = connection
            command.upgrade(config, "head")

    def close(self) -> None:
        self._engine.dispose()
