"""A league's own rules and skills, in Python."""

import importlib.metadata
import json

import pytest

from housebowl import HousebowlError, Match, chance
from housebowl.kit import D6, Agility, Needs, Rule, Square, TableResult, load_rules, register
from housebowl.notation.reader import read_log
from housebowl.variants import plugins

POSITION = """
[Variant lrb6+ours.toml]
[Team red]
[Team blue]
[Player red.1 at=F8 skills=%s]
[Player blue.1 at=G8]
[Turn red 1.1]
F8 E8
"""
MUD = """
from housebowl.kit import Rule

class Mud(Rule):
    name = "mud"

    def on_test(self, game, test):
        test.add(-1, "mud")
"""


class Puddles(Rule):
    name = "puddles"
    squares: tuple[Square, ...]
    needs: Needs = 4


class DeepPuddles(Puddles):
    name = "deep-puddles"


class Slippery(Agility):
    name = "slippery"
    bonus: int = 1

    def on_test(self, game, test):
        test.modify(self.bonus, self)


class Streaker(TableResult):
    name = "streaker"

    def resolve(self, game):
        game.roll_on("streaker")


@pytest.fixture
def installed(monkeypatch):
    def install(*values):
        points = [importlib.metadata.EntryPoint("ours", value, plugins.GROUP) for value in values]
        monkeypatch.setattr(importlib.metadata, "entry_points", lambda group: points * (group == "housebowl.rules"))
        plugins.installed.cache_clear()

    yield install
    plugins.installed.cache_clear()


def test_settings_are_checked_and_set(ours, faults):
    register(Puddles)
    rules = ours('rules.add = ["puddles"]\nsettings.puddles.squares = ["F8"]')
    assert (rules.rules["puddles"].squares, rules.rules["puddles"].needs) == ((rules.board.squares["F8"],), 4)
    assert "it lacks squares" in faults('rules.add = ["puddles"]')[0]
    found = faults('rules.add = ["puddles"]\n[settings.puddles]\nsquares = ["F80"]\nneeds = 9\nneed = 2')
    assert found == [
        'ours.toml, line 3, settings.puddles.squares.1: it cannot be "F80"; '
        "name a square of the pitch, which lies within A1:Z15",
        "ours.toml, line 4, settings.puddles.needs: it cannot be 9; make it less than or equal to 7",
        "ours.toml, line 5, settings.puddles.need: there is no such key; did you mean needs?",
    ]


def test_a_subclass_takes_over_the_settings_of_the_rule_that_it_replaces(ours):
    register(Puddles)
    register(DeepPuddles)
    text = 'rules.add = ["puddles"]\nsettings.puddles = { squares = [], needs = 2 }\n'
    assert ours(text + 'when.overtime.false.rules.replace.puddles = "deep-puddles"').rules["deep-puddles"].needs == 2


def test_a_new_skill_counts_in_the_odds():
    register(Slippery)
    files = {"ours.toml": 'skills.add = ["slippery"]\nsettings.slippery.bonus = -1'}
    assert str(chance(POSITION % "slippery", files=files).chance) == "1/2"


def test_a_skill_takes_the_place_of_ours_only_when_the_file_says_so():
    register(type("Dodge", (Slippery,), {"name": "dodge"}))
    assert str(chance(POSITION % "dodge", files={"ours.toml": ""}).chance) == "8/9"
    assert str(chance(POSITION % "dodge", files={"ours.toml": 'skills.replace = ["dodge"]'}).chance) == "5/6"


def test_a_row_brings_in_a_leagues_own_event_with_its_own_table():
    register(Streaker)
    text = 'tables.kickoff.rows.2-12 = "streaker"\ntables.streaker = { roll = "d6", rows = { 1-6 = "caught" } }'
    match = Match("lrb6+ours.toml", seed=1, files={"ours.toml": text})
    while match.question.kind != "action":
        match.answer(match.question.options[0])
    assert "@streaker(" in match.log()
    assert Match.from_log(match.log()).view() == match.view()


def test_an_entry_point_needs_no_flag(installed, ours, faults, tmp_path, monkeypatch):
    (tmp_path / "muddy_league.py").write_text(MUD)
    monkeypatch.syspath_prepend(tmp_path)
    installed("muddy_league", "absent_league")
    assert "mud" in ours('rules.add = ["mud"]').rules
    assert "absent_league did not load" in faults('rules.add = ["sleet"]')[0]


