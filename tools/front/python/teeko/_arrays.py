"""The NumPy side of a Tablebase. It is imported when first used, so that bots start quickly."""
import io
from typing import Any

import numpy
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._errors import InputError

LONGEST_CLOCK = 10 ** 9
VALUE = numpy.dtype([("result", "i1"), ("plies", "<i2"), ("points", "i1")])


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
    return numpy.ascontiguousarray(numpy.broadcast_to(array, count))


def probe_many(table: _native.Table, boards: ArrayLike, to_move: ArrayLike | None,
               clock: ArrayLike | None) -> NDArray[Any]:
    cells, size = whole_numbers(boards, "boards", -1, 1, "i1"), table.size()
    if cells.shape[1:] not in ((size, size), (size * size,)) and cells.shape != (0,):
        raise InputError(f"boards must have the shape (N, {size}, {size}), not {cells.shape}")
    sides = whole_numbers(0 if to_move is None else to_move, "to_move", -1, 1, "i1")
    if to_move is not None and not sides.all():
        raise InputError("to_move must be 1 for Black or -1 for White")
    clocks = (numpy.array(-1, "i4") if clock is None
              else whole_numbers(clock, "clock", 0, LONGEST_CLOCK, "i4"))
    result, plies, points = (numpy.empty(len(cells), VALUE[field])
                             for field in ("result", "plies", "points"))
    table.probe_many(cells.ravel(), one_each(sides, "to_move", len(cells)),
                     one_each(clocks, "clock", len(cells)), result, plies, points)
    values = numpy.empty(len(cells), VALUE)
    values["result"], values["plies"], values["points"] = result, plies, points
    return values


def sample(table: _native.Table, options: dict[str, str]) -> NDArray[Any]:
    rows: NDArray[Any] = numpy.load(io.BytesIO(table.sample(options)))
    return rows
