"""The parts of the benchmark that go by the size of the board."""
import json
import random
import shutil
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from measuring import (BASELINE, BUILD, NO_SLOWER, Cost, baseline_teeko, cost, in_turns, report,
                       seconds, table_fact, teeko)


def report_against(what: str, now: Cost, before: Cost, least: float, most_megabytes: int) -> None:
    report(what, now.seconds, "s")
    report(f"  against {before.seconds:.1f} s of {BASELINE}", before.seconds / now.seconds, "times",
           least=least)
    report(f"  peak memory, against {before.megabytes:,.0f} MB", now.megabytes, "MB",
           most=most_megabytes)


def estimate_of(*rules: object) -> Any:
    return json.loads(subprocess.check_output(teeko("solve", *rules, "--json", "--dry-run")))


def report_dry_run(side: int, solve: Cost) -> None:
    estimate = estimate_of("--board", side)
    actual = {"seconds": solve.seconds, "memory_bytes": solve.megabytes * 1e6,
              "disk_bytes": table_fact(teeko("solve", "--board", side), "bytes")}
    for key, figure in actual.items():
        report(f"  --dry-run is off in {key} by", 100 * abs(estimate[key] / figure - 1), "%",
               most=33)


def report_table(folder: Path, side: int) -> None:
    """Tuning may change the bytes of a table a little, and its values not at all."""
    def both(command: str, key: str) -> list[Any]:
        words = (command, "--board", side)
        return [table_fact(teeko(*words), key), table_fact(baseline_teeko(folder, *words), key)]

    size, size_before = both("solve", "bytes")
    digests = both("verify", "digest")
    report("the table", size / 1e6, "MB")
    report(f"  against that of {BASELINE}", size / size_before, "times", most=1)
    report(f"  its digest, {digests[0]}, differs", int(digests[0] != digests[1]), "times", most=0)


def report_sweep(side: int) -> None:
    times = subprocess.check_output([BUILD / "sweep_time", str(side)])
    sweep, streaming = map(float, times.split())
    report("one sweep", sweep * 1000, "ms")
    report("  merely streaming its matrices", streaming * 1000, "ms")


def log_bytes(command: list[str], tables: Path) -> int:
    """The most that a solve's log takes on disk. Until a checkpoint, its file has no name."""
    most = 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as solve:
        while solve.poll() is None:
            with suppress(FileNotFoundError):  # a file was closed meanwhile
                most = max([most, *(file.stat().st_size
                                    for file in Path(f"/proc/{solve.pid}/fd").iterdir()
                                    if file.readlink().parent == tables)])
            time.sleep(0.2)
    return most


def bench_board(folder: Path, side: int, rounds: int, solving: tuple[float, int],
                streaming: tuple[float, int]) -> Cost:
    """A target is how many times as fast, and in how many megabytes. Returns the solve's cost."""
    commands = [(*words.split(), "--board", side) for words in ("solve --force", "verify", "stats")]
    solve, verify, stats, solve_before, verify_before, stats_before = in_turns(
        [*(teeko(*words) for words in commands),
         *(baseline_teeko(folder, *words) for words in commands)], rounds)
    report_against(f"solve --board {side}", solve, solve_before, *solving)
    report_dry_run(side, solve)
    report_against(f"verify --board {side}", verify, verify_before, *streaming)
    report_against(f"stats --board {side}", stats, stats_before, *streaming)
    report_table(folder, side)
    report_sweep(side)
    return solve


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
    bench_board(folder, 6, rounds=7, solving=(NO_SLOWER, 290), streaming=(NO_SLOWER, 400))
    one, two = in_turns([teeko("solve", "--force", "--board", 6, "--threads", threads)
                         for threads in (1, 2)], 7)
    report("solve on two threads against one", one.seconds / two.seconds, "times", least=1.8)
    elapsed, memory = cost(teeko("export", "--sample", 5, "--board", 6))
    report("export --sample 5 --board 6", elapsed * 1000, "ms", most=100)
    report("  peak memory", memory, "MB", most=100)
    (folder / "batch").write_text(random_pairs(6, 50_000))
    elapsed, memory = cost(teeko("query", "--board", 6, "--batch", folder / "batch"))
    report("50,000 queries at random, 6x6", elapsed, "s")
    report("  peak memory", memory, "MB", most=100)
    report("export of 100,000 rows, 6x6",
           1e5 / seconds(teeko("export", "--board", 6, "--sample", 100_000)), "/s")
    shutil.rmtree(folder / BASELINE)


def bench_family(_: Path) -> None:
    """Times are for each movement position, against those of `base` on 5x5."""
    standard = ("--variant", "scarne-standard")
    games = [(), (*standard, "--pieces-each", "5"), (*standard, "--board", "5x6")]
    costs = in_turns([teeko("solve", "--force", *game) for game in games], 7)
    base, *paces = (one.seconds / estimate_of(*game)["positions"]
                    for one, game in zip(costs, games))
    for game, one, pace, most, megabytes in zip(games[1:], costs[1:], paces, (3, 4), (300, 250)):
        report(f"solve {' '.join(game[1:])}", one.seconds, "s")
        report("  for each position, against base", pace / base, "times", most=most)
        report("  peak memory", one.megabytes, "MB", most=megabytes)


def bench_6x6_five(_: Path) -> None:
    for command in ("solve", "verify"):
        taken = cost(teeko(command, "--variant=scarne-standard", "--board=6", "--pieces-each=5"))
        report(f"{command}, five pieces on 6x6", taken.seconds, "s")
        report("  peak memory", taken.megabytes, "MB", most=12_000)


def bench_7x7(folder: Path) -> None:
    solve = bench_board(folder, 7, rounds=2, solving=(1.25, 1100), streaming=(1.5, 2000))
    [oblong] = in_turns([teeko("solve", "--force", "--board", "6x7")], 2)
    report("solve --board 6x7", oblong.seconds, "s")
    report("  for each position, against 7x7",
           oblong.seconds / estimate_of("--board", "6x7")["positions"]
           / (solve.seconds / estimate_of("--board", 7)["positions"]), "times", most=2.3)
    log = log_bytes(teeko("solve", "--force", "--board", 7), folder)
    report("the log on disk", log / 1e6, "MB", most=1800)
    shutil.rmtree(folder / BASELINE)


def bench_8x8(folder: Path) -> None:
    before = cost(baseline_teeko(folder, "solve", "--board", 8))
    shutil.rmtree(folder / BASELINE)
    solve, verify = (cost(teeko(command, "--board", 8)) for command in ("solve", "verify"))
    report_against("solve --board 8", solve, before, NO_SLOWER, 9000)
    report_dry_run(8, solve)
    report("verify --board 8", verify.seconds, "s")
    report("  against its solve", solve.seconds / verify.seconds, "times", least=NO_SLOWER)
    report("  peak memory", verify.megabytes, "MB", most=10_000)
