"""Rosters, starting teams, team files and `housebowl team`."""

import json

import pytest

from housebowl import HousebowlError, Match
from housebowl.cli import main
from housebowl.rosters.book import find_roster, find_star, rosters, star_players
from housebowl.rosters.lookup import find_position
from housebowl.teams.files import TeamError, find_team
from housebowl.teams.legality import check_team
from housebowl.teams.starting import starting_file, starting_team
from housebowl.variants.loader import load

RULES, _ = load("lrb6")
WOLVES = """\
name = "Sjø \\"Wolves\\" {1}"
roster = "norsca"
rerolls = 2
fan_factor = 2
apothecary = true

[[players]]
position = "berserker"
name = "Åse"
number = 7
skills = ["mighty-blow", "dodge"]
increase = "st"

[[players]]
position = "lineman"
count = 11
"""


def team(top="", *players, roster="human", linemen=11):
    """Lines 1 and 2 are the roster and `top`, and the first of `players` starts on line 3."""
    first = next(iter(find_roster(RULES, roster).positions))
    tables = [*players, f'position = "{first}"\ncount = {linemen}']
    return check_team(RULES, "\n".join([f'roster = "{roster}"', top, *(f"[[players]]\n{each}" for each in tables)]))


def faults(verdict):
    return [(fault.rule, fault.line) for fault in verdict.faults]


