"""The test table, set for the dungeon. Red is north, blue east, green south and gold west."""

from tabletop import KEYS, table

# Player 16 of each team stands in a corner of his end zone, so that no turn or match ends by itself.
POSTS = dict(zip(KEYS, ("M1", "AB13", "P28", "A16"), strict=True))


def dungeon(drawing="", *, tags="", posts=KEYS, **others):
    spares = [f"[Player {key}.16 at={POSTS[key]}]" for key in posts]
    return table(drawing, variant="dungeon", spares=False, tags="\n".join([*spares, tags]), **others)


def at(**squares):
    """A drawing for players who are far apart, as in at(r="K11", b="S10"). `o` is the ball."""
    cells = {
        (square.rstrip("0123456789"), square.lstrip("ABCDEFGHIJKLMNOPQRSTUVWXYZ")): letter
        for letter, square in squares.items()
    }
    columns, rows = (list(dict.fromkeys(each)) for each in zip(*cells, strict=True))
    lines = [" ".join([row, *[cells.get((column, row), ".") for column in columns]]) for row in rows]
    return "\n".join([" ".join(columns), *lines])
