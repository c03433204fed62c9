import html
import itertools
import json
import re
import time
from dataclasses import replace

import httpx
import pytest
from fastapi.testclient import TestClient
from league_browsing import SHORT, Visitor
from serving import Server, until

from housebowl import Match
from housebowl.bots.playing import make_bots, play_bots, seat_names
from housebowl.league import Bonus, Leagues, Line, Result, Settings, Side, entrant, question, tables
from housebowl.storage import Database
from housebowl.web import limits
from housebowl.web.app import create_app
from housebowl.web.leagues import entrants
from housebowl.web.leagues.bot_matches import between_bots
from housebowl.web.leagues.chart import chart_of

MARKUP = "<img src=x onerror=alert(1)>\"'&"
CHOICE = json.dumps({"variant": "short.toml", "options": {}, "files": {"short.toml": SHORT}})
READ = ["", "/fixtures", "/fixtures/1", "/teams", "/teams/1", "/teams/2", "/players", "/history", "/links"]
_NUMBERS = itertools.count()


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(limits, "LEAGUES_AN_ADDRESS", limits.Rate(1000, 1))
        patch.setattr(entrants, "_BOT", "random")
        with TestClient(create_app(tmp_path_factory.mktemp("data"), hosts=["testserver"])) as client:
            yield client


class Club:
    """Ann has team 1 and Bob team 2. Any others are bots'."""

    def __init__(self, client, bots=0, start=True, names=("Ann", "Bob"), **settings):
        self.boss = Visitor(client)
        typed = {"name": f"{names[0]} {next(_NUMBERS)}", "choice": CHOICE, "variant": "", **settings}
        links = self.boss.send("/leagues/new", "create", typed)
        self.reader = Visitor(client, links.link("Read-only"))
        self.invited, self.ann, self.bob = (Visitor(client, links.link("Invitation")) for _ in range(3))
        for coach, name in zip((self.ann, self.bob), names, strict=True):
            coach.send("/join", "enter", {"name": f"{name}'s XI", "coach": name})
        if bots:
            self.boss.send("/office", "add_bots", {"bots": bots})
        if start:
            self.boss.send("/office", "start")

    @property
    def league(self):
        return self.boss.league

    def derby(self):
        return next(f"/fixtures/{each.id}" for each in self.league.schedule() if set(each.teams) == {1, 2})

    def win(self, **more):
        """Ann's first player scores twice, and so earns an improvement."""
        typed = {"1-score": 2, "2-score": 1, "1-0-touchdown": 2, "1-1-mvp": 1, "2-0-mvp": 1, **more}
        return self.ann.send(f"{self.derby()}/result", "record", typed)

    def answer_until(self, kind):
        while (asked := question(self.league, 1)).kind != kind:
            self.ann.send("/teams/1/post-match", "answer", {"option": next(iter(asked.options))})
        return asked


def test_the_settings_come_back_from_their_form_unchanged(client):
    typed = {"season": "open", "rounds": 6, "finals": 2, "win": 5, "draw": 3, "loss": 1, "mvp": "chosen"}
    typed |= {"bonus-0-when": "touchdowns", "bonus-0-count": 2, "ranking-0": "wins", "ranking-1": "touchdowns"}
    typed |= {"expenses_from": 1500, "free_fans": "yes", "banned_inducements": ["stars", "babes"], "trophy": "Cup"}
    club = Club(client, start=False, play_off_rules="False", **typed)
    before = club.league.settings
    assert (before.win, before.bonuses, before.ranking) == (5, (Bonus("touchdowns", 2, 1),), ("wins", "touchdowns"))
    assert (before.expenses_from, before.free_fans, before.play_off_rules) == (1_500_000, True, False)
    club.boss.send("/settings", "amend", {"win": 4, "reason": "Closer tables"})
    assert club.league.settings == replace(before, win=4)


