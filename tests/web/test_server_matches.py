"""Playing through the routes."""

import time

import pytest
from serving import SHORT, asked, new_match, over, until

from housebowl import Match
from housebowl.web import lobby

pytestmark = pytest.mark.usefixtures("same_dice")

TEAM_FILE = 'name = "<b>Sea \\"Wolves\\"</b>"\nroster = "human"\n[[players]]\nposition = "lineman"\ncount = 11\n'


def at_a_turn(client, **body):
    """A match round one screen, at the first choice of who acts."""
    link = new_match(client, "me", "me", **SHORT, **body)["host"]
    return link, link.play_to(lambda state: asked("action")(state) and not state["view"]["special_turn"])


def friends(client, **body):
    """Both links, that of the coach who is asked first."""
    links = new_match(client, "me", "friend", **body)
    both = [links["host"], links["blue"]]
    return sorted(both, key=lambda link: link.state()["question"] is None)


def test_a_whole_match_against_a_bot_ends_with_a_log_that_replays(client):
    link = new_match(client, "me", "steady", **SHORT)["host"]
    state = link.play_to(over)
    assert Match.from_log(link.log()).view() == state["view"]
    assert client.get(f"{link.api}/frames").json()["frames"]
    assert link.move("answer", option="end").json() == {"error": "the match is over"}


def test_a_repeated_answer_is_refused_and_changes_nothing(client):
    link, _ = friends(client, **SHORT)
    state = link.state()
    body = {"step": state["step"], "option": state["question"]["options"][0]}
    after = link.post("answer", **body).json()
    assert after["step"] == state["step"] + 1
    assert link.post("answer", **body).status_code == 409
    assert link.state() == after


def test_an_answer_that_is_not_offered_is_explained(client):
    link, state = at_a_turn(client)
    response = link.move("answer", option="fly")
    assert response.status_code == 422
    assert "fly" in response.json()["error"]
    assert link.state() == state


def test_several_answers_are_taken_all_or_none(client):
    link = new_match(client, "me", "me", **SHORT)["host"]
    state = link.play_to(asked("setup"))
    player = state["question"]["options"][0]
    assert link.move("answers", options=[player, "nowhere"]).status_code == 422
    assert link.state() == state
    square = link.move("answer", option=player).json()["question"]["options"][0]
    link.move("undo")
    assert link.move("answers", options=[player, square]).json()["view"]["players"][player]["at"] == square


def test_once_a_die_is_rolled_the_answers_that_do_not_fit_lapse(client):
    link = new_match(client, "me", "me", **SHORT)["host"]
    state = link.play_to(asked("kick"))
    after = link.move("answers", options=[state["question"]["options"][0], "nonsense"]).json()
    assert after["step"] == state["step"] + 1
    assert not after["can_undo"]
    assert link.move("undo").status_code == 409


def test_undo_takes_back_answers_one_by_one(client):
    link, state = at_a_turn(client)
    log = link.log()
    link.move("answer", option=next(each for each in state["question"]["options"] if each.startswith("move:")))
    link.move("answer", option="stop")
    assert link.log() != log
    assert link.move("undo").json()["can_undo"]
    undone = link.move("undo").json()
    assert (undone["view"], undone["question"]) == (state["view"], state["question"])
    assert undone["step"] == state["step"] + 4
    assert link.log() == log


def test_nobody_undoes_the_answer_of_another(client):
    link, other = friends(client, **SHORT)
    link.move("answer", option=link.state()["question"]["options"][0])
    assert not other.state()["can_undo"]
    assert other.move("undo").status_code == 409


def test_conceding_follows_the_rules(client):
    link, state = at_a_turn(client)
    active, waiting = sorted(state["mine"], key=lambda team: team != state["viewer"])
    assert "C86" in link.post("concede", team=waiting).json()["error"]
    link.post("concede", team=active)
    assert link.play_to(over)["view"]["winners"] == [waiting]


def test_a_seat_is_handed_to_a_bot_and_taken_back(client):
    link, other = friends(client, **SHORT)
    (team,) = link.state()["mine"]
    assert link.post("hand-over", team=team, bot="os:system").status_code == 422
    state = link.post("hand-over", team=team, bot="random").json()
    assert (state["coaches"][team]["bot"], state["question"], state["thinking"]) == ("random", None, True)
    until(lambda: other.state()["question"])
    assert link.post("hand-over", team=team, bot=None).json()["coaches"][team]["bot"] is None
    other.play_to(lambda state: state["waiting_for"] == team)
    assert link.state()["question"]["team"] == team


