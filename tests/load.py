"""Holds many live matches on a real server, on loopback, and times the answers.

    python tests/load.py [--matches 200] [--seconds 60] [--think 2] [--bots 0]

Each match starts part-way through. Each seat keeps a WebSocket and fetches the state when it changes, as the page
does, and answers at random after thinking. Fails unless 99% of answers take under 100 ms.
"""

import argparse
import asyncio
import gc
import json
import math
import random
import re
import statistics
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import psutil
from serving import Server
from websockets.asyncio.client import connect

from housebowl.cli.output import build_mode
from housebowl.match.keyed_dice import KeyedDice
from housebowl.match.revival import revive
from housebowl.storage import Database, matches
from housebowl.storage.hosting import SPECTATOR, Seat, host_match
from housebowl.storage.progress import standing_of
from housebowl.teams.starting import default_teams, starting_team
from housebowl.variants.loader import load

VARIANTS = ("lrb6", "drakkar", "lrb6+pit-traps", "internet", "soccer", "lrb6", "drakkar", "megabowl", "dungeon")
LIMIT_MS = 100
KEEP_ALIVE = 60  # seconds
MOST_PLAYED = 1000  # answers, before the load begins


def part_played(connection, variant, with_bot, lots):
    """Stores a match that has gone some way, and gives its seats' tokens."""
    rules, _ = load(variant)
    seats = [
        Seat(starting_team(rules, roster), roster, "steady" if with_bot and place else None)
        for place, roster in enumerate(default_teams(rules))
    ]
    hosted = host_match(connection, variant, seats)
    stored, inputs = matches.find_match(connection, hosted.id), matches.find_inputs(connection, hosted.id)
    match = revive(stored.header, [], KeyedDice(stored.dice_key))
    for _ in range(lots.randrange(1, MOST_PLAYED)):
        match.answer(lots.choice(match.question.options))
        if match.over or (match._game.half > 1 and match._game.active.turn > 3):
            break
    matches.add_inputs(connection, hosted.id, len(inputs), match._game.record.since(len(inputs)))
    progress = matches.find_progress(connection, hosted.id).model_copy(update={"standing": standing_of(match)})
    matches.save_progress(connection, hosted.id, 0, progress)
    return [token for name, token in hosted.guests.items() if name != SPECTATOR]


class Coach:
    """He speaks HTTP by hand: a full client takes more CPU than the server, and would be what is measured."""

    def __init__(self, url, token):
        self.server = urlsplit(url)
        self.path = f"/api/matches/{token}"
        self.state = None
        self.times = []
        self.stream = None
        self.last_used = -math.inf

    async def request(self, method, route="", **body):
        if time.monotonic() - self.last_used > KEEP_ALIVE:
            if self.stream:
                self.stream[1].close()
            self.stream = await asyncio.open_connection(self.server.hostname, self.server.port)
        reader, writer = self.stream
        since = self.state["remarks_from"] + len(self.state["remarks"]) if self.state else 0
        text = json.dumps(body) if body else ""
        head = f"Host: {self.server.netloc}\r\nContent-Type: application/json\r\nContent-Length: {len(text)}"
        writer.write(f"{method} {self.path}{route}?since={since} HTTP/1.1\r\n{head}\r\n\r\n{text}".encode())
        head = await reader.readuntil(b"\r\n\r\n")
        self.state = json.loads(await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1])))
        assert head.startswith(b"HTTP/1.1 200"), self.state
        self.last_used = time.monotonic()

    async def sit_down(self):
        await self.request("GET")
        self.socket = await connect(f"ws://{self.server.netloc}{self.path}/live", proxy=None, open_timeout=120)

    async def play(self, think, lots):
        while True:
            if self.state["question"]:
                await asyncio.sleep(lots.uniform(0, 2 * think))
                option = lots.choice(self.state["question"]["options"])
                start = time.perf_counter()
                await self.request("POST", "/answer", step=self.state["step"], option=option)
                self.times.append((time.perf_counter() - start) * 1000)
            elif json.loads(await self.socket.recv())["step"] > self.state["step"]:
                await self.request("GET")

    async def leave(self):
        await self.socket.close()
        self.stream[1].close()


async def hold(server, tokens, asked, lots):
    coaches = [Coach(server.url, token) for token in tokens]
    for coach in coaches:
        await coach.sit_down()
    gc.freeze()  # this script's own pauses are not the server's
    process = psutil.Process(server.process.pid)
    before = sum(process.cpu_times()[:2])
    with suppress(TimeoutError):
        async with asyncio.timeout(asked.seconds), asyncio.TaskGroup() as group:
            for coach in coaches:
                group.create_task(coach.play(asked.think, lots))
    cpu, memory = sum(process.cpu_times()[:2]) - before, process.memory_info().rss
    await asyncio.gather(*(coach.leave() for coach in coaches))
    return [each for coach in coaches for each in coach.times], cpu, memory


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--matches", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--think", type=float, default=2, help="mean seconds before each answer")
    parser.add_argument("--bots", type=int, default=0, help="how many of the matches are against steady")
    asked, lots = parser.parse_args(), random.Random(1)
    with tempfile.TemporaryDirectory() as folder:
        database, tokens = Database(Path(folder)), []
        with database.writing() as connection:
            for number in range(asked.matches):
                tokens += part_played(connection, VARIANTS[number % len(VARIANTS)], number < asked.bots, lots)
        database.close()
        with Server(folder) as server:
            times, cpu, memory = asyncio.run(hold(server, tokens, asked, lots))
    cuts = statistics.quantiles(times, n=100, method="inclusive")
    print(f"{asked.matches} matches ({asked.bots} against bots), {len(tokens)} sockets, {build_mode()}")
    print(f"{len(times):,} answers in {asked.seconds:g} s, {len(times) / asked.seconds:.0f} a second")
    print(f"median {cuts[49]:.1f} ms, 90% {cuts[89]:.1f} ms, 99% {cuts[98]:.1f} ms, slowest {max(times):.1f} ms")
    print(f"server: {cpu / len(times) * 1000:.1f} ms of CPU an answer, with others' fetches; {memory / 1e6:.0f} MB")
    return cuts[98] >= LIMIT_MS


if __name__ == "__main__":
    sys.exit(main())
