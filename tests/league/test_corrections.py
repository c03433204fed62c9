"""Putting a result right."""

import random
from dataclasses import replace

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from leaguing import K, developed, did

from housebowl.league import LeagueError, Leagues, Override, Result, Settings, Side, StaleError, lineup, tables

FOUR = ["human", "orc", "undead", "skaven"]
MVP = did(11, mvp=1)


def any_result(rng, fixture, numbers):
    sides = []
    for team in fixture.teams:
        hurt = ["badly-hurt", "miss-next-game", "niggling", "st", "dead"]
        lines = [
            did(number, *rng.sample(hurt, rng.randint(0, 1)), touchdown=rng.randint(0, 2), casualty=rng.randint(0, 2))
            for number in rng.sample(sorted(numbers[team]), min(3, len(numbers[team])))
        ]
        score = sum(line.deeds["touchdown"] for line in lines)
        sides.append(Side(team, score, lines=tuple(lines), fame=rng.randint(0, 2)))
    if rng.random() < 0.2:
        sides[0] = replace(sides[0], conceded="both")
    return Result(tuple(sides))


def whole(league):
    """All but the history."""
    return league.teams, league.pages, league.fixtures, league.results, league.current, tables(league), league.misfits


@settings(max_examples=5, deadline=None, derandomize=True, phases=[Phase.generate])
@given(st.integers(0, 10**6), st.integers(0, 5), st.integers(0, 5), st.booleans())
def test_a_wrong_result_that_is_corrected_leaves_the_same_league_as_the_right_one(club, seed, slip, delay, forfeited):
    rng = random.Random(seed)
    right, wrong = both = [club(FOUR, seed, season="round-robin", finals=2) for _ in range(2)]
    fixtures, truth = right.league.schedule(), None
    for place, fixture in enumerate(fixtures):
        numbers = {
            team: set.intersection(
                *({p.number for p in lineup(each.league, team, fixture.id) if p.hired} for each in both)
            )
            for team in fixture.teams
        }
        result = any_result(rng, fixture, numbers)
        right.desk.record(fixture.id, result)
        if place != slip:
            wrong.desk.record(fixture.id, result)
        elif truth := result:
            if forfeited and not delay:
                wrong.desk.forfeit(fixture.id, fixture.teams[:1], "no show")
            else:
                wrong.desk.record(fixture.id, any_result(rng, fixture, numbers))
        if place == min(slip + delay, len(fixtures) - 1):
            wrong.desk.correct(fixtures[slip].id, truth, "typed wrongly")
        if place < slip or place >= min(slip + delay, len(fixtures) - 1):
            for each in both:
                for team in fixture.teams:
                    each.desk.leave_to_bot(team)
    assert whole(wrong.league) == whole(right.league)
    assert whole(Leagues(wrong.leagues._database).open(wrong.desk.token).league) == whole(right.league)


def test_a_coach_s_choices_stand_where_they_still_fit(club):
    league = club()
    league.give(gold=200 * K)
    fixture = league.play((2, 2), did(4, touchdown=2), MVP)
    league.answer("skill:tackle", "hire:lineman", "done")
    before = league.team().players
    entry = league.desk.correct(
        fixture, Result((Side(1, 2, lines=(did(4, touchdown=2), MVP)), Side(2, 3))), "it was 2-3"
    )
    assert (league.team().players, league.team().ready, league.league.misfits) == (before, True, [])
    assert (entry.by, entry.reason) == ("Commissioner", "it was 2-3")
    assert entry.text == "League match: Human 2, Orc 3, in place of Human 2, Orc 2."


def test_an_improvement_that_is_no_longer_earned_is_listed_and_returns_with_the_points(club):
    league = club()
    fixture = league.play((2, 2), did(4, touchdown=2), MVP)
    first = league.league.results[fixture]
    league.answer("skill:tackle", "done")
    entry = league.desk.correct(
        fixture, Result((Side(1, 2, lines=(did(3, touchdown=2), MVP)), Side(2, 2))), "wrong man"
    )
    assert [misfit.text for misfit in entry.misfits] == ["Human: Lineman (#4) no longer earns Tackle."]
    assert (league.league.misfits, league.player(4).skills) == (list(entry.misfits), ())
    assert league.asked().player == league.player(3).id
    league.desk.correct(fixture, first, "it was right")
    assert (league.player(4).skills, league.league.misfits, league.asked()) == (("tackle",), [], None)


def test_a_purchase_that_can_no_longer_be_paid_for_stands_and_is_listed(club):
    league = club([developed(Settings().rules, "human", treasury=0), "orc"])
    fixture = league.play((1, 1), MVP, real_dice=True)
    league.answer("4", "3 3", "hire:lineman", "done")
    size = len(league.team().players)
    league.desk.correct(fixture, Result((Side(1, 0, lines=(MVP,)), Side(2, 1)), real_dice=True), "they lost")
    assert (len(league.team().players), league.team().treasury) == (size, 0)
    assert "10k more than the team had" in league.league.misfits[0].text
    league.desk.dismiss_misfits()
    assert league.league.misfits == []
    assert league.league.entries[-2].misfits