@pytest.fixture
def run(capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return stop.value.code or 0, "".join(capsys.readouterr())

    return run


@pytest.fixture
def wolves(tmp_path):
    path = tmp_path / "wolves.toml"
    path.write_text(WOLVES, encoding="utf-8")
    return path


@pytest.mark.rule("L1", "L3")
@pytest.mark.parametrize("roster", rosters(RULES))
def test_each_starting_team_is_legal_and_worth_the_whole_budget(roster):
    verdict = check_team(RULES, starting_file(RULES, rosters(RULES)[roster]))
    ready = find_team(RULES, roster)
    assert (verdict.faults, verdict.cost, ready.value) == ([], 1_000_000, 1_000_000)
    assert verdict.sheet.players == ready.players
    assert Match(teams=[roster, "human"], seed=1).question.kind == "receive"


def test_the_starting_teams_field_most_extraordinary_skills():
    fielded = {
        skill for roster in rosters(RULES) for player in starting_team(RULES, roster).players for skill in player.skills
    }
    extraordinary = {name for name, skill in RULES.skills.items() if skill.category == "E"}
    assert extraordinary - fielded <= {"fan-favourite", "stakes", "swoop"}


@pytest.mark.rule("L5", "L42", "L43", "L44")
def test_the_data_names_only_skills_that_are_played():
    assert (len(rosters(RULES)), len(star_players(RULES))) == (27, 57)
    everyone = [
        *star_players(RULES).values(),
        *(each for roster in rosters(RULES).values() for each in roster.positions.values()),
    ]
    assert {skill for each in everyone for skill in each.skills} <= RULES.skills.keys()
    assert [star.name for star in find_roster(RULES, "khorne").stars] == ["grashnak-blackhoof", "morg-n-thorg"]
    assert find_roster(RULES, "human").reroll_cost == 50_000
    assert (find_star(RULES, "Humerus Carpal").stats.st, find_star(RULES, "bertha").stats.ag) == (2, 2)
    assert find_star(RULES, "crazy-igor").position.tags == ("thrall",)


@pytest.mark.parametrize(
    ("roster", "position", "meant"),
    [
        ("Dwarves", "Troll Slayers", "troll-slayer"),
        ("WOODELF", "War Dancer", "wardancer"),
        ("Nurgle's Rotters", "warrior", "nurgle-warrior"),
        ("Empire", "Human Linemen", "lineman"),
        ("Sea Elves (Union)", "catcher", "catcher"),
        ("norse", "Snow_Troll", "yhetee"),
    ],
)
def test_names_resolve_by_alias_case_and_punctuation(roster, position, meant):
    assert find_position(find_roster(RULES, roster), position).name == meant


@pytest.mark.rule("L1")
def test_size_position_limits_and_budget():
    assert faults(team(linemen=10)) == [("L1", 3)]
    assert faults(team("", 'position = "catcher"', linemen=16)) == [("L1", 3)]
    assert faults(team("", 'position = "ogre"', 'position = "ogre"')) == [("L1", 6)]
    assert faults(team("rerolls = 8\nfan_factor = 6")) == [("L1", 1)]
    assert faults(team("rerolls = 8\nfan_factor = 5")) == []
    assert team("rerolls = 8\nfan_factor = 6\nbudget = 1200").treasury == 190_000


@pytest.mark.rule("L2")
def test_extras_have_prices_and_limits():
    assert team("rerolls = 2\nfan_factor = 9\ncheerleaders = 3\nassistant_coaches = 1\napothecary = 1").cost == 830_000
    for top in ("rerolls = 9", "fan_factor = 10", "apothecary = 2"):
        assert faults(team(top)) == [("L2", 2)]
    assert faults(team("fan_factor = 10\nbudget = 1100")) == []
    for roster in ("khemri", "necromantic", "nurgle", "undead"):
        assert faults(team("apothecary = true", roster=roster)) == [("L2", 2)]


@pytest.mark.rule("L3")
@pytest.mark.parametrize("treasury", ["80", "80000", '"80k"', '"80,000"'])
def test_team_value_leaves_out_the_treasury_and_the_absent(treasury):
    top = f"rerolls = 2\ntreasury = {treasury}"
    fit, short = team(top, linemen=12), team(top, 'position = "lineman"\nmiss_next_game = true')
    assert (fit.value, fit.treasury) == (700_000, 80_000)
    assert (short.value, short.cost, len(short.sheet.players)) == (650_000, 700_000, 11)


@pytest.mark.rule("L4", "L22")
@pytest.mark.parametrize(
    ("gains", "added"),
    [
        ('skills = ["block"]', 20),
        ('skills = ["guard"]', 30),
        ('increase = "ma"', 30),
        ('increase = "+1 AV"', 30),
        ('increase = "ag"', 40),
        ('increase = ["st", "st"]', 100),
        ('decrease = "av"\nniggling = 2', 0),
        ('increase = "ma"\ndecrease = "ma"', 30),
    ],
)
def test_improvements_add_value_and_injuries_take_none_away(gains, added, tmp_path):
    path = tmp_path / "ours.toml"
    path.write_text(
        f'roster = "human"\n[[players]]\nposition = "lineman"\ncount = 10\n[[players]]\nposition = "lineman"\n{gains}'
    )
    match = Match(teams=[path, "orc"], seed=1)
    assert match._sheet.teams[0].value == (550 + added) * 1000
    assert Match.from_log(match.log())._sheet == match._sheet


@pytest.mark.rule("SK6", "L19", "L20", "L21")
@pytest.mark.parametrize(
    ("gains", "rule"),
    [
        ('skills = ["block"]', "SK6"),
        ('skills = ["guard", "Guard"]', "SK6"),
        ('skills = ["stab"]', "SK6"),
        ('skills = ["claw"]', "L20"),
        ('skills = ["frenzy", "grab"]', "L21"),
        ('increase = ["ag", "ag", "ag"]', "L21"),
        ('skills = "guard, tackle, dodge, fend, pro, kick, pass"', "L19"),
    ],
)
def test_what_a_player_cannot_gain(gains, rule):
    assert faults(team("", f'position = "blitzer"\n{gains}')) == [(rule, 5)]


@pytest.mark.rule("C54", "L4")
def test_no_characteristic_falls_below_one():
    assert faults(team("", 'position = "troll"\ndecrease = "ag"', roster="orc")) == [("C54", 5)]


@pytest.mark.rule("L5")
def test_all_faults_come_at_once_each_with_its_line():
    text = """\
roster = "human"  # [[players]] = {
rerols = 2
fan_factor = "lots"
wizard = 1
players = [
    { position = "blitzr", number = 4 },
    { position = "catcher", count = 5, skills = ["blok"] },
    { position = "lineman", number = 4, rerolls = 1 },
    { count = 1, increase = "iq" },
    { position = "Griff Oberwald", name = 7 },
]
"""
    found = check_team(RULES, text).faults
    assert [fault.line for fault in found] == [2, 3, 4, 5, 6, 7, 7, 8, 8, 9, 9, 10, 10]
    messages = "\n".join(fault.message for fault in found)
    for mend in ("blitzr: did you mean blitzer?", "did you mean rerolls?", "did you mean block?", "given on line 6"):
        assert mend in messages


@pytest.mark.rule("L5")
def test_bad_syntax_does_not_hide_other_faults():
    verdict = team("rerolls = 9", "position = lineman", "position = \u201cogre", 'position = "blitzr"')
    assert faults(verdict) == [("L2", 2), ("L5", 4), ("L5", 6), ("L1", 8)]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[[players",
        "players = 3",
        "[players]\nposition = 'lineman'",
        "roster = ['human']\n[[players]]\ncount = 1e300\nskills = [[1], {a = 2}]\n[players.x]\ny = 1979-05-27",
        "rerolls = " + "9" * 5000,
        "rerolls = 0x" + "f" * 5000,
        "a = " + "[" * 5000,
        'name = """\n[[players]]\n"""\nroster = "elf"\nroster = "orc"',
    ],
    ids=lambda text: text[:12],
)
def test_any_text_gives_faults_and_no_error(text):
    verdict = check_team(RULES, text)
    assert verdict.sheet is None
    assert verdict.faults
    assert all(1 <= fault.line <= text.count("\n") + 1 for fault in verdict.faults)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_other_encodings_and_spellings_read_the_same(encoding, wolves, tmp_path):
    text = WOLVES.replace("mighty-blow", "Mighty Blow").replace("fan_factor", "Fan-Factor").replace("norsca", "NORSE")
    other = tmp_path / "other.txt"
    other.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert find_team(RULES, other) == find_team(RULES, wolves)


def test_a_team_pasted_from_a_web_page_reads_the_same():
    pasted = "```toml\n" + WOLVES.replace(" = ", "\xa0= ") + "```\n"
    assert check_team(RULES, pasted).sheet == check_team(RULES, WOLVES).sheet is not None


def test_a_log_carries_the_whole_team_and_no_path(wolves):
    match = Match(teams=[str(wolves), "orc"], seed=1)
    log = match.log()
    wolves.unlink()
    assert '[Player red.7 name="Åse" position=berserker stats=6/4/3/7 skills=mighty-blow,dodge]' in log
    assert "wolves.toml" not in log
    assert Match.from_log(log).view()["teams"]["red"]["name"] == 'Sjø "Wolves" {1}'
    assert Match.from_log(log)._sheet == match._sheet


def test_a_match_refuses_an_illegal_or_missing_file(wolves, tmp_path):
    wolves.write_text(WOLVES.replace("berserker", "berserkr").replace("rerolls = 2", "rerolls = 9"), encoding="utf-8")
    with pytest.raises(TeamError, match=r"line 3: .*line 8: ") as refusal:
        Match(teams=[wolves, "orc"])
    assert len(refusal.value.faults) == 3
    for missing in (tmp_path / "none.toml", tmp_path):
        with pytest.raises(HousebowlError, match="cannot read"):
            Match(teams=[missing, "orc"])


def test_team_check_reports_in_thousands(run, wolves):
    status, output = run("team", "check", wolves, "--json")
    report = json.loads(output)
    assert status == 0
    assert [report[key] for key in ("legal", "cost", "budget", "value", "faults")] == [True, 930, 1000, 930, []]
    assert "Åse" in run("team", "check", wolves)[1]
    wolves.write_text(WOLVES.replace("dodge", "dodje"), encoding="utf-8")
    status, output = run("team", "check", wolves, "--json")
    assert (status, json.loads(output)["legal"], json.loads(output)["faults"][0]["line"]) == (1, False, 11)
    assert "line 11: there is no skill dodje: did you mean dodge? (L20)" in run("team", "check", wolves)[1]


def test_team_show(run):
    assert len(json.loads(run("team", "show", "--json")[1])["rosters"]) == 27
    assert "wood-elves" in run("team", "show")[1]
    assert "Grotty" in run("team", "show", "Ogres")[1]
    assert json.loads(run("team", "show", "orc", "--json")[1])["starting_team"]["players"]["blitzer"] == 4
    assert check_team(RULES, run("team", "show", "skaven", "--toml")[1]).faults == []
    assert run("team", "show", "skavn") == (
        1,
        "housebowl: roster skavn: there is no such roster; did you mean skaven?\n",
    )


def test_a_position_is_suggested_by_its_other_name_too():
    with pytest.raises(HousebowlError, match="did you mean blitzer"):
        find_position(find_roster(RULES, "norse"), "blitzr")
