"""Checks what a line notes against what the referee reports (N16)."""

from housebowl.core.events import Report, Roll
from housebowl.core.game import Game
from housebowl.notation.answers import is_subject
from housebowl.notation.atoms import RANGE_CODES, Atom, Kind
from housebowl.notation.faults import Fault
from housebowl.notation.rolls import describe
from housebowl.notation.script import Script


class Notes:
    def __init__(self, game: Game, slips: list[Fault]) -> None:
        self.game = game
        self.slips = slips
        self.last_roll: Atom | None = None  # if the line gave it
        self.unclaimed: list[Report] = []  # announcements that a line may yet mention

    def slip(self, script: Script, column: int, rule: str, message: str) -> None:
        self.slips.append(Fault("slip", script.line.number, column, rule, message))

    def check(self, report: Report, script: Script) -> None:
        head = script.head
        if report.announced:
            self.unclaimed.append(report)
            self.claim(script)
        elif report.name == "assists":
            self._assists(report, script)
        elif report.name == "to":
            self._landing(report, script)
        elif head is not None and report.name == "block" and head.kind is Kind.DEED:
            # A block that a skill brings need not be named, but may be.
            if (head.name, head.square) == ("block", self.game.board.names[report.squares[0]]):
                script.use(head)
        elif head is not None and report.name == "stand-up" and head.kind is Kind.UP:
            script.use(head)
        elif head is not None and report.name == "throw" and head.kind is Kind.THROW:
            script.use(head)
            code = RANGE_CODES.get(report.detail, "p")
            if head.name != code and not (head.name == "p" and script.is_order):
                self.slip(script, head.column, "N9", f"the range to {head.square} is {code}, not {head.name}")
            self._zones(script, head, report.zones, "N9", "the thrower")

    def claim(self, script: Script) -> bool:
        """Uses up the next atom, if it mentions something that was announced."""
        head = script.head
        for report in self.unclaimed:
            if head is None or not head.is_event(report.name):
                continue
            if all(is_subject(self.game, each, report.player, report.square, report.team) for each in head.arguments):
                self.unclaimed.remove(report)
                script.use(head)
                return True
        return False

    def check_roll(self, script: Script, atom: Atom, roll: Roll) -> None:
        self.last_roll = atom
        # A throw's own word notes its zones, and a re-roll has those of the roll before it.
        if roll.zones >= 0 and not roll.again and (atom.zones is not None or roll.name != "pass"):
            self._zones(script, atom, roll.zones, "N4" if roll.name == "dodge" else "N12", describe(roll))

    def _zones(self, script: Script, atom: Atom, zones: int, rule: str, what: str) -> None:
        if atom.zones is None and zones and not script.is_order:
            self.slip(script, atom.column, rule, f"{atom.word} leaves out z{zones}, the tackle zones on {what}")
        elif atom.zones is not None and atom.zones != zones:
            self.slip(script, atom.column, rule, f"z{atom.zones} should be z{zones}, the tackle zones on {what}")

    def _assists(self, report: Report, script: Script) -> None:
        eligible = [self.game.board.names[square] for square in report.squares]
        for atom in script.atoms.copy():
            if atom.kind is not Kind.ASSIST:
                break
            if atom.name == report.detail:
                if atom.square not in eligible:
                    reason = "an assister is a standing friend next to the other player, and marked by nobody else"
                    raise script.refuse(atom, "C39", f"{atom.square} gives no {atom.name} assist: {reason}")
                eligible.remove(atom.square)
                script.use(atom)
        if not script.is_order:
            column = script.head.column if script.head else script.line.end
            for square in eligible:
                self.slip(script, column, "N5", f"the assist {report.detail[0]}{square} is left out, and is counted")

    def _landing(self, report: Report, script: Script) -> None:
        square = self.game.board.names[report.squares[0]]
        head = script.head
        if head is not None and head.kind is Kind.TO and not (script.is_order and head.name == "push"):
            if head.square != square:
                raise script.refuse(head, "N15", f"the dice give {square}, not {head.square}")
            script.use(head)
        elif self.last_roll is not None and self.last_roll.has_dice:
            self.slip(script, self.last_roll.column, "N10", f"{self.last_roll.word} leaves out its square, {square}")
