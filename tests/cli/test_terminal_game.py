import shlex
from pathlib import Path

import pytest

from housebowl import Match
from housebowl.cli import files


def saved(name="posed.log"):
    return Match.from_log(Path(name).read_text(), real_dice=True)


def at(player):
    return saved().view()["players"][player]["at"]


@pytest.fixture
def table(cli, posed):
    """Types lines at the posed position, with real dice."""
    return lambda *lines: cli("play", "--log", "posed.log", "--real-dice", typed="".join(f"{each}\n" for each in lines))


def test_a_whole_match_is_played_from_a_pipe(cli):
    run = cli("play", "--seed", "3", typed="end\n1\nstop\n" * 200)
    assert run.status == 0
    assert "saved in lrb6.log" in run.out
    assert "Full time" in run.out
    assert max(map(len, run.out.splitlines())) <= 80
    assert cli("replay", "lrb6.log", "--strict", "--json").json["over"]


@pytest.mark.parametrize("flags", [[], ["--real-dice", "--coaches", "me,random,random,random"]])
def test_the_first_answer_always_gets_through_a_match(cli, flags):
    # With real dice a 1 is no answer to two dice or a block, so those are typed in between.
    typed = "1\n3+4\nP\nPP\nPPP\n" if flags else "1\n"
    run = cli("play", "megabowl", "--option", "turn_limit=4", "--seed", "2", *flags, typed=typed * 600)
    assert run.status == 0
    assert saved("megabowl.log").over
    assert max(map(len, run.out.splitlines())) <= 80


def test_the_printed_command_resumes_the_match(cli):
    first = cli("play", "--seed", "1", "--log", "my match.log", "--coaches", "me,random", typed="attack\nquit\n")
    text = Path("my match.log").read_text()
    assert first.status == 0
    assert "@setup:red" in text
    again = cli(*shlex.split(first.out.splitlines()[-1])[1:], typed="end\n")
    assert again.status == 0
    assert "Resuming my match.log" in again.out
    assert "= red 1.2" in Path("my match.log").read_text()
    assert [path.name for path in Path().iterdir()] == ["my match.log"]


def test_a_new_match_takes_a_free_name(cli):
    Path("lrb6.log").write_text("notes")
    assert "saved in lrb6-2.log" in cli("play").out
    assert Path("lrb6.log").read_text() == "notes"


@pytest.mark.parametrize(
    "arguments",
    [["megabowl"], ["--teams", "orc,orc"], ["--option", "overtime=true"], ["--seed", "2"], ["--coaches", "nobody"]],
)
def test_a_conflict_leaves_the_log_alone(cli, posed, position, arguments):
    run = cli("play", "--log", "posed.log", *arguments)
    assert (run.status, posed.read_text()) == (1, position)
    assert run.err.startswith("housebowl: ")


def test_flags_that_agree_with_the_log_resume_it(cli):
    arguments = ("play", "megabowl", "--teams", "orc,orc,human,human", "--option", "turn_limit=9", "--seed", "4")
    cli(*arguments, "--log", "a.log")
    assert "Resuming" in cli(*arguments, "--log", "a.log").out


def test_a_faulty_log_is_left_alone(cli, posed, position):
    posed.write_text(position + "F8 A1\n")
    run = cli("play", "--log", "posed.log")
    assert (run.status, posed.read_text()) == (1, position + "F8 A1\n")
    assert "line 12" in run.err


def test_comments_are_kept_in_backups_that_are_never_overwritten(table, posed, position):
    for comment in ("{first}", "{second}"):
        posed.write_text(position + comment)
        table()
    assert Path("posed.log.bak").read_text() == position + "{first}"
    assert Path("posed.log-2.bak").read_text() == position + "{second}"


