"""A real `housebowl serve` on loopback, and a coach who plays through its routes."""

import re
import subprocess
import sys
import time


class Server:
    def __init__(self, data, *arguments):
        command = [sys.executable, "-m", "housebowl", "serve", "--no-browser", "--port", "0", "--data", str(data)]
        self.process = subprocess.Popen([*command, *arguments], stdout=subprocess.PIPE, text=True)
        found = re.search(r"http://[^/]+", self.process.stdout.readline())
        assert found, "the server did not start"
        self.url = found[0]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait(60)
        self.process.stdout.close()


def until(condition, seconds=60):
    """Waits for a function to give something true, and returns it."""
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found
