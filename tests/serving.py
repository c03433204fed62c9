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


class Link:
    """One link to a match, through any httpx client."""

    def __init__(self, client, url):
        self.client = client
        self.url = url
        self.token = url.removeprefix("/m/")
        self.api = f"/api/matches/{self.token}"

    def state(self, **query):
        return self.client.get(self.api, params=query).raise_for_status().json()

    def log(self):
        return self.client.get(f"{self.api}/log").raise_for_status().text

    def post(self, route, **body):
        return self.client.post(f"{self.api}/{route}", json=body)

    def move(self, route, **body):
        """Posts at the present step."""
        return self.post(route, step=self.state()["step"], **body)

    def play_to(self, stop):
        """Takes the first option that is not a purchase, until `stop` holds for the state."""
        state = self.state()
        while not stop(state):
            if state["question"] is None:
                state = until(lambda: (now := self.state()) and not now["thinking"] and now)
                assert state["question"] or stop(state), "this link is not asked"
            else:
                options = state["question"]["options"]
                option = next((each for each in ("done", "end", "no") if each in options), options[0])
                state = self.post("answer", step=state["step"], option=option).raise_for_status().json()
        return state


def asked(kind):
    return lambda state: state["question"] is not None and state["question"]["kind"] == kind


def over(state):
    return state["dice"]["key"] is not None


def new_match(client, *coaches, variant="lrb6", **body):
    """The creator's link under `host`, and the others under their names."""
    seats = [{"coach": coach} for coach in coaches]
    response = client.post("/api/matches", json={"variant": variant, "seats": seats, **body})
    assert response.status_code == 200, response.text
    made = response.json()
    return {name: Link(client, url) for name, url in {"host": made["url"], **made["links"]}.items()}


# For `new_match`: two turns a side, with few players to set up.
SHORT = {"variant": "lrb6+short.toml", "files": {"short.toml": "turns_per_half = 1\nplayers_on_pitch = 4\n"}}
