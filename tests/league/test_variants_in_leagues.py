"""Each variant's own say in the post-match, and results that come from a match."""

import pytest
from leaguing import K, concede, developed, did, play_out

from housebowl import HousebowlError
from housebowl.league import LeagueError, Result, Settings, Side, offers, result_form, team_sheet
from housebowl.league.matches import result_of
from housebowl.match.match import Match

DRAKKAR = {"variant": "drakkar", "teams": ["norsca", "orc"]}


def is_amateur(league, player):
    return team_sheet(league.league, 1).roster.positions[player.position].limit >= 12


@pytest.mark.rule("K55", "K43")
def test_drakkar_has_the_usual_winnings_and_fans_and_rerolls_double_again(club):
    league = club(**DRAKKAR)
    league.give(gold=300 * K)
    fans = league.team().staff.get("fans", 0)
    fixture = league.play((1, 1), did(1, mvp=1, salvage=1), fame=1, real_dice=True)
    league.answer("4", "6 6")
    assert (league.ledger(fixture), league.team().staff["fans"]) == ([60], fans + 1)
    assert league.player(1).spp == 6
    league.answer("1 2")
    league.answer(next(iter(league.asked().options)))
    prices = {offer.option: offer.price for offer in offers(league.league, 1)}
    assert (prices["buy:reroll"], prices["buy:cheerleaders"]) == (240 * K, 20 * K)
    assert "buy:apothecary" not in prices


@pytest.mark.rule("K41")
def test_a_typed_drakkar_result_draws_the_mvp_from_three_nominees(club):
    league = club(**DRAKKAR)
    league.play((0, 0))
    named = [league.player(number).id for number in (2, 4, 6)]
    league.answer(*named)
    assert [player.id in named for player in league.team().players if player.spp] == [True]


@pytest.mark.rule("K56")
def test_drakkar_journeymen_fill_to_seven(club):
    league = club(**DRAKKAR)
    hurt = [did(player.number, "miss-next-game") for player in league.team().players[5:]]
    league.play((0, 0), did(1, mvp=1), *hurt)
    league.answer("done")
    playing = team_sheet(league.league, 1).players
    assert ["loner" in player.skills for player in playing[5:]] == [True, True]
    assert all(is_amateur(league, player) for player in league.team().players if player.journeyman)


@pytest.mark.rule("K44", "K56")
def test_a_drakkar_team_short_of_amateurs_must_hire_or_fire(club):
    league = club(**DRAKKAR)
    league.give(gold=2000 * K)
    while len(league.team().players) < 10:
        hires = [offer for offer in offers(league.league, 1) if offer.kind == "hire"]
        league.desk.trade(1, max(hires, key=lambda offer: offer.price).option)
    amateurs = [player for player in league.team().players if is_amateur(league, player)]
    assert len(amateurs) == 5
    league.play((0, 0), did(amateurs[0].number, "dead", mvp=1), did(amateurs[1].number, "dead"))
    assert "K44" in league.asked().barred["done"]
    with pytest.raises(LeagueError, match="8 players need 4 amateurs"):
        league.answer("done")
    league.desk.leave_to_bot(1)
    assert league.team().ready
    assert sum(is_amateur(league, player) for player in league.team().players) >= len(league.team().players) // 2


@pytest.mark.rule("K57")
@pytest.mark.parametrize(("forfeit", "payments", "awards"), [("winnings", [0, 2], [1, 1]), ("mvp", [1, 1], [0, 2])])
def test_a_drakkar_concession_hands_over_what_the_coach_chose(club, forfeit, payments, awards):
    league = club(**DRAKKAR, bot="random")
    fixture = league.fixture()
    answers = {"forfeit": forfeit, "petty-cash": "no", "inducement": "no"}
    match = concede(league.match(fixture), "red", lambda question: answers.get(question.kind))
    league.desk.record_match(fixture, match)
    result = league.league.results[fixture]
    assert (result.side(1).conceded, result.side(2).score, result.winners) == (forfeit, 2, (2,))
    assert [len(league.ledger(fixture, team)) for team in (1, 2)] == payments
    assert [sum(each.deeds.get("mvp", 0) for each in league.team(team).players) for team in (1, 2)] == awards
    assert "on a roll of" in " ".join(league.league.chapter_of(1, fixture).notes)