def test_later_deeds_follow_the_player_and_not_his_number(club):
    league = club()
    league.give(gold=200 * K)
    first = league.play((0, 0), did(4, "dead"), MVP)
    league.desk.trade(1, "hire:lineman", name="Newcomer")
    league.play((1, 1), did(4, touchdown=1), did(1, mvp=1))
    league.desk.correct(first, Result((Side(1, lines=(MVP,)), Side(2))), "he got up")
    assert league.player(4).spp == 0
    assert [player.spp for player in league.team().players if player.name == "Newcomer"] == [3]


def test_a_player_who_turns_out_to_have_died_is_listed_wherever_he_played_on(club):
    league = club()
    first = league.play((0, 0), MVP)
    league.play((1, 1), did(4, touchdown=1), did(3, casualty=1), did(1, mvp=1))
    league.desk.correct(first, Result((Side(1, lines=(MVP, did(4, "dead"), did(3, "niggling"))), Side(2))), "forgotten")
    assert [misfit.text for misfit in league.league.misfits] == [
        "Human: number 4 is not on the team for Human v Orc, so what he did there counts for nobody.",
        "Human: Lineman (#3) played in Human v Orc, which he should have missed.",
    ]


def test_annulling_takes_everything_back_and_cannot_better_the_dice(club):
    league = club()
    before = league.league.teams
    fixture = league.play((1, 1), did(1, "dead"))
    result, after = league.league.results[fixture], league.league.teams
    league.desk.annul(fixture, "wrong fixture")
    assert league.league.teams == before
    league.coach(1).record(fixture, result)
    assert league.league.teams == after


def test_only_a_correction_replaces_a_result(club):
    league = club()
    fixture = league.play((1, 1))
    entries = len(league.league.entries)
    league.desk.record(fixture, league.score(fixture, 1, 1))
    with pytest.raises(StaleError, match="the commissioner can correct it"):
        league.desk.record(fixture, league.score(fixture, 2, 1))
    with pytest.raises(LeagueError, match="the reason is missing"):
        league.desk.correct(fixture, league.score(fixture, 2, 1), " ")
    assert len(league.league.entries) == entries


def reverse(league, fixture):
    result = league.league.results[fixture.id]
    league.desk.correct(fixture.id, league.score(fixture.id, *(side.score for side in result.sides[::-1])), "reversed")


def test_a_later_round_is_drawn_again_unless_it_has_been_played(club):
    league = club(FOUR, season="knock-out")
    league.decide_while(lambda fixture: fixture.round == 1)
    semi = next(fixture for fixture in league.league.schedule() if 1 in fixture.teams)
    reverse(league, semi)
    (final,) = league.league.unplayed()
    assert max(semi.teams) in final.teams
    league.decide(final)
    champion = league.league.champion
    reverse(league, semi)
    (misfit,) = league.league.misfits
    assert misfit.text.startswith("Final: the draw stands")
    assert league.league.champion.id == champion.id
    league.desk.annul(final.id, "the wrong teams played")
    assert (1 in league.league.unplayed()[0].teams, league.league.misfits, league.league.champion) == (True, [], None)


def test_annulling_a_result_withdraws_the_draw_that_followed_from_it(club):
    league = club(FOUR, season="knock-out")
    league.decide_while(lambda fixture: fixture.round == 1)
    league.desk.annul(1, "replay it")
    assert [fixture.id for fixture in league.league.unplayed()] == [1]


def test_a_changed_rule_does_not_change_what_happened(club):
    league = club(variant="lrb6+ours.toml", files={"ours.toml": "format = 1\n"})
    league.play((2, 2), did(4, touchdown=2))
    league.desk.leave_to_bot(1)
    before = league.league.teams
    text = "format = 1\nstar_player_points.touchdown = 1\nleague.winnings.point_gold = 1_000\n"
    league.desk.amend(replace(league.league.settings, files={"ours.toml": text}), "voted")
    assert Leagues(league.leagues._database).open(league.desk.token).league.teams == before


@pytest.mark.rule("L32")
def test_the_commissioner_overrides_gold_points_and_skills_with_a_reason(club):
    league = club()
    before = league.team()
    league.desk.override(1, Override(30 * K, league.player(4).id, 2, "Mighty Blow", absent=True), "a prize")
    player = league.player(4)
    assert (player.skills, player.spp, player.value, player.absent) == (("mighty-blow",), 2, 80 * K, True)
    assert league.team().treasury - before.treasury == 30 * K
    assert league.league.chapters(1)[-1].ledger[0].text == "Commissioner: a prize"
    league.give(4, drop_skill="mighty-blow", absent=False)
    assert league.team().value == before.value
    league.desk.adjust_points(1, -2, "late")
    assert tables(league.league)["A"][1].points == -2
    for faulty, words in [
        (Override(-9000 * K), "cannot be"),
        (Override(), "changes nothing"),
        (Override(spp=3), "needs a player"),
        (Override(player=league.player(10).id, drop_skill="dodge"), "comes with the position"),
        (Override(player=player.id, add_skill="blok"), "did you mean block"),
        (Override(player=player.id, drop_skill="block"), "does not have Block"),
    ]:
        with pytest.raises(LeagueError, match=words):
            league.desk.override(1, faulty, "why not")
