"""Plays through the match page with the mouse, the keys or a finger, and starts matches from known positions."""

import itertools
import json
import re
from unittest.mock import patch

from serving import until

from housebowl.match import keyed_dice
from housebowl.storage import Database, hosting

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

_RECT = """async (square) => {
    const { board } = (await import("/static/table/main.js")).table;
    return board.rectOf(square).toJSON();
}"""


def key_for(dice):
    """A key whose first dice are these D6."""
    keys = (f"{number:064x}" for number in itertools.count())
    return next(key for key in keys if all(keyed_dice.keyed_die(key, at, 6) == face for at, face in enumerate(dice)))


def host(data, header, *coaches, dice=(), turn_seconds=None):
    """Stores a match that starts from a log's tags. Gives the host's link, and the others by name."""
    seats = [
        hosting.Seat(None, coach.title(), host=coach == "me", bot=None if coach in ("me", "friend") else coach)
        for coach in coaches
    ]
    database = Database(data)
    with (
        patch.object(hosting, "header_for", return_value=header),
        patch.object(keyed_dice, "new_key", return_value=key_for(dice)),
        database.writing() as connection,
    ):
        hosted = hosting.host_match(connection, "", seats, turn_seconds=turn_seconds)
    database.close()
    return {name: f"/m/{token}" for name, token in {"host": hosted.host, **hosted.guests}.items()}


class Coach:
    def __init__(self, page, url):
        self.page = page
        page.goto(url)
        self.settle()
        if page.locator("#dialog").is_visible():
            page.get_by_role("button", name="Done").click()

    def settle(self):
        self.page.wait_for_selector("#table[aria-busy=false]")

    def wait_to_be_asked(self, kind):
        self.page.wait_for_selector(f"#table[data-asking='{kind}']")

    @property
    def asked(self):
        return self.page.get_attribute("#table", "data-asking")

    def middle(self, square):
        box = self.page.evaluate(_RECT, square)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def hover(self, square):
        self.page.mouse.move(*self.middle(square))

    def click(self, square, **how):
        self.page.mouse.click(*self.middle(square), **how)

    def tap(self, square):
        self.page.touchscreen.tap(*self.middle(square))

    def drag(self, start, end):
        self.hover(start)
        self.page.mouse.down()
        self.page.mouse.move(*self.middle(end), steps=3)
        self.page.mouse.up()

    def press(self, words):
        self.page.locator("button:visible", has_text=re.compile(f"^{re.escape(words)}$")).first.click()

    def part(self, name):
        return self.page.locator(f"#{name}")

    def select(self, square):
        """Gives the plans that the page then has."""
        self.click(square)
        return until(
            lambda: self.know(f"table.view.players[table.mode.selected]?.at === '{square}' && table.mode.plans")
        )

    def know(self, what):
        """Reads what the page knows, to decide where to click."""
        script = f"import('/static/table/main.js').then(({{ table }}) => JSON.stringify(({what}) ?? null))"
        return json.loads(self.page.evaluate(script))

    def answer_somehow(self, random, actions=2):
        """Answers the question through the page. In a turn he takes a few actions, for the ball or a block."""
        step = self.page.get_attribute("#table", "data-step")
        question, view = self.know("[table.state.question, table.view]")
        if question["form"] == "who":
            self.press("Confirm the set-up")
        elif question["kind"] == "action":
            self._act(random, question, view, actions)
        elif question["kind"] == "step":
            self.press("End the action")
        elif self.part("card").is_visible() or not (
            squares := self.know("Object.keys(table.mode.decorations().shades)")
        ):
            self.page.locator("#card button, #panel [data-option]").last.click()
        else:
            self.click(random.choice(squares))
            if self.page.locator(f"#table[data-step='{step}'][aria-busy=false] #card button").count():
                self.part("card").get_by_role("button").last.click()
        self.page.wait_for_selector(f"#table:not([data-step='{step}'])")

    def _act(self, random, question, view, actions):
        players = view["players"]
        ready = [option[5:] for option in question["options"] if option.startswith("move:")]
        acted = sum(player["acted"] for name, player in players.items() if name.startswith(question["team"]))
        if acted >= actions or not ready:
            return self.press("End the turn")
        player = view["ball"]["held_by"] if view["ball"]["held_by"] in ready else random.choice(ready)
        plans = self.select(players[player]["at"])
        blocks = [square for square, [plan, *_] in plans["targets"].items() if plan["block"]]
        moves = [square for square, plan in plans["moves"].items() if plan["steps"]]
        ball = [square for square in moves if square == view["ball"]["at"]]
        squares = ball or blocks or moves
        return self.click(random.choice(squares)) if squares else self.press("End the turn")
