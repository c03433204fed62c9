"""What steady does in positions where a good coach has no doubt."""

import pytest
from tabletop import blue, red, table

from housebowl import Match
from housebowl.bots import make_bot


def answers(play, team="red", most=60):
    """What steady says for a team, until a die is wanted or another coach is asked."""
    bot, match, given = make_bot("steady", 1, team), play.match, []
    while len(given) < most and match.question and match.question.team == team and match.question.kind != "roll":
        given.append(bot.choose(match))
        match.answer(given[-1])
    return given


def choice(play):
    return make_bot("steady", 1, play.question.team).choose(play.match)


def test_he_scores_before_he_risks_a_block():
    play = table(
        """
          T U V W
        7 c . . .
        8 . . . .
        9 . r b .
        """,
        c=red(ball=True),
    )
    answers(play)
    assert play.view["teams"]["red"]["score"] == 1


def test_he_stands_a_player_up_before_he_rolls_anything():
    pitch = """
          J K L M N
        8 p b . r b
        9 . . . r .
    """
    play = table(pitch, p=red(state="prone"), spares=False)
    assert answers(play)[:2] == ["move:red.1", "stop"]


def test_he_brings_an_assist_and_then_blocks_on_two_dice():
    pitch = """
          G H I J K
        8 h . . r b
    """
    play = table(pitch, h=red(), r=red("block"), spares=False)
    given = answers(play)
    assert (given[0], given[-1]) == ("move:red.1", "block:K8")
    assert len(play.match._game.wanted.dice.sides) == 2


def test_he_does_not_block_uphill():
    play = table("  J K\n8 r O", O=blue("block", st=5), spares=False)
    assert "block:K8" not in answers(play)


def test_he_blitzes_the_carrier_and_not_an_easier_man():
    pitch = """
          F G H I J
        5 . . . . w
        8 r . . . c
    """
    play = table(pitch, r=red("block"), c=blue(ball=True), w=blue(st=2), spares=False)
    given = answers(play)
    assert (given[0], given[-1]) == ("blitz:red.1", "block:J8")


def test_he_cages_the_carrier():
    pitch = """
          G H I J K L M N O P Q
        6 . r . . . . . . . . .
        7 . r . . . . . . . . .
        8 c . . . . . . . . . b
        9 . r . . . . . . . . .
       10 . r . . . . . . . . .
    """
    play = table(pitch, c=red(ball=True), b=blue("block", st=6, ma=9), spares=False)
    answers(play)
    game = play.match._game
    corners = [game.at(game.board.beyond(game.ball, direction)) for direction in (2, 4, 6, 8)]
    assert sum(player is not None and player.team.key == "red" for player in corners) >= 3


def test_he_sends_the_surest_hands_for_the_ball():
    pitch = """
          F G H I J
        8 r . o . s
    """
    play = table(pitch, s=red("sure-hands"))
    answers(play)
    assert (play.waiting, play.view["action"]["player"]) == ("pick-up", "red.2")


@pytest.mark.parametrize(("turn", "throws"), [("red 1.8", True), ("red 1.1", False)])
def test_he_passes_when_there_is_no_time_to_run(turn, throws):
    pitch = """
          J K L M N O P Q R S T U V W X Y
        8 c . . . . . . . . . . . . . . r
    """
    play = table(pitch, c=red(ball=True), r=red(), turn=turn)
    assert ("throw" in answers(play)) is throws


def test_he_blitzes_from_where_the_push_is_into_the_crowd():
    pitch = """
          G H I J K
        1 . . . . b
        2 r . . . .
    """
    play = table(pitch, r=red("block"), spares=False)
    assert answers(play)[-1] == "block:K1"
    assert play.go("block P", until="follow")["b"].at is None


@pytest.mark.parametrize(
    ("attacker", "defender", "dice", "face"),
    [
        (red("block", st=4), blue(), "BP", "B"),
        (red(st=4), blue(), "BP", "P"),
        (red("block", st=4), blue("dodge"), "B!", "B"),
        (red("block", st=4), blue("block"), "B!", "!"),
        (red(), blue(st=4), "AD", "A"),
    ],
)
def test_he_picks_the_die_by_both_players_skills(attacker, defender, dice, face):
    play = table("  J K\n8 a d", a=attacker, d=defender).move("J8 #K8", f"block {dice}", until="die")
    assert choice(play) == face


