"""Measures teeko against its targets, side by side in one run."""
import argparse
import json
import os
import re
import resource
import shlex
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import urlopen

from bench_boards import (bench_6x6, bench_6x6_five, bench_7x7, bench_8x8, bench_family,
                          report_sweep, report_table)
from measuring import (BASELINE, BUILD, NO_SLOWER, ROOT, baseline_teeko, build_afresh, cost,
                       in_turns, missed, report, seconds, table_fact, teeko)

PROBLEM = "...../...../..bwb/.bww./..bw. b 0"


def bench_build(_: Path) -> None:
    processor_before = build_afresh(BASELINE)[1]
    wall, processor = build_afresh("HEAD")
    report("building teeko, the last commit", wall, "s", most=60)
    report("  processor time", processor, "s")
    report(f"  as a share of {processor_before:.0f} s of {BASELINE}", processor / processor_before,
           "", most=0.5)


def bench_solve(folder: Path) -> None:
    plain = seconds([str(BUILD / "textbook_queue"), "base"])
    own_rules = ("--variant hollow-diamond", "--variant hollow-square", "--steps diagonal+0:2",
                 "--figures line,xxx/.x. --steps king+knight")
    before, solve, one, two, everything, *own = in_turns(
        [baseline_teeko(folder, "solve", "--force"),
         *(teeko("solve", "--force", *flags.split())
           for flags in ("", "--threads 1", "--threads 2", "--all", *own_rules))], 21)
    report("textbook_queue, base", plain, "s")
    report("solve, base, file included", solve.seconds * 1000, "ms")
    report("  against textbook_queue", plain / solve.seconds, "times", least=60)
    report(f"  against {BASELINE}", before.seconds / solve.seconds, "times", least=NO_SLOWER)
    report("  on one thread", one.seconds * 1000, "ms")
    report("  two threads against one", one.seconds / two.seconds, "times", least=1.7)
    report("  peak memory", solve.megabytes, "MB", most=100)
    report("pictures and leaps, the slowest against base", max(own).seconds / solve.seconds,
           "times", most=1.5)
    report("solve --all, against one variant", everything.seconds / solve.seconds, "times", most=10)
    report("table of base at level 19",
           table_fact(teeko("solve", "--force", "--level", 19), "bytes") / 1e6, "MB", most=1.6)
    seconds(teeko("solve", "--force"))
    report_table(folder, 5)
    report_sweep(5)


def random_positions(count: int) -> str:
    """Different legal positions of all layers, a line each."""
    sample = subprocess.check_output(teeko("export", "--sample", count), text=True)
    return "".join(row.split(",")[0] + "\n" for row in sample.splitlines()[1:])


def bench_query(folder: Path) -> None:
    seconds(teeko("solve"))
    report("one query, from process start", seconds(teeko("query", PROBLEM), 101) * 1000, "ms",
           most=10)
    positions = random_positions(2_000_000)
    (folder / "batch").write_text(positions)
    for name, flags in (("text", ""), ("JSON", "--json")):
        elapsed = seconds(teeko("query", "--batch", folder / "batch", *flags.split()), 3)
        report(f"batch, {name}", positions.count("\n") / elapsed, "/s", least=500_000)


def bench_research(folder: Path) -> None:
    seconds(teeko("solve", "--all"))
    for variant in ("base", "torneo"):
        report(f"verify, {variant}", seconds(teeko("verify", "--variant", variant)), "s", most=10)
    report("claims, from an empty folder", seconds(teeko("claims", "--tables", folder / "empty")),
           "s", most=10)
    report("atlas, the default grid", seconds(teeko("atlas")), "s", most=60)


def bench_surveys(_: Path) -> None:
    seconds(teeko("solve", "--all"))
    for words, most in (("find", 2), ("find --zugzwang mutual --variant junior", 2),
                        ("find --reachable", 2), ("find --variant torneo", 2),
                        ("export --clock 0-49 --plies 45- --sample 999", 4),
                        ("find --clock 0-49", 4), ("find --right-moves 1", 10),
                        ("find --only-moves --longest", None),
                        ("diff senza-rombi base", 3), ("diff torneo base", 3)):
        report(words, seconds(teeko(*words.split()), 3), "s", most=most)
    for words in ("sight:8 sight:4", "sight:all,noise:0.1 best-reply",
                  "sight:8 sight:4 --variant torneo"):
        elapsed, memory = cost(teeko("odds", *words.split()))
        report(f"odds {words}", elapsed, "s", most=10)
        report("  peak memory", memory, "MB", most=1500)


