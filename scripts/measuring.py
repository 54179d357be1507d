"""Timing and reporting for the benchmark."""
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parents[1]
BUILD = ROOT / "build"
BASELINE = "6781e20"  # the release against which the targets for speed are set
NO_SLOWER = 0.95  # times as fast, which allows for noise
missed: list[str] = []


def teeko(*words: object) -> list[str]:
    return [str(BUILD / "teeko"), *map(str, words), "--quiet"]


def build_afresh(commit: str) -> tuple[float, float]:
    """Builds `teeko` from the history, with no cache, and gives the wall and processor seconds."""
    source = BUILD / f"release-{commit}"
    print(f"Building {commit} in {source}", file=sys.stderr)
    shutil.rmtree(source, ignore_errors=True)
    source.mkdir()
    archive = subprocess.check_output(["git", "-C", ROOT, "archive", commit])
    subprocess.run(["tar", "-x"], cwd=source, input=archive, check=True)
    before = os.times()
    for step in ("-B build -G Ninja", f"--build build --target teeko --parallel {os.cpu_count()}"):
        subprocess.run(["cmake", *step.split()], cwd=source, stdout=subprocess.DEVNULL, check=True)
    after = os.times()
    return (after.elapsed - before.elapsed, after.children_user + after.children_system
            - before.children_user - before.children_system)


@cache
def baseline() -> Path:
    program = BUILD / f"release-{BASELINE}/build/teeko"
    if not program.exists():
        build_afresh(BASELINE)
    return program


def baseline_teeko(folder: Path, *words: object) -> list[str]:
    """It has tables of its own."""
    return [str(baseline()), *teeko(*words, "--tables", folder / BASELINE)[1:]]


def seconds(command: list[str], runs: int = 1) -> float:
    """The median time from the start of the process to its end."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
        times.append(time.perf_counter() - start)
    return statistics.median(times)


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # of memory, at the peak


def cost(command: list[str]) -> Cost:
    with tempfile.NamedTemporaryFile("r") as log:
        elapsed = seconds(["/usr/bin/time", "-f", "%M", "-o", log.name, *command])
        return Cost(elapsed, int(log.read()) * 1024 / 1e6)


def in_turns(commands: list[list[str]], rounds: int) -> list[Cost]:
    """The quickest run of each. They take turns, so that a noisy machine slows them alike."""
    runs = [[cost(command) for command in commands] for _ in range(rounds)]
    return [min(of_one) for of_one in zip(*runs)]


def table_fact(command: list[str], key: str) -> Any:
    return json.loads(subprocess.check_output([*command, "--json"]))["tables"][0][key]


def report(what: str, figure: float, unit: str, most: float | None = None,
           least: float | None = None) -> None:
    verdict = ""
    if most is not None or least is not None:
        met = (most is None or figure <= most) and (least is None or figure >= least)
        bound = f"at most {most:,}" if least is None else f"at least {least:,}"
        verdict = f"{bound:<20} {'ok' if met else 'MISSED'}"
        if not met:
            missed.append(what)
    print(f"{what:<44} {figure:>13,.{0 if figure >= 1000 else 2}f} {unit:<8}{verdict}", flush=True)
