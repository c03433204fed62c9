"""Links, hosted fixtures, the league's file, and what survives a crash."""

import gc
import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from leaguing import Club, K, concede, developed, did

from housebowl.league import (
    LeagueError,
    Leagues,
    NotAllowedError,
    NotFoundError,
    Override,
    Settings,
    entrant,
    journal,
    summary,
)
from housebowl.storage import Database

LRB6 = Settings().rules


@pytest.fixture
def elsewhere(tmp_path):
    with closing(Database(tmp_path)) as database:
        yield Leagues(database)


def test_each_link_has_only_its_own_powers_and_secrets(club):
    league = club(["human", "orc", "dwarf"])
    fixture, links = league.fixture(), league.desk.links()
    reader, third = league.leagues.open(links.reader), league.coach(3)
    for desk in (reader, league.leagues.open(links.invitation), third):
        for action, *arguments in [
            (desk.record, fixture, league.score(fixture, 1, 0)),
            (desk.host, fixture),
            (desk.trade, 1, "drop:reroll"),
            (desk.arrange, [1, 2]),
            (desk.override, 3, Override(K), "for me"),
            (desk.correct, fixture, league.score(fixture, 1, 0), "for me"),
            (desk.renew_link, 1),
            (desk.renew_own_link,),
            (desk.export,),
        ]:
            with pytest.raises(NotAllowedError):
                action(*arguments)
    assert vars(reader.links()) == {"reader": links.reader, "invitation": None, "commissioner": None, "coaches": {}}
    assert (third.links().coaches, third.links().commissioner) == ({3: third.token}, None)
    league.desk.renew_link(3)
    with pytest.raises(NotFoundError):
        third.trade(3, "drop:reroll")


def test_an_invited_coach_enters_a_new_team_once_and_only_the_commissioner_a_developed_one(club):
    league = club([], start=False)
    invited = league.leagues.open(league.desk.links().invitation)
    joining = entrant(LRB6, "human", name=' The  "Reds" ', coach="Ann")
    assert invited.once("form").join(joining).token == invited.once("form").join(joining).token
    assert [team.name for team in league.league.teams.values()] == ['The "Reds"']
    with pytest.raises(LeagueError, match="already has a team"):
        invited.join(joining)
    with pytest.raises(LeagueError, match="no bot os:system"):
        invited.join(entrant(LRB6, "orc", bot="os:system"))
    with pytest.raises(NotAllowedError, match="only the commissioner"):
        invited.join(developed(LRB6, "orc", treasury=500 * K))
    assert league.desk.join(developed(LRB6, "orc", {1: 20}, treasury=500 * K)).team == 2
    assert league.asked(2) is None


def finish(league, fixture, match):
    with league.leagues._database.writing() as connection:
        league.leagues.on_finished(connection, league.league.fixtures[fixture].hosted.match, match)


def test_a_hosted_match_counts_by_itself_once(club):
    league = club([entrant(LRB6, "human", name='Ann\'s "Reds" [1] \\'), entrant(LRB6, "orc", bot="random")])
    fixture = league.fixture()
    match = concede(league.match(fixture), "blue")
    league.coach(1).host(fixture)
    assert league.coach(1).match_link(fixture) != league.desk.match_link(fixture)
    with pytest.raises(LeagueError, match="in the middle of"):
        league.desk.trade(1, "drop:reroll")
    for _ in range(2):
        finish(league, fixture, match)
    assert [entry.by for entry in league.league.entries if entry.results] == ["Referee"]
    assert (league.league.results[fixture].winners, league.team(1).ready, league.team(2).ready) == ((1,), False, True)
    with pytest.raises(LeagueError, match="has not finished its post-match"):
        league.desk.host(league.fixture())


def test_a_hosted_match_that_ends_after_a_forfeit_is_listed(club):
    league = club()
    fixture = league.fixture()
    match = concede(league.match(fixture), "blue")
    league.desk.host(fixture)
    league.desk.forfeit(fixture, [1], "too slow")
    finish(league, fixture, match)
    assert league.league.results[fixture].source == "forfeit"
    assert "already had a result" in league.league.misfits[0].text


def exported(club):
    league = club(variant="lrb6+ours.toml", files={"ours.toml": "format = 1\nturns_per_half = 1\n"})
    fixture = league.fixture()
    league.desk.once("form").record_match(fixture, concede(league.match(fixture), "blue"))
    league.play((1, 0), did(1, "dead"), real_dice=True)
    return league, league.desk.export()