def test_a_refused_form_keeps_what_was_typed(client):
    visitor = Visitor(client)
    typed = {"name": MARKUP, "win": "many", "season": "open", "free_fans": "yes", "variant": "drakkar"}
    shown = visitor.send("/leagues/new", "create", typed, status=422)
    assert 'The points for a win cannot be "many"' in shown.text
    assert {name: shown.forms["create"][name] for name in typed} == {name: [text] for name, text in typed.items()}

    club = Club(client, start=False)
    files = {"sheet-file": ("team.toml", 'roster = "orcc"\n'.encode("utf-16"))}
    shown = club.invited.send("/join", "enter", {"source": "file", "coach": "Cy"}, files, status=422)
    assert (shown.forms["enter"]["sheet"], shown.forms["enter"]["coach"]) == (['roster = "orcc"\n'], ["Cy"])

    club.boss.send("/office", "start")
    typed = {"1-score": "1", "1-3-touchdown": "2", "2-4-injury": ["niggling", "dead"]}
    shown = club.ann.send("/fixtures/1/result", "record", typed, status=422)
    assert "have 2 touchdowns, and its score is 1" in shown.text
    assert [shown.forms["record"][name] for name in typed] == [["1"], ["2"], ["niggling", "dead", ""]]


def test_a_form_that_is_sent_twice_acts_once(client):
    visitor = Visitor(client)
    form = visitor.fill("/leagues/new", "create", {"name": "Twice"})
    assert visitor.post("/leagues/new", form).link("Comm") == Visitor(client).post("/leagues/new", form).link("Comm")

    club = Club(client, start=False, season="open")
    for who, path, act, typed in [
        (club.invited, "/join", "enter", {}),
        (club.boss, "/office", "add_bots", {"bots": 1}),
        (club.boss, "/office", "start", {}),
        (club.boss, "/teams/1", "override", {"gold": 500, "reason": "A gift"}),
        (club.boss, "/teams/1", "adjust", {"points": -1, "reason": "Late"}),
        (club.ann, "/teams/1/post-match", "trade", {"option": "buy:reroll"}),
        (club.ann, "/fixtures", "arrange", {"team-1": 2}),
        (club.ann, "/fixtures/1/result", "record", {"1-score": 1}),
        (club.boss, "/links", "renew", {"team": 2}),
    ]:
        form, entries = who.fill(path, act, typed), len(club.league.entries)
        assert [who.post(path, form).status for _ in range(2)] == [200, 200], act
        assert len(club.league.entries) == entries + 1, act


def test_no_page_or_address_shows_a_link_to_a_lesser_role(client):
    club = Club(client)
    club.ann.send("/fixtures/1", "host")
    links = club.boss.get("/links")
    tokens = {label: links.link(label).rpartition("/")[2] for label in ("Commissioner", "Invitation", "Ann", "Bob")}
    seats = club.league.fixtures[1].hosted.seats
    tokens |= {"Ann's seat": seats[1], "Bob's seat": seats[2]}
    coach = Visitor(client, links.link("Ann"))
    for who, own in [(club.reader, set()), (club.invited, {"Invitation"}), (coach, {"Ann", "Ann's seat"})]:
        pages = [who.get(path) for path in [*READ, "/office", "/join", "/teams/1/post-match", "/league.json"]]
        assert {label for label, token in tokens.items() if any(token in page.html for page in pages)} == own
        assert not any(token in page.url for token in tokens.values() for page in pages)
    assert not any(token in club.boss.get(path).html for token in tokens.values() for path in READ[:-1])
    assert "HttpOnly" in client.get(links.link("Ann"), follow_redirects=False).headers["set-cookie"]
    assert Visitor(client).get(f"/leagues/{tokens['Ann']}").status == 404
    watching = club.league.fixtures[1].hosted.spectator
    assert [club.reader.home in client.get(f"/m/{token}").text for token in (seats[1], watching)] == [True, False]


