"""Living Rulebook 1.x: fouls, the kick-off, the weather, scoring and staff."""

import pytest
from lrb1_table import LRB6, before_the_toss, internet, kicked, restart
from tabletop import ALONE, FACE_OFF, Table, blue, red

from housebowl import HousebowlError, Match, chance

DOWN = blue(state="prone")
HARMLESS = "armour 1+2"
KICK = "deviation 3, deviation 1"
FELLED = "block D, armour 6+6"
BLOCK = "J8#K8 >L8f"


def foul(script, **more):
    return internet(FACE_OFF, b=DOWN, **more).move("J8 xK8", script)


@pytest.mark.rule("I1")
def test_the_lrb6_edition_keeps_his_rules_and_drops_the_amendments():
    play = internet(FACE_OFF, tags=LRB6, b=blue("wrestle")).move(BLOCK, f"{FELLED}, injury 5+5, casualty 4+1")
    assert play["b"].injury == "miss-next-game"
    assert foul("armour 4+4", tags=LRB6)["r"].state == "sent-off"
    assert internet("E L\n5 r c", tags=LRB6, r=red(ball=True), c=red()).move("E5 pL5", "pass 4, catch 6").carrier == "c"


# Fouls


@pytest.mark.rule("I19")
def test_a_foul_has_a_point_on_the_armour_and_doubles_go_unseen():
    play = foul("armour 4+4, injury 2+2, referee 5")
    assert (play["b"].state, play["r"].state, play.turnover) == ("stunned", "standing", False)


@pytest.mark.rule("I19", "I25")
def test_assists_on_both_sides_count_and_may_be_declined():
    drawing = """
          I J K L
        8 b r v r
    """
    assert internet(drawing, v=DOWN).move("J8 xK8", "armour 4+4, injury 1+1, referee 1")["v"].state == "stunned"
    assert internet(drawing, v=DOWN).move("J8 xK8 @assist:L8,no", "armour 4+4, referee 1")["v"].state == "prone"


@pytest.mark.rule("I19", "I25")
@pytest.mark.parametrize(("die", "state"), [(6, "standing"), (5, "sent-off"), (1, "sent-off")])
def test_a_six_quashes_the_call_and_its_turnover(die, state):
    play = foul(f"{HARMLESS}, referee 6, argue yes, argue {die}")
    assert (play["r"].state, play.turnover) == (state, state == "sent-off")
    assert ("The coach of red may not argue." in play.view["notes"]) == (die == 1)


@pytest.mark.rule("I19")
def test_an_ejected_coach_is_not_asked():
    assert foul(f"{HARMLESS}, referee 6", tags="[State ejected=red]")["r"].state == "sent-off"


@pytest.mark.rule("I19")
def test_the_eye_lasts_through_a_touchdown_but_not_into_the_next_half():
    watching = "The referee is watching red: +2 to notice a foul."
    play = restart(internet("Y\n8 r", r=red(ball=True), tags="[State eye=red]").move("Y8 Z8"))
    assert play.view["notes"] == [watching]
    play = restart(internet(ALONE, turn="blue 1.8", tags="[State eye=red spared=blue]").end_turn())
    assert play.view["notes"] == []


@pytest.mark.parametrize("state", ["eye=green", "eye=red,blue", "spared=3", "ejected=x"])
def test_a_posed_referee_must_name_the_teams(state):
    with pytest.raises(HousebowlError, match=r"no team|one team"):
        internet(ALONE, tags=f"[State {state}]")


@pytest.mark.rule("I25")
def test_there_is_no_clock_and_no_illegal_procedure():
    play = internet(ALONE).move("J8 K8")
    assert play.refuses("@time-out")
    assert play.refuses("@illegal-procedure")


# Stunned players, and scoring


@pytest.mark.rule("I19")
def test_turning_face_up_is_a_whole_action_with_no_roll():
    play = internet(ALONE, r=red("bone-head", "jump-up", state="stunned"))
    assert play.refuses("J8 u K8") == "C22"
    assert play.refuses("J8 @blitz") == "C23"
    assert (play.move("J8 u")["r"].state, play.last_line) == ("prone", "J8 u")
    assert play.refuses("J8 u") == "C22"
    assert play.end_turn(2).move("J8 K8", "bone-head 2")["r"].state == "standing"


@pytest.mark.rule("I19")
def test_a_carrier_scores_only_where_his_action_ends():
    assert internet("Y\n8 r", r=red(ball=True)).move("Y8 Z8 Y9").team("red").score == 0
    assert internet("Y\n8 r", r=red(ball=True)).move("Y8 Z8 Z9").team("red").score == 1
    play = internet("X Y\n8 c r", r=red(ball=True), c=red()).move("Y8 Z8 pX8", "pass 6, catch 6")
    assert (play.team("red").score, play.carrier) == (0, "c")


# The weather


@pytest.mark.rule("I19")
def test_the_heat_strikes_only_after_a_touchdown():
    heat = "[Weather sweltering-heat]"
    play = internet("Y\n8 r", r=red(ball=True), tags=heat).move("Y8 Z8", "heat 1, heat 2, heat 2")
    assert play.question.player == "red.2"
    assert internet(ALONE, turn="blue 1.8", tags=heat).end_turn().waiting == "setup"


