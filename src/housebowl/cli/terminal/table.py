"""The loop of a match in the terminal: bots play, the screen catches up, a person answers."""

import importlib
import sys
from collections.abc import Callable
from contextlib import suppress

from rich.text import Text

from housebowl import HousebowlError, Question
from housebowl.bots.playing import play_bots
from housebowl.cli.terminal import answering, routing, status
from housebowl.cli.terminal.board import KEY
from housebowl.cli.terminal.help import HELP
from housebowl.cli.terminal.menu import Menu
from housebowl.cli.terminal.narration import narrate
from housebowl.cli.terminal.placing import menu_for
from housebowl.cli.terminal.privacy import Privacy
from housebowl.cli.terminal.screen import Screen
from housebowl.cli.terminal.sitting import Sitting
from housebowl.notation.faults import NotationError

_RECAP = 6  # remarks that a resumed match repeats
_NEWS_UNDER_BOARD = 8  # lines; more would push the board off the screen
_SHORT_LEGEND = 4  # entries; of a longer one, only what is new is shown unasked
_QUIT = ("quit", "exit", "q")


class _LeftError(Exception):
    """The coach has left the table."""


def _reason(error: HousebowlError) -> str:
    if isinstance(error, NotationError):
        return f"{error.fault.message} ({error.fault.rule})" if error.fault.rule else error.fault.message
    return str(error)


