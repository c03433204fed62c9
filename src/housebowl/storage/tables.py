"""The tables of hosted matches and of leagues."""

from sqlalchemy import JSON, Boolean, Column, Float, ForeignKey, Integer, LargeBinary, Table, Text, UniqueConstraint

from housebowl.storage.database import metadata


def _of_a_match() -> ForeignKey:
    return ForeignKey("matches.id", ondelete="CASCADE")


matches = Table(
    "matches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("header", Text, nullable=False),  # a log's tags: the variant, the user's files and the teams
    Column("dice_key", Text, nullable=False),
    Column("turn_seconds", Integer),
    Column("created", Float, nullable=False),
)

# Apart from `matches`, so that an answer does not write the header again.
match_progress = Table(
    "match_progress",
    metadata,
    Column("match_id", Text, _of_a_match(), primary_key=True),
    Column("step", Integer, nullable=False),
    Column("progress", Text, nullable=False),
    Column("due", Float, index=True),  # when a server next has work here: a bot, the clock, or the archive
)

# The record: the dice and answers of each change, and how many came before them.
match_inputs = Table(
    "match_inputs",
    metadata,
    Column("match_id", Text, _of_a_match(), primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("inputs", JSON, nullable=False),
)

match_links = Table(
    "match_links",
    metadata,
    Column("token", Text, primary_key=True),
    Column("match_id", Text, _of_a_match(), nullable=False, index=True),
    Column("teams", JSON, nullable=False),
    Column("host", Boolean, nullable=False),
)

match_archives = Table(
    "match_archives",
    metadata,
    Column("match_id", Text, _of_a_match(), primary_key=True),
    Column("final", Boolean, nullable=False),
    Column("log", Text, nullable=False),
    Column("shown", LargeBinary, nullable=False),
    Column("frames", LargeBinary),
)

leagues = Table(
    "leagues",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False, unique=True),
    Column("seed", Text, nullable=False),
)

# Only ever added to. An action that comes twice with the same key is entered once.
league_entries = Table(
    "league_entries",
    metadata,
    Column("league_id", Text, ForeignKey("leagues.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("key", Text),
    Column("body", Text, nullable=False),
    Column("log", Text),
    UniqueConstraint("key", "league_id"),
)

league_links = Table(
    "league_links",
    metadata,
    Column("token", Text, primary_key=True),
    Column("league_id", Text, ForeignKey("leagues.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("role", Text, nullable=False),
    Column("team", Integer),
)

league_matches = Table(
    "league_matches",
    metadata,
    Column("match_id", Text, _of_a_match(), primary_key=True),
    Column("league_id", Text, ForeignKey("leagues.id", ondelete="CASCADE"), nullable=False),
)
