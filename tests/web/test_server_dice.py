"""Keyed dice, and `housebowl verify`."""

import hashlib
import hmac
import re
from collections import Counter
from dataclasses import replace

import pytest
from cli.conftest import cli  # noqa: F401

from housebowl.bots.playing import make_bots, play_bots, seat_names
from housebowl.match.keyed_dice import KeyedDice, commitment, commitment_tag
from housebowl.match.revival import header_for, revive
from housebowl.match.verifying import verify
from housebowl.teams.starting import default_teams, starting_team
from housebowl.teams.value import valued
from housebowl.variants import catalogue
from housebowl.variants.loader import load
from housebowl.web.archives import log_of

KEY = "0123456789abcdef" * 4
VARIANTS = [name for name in catalogue.names() if name not in ("team-up", "bundle", "pit-traps")]


def played(variant, dice_key=KEY, answers=None):
    rules, _ = load(variant)
    teams = [starting_team(rules, name) for name in default_teams(rules)]
    header = header_for(variant, teams, None, {}, [commitment_tag(KEY)])
    match = revive(header, [], KeyedDice(dice_key))
    bots = make_bots(seat_names(match, ["random"]), 1)
    if answers is None:
        play_bots(match, bots)
    for _ in range(answers or 0):
        if not match.over:
            match.answer(bots[match.question.team].choose(match))
    return header, match


@pytest.fixture(scope="module")
def log():
    return log_of(played("drakkar")[1], None, KEY)


def test_the_dice_follow_the_published_recipe_and_are_even():
    dice = KeyedDice(KEY)
    faces = [dice.die(6) for _ in range(3000)]
    assert faces[7] == int(hmac.new(KEY.encode(), b"7", hashlib.sha256).hexdigest(), 16) % 6 + 1
    assert KeyedDice(KEY, 7).copy().die(6) == faces[7]
    assert all(430 < Counter(faces)[face] < 570 for face in range(1, 7))


def test_rules_cannot_roll_for_ever():
    with pytest.raises(RuntimeError, match="dice in a row"):
        KeyedDice(KEY).skip(10_000)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_match_of_any_variant_revives_from_its_record_and_its_dice_verify(variant):
    header, match = played(variant, answers=300)
    record = match._game.record
    assert revive(header, record.since(0), KeyedDice(KEY, record.dice())).view() == match.view()
    assert verify(f"[Key {KEY}]\n{match.log()}").dice == record.dice()


def test_a_header_keeps_all_of_a_seasoned_team():
    rules, _ = load("lrb6")
    team = starting_team(rules, "orc")
    first = team.players[0]
    veteran = replace(
        first, name='Grub "]" Ax', niggling=1, skills=(*first.skills, "guard"), stats=first.stats._replace(ma=3)
    )
    team = valued(rules, replace(team, name="Axes", treasury=70_000, players=(veteran, *team.players[1:])))
    sheet = revive(header_for("lrb6", [team, team], None, {}), [], None)._sheet.teams[0]
    assert replace(sheet, key=team.key, seat=team.seat) == team


def test_verify_accepts_a_finished_log(cli, log):  # noqa: F811
    report = cli("verify", "-", "--json", "--commitment", commitment(KEY).upper(), typed=log).json
    assert (report["commitment"], report["over"], report["faults"]) == (commitment(KEY), True, [])
    assert f"All {report['dice']} dice come from the key" in cli("verify", "-", typed=log).out


def test_verify_says_what_does_not_agree(cli, log):  # noqa: F811
    for text, flags, words in (
        (log_of(played("drakkar", "another key")[1], None, KEY), [], "but the key gives"),
        (log.replace(KEY, "0" * 64), [], "not the one that its commitment was made from"),
        (log, ["--commitment", "abc"], "not the one that you were shown"),
        (re.sub(r"\[Key .*\n", "", log), [], "once the match is over"),
        (log + "nonsense\n", [], "line"),
    ):
        run = cli("verify", "-", *flags, typed=text)
        assert run.status == 1
        assert words in run.err