@pytest.mark.rule("K57")
def test_after_a_typed_drakkar_concession_the_score_decides(club):
    league = club(**DRAKKAR, options={"concede_forfeit": "both"})
    fixture = league.play((3, 2), conceded="both")
    assert result_form(league.league, fixture).forfeits == ("both", "nothing")
    assert league.league.results[fixture].winners == (1,)


@pytest.mark.rule("L31")
def test_a_played_concession_moves_the_mvp_award(club):
    league = club(bot="random")
    fixture = league.fixture()
    declined = {"petty-cash": "no", "inducement": "no"}
    league.desk.record_match(fixture, concede(league.match(fixture), "red", lambda asked: declined.get(asked.kind)))
    assert league.league.results[fixture].side(1).conceded == "both"
    assert [sum(each.deeds.get("mvp", 0) for each in league.team(team).players) for team in (1, 2)] == [0, 2]
    assert league.ledger(fixture) == []


@pytest.mark.rule("S7")
def test_a_registered_keeper_learns_goalkeeper_skills(club):
    league = club(variant="soccer")
    league.desk.trade(1, f"register:keeper:{league.player(4).id}")
    league.play((4, 4), did(3, touchdown=2), did(4, touchdown=2), did(1, mvp=1), real_dice=True)
    league.answer("3", "3 3", "1 2")
    assert "skill:punch" not in league.asked().options
    league.answer("skill:block", "1 2", "skill:punch")
    assert league.player(4).value == league.player(3).value == 70 * K
    assert not [offer for offer in offers(league.league, 1) if offer.kind == "register"]
    league.answer("done")
    league.desk.leave_to_bot(2)
    assert league.match(league.fixture())._game.teams[0].sheet.value == league.team().value


@pytest.mark.rule("I24")
def test_the_internet_rules_have_serious_injuries_and_an_alchemist_for_one_match(club):
    dwarfs = developed(Settings(variant="internet").rules, "dwarf", staff={"fans": 1, "alchemist": 1})
    league = club([dwarfs, "orc"], variant="internet")
    strength = league.player(2).stats.st
    fixture = league.play((0, 1), did(1, mvp=1), did(2, "serious"), real_dice=True)
    league.answer("6 3", "2", "5", "1 1")
    assert (league.player(2).stats.st, league.player(2).absent) == (strength - 1, True)
    assert (league.ledger(fixture), league.team().staff) == ([20, 50], {"fans": 1})


@pytest.mark.rule("M21")
def test_each_of_four_teams_has_its_own_post_match(club):
    league = club(["human", "orc", "dwarf", "skaven"], variant="megabowl")
    fixture = league.fixture((1, 2, 3, 4))
    sides = (Side(team, score, lines=(did(1, mvp=1),)) for team, score in enumerate([1, 3, 2, 0], 1))
    league.desk.record(fixture, Result(tuple(sides), real_dice=True))
    for team in range(1, 5):
        league.answer("6", team=team)
    assert [league.ledger(fixture, team) for team in range(1, 5)] == [[60], [70], [60], [60]]


def test_a_league_keeps_its_own_variant_file_and_obeys_its_values(club):
    text = "format = 1\n[league]\nwinnings.point_gold = 20_000\nreroll_percent = 100\ntitles.experienced = 5\n"
    league = club(variant="lrb6+ours.toml", files={"ours.toml": text})
    fixture = league.play((0, 1), did(1, mvp=1), real_dice=True)
    league.answer("5", "3 3", "1 2", "skill:tackle")
    assert league.ledger(fixture) == [100]
    assert {offer.option: offer.price for offer in offers(league.league, 1)}["buy:reroll"] == 50 * K


@pytest.fixture(scope="module")
def played(club):
    """A whole match between the teams with which each such league begins."""
    league = club(**DRAKKAR)
    return play_out(league.match(league.fixture(), seed=3))


