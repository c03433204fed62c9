import re
import tomllib

import httpx
import pytest
from playwright.sync_api import expect
from serving import SHORT, new_match, over

from housebowl import Match
from housebowl.bots import make_bot

pytestmark = pytest.mark.browser
MARKUP = '<img src=x onerror="alert(1)">'
MATCH_URL = re.compile(r"/m/[\w-]+$")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def upload(page, selector, name, text, encoding="utf-8"):
    page.set_input_files(selector, {"name": name, "mimeType": "text/plain", "buffer": text.encode(encoding)})


def downloaded(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return download.value.path().read_text(encoding="utf-8")


def state(page):
    page.wait_for_url(MATCH_URL, wait_until="commit")
    return page.request.get(page.url.replace("/m/", "/api/matches/")).json()


def test_a_newcomer_is_playing_a_bot_after_two_clicks(page):
    page.goto("/")
    page.get_by_role("radio", name="Four-way Dungeon Bowl").click()
    page.click("#play")
    match = state(page)
    assert match["view"]["variant"] == "dungeon"
    assert [coach["bot"] for coach in match["coaches"].values()] == [None, "steady", "steady", "steady"]


def test_an_uploaded_variant_is_mended_and_played_with_an_add_on_and_an_option(page):
    text = 'title = "Short Sail"\nextends = "drakkar"\nturns_per_haf = 1\n'
    page.goto("/")
    button(page, "Upload or paste a file").click()
    upload(page, "#upload-files", "ours.toml", text, "utf-16")
    expect(page.locator("#upload-report")).to_contain_text("ours.toml, line 3")
    expect(button(page, "Use these rules")).to_be_disabled()
    page.fill("#upload-text", text.replace("haf", "half"))
    button(page, "Check").click()
    expect(page.locator("#upload-report")).to_contain_text("1 (was 6)")
    button(page, "Use these rules").click()
    expect(button(page, "Play Short Sail")).to_be_enabled()
    page.get_by_role("checkbox", name="Pit traps").check()
    expect(button(page, "Play Short Sail + Pit traps")).to_be_enabled()
    page.locator("summary").click()
    page.select_option("#option-overtime", "true")
    page.select_option("#clock", "240")
    page.click("#play")
    match = state(page)
    assert (match["view"]["variant"], match["turn_seconds"]) == ("ours.toml+pit-traps", 240)
    assert "overtime=true" in page.request.get(page.url.replace("/m/", "/api/matches/") + "/log").text()


def test_an_alliance_is_built_from_nothing_and_played_and_its_names_stay_text(page):
    page.goto("/teams")
    page.select_option("#variant", "drakkar")
    page.select_option("#roster", "alliance")
    button(page, "From nothing").click()
    for nation, position, count in [("Norse", "Lineman", 3), ("Amazon", "Linewoman", 2), ("Human", "Lineman", 2)]:
        page.select_option("#nation", nation)
        button(page, f"Hire {position}").click(click_count=count)
    expect(page.locator("#verdict")).to_contain_text("norse supplies 3 (K48)")
    page.locator(".faulty").get_by_role("button", name="Remove this player").click()
    page.select_option("#nation", "Kislev")
    button(page, "Hire Catcher").click()
    button(page, "Improve").first.click()
    page.get_by_role("button", name=re.compile("^Guard")).click()
    button(page, "Re-rolls: more").click()
    page.fill("#team-name", MARKUP)
    page.get_by_label("Name", exact=True).first.fill(MARKUP)
    team = tomllib.loads(downloaded(page, "Download"))
    assert team["players"][0] == {"position": "norse-lineman", "name": MARKUP, "skills": ["guard"]}
    expect(page.locator("#purse-words")).to_contain_text("530k of 700k")
    expect(page.locator("#legality")).to_have_text("Legal")

    page.reload()
    page.get_by_role("link", name="Play with it").click()
    expect(page.locator(".seat").first).to_contain_text("Legal here, and worth 530k.")
    page.get_by_label("Red coach's name").fill(MARKUP)
    page.get_by_label("Blue coach", exact=True).select_option("friend")
    button(page, "Play Drakkar Bowl").click()
    expect(page.get_by_label("For Blue, to play")).to_have_value(MATCH_URL)
    expect(page.locator("#dialog")).to_contain_text("These links work only on this computer")
    page.goto("/")
    expect(page.locator("#match-list")).to_contain_text(f"{MARKUP} {MARKUP}")
    assert page.locator("main img").count() == 0
    page.goto("/teams")
    expect(page.locator("#saved")).to_contain_text(MARKUP)


def rename_while_the_server_is_away(page):
    page.goto("/teams")
    button(page, "From nothing").click()
    expect(page.locator("#legality")).to_be_visible()
    page.evaluate("() => { window.ownFetch = fetch; window.fetch = () => Promise.reject(new TypeError('away')); }")
    page.fill("#team-name", "Late Entry")
    expect(page.locator("#refusal")).not_to_be_empty()
    page.evaluate("() => { window.fetch = window.ownFetch; }")


def test_a_download_has_the_edit_that_was_made_while_the_server_was_away(page):
    rename_while_the_server_is_away(page)
    assert tomllib.loads(downloaded(page, "Download"))["name"] == "Late Entry"


def test_no_page_offers_a_team_file_that_lacks_the_last_edit(page):
    rename_while_the_server_is_away(page)
    page.goto("/")
    expect(page.locator("optgroup[label='Starting teams']").first).to_be_attached()
    expect(page.locator("option", has_text="Late Entry")).to_have_count(0)
    page.goto("/teams")
    expect(page.locator("#saved .tag")).to_have_text("Not checked")
    expect(button(page, "Download")).to_have_count(0)
    page.get_by_role("link", name="Late Entry").click()
    expect(page.locator("#legality")).to_be_visible()
    page.goto("/teams")
    assert tomllib.loads(downloaded(page, "Download"))["name"] == "Late Entry"


def test_a_log_is_stepped_scrubbed_played_and_mended(page):
    match = Match("short.toml", seed=3, files={"short.toml": 'extends = "drakkar"\nturns_per_half = 1'})
    bots = {team: make_bot("steady", 1, team) for team in ("red", "blue")}
    while match.question:
        match.answer(bots[match.question.team].choose(match))
    log, scrub, line = match.log(), page.locator("#scrub"), page.locator("#log li").last
    page.goto("/replay")
    upload(page, "#log-file", "match.log", log)
    button(page, "Next turn").click()
    expect(line).to_have_attribute("data-name", "turn")
    turn = int(scrub.input_value())
    page.keyboard.press("ArrowRight")
    expect(line).to_have_attribute("data-name", "action")
    page.keyboard.press("Shift+ArrowRight")
    assert int(scrub.input_value()) > turn + 1
    page.keyboard.press("PageUp")
    expect(scrub).to_have_value(str(turn))
    last = scrub.get_attribute("max")
    scrub.fill(str(int(last) - 10))
    expect(page.locator("#scoreboard")).to_contain_text("Half 2")
    scrub.fill(str(int(last) - 1))
    button(page, "Play").click()
    expect(scrub).to_have_value(last)
    expect(page.locator("#scoreboard")).to_contain_text("Full time")
    assert downloaded(page, "Download log") == log

    button(page, "Edit log").click()
    lines = log.splitlines()
    page.fill("#log-text", "\n".join([*lines[:-3], "Z99 ???"]))
    button(page, "Replay it").click()
    expect(page.locator("#faults")).to_contain_text(f"The replay stops at line {len(lines) - 2}")
    assert int(scrub.input_value()) > turn


def test_a_finished_match_is_replayed_by_its_link(page, server):
    with httpx.Client(base_url=server, timeout=60, trust_env=False) as client:
        link = new_match(client, "me", "me", **SHORT)["host"]
        page.goto(f"/replay/{link.token}")
        expect(page.locator("#report")).to_contain_text("not over yet")
        link.play_to(over)
        page.reload()
        expect(page.locator("#viewer")).to_be_visible()
        page.keyboard.press("End")
        expect(page.locator("#scoreboard")).to_contain_text("Full time")
        assert downloaded(page, "Download log") == link.log()


def test_a_team_file_is_imported_once_its_fault_is_mended(page):
    text = 'name = "Paupers"\nroster = "human"\n[[players]]\nposition = "linesman"\ncount = 11\n'
    page.goto("/teams")
    expect(page.locator("#import")).to_be_enabled()
    upload(page, "#import", "team.toml", text)
    expect(page.locator("#report")).to_contain_text("linesman")
    upload(page, "#import", "team.toml", text.replace("linesman", "lineman"))
    expect(page.locator("#team-name")).to_have_value("Paupers")
    expect(page.locator("#purse-words")).to_contain_text("550k")
    expect(page.locator("#legality")).to_have_text("Legal")
