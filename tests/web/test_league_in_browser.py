import re

import pytest
from league_browsing import SHORT
from playwright.sync_api import Expect
from serving import until

pytestmark = pytest.mark.browser

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}
PATIENCE = 120_000
expect = Expect()
expect.set_options(timeout=PATIENCE)


@pytest.fixture
def new_page(new_page):
    def patient(**options):
        page = new_page(**options)
        page.set_default_timeout(PATIENCE)
        return page

    return patient


def press(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()
    page.wait_for_load_state()


def next_fixture(page):
    """Gives its address."""
    tab(page, "Table")
    press(page, "Go to the match")
    page.wait_for_url(re.compile(r"/fixtures/\d+$"))
    return page.url


def tab(page, name):
    page.get_by_role("navigation", name="League").get_by_role("link", name=name).click()


def do_post_match(page):
    """Takes the first option each time, and gives the skills that were taken."""
    taken = []
    press(page, re.compile("post-match", re.IGNORECASE))
    expect(page.locator(".question")).to_be_visible()
    while page.locator(".question").count():
        option = page.locator(".question button").first
        if page.locator(".question").get_attribute("data-kind") == "improvement":
            taken.append(option.locator("strong").inner_text().partition(",")[0])
        with page.expect_navigation():
            option.click()
    expect(page.locator(".duty")).to_contain_text("is ready to play")
    return taken


def test_a_league_is_founded_joined_played_typed_improved_and_corrected(new_page):
    boss, coach = new_page(), new_page(**PHONE)
    boss.goto("/")
    press(boss, "Leagues")
    press(boss, "Start a league")
    boss.get_by_label("The league's name").fill("Harbour Cup")
    boss.get_by_label("Bot teams").fill("3")
    press(boss, "Upload house rules")
    boss.fill("#upload-text", SHORT)
    press(boss, "Check")
    press(boss, "Use these rules")
    press(boss, "Start the league")

    coach.goto(boss.get_by_label("Invitation:").input_value())
    coach.get_by_label("Team name").fill("Sea Wolves")
    coach.get_by_label("Coach's name").fill("Ann")
    press(coach, "Join the league")
    secret = coach.get_by_label("Coach of Sea Wolves").input_value().rpartition("/")[2]
    assert secret not in coach.url
    tab(boss, "Office")
    press(boss, "Start the season")
    expect(boss.locator(".fixture")).to_have_count(6)

    # The first fixture is played in the app, and counts by itself.
    report = next_fixture(coach)
    press(coach, "Play in the app")
    expect(coach.locator(".hb-board")).to_be_visible()
    press(coach, "Menu")
    with coach.expect_response(re.compile("/hand-over")) as handed:
        press(coach, "Hand the seat to a bot")
    assert handed.value.ok
    press(coach, re.compile("^League$"))
    expect(coach.locator(".standings")).to_be_visible()
    until(lambda: coach.wait_for_timeout(1000) or "Played in the app" in coach.request.get(report).text(), 300)
    coach.reload()
    do_post_match(coach)

    # The second is typed, and its scorer improves.
    typed = next_fixture(coach)
    press(coach, "Type the result")
    coach.get_by_role("button", name="Score of Sea Wolves: more").click(click_count=2)
    coach.get_by_text("Sea Wolves: who did what").click()
    line = coach.locator(".squad[open] .line").first
    line.locator("summary").click()
    line.get_by_role("button", name="Touchdown: more").click(click_count=2)
    line.get_by_role("button", name="MVP: more").click()
    expect(line.locator(".tally")).to_have_text("2 TD1 MVP")
    press(coach, "Enter the result")
    skill = do_post_match(coach)[0]
    press(coach, "Coach of Sea Wolves")
    expect(coach.locator(".story")).to_contain_text(f"takes {skill}")
    assert coach.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]

    # The commissioner finds that he never scored.
    boss.goto(typed)
    press(boss, "Correct the result")
    expect(boss.get_by_label("Score of Sea Wolves", exact=True)).to_have_value("2")
    boss.get_by_label("Score of Sea Wolves", exact=True).fill("0")
    line = boss.locator(".squad[open] .line").first
    line.locator("summary").click()
    line.get_by_role("button", name="Touchdown: fewer").click(click_count=2)
    line.get_by_role("button", name="MVP: fewer").click()
    boss.locator(".squad[open] .line").nth(1).locator("summary").click()
    boss.get_by_role("button", name="MVP: more").click()
    boss.get_by_label("Reason").fill("That was another match")
    press(boss, "Correct it")
    expect(boss.locator(".score")).to_have_text(["0", "0"])
    expect(boss.locator("#news")).to_contain_text("in place of")
    tab(coach, "History")
    expect(coach.locator(".history > li").first).to_contain_text("That was another match")

    boss.goto(f"{report}/replay")
    expect(boss.locator("#viewer")).to_be_visible()


def test_a_team_from_the_builder_joins(page):
    page.goto("/teams")
    page.select_option("#roster", "orc")
    page.get_by_role("button", name=re.compile("starting team", re.IGNORECASE)).click()
    page.fill("#team-name", "Gouged Eye")
    page.wait_for_function("() => localStorage['housebowl.teams']?.includes('name = \\\\\"Gouged Eye')")
    page.goto("/leagues/new")
    page.get_by_label("The league's name").fill("Builders")
    press(page, "Start the league")
    tab(page, "Teams")
    press(page, "Enter a team")
    page.get_by_label("One of my teams").check()
    press(page, "Join the league")
    press(page, "Coach of Gouged Eye")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Orc")
