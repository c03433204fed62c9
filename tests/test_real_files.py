"""Files as people save, paste and type them give what a clean file gives."""

import re
import tomllib
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from housebowl import HousebowlError, Match, chance
from housebowl.core.decoding import decode
from housebowl.league.exchange import import_team
from housebowl.match.replay import replay
from housebowl.rosters.book import find_roster
from housebowl.teams.legality import check_team
from housebowl.variants import catalogue
from housebowl.variants.loader import load
from housebowl.variants.mending import mended

LOG = """\
[Variant lrb6+ours.toml]
[Toml ours.toml "title = \\"Ours\\""]
[Team red name="Les Géants" roster=dwarf treasury=50]
[Team blue]
[Player red.1 at=F8 skills="mighty-blow,block"]
[Player blue.1 at=G8]
[Player blue.2 at=T4]
[Turn red 1.1]
F8 #G8 ...
(P) >H8f {a "shove"}
= blue 1.1
T4 T5
"""
TEAM = """\
name = "Les Géants"
roster = "dwarf"
budget = 1100

[[players]]
position = "blocker"
count = 10

[[players]]
position = "runner"
name = "Björn"
skills = ["mighty-blow"]
"""
VARIANT = f'''\
title = "Les Géants"
players_on_pitch = 3
team_building.budget = 600000
skills.ban = ["mighty-blow"]

[pitch]
map = """
{catalogue.part("lrb6").data["pitch"]["map"]}"""
'''


def curled(text):
    return re.sub(r'(?<=[ =\[])"', "\u201c", text).replace('"', "\u201d")


def quoted(text, mark="> "):
    return "".join(f"{mark}{line}".rstrip() + "\n" for line in text.splitlines())


def outside_strings(old, new):
    return lambda text: re.sub(rf'("(?:\\.|[^"\n])*")|{old}', lambda found: found[1] or new, text)


FORMS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 with no mark": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows": lambda text: curled(text).replace("\n", "\r\n").encode("cp1252"),
    "old mac": lambda text: text.replace("\n", "\r"),
    "tabs": outside_strings(" ", "\t"),
    "trailing spaces": lambda text: text.replace("\n", " \xa0\n"),
    "non-breaking spaces": outside_strings(" ", "\xa0"),
    "zero-width spaces": lambda text: "\u200b" + text,
    "blank rows": lambda text: "\n" + text.replace("\n", "\n\n"),
    "curly quotes": curled,
    "ellipsis": lambda text: text.replace("#G8 ...", "#G8 \u2026"),
    "e-mail": quoted,
    "e-mail twice": lambda text: quoted(text, ">> "),
    "e-mail with no space": lambda text: quoted(text, ">"),
    "e-mail with its writer": lambda text: "Ann wrote:\n\n" + quoted(text),
    "e-mail with its writer wrapped": lambda text: "On Friday, Ann <ann@example.com>\nwrote:\n" + quoted(text),
    "two encodings": lambda text: text.encode() + ("{é}" if text.startswith("[") else "# é").encode("cp1252"),
    "forum": lambda text: f"```\n{text}```\n",
    "title case": lambda text: text.replace("mighty-blow", "Mighty Blow").replace("dwarf", "Dwarves"),
    "capitals": lambda text: text.replace("mighty-blow", "MIGHTY-BLOW").replace("dwarf", "DWARF"),
    "dash and accent": lambda text: text.replace("mighty-blow", "Mïghty\u2013Blow"),
    "semicolons": lambda text: text.replace("blow,block", "blow; block"),
    "commas": lambda text: text.replace("=50", "=50,000").replace("1100", "1,100,000").replace("600000", "600,000"),
    "k": lambda text: text.replace("=50", "=50k").replace("1100", "1,100k").replace("600000", "600K"),
}


def log_read(text):
    result = replay(text)
    assert result.faults == []
    view = result.match.view()
    return view["players"], [line for line in result.match.log().splitlines() if not line.startswith("[Toml")]


def team_read(text):
    verdict = check_team(load("lrb6")[0], text)
    assert verdict.faults == []
    return verdict.sheet


def variant_read(text):
    rules = load("lrb6+ours.toml", files={"ours.toml": text})[0]
    return rules.values, rules.board.zones


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(("clean", "read"), [(LOG, log_read), (TEAM, team_read), (VARIANT, variant_read)], ids="ltv")
def test_a_form_reads_as_the_clean_file(clean, read, form):
    saved = FORMS[form](clean)
    assert read(decode(saved if isinstance(saved, bytes) else saved.encode(), "file")) == read(clean)


@pytest.mark.parametrize("sample", ["sheet.csv", "fumbbl.xml", "botbowl.json"])
def test_a_team_quoted_in_an_e_mail_imports_as_the_clean_file(sample):
    rules, text = load("lrb6")[0], (Path(__file__).parent / "league" / "samples" / sample).read_text("utf-8")
    assert import_team(rules, quoted(text)) == import_team(rules, text)
    assert import_team(rules, "Ann wrote:\n" + quoted(text, ">")).entrant == import_team(rules, text).entrant


