"""Alembic's scripts. Each is run once, in order, when a database is opened."""