def test_each_role_is_held_to_its_powers(client):
    club = Club(client, bots=2)
    derby = club.derby()
    elsewhere = next(f"/fixtures/{each.id}" for each in club.league.schedule() if 1 not in each.teams)
    scores = {f"{team}-score": 0 for team in range(1, 5)}
    common = {"key": "k" * 16, "reason": "Why", "points": 1, "gold": 10, "losers": 2, "team": 2, "bots": 1, "name": "N"}
    common |= {"option": "done", "log": "text", "player": "0.1", "roster": "orc", **scores}
    commissioners = [
        *(("/office", act) for act in ("start", "close", "dismiss", "add_bots", "play_bots", "stop_bots")),
        *(("/teams/1", act) for act in ("override", "adjust", "trophy", "drop")),
        *((derby, act) for act in ("forfeit", "annul")),
        (f"{derby}/result", "correct"),
        ("/settings", "amend"),
        ("/links", "renew"),
        ("/links", "renew_own"),
        ("/naf", "report"),
        ("/teams/1/replace", "enter"),
    ]

    def coaches(team, fixture):
        acts = [(f"/teams/{team}/post-match", act) for act in ("answer", "trade", "leave_to_bot")]
        return [
            *acts,
            (f"/teams/{team}", "rename"),
            (fixture, "host"),
            (fixture, "upload"),
            (f"{fixture}/result", "record"),
        ]

    entries = len(club.league.entries)
    for who, barred in [
        (club.reader, [*coaches(1, derby), ("/join", "enter")]),
        (club.invited, coaches(1, derby)),
        (club.ann, coaches(2, elsewhere)),
    ]:
        for path, act in [*commissioners, *barred]:
            assert who.post(path, {"act": act, **common}).status == 403, (path, act)
        for path in ("/office", "/settings", "/league.json", "/teams/2/post-match", f"{elsewhere}/result"):
            assert who.get(path).status == 403, path
    assert len(club.league.entries) == entries


def test_a_link_gives_no_power_in_another_league_or_once_it_is_renewed_or_forgotten(client):
    club, other = Club(client), Club(client)
    cookie = f"league-{club.boss.home.rpartition('/')[2]}={other.boss.get('/links').link('Comm').rpartition('/')[2]}"
    assert Visitor(client).request("GET", f"{club.boss.home}/office", headers={"cookie": cookie}).status == 403

    old = club.ann.get("/links").link("Coach")
    club.boss.send("/links", "renew", {"team": 1})
    assert (club.ann.get("/teams/1/post-match").status, Visitor(client).get(old).status) == (403, 404)

    assert club.league.name in club.bob.get("/leagues").text
    assert club.league.name not in club.bob.send("/links", "forget").text


@pytest.mark.parametrize("everyone", [False, True])
def test_a_commissioner_replaces_his_leaked_link_and_keeps_his_powers(client, everyone):
    club = Club(client, start=False)
    before = club.boss.get("/links")
    club.boss.get(before.link("Ann"))
    thief = Visitor(client, before.link("Comm"))
    after = club.boss.send("/links", "renew_own", {"everyone": "yes"} if everyone else {})
    changed = {label for label in ("Comm", "Invit", "Read", "Ann", "Bob") if after.link(label) != before.link(label)}
    assert changed == ({"Comm", "Invit", "Ann", "Bob"} if everyone else {"Comm"})
    assert after.link("Coach of Ann") == after.link("Ann")
    assert [who.get("/office").status for who in (club.boss, thief)] == [200, 403]
    assert club.bob.get("/teams/2/post-match").status == (403 if everyone else 200)


def test_a_commissioner_who_missed_his_new_link_gets_it_by_sending_the_form_again(client):
    club = Club(client, start=False)
    twin = Visitor(client, club.boss.get("/links").link("Comm"))
    form, entries = club.boss.fill("/links", "renew_own"), len(club.league.entries)
    assert club.boss.post("/links", form).link("Comm") == twin.post("/links", form).link("Comm")
    assert len(club.league.entries) == entries + 1


