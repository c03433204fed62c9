"""What the holder of one link may see and do. Each action is one transaction, and adds at most one entry."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from sqlalchemy import Connection

from housebowl.league import archive, challenges, coaching, entrants, hosting, matches, results, seasons
from housebowl.league.draft import Draft
from housebowl.league.entrants import Entrant
from housebowl.league.errors import LeagueError, NotAllowedError, NotFoundError, line_of_text
from housebowl.league.journal import COACH, Action, Heading, Journal
from housebowl.league.records import Entry, Fixture, Override, Result
from housebowl.league.settings import Settings
from housebowl.league.state import League
from housebowl.match.match import Match
from housebowl.storage import leagues as rows

COMMISSIONER, INVITED, READER = "commissioner", "invited", "reader"
LINK_PATH = "/leagues/key/"  # where the web app takes a token
_LONGEST_REASON = 300
OnFixture = Callable[[Draft, Fixture], str]


@dataclass(frozen=True)
class Links:
    reader: str
    invitation: str | None = None
    commissioner: str | None = None
    coaches: dict[int, str] = field(default_factory=dict)


class Desk:
    def __init__(self, journal: Journal, link: rows.LinkRow, key: str = "") -> None:
        self._journal, self._link, self._key = journal, link, key
        self.token, self._id, self.role, self.team = link

    # Looking

    @property
    def league(self) -> League:
        return self._journal.latest(self._id)

    def may_coach(self, team: int) -> bool:
        return self.role == COMMISSIONER or self.team == team

    def links(self) -> Links:
        with self._journal.database.reading() as connection:
            links = rows.links_of(connection, self._id)
        tokens = {
            link.role: link.token for link in links if self.role in (COMMISSIONER, link.role) or link.role == READER
        }
        coaches = {link.team: link.token for link in links if link.team and self.may_coach(link.team)}
        return Links(tokens[READER], tokens.get(INVITED), tokens.get(COMMISSIONER), coaches)

    def match_link(self, fixture: int) -> str | None:
        hosted = self.league.find_fixture(fixture).hosted
        with self._journal.database.reading() as connection:
            # A restored league has its matches' logs, and not the matches themselves.
            if hosted is None or rows.league_of_match(connection, hosted.match) != self._id:
                return None
        return hosted.seats.get(self.team or 0, hosted.spectator)

    def opening(self, fixture: int) -> str:
        league = self.league
        hosting.refuse_unready(league, league.find_fixture(fixture))
        return matches.opening(league, league.fixtures[fixture])

    def log(self, fixture: int) -> str | None:
        result = self.league.results.get(fixture)
        with self._journal.database.reading() as connection:
            return rows.entry_log(connection, self._id, result.log) if result and result.log else None

    def export(self) -> str:
        self._require(False, "export the league, as the file holds its secrets")
        with self._journal.database.reading() as connection:
            return archive.export(connection, self._id)

    # How an action is entered

    def once(self, key: str) -> Desk:
        return Desk(self._journal, self._link, key)

    def _require(self, allowed: bool, what: str) -> None:
        if not allowed and self.role != COMMISSIONER:
            raise NotAllowedError(f"this link cannot {what}; ask the commissioner")

    def _enter(self, kind: str, action: Action, reason: str = "", revising: bool = False) -> Entry:
        by = self.role.capitalize()
        league = self.league  # A long read is better done before other writers are kept waiting.
        if self.team:
            team = league.teams[self.team]
            by = f"{team.coach} ({team.name})" if team.coach else team.name
        key = f"{self.role} {self.team} {kind} {line_of_text(self._key, 'the key', longest=200)}" if self._key else None
        heading = Heading(by, kind, line_of_text(reason, "the reason", longest=_LONGEST_REASON), key, revising)
        with self._journal.database.writing() as connection:
            if rows.find_link(connection, self.token) is None:
                raise NotFoundError("this link has been replaced; ask the commissioner for the new one")
            return self._journal.enter(connection, self._id, heading, action)

    def _for_team(self, kind: str, team: int, act: Callable[[Draft], str]) -> Entry:
        self._require(self.team == self.league.find_team(team).id, "act for that team")
        return self._enter(kind, lambda draft, _: act(draft))

    def _own_fixture(self, league: League, fixture: int) -> Fixture:
        found = league.find_fixture(fixture)
        self._require(self.team in found.teams, "act for a team of that fixture")
        return found

    def _for_fixture(self, kind: str, fixture: int, act: OnFixture) -> Entry:
        return self._enter(kind, lambda draft, _: act(draft, self._own_fixture(draft.league, fixture)))

    def _rule(self, kind: str, act: Callable[[Draft], str], reason: str | None = None, revising: bool = True) -> Entry:
        """For the commissioner alone. If the action takes a reason, it needs one."""
        self._require(False, "do that")
        if reason is not None:
            line_of_text(reason, "the reason", needed=True, longest=_LONGEST_REASON)
        return self._enter(kind, lambda draft, _: act(draft), reason or "", revising)

    def _rule_on(self, kind: str, fixture: int, act: OnFixture, reason: str) -> Entry:
        return self._rule(kind, lambda draft: act(draft, draft.league.find_fixture(fixture)), reason)

    def _newcomer(self, entry: Entry) -> Desk:
        team = max(member.id for member in entry.members)
        with self._journal.database.reading() as connection:
            return Desk(self._journal, next(link for link in rows.links_of(connection, self._id) if link.team == team))

    # Coaches

    def join(self, entrant: Entrant) -> Desk:
        self._require(self.role == INVITED, "enter a team")
        return self._newcomer(self._enter("join", lambda draft, _: entrants.join(draft, entrant, self.role != INVITED)))

    def answer(self, team: int, key: str, option: str) -> Entry:
        return self._for_team("answer", team, lambda draft: coaching.answer(draft, team, key, option))

    def trade(self, team: int, option: str, name: str = "") -> Entry:
        return self._for_team("trade", team, lambda draft: coaching.trade(draft, team, option, name))

    def rename(self, team: int, player: str, name: str, number: int | None = None) -> Entry:
        return self._for_team("rename", team, lambda draft: coaching.rename(draft, team, player, name, number))

    def leave_to_bot(self, team: int) -> Entry:
        return self._for_team("answer", team, lambda draft: coaching.leave_to_bot(draft, team))

    def record(self, fixture: int, result: Result) -> Entry:
        return self._for_fixture("result", fixture, lambda draft, found: results.record(draft, found, result))

    def upload(self, fixture: int, log: str) -> Entry:
        league = self.league
        self._own_fixture(league, fixture)
        return self.record_match(fixture, matches.refereed(league, log), log)

    def record_match(self, fixture: int, match: Match, log: str | None = None) -> Entry:
        """`log` is the text that it was read from, if any."""
        if not match._game.over:
            raise LeagueError("the match is not over")
        text = log or match.log()

        def record(draft: Draft, connection: Connection) -> str:
            league = draft.league
            found, old = self._own_fixture(league, fixture), league.results.get(fixture)
            if old and old.log and rows.entry_log(connection, self._id, old.log) == text:
                return ""
            hosting.refuse_unready(league, found)
            matches.check_sheet(league, found, match._sheet)
            result = replace(matches.result_of(league, found, match), source="log" if log else "played")
            return results.record_played(draft, found, result, text)

        return self._enter("result", record)

    def host(self, fixture: int, turn_seconds: int | None = None) -> Entry:
        def begin(draft: Draft, connection: Connection) -> str:
            return hosting.host(draft, connection, self._id, self._own_fixture(draft.league, fixture), turn_seconds)

        return self._enter("host", begin)

    def arrange(self, teams: Sequence[int]) -> Entry:
        self._require(self.team in teams, "arrange a match for other teams")
        return self._enter("arrange", lambda draft, _: challenges.arrange(draft, teams))

    def challenge(self, team: int, other: int) -> Entry:
        return self._for_team(challenges.CHALLENGE, team, lambda draft: challenges.challenge(draft, team, other))

    def refuse(self, fixture: int, team: int) -> Entry:
        self._require(self.team == team, "act for that team")
        return self._for_fixture("refuse", fixture, lambda draft, found: challenges.refuse(draft, found, team))

    def substitute(self, fixture: int, team: int) -> Entry:
        challenged = self.league.find_fixture(fixture).challenged
        self._require(self.role == COACH and self.team == challenged, "find a substitute for that challenge")
        return self._for_fixture("substitute", fixture, lambda draft, found: challenges.substitute(draft, found, team))

    # The commissioner

    def start(self) -> Entry:
        return self._rule("start", seasons.start, revising=False)

    def close(self) -> Entry:
        return self._rule("close", seasons.close, revising=False)

    def amend(self, settings: Settings, reason: str) -> Entry:
        return self._rule("settings", lambda draft: seasons.amend(draft, settings), reason)

    def correct(self, fixture: int, result: Result, reason: str) -> Entry:
        return self._rule_on("correction", fixture, lambda draft, found: results.correct(draft, found, result), reason)

    def annul(self, fixture: int, reason: str) -> Entry:
        return self._rule_on("annulment", fixture, results.annul, reason)

    def forfeit(self, fixture: int, losers: Sequence[int], reason: str) -> Entry:
        return self._rule_on(
            "forfeit", fixture, lambda draft, found: results.forfeit(draft, found, list(losers)), reason
        )

    def drop(self, team: int, reason: str) -> Entry:
        return self._rule("drop", lambda draft: entrants.drop(draft, team), reason, revising=False)

    def replace(self, team: int, entrant: Entrant, reason: str) -> Desk:
        entry = self._rule("replace", lambda draft: entrants.take_over(draft, team, entrant), reason, revising=False)
        return self._newcomer(entry)

    def override(self, team: int, order: Override, reason: str) -> Entry:
        return self._rule("override", lambda draft: coaching.override(draft, team, order, reason), reason, False)

    def adjust_points(self, team: int, points: int, reason: str) -> Entry:
        return self._rule("points", lambda draft: coaching.adjust_points(draft, team, points), reason)

    def award_trophy(self, name: str, team: int) -> Entry:
        return self._rule("trophy", lambda draft: seasons.award_trophy(draft, name, team), revising=False)

    def dismiss_misfits(self) -> Entry:
        """They stay in the history, with the entries that brought them about."""

        def dismiss(draft: Draft) -> str:
            draft.add(dismissed=tuple(draft.league.misfits))
            return "What no longer fits has been seen, and is left as it is." if draft.facts.dismissed else ""

        return self._rule("dismissal", dismiss, revising=False)

    def renew_link(self, team: int) -> str:
        """The coach's old link stops working."""
        self._require(False, "renew a link")

        def renew(draft: Draft, connection: Connection) -> str:
            name = draft.league.find_team(team).name
            rows.renew_link(connection, next(link for link in rows.links_of(connection, self._id) if link.team == team))
            return f"The coach of {name} has a new link."

        self._enter("link", renew)
        return self.links().coaches[team]

    def renew_own_link(self, *, and_the_rest: bool = False) -> Desk:
        """This desk stops working, and the new one is given. The rest are the invitation and the coaches' links."""
        self._require(False, "renew a link")
        renewed = []

        def renew(_: Draft, connection: Connection) -> str:
            for link in rows.links_of(connection, self._id):
                if link.role == COMMISSIONER:
                    renewed.append(rows.renew_link(connection, link))
                elif and_the_rest and link.role != READER:
                    rows.renew_link(connection, link)
            return "Every secret link is renewed." if and_the_rest else "The commissioner has a new link."

        # With no key, since a link can only ever be renewed once.
        self.once("")._enter("link", renew)
        return Desk(self._journal, renewed[0])
