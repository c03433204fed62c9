"""The match page, in a real browser."""

import random
import re

import httpx
import pytest
from clicking import PHONE, Coach, host
from playwright.sync_api import expect
from serving import Link, Server, new_match, until

from housebowl import Match

pytestmark = pytest.mark.browser

SKIRMISH = """
[Variant lrb6]
[Team red roster=human rerolls=2]
[Team blue roster=orc]
[Player red.1 at=L8 position=blitzer]
[Player red.2 at=I6 position=thrower]
[Player red.3 at=P4 position=catcher]
[Player red.4 at=J11 position=lineman]
[Player red.5 at=C12 position=catcher skills=leap]
[Player blue.1 at=M8 position=black-orc-blocker]
[Player blue.2 at=M5 position=lineman]
[Ball I6]
[Turn red 1.1]
"""
FAR_APART = """
[Variant dungeon]
[Team red]
[Team blue]
[Team green]
[Team gold]
[Player red.1 at=B14]
[Player blue.1 at=AA14]
[Player green.1 at=Z15]
[Player gold.1 at=Z13]
[Turn red 1.1]
"""
SHOT = """
[Variant soccer]
[Team red]
[Team blue]
[Player red.1 at=A8 state=keeper]
[Player red.2 at=L14]
[Player blue.1 at=D8]
[Player blue.2 at=Z8 state=keeper]
[Ball D8]
[Turn blue 1.1]
"""


@pytest.fixture
def data(server_data):
    return server_data


@pytest.fixture
def http(server):
    with httpx.Client(base_url=server, timeout=60, trust_env=False) as client:
        yield client


@pytest.fixture
def sit(new_page):
    def sit(url, **options):
        return Coach(
            new_page(**{"reduced_motion": "reduce", "viewport": {"width": 960, "height": 640}, **options}), url
        )

    return sit


def opening(variant, **options):
    """The tags of a new match, to be hosted with the same dice on every run."""
    lines = Match(variant, seed=1, options=options).log(spectator=True).splitlines(keepends=True)
    return "".join(line for line in lines if line.startswith("["))


def place_of(coach, player):
    return coach.know(f"table.view.players['{player}'].at")


def test_a_whole_drakkar_match_against_a_bot(data, http, sit):
    link = Link(http, host(data, opening("drakkar"), "me", "steady")["host"])
    coach, chance = sit(link.url), random.Random(1)
    while True:
        coach.page.wait_for_selector("#table:not([data-asking='']), .result")
        if not coach.asked:
            break
        coach.answer_somehow(chance, actions=1)

    state = link.state()
    assert state["view"]["over"]
    expect(coach.page.locator(".result .score")).to_have_text(
        [str(t["score"]) for t in state["view"]["teams"].values()]
    )
    expect(coach.page.get_by_role("link", name="Watch the replay")).to_have_attribute("href", f"/replay/{link.token}")
    with coach.page.expect_download() as download:
        coach.press("Download the log")
    assert download.value.path().read_text() == link.log()
    coach.press("Menu")
    expect(coach.part("dialog")).to_contain_text(state["dice"]["key"])


def test_a_dungeon_match_from_four_browsers_with_a_reload(data, http, sit):
    urls = host(data, opening("dungeon", turn_limit=4), "me", "friend", "friend", "friend")
    links = {name: Link(http, url) for name, url in urls.items()}
    coaches = {team: sit(links[team if team != "red" else "host"].url) for team in ("red", "blue", "green", "gold")}
    expect(coaches["red"].page.locator(".presence[data-online]")).to_have_count(3)
    chance, reloaded = random.Random(2), False
    while (state := links["spectator"].state())["waiting_for"]:
        coach = coaches[state["waiting_for"]]
        coach.page.wait_for_selector(f"#table[data-step='{state['step']}']:not([data-asking=''])")
        if coach.asked == "step" and not reloaded:
            before = coach.part("log").text_content()
            coach.page.reload()
            coach.wait_to_be_asked("step")
            expect(coach.part("log")).to_have_text(before)
            reloaded = True
        coach.answer_somehow(chance, actions=int(not reloaded))

    assert reloaded
    for coach in coaches.values():
        expect(coach.page.locator(".result")).to_be_visible()
        assert coach.know("table.view.players") == state["view"]["players"]


