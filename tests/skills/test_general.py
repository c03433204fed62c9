"""Block, Frenzy, Sure Hands and Tackle."""

import pytest
from tabletop import FACE_OFF, blue, red, table

ON_THE_BALL = """
      J K
    8 r o
"""


@pytest.mark.rule("C41")
def test_block_keeps_an_attacker_or_a_defender_up_on_both_down():
    play = table(FACE_OFF, r=red("block")).move("J8#K8", "block B, armour 7")
    assert (play["r"].state, play["b"].state, play.turnover) == ("standing", "prone", False)
    play = table(FACE_OFF, b=blue("block")).move("J8#K8", "block B, armour 7")
    assert (play["r"].state, play["b"].state, play.turnover) == ("prone", "standing", True)


@pytest.mark.rule("C41")
@pytest.mark.parametrize(
    ("script", "falls"), [("A", "r"), ("!, push L8, follow no", "b"), ("D, push L8, follow no", "b")]
)
def test_block_is_no_help_on_other_faces(script, falls):
    play = table(FACE_OFF, r=red("block"), b=blue("block")).move("J8#K8", f"block {script}, armour 7")
    assert play[falls].state == "prone"


@pytest.mark.rule("SK1")
def test_block_may_be_declined():
    play = table(FACE_OFF, r=red("block"), ask_all=True).move("J8#K8", "block B, block no, armour 7, armour 7")
    assert play["r"].state == "prone"


@pytest.mark.rule("C47", "C48")
def test_frenzy_follows_up_and_blocks_twice_but_never_three_times():
    play = table(FACE_OFF, r=red("frenzy")).move("J8#K8", "block P, push L8, block P, push M8", until="action")
    assert (play["r"].at, play["b"].at) == ("L8", "M8")


@pytest.mark.rule("C48")
def test_frenzy_blocks_again_after_a_stumble_only_if_the_defender_stays_up():
    play = table(FACE_OFF, r=red("frenzy"), b=blue("dodge")).move("J8#K8", "block !, push L8, block P, push M8")
    assert play["b"].at == "M8"
    play = table(FACE_OFF, r=red("frenzy")).move("J8#K8", "block !, push L8, armour 7", until="action")
    assert play["r"].at == "K8"


@pytest.mark.rule("C39", "C48")
def test_frenzy_counts_assists_again():
    pitch = """
          J K L
        7 . . x
        8 r b .
    """
    play = table(pitch, r=red("frenzy"), x=blue()).move("J8#K8", "block P, push L8, block AD", until="die")
    assert play.question.team == "blue"


@pytest.mark.rule("C32", "C48")
def test_frenzys_second_block_costs_a_blitzer_a_square_by_going_for_it_if_need_be():
    play = table(FACE_OFF, r=red("frenzy", ma=1)).move("J8 @blitz #K8", "block P, push L8, gfi 1, armour 7")
    assert (play["r"].at, play["r"].state, play["b"].at) == ("K8", "prone", "L8")


@pytest.mark.rule("C32", "C48")
def test_frenzys_second_block_is_skipped_with_no_movement_left():
    play = table(FACE_OFF.replace("J", "H"), r=red("frenzy", ma=1))
    play.move("H8 I8 J8 #K8", "gfi 2, gfi 2, block P, push L8", until="action")
    assert (play["r"].at, play["b"].at) == ("K8", "L8")


@pytest.mark.rule("C48")
def test_frenzy_does_nothing_for_a_defender():
    assert table(FACE_OFF, b=blue("frenzy")).move("J8#K8", "block P, push L8, follow no")["r"].at == "J8"


@pytest.mark.rule("C34", "C77")
def test_sure_hands_rerolls_a_failed_pick_up():
    play = table(ON_THE_BALL, r=red("sure-hands")).move("J8 K8", "pick-up 2, reroll sure-hands, pick-up 3")
    assert play.carrier == "r"


@pytest.mark.rule("SK1")
def test_sure_hands_may_be_declined():
    assert table(ON_THE_BALL, r=red("sure-hands")).move("J8 K8", "pick-up 2, reroll no, scatter 1").turnover


@pytest.mark.rule("C64")
def test_sure_hands_does_not_reroll_a_catch():
    assert table(FACE_OFF, r=red(ball=True), b=red("sure-hands")).move("J8 hK8", "catch 1, scatter 1").turnover


@pytest.mark.rule("C30")
def test_tackle_denies_the_dodge_reroll_but_not_the_teams():
    play = table(FACE_OFF, r=red("dodge"), b=blue("tackle"), teams={"red": "rerolls=1"})
    assert play.move("J8 I8", "dodge 1", until="reroll").question.options == ("team", "no")


@pytest.mark.rule("C30", "SK3")
@pytest.mark.parametrize(("row", "state"), [("6", "standing"), ("7", "prone")])
def test_tackle_works_only_from_a_tackle_zone_on_the_square_left(row, state):
    pitch = f"""
          I J K
        {row} t . .
        8 . r b
    """
    play = table(pitch, r=red("dodge"), t=blue("tackle", state=state))
    assert not play.move("J8 J7", "dodge 1, reroll dodge, dodge 6").turnover


@pytest.mark.rule("C41", "C48")
def test_tackle_fells_a_stumbling_defender_who_has_dodge():
    play = table(FACE_OFF, r=red("tackle"), b=blue("dodge")).move("J8#K8", "block !, push L8, follow no, armour 7")
    assert play["b"].state == "prone"


@pytest.mark.rule("C39")
def test_an_assisters_tackle_does_not_count():
    pitch = """
          J K
        7 . t
        8 r b
    """
    play = table(pitch, t=red("tackle"), b=blue("dodge")).move("J8#K8", "block !!, push L8, follow no")
    assert play["b"].state == "standing"


@pytest.mark.rule("SK1")
def test_tackle_may_be_declined():
    play = table(FACE_OFF, r=red("tackle"), b=blue("dodge"), ask_all=True)
    assert play.move("J8#K8", "block !, tackle no, dodge yes, push L8, follow no")["b"].state == "standing"
