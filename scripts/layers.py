#!/usr/bin/env python3
"""Checks that includes point one way, as docs/architecture.md draws it: layers.py [ROOT]

A folder needs no entry here. Its place in the tree says what it may include.
"""
import graphlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path

LEVELS = ["core", "solver", "tools", "tests"]


def folder_of(path: str) -> str:
    """Such as core/game. Each feature and each way in is a folder of its own."""
    parts = path.split("/")[:-1]
    return "/".join(parts[:3 if path.startswith(("tools/features/", "tools/front/")) else 2])


def objection(user: str, used: str) -> str | None:
    """Why the folder `user` may not include the folder `used`."""
    if LEVELS.index(user.split("/")[0]) < LEVELS.index(used.split("/")[0]):
        return "includes go from tests to tools to solver to core"
    if used.startswith("tools/front/"):
        return "nothing includes a way in"
    if used in ("tools/api", "tools/front") and not user.startswith(("tools/front", "tests")):
        return "only a way in includes the API and the doors"
    if used.startswith("tools/features/") and not user.startswith(
            ("tools/api", "tools/front", "tests")):
        return "only the API and the ways in include a feature"
    if user in ("core/game", "tools/checker", "tests/oracle"):
        return "it stands alone"
    if user in ("solver/proof", "solver/textbook") and used.startswith("solver/"):
        return "it checks the kernel, and so shares nothing with it"
    if user == "solver/kernel" and used.startswith("solver/"):
        return "the kernel stands below the rest of the solver"
    return None


def faults_in(root: Path) -> Iterator[str]:
    arrows: dict[str, set[str]] = {}
    for file in sorted(file for level in LEVELS for file in root.glob(f"{level}/**/*.[ch]pp")):
        path = file.relative_to(root).as_posix()
        for mark, header in re.findall(r'^#include ([<"])(.+?)[>"]', file.read_text(), re.M):
            if mark == "<" and header.split("/")[0] not in LEVELS:
                continue
            user, used = folder_of(path), folder_of(header)
            if ".." in header or not (root / header).exists():
                yield f"{path} must name {header} from the top of the tree"
            elif user != used:
                arrows.setdefault(user, set()).add(used)
                if why := objection(user, used):
                    yield f"{path} may not include {header}: {why}"
    try:
        graphlib.TopologicalSorter(arrows).prepare()
    except graphlib.CycleError as error:
        yield "these folders include each other: " + " <- ".join(error.args[1])


if __name__ == "__main__":
    tree = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parents[1]
    sys.exit("\n".join(faults_in(tree)) or None)
