import re
import tomllib
from pathlib import Path
from urllib.parse import urljoin

import httpx
import pytest

from housebowl import Match
from housebowl.web.pages import manual

OURS = 'title = "Ours"\nextends = "drakkar"\nturns_per_half = 4\n'
DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture(scope="module")
def client(server):
    """One server for all, since its worker process is slow to start."""
    with httpx.Client(base_url=server, timeout=60, trust_env=False) as client:
        yield client


@pytest.fixture
def ask(client):
    def ask(path, **body):
        response = client.post(f"/api/{path}", json=body)
        assert response.status_code == 200, response.text
        return response.json()

    return ask


def names(cards):
    return [card["name"] for card in cards]


def test_every_variant_has_a_rules_page_and_a_picture(client, ask):
    cards = client.get("/api/variants").json()
    assert names(cards)[0] == "lrb6"
    assert "pit-traps" not in names(cards)
    for card in cards:
        assert client.get(card["rules"]).status_code == 200
    view = ask("variants/picture", variant="viking-brawl")["view"]
    assert {key.partition(".")[0] for key, player in view["players"].items() if player["at"]} == {"red", "blue"}


def test_only_the_add_ons_that_fit_are_offered(ask):
    assert names(ask("variants/describe", variant="drakkar")["add_ons"]) == ["pit-traps"]
    described = ask("variants/describe", variant="megabowl+bundle")
    assert names(described["add_ons"]) == ["team-up", "pit-traps"]
    assert [seat["team"] for seat in described["seats"]] == ["red", "blue", "green", "gold"]


def test_options_come_with_their_choices_and_one_that_has_gone_is_passed_over(ask):
    described = ask("variants/describe", variant="drakkar", options={"overtime": "true", "gone": 1})
    options = {option["name"]: option for option in described["options"]}
    assert described["chosen"] == {"overtime": True}
    assert options["overtime"]["choices"] == [True, False]
    assert options["empire_reroll"]["choices"] == [120, 100]


def test_an_upload_shows_what_it_changes_or_all_its_faults(ask):
    report = ask("variants/check", files={"ours.toml": OURS, "more": 'extends = "ours.toml"'})
    assert (report["variant"]["name"], report["base"]) == ("more.toml", "drakkar")
    assert report["changes"] == [{"key": "turns_per_half", "words": "4 (was 6)", "picture": None}]

    add_on = ask("variants/check", files={"short.toml": "turns_per_half = 1"}, beneath="viking-brawl")
    assert add_on["variant"]["name"] == "viking-brawl+short.toml"

    faulty = ask("variants/check", files={"ours.toml": OURS + "halfs = 3\nplayers_on_pitch = many\n"})
    assert faulty["variant"] is None
    assert [(fault["line"], fault["excerpt"]) for fault in faulty["faults"]] == [
        (4, "halfs = 3"),
        (5, "players_on_pitch = many"),
    ]
    large = ask("variants/check", files={"ours.toml": "#" * 100_001})
    assert "too large" in large["faults"][0]["message"]


def test_no_request_opens_a_file_on_the_server(client, ask, tmp_path):
    (tmp_path / "private.toml").write_text(OURS)
    for name in ("pyproject.toml", str(tmp_path / "private.toml")):
        for path in ("variants/describe", "variants/picture"):
            assert "not at hand" in client.post(f"/api/{path}", json={"variant": name}).json()["error"]
        assert ask("variants/check", files={"a.toml": f"extends = '{name}'"})["variant"] is None
        assert ask("replays", text=f'[Variant "{name}"]\n')["film"] is None
        assert client.post("/api/teams/starting", json={"roster": name}).status_code == 422


def test_a_file_is_read_in_the_encoding_it_was_saved_in(client):
    for encoding in ("utf-8-sig", "utf-16", "cp1252"):
        assert client.post("/api/text", content="Åse".encode(encoding)).json() == {"text": "Åse"}
    refused = client.post("/api/text?name=team.png", content=b"\x89PNG\0\0\0")
    assert refused.json()["error"].startswith("team.png is not a text file")


@pytest.mark.parametrize("variant", ["lrb6", "drakkar", "internet", "soccer"])
def test_a_starting_team_passes_through_the_builder_unchanged(ask, variant):
    for roster in names(ask("variants/describe", variant=variant)["rosters"])[::4]:
        text = ask("teams/starting", variant=variant, roster=roster)["team_file"]
        read = ask("teams/read", variant=variant, team_file=text)
        checked = ask("teams/check", variant=variant, draft=read["draft"])
        assert (checked["faults"], checked["cost"]) == ([], read["cost"])
        assert ask("teams/read", variant=variant, team_file=checked["team_file"]) == read
        shop = ask("teams/shop", variant=variant, roster=roster)
        assert {player["position"] for player in read["draft"]["players"]} <= set(names(shop["positions"]))
        assert set(read["draft"]["extras"]) <= {extra["key"] for extra in shop["extras"]}


