"""Positions, moves and values. They hold no rules, and can be hashed and pickled."""
from dataclasses import dataclass
from typing import Literal

Cell = tuple[int, int]
Side = Literal["black", "white"]


class Position(str):
    """The full form, such as "...../...../..b../...../..... w 0". A Tablebase makes them."""

    @property
    def board(self) -> list[list[int]]:
        """The rows from the top: 1 for Black, -1 for White and 0 for an empty cell."""
        return [["w.b".index(cell) - 1 for cell in row] for row in self.split()[0].split("/")]

    @property
    def to_move(self) -> Side:
        """The side whose piece is dropped or moved next."""
        return "black" if self.split()[1] == "b" else "white"

    @property
    def clock(self) -> int:
        """The plies since the last drop."""
        return int(self.split()[2])


class Move(str):
    """A move in the table's notation, such as "c3", "c4-b3" or "pass".

    `source` and `target` are (row, column) from the top left. A drop has no source, and a pass has
    neither. `piece` is its row in `Tablebase.move_values`, or -1 for a pass.
    """

    source: Cell | None = None
    target: Cell | None = None
    piece: int = -1


@dataclass(frozen=True)
class Value:
    """What a position or a move is worth to the side to move."""

    result: Literal["win", "loss", "draw"]
    plies: int | None
    """To the end with best play; None for a draw."""
    points: int
    """Negative for a loss. Every win is worth 1 if the game is not scored."""


@dataclass(frozen=True)
class RankedMove:
    """A move with its value, which counts the move itself."""

    move: Move
    value: Value
    best: bool
