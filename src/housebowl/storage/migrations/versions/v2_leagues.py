"""Leagues."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def _owner() -> sa.ForeignKey:
    return sa.ForeignKey("leagues.id", ondelete="CASCADE")


def upgrade() -> None:
    op.create_table(
        "leagues",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False, unique=True),
        sa.Column("seed", sa.Text, nullable=False),
    )
    op.create_table(
        "league_entries",
        sa.Column("league_id", sa.Text, _owner(), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("key", sa.Text),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("log", sa.Text),
        sa.UniqueConstraint("key", "league_id"),
    )
    op.create_table(
        "league_links",
        sa.Column("token", sa.Text, primary_key=True),
        sa.Column("league_id", sa.Text, _owner(), nullable=False, index=True),
        sa.Column("role", sa.Text, nullable=False),
        sa.Column("team", sa.Integer),
    )
    op.create_table(
        "league_matches",
        sa.Column("match_id", sa.Text, sa.ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("league_id", sa.Text, _owner(), nullable=False),
    )
