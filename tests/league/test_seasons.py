"""Fixtures, tables and champions."""

import itertools
import time
from collections import Counter
from dataclasses import replace

import pytest
from leaguing import K, developed, did

from housebowl.league import (
    Bonus,
    LeagueError,
    Result,
    Settings,
    Side,
    entrant,
    progress,
    read_settings,
    simulate,
    summary,
    tables,
    team_sheet,
    top_players,
)
from housebowl.league.pairing import cycle_length, round_robin, seeded_groups, with_byes
from housebowl.teams.checks import team_breaches

LRB6 = Settings().rules
FOUR = ["human", "orc", "dwarf", "skaven"]


def order(league, division="A"):
    return [row.team for row in tables(league.league)[division]]


def stage(league, name):
    return [fixture for fixture in league.league.schedule() if fixture.stage == name]


def brisbane(club, teams=14, **settings):
    """The lower a team's id, the higher its value."""
    entrants = [developed(LRB6, "human", staff={"cheerleaders": 20 - team}) for team in range(teams)]
    return club(entrants, season="brisbane", **settings)


@pytest.mark.parametrize("teams", range(2, 12))
def test_in_a_round_robin_each_meets_each_once_and_plays_once_a_round(teams):
    rounds = round_robin(range(teams), 2, cycle_length(teams, 2))
    assert sorted(sorted(pair) for pairs in rounds for pair in pairs) == list(
        map(list, itertools.combinations(range(teams), 2))
    )
    assert all(len({team for pair in pairs for team in pair}) == teams // 2 * 2 for pairs in rounds)


@pytest.mark.parametrize("teams", range(4, 14))
def test_matches_of_four_are_shared_evenly(teams):
    rounds = round_robin(range(teams), 4, cycle_length(teams, 4))
    played = Counter(team for groups in rounds for group in groups for team in set(group))
    assert len(played) == teams
    assert max(played.values()) - min(played.values()) <= 1
    assert played.total() == len(rounds) * (teams // 4 * 4)


def test_byes_go_to_the_best_and_make_later_rounds_even():
    assert with_byes(range(1, 7), 2) == ([1, 2], [3, 4, 5, 6])
    assert with_byes(range(1, 11), 4) == ([1, 2], [3, 4, 5, 6, 7, 8, 9, 10])
    assert seeded_groups([1, 2, 3, 4], 2) == [(1, 4), (2, 3)]


@pytest.mark.parametrize(
    ("variant", "teams", "matches"), [("lrb6", 2, 1), ("lrb6", 7, 6), ("megabowl", 6, 2), ("megabowl", 10, 3)]
)
def test_a_knock_out_ends_with_one_champion(club, variant, teams, matches):
    league = club(["human"] * teams, season="knock-out", variant=variant)
    league.decide_while()
    assert (len(league.league.results), league.league.champion.id, order(league)[0]) == (matches, 1, 1)


def test_a_round_robin_is_won_by_the_top_of_the_table(club):
    league = club(FOUR, season="round-robin")
    assert summary(league.league)["champion"] is None
    league.decide_while()
    shown = summary(league.league)
    assert (shown["champion"], shown["divisions"]) == ("Human", {"A": ["Human", "Orc", "Dwarf", "Skaven"]})
    assert [each["round"] for each in shown["fixtures"] if each["played"]] == [1, 1, 2, 2, 3, 3]
    assert progress(league.league)[1] == [3, 6, 9]


@pytest.mark.rule("L33")
def test_points_and_bonuses_are_the_league_s_own(club):
    bonuses = (
        Bonus("touchdowns", 3),
        Bonus("casualties", 2, 2),
        Bonus("conceding", 0, 4),
        Bonus("winning-by", 2, 8),
        Bonus("losing-by", 1, 16),
    )
    league = club(win=500, draw=300, loss=100, bonuses=bonuses)
    league.play((3, 0), did(1, casualty=2))
    league.play((1, 2))
    assert [(row.points, row.bonus) for row in tables(league.league)["A"]] == [(631, 31), (600, 0)]
    assert [(team.id, player.number) for team, player in top_players(league.league, "casualty")] == [(1, 1)]


@pytest.mark.rule("L33")
@pytest.mark.parametrize(
    ("ranking", "first"),
    [
        ((), 2),
        (("points", "head-to-head"), 1),
        (("casualties",), 3),
        (("team-value",), 4),
        (("win-ratio",), 1),
        (("touchdowns",), 2),
        (("win-ratio-by-value",), 1),
    ],
)
def test_the_commissioner_sets_the_ranking(club, ranking, first):
    league = club([*FOUR[:3], developed(LRB6, "skaven", rerolls=8)], ranking=ranking)
    league.play((1, 0))
    league.desk.record(league.fixture((2, 3)), Result((Side(2, 5), Side(3, 0, casualties=4))))
    assert order(league)[0] == first


@pytest.mark.rule("L33", "L34")
def test_play_offs_have_no_stars_or_grant_and_double_winnings(club):
    league = club(
        [*FOUR[:3], replace(developed(LRB6, "skaven", rerolls=0), bot="random"), "elf"],
        season="round-robin",
        finals=4,
        bot="random",
    )
    league.decide_while(lambda fixture: fixture.stage == "league")
    semis = stage(league, "finals")
    assert sorted(team for fixture in semis for team in fixture.teams) == [1, 2, 3, 4]
    match = league.match(semis[0].id)
    rules = match._game.rules
    assert (rules.values.hiring.most_stars, rules.values.hiring.mercenaries, rules.options["overtime"]) == (
        0,
        False,
        True,
    )
    while match.question.kind == "petty-cash":
        match.answer("no")
    assert len({team.sheet.value for team in match._game.teams}) == 2
    assert match.question.kind != "inducement"
    with pytest.raises(LeagueError, match="needs a winner"):
        league.desk.record(semis[0].id, league.score(semis[0].id, 1, 1))
    league.decide_while()
    loser = max(semis[0].teams)
    (payment,) = league.league.chapter_of(loser, semis[0].id).ledger
    assert payment.text == f"Winnings (rolled {payment.gold // (20 * K)}; FAME 0)"
    assert league.league.champion.id == 1


@pytest.mark.rule("L35")
def test_a_trophy_gives_a_reroll_until_it_is_next_decided(club):
    league = club(season="knock-out", trophy="Chaos Cup")
    league.decide_while()
    before = league.team()
    league.desk.start()
    assert team_sheet(league.league, 1).rerolls == before.rerolls + 1
    assert league.team().value == before.value + 50 * K
    league.decide(league.league.unplayed()[0], best=max)
    league.desk.start()
    assert (league.league.season, league.team(1).trophies, league.team(2).trophies) == (3, (), ("Chaos Cup",))


@pytest.mark.rule("L32")
def test_an_open_league_bars_a_third_match_in_a_row(club):
    league = club(FOUR[:3])
    league.play()
    league.play()
    with pytest.raises(LeagueError, match="twice in a row"):
        league.coach(1).arrange([1, 2])
    league.coach(3).arrange([3, 1])
    league.coach(3).arrange([3, 2])
    assert league.coach(1).arrange([1, 2]).by == "Human"
    league.desk.close()
    assert [fixture.title for fixture in league.league.unplayed()] == ["Semi-final"]


@pytest.mark.rule("L36")
def test_a_refused_challenge_is_lost_two_nil_and_changes_no_team(club, monkeypatch):
    league = club(FOUR)
    teams = league.league.teams
    (fixture,) = league.coach(1).challenge(1, 2).fixtures
    league.coach(2).refuse(fixture, 2)
    assert [(row.team, row.scored, row.points) for row in tables(league.league)["A"]][::3] == [(1, 2, 3), (2, 0, 0)]
    assert league.league.teams == teams
    with pytest.raises(LeagueError, match="seven days"):
        league.coach(1).challenge(1, 3)
    next_week = time.time() + 7 * 24 * 3600 + 1
    monkeypatch.setattr(time, "time", lambda: next_week)
    assert league.coach(1).challenge(1, 3).text == "Human challenges Dwarf."


@pytest.mark.rule("L36")
def test_a_substitute_must_be_willing_and_new_to_the_challenger(club):
    league = club(FOUR)
    league.fixture((1, 4))
    (fixture,) = league.coach(1).challenge(1, 2).fixtures
    with pytest.raises(LeagueError, match="already met"):
        league.coach(2).substitute(fixture, 4)
    league.coach(2).substitute(fixture, 3)
    league.coach(3).refuse(fixture, 3)
    assert league.league.fixtures[fixture].teams == (1, 2)
    league.coach(2).substitute(fixture, 3)
    league.coach(1).refuse(fixture, 1)
    assert league.league.results[fixture].winners == (3,)


@pytest.mark.rule("D41", "D42")
def test_brisbane_has_three_divisions_by_value_and_twelve_rounds(club):
    league = brisbane(club)
    assert {name: sorted(order(league, name)) for name in "ABC"} == {
        "A": [1, 2, 3, 4, 5],
        "B": [6, 7, 8, 9, 10],
        "C": [11, 12, 13, 14],
    }
    fixtures = league.league.schedule()
    assert Counter(fixture.round for fixture in fixtures) == dict.fromkeys(range(1, 13), 6)
    assert all(len({league.team(team).division for team in fixture.teams}) == 1 for fixture in fixtures)
    played = Counter(team for fixture in fixtures for team in fixture.teams)
    assert ({played[team] for team in range(1, 11)}, {played[team] for team in range(11, 15)}) == ({9, 10}, {12})
    with pytest.raises(LeagueError, match="at least 6 teams"):
        brisbane(club, 5)


@pytest.mark.rule("D43")
def test_brisbane_ranks_by_points_for_each_match_played(club):
    league = brisbane(club, 9)
    ours = [fixture for fixture in league.league.schedule() if 3 in fixture.teams][:2]
    for fixture in ours:
        scores = [int(team == 3 and 2 in fixture.teams) for team in fixture.teams]
        league.desk.record(fixture.id, league.score(fixture.id, *scores))
    league.desk.adjust_points(1, 2, "for the test")
    assert [(row.team, row.points, row.played) for row in tables(league.league)["A"]] == [
        (1, 3, 1),
        (3, 4, 2),
        (2, 0, 1),
    ]


@pytest.mark.rule("D44", "D45", "D46", "D47", "D5")
def test_brisbane_has_an_exhibition_at_halfway_and_finals_of_four(club):
    league = brisbane(club, 13, rounds=2)
    league.decide_while(lambda fixture: fixture.stage == "league" and fixture.round == 1)
    halfway = tables(league.league)
    dungeon, *others = stage(league, "exhibition")
    leaders = {rows[0].team for rows in halfway.values()}
    assert (dungeon.variant, dungeon.round, len(dungeon.teams)) == ("dungeon", 1, 4)
    assert leaders < set(dungeon.teams)
    assert all(league.league.chapters(team)[1].notes for team in dungeon.teams)
    assert [fixture.variant for fixture in others] == ["squig-ball"] * 4
    assert len({team for fixture in (dungeon, *others) for team in fixture.teams}) == 12
    for team in dungeon.teams:
        league.desk.leave_to_bot(team)
    assert [team.count("rank") for team in league.match(dungeon.id)._game.teams] == sorted(
        team.count("rank") for team in league.match(dungeon.id)._game.teams
    )
    assert league.match(dungeon.id)._game.teams[0].count("rank") == 1
    league.decide_while(lambda fixture: fixture.stage == "exhibition")
    assert [row.points for rows in tables(league.league).values() for row in rows] == [
        row.points for rows in halfway.values() for row in rows
    ]
    assert league.team(dungeon.teams[0]).matches == 2
    league.decide_while(lambda fixture: fixture.stage == "league")
    ranked = league.league.draws["1:1"]
    assert {rows[0].team for rows in tables(league.league).values()} < set(ranked)
    assert [(each.teams, each.play_off) for each in stage(league, "finals")] == [
        ((ranked[0], ranked[3]), False),
        (ranked[1:3], False),
    ]
    league.decide_while()
    assert (len(stage(league, "finals")), league.league.champion.id) == (3, min(ranked))


@pytest.mark.rule("D46")
def test_the_wild_card_is_the_best_other_team_or_a_random_one(club):
    def wild_cards(way):
        for seed in range(3, 7):
            league = brisbane(club, 6, rounds=2, wild_card=way, seed=seed)
            for fixture in league.league.schedule()[:3]:
                best = min(fixture.teams)
                league.desk.record(
                    fixture.id, league.score(fixture.id, *(9 - best if team == best else 0 for team in fixture.teams))
                )
            yield from set(stage(league, "exhibition")[0].teams) - {1, 3, 5}

    assert set(wild_cards("best")) == {6}
    assert len(set(wild_cards("random"))) > 1


def test_a_dropped_team_forfeits_what_is_left_and_cannot_be_champion(club):
    league = club(FOUR, season="round-robin")
    league.decide_while(lambda fixture: fixture.round < 3)
    league.desk.drop(1, "moved away")
    league.decide_while()
    assert [result.source for result in league.league.results.values()].count("forfeit") == 1
    assert (order(league)[-1], league.league.champion.id) == (1, 2)


@pytest.mark.parametrize("season", ["round-robin", "knock-out"])
def test_a_replacement_takes_the_fixtures_that_are_left(club, season):
    league = club(FOUR, season=season)
    league.decide_while(lambda fixture: fixture.round == 1)
    left = len(league.league.unplayed())
    coach = league.desk.replace(1, entrant(LRB6, "elf", name="Late Comers"), "moved away")
    assert (coach.team, len(league.league.unplayed())) == (5, left)
    assert {team for fixture in league.league.unplayed() for team in fixture.teams} & {1, 5} == {5}
    while fixtures := league.league.unplayed():
        league.decide(fixtures[0], best=max)
    assert league.league.champion.name == "Late Comers"


def test_settings_can_change_in_mid_season(club):
    league = club(FOUR, season="round-robin")
    league.decide_while(lambda fixture: fixture.round == 1)
    entry = league.desk.amend(replace(league.league.settings, win=5, variant="squig-ball"), "voted")
    assert entry.text == "The settings change: variant to squig-ball, win to 5."
    assert tables(league.league)["A"][0].points == 5
    assert [fixture.variant for fixture in league.league.schedule()] == ["lrb6"] * 2 + ["squig-ball"] * 4
    with pytest.raises(LeagueError, match="another number of teams"):
        league.desk.amend(replace(league.league.settings, variant="megabowl"), "voted")


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"wn": 3}, "did you mean win"),
        ({"season": "swiss"}, "season: input should be"),
        ({"rounds": 0}, "rounds: input should be greater"),
        ({"ranking": ["pionts"]}, "did you mean points"),
        ({"bonuses": [{"when": "goals", "count": 1}]}, "there is no goals"),
        ({"banned_inducements": ["wizzard"]}, "did you mean wizard"),
    ],
)
def test_faulty_settings_are_named(settings, words):
    with pytest.raises(LeagueError, match=words):
        read_settings(settings)


