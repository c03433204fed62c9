"""Finds the line of each key in a TOML text, which `tomllib` does not keep."""

import re

# A key, such as ("rerolls",) or ("players", 2, "skills"), or a table, such as ("players", 2).
Place = tuple[str | int, ...]

_TOKEN = re.compile(
    r'''\#[^\n]* | """(?:\\.|[^\\])*?"{3,5} | \'\'\'.*?'{3,5} | "(?:\\.|[^"\\])*" | '[^']*' | [\w-]+ | \S''',
    re.VERBOSE | re.DOTALL,
)


def _tokens(text: str) -> list[tuple[str, int]]:
    tokens = []
    line, seen = 1, 0
    for found in _TOKEN.finditer(text):
        line += text.count("\n", seen, found.start())
        seen = found.start()
        if not found[0].startswith("#"):
            tokens.append((found[0], line))
    return tokens


def _key_before(tokens: list[tuple[str, int]], end: int) -> list[str]:
    start = end - 1
    while start > 1 and tokens[start - 1][0] == ".":
        start -= 2
    return [token.strip("\"'") for token, _ in tokens[start:end:2]]


def lines_of(text: str) -> dict[Place, int]:
    """The text must be valid TOML."""
    lines: dict[Place, int] = {}
    counts: dict[Place, int] = {}
    table: Place = ()
    key: Place = ()
    inside: list[Place] = []  # the arrays and inline tables that are open
    tokens = _tokens(text)

    def next_of(array: Place) -> Place:
        counts[array] = counts.get(array, -1) + 1
        return (*array, counts[array])

    def note(place: Place, line: int) -> Place:
        for length in range(1, len(place) + 1):
            lines.setdefault(place[:length], line)
        return place

    header = 0  # the line of the latest table header
    for index, (token, line) in enumerate(tokens):
        before = tokens[index - 1][0] if index else ""
        if line == header:
            continue
        if token == "[" and not inside and before != "=":
            header = line
            *outer, last = _key_before(tokens, next(end for end in range(index, len(tokens)) if tokens[end][0] == "]"))
            table = ()
            for name in outer:
                table = (*table, name, counts[*table, name]) if (*table, name) in counts else (*table, name)
            table = note(next_of((*table, last)) if tokens[index + 1][0] == "[" else (*table, last), line)
        elif token == "=":
            key = note((*(inside[-1] if inside else table), *_key_before(tokens, index)), line)
        elif token in ("[", "{"):
            inside.append(note(key if before == "=" else next_of(inside[-1]), line))
        elif token in ("]", "}"):
            inside.pop()
    return lines