def test_the_guards_cover_the_forms_and_bad_addresses_get_a_page(client):
    club = Club(client)
    form, path = club.ann.fill("/fixtures/1/result", "record"), f"{club.ann.home}/fixtures/1/result"
    assert club.ann.request("POST", path, data=form, headers={"sec-fetch-site": "cross-site"}).status == 403
    assert club.ann.post(path, form | {"note": "x" * limits.UPLOAD_BYTES}).status == 413
    assert [club.ann.post(path, form | change).status for change in ({"key": ""}, {"act": "other"})] == [422, 422]
    assert club.league.results == {}
    for path in ("/teams/9", "/teams/x", f"/fixtures/{'9' * 5000}", "/fixtures/1/log", "/leagues/key/x", "/leagues/é"):
        shown = club.ann.get(path)
        assert (shown.status, "Nothing is here" in shown.text) == (404, True), path
    assert club.ann.get("/history?page=99&done=²").status == 200


def test_names_stay_text_on_every_page(client):
    club = Club(client, names=(MARKUP, "Bob"), trophy=MARKUP)
    club.ann.send("/teams/1", "rename", {"name": MARKUP})
    club.win(note=MARKUP, **{"2-16-number": 0, "2-16-name": MARKUP})
    club.boss.send("/teams/1", "override", {"gold": 10, "reason": MARKUP})
    more = ["/leagues", "/office", "/settings", "/fixtures/1/result", "/teams/1/post-match", "/teams/1/replace"]
    for path in [*READ, *more]:
        shown = club.boss.get(path)
        assert (shown.status, "<img src=x" in shown.html, MARKUP in html.unescape(shown.html)) == (200, False, True), (
            path
        )


def test_a_coach_is_led_through_the_post_match_with_real_dice(client):
    club = Club(client)
    club.win(real_dice="yes")
    path = "/teams/1/post-match"
    assert "has its post-match to do" in club.ann.get().text
    stale = club.ann.fill(path, "answer", {"die-0": 1})
    club.ann.send(path, "answer", {"die-0": 6})
    assert club.ann.post(path, stale).status == 409
    assert "Winnings (rolled 6" in club.ann.get("/teams/1").text
    while "improvement" not in question(club.league, 1).text:
        club.ann.send(path, "answer", {"option": "roll"})
    assert club.ann.send(path, "answer", {"die-0": 6}, status=422).forms["answer"]["die-0"] == ["6"]
    assert "+1 ST" in club.ann.send(path, "answer", {"die-0": 6, "die-1": 6}).text
    club.ann.send(path, "answer", {"option": "increase:st"})
    club.ann.send(path, "trade", {"option": "hire:lineman", "name": "Newt"})
    assert "is ready to play" in club.ann.send(path, "answer", {"option": "done"}).text
    assert "Newt" in [player.name for player in club.league.teams[1].players]


def test_a_correction_starts_from_the_result_and_lists_what_no_longer_fits(client):
    club = Club(client)
    rows = {"2-2-injury": ["niggling", "av"], "2-16-number": 0, "2-16-played": "yes", "1-2-casualty": 1}
    club.win(note="Wet", winners="2", **rows, **{"1-fame": 2, "2-casualties": 3, "1-windfall": 10})
    club.ann.send("/teams/1/post-match", "answer", {"option": next(iter(club.answer_until("improvement").options))})
    before = club.league.results[1]
    assert "nothing has changed" in club.boss.send("/fixtures/1/result", "correct", {"reason": "None"}).text
    assert club.league.results[1] == before

    shown = club.boss.send("/fixtures/1/result", "correct", {"1-0-touchdown": 1, "reason": "Miscounted"})
    assert all("no longer earns" in page.text for page in (shown, club.boss.get("/office")))
    club.boss.send("/office", "dismiss")
    assert "no longer earns" not in club.boss.get("/office").text
    assert re.search("Reason: Miscounted .* no longer earns", club.reader.get("/history?reasons=1").text)


