"""Hosted matches."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _match_id(primary_key: bool) -> sa.Column[str]:
    owner = sa.ForeignKey("matches.id", ondelete="CASCADE")
    return sa.Column("match_id", sa.Text, owner, primary_key=primary_key, nullable=False, index=not primary_key)


def upgrade() -> None:
    op.create_table(
        "matches",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("header", sa.Text, nullable=False),
        sa.Column("dice_key", sa.Text, nullable=False),
        sa.Column("turn_seconds", sa.Integer),
        sa.Column("created", sa.Float, nullable=False),
    )
    op.create_table(
        "match_progress",
        _match_id(True),
        sa.Column("step", sa.Integer, nullable=False),
        sa.Column("progress", sa.Text, nullable=False),
        sa.Column("due", sa.Float, index=True),
    )
    op.create_table(
        "match_inputs",
        _match_id(True),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("inputs", sa.JSON, nullable=False),
    )
    op.create_table(
        "match_links",
        sa.Column("token", sa.Text, primary_key=True),
        _match_id(False),
        sa.Column("teams", sa.JSON, nullable=False),
        sa.Column("host", sa.Boolean, nullable=False),
    )
    op.create_table(
        "match_archives",
        _match_id(True),
        sa.Column("final", sa.Boolean, nullable=False),
        sa.Column("log", sa.Text, nullable=False),
        sa.Column("shown", sa.LargeBinary, nullable=False),
        sa.Column("frames", sa.LargeBinary),
    )
