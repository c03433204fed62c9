"""What a link, another site or an upload cannot do."""

import json
import random
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed

import pytest
from clicking import host
from serving import SHORT, Link, asked, new_match, over, until
from starlette.websockets import WebSocketDisconnect

from housebowl import HousebowlError, Match
from housebowl.web import limits, moves, presenting

pytestmark = pytest.mark.usefixtures("same_dice")

TRAPS = {**SHORT, "variant": "lrb6+pit-traps+short.toml"}
NEW = {"seats": [{}, {}]}
AMBUSH = """
[Variant lrb6+pit-traps]
[Team red roster=human]
[Team blue roster=orc]
[Player red.1 at=L8 position=blitzer]
[Player blue.1 at=P8 position=lineman]
[Trap at=N8 kind={} owner=blue]
[Turn red 1.1]
"""


def by_turn(links):
    """The link that is asked, and the other."""
    red, blue = links["host"], links["blue"]
    return (red, blue) if red.state()["question"] else (blue, red)


def play_both_to(links, kind):
    while not asked(kind)(by_turn(links)[0].state()):
        by_turn(links)[0].play_to(lambda state: state["question"] is None or asked(kind)(state))
    return by_turn(links)


def test_only_the_seat_that_is_asked_may_answer(client):
    links = new_match(client, "me", "friend", **SHORT)
    link, other = by_turn(links)
    state = link.state()
    (team,), option = state["mine"], state["question"]["options"][0]
    for intruder in (other, links["spectator"]):
        assert intruder.state()["question"] is None
        assert intruder.move("answer", option=option).status_code == 403
        assert intruder.move("answers", options=[option]).status_code == 403
        assert intruder.move("order", text="@end").status_code == 403
        assert intruder.post("concede", team=team).status_code == 403
        assert intruder.post("hand-over", team=team, bot="random").status_code == 403
    assert link.state()["step"] == 0


def test_a_link_is_handed_out_only_by_the_host_and_only_until_it_is_opened(client):
    links = new_match(client, "me", "friend")
    watching = {"spectator": links["spectator"].url}
    assert links["host"].state()["links"] == {"blue": links["blue"].url, **watching}
    assert [links[name].state()["links"] for name in ("spectator", "blue", "host")] == [watching] * 3


def test_an_unknown_link_finds_nothing(client):
    assert client.get("/api/matches/nothing").status_code == 404
    assert "no match at this link" in client.get("/m/nothing").text
    with pytest.raises(WebSocketDisconnect), client.websocket_connect("/api/matches/nothing/live"):
        pass


def test_what_others_are_sent_is_the_same_whatever_a_counter_is(client):
    links = new_match(client, "me", "friend", **TRAPS)
    link, other = play_both_to(links, "trap")
    square = link.state()["question"]["options"][0].partition(",")[0]
    own, others = [], []
    for face in ("blank", "pit"):
        link.move("answer", option=f"{square},{face}").raise_for_status()
        own.append(link.state()["view"])
        others.append([(each.state(since=1) | {"step": 0}, each.log()) for each in (other, links["spectator"])])
        link.move("undo").raise_for_status()
    assert own[0] != own[1]
    for (first, first_log), (second, second_log) in zip(*others, strict=True):
        assert (first["view"], first["remarks"], first_log) == (second["view"], second["remarks"], second_log)
        assert f"{square},pit" not in json.dumps(second)


def test_no_route_tells_an_opponent_what_lies_in_his_way(client, tmp_path):
    def sent(face, team):
        urls = host(tmp_path / "data", AMBUSH.format(face), "me", "friend")
        link = Link(client, urls[team])
        looks = [link.post("look", kind="plans", player="red.1", via=via).json() for via in ([], ["N8"])]
        orders = [link.move("order", text=text).json() for text in ("L8 M8 N8 Z1", "L8 M8 N8 #A1")]
        state = {key: value for key, value in link.state(since=0).items() if key not in ("id", "links")}
        log = link.log().replace(state["dice"]["commitment"], "")
        return looks, orders, state, log

    assert "O8" in sent("pit", "host")[0][1]["moves"]
    for team in ("host", "spectator"):
        assert sent("pit", team) == sent("blank", team)
    assert sent("pit", "blue") != sent("blank", "blue")