def test_a_soccer_shot_is_aimed_on_the_goal_and_saved(data, sit):
    coach = sit(host(data, SHOT, "me", "me", dice=[6, 6])["host"])
    coach.select("D8")
    coach.press("Shoot")
    expect(coach.page.locator(".chart [data-option='8,2']")).to_contain_text("%")
    coach.page.click(".chart [data-option='8,2']")

    expect(coach.page.locator("#log [data-name=save][data-verdict=good]")).to_contain_text("D6 shows 6")
    expect(coach.page.locator("#scoreboard .score")).to_have_text(["0", "0"])
    assert until(lambda: coach.know("table.view.ball.held_by")) == "red.1"


def lay(coach, square, face):
    coach.wait_to_be_asked("trap")
    coach.click(square)
    coach.part("card").get_by_role("button", name=face, exact=True).click()
    expect(coach.part("log")).to_contain_text(f"{square},{face.lower()}")


def to_the_traps(links):
    """Gives the team that lays first, and a square of its half."""
    while True:
        link = next(link for link in links.values() if link.state()["question"])
        question = link.state()["question"]
        if question["kind"] == "trap":
            return question["team"], question["options"][700].partition(",")[0]
        link.move("answer", option=question["options"][-1])


def test_a_trap_is_laid_and_its_face_never_reaches_the_opponent(http, sit, new_page):
    links = new_match(http, "friend", "friend", variant="lrb6+pit-traps")
    team, square = to_the_traps(links)
    page, responses, messages = new_page(), [], []
    page.on("response", lambda response: responses.append(response) if "/api/" in response.url else None)
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: messages.append(frame)))
    opponent = Coach(page, links["blue" if team == "red" else "red"].url)
    coach = sit(links[team].url)

    lay(coach, square, "Trampoline")
    coach.hover(square)
    expect(coach.part("inspector")).to_contain_text("trampoline")
    expect(opponent.part("log")).to_contain_text(f"{square},?")
    opponent.press("Notation")
    expect(opponent.part("notation-text")).to_contain_text(f"{square},?")

    traffic = "\n".join([*messages, *(response.text() for response in responses)])
    assert messages
    assert f"{square},?" in traffic
    assert "trampoline" not in traffic.lower()


def test_round_one_screen_a_secret_waits_behind_a_curtain(http, sit):
    links = new_match(http, "me", "me", variant="lrb6+pit-traps")
    _, square = to_the_traps(links)
    coach = sit(links["host"].url)
    coach.press("They have looked away")
    lay(coach, square, "Trampoline")

    coach.page.reload()
    expect(coach.part("card")).to_contain_text("look away")
    coach.press("Notation")
    expect(coach.part("notation-text")).to_contain_text("secrets")
    assert "trampoline" not in coach.page.content().lower()


def test_a_move_shows_its_odds_takes_waypoints_and_can_be_undone(data, sit):
    coach = sit(host(data, SKIRMISH, "me", "friend")["host"], reduced_motion="no-preference")
    coach.select("L8")
    coach.hover("K8")
    expect(coach.part("tip")).to_have_text(re.compile(r"Dodge K8\s*3\+Chance67%With a team re-roll89%"))
    expect(coach.part("undo")).to_be_disabled()

    coach.select("J11")
    coach.click("J13", button="right")
    coach.click("H11")
    expect(coach.part("log")).to_contain_text("moves J12 J13 I12 H11")
    coach.settle()
    coach.press("Undo")
    expect(coach.part("log")).not_to_contain_text("moves")
    assert until(lambda: place_of(coach, "red.4") == "J11")