def test_neither_a_file_nor_a_log_runs_code(cli, tmp_path, monkeypatch):
    (tmp_path / "mud.py").write_text("open('ran', 'w')\n" + MUD)
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "ours.toml").write_text('rules.add = ["mud", "mud.py", "mud:Mud"]\ninclude = ["mud.py"]')
    (tmp_path / "a.log").write_text("[Plugin mud.py rule=mud]" + POSITION % "block")
    assert cli("variants", "ours.toml").status == 1
    assert "needs the rule mud from mud.py" in cli("replay", "a.log").out
    assert not (tmp_path / "ran").exists()


def test_an_edited_rule_is_run_afresh(tmp_path):
    path, files = tmp_path / "mud.py", {"ours.toml": 'rules.add = ["mud"]'}
    for penalty, odds in (("-1", "1/2"), ("-2", "1/3")):
        path.write_text(MUD.replace("-1", penalty))
        load_rules(path)
        assert str(chance(POSITION % "block", files=files).chance) == odds


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("on_test", "on_tset", "mud.py, class Mud: there is no hook on_tset; did you mean on_test?"),
        ('"mud"\n', '"Deep Mud"\n', 'give it name = "deep-mud"'),
        ('name = "mud"', "", "it defines no rule or skill"),
        ("(Rule):", "(Rule)", "mud.py, line 4: SyntaxError"),
        ("import Rule", "import Rool", "mud.py, line 2: ImportError"),
        ('"mud"\n', '"mud"\n    depth: "Unknown" = 1\n', "it cannot be set up (NameError"),
        ("on_test", "on_dodge", "there is no hook on_dodge; see docs/house-rules.md; on_test hears a dodge"),
        ("housebowl.kit import", "housebowl import", "; what a rule needs is in housebowl.kit"),
        ("housebowl.kit import", "our_helpers import", "; install it, or put its folder on PYTHONPATH"),
        ("test.add", "test.ad", "mud.py, line 8, on_test: AttributeError"),
        ("game, test", "test", "give it the arguments"),
        (
            'on_test(self, game, test):\n        test.add(-1, "mud")',
            'on_turn_start(self, game, team):\n        game.roll_among("Lucky Day", [1, 2])',
            "line 8, on_turn_start: ValueError: a log cannot hold the name",
        ),
        (
            'test.add(-1, "mud")',
            "self.seen = getattr(self, 'seen', 0) + 1; test.add(self.seen % 7 - 4, 'mud')",
            "trial",
        ),
        (
            'on_test(self, game, test):\n        test.add(-1, "mud")',
            "on_turn_start(self, game, team):\n        self.seen = team.fame = getattr(self, 'seen', 0) + 1",
            "did not replay",
        ),
    ],
)
def test_a_mistake_in_a_rule_is_the_users_to_mend(old, new, words, cli, tmp_path):
    (tmp_path / "mud.py").write_text(MUD.replace(old, new))
    (tmp_path / "ours.toml").write_text('rules.add = ["mud"]')
    run = cli("variants", "ours.toml", "--rules", "mud.py", "--json")
    assert run.status == 1
    assert words in run.json["faults"][0]["message"], json.dumps(run.json)


def test_a_rule_that_fails_in_play_is_not_called_our_bug(cli, tmp_path, monkeypatch):
    monkeypatch.delenv("HOUSEBOWL_TRACEBACK")
    (tmp_path / "mud.py").write_text(MUD.replace("test.add", "test.ad"))
    (tmp_path / "ours.toml").write_text('rules.add = ["mud"]')
    run = cli("match", "lrb6+ours.toml", "--rules", "mud.py", "--seed", "1")
    assert (run.status, run.err[:26]) == (1, "housebowl: mud.py, line 8,")


@pytest.mark.parametrize(
    ("source", "words"), [("absent.py", "no such file"), ("absent", "no such module"), ("a.toml", "not Python")]
)
def test_rules_that_cannot_be_found(source, words):
    with pytest.raises(HousebowlError, match=words):
        load_rules(source)


def test_only_a_rule_can_be_registered():
    with pytest.raises(HousebowlError, match="not a rule or a skill"):
        register(D6)


def test_a_missing_rule_is_one_fault_whatever_else_the_file_gives_it(faults):
    text = 'rules.add = ["mud"]\nsettings.mud.depth = 2\n[tables.puddles]\nroll = "d6"\nrows = { 1-6 = "wet" }'
    (fault,) = faults(text)
    assert "there is no rule mud" in fault


