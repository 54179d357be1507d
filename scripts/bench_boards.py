"""The parts of the benchmark for the boards beyond 5x5."""
import json
import random
import shutil
import statistics
import subprocess
from pathlib import Path

from measuring import cost, first_teeko, report, seconds, teeko


def in_turns(folder: Path, words: str, rounds: int, times: float, most_megabytes: int
             ) -> tuple[float, float]:
    """Reports a command against the first release, and returns its seconds and megabytes."""
    runs = [[*cost(teeko(*words.split())), *cost(first_teeko(folder, *words.split()))]
            for _ in range(rounds)]
    elapsed, memory, first, first_memory = (float(statistics.median(of)) for of in zip(*runs))
    report(words, elapsed, "s")
    report(f"  against {first:.1f} s of the first release", first / elapsed, "times", least=times)
    report(f"  peak memory, against {first_memory:,.0f} MB", memory, "MB", most=most_megabytes)
    return elapsed, memory


def report_dry_run(side: int, elapsed: float, megabytes: float) -> None:
    def ask(*flags: str) -> bytes:
        return subprocess.check_output(teeko("solve", "--board", side, "--json", *flags))

    estimate = json.loads(ask("--dry-run"))
    actual = {"seconds": elapsed, "memory_bytes": megabytes * 1e6,
              "disk_bytes": json.loads(ask())["tables"][0]["bytes"]}
    for key, figure in actual.items():
        report(f"  --dry-run is off in {key} by", 100 * abs(estimate[key] / figure - 1), "%",
               most=33)


def random_pairs(side: int, count: int) -> str:
    """Movement positions in which the mover's pieces lie as no figure does."""
    generator = random.Random(0)
    lines: list[str] = []
    while len(lines) < count:
        cells = generator.sample("bbbbwwww".ljust(side * side, "."), side * side)
        black = [divmod(place, side) for place, cell in enumerate(cells) if cell == "b"]
        if len({rank for rank, _ in black}) == 4 and len({file for _, file in black}) == 2:
            lines.append("/".join("".join(cells[i:i + side]) for i in range(0, len(cells), side)))
    return "\n".join(lines) + "\n"


def bench_6x6(folder: Path) -> None:
    report_dry_run(6, *in_turns(folder, "solve --force --board 6", 5, 2, 1500))
    in_turns(folder, "verify --board 6", 1, 5, 400)
    in_turns(folder, "stats --board 6", 1, 10, 400)
    in_turns(folder, "export --sample 5 --board 6", 1, 10, 100)
    (folder / "batch").write_text(random_pairs(6, 50_000))
    elapsed, memory = cost(teeko("query", "--board", 6, "--batch", folder / "batch"))
    report("50,000 queries at random, 6x6", elapsed, "s")
    report("  peak memory", memory, "MB", most=100)
    report("export of 100,000 rows, 6x6",
           1e5 / seconds(teeko("export", "--board", 6, "--sample", 100_000)), "/s")
    shutil.rmtree(folder / "first")


def bench_7x7(folder: Path) -> None:
    report_dry_run(7, *in_turns(folder, "solve --force --board 7", 1, 2, 2500))
    shutil.rmtree(folder / "first")


def bench_8x8(_: Path) -> None:
    for command, most_seconds in (("solve", 1200), ("verify", 3600)):
        elapsed, memory = cost(teeko(command, "--board", 8))
        report(f"{command} --board 8", elapsed, "s", most=most_seconds)
        report("  peak memory", memory, "MB", most=20_000)
        if command == "solve":
            report_dry_run(8, elapsed, memory)