def test_a_reply_may_add_moves_below_a_quoted_log():
    earlier, _, later = LOG.partition("= blue")
    assert log_read(f"On Friday you wrote:\n{quoted(earlier)}\n= blue{later}") == log_read(LOG)


@pytest.mark.parametrize("mark", ["", "> ", ">"])
def test_a_push_that_starts_a_line_is_no_quotation(mark):
    assert log_read(quoted(LOG.replace("...\n(P) >", "(P) ...\n>"), mark)) == log_read(LOG)


@pytest.mark.parametrize("between", ["", "Ann wrote:\n"])
def test_words_above_a_log_are_named_and_not_dropped(between):
    (fault,) = replay(f"T4 T5\n{between}{quoted(LOG)}").faults
    assert (fault.line, fault.message.split(":")[0]) == (1, "tags come first")


def test_a_fault_in_a_quoted_log_has_its_place_in_the_file():
    (fault,) = replay(quoted(LOG.replace("T4 T5", "T4 T9"))).faults
    assert (fault.line, fault.column) == (12, 6)


def test_accents_as_separate_characters_and_wide_letters_change_no_team():
    assert team_read(unicodedata.normalize("NFD", TEAM).replace("dwarf", "\uff44warf")) == team_read(TEAM)


def test_results_rules_and_tags_may_be_spelt_as_a_rulebook_prints_them():
    text = """
        rules.replace = { "Throw In" = "THROW-IN" }
        rules.drop = ["Star Player Points"]
        tables.injury.rows = { "7 \u2013 8" = "KO" }
        tables.kickoff.rows = { 2 = "Quick Snap!" }
        rosters.human.tags = ["Undead"]
        rosters.human.positions.ogre = { race = "Dark Elf", tags = ["THRALL"] }
    """
    rules, _ = load("lrb6+ours.toml", files={"ours.toml": text})
    human = find_roster(rules, "human")
    assert [rules.tables["injury"].rows[roll] for roll in (6, 7, 8)] == ["stunned", "ko", "ko"]
    assert rules.tables["kickoff"].rows[2] == "quick-snap"
    assert load("lrb6")[0].rules.keys() - rules.rules.keys() >= {"star-player-points"}
    assert (human.tags, human.positions["ogre"].tags, human.positions["ogre"].race) == (
        ("undead",),
        ("thrall",),
        "dark-elf",
    )


def test_a_small_sum_in_k_is_not_taken_for_thousands_twice():
    assert team_read("treasury = 5k\n" + TEAM).treasury == 5_000


@pytest.mark.parametrize("sum_", ["50.000", "50,5", "50000k"])
def test_a_doubtful_sum_in_a_log_is_refused(sum_):
    with pytest.raises(HousebowlError, match="thousands of gold"):
        Match.from_log(LOG.replace("=50", f"={sum_}"))


@pytest.mark.parametrize("sum_", ["600.000", "600,00", "1.5k"])
def test_a_doubtful_sum_in_a_variant_is_refused(sum_):
    with pytest.raises(HousebowlError, match="line 3"):
        variant_read(VARIANT.replace("600000", sum_))


@pytest.mark.parametrize("text", ["a = { b = 1,200 = 2 }", 'a = "\u201cb\u201d\xa0= 5k" # it\u2019s', "a = [1,200]"])
def test_valid_toml_is_left_alone(text):
    assert mended(text) == text


PIECES = [*"\"'\\#=,.[]{}> \n\xa0\u201c\u201d\u2019a", '"""', "'''", "a = ", "1", "200", "k", "True", "```"]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.sampled_from(['"{}"', "'{}'", '"""{}"""', "'''{}'''", "1 #{}", "{}"]), st.lists(st.sampled_from(PIECES)))
def test_mending_keeps_lines_and_the_meaning_of_valid_toml(shape, pieces):
    text = "key = " + shape.format("".join(pieces))
    assert mended(text).count("\n") == text.count("\n")
    try:
        data = tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return
    assert tomllib.loads(mended(text)) == data


@pytest.mark.rule("N18")
@pytest.mark.parametrize(
    ("tag", "words"),
    [
        ("[Players blue.3 at=H8]", "the tag Players is ignored; did you mean Player?"),
        ("[Bal C3]", "the tag Bal is ignored; did you mean Ball?"),
        ("[Trap at=C3 kind=pit]", "the tag Trap is ignored; it belongs to a rule that this variant lacks"),
        ("[Date 2002-05-01]", None),
        ("[Site Brisbane]", None),
    ],
)
def test_an_unknown_tag_is_queried_if_it_was_likely_meant_to_count(tag, words):
    text = LOG.replace("[Team blue]", f"[Team blue]\n{tag}")
    expected = [("slip", 5, words)] if words else []
    for faults in (replay(text).faults, chance(text).slips):
        assert [(fault.kind, fault.line, fault.message) for fault in faults] == expected


def test_a_sum_with_a_point_in_it_is_no_smaller_sum():
    (fault,) = check_team(load("lrb6")[0], TEAM.replace("1100", "1.000")).faults
    assert (fault.line, "budget" in fault.message) == (3, True)
