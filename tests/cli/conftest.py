"""Runs the built program as a user would."""
import http.client
import importlib
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlencode

import pytest
from static_site import SITE, StaticSite

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("TEEKO_BUILD", ROOT / "build"))
PROGRAM = str(BUILD / "teeko")
REFERENCE = json.loads((ROOT / "tests/data/reference.json").read_text())
PROBLEM = "...../...../..bwb/.bww./..bw. b 0"
HOLD = {"LD_PRELOAD": str(BUILD / "libhold.so")}  # see hold.cpp
LINUX = os.environ.get("TEEKO_PLATFORM", "linux") == "linux"

linux_only = pytest.mark.skipif(not LINUX, reason="the POSIX way does not promise this")


def pytest_configure(config):
    config.addinivalue_line("markers", "platform: runs on the POSIX way too; see tests/posix.cmake")
    # A shell's background job ignores SIGINT, and so would every program that it starts.
    signal.signal(signal.SIGINT, signal.default_int_handler)


def wait_until(condition):
    end = time.monotonic() + 600
    while not condition():
        assert time.monotonic() < end, "This is a hang."
        time.sleep(0.005)


def python_module():
    """The package `teeko`, from the build's python/ folder."""
    if str(BUILD / "python") not in sys.path:
        sys.path.insert(0, str(BUILD / "python"))
    return importlib.import_module("teeko")


class Teeko:
    """The program with a table folder of its own."""

    def __init__(self, tables, program=PROGRAM):
        self.tables, self.program = tables, program
        self.env = {**os.environ, "TEEKO_TABLES": str(tables)}

    def start(self, *words, **options):
        return subprocess.Popen([self.program, *map(str, words)], **{"env": self.env, **options})

    def run(self, *words, status=0, **options):
        options = {"env": self.env, "encoding": "utf-8", "timeout": 600, "cwd": ROOT, **options}
        if "input" not in options:
            options.setdefault("stdin", subprocess.DEVNULL)
        done = subprocess.run([self.program, *map(str, words)], capture_output=True, **options)
        assert done.returncode == status, done.stderr
        return done

    def text(self, *words, **options):
        return self.run(*words, **options).stdout

    def json(self, *words, **options):
        return json.loads(self.text(*words, "--json", **options))

    def json_lines(self, *words, **options):
        return [json.loads(line) for line in self.text(*words, "--json", **options).splitlines()]

    def error(self, *words, status=2, **options):
        done = self.run(*words, status=status, **options)
        assert done.stdout == ""
        return done.stderr

    def steps(self, *words, kill_at=0):
        """The steps by which it writes its files, up to the one at which it is killed."""
        done = self.run(*words, env={**self.env, **HOLD, "KILL_AT": str(kill_at)},
                        status=-signal.SIGKILL if kill_at else 0)
        return re.findall(r"step: (\w+)", done.stderr)

    def batch(self, positions, *words):
        return self.json_lines("query", "--batch", "-", *words, input="\n".join(positions))


class Clock:
    """A program that is started with `env` sees only the time that passes here."""

    def __init__(self, teeko, path):
        assert os.path.exists(HOLD["LD_PRELOAD"])
        self.path, self.env = path, {**teeko.env, **HOLD, "CLOCK_FILE": str(path)}
        self.advance(1)

    def advance(self, seconds):
        with self.path.open("ab") as file:
            file.write(bytes(seconds))


def as_ordinary_user(folder):
    """Options that run a copy of the program, and not as root, who may write anywhere."""
    options = {"executable": shutil.copy(PROGRAM, folder), "cwd": "/"}
    if os.geteuid() == 0:
        options["user"] = 65534
    if subprocess.run([PROGRAM, "--version"], capture_output=True, **options).returncode != 0:
        pytest.skip("only root can read the program's libraries")
    return options


# Each binds the first thread of a program to one core.
BINDINGS = [{"OMP_PROC_BIND": "true"}, {"OMP_PLACES": "threads"}]
ALL_CORES = sorted(os.sched_getaffinity(0))
MASKS = [pytest.param(ALL_CORES, id="all cores", marks=pytest.mark.skipif(
    len(ALL_CORES) < 2, reason="there is one core")), pytest.param(ALL_CORES[-1:], id="one core")]


def masks_of(process):
    """The different sets of cores that its threads may run on."""
    masks = set()
    for thread in os.listdir(f"/proc/{process}/task"):
        with suppress(ProcessLookupError):
            masks.add(tuple(sorted(os.sched_getaffinity(int(thread)))))
    return [list(mask) for mask in masks]


class Server:
    """`teeko serve` on a free loopback port."""

    def __init__(self, teeko, *words, **options):
        self.process = teeko.start("serve", "--port", 0, "--json", *words, stdout=subprocess.PIPE,
                                   text=True, **options)
        address = json.loads(self.process.stdout.readline())
        self.url, self.port = address["url"], address["port"]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        assert self.process.wait(120) == 0

    def request(self, method, path, body=None, headers=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=300)
        connection.request(method, path, body, headers or {})
        with connection.getresponse() as response:
            return response.status, response.headers, response.read()

    def ask(self, route, **parameters):
        status, _, body = self.request("GET", f"/api/v1/{route}?{urlencode(parameters)}")
        return status, json.loads(body)


@pytest.fixture(scope="session")
def server(teeko):
    with Server(teeko) as started:
        yield started


@pytest.fixture(scope="session")
def site(request):
    """Where the page is: in the static site if there is one, or else in `teeko serve`."""
    if not SITE:
        yield request.getfixturevalue("server")
        return
    with StaticSite() as started:
        yield started


@pytest.fixture(scope="session")
def teeko(tmp_path_factory):
    """Shares its tables between tests."""
    return Teeko(tmp_path_factory.mktemp("tables"))


@pytest.fixture
def clock(teeko, tmp_path):
    return Clock(teeko, tmp_path / "clock")


@pytest.fixture
def fresh(tmp_path):
    """Starts with no tables."""
    return Teeko(tmp_path / "tables")