@pytest.mark.rule("I19", "I25")
def test_rain_hinders_catches_and_spares_interceptions():
    rain = {"tags": "[Weather pouring-rain]", "r": red(ball=True)}
    assert internet("E G I\n5 r b .", **rain).move("E5 pI5 %G5", "intercept 6").carrier == "b"
    assert internet("E G I\n5 r b .", b=blue(ag=4), **rain).move("E5 pI5 %G5", "intercept 5").carrier == "b"
    assert internet("E F\n5 r c", c=red(), **rain).move("E5 hF5", "catch 3, scatter 3").turnover


# The kick-off


@pytest.mark.rule("I19", "I21")
def test_the_table_is_rolled_before_the_scatter_and_played_after_it():
    play = kicked(f"kickoff 3+4, {KICK}, weather 3+4, scatter 3")
    assert "@kick:G8 @kickoff(7) (3)(1)H8 @weather(7)" in play.match.log()
    assert (play.ball, play.turn) == ("I8", "red 1.1")


@pytest.mark.rule("I21")
def test_a_riot_moves_both_markers():
    play = kicked(f"kickoff 1+1, {KICK}, riot 4, scatter 3")
    assert (play.turn, play.team("blue").turns) == ("red 1.5", 4)


@pytest.mark.rule("I21")
@pytest.mark.parametrize(("half", "then"), [(1, "setup-square"), (2, "mvp")])
def test_a_riot_may_end_the_half(half, then):
    play = internet("B\n8 b", turn=f"blue {half}.3", b=blue(ball=True)).move("B8 A8").set_up()
    play.go(f"kick G8, kickoff 1+1, {KICK}, riot 6", until=then)
    assert (play.view["turn"]["half"], play.ball) == (2, None)


@pytest.mark.rule("I21")
@pytest.mark.parametrize(("fans", "spared"), [(0, ["blue"]), (1, ["blue", "red"]), (2, ["red"])])
def test_get_the_ref(fans, spared):
    play = kicked(f"kickoff 1+2, {KICK}, get-the-ref 3+3, get-the-ref 3+4, scatter 3", red=f"fans={fans}")
    assert play.view["notes"] == [f"The referee will not penalise {key} in this half." for key in spared]


@pytest.mark.rule("I21")
def test_a_team_that_got_the_ref_fouls_with_no_roll():
    play = foul(HARMLESS, tags="[State spared=red eye=blue]")
    assert (play.waiting, play.view["notes"]) == ("action", ["The referee will not penalise red in this half."])


@pytest.mark.rule("I21")
@pytest.mark.parametrize(
    ("dice", "event", "staff"),
    [("2+3", "cheering-fans", "fans=2 cheerleaders=1"), ("4+5", "brilliant-coaching", "fans=9 assistant-coaches=3")],
)
def test_a_contest_for_a_reroll_is_rolled_again_on_a_tie(dice, event, staff):
    play = kicked(f"kickoff {dice}, {KICK}, {event} 1, {event} 4, {event} 2, {event} 6, scatter 3", red=staff)
    assert (play.team("red").rerolls, play.team("blue").rerolls) == (0, 1)


@pytest.mark.rule("I21")
def test_a_bad_kick_scatters_two_dice():
    assert kicked("kickoff 3+3, deviation 5, deviation 3+4, scatter 1").ball == "G14"


@pytest.mark.rule("I21")
@pytest.mark.parametrize(("dice", "kind", "team"), [("2+2", "setup", "blue"), ("4+4", "free-move", "red")])
def test_perfect_defence_and_quick_snap(dice, kind, team):
    assert kicked(f"kickoff {dice}, {KICK}", until=kind).question.team == team


@pytest.mark.rule("I21")
def test_marked_players_may_act_in_a_blitz():
    assert "block:blue.2" in kicked(f"kickoff 5+5, {KICK}").question.options


@pytest.mark.rule("I21")
def test_a_rock_hits_both_teams_on_a_tie():
    rocks = "throw-a-rock 3+3, throw-a-rock 2+2, rock-victim 2, injury 4+4, rock-victim 1, injury 1+1"
    play = kicked(f"kickoff 5+6, {KICK}, {rocks}, scatter 3", blue="fans=2")
    assert (play["red.2"].state, play["blue.1"].state) == ("ko", "stunned")


@pytest.mark.rule("I21")
def test_an_invasion_hits_each_player_once_at_most():
    hits = "invasion-victim 3, injury 1+1, invasion-victim 1, injury 1+1, injury 4+4"
    play = kicked(f"kickoff 6+6, {KICK}, pitch-invasion 3+3, pitch-invasion 2+2, invasion 5, {hits}, scatter 3")
    assert [play[f"blue.{n}"].state for n in (1, 2, 3)] == ["stunned", "ko", "stunned"]


# Staff


