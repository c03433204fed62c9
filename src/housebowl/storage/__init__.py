"""The data folder's database, which the server and leagues share."""

from housebowl.storage.database import Database, RemovedError, StorageError, default_folder, metadata

__all__ = ["Database", "RemovedError", "StorageError", "default_folder", "metadata"]