def test_an_answer_is_never_a_call(client):
    link, other = play_both_to(new_match(client, "me", "friend", **SHORT), "action")
    state, (rival,) = link.state(), other.state()["mine"]
    for option in ("@time-out", f"@concede:{rival}", f"concede:{rival}", "6", "\ud800"):
        for route, body in (("answer", {"option": option}), ("answers", {"options": [option]})):
            text = json.dumps({"step": state["step"], **body})
            response = client.post(f"{link.api}/{route}", content=text, headers={"Content-Type": "application/json"})
            assert response.status_code == 422, option
    assert link.state() == state


def test_slow_looks_hold_up_neither_an_answer_nor_another_match(client, monkeypatch):
    busy, calm = (new_match(client, "me", "me", **SHORT)["host"] for _ in range(2))
    started, release = [], threading.Event()

    def look(match, viewer, query):
        if query["slow"]:
            started.append(query)
            release.wait(60)
        return {}

    monkeypatch.setattr(presenting, "look", look)
    monkeypatch.setattr(limits, "READS_A_LINK", 4)
    with ThreadPoolExecutor(5) as pool:
        looks = [pool.submit(busy.post, "look", slow=True) for _ in range(5)]
        try:
            assert next(as_completed(looks, 60)).result().status_code == 429
            assert calm.post("look", slow=False).status_code == 200
            assert busy.move("answer", option=busy.state()["question"]["options"][-1]).status_code == 200
            assert len(until(lambda: started)) == 1
        finally:
            release.set()
    assert len(started) == 4


def test_the_key_is_sent_only_when_the_match_is_over(client):
    link = new_match(client, "me", "me", **SHORT)["host"]
    sent = []
    client.event_hooks["response"].append(lambda response: sent.append(response.read().decode()))
    link.play_to(asked("action"))
    assert "[Seed" not in link.log()
    assert client.get(f"{link.api}/frames").status_code == 409
    key = link.play_to(over)["dice"]["key"]
    assert [key in text for text in sent].index(True) == len(sent) - 1


def test_an_order_carries_no_dice_and_speaks_for_nobody_else(client):
    link, other = play_both_to(new_match(client, "me", "friend", **SHORT), "action")
    state, (rival,) = link.state(), other.state()["mine"]
    mover = next(each for each in state["question"]["options"] if each.startswith("move:"))[5:]
    at = state["view"]["players"][mover]["at"]
    for text in (f"{at} (6)", f"@concede:{rival}", f"@false-call:{rival}", "@end @Time-Out", "[Dice 6]", ""):
        assert link.move("order", text=text).status_code == 422, text
    assert link.state() == state
    assert link.move("order", text="@end").json()["view"]["turn"]["team"] == rival


def test_an_order_cannot_name_the_result_of_a_draw():
    match = Match(SHORT["variant"], files=SHORT["files"], seed=1)
    while not match.over:
        last = match.copy()
        match.answer(match.question.options[-1])
    team = last.question.team
    for number in (1, 2, 3):
        trial = last.copy()
        moves.give_order(trial, team, f"@end @mvp:red.{number}")
        assert trial.log() == match.log()


def outcome(move, match, *arguments):
    try:
        move(match, match.question.team, *arguments)
    except HousebowlError as error:
        return str(error)
    return "accepted"


def test_no_refusal_depends_on_the_dice_to_come():
    lots, refusals = random.Random(1), set()
    match = Match("drakkar+pit-traps", seed=1)
    for _ in range(250):
        run, options = match.copy(), []
        while len(options) < 5 and not run.over:
            options.append(lots.choice(run.question.options))
            run.answer(options[-1])
        words = run.log().splitlines()[-1].split() if lots.random() < 0.2 else []
        text = " ".join(word.partition("(")[0] for word in words) + lots.choice(["", " A1", " @end", " @pro"])
        for move, argument in ((moves.answer_all, options), (moves.give_order, text)):
            outcomes = {outcome(move, match.copy(seed), argument) for seed in range(3)}
            assert len(outcomes) == 1, (argument, outcomes)
            refusals |= outcomes
        match.answer(options[0])
        if match.over:
            break
    assert "accepted" in refusals
    assert len(refusals) > 3