def test_a_block_warns_when_uphill_and_a_blitz_walks_there(data, sit):
    coach = sit(host(data, SKIRMISH, "me", "me", dice=[6, 1, 1])["host"])
    coach.select("L8")
    coach.hover("M8")
    expect(coach.part("tip")).to_contain_text("Uphill! 2 dice, and Blue picks")

    coach.select("J11")
    coach.hover("M8")
    expect(coach.part("tip")).to_contain_text("Assisting: Blitzer 1")
    coach.click("M8")
    coach.press("Defender Down")
    coach.wait_to_be_asked("push")
    coach.click("N7")
    coach.press("Follow up")
    expect(coach.part("log").get_by_role("link", name="C50")).to_have_attribute("href", "/rules/id/C50")
    assert (place_of(coach, "red.4"), place_of(coach, "blue.1")) == ("M8", "N7")


def test_a_pass_shows_who_may_intercept_and_a_deed_is_aimed_on_the_board(data, sit):
    coach = sit(host(data, SKIRMISH, "me", "me", dice=[6, 6, 6])["host"])
    coach.select("C12")
    coach.press("Leap…")
    coach.click("E12")
    coach.wait_to_be_asked("step")
    assert place_of(coach, "red.5") == "E12"

    coach.select("I6")
    coach.hover("P4")
    expect(coach.part("tip")).to_contain_text("Long range: accurate on 5+May intercept: Lineman 2 on 6+")
    coach.click("P4")
    coach.press("Pass (49%)")
    coach.press("Nobody")
    assert until(lambda: coach.know("table.view.ball.held_by === 'red.3'"))


def test_a_set_up_says_what_is_illegal_before_it_is_sent(data, sit):
    header = "[Variant lrb6]\n[Team red roster=human]\n[Team blue roster=orc]\n"
    players = "".join(f"[Player {team}.{n} position=lineman]\n" for team in ("red", "blue") for n in range(1, 6))
    coach = sit(host(data, header + players, "me", "me")["host"])
    coach.page.click("[data-option=blue]")
    confirm = coach.page.get_by_role("button", name="Confirm the set-up")
    expect(confirm).to_be_enabled()

    coach.drag("M8", "C3")
    expect(coach.part("panel")).to_contain_text("C3 would leave fewer than 3")
    expect(confirm).to_be_disabled()
    coach.click("C3")
    coach.click("M10")
    confirm.click()
    expect(coach.part("log")).to_contain_text("Red sets up 5 players")
    assert "M10" in coach.know("Object.values(table.state.view.players).map((player) => player.at)")


def test_on_a_phone_the_first_tap_previews_and_the_second_moves(data, sit):
    coach = sit(host(data, SKIRMISH, "me", "friend")["host"], **PHONE)
    coach.tap("J11")
    coach.tap("G11")
    expect(coach.part("tip")).to_contain_text("Tap again")
    assert place_of(coach, "red.4") == "J11"
    coach.tap("G11")
    coach.wait_to_be_asked("step")
    assert place_of(coach, "red.4") == "G11"
    coach.tap("I6")
    until(lambda: coach.know("table.mode.selected === 'red.2' && table.mode.plans"))
    coach.tap("P4")
    coach.page.get_by_role("button", name="Select him instead").tap()
    expect(coach.part("panel")).to_contain_text("Catcher 3")
    assert coach.page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_on_a_phone_a_large_board_keeps_the_coach_s_players_in_view(data, sit):
    coach = sit(host(data, FAR_APART, *["me"] * 4)["host"], **PHONE)

    def in_view(square):
        return coach.know(f"table.board.squareAt(...{list(coach.middle(square))})") == square

    coach.tap("B14")
    assert in_view("B14")
    assert not in_view("AA14")
    coach.page.get_by_role("button", name="End the turn").tap()
    until(lambda: in_view("AA14"))


def test_keys_and_typed_orders_play_while_a_spectator_watches(data, http, sit):
    links = host(data, SKIRMISH, "me", "friend", turn_seconds=600)
    Link(http, links["blue"]).state()  # The clock waits until everyone has come.
    coach, spectator = sit(links["host"]), sit(links["spectator"])
    for key in ("n", "n", "b", "ArrowLeft", "ArrowLeft", "Enter"):
        coach.page.keyboard.press(key)
    coach.wait_to_be_asked("step")
    coach.press("End the action")
    coach.wait_to_be_asked("action")
    coach.page.keyboard.press("o")
    coach.page.keyboard.type("J11 J12\n")

    expect(spectator.part("log")).to_contain_text("Thrower 2 steps to H6")
    expect(spectator.part("log")).to_contain_text("Lineman 4 steps to J12")
    expect(spectator.part("order")).to_be_hidden()
    expect(spectator.part("clock")).to_have_text(re.compile(r"Red (10:00|9:\d\d)"))


