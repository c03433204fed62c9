"""The board component by itself, in a real browser."""

import pytest
from playwright.sync_api import expect

import housebowl
from housebowl.web.presenting import present

pytestmark = pytest.mark.browser

PAGE = '<!doctype html><link rel="icon" href="data:,"><link rel="stylesheet" href="/static/pitch/pitch.css"><body>'
MOUNT = """async ([pitch, view]) => {
    const { Board } = await import("/static/pitch/board.js");
    Object.assign(document.body.style, { margin: 0, height: "100vh" });
    Object.assign(window, { board: new Board(document.body, pitch), view, heard: [] });
    for (const name of ["pick", "drop"]) board.on(name, (event) => heard.push(event));
    board.show(view);
}"""
POSITION = """
[Variant lrb6]
[Team red]
[Team blue]
[Player red.1 at=F8]
[Player blue.1 at=P8]
[Ball F8]
[Turn red 1.1]
"""
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}
MARKUP = "<img src=x onerror=alert(1)>"


def posed():
    match = housebowl.Match.from_log(POSITION)
    return match.pitch(), match.view()


def mount(page, pitch, view):
    page.route("**/board", lambda route: route.fulfill(body=PAGE, content_type="text/html"))
    page.goto("/board")
    page.evaluate(MOUNT, [pitch, view])
    return page


def rect(page, square):
    return page.evaluate("square => board.rectOf(square).toJSON()", square)


def middle(page, square):
    box = rect(page, square)
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drawn_on(page, player):
    box = page.locator(f'[data-piece="{player}"] .hb-body').bounding_box()
    return page.evaluate("at => board.squareAt(...at)", [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2])


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=2)
    page.mouse.up()


def heard(page):
    return page.evaluate("heard.splice(0)")


def pick(square, **how):
    return {"square": square, "shift": False, "alt": False, "touch": False, **how}


def test_clicks_pick_and_only_an_allowed_token_is_dragged(page):
    mount(page, *posed())
    page.mouse.click(*middle(page, "C3"))
    page.mouse.click(*middle(page, "Z15"), button="right")
    page.mouse.click(2, 2)
    assert heard(page) == [pick("C3"), pick("Z15", alt=True)]

    page.evaluate("() => { board.draggable = (id) => id === 'red.1' }")
    drag(page, middle(page, "P8"), middle(page, "P2"))
    drag(page, middle(page, "F8"), middle(page, "H9"))
    drag(page, middle(page, "F8"), (2, 2))
    assert heard(page) == [{"from": "F8", "to": "H9"}, {"from": "F8", "to": None}]
    assert drawn_on(page, "red.1") == "F8"

    page.evaluate("async () => { view.players['red.1'].at = 'G9'; await board.animate(view, { ms: 30 }) }")
    assert drawn_on(page, "red.1") == "G9"


def test_the_keyboard_starts_at_the_ball_and_says_where_it_is(page):
    mount(page, *posed())
    page.evaluate("board.decorate({ shades: { G7: { chance: 0.999 } } })")
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    expect(page.locator("[aria-live]")).to_contain_text("Holds the ball")
    for key in ("ArrowRight", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("[aria-live]")).to_have_text("G7. 99% to get here")
    assert heard(page) == [pick("G7")]


def test_the_wheel_zooms_round_the_pointer_and_a_drag_pans(page):
    mount(page, *posed())
    fitted, (x, y) = rect(page, "P8"), middle(page, "P8")
    page.mouse.move(x, y)
    page.mouse.wheel(0, -300)
    page.wait_for_function("width => board.rectOf('P8').width > 1.5 * width", arg=fitted["width"])
    assert middle(page, "P8") == pytest.approx((x, y), abs=2)
    drag(page, (x, y), (x - 100, y))
    assert middle(page, "P8") == pytest.approx((x - 100, y), abs=2)
    assert (heard(page), drawn_on(page, "blue.1")) == ([], "P8")

    assert page.evaluate("at => board.squareAt(...at)", middle(page, "A1")) is None
    page.evaluate("board.reveal('A1')")
    assert page.evaluate("at => board.squareAt(...at)", middle(page, "A1")) == "A1"
    page.evaluate("board.fit()")
    assert rect(page, "P8") == pytest.approx(fitted)


def test_a_phone_turns_the_board_and_fingers_tap_press_and_pinch(new_page):
    page = mount(new_page(**PHONE), *posed())
    assert rect(page, "A1")["y"] > rect(page, "Z1")["y"]
    assert rect(page, "A1")["width"] >= 24
    assert drawn_on(page, "red.1") == "F8"
    page.touchscreen.tap(*middle(page, "F8"))
    assert heard(page) == [pick("F8", touch=True)]

    screen = page.context.new_cdp_session(page)

    def touch(kind, *points):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in points]})

    touch("touchStart", middle(page, "P8"))
    page.wait_for_function("() => heard.length")
    touch("touchEnd")
    assert heard(page) == [pick("P8", touch=True, alt=True)]

    fitted = rect(page, "P8")["width"]
    touch("touchStart", (150, 400), (250, 400))
    touch("touchMove", (100, 400), (300, 400))
    touch("touchEnd")
    assert (rect(page, "P8")["width"], heard(page)) == (pytest.approx(2 * fitted), [])


def test_strange_zones_and_features_are_labelled_and_names_stay_text(page):
    pitch, view = posed()
    pitch["squares"]["F8"]["zones"].append("hot-coals")
    view["teams"]["red"]["name"] = view["players"]["red.1"]["name"] = MARKUP
    view["features"] = [{"at": "F8", "kind": "constructor", "label": "<b", "text": "A <b>shrine.", "owner": None}]
    mount(page, pitch, view)
    page.mouse.move(*middle(page, "F8"))
    assert {MARKUP.upper(), "hot coals", "<b"} <= set(page.locator("svg text").all_text_contents())
    title = page.get_by_role("application").get_attribute("title")
    assert all(words in title for words in (MARKUP, "hot coals", "A <b>shrine."))
    assert page.locator("img, b").count() == 0


def test_an_end_zone_follows_the_team_that_sits_there(page):
    mount(page, *posed())
    red = page.locator(".hb-end-zone.hb-team-red")
    assert red.bounding_box()["x"] < rect(page, "B1")["x"]
    page.evaluate("view.teams.red.seat = 'right'; view.teams.blue.seat = 'left'; board.show(view)")
    assert red.bounding_box()["x"] > rect(page, "Y1")["x"]


def test_a_casualty_roll_flashes_as_tens_and_units(page):
    match = housebowl.Match.from_log(POSITION.replace("P8", "G8") + "F8#G8 (D)H8 v(11)i(10)c(38)")
    (remark,) = (
        each for each in present(match, None, False, 0)["remarks"] if each["name"] == "casualty" and each["dice"]
    )
    flash = """async (remark) => {
        (await import("/static/table/playback.js")).flash(board, remark);
        return document.querySelector(".hb-flash").textContent;
    }"""
    assert mount(page, *posed()).evaluate(flash, remark).startswith("Casualty 38")
