import fcntl
import http.client
import json
import os
import resource
import signal
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack
from email.utils import formatdate
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from conftest import PROBLEM, ROOT, Server, wait_until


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
    (404, ("POST", "/api/v1/nothing", b"c3")),
    (404, ("DELETE", "/nothing")),
    (405, ("POST", "/", b"")),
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


@pytest.mark.parametrize("host", ["127.1", "0x7F000001", "2130706433", "LocalHost", "127.0.0.2",
                                  "0:0:0:0:0:0:0:1", "::ffff:127.0.0.1"])
def test_the_check_of_host_goes_by_the_bound_address(teeko, host):
    if ":" in host:
        try:
            socket.create_server((host, 0), family=socket.AF_INET6, dualstack_ipv6=True).close()
        except (OSError, ValueError):
            pytest.skip("there is no IPv6 here")
    with Server(teeko, "--host", host) as server:
        printed = urlsplit(server.url)

        def status(name):
            connection = http.client.HTTPConnection(printed.hostname, printed.port)
            connection.request("HEAD", "/", headers={"Host": name})
            with connection.getresponse() as response:
                return response.status
        assert status("example.com") == 403
        for name in (printed.netloc, "localhost", "127.0.0.1", "[::1]", "[::ffff:7f00:1]"):
            assert status(name) == 200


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
    """A solve starts with a note, and so it waits while the pipe for the notes is full."""
    fresh.run("solve", "--board", 4)
    notes, pipe = os.pipe()
    with Server(fresh, stderr=pipe) as server, ThreadPoolExecutor(3) as pool:
        filling = os.write(pipe, bytes(fcntl.fcntl(pipe, fcntl.F_GETPIPE_SZ)))
        try:
            solves = [pool.submit(server.ask, "query", board=4, steps=steps)
                      for steps in ("knight", "diagonal", "orthogonal")]
            assert next(as_completed(solves)).result()[0] == 503
            assert server.ask("query", board=4)[0] == 200
            assert sum(solve.done() for solve in solves) == 1
        finally:
            os.read(notes, filling)
        assert sorted(solve.result()[0] for solve in solves) == [200, 200, 503]


def test_a_taken_port_is_an_error(server, teeko):
    assert "in use" in teeko.error("serve", "--port", server.port, status=1)


@pytest.mark.parametrize("accepted", [False, True])
def test_an_interrupt_stops_it_cleanly(teeko, accepted):
    with Server(teeko) as server:
        idle = http.client.HTTPConnection("127.0.0.1", server.port)
        idle.connect()
        if accepted:
            server.request("HEAD", "/")  # it takes connections in order
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(120) == 0


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), timeout=120)


def received(connection):
    return b"".join(iter(lambda: connection.recv(65536), b""))


def few_files(most):
    return lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (256, most))


@pytest.mark.parametrize("most_files", [2048, 256])
def test_idle_and_slow_clients_hold_up_nobody(teeko, clock, most_files):
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
    options = {"env": clock.env, "preexec_fn": few_files(most_files)}
    with Server(teeko, **options) as server, ExitStack() as open_ones:
        server.ask("query", board=4)
        clients = [open_ones.enter_context(connect(server)) for _ in range(1000)]
        for slow in clients[1::2][-50:]:
            slow.sendall(b"GET / HTTP/1.1\r\n")
        assert server.ask("query", board=4)[0] == 200  # though none of them runs out of time
        clients[-1].sendall(b"Host: localhost\r\nConnection: close\r\n\r\n")
        assert received(clients[-1]).startswith(b"HTTP/1.1 200")


def test_a_request_that_drips_is_cut_off(server):
    with connect(server) as client, pytest.raises(ConnectionError):
        client.sendall(b"GET / HTTP/1.1\r\n")
        for _ in range(600):
            client.sendall(b"A: b\r\n")
            time.sleep(0.1)


def is_refusing(server):
    try:
        connect(server).close()
    except ConnectionError:
        return True
    return False


def test_an_interrupt_lets_requests_finish(teeko, clock):
    head = "{} /api/v1/{} HTTP/1.1\r\nHost: localhost\r\n{}\r\n"
    with Server(teeko, env=clock.env) as server:
        with connect(server) as working, connect(server) as sending:
            working.sendall(head.format("GET", "stats?board=4", "").encode())
            sending.sendall(head.format("POST", "game", "Content-Length: 5\r\n").encode() + b"c3 ")
            server.process.send_signal(signal.SIGINT)
            wait_until(lambda: is_refusing(server))
            sending.sendall(b"b2")
            assert b'"moves":["c3","b2"]' in received(sending) and b'"layers"' in received(working)
        assert server.process.wait(120) == 0