class Table:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._match = sitting.match
        self._screen = Screen(self._match)
        self._squares = frozenset(self._screen.pitch["squares"])
        self._told = max(len(self._match.commentary()) - _RECAP, 0) if sitting.resumed else 0
        self._people = [team for team in sitting.coaches if team not in sitting.bots]
        self._privacy = Privacy(self._people, self._screen)
        self._drawn: list[Text] = []
        self._legend: list[list[Text]] = []
        self._commands: dict[str, Callable[[Menu, str], None]] = {
            "help": self._help,
            "?": self._help,
            "board": self._board,
            "log": self._log,
            "team": self._team,
            "info": self._info,
            "paths": self._paths,
            "peek": self._peek,
        }

    def play(self) -> None:
        screen, sitting = self._screen, self._sitting
        if sys.stdin.isatty():
            # Importing it gives `input` line editing and a history.
            with suppress(ImportError):
                importlib.import_module("readline")
        try:
            self._welcome()
            self._play_on()
        except (_LeftError, EOFError, KeyboardInterrupt):
            # An interrupted answer may be half made, so the last save stands.
            self._privacy.give_back()
            screen.say()
            screen.say("The match is saved. To resume it:")
            screen.quote(f"  {sitting.resume_command()}")
        else:
            screen.say(f"The log is in {sitting.path}.")

    def _welcome(self) -> None:
        coaches = ", ".join(f"{team}: {coach}" for team, coach in self._sitting.coaches.items())
        self._screen.say(f"housebowl, {self._match.view()['variant']}. Coaches: {coaches}.", "bold")
        for note in self._sitting.notes:
            self._screen.say(note)
        self._screen.say(KEY, "dim")
        self._screen.show_key()

    def _play_on(self) -> None:
        while True:
            if play_bots(self._match, self._sitting.bots):
                self._sitting.save()
            question = self._match.question
            if self._privacy.turn_to(question):
                self._drawn, self._legend = [], []
            if question is None:
                break
            menu = menu_for(self._match, question, self._squares)
            menu.view = self._match.view(self._privacy.viewer)
            self._catch_up(menu)
            self._ask(menu)
            while not self._take_line(menu):
                pass
            self._sitting.save()
        for words, style in self._news():
            self._screen.say(words, style)
        self._screen.show_position()

    # Showing

    def _news(self) -> list[tuple[str, str]]:
        remarks = self._match.commentary(self._told, self._privacy.audience)
        self._told += len(remarks)
        return narrate(remarks)

    def _position(self, menu: Menu) -> list[Text]:
        return self._screen.position(menu.view, menu.offered(), menu.question.player)

    def _catch_up(self, menu: Menu) -> None:
        news = self._news()
        for words, style in news[:-_NEWS_UNDER_BOARD]:
            self._screen.say(words, style)
        position, legend = self._position(menu), self._screen.legend(menu.view)
        # At a real table the dice come thick and fast, and the figures are there to see.
        if menu.question.kind != "roll" and (position, legend) != (self._drawn, self._legend):
            self._screen.say()
            self._screen.show(position)
            for entry in legend:
                if len(legend) <= _SHORT_LEGEND or entry not in self._legend:
                    self._screen.show(entry)
            self._drawn, self._legend = position, legend
        for words, style in news[-_NEWS_UNDER_BOARD:]:
            self._screen.say(words, style)

    def _ask(self, menu: Menu) -> None:
        question = menu.question
        hints = {"step": status.action_line(menu.view), "action": "Or give an order (see help)."}
        self._screen.say(f"{question.team}: {question.text} {hints.get(question.kind, '')}", "bold")
        self._screen.show_rows(menu.rows())

    # Listening

    def _read(self, question: Question) -> str:
        text = input("dice> " if question.kind == "roll" else f"{question.team}> ").strip()
        if not sys.stdin.isatty():
            self._screen.quote(text or " ")
        return text

    def _speaker(self, question: Question) -> str | None:
        """The team that an order may answer for. Among people, one line may answer for all but a secret."""
        bots = self._sitting.bots
        if question.topic.secret:
            return question.team
        if not bots:
            return None
        return self._people[0] if self._people and question.team in bots else question.team

    def _take_line(self, menu: Menu) -> bool:
        """Whether the line has moved the match on."""
        text = self._read(menu.question)
        word, _, argument = text.lower().partition(" ")
        try:
            if text.lower() in _QUIT:
                raise _LeftError
            if not text:
                self._ask(menu)
            elif word in self._commands:
                self._commands[word](menu, argument.strip())
            elif (trip := routing.read_trip(menu, text)) is not None and routing.skips_squares(trip):
                return self._travel(menu, routing.Offer(self._match, menu, trip))
            elif not self._narrow(menu, text):
                answering.give(self._match, menu, text, self._speaker(menu.question))
                return True
        except HousebowlError as error:
            self._screen.say(f"Refused: {_reason(error)}", "color(208)")
        return False

    def _travel(self, menu: Menu, offer: routing.Offer) -> bool:
        """Plays a route, once the coach has accepted any risk."""
        route = offer.route
        for line in offer.lines():
            self._screen.say(line)
        if not offer.safe:
            second = ", r for the second" if offer.other else ""
            self._screen.say(f"Play it? Type y for yes{second}, or n.", "bold")
            answer = self._read(menu.question).lower()
            if answer in _QUIT:
                raise _LeftError
            if answer == "r" and offer.other is not None:
                route = offer.other
            elif answer not in ("y", "yes"):
                self._screen.say("Not played.")
                return False
        self._match.order(offer.order(route), self._speaker(menu.question))
        return True

    def _player_named(self, menu: Menu, text: str) -> str | None:
        players = menu.view["players"]
        wanted = f"{menu.question.team}.{text}" if text.isdecimal() else text.lower()
        return next((name for name in players if name == wanted or players[name]["at"] == text.upper()), None)

    def _narrow(self, menu: Menu, text: str) -> bool:
        """A player alone, where each has several options, lists his."""
        name = None if text.isdecimal() else self._player_named(menu, text)
        if name is None or not menu.player_rows():
            return False
        self._screen.say(status.player_line(menu.view, name))
        self._screen.show_rows(menu.player_rows(name))
        return True

    # Commands

    def _help(self, menu: Menu, argument: str) -> None:
        self._screen.quote(HELP)
        self._screen.show_key()

    def _board(self, menu: Menu, argument: str) -> None:
        self._screen.show(self._position(menu))
        for entry in self._screen.legend(menu.view):
            self._screen.show(entry)
        self._ask(menu)

    def _peek(self, menu: Menu, argument: str) -> None:
        team = menu.question.team
        if not self._privacy.shared or self._privacy.viewer == team:
            self._board(menu, argument)
            return
        if team not in self._people:
            raise HousebowlError(f"{team} is a bot; peek when your own team is asked")
        if self._match.view(team) == menu.view:
            raise HousebowlError(f"{team} has no secrets: the board shows all that it knows")
        self._privacy.give_to(team)
        self._screen.show_position(self._match.view(team))
        self._privacy.wait("Press Enter to hide it. ")
        self._privacy.give_back()
        self._board(menu, argument)

    def _log(self, menu: Menu, argument: str) -> None:
        self._screen.quote(self._match.log(self._privacy.viewer, spectator=True))

    def _team(self, menu: Menu, argument: str) -> None:
        teams = list(menu.view["teams"])
        if argument and argument not in teams:
            raise HousebowlError(f"there is no team {argument}; choose from {', '.join(teams)}")
        for line in status.team_sheet(menu.view, argument or menu.question.team):
            self._screen.say(line)

    def _info(self, menu: Menu, argument: str) -> None:
        name = self._player_named(menu, argument) if argument else menu.question.player
        lines = [] if name is None else [status.player_line(menu.view, name)]
        square = argument.upper() if name is None else menu.view["players"][name]["at"]
        lines += [f"{square}: {each['text']}" for each in menu.view["features"] if each["at"] == square]
        if not lines:
            raise HousebowlError("name a player by his square or his number: info F8, or info red.7")
        for line in lines:
            self._screen.say(line)

    def _paths(self, menu: Menu, argument: str) -> None:
        trip = routing.read_trip(menu, " ".join(word[0] + word[1:].upper() for word in argument.split()))
        if trip is not None:
            for line in routing.Offer(self._match, menu, trip).lines():
                self._screen.say(line)
            return
        words = argument.split()
        reroll = bool(words) and words[-1] in ("reroll", "re-roll")
        who = " ".join(words[:-1] if reroll else words)
        name = self._player_named(menu, who) if who else menu.question.player
        if name is None:
            raise HousebowlError("name a player by his square or his number: paths F8, or paths red.7")
        routes = routing.reach(self._match, menu, name, reroll)
        self._screen.show(self._screen.position(menu.view, routing.reach_signs(routes), name))
        self._screen.say(f"Where {name} can go{', with any team re-roll' if reroll else ''}: {routing.REACH_KEY}")
        ball = menu.view["ball"]
        if ball["held_by"] is None and ball["at"] in routes:
            self._screen.say(f"He reaches the ball and picks it up with a chance of {routes[ball['at']].chance:.1%}.")