def test_an_import_keeps_what_is_wrong_so_that_it_can_be_mended(ask):
    text = """roster = "human"\nbudget = 1200\ntreasury = 5
    [[players]]\nposition = "lineman"\ncount = 10\nnumber = 3
    [[players]]\nposition = "blitzer"\nskills = ["Gaurd"]\ndecrease = "ma"\nniggling = 1\nmng = true
    [[players]]\nposition = "wizard"
    """
    draft = ask("teams/read", team_file=text)["draft"]
    checked = ask("teams/check", draft=draft)
    assert (checked["budget"], checked["treasury"]) == (1200, 5)
    assert [fault["player"] for fault in checked["faults"]] == [10, 11]
    assert [player["number"] for player in checked["players"]] == [*range(3, 13), 1, 2]
    assert checked["players"][10]["stats"]["ma"] == 6
    assert checked["value"] == checked["cost"] - 90
    assert ask("teams/read", team_file="roster = 7")["draft"] is None


def test_a_name_stays_text_in_the_team_file(ask):
    name = 'a"\nbudget = 9999\n\\ 🏈'
    text = ask("teams/check", draft={"name": name, "roster": "orc", "extras": {"x = 1\ny": 2}})["team_file"]
    assert tomllib.loads(text) == {"name": name, "roster": "orc", "x = 1\ny": 2}


def test_offers_follow_the_tier_and_include_its_surcharge(client, ask):
    def offers(roster, **player):
        position = ask("teams/shop", variant="drakkar", roster=roster)["positions"][0]["name"]
        draft = {"roster": roster, "players": [{"position": position, **player}]}
        return {offer["name"]: offer for offer in ask("teams/offers", variant="drakkar", draft=draft, player=0)}

    norse = offers("norse")
    assert "block" not in norse
    assert (norse["tackle"]["price"], norse["tackle"]["why_not"]) == (20, None)
    assert "double skills in tier 1" in norse["guard"]["why_not"]
    assert "stat increases in tier 1" in norse["st"]["why_not"]
    rosters = ask("variants/describe", variant="drakkar")["rosters"]
    weakest = max(rosters, key=lambda roster: roster["tier"])["name"]
    first = next(offer for offer in offers(weakest).values() if offer["price"] == 20)
    second = next(iter(offers(weakest, skills=[first["name"]]).values()))
    assert (second["price"], second["why_not"]) == (30, None)
    assert client.post("/api/teams/offers", json={"draft": {"roster": "orc"}, "player": 0}).status_code == 422


def test_the_shop_follows_an_uploaded_variant(ask):
    files = {"ours.toml": 'extends = "lrb6"\nteam_building.budget = 1_100_000\nskills.ban = ["throw-team-mate"]'}
    shop = ask("teams/shop", variant="ours.toml", files=files, roster="human")
    assert shop["budget"] == 1100
    assert "ogre" not in names(shop["positions"])


def test_a_log_is_filmed_as_far_as_its_fault(ask):
    match = Match("drakkar", seed=1)
    for _ in range(60):
        match.answer(match.question.options[0])
    log = match.log()
    sound = ask("replays", text=log)
    assert (sound["faults"], sound["stopped"]) == ([], False)
    broken = ask("replays", text=log + "Z99 ???\n")
    fault = broken["faults"][-1]
    assert (fault["line"], fault["excerpt"], broken["stopped"]) == (log.count("\n") + 1, "Z99 ???", True)
    assert len(broken["film"]["frames"]) > 10


def test_every_rule_has_an_anchor_and_every_link_in_the_manual_leads_somewhere(client):
    pages = {page.url: page.html for page in (*manual.pages(of_rules=True), *manual.pages(of_rules=False))}
    for path in (DOCS / "rules").glob("*.md"):
        for rule in re.findall(r"\*\*([A-Z]{1,2}[0-9]+)\*\*", path.read_text(encoding="utf-8")):
            assert f'id="{rule}"' in pages[f"/rules/{path.stem}"]
    for url, html in pages.items():
        assert client.get(url).status_code == 200
        assert not re.search("<[^>]* style=", html)
        for target, anchor in re.findall(r'<a href="(/[^"#]*)?(?:#([^"]*))?"', html):
            assert not anchor or f'id="{anchor}"' in pages[target or url], (url, target, anchor)


def test_every_picture_in_the_manual_is_served(client):
    pages = (*manual.pages(of_rules=True), *manual.pages(of_rules=False))
    urls = [urljoin(page.url, source) for page in pages for source in re.findall('<img src="([^"]*)"', page.html)]
    assert {client.get(url).headers["content-type"] for url in urls} == {"image/svg+xml"}
    assert "'self'" not in client.get(urls[0]).headers["content-security-policy"]
    assert client.get("/manual/lab/no-bonuses.toml").status_code == 404


def test_a_rule_is_found_by_its_id(client):
    for path in ("/rules/id/C30", "/rules?rule=+c30"):
        assert client.get(path, follow_redirects=False).headers["location"] == "/rules/core#C30"


def test_the_rules_are_searched_by_word_and_the_variant_that_is_played_leads(client):
    def found(**query):
        return re.findall(r'href="/rules/([\w-]+)#', client.get("/rules", params=query).text)

    assert "dungeon" in found(rule="chest")
    assert found(rule="cheering-fans")[0] == "core"
    assert found(rule="cheering-fans", variant="internet+pit-traps")[0] == "internet"
    assert found(rule="<i>(") == []
    assert "<i>" not in client.get("/rules", params={"rule": "<i>"}).text


@pytest.mark.parametrize("path", ["/nowhere", "/rules/nothing", "/manual/..%2FREADME", "/rules/id/<i>", "/replay/x"])
def test_a_wrong_address_gets_a_page(client, path):
    response = client.get(path)
    assert (response.status_code, "Nothing is here" in response.text) == (404, True)
    assert "<i>" not in response.text.lower()
