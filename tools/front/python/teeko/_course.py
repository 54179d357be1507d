"""Runs a course program as a bot: python _course.py FILE. It imports nothing of the package."""
import operator
import os
import sys
import traceback
import types
from pathlib import Path
from typing import Any

CLASS_NAMES = ("TeekoPlayer", "Teeko2Player")


def load_class(path: Path) -> Any:
    """Some programs start a game as they load. With no input it ends, and the class is there."""
    sys.path[0], sys.argv = str(path.resolve().parent), [str(path)]
    module = sys.modules["course_program"] = types.ModuleType("course_program")
    module.__file__ = str(path)
    try:
        exec(compile(path.read_bytes(), path, "exec"), vars(module))
    except (EOFError, SystemExit):
        pass
    for name in CLASS_NAMES:
        if hasattr(module, name):
            return getattr(module, name)
    raise NameError(f"it has no class {' or '.join(CLASS_NAMES)}")


def move_text(move: Any, size: int) -> str:
    """What is not a move is passed on as it is, for the grader to quote."""
    try:
        cells = [(operator.index(row), operator.index(column)) for row, column in move]
    except (TypeError, ValueError):
        cells = []
    if len(cells) not in (1, 2) or not all(0 <= part < size for cell in cells for part in cell):
        return "returned " + " ".join(ascii(move).split())[:80]
    return "-".join(f"{'abcdefgh'[column]}{size - row}" for row, column in reversed(cells))


def answer(player_class: Any, position: str) -> str:
    rows, side, _ = position.split()
    state = [[{"b": "b", "w": "r", ".": " "}[cell] for cell in row] for row in rows.split("/")]
    # A new player each time, since one that remembers would remember another game.
    player = player_class()
    player.my_piece, player.opp = ("b", "r") if side == "b" else ("r", "b")
    player.board = state
    return move_text(player.make_move(state), len(state))


def main() -> None:
    # The program prints as it thinks, and may read. It gets neither of the grader's pipes.
    positions, moves = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    try:
        player_class = load_class(Path(sys.argv[1]))
        for position in positions:
            print(answer(player_class, position), file=moves, flush=True)
    except Exception as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        print(f"\n{type(error).__name__} in {Path(frame.filename).name}, line {frame.lineno}:",
              *str(error).split(), file=sys.stderr, flush=True)
        os._exit(1)  # at once, with the pipe still open, so that the grader sees this status


if __name__ == "__main__":
    main()
