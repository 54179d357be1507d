"""The NumPy side of a Tablebase. It is imported when first used, so that bots start quickly."""
import io
from collections.abc import Callable
from typing import Any

import numpy
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._errors import InputError, UnfitScores
from ._values import Move, Position

LONGEST_CLOCK = 10 ** 9
RECORD = numpy.dtype([("legal", "?"), ("result", "i1"), ("plies", "<i2"), ("points", "i1"),
                      ("best", "?")], align=True)


def whole_numbers(given: ArrayLike, name: str, least: int, most: int, dtype: str) -> NDArray[Any]:
    """A cast alone would turn 255 into -1, and 0.5 into 0."""
    try:
        array = numpy.asarray(given)
    except ValueError as error:
        raise InputError(f"{name}: {error}") from None
    if array.size and not (array.dtype.kind in "iuf" and least <= array.min()
                           and array.max() <= most
                           and (array.dtype.kind != "f" or (array % 1 == 0).all())):
        raise InputError(f"{name} must hold whole numbers from {least} to {most}")
    return array.astype(dtype, copy=False)


def one_each(array: NDArray[Any], name: str, count: int) -> NDArray[Any]:
    if array.shape not in ((), (count,)):
        raise InputError(f"{name} must be a number or have the shape ({count},), not {array.shape}")
    return numpy.broadcast_to(array, count).copy()


def as_bytes(array: NDArray[Any]) -> NDArray[Any]:
    return array.ravel().view("u1")


class Boards:
    """N positions, checked for their shapes and ranges."""

    def __init__(self, table: _native.Table, boards: ArrayLike, to_move: ArrayLike | None,
                 clock: ArrayLike | None) -> None:
        self.table = table
        rows, columns, self.pieces = table.size()
        self.cell_count = rows * columns
        self.cells = whole_numbers(boards, "boards", -1, 1, "i1")
        shape = self.cells.shape
        if shape[1:] not in ((rows, columns), (self.cell_count,)) and shape != (0,):
            raise InputError(f"boards must have the shape (N, {rows}, {columns}), not {shape}")
        self.count = shape[0]
        sides = whole_numbers(0 if to_move is None else to_move, "to_move", -1, 1, "i1")
        if to_move is not None and not sides.all():
            raise InputError("to_move must be 1 for Black or -1 for White")
        clocks = (numpy.array(-1, "i4") if clock is None
                  else whole_numbers(clock, "clock", 0, LONGEST_CLOCK, "i4"))
        self.bytes = [as_bytes(array) for array in (self.cells,
                                                    one_each(sides, "to_move", self.count),
                                                    one_each(clocks, "clock", self.count))]

    def probe(self, illegal: str) -> NDArray[Any]:
        records = blank_records(self.count)
        self.table.probe_many(self.bytes, marks(illegal), as_bytes(records))
        fields = ["result", "plies", "points", *(["legal"] if marks(illegal) else [])]
        # A tensor's strides are whole numbers of its items, so each field is aligned.
        return records[fields].astype(
            numpy.dtype([(field, RECORD[field]) for field in fields], align=True))

    def move_values(self, illegal: str) -> NDArray[Any]:
        records = blank_records(self.count, self.pieces, self.cell_count)
        self.table.move_values(self.bytes, marks(illegal), as_bytes(records))
        return records

    def play(self, piece: ArrayLike,
             cell: ArrayLike) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any]]:
        pieces = whole_numbers(piece, "piece", -1, self.pieces - 1, "i1")
        cells = whole_numbers(cell, "cell", -1, self.cell_count - 1, "i1")
        after = (numpy.zeros(self.cells.shape, "i1"), numpy.empty(self.count, "i1"),
                 numpy.empty(self.count, "i4"))
        self.table.play_many(self.bytes, one_each(pieces, "piece", self.count),
                             one_each(cells, "cell", self.count), list(map(as_bytes, after)))
        return after

    def game_over(self) -> NDArray[Any]:
        flags = numpy.empty(self.count, bool)
        self.table.game_over_many(self.bytes, as_bytes(flags))
        return flags


def blank_records(*shape: int) -> NDArray[Any]:
    records = numpy.zeros(shape, RECORD)
    records["plies"] = -1
    return records


def marks(illegal: str) -> bool:
    if illegal not in ("raise", "mark"):
        raise InputError(f'illegal must be "raise" or "mark", not {illegal!r}')
    return illegal == "mark"


def sample(table: _native.Table, options: dict[str, str]) -> NDArray[Any]:
    rows: NDArray[Any] = numpy.load(io.BytesIO(table.sample(options)))
    # The file is aligned too. Saying so keeps NumPy from packing the fields when it joins arrays.
    fields = [(name, rows.dtype[name]) for name in rows.dtype.names or ()]
    return rows.view(numpy.dtype(fields, align=True))


def favourite_moves(policy: Callable[[Any, Any, Any], Any], pieces: int, positions: list[Position],
                    legal: list[list[Move]]) -> list[Move]:
    """Of each position's legal moves, the first to which the policy gives the highest score."""
    boards = numpy.array([position.board for position in positions], "i1")
    sides = numpy.array([1 if position.to_move == "black" else -1 for position in positions], "i1")
    clocks = numpy.array([position.clock for position in positions], "i4")
    scores = numpy.asarray(policy(boards, sides, clocks), float)
    shape = len(boards), pieces, boards[0].size
    if scores.shape not in (shape, (shape[0], shape[1] * shape[2])):
        raise UnfitScores(f"its scores have the shape {scores.shape}, and not {shape}")

    def favourite(moves: list[Move], of_moves: NDArray[Any]) -> Move:
        own = [of_moves[move.piece][move.target] if move.target else 0 for move in moves]
        if numpy.isnan(own).any():
            raise UnfitScores("its score for a legal move is NaN")
        return moves[numpy.argmax(own)]
    return list(map(favourite, legal, scores.reshape(len(boards), pieces, *boards.shape[1:])))