def test_the_commissioner_rules_on_results_and_teams(client):
    club = Club(client, bots=2)
    club.win()
    club.boss.send(club.derby(), "annul", {"reason": "Wrong day"})
    assert club.league.results == {}
    assert "Forfeited" in club.boss.send(club.derby(), "forfeit", {"losers": 1, "reason": "Absent"}).text
    club.boss.send("/teams/2", "adjust", {"points": -1, "reason": "Late"})
    assert {row.team: row.points for row in tables(club.league)["A"]} == {1: 0, 2: 2, 3: 0, 4: 0}
    typed = {"player": club.league.teams[2].players[0].id, "add_skill": "leap", "reason": "A prize"}
    assert "gains Leap" in club.boss.send("/teams/2", "override", typed).text
    assert "Cup" in club.boss.send("/teams/2", "trophy", {"name": "Cup"}).text
    club.boss.send("/teams/3/replace", "enter", {"name": "Heirs", "reason": "Moved away"})
    club.boss.send("/teams/4", "drop", {"reason": "Moved away"})
    assert [team.name for team in club.league.playing()] == ["Ann's XI", "Bob's XI", "Heirs"]
    assert "Heirs" in club.boss.get("/links").links


def test_an_open_league_has_challenges_and_is_closed(client):
    club = Club(client, bots=2, season="open", finals=2)
    assert club.ann.send("/fixtures", "arrange", {"team-1": 2, "challenge": "yes"}).path.endswith("/fixtures/1")
    club.bob.send("/fixtures/1", "substitute", {"team": 3})
    assert club.league.fixtures[1].teams == (1, 3)
    club.ann.send("/fixtures/1", "refuse", {"team": 1})
    assert club.league.results[1].winners == (3,)
    club.boss.send("/office", "close")
    assert club.league.schedule()[-1].stage == "finals"


def test_an_uploaded_log_is_checked_and_kept(client):
    club = Club(client)
    match = Match.from_log(club.ann.get("/fixtures/1/opening").html)
    assert "stops before the end" in club.ann.send("/fixtures/1", "upload", {"log": match.log()}, status=422).text
    play_bots(match, make_bots(seat_names(match, ["random"]), 1))
    shown = club.ann.send("/fixtures/1", "upload", files={"log-file": ("ours.log", match.log().encode())})
    assert "From a log that the referee has checked" in shown.text
    teams = club.league.teams
    club.boss.send("/fixtures/1/result", "correct", {"note": "Wet", "reason": "The weather"})
    assert club.league.teams == teams
    assert club.reader.get("/fixtures/1/log").html == match.log()


@pytest.mark.parametrize(
    ("variant", "season", "bots"),
    [("drakkar", "knock-out", 1), ("megabowl", "round-robin", 2), ("lrb6", "brisbane", 10)],
)
def test_other_variants_and_seasons_have_every_page(client, variant, season, bots):
    club = Club(client, bots=bots, choice="", variant=variant, season=season)
    fixture = club.league.schedule()[0]
    path = f"/fixtures/{fixture.id}"
    club.boss.send(f"{path}/result", "record", {f"{fixture.teams[-1]}-score": 1})
    assert club.league.results[fixture.id].winners == fixture.teams[-1:]
    pages = [*READ, f"{path}/result", "/office", "/settings", *(f"/teams/{team}/post-match" for team in fixture.teams)]
    assert [page for page in pages if club.boss.get(page).status != 200] == []
    assert ("Pts Avg" in club.reader.get().text) == (season == "brisbane")


