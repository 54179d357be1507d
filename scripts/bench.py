"""Measures teeko against its targets, side by side in one run."""
import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

BUILD = Path(__file__).resolve().parents[1] / "build"
PROBLEM = "...../...../..bwb/.bww./..bw. b 0"
missed: list[str] = []


def teeko(*words: object) -> list[str]:
    return [str(BUILD / "teeko"), *map(str, words), "--quiet"]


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


def bench_solve(_: Path) -> None:
    plain = seconds([str(BUILD / "plain_solve"), "base"])
    solve = seconds(teeko("solve", "--force"), 15)
    report("plain solver, base", plain, "s")
    report("solve, base, file included", solve * 1000, "ms")
    report("  against the plain solver", plain / solve, "times", least=15)
    report("  peak memory", cost(teeko("solve", "--force"))[1], "MB", most=200)
    for level, most in ((19, 1.6), (3, 2.5)):
        solved = subprocess.check_output(teeko("solve", "--force", "--level", level, "--json"))
        size = json.loads(solved)["tables"][0]["bytes"]
        report(f"table of base at level {level}", size / 1e6, "MB", most=most)


def random_positions(count: int) -> str:
    """Legal movement and placement positions, in proportion to their layers."""
    chance = random.Random(1)
    lines = []
    for pieces in chance.choices((6, 7, 8), (4, 17, 79), k=count):
        cells = ["."] * 25
        for turn, cell in enumerate(chance.sample(range(25), pieces)):
            cells[cell] = "bw"[turn % 2]
        lines.append("/".join("".join(cells[i:i + 5]) for i in range(0, 25, 5)))
    answers = subprocess.run(teeko("query", "--batch", "-"), input="\n".join(lines), text=True,
                             capture_output=True).stdout.splitlines()
    return "".join(line.split("\t")[0] + "\n" for line in answers if "\t" in line)


def bench_query(folder: Path) -> None:
    seconds(teeko("solve"))
    report("one query, from process start", seconds(teeko("query", PROBLEM), 101) * 1000, "ms",
           most=30)
    positions = random_positions(200_000) * 10
    (folder / "batch").write_text(positions)
    for name, flags in (("text", ""), ("JSON", "--json")):
        elapsed = seconds(teeko("query", "--batch", folder / "batch", *flags.split()), 3)
        report(f"batch, {name}", positions.count("\n") / elapsed, "/s", least=500_000)


def bench_research(folder: Path) -> None:
    seconds(teeko("solve", "--all"))
    for variant in ("base", "torneo"):
        report(f"verify, {variant}", seconds(teeko("verify", "--variant", variant)), "s", most=10)
    report("claims, from an empty folder", seconds(teeko("claims", "--tables", folder / "empty")),
           "s", most=30)
    report("atlas, the default grid", seconds(teeko("atlas")), "s", most=60)


PARTS: dict[str, Callable[[Path], None]] = {
    "solve": bench_solve, "query": bench_query, "research": bench_research}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of: {', '.join(PARTS)} (default: all)")
    parts = parser.parse_args().parts or list(PARTS)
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