def test_an_uploaded_log_gives_each_player_what_he_earned(club, played):
    league = club(**DRAKKAR)
    fixture = league.fixture()
    entry = league.coach(2).upload(fixture, played.log())
    shown = played.view()["players"]
    for team, key in ((1, "red"), (2, "blue")):
        everyone = league.team(team).players + league.team(team).former
        assert {each.number: each.spp for each in everyone} == {
            each.number: shown[f"{key}.{each.number}"]["spp"] for each in everyone
        }
        assert sum(each.spp for each in everyone) > 0
    assert (league.league.results[fixture].source, league.desk.log(fixture)) == ("log", played.log())
    assert league.coach(1).upload(fixture, played.log()) == entry


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("name=Orc", "name=Ork", "no team called Orc"),
        ("[Variant drakkar]", "[Variant drakkar]\n[Option mutiny=literal]", "not those of this fixture"),
        ("[Variant drakkar]", "[Variant drakar]", "did you mean drakkar"),
    ],
)
def test_a_log_of_another_match_is_refused(club, played, old, new, words):
    league = club(**DRAKKAR)
    assert old in played.log()
    with pytest.raises(HousebowlError, match=words):
        league.desk.upload(league.fixture(), played.log().replace(old, new))


def test_a_log_must_be_finished_and_have_the_team_as_it_is(club, played):
    league = club(**DRAKKAR)
    fixture = league.fixture()
    with pytest.raises(LeagueError, match="stops before the end"):
        league.desk.upload(fixture, league.desk.opening(fixture))
    league.give(3, add_skill="sprint")
    with pytest.raises(LeagueError, match="Norse in the log differs from the league's team in its number 3"):
        league.desk.upload(fixture, played.log())


def test_the_grant_is_spent_before_a_team_s_own_gold(club):
    league = club([developed(Settings().rules, "human", treasury=100 * K, rerolls=0), "orc"])
    fixture = league.fixture()
    gap = league.team(2).value - league.team(1).value
    match, wishes = league.match(fixture), {"petty-cash": ["100"], "inducement": ["babes", "bribes"]}
    concede(
        match,
        "blue",
        lambda asked: (
            (wishes[asked.kind] or ["no"]).pop(0)
            if asked.kind in wishes and asked.team == "red"
            else "no"
            if asked.kind in wishes
            else None
        ),
    )
    side = result_of(league.league, league.league.fixtures[fixture], match).side(1)
    assert 100 * K < gap < 150 * K or gap == 150 * K
    assert (side.petty_cash, side.spent) == (100 * K, 150 * K - (gap - 100 * K))


def test_a_player_lost_in_the_dungeon_returns(club):
    league = club(["human", "orc", "dwarf", "skaven"], variant="dungeon", options={"turn_limit": 16})
    fixture = league.fixture((1, 2, 3, 4))
    matches = (play_out(league.match(fixture, seed), seed) for seed in range(30))
    match = next(
        each for each in matches if any("lost" in player["marks"] for player in each.view()["players"].values())
    )
    league.desk.record_match(fixture, Match.from_log(match.log()))
    for player_id, shown in match.view()["players"].items():
        if "lost" in shown["marks"]:
            key, number = player_id.split(".")
            assert not league.player(int(number), ["red", "blue", "green", "gold"].index(key) + 1).absent


def test_a_player_has_his_position_s_skills_in_another_variant(club):
    league = club(["kislev", "orc"], variant="drakkar")
    league.desk.amend(Settings(season="open", variant="lrb6"), "voted")
    fixture = league.fixture()
    assert team_sheet(league.league, 1).players[0].skills == ("leap", "very-long-legs")
    league.desk.record_match(fixture, concede(league.match(fixture), "blue"))
    assert league.league.results[fixture].winners == (1,)


def test_staff_stay_out_of_a_match_whose_variant_does_not_sell_them(club):
    league = club()
    held = league.team().staff
    guest = team_sheet(league.league, 1, rules=Settings(variant="drakkar").rules)
    assert held["apothecary"] == 1
    assert guest.staff == {name: count for name, count in held.items() if name != "apothecary"}