def test_summaries_tell_who_is_waited_for(client):
    link, other = friends(client, variant="drakkar")
    found = client.post("/api/summaries", json={"tokens": [other.token, "unknown", link.token]}).json()
    assert [(each["token"], each["waiting_for_me"]) for each in found] == [(other.token, False), (link.token, True)]
    assert (found[0]["variant"], found[0]["score"], found[0]["over"]) == ("drakkar", {"red": 0, "blue": 0}, False)


def test_a_socket_hears_of_each_step_and_shows_its_coach_online(client):
    link, other = friends(client, **SHORT)
    (team,) = other.state()["mine"]
    with client.websocket_connect(f"{other.api}/live") as socket:
        assert socket.receive_json() == {"step": 0}
        assert link.state()["coaches"][team]["online"]
        link.move("answer", option=link.state()["question"]["options"][0])
        assert socket.receive_json() == {"step": 1}
    assert not link.state()["coaches"][team]["online"]


def test_names_and_team_files_stay_text(client):
    seats = [{"coach": "me", "name": "<i>Ann</i>\n\u202e", "team_file": TEAM_FILE}, {"coach": "me", "roster": "orc"}]
    state = new_match(client, seats=seats)["host"].state()
    assert state["coaches"]["red"]["name"] == "<i>Ann</i>"
    assert state["view"]["teams"]["red"]["name"] == '<b>Sea "Wolves"</b>'
    assert state["view"]["teams"]["blue"]["roster"] == "orc"


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({"variant": "drakar"}, "did you mean drakkar"),
        ({"variant": "megabowl"}, "is for 4 teams, not 2"),
        ({"options": {"colour": 1}}, "colour"),
        ({"turn_seconds": 0}, "turn_seconds"),
        ({"variant": "lrb6+a.toml", "files": {"a.toml": "halves = = 2"}}, "not TOML"),
        ({"seats": [{"roster": "orc", "team_file": ""}, {}]}, "both a roster and a team file"),
        ({"seats": [{"team_file": 'roster = "orc"'}, {}]}, "red's team file is not a legal team"),
        ({"seats": [{"name": "x" * 41}, {}]}, "seats.0.name"),
    ],
)
def test_a_faulty_request_for_a_match_is_explained(client, body, words):
    response = client.post("/api/matches", json={"seats": [{}, {}], **body})
    assert response.status_code == 422
    assert words in response.json()["error"]


def test_the_clock_waits_for_all_and_then_plays_for_whoever_is_out_of_time(client):
    links = new_match(client, "me", "friend", **SHORT, turn_seconds=1)
    assert links["host"].state()["deadline"] is None
    assert links["blue"].state()["deadline"] == pytest.approx(time.time() + 1, abs=0.9)
    until(lambda: links["host"].state()["step"] > 0)
    assert [coach["bot"] for coach in links["host"].state()["coaches"].values()] == [None, None]


def test_a_turn_has_one_allowance_and_ends_when_it_is_spent(client, monkeypatch):
    link, state = at_a_turn(client, turn_seconds=1000)
    move = next(each for each in state["question"]["options"] if each.startswith("move:"))
    assert link.move("answer", option=move).json()["deadline"] == pytest.approx(state["deadline"])
    now = time.time
    monkeypatch.setattr(time, "time", lambda: now() + 1001)
    assert link.post("answer", step=state["step"] + 1, option="stop").status_code == 409
    after = until(lambda: (new := link.state())["view"]["turn"] != state["view"]["turn"] and new)
    assert "@time-out" in link.log()
    assert after["deadline"] > time.time()


def test_an_idle_match_leaves_memory_and_comes_back_the_same(client, monkeypatch):
    link, state = at_a_turn(client)
    moved = link.move("answer", option=next(each for each in state["question"]["options"] if "move:" in each)).json()
    with monkeypatch.context() as patch:
        patch.setattr(lobby, "IDLE_SECONDS", 0)
        until(lambda: not client.app.state.lobby.rooms)
    assert link.state() == moved
    assert link.move("undo").json()["view"] == state["view"]


def test_states_and_summaries_are_as_openapi_describes_them(client):
    link, state = at_a_turn(client)
    schemas = client.get("/openapi.json").json()["components"]["schemas"]
    (summary,) = client.post("/api/summaries", json={"tokens": [link.token]}).json()
    assert set(schemas["State"]["properties"]) <= set(state)
    assert set(schemas["Summary"]["properties"]) == set(summary)
    page = client.get("/docs").text
    assert "POST /api/matches/{token}/answer" in page
    assert "https://" not in page