def test_a_failed_save_leaves_the_last_one_whole(cli, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    cli("play", "--seed", "1")
    text = Path("lrb6.log").read_text()
    monkeypatch.setattr(files.os, "fsync", full)
    run = cli("play", "--log", "lrb6.log", typed="1\n")
    assert (run.status, run.err) == (1, "housebowl: cannot write lrb6.log: no space left on device\n")
    assert [path.read_text() for path in Path().iterdir()] == [text]


def test_ctrl_c_leaves_cleanly(cli, monkeypatch):
    def interrupt(prompt):
        raise KeyboardInterrupt

    monkeypatch.setattr("builtins.input", interrupt)
    run = cli("play", "--ask-all")
    assert run.status == 0
    assert run.out.endswith("housebowl play --log lrb6.log --coaches me,steady --ask-all\n")


def test_the_board_tells_players_apart_without_colour(table):
    rows = {line[:2].strip(): line for line in table("F8 E8z0(6)").out.splitlines()}
    assert "R2*" in rows["3"]
    assert "B2x" in rows["4"]
    assert "r1  . B1" in rows["8"]
    assert "R+/" in rows["12"]


def test_a_terminal_gets_colour(table, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm-256color")
    assert "48;5;160mR1 " in table().out


def test_with_real_dice_a_number_is_the_die_and_the_roll_is_explained(table):
    run = table("F8 E8", "7", "2", "keep the roll", "3 4")
    assert "cannot come up 7 (N3)" in run.prose
    assert "D6 shows 2, +1 dodging, making 3; needs 4: failure" in run.prose
    assert "F8 E8z0(2) v(7) *" in saved().log()


@pytest.mark.parametrize(
    "lines",
    [
        ["F8#G8 (P)H8f"],
        ["f8#g8", "p", "no", "h8", "y"],
        ["block F8", "#G8", "P", "2", ">H8f"],
        ["block:red.1", "block G8", "P", "n", "H8", "follow up"],
    ],
)
def test_a_block_may_be_typed_in_many_ways(table, lines):
    assert "Refused" not in table(*lines).out
    assert (at("red.1"), at("blue.1")) == ("G8", "H8")


def test_a_path_goes_on_from_the_acting_player(table):
    table("move C3", "D3", "E3 F3 G3")
    assert at("red.2") == "G3"


def test_a_pass_is_not_mistaken_for_a_square(table):
    assert "Refused" not in table("pass C3", "pF8", "6", "6").out
    assert saved().view()["ball"]["held_by"] == "red.1"


def test_a_lone_square_shows_the_player_and_spends_nothing(table):
    assert "MA6 ST3 AG3 AV8  Block" in table("F8", "A1").out
    assert not any(player["acted"] for player in saved().view()["players"].values())


def test_a_refusal_gives_its_rule_and_asks_again(table):
    run = table("F8 G8", "999", "[/]", "dance", "", "C3 D3")
    assert run.out.count("Refused") == 4
    assert "because blue.1 is there (C29)" in run.prose
    assert at("red.2") == "D3"


def test_a_person_cannot_speak_for_a_bot(cli, posed):
    assert "red can concede only for itself" in cli("play", "--log", "posed.log", typed="@concede:blue\n").out
    assert "blue wins" in cli("play", "--log", "posed.log", typed="@concede:red\n").out


def test_commands_show_help_teams_players_and_a_log_without_its_seed(cli):
    run = cli("play", "--seed", "1", typed="help\nteam blue\ninfo red.9\nlog\nboard\nteam pink\n")
    for words in ("F8 E9 #D10", "black orc", "Pass, Sure Hands", "[Variant lrb6]", "there is no team pink"):
        assert words in run.out
    assert "[Seed" not in run.out


# What a variant puts on the board

TRAPS = """\
[Variant lrb6+pit-traps]
[Team red]
[Team blue]
[Player red.1 at=N8]
[Player red.2 at=C3 state=prone,in-pit]
[Player blue.1 at=X13]
[Trap at=C3 kind=quicksand owner=red open=yes]
[Trap at=E5 kind=trampoline owner=red]
[Trap at=O8 kind=mine owner=blue]
[Trap at=P9 kind=spiked owner=blue open=yes]
[Turn red 1.1]
"""


@pytest.fixture
def trapped(cli, monkeypatch):
    monkeypatch.setenv("COLUMNS", "110")
    Path("traps.log").write_text(TRAPS)
    return lambda coaches, typed="", *flags: cli(
        "play", "--log", "traps.log", "--coaches", coaches, *flags, typed=typed
    )


def board_rows(text):
    return {line[:2].strip(): line for line in text.splitlines()}


def test_features_marks_and_notes_are_drawn_with_a_legend(trapped):
    run = trapped("me,random", "info P9\n")
    rows = board_rows(run.out)
    assert ("R2/!" in rows["3"], "?T" in rows["5"], "R1   ?" in rows["8"], " W " in rows["9"]) == (True,) * 4
    for words in ("W P9: A spiked pit", "?T E5: A face-down counter of red: a trampoline", "red.2 dies in the quick"):
        assert words in run.prose
    assert "info P9 P9: A spiked pit" in run.prose


def test_a_person_never_sees_a_bots_secret_even_when_he_rolls_for_it(trapped):
    run = trapped("me,random", "log\nend\n" + "board\nlog\npeek\n6\n" * 5, "--real-dice", "--seed", "1")
    assert "[Trap at=O8 kind=? owner=blue]" in run.out
    assert "mine" not in run.out


def test_people_at_one_keyboard_see_no_secret_until_one_peeks(trapped):
    before, _, after = trapped("me,me", "board\nlog\ninfo E5\npeek\n").prose.partition("look away")
    private, _, after = after.partition("Everyone may look")
    assert "trampoline" in private
    assert "trampoline" not in before + after
    assert "mine" not in before + private + after


def test_counters_are_laid_in_few_keys_while_the_others_look_away(cli, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    typed = "red\nP4\nA1 pit\np4 trap d\npit P5\nP6,pit\nP7 mine\nP7\nP8\nP9\nlog\n"
    run = cli("play", "lrb6+pit-traps", "--coaches", "me,me", "--seed", "1", "--log", "a.log", typed=typed)
    assert "@trap:P4,trap-door @trap:P5,pit @trap:P6,pit @trap:P7,blank" in Path("a.log").read_text()
    blues, reds, _ = run.out.split("\x1b[3J")
    for words in ("look away", "say which", "A1 is outside", "no counter left that can be a mine", "a trap door"):
        assert words in blues
    assert "@trap:P4,?" in reds
    assert "a trap door" not in reds
    assert len(blues.splitlines()) < 250


def test_walls_and_numbered_features_are_drawn(cli):
    run = cli("play", "dungeon", "--seed", "1", "--coaches", "me")
    assert board_rows(run.out)["3"].startswith(" 3####@1")
    assert ": end zone   # wall" in run.out


def test_each_zone_of_a_map_has_its_own_sign(cli):
    run = cli("play", "soccer", "--seed", "1", "--coaches", "me")
    signs = [run.out[run.out.index(f" {zone}") - 1] for zone in ("penalty area", "centre circle", "wide zone")]
    assert len({*signs, "."}) == 4
    assert all(sign in board_rows(run.out)["7"] for sign in signs[:2])