class Signpost(Rule):
    name = "signpost"

    def on_entered(self, game, arrival):
        game.remember("entered", (*(game.recall("entered") or ()), game.board.names[arrival.player.square]))

    def on_settled(self, game, player):
        game.remember("settled", game.board.names[player.square])


@pytest.mark.rule("P29")
@pytest.mark.parametrize("variant", ["lrb6+ours.toml+pit-traps", "lrb6+pit-traps+ours.toml"])
def test_a_rule_hears_of_the_square_where_a_trampoline_lands_a_player(variant):
    register(Signpost)
    log = f"""
        [Variant {variant}]
        [Team red]
        [Team blue]
        [Player red.1 at=N8]
        [Player red.2 at=C2]
        [Player blue.1 at=X2]
        [Trap at=O8 kind=trampoline owner=blue]
        [Turn red 1.1]
        [Dice 3 4]
        N8 O8
    """
    game = read_log(log, files={"ours.toml": 'rules.add = ["signpost"]'}).game
    assert game.recall("entered").count("S8") == 1
    assert game.recall("settled") == "S8"


@pytest.mark.parametrize("command", ["match ours.toml --bots random", "play ours.toml", "variants ours.toml"])
@pytest.mark.parametrize("added", ["", 'rules.add = ["mud"]'])
def test_a_rule_that_no_file_names_is_pointed_out(command, added, cli, tmp_path):
    (tmp_path / "mud.py").write_text(MUD)
    (tmp_path / "ours.toml").write_text(f'extends = "lrb6"\nturns_per_half = 1\n{added}')
    run = cli(*command.split(), "--rules", "mud.py")
    assert (run.status, 'as in rules.add = ["mud"]' in run.err) == (0, not added)


def test_what_a_rule_prints_stays_out_of_the_json(cli, tmp_path):
    (tmp_path / "mud.py").write_text(MUD + 'print("squelch")')
    run = cli("variants", "--rules", "mud.py", "--json")
    assert (run.json["faults"], run.err) == ([], "squelch\n")


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ('game.roll("lucky day", D6)', 'line 8, on_test: ValueError: a log cannot hold the name "lucky day"'),
        ('game.confirm(Topic("Go on", "?"), test.player)', 'cannot hold the name "Go on"'),
        ('game.ask(Topic("way", "?"), game.active, ("go left", "stay"))', 'cannot hold the option "go left"'),
        ('game.ask(Topic("way", "?"), game.active, [])', "the question way has no options"),
        ("raise SystemExit(0)", "line 8, on_test: SystemExit"),
        ('pass\n    marks = "muddy"', "its marks must be a tuple"),
    ],
)
@pytest.mark.parametrize("command", ["match", "variants"])
def test_a_rule_is_stopped_where_it_goes_wrong(body, words, command, cli, tmp_path, monkeypatch):
    monkeypatch.delenv("HOUSEBOWL_TRACEBACK")
    rule = MUD.replace('test.add(-1, "mud")', body).replace("import Rule", "import D6, Rule, Topic")
    (tmp_path / "mud.py").write_text(rule)
    (tmp_path / "ours.toml").write_text('rules.add = ["mud"]')
    run = cli(command, "lrb6+ours.toml", "--rules", "mud.py", "--json")
    assert run.status == 1
    assert words in run.json["faults"][0]["message"]


def test_a_result_that_compiled_code_refuses_is_laid_at_the_rules_door(tmp_path):
    refusal = TypeError("None object expected; got bool")
    assert plugins.blame(refusal) is None
    (tmp_path / "mud.py").write_text(MUD)
    load_rules(tmp_path / "mud.py")
    assert str(plugins.blame(refusal)).startswith("mud.py: a rule gave a value of the wrong type")


def test_a_rule_may_choose_from_any_sequence_and_give_a_setting_any_free_name():
    @register
    class Lots(Rule):
        name = "lots"
        who: int

        def on_match_start(self, game):
            game.teams[0].score = game.roll_among("lot", range(self.who, self.who + 1))

    match = Match("lrb6+ours.toml", seed=1, files={"ours.toml": 'rules.add = ["lots"]\nsettings.lots.who = 4'})
    assert match.view()["teams"]["red"]["score"] == 4
