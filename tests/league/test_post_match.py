"""What a typed result does to a team. Real dice script the rolls: the MVP, the winnings, then the fans."""

import pytest
from leaguing import K, developed, did

from housebowl.league import LeagueError, Line, Settings, Side, StaleError, lineup, offers, player_title, team_sheet

LRB6 = Settings().rules
MVP = did(11, mvp=1)


def options(league, team=1):
    return {offer.option: offer.price // K for offer in offers(league.league, team)}


def improving(league, faces, number=5):
    """A draw that earns him an improvement, up to its question."""
    league.play((2, 2), did(number, touchdown=2), MVP, real_dice=True)
    league.answer("3", "3 3", faces)
    return league.asked()


@pytest.mark.rule("L15", "L23")
def test_deeds_earn_points_and_are_kept_for_a_career(club):
    league = club()
    league.play((1, 1), did(1, completion=1, casualty=1), did(2, touchdown=1, interception=1), did(3, mvp=1))
    league.play((0, 0), did(1, completion=2), MVP)
    assert [league.player(number).spp for number in (1, 2, 3)] == [5, 5, 5]
    assert league.player(1).deeds == {"completion": 3, "casualty": 1}


@pytest.mark.rule("L18")
def test_the_league_draws_an_mvp_whom_the_result_does_not_name(club):
    winners = set()
    for seed in range(5):
        league = club(seed=seed)
        league.play()
        (mvp,) = [player for player in league.team().players if player.spp]
        assert (mvp.spp, mvp.deeds) == (5, {"mvp": 1})
        winners.add(mvp.number)
    assert len(winners) > 1


@pytest.mark.rule("L18")
def test_a_star_s_award_is_lost(club):
    league = club()
    league.play((1, 1), did(0, mvp=1, touchdown=1))
    assert sum(player.spp for player in league.team().players) == 0


@pytest.mark.rule("L19")
def test_each_threshold_that_is_passed_brings_one_roll(club):
    league = club()
    league.play((6, 6), did(5, touchdown=6), MVP)
    assert player_title(LRB6, league.player(5)) == "Veteran"
    for _ in range(2):
        asked = league.asked()
        assert (asked.kind, asked.player) == ("improvement", league.player(5).id)
        league.answer(next(iter(asked.options)))
    assert league.asked().kind == "market"


@pytest.mark.rule("L20", "L22")
@pytest.mark.parametrize(
    ("faces", "extras", "taken", "added"),
    [
        ("1 2", set(), "skill:tackle", 20),
        ("4 6", {"increase:ma", "increase:av"}, "increase:av", 30),
        ("5 6", {"increase:ag"}, "increase:ag", 40),
        ("2 2", {"skill:guard"}, "skill:guard", 30),
        ("6 6", {"increase:st", "skill:guard"}, "increase:st", 50),
        ("6 6", {"increase:st", "skill:guard"}, "skill:tackle", 20),
    ],
)
def test_the_roll_decides_what_a_lineman_may_take(club, faces, extras, taken, added):
    league = club()
    before = league.player(4)
    assert before.position == "lineman"
    asked = improving(league, faces, 4)
    assert {option for option in asked.options if "increase" in option or option == "skill:guard"} == extras
    assert "skill:claw" not in asked.options
    league.answer(taken)
    after = league.player(4)
    assert after.value - before.value == added * K
    assert len(after.skills) + sum(after.stats) == len(before.skills) + sum(before.stats) + 1


@pytest.mark.rule("L21")
def test_a_characteristic_rises_at_most_two_and_frenzy_bars_grab(club):
    league = club()
    league.give(4, spp=25, add_skill="frenzy")
    league.play((2, 2), did(4, touchdown=2), MVP, real_dice=True)
    league.answer("3", "3 3", "6 6", "increase:st", "6 6", "increase:st", "6 6")
    assert league.player(4).stats.st == 5
    assert {"increase:st", "skill:grab", "skill:frenzy"} & set(league.asked().options) == set()


@pytest.mark.rule("L24")
def test_injuries_last_and_the_dead_leave(club):
    league = club()
    before = league.team()
    hurt = did(1, "badly-hurt"), did(2, "miss-next-game"), did(3, "niggling"), did(4, "ma", "av"), did(5, "dead")
    league.play((0, 0), *hurt, MVP)
    team = league.team()
    assert [player.number for player in team.players if player.absent] == [2, 3, 4]
    assert league.player(3).niggling == 1
    assert sum(before.players[3].stats) - sum(league.player(4).stats) == 2
    assert league.player(4).value == before.players[3].value
    assert [(player.number, player.fate) for player in team.former] == [(5, "dead")]
    assert {2, 3, 4, 5} & {player.number for player in team_sheet(league.league, 1).players} == set()
    league.play((0, 0), MVP)
    assert not any(player.absent for player in league.team().players)


def test_a_characteristic_falls_at_most_two(club):
    league = club()
    league.play((0, 0), did(4, "ma", "ma", "ma"), MVP)
    assert league.player(4).stats.ma == 4


@pytest.mark.rule("L25")
@pytest.mark.parametrize(
    ("score", "answers", "gold"),
    [((0, 1), ["3"], 40), ((1, 1), ["3"], 50), ((1, 0), ["3", "keep"], 50), ((1, 0), ["3", "again", "1"], 30)],
)
def test_winnings_follow_the_die_fame_and_the_result(club, score, answers, gold):
    league = club()
    fixture = league.play(score, MVP, fame=1, real_dice=True)
    league.answer(*answers)
    assert league.ledger(fixture) == [gold]
    assert league.asked().text.endswith("Fan Factor.")


@pytest.mark.rule("L26")
@pytest.mark.parametrize(("value", "paid"), [(1740, []), (1750, [-10]), (1890, [-10]), (1900, [-20]), (2350, [-50])])
def test_spiralling_expenses_count_petty_cash_and_what_is_unspent_returns(club, value, paid):
    league = club()
    league.give(gold=2000 * K)
    fixture = league.play((0, 1), MVP, petty_cash=value * K - league.team().value, spent=50 * K, real_dice=True)
    league.answer("2")
    assert league.ledger(fixture) == [-50, 20, *paid]


@pytest.mark.rule("L26")
def test_expenses_never_overdraw_the_treasury(club):
    league = club([developed(LRB6, "human", treasury=0), "orc"], expenses_from=100 * K, expenses_step=100 * K)
    fixture = league.play((0, 1), MVP, real_dice=True)
    league.answer("2")
    assert (league.ledger(fixture), league.team().treasury, league.league.misfits) == ([20, -20], 0, [])


@pytest.mark.rule("L27")
@pytest.mark.parametrize(
    ("score", "faces", "fans"),
    [
        ((1, 0), "2 2 2", 6),
        ((1, 0), "1 1 1", 5),
        ((1, 1), "3 3", 6),
        ((1, 1), "2 3", 5),
        ((1, 1), "1 3", 4),
        ((0, 1), "6 6", 5),
        ((0, 1), "1 3", 4),
    ],
)
def test_fan_factor_follows_its_roll(club, score, faces, fans):
    league = club([developed(LRB6, "human", staff={"fans": 5}), "orc"])
    league.play(score, MVP, real_dice=True)
    league.answer("6", faces)
    assert league.team().staff["fans"] == fans


@pytest.mark.rule("L28", "L30")
def test_hiring_and_firing_have_no_refunds_and_rerolls_cost_double(club):
    league = club()
    league.give(gold=400 * K - league.team().treasury)
    league.play((0, 0), MVP)
    before, offered = league.team(), options(league)
    assert (offered["buy:reroll"], offered["hire:lineman"], offered["buy:cheerleaders"]) == (100, 50, 10)
    assert "buy:fans" not in offered
    league.answer("buy:reroll", f"fire:{league.player(4).id}", "hire:catcher", "done")
    assert before.treasury - league.team().treasury == 170 * K
    assert league.team().value - before.value == (50 - 50 + 70) * K
    assert (league.player(4).position, league.asked()) == ("catcher", None)


@pytest.mark.rule("L28")
def test_position_and_roster_limits_hold(club):
    league = club()
    league.give(gold=2000 * K)
    while "hire:thrower" in options(league):
        league.desk.trade(1, "hire:thrower")
    assert sum(player.position == "thrower" for player in league.team().players) == 2
    while "hire:lineman" in options(league):
        league.desk.trade(1, "hire:lineman", name="Hans")
    assert (len(league.team().players), league.player(16).name, league.team().ready) == (16, "Hans", True)
    with pytest.raises(LeagueError, match="not on offer"):
        league.desk.trade(1, "hire:lineman")


@pytest.mark.rule("L28")
def test_a_raised_player_is_kept_for_nothing_at_full_value(club):
    league = club(["undead", "orc"])
    league.play((1, 1), Line(0, {"touchdown": 1}, raised="zombie"), Line(0, raised="zombie"), did(1, mvp=1))
    first, _ = (player for player in league.team().players if player.raised)
    before = league.team()
    league.answer(f"keep:{first.id}", "done")
    (kept,) = (player for player in league.team().players if player.joined)
    assert (kept.id, kept.spp, kept.value, league.team().treasury) == (first.id, 3, 40 * K, before.treasury)


@pytest.mark.rule("L29")
def test_journeymen_fill_the_team_and_may_be_hired(club):
    league = club()
    league.give(gold=100 * K)
    hurt = [did(number, "miss-next-game") for number in range(1, len(league.team().players) - 8)]
    league.play((0, 0), *hurt, MVP)
    league.answer("done")
    sheet = team_sheet(league.league, 1)
    assert [(each.number, each.position.name, each.skills) for each in sheet.players[9:]] == [
        (17, "lineman", ("loner",)),
        (18, "lineman", ("loner",)),
    ]
    assert sheet.value == league.team().value
    league.play((2, 2), did(17, touchdown=2), did(10, mvp=1))
    hero = league.player(17).id
    league.answer("skill:block")
    assert options(league)[f"keep:{hero}"] == 50
    league.answer(f"keep:{hero}", "done")
    assert not any(player.journeyman for player in league.team().players)
    kept = team_sheet(league.league, 1).players[-1]
    assert (kept.skills, league.player(kept.number).spp) == (("block",), 6)


@pytest.mark.rule("L29")
def test_a_result_can_be_typed_before_the_last_post_match_is_done(club):
    league = club()
    hurt = [did(number, "dead") for number in range(1, len(league.team().players) - 9)]
    first = league.play((1, 0), *hurt, real_dice=True)
    second = league.fixture()
    assert [player.number for player in lineup(league.league, 1, second)][-1] == 17
    league.desk.record(second, league.score(second, 0, 0))
    assert league.ledger(first) == []
    league.answer("roll", "6")
    assert league.ledger(first) == [70]


@pytest.mark.rule("L31")
def test_the_conceder_hands_over_winnings_and_mvp_and_may_lose_his_best(club):
    league = club([developed(LRB6, "human", {1: 51, 2: 60, 3: 50}, staff={"fans": 3}), "orc"])
    fixture = league.play((1, 0), conceded="both", fame=2, real_dice=True)
    league.answer("3", "4")
    assert [(player.number, player.fate) for player in league.team().former] == [(1, "walked out")]
    assert (league.ledger(fixture), league.team().staff["fans"]) == ([], 2)
    league.answer("roll", "roll", "6", "1", team=2)
    assert league.ledger(fixture, 2) == [70, 30]
    assert sum(player.spp for player in league.team(2).players) == 10
    assert league.league.results[fixture].winners == (2,)


@pytest.mark.rule("L31")
def test_conceding_with_too_few_players_is_free(club):
    league = club([developed(LRB6, "human", {1: 51}), "orc"])
    fixture = league.play((0, 0), MVP, conceded="nothing", real_dice=True)
    league.answer("4", "6 6")
    assert (league.ledger(fixture), league.asked().kind) == ([40], "market")


@pytest.mark.rule("L37")
def test_the_coach_may_choose_the_mvp_from_survivors(club):
    league = club(mvp="chosen")
    dead = league.player(1).id
    league.play((0, 0), did(1, "dead"), did(0))
    assert set(league.asked().options) == {player.id for player in league.team().players} - {dead}
    league.answer(league.player(2).id)
    assert league.player(2).spp == 5


@pytest.mark.rule("L37")
def test_an_mvp_drawn_from_survivors_is_never_lost(club):
    league = club(mvp="survivors")
    league.play((0, 0), *(did(player.number, "dead") for player in league.team().players[1:]), did(0), did(0))
    assert league.player(1).spp == 5


@pytest.mark.rule("L37")
@pytest.mark.parametrize(
    ("setting", "score", "gold"),
    [("extra_winnings", (0, 1), 50), ("extra_winnings", (1, 1), 70), ("double_fame", (0, 1), 60)],
)
def test_a_short_league_may_pay_more(club, setting, score, gold):
    league = club(**{setting: True})
    fixture = league.play(score, MVP, fame=2, real_dice=True)
    league.answer("2")
    assert league.ledger(fixture) == [gold]


@pytest.mark.rule("L37")
def test_free_fans_are_left_out_of_team_value_in_the_match_too(club):
    league = club(free_fans=True, banned_inducements=("wizard", "stars"))
    assert league.team().staff["fans"] == 5
    game = league.match(league.fixture())._game
    assert game.teams[0].sheet.value == league.team().value == 1000 * K - league.team().treasury
    assert (game.rules.values.inducements["wizard"].limit, game.rules.values.hiring.most_stars) == (0, 0)


def test_an_answer_that_is_repeated_does_nothing_and_a_late_one_is_refused(club):
    league = club()
    league.give(gold=100 * K)
    league.play((0, 0), MVP, real_dice=True)
    for option in ("4", "3+3", "hire:lineman", "done"):
        key = league.asked().key
        entered = league.desk.answer(1, key, option)
        assert league.desk.answer(1, key, option) == entered == league.league.entries[-1]
        with pytest.raises(StaleError):
            league.desk.answer(1, key, "1")


@pytest.mark.parametrize("faces", ["7", "0", "1 2", "", "²", "six"])
def test_dice_that_cannot_be_rolled_are_refused(club, faces):
    league = club()
    league.play((0, 0), MVP, real_dice=True)
    with pytest.raises(LeagueError, match="does not answer"):
        league.answer(faces)


@pytest.mark.parametrize(
    ("side", "words"),
    [
        ({"score": -1}, "the score of Human cannot be -1"),
        ({"lines": (did(40),)}, "has no number 40"),
        ({"lines": (did(1), did(1))}, "listed twice"),
        ({"lines": (did(1, touchdown=1),)}, "1 touchdowns, and its score is 0"),
        ({"lines": (did(1, touchdwn=1),)}, "did you mean touchdown"),
        ({"lines": (did(1, "ded"),)}, "did you mean dead"),
        ({"lines": (did(1, mvp=2),)}, "is due 1"),
        ({"lines": (Line(0, raised="zombie"),)}, "can raise"),
        ({"fame": 3}, "FAME"),
        ({"spent": 900 * K}, "petty cash"),
        ({"conceded": "mvp"}, "may hand over"),
        ({"team": 3}, "give a score for each"),
    ],
)
def test_a_faulty_result_is_refused_and_nothing_is_entered(club, side, words):
    league = club()
    fixture = league.fixture()
    result = league.score(fixture, 0, 0)
    with pytest.raises(LeagueError, match=words):
        league.desk.record(fixture, type(result)((Side(**{"team": 1} | side), result.sides[1])))
    assert league.league.entries[-1].kind == "arrange"
