"""Timing and reporting for the benchmark."""
import statistics
import subprocess
import sys
import tempfile
import time
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILD = ROOT / "build"
FIRST_RELEASE = "cdd33ac"
missed: list[str] = []


def teeko(*words: object) -> list[str]:
    return [str(BUILD / "teeko"), *map(str, words), "--quiet"]


@cache
def first_release() -> Path:
    """The program of the first release, built from the history beside today's."""
    source = BUILD / "first-release"
    if not (source / "build/teeko").exists():
        print(f"Building the first release in {source}", file=sys.stderr)
        source.mkdir(exist_ok=True)
        archive = subprocess.check_output(["git", "-C", ROOT, "archive", FIRST_RELEASE])
        subprocess.run(["tar", "-x"], cwd=source, input=archive, check=True)
        for step in ("-B build -G Ninja -DCMAKE_BUILD_TYPE=Release",
                     "--build build --target teeko"):
            subprocess.run(["cmake", *step.split()], cwd=source, stdout=subprocess.DEVNULL,
                           check=True)
    return source / "build/teeko"


def first_teeko(folder: Path, *words: object) -> list[str]:
    """It has tables of its own."""
    return [str(first_release()), *teeko(*words, "--tables", folder / "first")[1:]]


def seconds(command: list[str], runs: int = 1) -> float:
    """The median time from the start of the process to its end."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def cost(command: list[str]) -> tuple[float, float]:
    """Seconds and peak megabytes of one run."""
    with tempfile.NamedTemporaryFile("r") as log:
        elapsed = seconds(["/usr/bin/time", "-f", "%M", "-o", log.name, *command])
        return elapsed, int(log.read()) * 1024 / 1e6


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
