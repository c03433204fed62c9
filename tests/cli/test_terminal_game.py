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
    first = cli("play", "--seed", "1", "--log", "my match.log", typed="attack\nquit\n")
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
    assert run.out.endswith("housebowl play --log lrb6.log --coaches me,random --ask-all\n")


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