@pytest.mark.rule("I20")
@pytest.mark.parametrize(
    ("injury", "state"), [("injury 1+1", "stunned"), ("injury 4+4", "ko"), ("injury 6+6, casualty 6", "out")]
)
@pytest.mark.parametrize("die", [1, 2])
def test_the_apothecary_undoes_any_injury_on_a_two(injury, state, die):
    play = internet(FACE_OFF, teams={"blue": "apothecary=1"})
    play.move(BLOCK, f"{FELLED}, {injury}, apothecary yes, apothecary {die}")
    assert (play["b"].state, play.team("blue").staff) == ("prone" if die == 2 else state, {})
    assert die == 1 or (play["b"].injury, play["r"].spp) == (None, 0)


@pytest.mark.rule("I20", "I25")
def test_the_apothecary_brings_a_player_from_the_crowd_to_the_reserves():
    play = internet("J\n1 b\n2 r", teams={"blue": "apothecary=1"})
    assert play.move("J2#J1 f", "block P, injury 4+4, apothecary yes, apothecary 2")["b"].state == "reserves"


@pytest.mark.rule("I20")
def test_the_odds_count_the_apothecary():
    def casualty(staff):
        teams = f"[Team red]\n[Team blue {staff}]\n[Player red.1 at=J8]\n[Player blue.1 at=K8 state=prone]"
        return chance(f"{teams}\n[Turn red 1.1]\nJ8 xK8", ["casualty:blue.1"]).chance

    assert casualty("") * 72 == 5
    assert casualty("apothecary=1") * 6 == casualty("")


@pytest.mark.rule("I20", "I24")
def test_a_niggling_injury_keeps_a_player_out_unless_he_is_treated():
    players = ("[Player red.1-3 niggling=1]", "[Player blue.1-3]")
    play = before_the_toss(red="apothecary=1", players=players)
    play.go("niggling 1, apothecary yes, niggling 2, niggling 1", until="toss")
    assert [play[f"red.{n}"].state for n in (1, 2, 3)] == ["reserves", "reserves", "out"]
    assert internet(FACE_OFF, b=blue(niggling=1)).move(BLOCK, f"{FELLED}, injury 3+4")["b"].state == "stunned"


@pytest.mark.rule("I20")
@pytest.mark.parametrize(("die", "own", "left"), [(1, 0, 1), (3, 1, 0), (5, 2, 0), (6, 3, 0)])
def test_the_master_chef(die, own, left):
    play = before_the_toss(red="chef=1", blue="rerolls=1").go(f"toss 1, receive red, master-chef {die}")
    assert (play.team("red").rerolls, play.team("blue").rerolls) == (own, left)


@pytest.mark.rule("I20", "I24")
def test_after_the_match_come_the_serious_injuries_and_the_alchemist():
    play = internet(FACE_OFF, turn="red 2.8", teams={"red": "score=1 alchemist=1", "blue": "turn=8"})
    assert play.move(BLOCK, f"{FELLED}, injury 5+5, casualty 4")["b"].injury == "serious"
    play.end_turn().go("mvp 1, mvp 1, serious-injury 6+3, alchemist 4")
    assert (play["b"].injury, play["b"].stats["st"], play.team("red").staff["winnings"]) == ("st", 2, 40_000)


@pytest.mark.rule("I20")
@pytest.mark.parametrize(("size", "asked"), [(15, True), (16, False)])
def test_the_necromancer_needs_room_on_the_roster(size, asked):
    zombies = f"[Player red.1 position=zombie at=J8]\n[Player red.2-{size} position=zombie]"
    play = Table(f"[Team red roster=undead]\n[Team blue]\n{zombies}\n[Player blue.1 at=K8]\n[Turn red 1.1]")
    play.move(BLOCK, f"{FELLED}, injury 6+6, casualty 6" + ", raise-the-dead yes" * asked)
    assert len(play.view["players"]) == 17
    assert play["red.16"].state == "reserves"


def test_a_league_changes_the_numbers():
    text = 'format = 1\nextends = "internet"\n[settings.referee]\nsees_on = 3\n'
    header = "[Variant strict.toml]\n[Team red]\n[Team blue]\n[Player red.1 at=J8]\n[Player blue.1 at=K8 state=prone]"
    match = Match.from_log(f"{header}\n[Turn red 1.1]\nJ8 xK8 v(3) @referee(3) *", files={"strict.toml": text})
    assert match.view()["players"]["red.1"]["state"] == "sent-off"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ('rules.drop = ["one-skill-a-roll"]', "claw does nothing without the rule one-skill-a-roll"),
        ('rules.replace.referee = "doubles"', "get-the-ref does nothing without the rule referee"),
        ("settings.secret-weapon.sent_off_on.chainsore = 5", "did you mean chainsaw"),
        ('settings.heat-after-touchdowns.weather = "fog"', "there is no weather fog"),
        ('weather.blizzard.longest_pass = "quick"', "could throw nowhere"),
        ('tables.serious-injury.rows.63 = "gout"', "gout is not a lasting injury"),
    ],
)
def test_a_file_that_cannot_be_played_is_refused(change, cause):
    with pytest.raises(HousebowlError, match=cause):
        Match("ours.toml", files={"ours.toml": f'format = 1\nextends = "internet"\n{change}\n'})