def random_games(count: int) -> str:
    """Copies of a hundred games between two levels of the program."""
    games = []
    for seed in range(100):
        command = teeko("play", "--json", "--level", "hard", "--seed", seed, "--variant",
                        "scarne-standard")
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              text=True) as play:
            moves = []
            for event in map(json.loads, play.stdout or []):
                if event["event"] == "move":
                    moves.append(event["move"])
                elif event["event"] == "turn":
                    print("hint", file=play.stdin, flush=True)
                elif event["event"] == "hint":
                    print(event["moves"][0]["move"], file=play.stdin, flush=True)
        games.append(f'[Variant "scarne-standard"]\n{" ".join(moves)}\n\n')
    return "".join(games) * (count // len(games))


def bench_tools(folder: Path) -> None:
    (folder / "games").write_text(random_games(10_000))
    for name in ("text", "json", "pgn"):
        report(f"review of 10,000 games, {name}",
               seconds(teeko("review", folder / "games", "--format", name)), "s", most=5)
    report("White's repertoire in scarne-standard",
           seconds(teeko("book", "--for", "white", "--variant", "scarne-standard")), "s", most=10)
    report("export, CSV", 1e6 / seconds(teeko("export", "--sample", 1_000_000)), "/s")
    rate = subprocess.check_output([BUILD / "probe_rate"], input=random_positions(2_000_000),
                                   text=True).split()[0]
    report("library probes, one thread, warm", float(rate), "/s", least=5_000_000)
    bot = shlex.join(teeko("bot", "--level", "beginner"))
    report("grade, a bot that answers at once", seconds(teeko("grade", "--bot", bot)), "s", most=5)
    python = re.findall(r"Python_EXECUTABLE:.*=(.*)", (BUILD / "CMakeCache.txt").read_text())[0]
    probes, boards = map(float, subprocess.check_output(
        [python, ROOT / "tests/bench/probe_many.py"],
        env={**os.environ, "PYTHONPATH": str(BUILD / "python")}).split())
    report("probe_many in Python, unpacking included", probes, "/s", least=3_000_000)
    report("move_values in Python, unpacking included", boards, "/s", least=200_000)


def bench_against(folder: Path) -> None:
    """No command may get slower. A review has gained its reasons, and has a target of its own."""
    (folder / "batch").write_text(random_positions(500_000))
    for text in ("query", "query --batch @batch", "query --batch @batch --json",
                 "verify", "verify --plain --board 4", "stats", "find", "find --right-moves 1",
                 "diff senza-rombi base", "export --sample 300000", "book --plies 4", "prove",
                 "puzzle --count 1000", "claims", "odds easy random --limit 5"):
        words = [folder / word[1:] if word[0] == "@" else word for word in text.split()]
        now, before = in_turns([teeko(*words), baseline_teeko(folder, *words)],
                               51 if text == "query" else 4)
        report(f"{text.replace('@', '')}, against {BASELINE}", before.seconds / now.seconds,
               "times", least=NO_SLOWER)


def bench_scaling(folder: Path) -> None:
    """Both sizes are past the point at which the table unpacks itself."""
    inputs = {"batch": (["query", "--batch"], random_positions(500_000)),
              "review": (["review"], random_games(10_000))}
    for name, (words, text) in inputs.items():
        costs = []
        for copies in (1, 10):
            (folder / "input").write_text(text * copies)
            costs.append(cost(teeko(*words, folder / "input")))
        report(f"{name} ten times as long: time", costs[1][0] / costs[0][0], "times", most=12)
        report("  memory", costs[1][1] / costs[0][1], "times", most=1.1)


# A command, and its input as fixed and repeated parts in turn.
AWKWARD_INPUTS = (
    ("review -", "[Black ", " ", "a]"), ("review -", '[Black "', '" ', ""), ("review -", "c3", " "),
    ("review -", "c3 ", "; c3"), ("review -", "c3", ";"), ("review -", "", "c3 -"),
    ("review -", "", "["), ("review -", "", "[(1,1) "), ("review -", "c3 ", "{}"),
    ("review -", "", "(1", "", " "), ("review -", "", "[A b]"), ("review -", "", "[Black a]\n"),
    ("review -", "[A b]\n", "#\n"), ("review -", "", "c3 * "), ("review -", "c3", "!", "", "."),
    ("query --batch -", "position,note\n", " ", "", '"'), ("query --batch -", "position", ",side"),
    ("query --batch -", 'position,note\n1,"\n', 'a",b,"c\n'), ("query --batch -", "", "#\r"),
    ("query --batch -", '{"a":[', "{},", "{}]}"), ("claims --file -", "[", "{},", "{}]"),
    ("claims --file -", '{"statement":"s","tests":[],"rules":[', '"base",', '""]}'))


def bench_growth(_: Path) -> None:
    """Every reader is linear, so four times the input takes at most about four times as long."""
    def time_for(shape: tuple[str, ...], size: int) -> float:
        command, *parts = shape
        text = "".join(part * (size // len(part)) if i % 2 else part
                       for i, part in enumerate(parts) if part)
        start = time.perf_counter()
        done = subprocess.run(teeko(*command.split()), input=text.encode(), capture_output=True)
        if done.returncode not in (0, 2):
            sys.exit(f"{shape}: exit status {done.returncode}")
        return time.perf_counter() - start

    seconds(teeko("solve"))
    times = {shape: [min(time_for(shape, size) for _ in range(3)) for size in (100_000, 400_000)]
             for shape in AWKWARD_INPUTS}
    slowest = max(times, key=lambda shape: times[shape][1])
    steepest = max(times, key=lambda shape: times[shape][1] / times[shape][0])
    report(f"the slowest of {len(times)} awkward inputs of 400 kB", times[slowest][1], "s", most=3)
    report("  the steepest, against 100 kB", times[steepest][1] / times[steepest][0], "times",
           most=6)
    print(f"  they are {slowest} and {steepest}")


LOAD_SCRIPT = """
local paths, place = {}, 0
for line in io.lines("%s") do
  paths[#paths + 1] = "/api/v1/query?position=" .. line:gsub(" ", "+")
end
request = function()
  place = place %% #paths + 1
  return wrk.format("GET", paths[place])
end
done = function(run)
  local e = run.errors
  print(run.requests / run.duration * 1e6, e.connect + e.read + e.write + e.status + e.timeout)
end
"""


def query_beside_idle_clients(url: str) -> float:
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
    with ExitStack() as clients:
        for i in range(1000):
            client = socket.create_connection(("127.0.0.1", urlsplit(url).port or 0))
            clients.enter_context(client).sendall(b"GET / HTTP/1.1\r\n" if i % 2 else b"")
        start = time.perf_counter()
        urlopen(url + "api/v1/query").read()
        elapsed = time.perf_counter() - start
    return elapsed


def bench_server(folder: Path) -> None:
    (folder / "asked").write_text(random_positions(100_000))
    (folder / "load.lua").write_text(LOAD_SCRIPT % (folder / "asked"))
    with subprocess.Popen(teeko("serve", "--port", 0, "--json"), stdout=subprocess.PIPE) as server:
        try:
            url = json.loads(next(iter(server.stdout or [])))["url"]
            memory = []
            for duration in ("5s", "10s"):  # the first run warms it up
                rate, errors = subprocess.check_output(
                    ["wrk", "-t1", "-c32", "-d", duration, "-s", folder / "load.lua", url]
                ).split()[-2:]
                pages = Path(f"/proc/{server.pid}/statm").read_text().split()[1]
                memory.append(int(pages) * os.sysconf("SC_PAGE_SIZE") / 1e6)
            beside_idle = query_beside_idle_clients(url)
        finally:
            server.terminate()
    report("server under wrk, 32 connections", float(rate), "/s", least=14_000)
    report("  errors", int(errors), "", most=0)
    report("  memory", memory[1], "MB")
    report("  growth over the run", memory[1] - memory[0], "MB", most=2)
    report("  a query beside 1,000 idle or slow clients", beside_idle * 1000, "ms", most=100)


def bench_site(folder: Path) -> None:
    site, variants = folder / "site", ("junior", "scarne-standard", "hollow-diamond", "torneo")
    subprocess.run([ROOT / "scripts/site", site], stdout=subprocess.DEVNULL, check=True)
    python = re.findall("^Python_EXECUTABLE:.*=(.*)", (BUILD / "CMakeCache.txt").read_text(), re.M)
    visit = json.loads(subprocess.check_output(
        [*python, "-B", ROOT / "tests/bench/visit_site.py", *variants],
        env={**os.environ, "TEEKO_SITE": str(site)}))
    native = in_turns([teeko("solve", "--force", "--threads", 1, "--variant", name)
                       for name in variants], 5)
    report("static site, gzipped, without Python", visit["bytes"] / 1e6, "MB", most=1)
    report("  from opening it to the first value", min(visit["first_value"]), "s", most=1.5)
    for name, alone in zip(variants, native):
        report(f"  {name}", min(visit["variants"][name]), "s")
        report("    against native, on one thread", min(visit["variants"][name]) / alone.seconds,
               "times", most=2)
    report("  all the claims", visit["claims"], "s")
    report("  peak memory through those and every tab", visit["memory"], "MB", most=300)


PARTS: dict[str, Callable[[Path], None]] = {
    "build": bench_build, "solve": bench_solve, "query": bench_query, "research": bench_research,
    "surveys": bench_surveys, "tools": bench_tools, "against": bench_against,
    "scaling": bench_scaling,
    "growth": bench_growth, "server": bench_server, "site": bench_site,
    "family": bench_family, "6x6-five": bench_6x6_five,
    "6x6": bench_6x6, "7x7": bench_7x7, "8x8": bench_8x8}
LONG_PARTS = ("build", "site", "6x6-five", "7x7", "8x8")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(PARTS)}; "
                        f"all but {', '.join(LONG_PARTS)} if none")
    parts = parser.parse_args().parts or [part for part in PARTS if part not in LONG_PARTS]
    if unknown := set(parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TEEKO_TABLES"] = folder
        for part in parts:
            PARTS[part](Path(folder))
    if missed:
        sys.exit(f"Missed: {'; '.join(what.strip() for what in missed)}")


if __name__ == "__main__":
    main()