def test_no_request_names_a_file_or_a_module_of_the_server(client, tmp_path):
    variant, team = tmp_path / "ours.toml", tmp_path / "team.toml"
    variant.write_text('extends = "lrb6"')
    team.write_text('roster = "human"\n[[players]]\nposition = "lineman"\ncount = 11\n')
    for body in (
        {"variant": str(variant)},
        {"variant": "a.toml", "files": {"a.toml": f"extends = {json.dumps(str(variant))}"}},
        {"seats": [{"roster": str(team)}, {}]},
        {"seats": [{"coach": "housebowl.bots.random_bot:RandomBot"}, {}]},
    ):
        assert client.post("/api/matches", json=NEW | body).status_code == 422, body


@pytest.mark.parametrize(
    "headers",
    [
        {"origin": "http://elsewhere.test"},
        {"origin": "http://testserver:81"},
        {"origin": "null"},
        {"sec-fetch-site": "same-site"},
    ],
)
def test_another_site_cannot_act_or_listen(client, headers):
    link = new_match(client, "me", "me")["host"]
    assert client.post("/api/matches", json=NEW, headers=headers).status_code == 403
    assert client.get(link.api, headers=headers).status_code == 403
    with pytest.raises(WebSocketDisconnect), client.websocket_connect(f"{link.api}/live", headers=headers):
        pass
    assert client.get(link.url, headers=headers).status_code == 200


@pytest.mark.parametrize(
    ("host", "status"),
    [("localhost:8420", 200), ("127.0.0.1", 200), ("[::1]:80", 200), ("elsewhere.test", 400), ("localhost@x", 400)],
)
def test_the_server_answers_only_to_its_own_names(client, host, status):
    assert (
        client.post("/api/matches", json=NEW, headers={"host": host, "origin": f"http://{host}"}).status_code == status
    )


@pytest.mark.parametrize("path", ["/docs", "/api/matches/nothing"])
def test_every_response_keeps_the_page_to_itself(client, path):
    headers = client.get(path).headers
    assert headers["content-security-policy"].startswith("default-src 'self'")
    assert (headers["referrer-policy"], headers["cache-control"]) == ("no-referrer", "no-store")


def test_a_large_body_is_refused_whether_or_not_it_is_declared(client):
    link = new_match(client, "me", "me")["host"]
    assert client.post("/api/matches", content=b" " * (limits.UPLOAD_BYTES + 1)).status_code == 413
    assert client.post(f"{link.api}/order", content=iter([b" " * limits.MOVE_BYTES, b" "])).status_code == 413


@pytest.mark.parametrize("body", [b"{", b"[" * 5000, b"\xff", b'{"step": 0, "option": "\\ud800"}', b'{"step": 1e999}'])
def test_a_garbled_body_is_explained(client, body):
    link = new_match(client, "me", "me")["host"]
    response = client.post(f"{link.api}/answer", content=body, headers={"content-type": "application/json"})
    assert response.status_code in (400, 422)
    assert response.json()["error"]


@pytest.fixture
def strict(monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS_A_LINK", limits.Rate(3, 0.01))
    monkeypatch.setattr(limits, "MATCHES_AN_ADDRESS", limits.Rate(1, 0.01))
    monkeypatch.setattr(limits, "SOCKETS_A_LINK", 1)


@pytest.mark.usefixtures("strict")
def test_one_link_that_asks_too_often_is_slowed_and_no_other(client):
    links = new_match(client, "me", "friend")
    responses = [client.get(links["host"].api) for _ in range(4)]
    assert [response.status_code for response in responses] == [200, 200, 200, 429]
    assert int(responses[-1].headers["retry-after"]) > 0
    assert links["blue"].state()["step"] == 0
    assert client.post("/api/matches", json=NEW).status_code == 429


@pytest.mark.usefixtures("strict")
def test_sockets_and_their_messages_are_limited(client):
    live = new_match(client, "me", "me")["host"].api + "/live"
    with client.websocket_connect(live) as socket:
        socket.receive_json()
        with pytest.raises(WebSocketDisconnect), client.websocket_connect(live):
            pass
        for _ in range(limits.MESSAGES_A_SOCKET.burst * 2):
            socket.send_text("hello")
        assert socket.receive()["reason"] == "too many messages"