def test_a_server_that_is_killed_in_a_post_match_loses_and_doubles_nothing(tmp_path):
    database = Database(tmp_path)
    desk = Leagues(database).create("Cut short", Settings(), [entrant(Settings().rules, "orc")] * 2, start=True)
    desk.record(1, Result((Side(1, 0, lines=(Line(1, {"mvp": 1}),)), Side(2, 0)), real_dice=True))
    path, gold = "/teams/1/post-match", desk.league.teams[1].treasury
    with Server(tmp_path) as server, httpx.Client(base_url=server.url, follow_redirects=True, timeout=60) as client:
        coach = Visitor(client, f"/leagues/key/{desk.links().coaches[1]}")
        form = coach.fill(path, "answer", {"die-0": 4})
        coach.post(path, form)
        server.process.kill()
    with TestClient(create_app(tmp_path, hosts=["127.0.0.1"]), base_url=server.url) as coach.client:
        assert "Fan Factor" in coach.post(path, form).text
    assert desk.league.teams[1].treasury == gold + 50_000
    database.close()


def test_bots_play_only_the_fixtures_between_bots(client):
    club = Club(client, bots=2)
    club.boss.send("/office", "play_bots", {"ahead": "yes"})
    until(lambda: time.sleep(0.3) or "Bots are playing" not in club.boss.get("/office").text, 120)
    assert [set(club.league.fixtures[each].teams) for each in club.league.results] == [{3, 4}]


def test_a_bot_waits_for_a_person_unless_it_may_play_ahead(client):
    league = Club(client, bots=4).league
    due, ahead = (list(between_bots(league, ahead)) for ahead in (False, True))
    assert len(ahead) == 6
    earlier = [
        other
        for each in due
        for other in league.schedule()
        if other.round < each.round and {*other.teams} & {*each.teams}
    ]
    assert 0 < len(due) < 6
    assert all(other in due for other in earlier)


def test_an_import_shows_what_is_lost_before_the_team_joins(client):
    club = Club(client, start=False)
    sheet = "Number,Position,Horoscope\n" + "".join(f"{number},Lineman,Leo\n" for number in range(1, 12))
    typed = {"source": "file", "name": "Stargazers", "file_roster": "human"}
    shown = club.invited.send("/join", "enter", typed, {"sheet-file": ("team.csv", sheet.encode("utf-16"))})
    assert re.search("cannot be carried over .*Horoscope", shown.text)
    assert len(club.league.teams) == 2
    accepted = re.search(r'name="accepted" value="(\w+)"', shown.html)[1]
    assert "Coach of Stargazers" in club.invited.post("/join", shown.forms["enter"] | {"accepted": accepted}).links


def test_tables_rosters_and_results_are_exported(client):
    club = Club(client)
    club.win()
    table, roster = club.reader.get("/table.csv"), club.reader.get("/teams/1/roster.csv")
    assert ("Ann's XI" in table.html, "Blitzer" in roster.html) == (True, True)
    assert roster.headers["content-disposition"].endswith("ann-s-xi.csv")
    shown = club.boss.send("/naf", "report", {"naf-1": 1234})
    assert "no NAF number for Bob" in shown.text
    assert "<number>1234</number>" in club.boss.post("/naf", shown.forms["report"] | {"accepted": "yes"}).html


def test_an_exported_league_is_restored(client):
    club = Club(client)
    club.win()
    files, visitor = {"league-file": ("league.json", club.boss.get("/league.json").html.encode())}, Visitor(client)
    assert "already a league called" in visitor.send("/leagues/restore", "restore", files=files, status=422).text
    assert "Commissioner" in visitor.send("/leagues/restore", "restore", {"name": "The copy"}, files).links
    assert (visitor.league.name, visitor.league.teams) == ("The copy", club.league.teams)
    visitor.send("/leagues/restore", "restore", files={"league-file": ("x.json", b"[1")}, status=422)


def test_the_chart_fits_every_total_and_colours_ones_own_team():
    chart = chart_of(range(30), {0: [3, 6, 13], 29: [-1, -2]}, own={29})
    traces = {trace.team: trace for trace in chart.traces}
    assert chart.up == {-5: 100, 0: 75, 5: 50, 10: 25, 15: 0}
    assert traces[0].corners == [(0, 75), (33.33, 60), (66.67, 45), (100, 10)]
    assert (traces[29].colour, traces[7].colour, 28 in traces) == (0, None, False)
    assert chart_of([1], {1: []}, ()) is None