def assert_sound(league):
    """Every roster was legal for every match, and every treasury is the sum of its ledger."""
    assert league.misfits == []
    for team, pages in league.pages.items():
        balances = list(itertools.accumulate(each.gold for chapter, _ in pages for each in chapter.ledger))
        assert (balances[-1:] or [0], min(balances, default=0) >= 0) == ([league.teams[team].treasury], True)
        sheet = team_sheet(league, team, everyone=True)
        hired = tuple(
            each for each, player in zip(sheet.players, league.teams[team].players, strict=True) if player.hired
        )
        found = team_breaches(league.rules, replace(sheet, players=hired), developed=True)
        assert [each.message for each in found if not each.message.startswith("a team has")] == [] or len(hired) < len(
            sheet.players
        )
        assert len(team_sheet(league, team).players) >= league.rules.values.team_building.least_players


def test_bots_play_an_open_season_to_a_champion_and_the_same_way_for_a_seed(club):
    files = {"short.toml": "format = 1\nturns_per_half = 1\n"}
    finished = []
    for _ in range(2):
        league = club(["norsca", "alliance", "orc"], variant="drakkar+short.toml", files=files, rounds=2, start=False)
        for _ in simulate(league.desk, "random"):
            assert_sound(league.league)
        finished.append(league.league)
    assert finished[0].champion is not None
    assert [fixture.stage for fixture in finished[0].schedule()] == ["league"] * 3 + ["finals"] * 2
    assert finished[0].teams == finished[1].teams
