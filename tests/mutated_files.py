"""Makes variant files by mutating the built-in ones, and plays those that load.

Run it for a longer search: python tests/mutated_files.py FIRST_SEED LAST_SEED
"""

import json
import random
import sys

from housebowl import HousebowlError, Match
from housebowl.variants import catalogue
from housebowl.variants.lineage import base_needed, read_part
from housebowl.variants.loader import find_variant, load
from housebowl.variants.value_checks import leaves

NUMBERS = [-1, 0, 0, 1, 1, 2, 3, 5, 6, 7, 8, 12, 16, 32, 50, 100, 1000, 30_000, 10**6, 10**12]
ODDITIES = ["", "x", "Two Words", "A1", "ko", "nice", True, 1.5, [], {}, ["x"], [0], {"x": 1}, "\n", "é"]
MOST_DECISIONS = 60_000


def written(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(key)} = {written(each)}" for key, each in value.items()) + "}"
    return "[" + ", ".join(map(written, value)) + "]" if isinstance(value, list) else json.dumps(value)


def redrawn(chance, picture):
    rows = [line.split() for line in picture.strip().splitlines()]
    signs = sorted({sign for row in rows for sign in row} | {"#"})
    for _ in range(chance.choice([1, 1, 3, 10])):
        sign, top, left = chance.choice(signs), chance.randrange(len(rows)), chance.randrange(len(rows[0]))
        height, width = (chance.choice([1, 1, 2, 4, 30]) for _ in range(2))
        for row in rows[top : top + height]:
            row[left : left + width] = [sign] * len(row[left : left + width])
    if chance.random() < 0.2:
        gone = chance.choice(signs)
        rows = [["." if sign == gone else sign for sign in row] for row in rows]
    return "\n".join(map(" ".join, rows))


def changed(chance, value, words):
    if chance.random() < 0.1:
        return chance.choice(ODDITIES)
    if isinstance(value, bool):
        return not value
    if isinstance(value, int):
        return chance.choice(NUMBERS)
    if isinstance(value, list):
        items = [changed(chance, each, words) if chance.random() < 0.3 else each for each in value]
        return [each for each in items if chance.random() < 0.85]
    if isinstance(value, dict):
        return {key: changed(chance, each, words) if chance.random() < 0.3 else each for key, each in value.items()}
    return redrawn(chance, value) if "\n" in str(value).strip() else chance.choice(words)


def mutation(chance, base):
    """One key, and a new value for it."""
    variant, (rules, _) = find_variant(base), load(base)
    layer = variant.layers[-1][0]
    every = [kind.name for kind in variant.book.candidates(layer)]
    sort = chance.choice(["value"] * 5 + ["pitch", "pitch", "remove", "drop", "add", "replace", "row", "row", "skill"])
    on = chance.choice(list(variant.book.rules))
    if sort in ("drop", "add"):
        return ("rules", sort), [on if sort == "drop" else chance.choice(every)]
    if sort == "replace":
        step = chance.choice([added.kind for added in variant.book.rules.values() if added.kind.step])
        others = [kind.name for kind in variant.book.candidates(layer) if kind.step == step.step]
        return ("rules", "replace", step.name), chance.choice(others)
    if sort == "skill":
        return ("skills", chance.choice(["drop", "ban"])), chance.sample(list(rules.skills), 3)
    if sort == "row":
        name, table = chance.choice(list(rules.tables.items()))
        results = every if name == "kickoff" else [*table.rows.values(), *rules.values.ko_boxes, "unhurt", "dead"]
        low, high = sorted(chance.choices(list(table.rows), k=2))
        return ("tables", name, "rows", f"{low}-{high}"), chance.choice(results)
    top = chance.choice(["pitch", "pitch", "set_up"] if sort == "pitch" else list(variant.data))
    key, value = (top,), variant.data.get(top, {})
    while isinstance(value, dict) and value and (sort != "remove" or chance.random() < 0.7):
        step = chance.choice(list(value))
        key, value = (*key, step), value[step]
    if sort == "remove":
        return ("remove",), [chance.choice([".".join(key)] * 3 + [f"tables.{chance.choice(list(rules.tables))}"])]
    words = [each for _, each in leaves(variant.data.get(top)) if isinstance(each, str) and "\n" not in each]
    return key, changed(chance, value, words or ["x"])


def mutant(seed):
    """A variant's name, and the text of the file that it ends in."""
    chance = random.Random(seed)
    base = chance.choice(catalogue.names())
    heading = read_part(catalogue.part(base)).heading
    if heading.add_on or heading.needs:
        base = base_needed("ours.toml", {"ours.toml": f"needs = {written([*heading.needs, base])}"})[:-1]
    keys = dict(mutation(chance, base) for _ in range(chance.choice([1, 1, 2, 3])))
    if "turn_limit" in find_variant(base).options:
        keys["options", "turn_limit", "default"] = 24
    if chance.random() < 0.3:
        keys.setdefault(("pitch", "legend", "#"), [])
    lines = [f"{'.'.join(map(json.dumps, key))} = {written(value)}" for key, value in keys.items()]
    return f"{base}+ours.toml", "\n".join(lines)


def refused_or_played(seed):
    """Whether the file was played. One that loads must play to the end, and its log must replay."""
    name, text = mutant(seed)
    try:
        match = Match(name, seed=seed, files={"ours.toml": text})
    except HousebowlError:
        return False
    chance = random.Random(seed)
    for _ in range(MOST_DECISIONS):
        if match.over:
            break
        match.answer(chance.choice(match.question.options))
    assert match.over
    assert Match.from_log(match.log()).view() == match.view()
    return True


if __name__ == "__main__":
    played = 0
    for number in range(int(sys.argv[1]), int(sys.argv[2])):
        try:
            played += refused_or_played(number)
        except Exception:
            print(f"Seed {number} fails:", *mutant(number), sep="\n")
            raise
    print(f"{played} files played, and the rest were refused.")
