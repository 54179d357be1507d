import http.client
import json
import signal
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from conftest import PROBLEM, ROOT, Server


@pytest.mark.parametrize("route, parameters, words", [
    ("query", {}, ["query"]),
    ("query", {"position": PROBLEM, "moves": "e3d4", "variant": "torneo", "limit-plies": 7,
               "line": "true"},
     ["query", PROBLEM, "--moves", "e3d4", "--variant", "torneo", "--limit-plies", 7, "--line"]),
    ("variants", {}, ["variants"]),
    ("stats", {"board": 4, "steps": "knight"}, ["stats", "--board", 4, "--steps", "knight"]),
    ("puzzles", {"board": 4, "count": 3, "seed": 2}, ["puzzle", "--board", 4, "--seed", 2]),
])
def test_the_same_answers_as_the_command_line(server, teeko, route, parameters, words):
    assert server.ask(route, **parameters) == (200, teeko.json(*words))


def test_review_takes_a_file_as_curl_sends_it(server, teeko):
    games = (ROOT / "data/games.pgn").read_text() * 20
    status, _, body = server.request("POST", "/api/v1/review", games.encode("utf-16"),
                                     {"Content-Type": "application/x-www-form-urlencoded"})
    assert (status, json.loads(body)) == (200, teeko.json("review", "-", input=games))


@pytest.mark.parametrize("route, parameters, cause", [
    ("query", {"position": "....../5/5/5/5"}, "rank 5 has 6 cells"),
    ("query", {"position": b"\xff\x00<b>"}, "the board has"),
    ("query", {"varient": "junior"}, "varient"),
    ("query", {"variant": "advanced"}, "ambiguous"),
    ("query", {"board": 7}, "teeko solve"),
    ("stats", {"board": 6}, "command line"),
    ("move", {"level": "grandmaster"}, "not a level"),
    ("score", {}, "not over"),
])
def test_bad_input_is_a_400(server, route, parameters, cause):
    status, answer = server.ask(route, **parameters)
    assert status == 400 and cause in answer["error"]


@pytest.mark.parametrize("status, request_parts", [
    (403, ("GET", "/", None, {"Host": "example.com"})),
    (403, ("GET", "/", None, {"Host": "127.0.0.1.example.com:80"})),
    (404, ("GET", "/package.json")),
    (404, ("GET", "/../server/schemas.json")),
    (405, ("POST", "/api/v1/query", b"")),
    (413, ("POST", "/api/v1/review", b"c3 " * 400_000)),
    (411, ("POST", "/api/v1/review", iter([b"c3"]))),
    (415, ("POST", "/api/v1/review", b"c3", {"Content-Encoding": "gzip"})),
    (414, ("GET", "/api/v1/query?moves=" + "c" * 9000)),
    (400, ("GET", "/", None, {f"X-{i}": "x" * 4000 for i in range(20)})),
])
def test_requests_past_the_limits(server, status, request_parts):
    found, _, body = server.request(*request_parts)
    assert found == status and json.loads(body)["error"]


def test_an_endless_request_is_cut_off(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        connection.sendall(b"GET /" + b"a" * 100_000)
        assert connection.recv(12) == b"HTTP/1.1 414"


def test_the_page_has_a_security_policy(server):
    status, headers, body = server.request("GET", "/")
    assert status == 200 and b"Teeko explorer" in body
    assert "default-src 'self'" in headers["Content-Security-Policy"]


def test_the_description_lists_what_the_routes_take(server):
    paths = server.ask("openapi.json")[1]["paths"]
    names = {parameter["name"] for parameter in paths["/api/v1/query"]["get"]["parameters"]}
    assert names >= {"position", "moves", "variant", "figures", "drop-wins", "limit-plies"}
    assert "post" in paths["/api/v1/review"]


def test_custom_rules_are_solved_once_and_leave_no_file(fresh):
    with Server(fresh, stderr=subprocess.PIPE) as server, ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda _: server.ask("query", steps="knight"), range(8)))
    assert answers == [answers[0]] * 8 and answers[0][0] == 200
    assert server.process.stderr.read().count("solving it now") == 1
    assert not fresh.tables.exists()


def test_queries_go_on_while_solves_are_refused(fresh):
    with Server(fresh) as server, ThreadPoolExecutor(12) as pool:
        server.ask("query", board=4)
        solves = [pool.submit(server.ask, "query", variant="torneo", points=f"line:{i},square2:1")
                  for i in range(2, 10)]
        assert server.ask("query", board=4)[0] == 200
        assert {solve.result()[0] for solve in solves} == {200, 503}


def test_a_taken_port_is_an_error(server, teeko):
    assert "in use" in teeko.error("serve", "--port", server.port, status=1)


@pytest.mark.parametrize("delay", [0, 0.2])
def test_an_interrupt_stops_it_cleanly(teeko, delay):
    with Server(teeko) as server:
        idle = http.client.HTTPConnection("127.0.0.1", server.port)
        idle.connect()
        time.sleep(delay)
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(30) == 0
