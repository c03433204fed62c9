"""`housebowl prune`."""

import time
from contextlib import closing
from pathlib import Path

from housebowl.cli.output import complain, say, say_json, say_table
from housebowl.core.names import title
from housebowl.storage import Database, StorageError, matches
from housebowl.storage.progress import Progress, Standing

_DAY = 24 * 3600


def _scoreline(standing: Standing) -> str:
    names = {key: side.name or title(side.roster or key) for key, side in standing.teams.items()}
    return ", ".join(f"{name} {standing.score[key]}" for key, name in names.items())


def _described(match_id: str, progress: Progress) -> dict[str, object]:
    standing = progress.standing
    day = time.strftime("%Y-%m-%d", time.localtime(progress.updated))
    return {
        "id": match_id,
        "day": day,
        "variant": standing.variant,
        "score": _scoreline(standing),
        "over": standing.over,
    }


def _shrink(database: Database) -> None:
    try:
        database.shrink()
    except StorageError as error:
        complain(f"the file is no smaller, though new matches will use the room: {error}")


def run(data: Path | None, days: int, unfinished: bool, delete: bool, as_json: bool) -> None:
    with closing(Database(data)) as database:
        with database.writing() if delete else database.reading() as connection:
            old = matches.find_old(connection, time.time() - days * _DAY, unfinished=unfinished)
            for match_id in old if delete else ():
                matches.remove_match(connection, match_id)
        if delete and old:
            _shrink(database)
    listed = [_described(match_id, progress) for match_id, progress in old.items()]
    if as_json:
        say_json({"matches": listed, "deleted": delete})
    elif listed:
        say_table(
            [[each["day"], each["variant"], each["score"], "" if each["over"] else "unfinished"] for each in listed]
        )
        count = f"{len(listed):,} {'match' if len(listed) == 1 else 'matches'}"
        say(f"Deleted {count}." if delete else f"Nothing is deleted yet. Add --delete to remove {count} for good.")
    else:
        kind = "match" if unfinished else "finished match"
        say(f"Outside leagues, {database.path.parent} has no {kind} older than --days {days}.")
