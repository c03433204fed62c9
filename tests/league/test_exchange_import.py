"""Teams from FUMBBL, botbowl and spreadsheets."""

import csv
import io
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from housebowl.league import Settings
from housebowl.league.exchange import MOST_BYTES, ExchangeError, import_team

SAMPLES = Path(__file__).parent / "samples"
XML, JSON, SHEET = ((SAMPLES / name).read_text("utf-8") for name in ("fumbbl.xml", "botbowl.json", "sheet.csv"))
LRB6 = Settings().rules
TOP = "Roster,Orc\nRe-rolls,2\nTreasury,0\n"
TITLED = 'Line {}: "Mud & Glory" stands above the header, so it is taken for the team\'s name.'


def read(data, rules=LRB6, **given):
    return import_team(rules, data, **given)


def faults(data, **given):
    with pytest.raises(ExchangeError) as refusal:
        read(data, **given)
    return refusal.value.faults


def one(cells, header="Position,Skills"):
    imported = read(f"{TOP}{header}\n{cells}\n")
    return imported.entrant.sheet.players[0], " ".join(imported.notes)


def saved_with(separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(csv.reader(io.StringIO(SHEET)))
    return text.getvalue()


@pytest.mark.parametrize(("text", "kind"), [(XML, "FUMBBL XML"), (JSON, "botbowl JSON"), (SHEET, "CSV")])
def test_each_format_gives_the_whole_team(text, kind):
    imported = read(text.encode())
    team, sheet = imported.entrant, imported.entrant.sheet
    assert (imported.format, imported.notes) == (kind, (TITLED.format(1),) if kind == "CSV" else ())
    assert (team.name, team.coach, sheet.roster.name) == ("Mud & Glory", "Zoë", "orc")
    assert (sheet.rerolls, sheet.treasury) == (2, 50_000)
    assert sheet.staff == {"fans": 4, "apothecary": 1, "assistant-coaches": 1}
    assert [(each.number, each.name, each.position.name, str(each.stats), each.niggling) for each in sheet.players] == [
        (1, "Grüber", "blitzer", "6/4/3/9", 0),
        (2, "Old Tusk", "black-orc-blocker", "3/4/2/9", 1),
        (3, "Lobber", "thrower", "5/3/3/8", 0),
        (7, "Snig", "goblin", "6/2/3/7", 0),
    ]
    assert [each.skills for each in sheet.players[:2]] == [("block", "mighty-blow"), ("block",)]
    assert (team.spp, team.absent) == ({1: 17, 2: 6}, {2})


def test_an_imported_team_joins_with_its_past(club):
    played = club([read(XML).entrant, "human"])
    assert (played.player(1).deeds, played.player(1).value) == ({"touchdown": 4, "mvp": 1}, 150_000)
    assert (played.player(2).absent, played.team().treasury) == (True, 50_000)


def test_our_own_team_file_is_read_too():
    text = 'roster = "orc"\n[[players]]\nposition = "lineman"\ncount = 11\n'
    assert (read(text).format, len(read(text).entrant.sheet.players)) == ("team file", 11)
    assert "line 3" in faults(text.replace("lineman", "wizard"))[0]


SAME_SHEET = {
    "semicolons": saved_with(";"),
    "tabs in UTF-16": saved_with("\t").encode("utf-16"),
    "a separator line": "sep=;\r\n" + saved_with(";"),
    "a byte-order mark": SHEET.encode("utf-8-sig"),
    "Windows-1252": SHEET.encode("cp1252"),
    "old Mac line ends": SHEET.replace("\n", "\r"),
    "hard spaces": SHEET.replace(" ", "\u00a0"),
    "curly quotes": SHEET.replace(',"', ",\u201c").replace('"', "\u201d"),
    "other headings": SHEET.replace("No.,Player name,Pos.,MA", "#,NAME, player_type ,Move"),
    "other spellings": SHEET.replace("Mighty Blow, +ST", "mighty-blow; ST+1").replace("Thrower", "ORC THROWERS"),
    "a list in lines": SHEET.replace("Mighty Blow, +ST", "Mighty Blow\n+ST"),
    "a count in its label": SHEET.replace("Fan factor,4", "Fan factor: 4"),
    "a count before its label": SHEET.replace("Fan factor,4", "4,Fan factor").replace("Treasury,50k", "50k,Treasury"),
    "a price first": SHEET.replace('2,x,"60,000"', '"60,000",2'),
    "thousands": SHEET.replace("Fan factor,4,", "Fan factor,4,10,40"),
    "labels over values": SHEET.replace("Race,Orcs,Head coach,Zoë", "Race,Coach\nOrcs,Zoë"),
    "a label beside a player": SHEET.replace(",Fan factor,4", "").replace('"70,000"', '"70,000",,Fan factor,4'),
    "a chat's fence": f"```csv\n{SHEET}```\n",
}


@pytest.mark.parametrize("change", SAME_SHEET)
def test_a_spreadsheet_reads_alike_however_it_is_saved(change):
    imported = read(SAME_SHEET[change])
    assert imported.entrant == read(SHEET).entrant
    assert imported.notes == (TITLED.format(2 if change in ("a separator line", "a chat's fence") else 1),)


@pytest.mark.parametrize("comment", ["# Exported: 2026-03-01", "#Saved on Monday, by Zoë", "// Orcs", ",# Humans"])
def test_a_comment_row_is_no_title(comment):
    unread = f'Line 1: "{comment.lstrip(",")}" is not read.'
    titled = read(f"{comment}\n{SHEET}")
    assert (titled.entrant, titled.notes) == (read(SHEET).entrant, (unread, TITLED.format(2)))
    bare = read(f"{comment}\n{TOP}Position\nLineman\n")
    assert (bare.entrant.name, bare.notes) == ("", (unread,))


def test_a_title_is_told_only_if_it_is_used():
    assert read(SHEET, name="Ours").notes == ()
    imported = read("#1 Crew\nOrcs\nRe-rolls,2\nTreasury,0\nPosition\nLineman\n")
    assert imported.notes == (
        'Line 1: "#1 Crew" stands above the header, so it is taken for the team\'s name.',
        'Line 2: "Orcs" stands above the header, so it is taken for the team\'s roster.',
    )


def test_n_is_a_niggling_injury_in_a_list_and_is_queried_by_itself():
    listed, notes = one('Lineman,"M, N, N"', "Position,Injuries")
    assert (listed.niggling, notes) == (2, "")
    alone, notes = one("Lineman,N", "Position,Injuries")
    assert (alone.niggling, "an N by itself is read as no injury" in notes) == (0, True)
    assert one("Lineman,N/A", "Position,Injuries") == (alone, "")


@pytest.mark.parametrize("gold", ["50000", '"50,000"', "50.000", "50\u202f000 gp", "50K", "50", "50000.00", "5E+04"])
def test_gold_is_read_as_it_is_written(gold):
    assert read(SHEET.replace("50k", gold)).entrant.sheet.treasury == 50_000


def test_quantities_give_a_new_team_the_rest_of_its_budget():
    imported = read("Qty,Position\n7,Linemen\n4,Black Orcs\n3 re-rolls\n")
    sheet = imported.entrant.sheet
    assert ([each.number for each in sheet.players], sheet.treasury) == (list(range(1, 12)), 150_000)
    assert "its positions are those of Orc" in imported.notes[0]


@pytest.mark.parametrize(
    ("written", "learned", "note"),
    [
        ("Cloud Burster", (), "Cloud Burster is left out, as these rules have no such skill"),
        ("Claws", (), "Claw is left out: claw is in category M"),
        ("Gaurd", ("guard",), "Gaurd is read as Guard"),
        ("Mighty Blow (+2)", ("mighty-blow",), "Mighty Blow (+2) is read as Mighty Blow"),
        ("+PA", (), "+PA is left out"),
        ("+ST/+ST/+ST", (), "ST would be 6, and is held at its limit of 5"),
        ("+MA/+MA/+ST/+ST/+AG/+AG/Block", (), "Block is left out, as nobody has more than 6"),
        ("+MA/+MA/+ST/+ST/+AG/+AG/+AV", (), "+1 AV is left out"),
    ],
)
def test_no_skill_is_dropped_in_silence(written, learned, note):
    player, notes = one(f"Lineman,{written}")
    assert player.skills == learned
    assert note in notes


def test_skills_without_quotes_run_on_only_in_the_last_column():
    assert one("Lineman,Block,Guard")[0].skills == ("block", "guard")
    assert "put quotes round" in faults(f"{TOP}Position,Skills,SPP\nLineman,Block,Guard,16\n")[0]


@pytest.mark.parametrize(
    ("rows", "stats", "note"),
    [
        ("Lineman,6,3,9,", "6/3/3/9", "MA is 6 in the file, and a new Lineman has 5, so it is taken for an increase"),
        ("Lineman,5,3,8,", "5/3/3/8", "taken for an injury"),
        ("Lineman,6,3,9,\nLineman,6,3,9,", "5/3/3/9", "Each Lineman: MA is 6 in the file, but 5 in these rules"),
        ("Lineman,7,3,9,+MA", "6/3/3/9", "make it 6, which is kept"),
        ("Lineman,5,2+,10+,", "5/3/4/9", "AG is 2+ in the file"),
    ],
)
def test_a_stat_that_differs_is_told(rows, stats, note):
    player, notes = one(rows, "Position,MA,AG,AV,Skills")
    assert str(player.stats) == stats
    assert note in notes


def test_an_increase_that_an_injury_cancelled_keeps_its_value():
    assert one("Lineman,+ST/-ST")[0].value == 100_000
    assert one("Lineman,6,100k", "Position,SPP,Value")[0].value == 100_000
    assert "100k in the file, and 50k" in one("Lineman,0,100k", "Position,SPP,Value")[1]


def test_a_later_edition_is_carried_as_far_as_it_goes():
    later = (
        XML.replace("orc.lrb6", "4321")
        .replace("<positionId>orc.blackorc", "<position>Big Un Blocker</position><positionId>11")
        .replace("orc.thrower", "orc.shaman")
        .replace("<apothecaries>1", "<dedicatedFans>2</dedicatedFans><apothecaries>2")
        .replace("Smashed Hip (-MA)", "Broken Arm (-PA)")
        .replace('nr="7"', 'nr="7" status="journeyman"')
    )
    imported = read(later)
    assert [each.position.name for each in imported.entrant.sheet.players] == ["blitzer", "black-orc-blocker"]
    told = ("<dedicatedFans>", "those of Orc", "(-PA)", "as Black Orc Blocker", "shaman", "journeyman", "limit of 1")
    assert [words in note for words, note in zip(told, imported.notes, strict=True)] == [True] * len(told)


def test_what_is_not_read_is_named():
    _, notes = one("Lineman,left-handed,6\nSponsored by Squig Ale", "Position,Remarks,SPP")
    assert "columns are not read: Remarks" in notes
    assert "Sponsored by Squig Ale" in notes
    assert "his 6 SPP earn 1 more" in notes


def test_a_variant_leaves_out_what_it_bans():
    imported = read(f"{TOP}Apothecary,1\nPosition,Skills\nLineman,Secret Weapon\n", Settings(variant="drakkar").rules)
    assert "apothecary" not in imported.entrant.sheet.staff
    assert "Secret Weapon is left out: secret-weapon is banned (K35)" in " ".join(imported.notes)


def test_the_roster_is_asked_for_when_several_fit():
    text = "Position\nLineman\nCatcher\n"
    assert "high-elf, human" in faults(text)[0]
    team = read(text, roster="High Elves", name="Spires", coach="Ann").entrant
    assert (team.sheet.roster.name, team.name, team.coach) == ("high-elf", "Spires", "Ann")


def test_all_faults_come_at_once():
    spoilt = SHEET.replace(",17,", ",many,").replace("3,Lobber", "2,Lobber").replace("50k", "lots")
    assert faults(spoilt.replace("Re-rolls,2", "Re-rolls,9")) == (
        'line 5 (Grüber): SPP is "many", which is not a count; write a whole number, such as 2',
        "line 7 (Lobber): line 6 (Old Tusk) is number 2 too; give one of them another",
        "the team: a team may have 8 re-rolls, not 9 (L2); change that in the file",
        'line 16: the treasury is "lots", which is not a sum of gold; write it as 50,000 or 50k',
    )


REFUSED = {
    "it is empty": b" \n",
    "over the limit of 100,000 bytes": b"x" * (MOST_BYTES + 1),
    "save the team's sheet as CSV": b"PK\x03\x04....",
    "not a text file": b"\x89PNG\x00\x00",
    "no Position column": "Name,Skills\nSnig,Dodge\n",
    "it has no players": "Name,Position\n",
    "DOCTYPE": '<!DOCTYPE team [<!ENTITY a "b">]><team>&a;</team>',
    "line 4: this is not well-formed XML": XML.replace("&amp;", "&"),
    "it holds <roster>": "<roster/>",
    "fit none in these rules": "<team><player><position>Samurai</position></player></team>",
    "use straight double quotes": JSON.replace('"race"', "\u201crace\u201d"),
    "take the comment out": f"// ours\n{JSON}",
    'no list of "players"': '{"players": 3}',
    "give the JSON of one": '{"players":' + "[" * 5000,
    "did you mean orc": JSON.replace('"Orc"', '"Ork"'),
    "most of its players have no position": JSON.replace('"Orc"', '"Vampire"'),
    "line 5: a quotation mark is never closed": f'{TOP}Position,Skills\nLineman,"Block\nLineman,Guard\n',
    "not clear how many Re-rolls": SHEET.replace("2,x,", "2,3,"),
    'is "3" here, but "2" on line 2': f"{TOP}Position\nLineman\nRe-rolls,3\n",
    "could give the position": "Type,Position\nBig,Troll\n",
    "took a cell for a formula": f"{TOP}Position,Skills\nLineman,#NAME?\n",
    "(Snig): he has no position": SHEET.replace("Goblin", ""),
    "line 6: the limit for troll is 1": f"{TOP}Position\nTroll\nTroll\n",
    "it has 17 players": f"{TOP}Qty,Position\n16,Lineman\n1,Troll\n",
    "over 5,000 lines": "Position\n" + "a\n" * 5000,
    "over 2,000 characters": f"{TOP}Position\n" + "a," * 3000,
    "more skills and injuries": f"{TOP}Position,Skills\nLineman," + "a/" * 200,
}


@pytest.mark.parametrize("words", REFUSED)
def test_a_refusal_names_its_cause(words):
    assert words in " ".join(faults(REFUSED[words]))


def test_xml_in_a_namespace_and_utf_16_is_read():
    text = XML.replace("<team ", '<team xmlns="urn:x" ').replace("UTF-8", "UTF-16")
    assert replace(read(text.encode("utf-16")), notes=()) == read(XML)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(
    st.sampled_from([XML, JSON, SHEET]), st.floats(0, 1), st.integers(0, 30), st.text(',;"\n<>{}[]+-9xé\0', max_size=4)
)
def test_a_damaged_file_is_read_or_refused_in_words(text, where, cut, pasted):
    start = int(where * len(text))
    try:
        assert read(text[:start] + pasted + text[start + cut :]).entrant.sheet.players
    except ExchangeError as error:
        told = error.faults
    else:
        told = ()
    assert all(": " in fault and "; " in fault for fault in told)


@pytest.mark.parametrize(
    "text",
    [
        "Roster,Dwarf\nTreasury,1,050,000\nApothecary,1,50,000\nPosition\nRunner\n",
        "Roster,Dwarf\nPosition,Qty,Treasury,Rerolls\nRunner,2,1,000,000,3\n",
        "Roster,Dwarf\nTreasury: 50,000 gp\nPosition\nRunner\n",
        "Roster,Dwarf\nNo,Name,Position,Value,SPP,TD\n1,Ann,Runner,80,000,5\n",
        "Roster,Dwarf\nTreasury,150,000\nPosition,AV,Value,SPP\nRunner,8,80,000,5\n",
    ],
)
def test_a_sum_with_no_quotes_round_it_is_one_cell(text):
    clean = text.replace(",050,000", "050000").replace(",000", "000")
    assert read(text) == read(clean)


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("Treasury,1,150,000", "1,150,000 may be one sum, or two cells"),
        ("Treasury,1,250", "1,250 may be one sum, or two cells"),
        ("Apothecary,50,000", "it is not clear how many"),
        ("Treasury,50000000", "the treasury cannot be 50,000,000"),
        ("Treasury,50.5", "the treasury cannot be 50,500"),
    ],
)
def test_a_doubtful_sum_is_refused(row, words):
    (fault,) = faults(f"Roster,Dwarf\n{row}\nPosition\nRunner\n")
    assert fault.startswith(f"line 2: {words}")


@pytest.mark.parametrize("skills", ["\u201cBlock, Guard\u201d", '\xa0"Block, Guard"', '\t"Block, Guard"'])
def test_each_cell_may_be_quoted_in_its_own_way(skills):
    player, _ = one(f'"Ann, \u201cthe Axe\u201d, Jr",Lineman,{skills},16', "Name,Position,Skills,SPP")
    assert (player.name, player.skills) == ("Ann, \u201cthe Axe\u201d, Jr", ("block", "guard"))