def test_a_league_s_file_restores_it_exactly(club, elsewhere):
    league, text = exported(club)
    restored = elsewhere.restore(text)
    assert restored.export() == text
    assert vars(restored.league) == vars(league.league)
    assert (restored.links(), restored.log(1)) == (league.desk.links(), league.desk.log(1))
    with pytest.raises(LeagueError, match="already a league"):
        elsewhere.restore(text)
    twin = elsewhere.restore(text, "Twin")
    assert twin.token != restored.token
    assert summary(twin.league) == summary(league.league) | {"name": "Twin"}


def test_a_restored_league_leads_to_no_match_that_stayed_behind(club, elsewhere):
    league = club(["human", "orc", "dwarf", "skaven"], season="round-robin")
    played, begun = (fixture.id for fixture in league.league.unplayed()[:2])
    match = concede(league.match(played), "blue")
    for fixture in (played, begun):
        league.desk.host(fixture)
    finish(league, played, match)
    restored = elsewhere.restore(league.desk.export())
    assert (restored.match_link(played), restored.log(played)) == (None, match.log())
    assert "was under way, and is to be played again" in restored.league.entries[-1].text
    restored.host(begun)
    assert restored.match_link(begun) not in (None, league.desk.match_link(begun))


def test_a_damaged_file_is_refused_whole(club, elsewhere):
    _, text = exported(club)
    data = json.loads(text)
    for damaged, words in [
        (text[:-200], "cut short"),
        ("[]", "not a league"),
        (json.dumps(data | {"format": 2}), "upgrade housebowl"),
        (json.dumps(data | {"entries": data["entries"][1:]}), "entries are missing"),
        (json.dumps(data | {"links": []}), "links"),
        (text.replace('"teams": [1, 2]', '"teams": [1, 9]'), "damaged"),
        (text.replace('"roster": "orc"', '"roster": "orca"'), "cannot be restored"),
    ]:
        with pytest.raises(LeagueError, match=words):
            elsewhere.restore(damaged)
    assert elsewhere.names() == []


def test_a_long_read_gives_the_same_league_and_leaves_the_collector_running(club, monkeypatch):
    league = club()
    league.play()
    monkeypatch.setattr(journal, "_LONG_READ", 1)
    assert vars(Leagues(league.leagues._database).open(league.desk.token).league) == vars(league.league)
    assert gc.isenabled()


def test_two_writers_on_one_folder_lose_nothing(tmp_path):
    with closing(Database(tmp_path)) as ours, closing(Database(tmp_path)) as theirs:
        league = Club(Leagues(ours))
        before = league.team().treasury
        desks = [league.desk, Leagues(theirs).open(league.desk.token)] * 10
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(lambda desk: desk.override(1, Override(K), "a tip"), desks))
        assert [desk.league.teams[1].treasury - before for desk in desks[:2]] == [20 * K] * 2


# Forks a coach for each line that it is sent, so that many can be killed for the price of one start.
COACH = """
import os, signal, sys, time
from pathlib import Path
from housebowl.league import Leagues, manager, question
from housebowl.storage import Database

question(Leagues(warm := Database(Path(sys.argv[1]))).open(sys.argv[2]).league, 1)
warm.close()
for line in sys.stdin:
    answered, says = os.pipe()
    if not (coach := os.fork()):
        desk = Leagues(Database(Path(sys.argv[1]))).open(sys.argv[2])
        while asked := question(desk.league, 1):
            option = manager.choose(desk.league, asked)
            os.write(says, b".")
            desk.answer(1, asked.key, option)
        os.write(says, b".")
        os._exit(0)
    os.close(says)
    os.read(answered, 1)
    time.sleep(float(line))
    os.kill(coach, signal.SIGKILL)
    os.waitpid(coach, 0)
    print(flush=True)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it forks")
def test_killing_the_process_during_a_post_match_loses_and_doubles_nothing(club, tmp_path):
    with closing(Database(tmp_path)) as database:
        calm, killed = both = club(), Club(Leagues(database))
        for league in both:
            league.give(gold=300 * K)
            scorers = [did(number, touchdown=2) for number in (1, 2, 3)]
            league.play((6, 0), *scorers, did(4, "dead"), real_dice=True)
        calm.desk.leave_to_bot(1)
        command = [sys.executable, "-c", COACH, str(tmp_path), killed.desk.token]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as killer:
            deadline, kills = time.monotonic() + 60, 0
            while killed.asked() and time.monotonic() < deadline:
                kills += 1
                print(0.004 * kills, file=killer.stdin, flush=True)
                assert killer.stdout.readline() == "\n"
        assert kills > 1
        assert killed.league.pages == calm.league.pages
