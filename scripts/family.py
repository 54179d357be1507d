#!/usr/bin/env python3
"""Solves and proves the games of the map in docs/results.md, and keeps them in data/family.csv."""
import argparse
import csv
import itertools
import json
import os
import subprocess
import tempfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
PROGRAM = Path(os.environ.get("TEEKO_BUILD", ROOT / "build")).resolve() / "teeko"
RESULTS = ROOT / "data/family.csv"
VARIANTS = ("scarne-standard", "base")
PIECES = (4, 5)
# A board that is turned on its side is the same game.
BOARDS = sorted(((files, ranks) for files in range(3, 9) for ranks in range(files, 9)
                 if 16 <= files * ranks <= 49), key=lambda sides: sides[0] * sides[1])
MOST_MEMORY = 24e9

Entry = dict[str, str]


def ask(*words: str) -> Any:
    """A dry run that would not fit this machine has another exit status, and still its answer."""
    return json.loads(subprocess.run([str(PROGRAM), *words, "--json", "--quiet"],
                                     stdout=subprocess.PIPE, check=False).stdout)


def rules_of(game: Entry) -> list[str]:
    return [f"--variant={game['variant']}", f"--board={game['files']}x{game['ranks']}",
            f"--pieces-each={game['pieces_each']}"]


def solved(game: Entry) -> Entry:
    """The plies are those with no limit."""
    with tempfile.TemporaryDirectory() as folder:
        flags = [*rules_of(game), "--tables", folder]
        figures = ask("solve", *flags)["tables"][0]["figures"]
        proof, start = ask("verify", *flags)["tables"][0], ask("query", *flags)
    if not proof["verified"]:
        raise SystemExit(f"The proof of {game} fails.")
    found = {"figures": figures, "positions": proof["positions"], "result": start["result"],
             "unlimited_result": start["unlimited"]["result"],
             "plies": start["unlimited"]["plies"] or "", "longest_plies": proof["longest_plies"],
             "digest": proof["digest"]}
    return game | {name: str(value) for name, value in found.items()}


def stored() -> list[Entry]:
    with RESULTS.open(newline="") as file:
        return list(csv.DictReader(file))


def store(entries: list[Entry]) -> None:
    def place(entry: Entry) -> tuple[int, int]:
        return int(entry["pieces_each"]), BOARDS.index((int(entry["files"]), int(entry["ranks"])))

    entries.sort(key=place)
    with RESULTS.open("w", newline="") as file:
        writer = csv.DictWriter(file, list(entries[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(entries)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", type=float, metavar="POSITIONS",
                        help="instead, work out the entries of up to this size again, and compare")
    most = parser.parse_args().check
    entries = stored()
    if most is not None:
        for entry in entries:
            if int(entry["positions"]) <= most and solved(entry) != entry:
                raise SystemExit(f"This is out of date: {entry}")
        return
    for each, (files, ranks), variant in itertools.product(PIECES, BOARDS, VARIANTS):
        game = {"variant": variant, "files": str(files), "ranks": str(ranks),
                "pieces_each": str(each)}
        if (any(game.items() <= entry.items() for entry in entries)
                or ask("solve", "--dry-run", *rules_of(game))["memory_bytes"] > MOST_MEMORY):
            continue
        entries.append(solved(game))
        print(*entries[-1].values(), flush=True)
        store(entries)


if __name__ == "__main__":
    main()
