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


def lines_of(text: str) -> dict[Place, int]:
    """The text must be valid TOML. Tables inside a player are not told apart."""
    lines: dict[Place, int] = {}
    counts: dict[Place, int] = {}
    table: Place = ()
    key: Place = ()
    inside: list[Place] = []  # the arrays and inline tables that are open
    tokens = _tokens(text)

    def next_of(array: Place) -> Place:
        counts[array] = counts.get(array, -1) + 1
        return (*array, counts[array])

    header = 0  # the line of the latest table header
    for index, (token, line) in enumerate(tokens):
        before = tokens[index - 1][0] if index else ""
        if line == header:
            continue
        if token == "[" and not inside and before != "=":
            header = line
            listed = tokens[index + 1][0] == "["
            table = (tokens[index + 1 + listed][0].strip("\"'"),)
            lines.setdefault(table, line)
            table = next_of(table) if listed else table
            lines.setdefault(table, line)
        elif token == "=":
            key = (*(inside[-1] if inside else table), before.strip("\"'"))
            lines.setdefault(key, line)
        elif token in ("[", "{"):
            inside.append(key if before == "=" else next_of(inside[-1]))
            lines.setdefault(inside[-1], line)
        elif token in ("]", "}"):
            inside.pop()
    return lines