def test_one_connection_takes_head_continue_and_requests_in_a_row(server):
    with connect(server) as client:
        client.sendall(b"HEAD / HTTP/1.1\r\nHost: localhost\r\n\r\n"
                       b"POST /api/v1/game HTTP/1.1\r\nHost: localhost\r\nContent-Length: 2\r\n"
                       b"Expect: 100-continue\r\n\r\nc3"
                       b"GET /api/v1/query HTTP/1.1\r\nHost: localhost\r\nContent-Length: 7\r\n\r\n"
                       b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
        answers = received(client)
    assert [part[:3] for part in answers.split(b"HTTP/1.1 ")[1:]] == [
        b"200", b"100", b"200", b"200"]
    assert b"<html" not in answers


def test_idle_time_is_not_taken_from_the_time_to_send_a_request(teeko, clock):
    """Each may take five seconds. On one thread, the server sees to its timers in order."""
    head = b"HEAD / HTTP/1.1\r\nHost: localhost\r\n\r\n\r\n"
    with Server(teeko, "--threads", 1, env=clock.env) as server, \
            connect(server) as client, connect(server) as idle:
        for connection in (client, idle):
            connection.sendall(head)
            assert connection.recv(65536).startswith(b"HTTP/1.1 200")
        server.request("HEAD", "/")  # by now both are idle
        clock.advance(3)
        client.sendall(b"POST /api/v1/game HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n"
                       b"Expect: 100-continue\r\nContent-Length: 2\r\n\r\n")
        assert client.recv(65536).startswith(b"HTTP/1.1 100")
        clock.advance(3)
        assert received(idle) == b""
        client.sendall(b"c3")
        assert b'"moves":["c3"]' in received(client)


@pytest.mark.parametrize("status, head", [
    (200, "GET http://localhost:80/api/v1/query?board=4 HTTP/1.1|Host: example.com"),
    (400, "GET http://localhost/api/v1/query?board=0 HTTP/1.1|Host: localhost"),
    (200, "GET HTTP://[::1] HTTP/1.1|Host: localhost"),
    (200, "GET http://localhost?a=/b HTTP/1.0"),
    (403, "GET http://example.com/ HTTP/1.1|Host: localhost"),
    (400, "GET http://localhost:80@example.com/ HTTP/1.1|Host: localhost"),
    (400, "GET http:/// HTTP/1.1|Host: localhost"),
    (400, "GET ftp://localhost/ HTTP/1.1|Host: localhost"),
    (400, "GET / HTTP/1.1"),
    (400, "GET / HTTP/1.1|Host: localhost|Host: example.com"),
    (200, "||GET / HTTP/1.1|Host: localhost"),
    (200, "POST /api/v1/game HTTP/1.0|Host: localhost|Expect: 100-continue|Content-Length: 2"),
])
def test_the_forms_of_a_request(server, status, head):
    with connect(server) as client:
        start = int(time.time())
        client.sendall(f"{head}|Connection: close||c3".replace("|", "\r\n").encode())
        answer, body = received(client).split(b"\r\n\r\n", 1)
    first, *lines = answer.decode().split("\r\n")
    headers = dict(line.split(": ", 1) for line in lines)
    assert first.startswith(f"HTTP/1.1 {status} ") and int(headers["Content-Length"]) == len(body)
    assert headers["Date"] in [formatdate(second, usegmt=True)
                               for second in range(start - 1, int(time.time()) + 1)]


@pytest.mark.parametrize("start", ["GET /", "POST /api/v1/game"])
@pytest.mark.parametrize("coding", [
    "gzip", "identity", "", "chunked, gzip", "chunked|Transfer-Encoding: gzip",
    "gzip|Content-Length: 0", "chunked|Content-Length: 0"])
def test_a_body_with_no_known_end_is_not_taken_for_a_request(server, start, coding):
    with connect(server) as client:
        client.sendall(f"{start} HTTP/1.1|Host: localhost|Transfer-Encoding: {coding}||"
                       "GET / HTTP/1.1|Host: localhost||".replace("|", "\r\n").encode())
        answers = received(client)
    assert answers.startswith(b"HTTP/1.1 400 ") and answers.count(b"HTTP/1.1 ") == 1
    assert b"Connection: close" in answers


@pytest.mark.parametrize("repair", ["solve", "copy"])
def test_a_repaired_table_is_taken_up(fresh, repair):
    def statuses(server):
        return [server.ask("stats", board=4)[0], server.ask("query", board=4, moves="a1 b2")[0]]
    path = Path(fresh.json("solve", "--board", 4)["tables"][0]["file"])
    good = path.read_bytes()
    path.write_bytes(good[:200] + bytes(len(good) - 1200) + good[-1000:])
    with Server(fresh) as server:
        assert statuses(server) == [500, 500]
        fresh.run("solve", "--board", 4) if repair == "solve" else path.write_bytes(good)
        assert statuses(server) == [200, 200]


@pytest.mark.parametrize("parameters, expected", [
    ({"moves": "c3 c3"}, {"code": "occupied", "parameters": ["c3"], "move": 2}),
    ({"position": "5/5/5/5/bbbbb"}, {"code": "too_many_pieces", "parameters": ["Black", "5", "4"]}),
    ({"drops": "x"}, {"code": "bad_drops", "parameters": ["'x'"], "option": "drops"}),
    ({"board": 8}, {"code": "no_table", "parameters": []}),
])
def test_an_error_has_a_code_beside_its_text(server, parameters, expected):
    status, answer = server.ask("query", **parameters)
    assert status == 400 and answer.pop("error") and answer == expected


def test_threats_are_the_wins_in_one_of_either_side(server):
    def threats(position, **rules):
        return [(threat["side"], threat["move"]) for threat in server.ask(
            "query", position=position, threats="true", **rules)[1]["threats"]]
    assert threats("5/5/b3w/b3w/b3w") == [("black", "a4"), ("white", "e4")]
    assert threats("5/5/b3w/b3w/b3w", variant="avanzata") == []
    assert threats("5/5/b3w/b3w/b3w", drops="sssa") == []
    assert threats("1b1w1/5/b3w/b3w/b3w w 49") == [("white", "d5-e4")]