def test_an_inducement_is_found_in_a_long_list_and_names_stay_text(http, sit):
    team = 'name = "<i>Paupers</i>"\nroster = "human"\n[[players]]\nposition = "lineman"\ncount = 11\n'
    seats = [{"coach": "me", "team_file": team}, {"coach": "steady"}]
    coach = sit(http.post("/api/matches", json={"variant": "lrb6", "seats": seats}).json()["url"])
    coach.press("None")
    coach.wait_to_be_asked("inducement")
    coach.page.get_by_role("searchbox").fill("brib")
    coach.page.locator(".many button:visible").click()
    expect(coach.page.locator(".dugout[data-team=red]")).to_contain_text("Bribes 1")
    expect(coach.part("scoreboard")).to_contain_text("<i>Paupers</i>")


def test_a_slow_double_click_ends_only_one_turn(data, sit):
    coach = sit(host(data, SKIRMISH, "me", "me")["host"])
    coach.press("End the turn")
    expect(coach.part("log")).to_contain_text("for Blue")
    coach.settle()
    coach.page.mouse.down(click_count=2)
    coach.page.mouse.up(click_count=2)
    coach.select("M5")
    assert coach.know("table.view.turn") == {"team": "blue", "half": 1, "number": 1}


def test_a_touchdown_is_announced_rather_than_its_turnover(data, sit):
    coach = sit(host(data, SKIRMISH.replace("P4", "Y4").replace("Ball I6", "Ball Y4"), "me", "friend")["host"])
    # So that the banner stays, however slow the test.
    coach.page.evaluate("addEventListener('animationend', (event) => event.stopPropagation(), true)")
    coach.select("Y4")
    coach.click("Z4")
    expect(coach.part("banner")).to_contain_text("Touchdown!")


def test_conceding_is_confirmed_first(data, sit):
    coach = sit(host(data, SKIRMISH, "me", "steady")["host"])
    for words in ("Menu", "Concede…", "Play on"):
        coach.press(words)
    assert coach.asked == "action"
    for words in ("Menu", "Concede…", "Concede the match"):
        coach.press(words)
    expect(coach.page.locator(".result")).to_contain_text("Victory for Orc")


def test_a_seat_is_handed_to_a_bot_whose_turn_can_be_skipped(data, sit):
    links = host(data, SKIRMISH, "me", "friend")
    coach = sit(links["host"], reduced_motion="no-preference")
    coach.part("order-text").fill("J11 J12")
    coach.press("Send")
    expect(coach.part("log")).to_contain_text("J12")
    for words in ("Menu", "Hand the seat to a bot", "Skip ahead"):
        coach.press(words)
    expect(coach.part("panel")).to_contain_text("Friend has not opened the link")
    expect(coach.part("scoreboard")).to_contain_text("Steady bot")


def test_the_page_reconnects_when_the_server_comes_back(tmp_path, sit):
    with Server(tmp_path) as first:
        links = host(tmp_path, SKIRMISH, "me", "friend")
        friend = sit(links["blue"], base_url=first.url)
    expect(friend.part("offline")).to_be_visible()
    with Server(tmp_path, "--port", first.url.rpartition(":")[2]) as second:
        with httpx.Client(base_url=second.url, timeout=60, trust_env=False) as client:
            Link(client, links["host"]).move("order", text="J11 J12")
        expect(friend.part("log")).to_contain_text("steps to J12")
        expect(friend.part("offline")).to_be_hidden()
        friend.page.close()
    # The browser itself reports each try that failed.
    assert all("WebSocket" in fault for fault in friend.page.faults)
    friend.page.faults.clear()