@pytest.mark.parametrize(("dice", "answer"), [("AA", "team"), ("PP", "no"), ("AD", "no")])
def test_he_rerolls_a_block_only_to_save_the_turn(dice, answer):
    play = table("  J K\n8 a b", a=red(st=4), teams={"red": "rerolls=3"})
    assert choice(play.move("J8 #K8", f"block {dice}", until="reroll")) == answer


def test_he_keeps_his_last_reroll_for_the_ball():
    def after_a_failed_dodge(ball):
        play = table("  I J K\n8 . a b", a=red(ball=ball), teams={"red": "rerolls=1"})
        return choice(play.move("J8 I8", "dodge 1", until="reroll"))

    assert (after_a_failed_dodge(False), after_a_failed_dodge(True)) == ("no", "team")


def test_he_uses_a_skills_reroll_before_the_teams():
    play = table("  I J K\n8 . a b", a=red("dodge", ball=True), teams={"red": "rerolls=3"})
    assert choice(play.move("J8 I8", "dodge 1", until="reroll")) == "dodge"


@pytest.mark.parametrize(("ball", "answer"), [(True, "yes"), (False, "no")])
def test_he_finds_out_when_an_optional_skill_pays(ball, answer):
    """Wrestle fells a carrier who has Block, and would spare an opponent who is going down alone."""
    attacker = red("wrestle") if ball else red("wrestle", "block")
    play = table("  J K\n8 a d", a=attacker, d=blue("block", ball=True) if ball else blue(av=5))
    assert choice(play.move("J8 #K8", "block B", until="wrestle")) == answer


def test_his_wizard_strikes_a_carrier_who_is_about_to_score():
    play = table("  C D\n8 . c", c=blue(ball=True), teams={"red": "wizard=1"})
    assert answers(play) == ["lightning-bolt", "D8"]


def test_he_spends_an_underdogs_money():
    match = Match.from_log("[Variant lrb6]\n[Seed 1]\n[Team red roster=human treasury=300]\n[Team blue roster=orc]")
    while match.question.kind != "petty-cash":
        match.answer(match.question.options[0])
    match.answer("300")
    bought = []
    while match.question.kind in ("inducement", "mercenary-skill"):
        bought.append((match.question.team, make_bot("steady", 1, match.question.team).choose(match)))
        match.answer(bought[-1][1])
    assert {team for team, ware in bought if ware != "no"} == {"red", "blue"}


def test_he_puts_his_strongest_on_the_line():
    match = Match("lrb6", ["orc", "orc"], 1)
    bots = {team: make_bot("steady", 1, team) for team in ("red", "blue")}
    while match.question.kind != "kick":
        match.answer(bots[match.question.team].choose(match))
    game = match._game
    line = game.board.zones["line-of-scrimmage"]
    kickers = game.fielded(game.team(match.question.team))
    assert sorted(player.st for player in kickers if player.square in line) == sorted(each.st for each in kickers)[-3:]


@pytest.mark.parametrize("declared", ["move", "blitz", "pass", "handoff", "foul"])
def test_he_finishes_an_action_that_another_coach_began(declared):
    play = table("  U V\n8 c .", c=red(ball=True))
    play.go(f"action {declared}:red.1, step V8")
    answers(play)
    assert play.view["teams"]["red"]["score"] == 1


def test_he_shoots_at_an_open_goal():
    play = table("  U V\n8 c .", c=red(ball=True), variant="soccer")
    assert "shoot" in answers(play)


def test_he_walks_round_an_open_pit():
    pitch = "  U V\n8 c ."
    play = table(pitch, c=red(ball=True), variant="lrb6+pit-traps", tags="[Trap at=W8 kind=pit owner=blue open=yes]")
    assert "W8" not in answers(play)
    assert play.view["teams"]["red"]["score"] == 1
