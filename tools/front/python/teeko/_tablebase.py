"""The solution of one game."""
from __future__ import annotations

import json
import os
from collections.abc import Iterable, Sequence
from numbers import Real
from typing import TYPE_CHECKING, Any, Literal, Union

from . import _native
from ._errors import InputError
from ._values import Move, Position, RankedMove, Side, Value

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray

AnyPosition = Union[str, bytes, Sequence[object], "NDArray[Any]", None]
Folder = Union[str, "os.PathLike[str]", None]


class Tablebase:
    """Exact values under one set of rules. It is safe across threads, and can be pickled.

    `rules` is a variant and options as on the command line, such as "junior --limit none", and may
    include --notation, and --score and --to for the values within a match. A missing table up to
    5x5 is solved on the spot; for a larger one, see `solve`. `folder` is the program's own unless
    it is given. `cache_bytes` bounds what probes keep of the table.

    A position is text or bytes in any form that the program reads, or a list or array of rows
    or of cells, with Black to move once all pieces are down. None is the empty board.
    """

    def __init__(self, rules: str = "base", folder: Folder = None,
                 cache_bytes: int | None = None) -> None:
        if cache_bytes is not None and cache_bytes < 0:
            raise InputError("cache_bytes must not be negative")
        self._arguments = rules, folder and os.path.abspath(folder), cache_bytes
        self._table = _native.Table(rules, folder or None, cache_bytes, False)

    def __reduce__(self) -> tuple[type[Tablebase], tuple[object, ...]]:
        return type(self), self._arguments

    def __repr__(self) -> str:
        return f"Tablebase({self.rules!r})"

    @property
    def rules(self) -> str:
        """The variant, and the options that differ from it, and any score."""
        return self._table.label()

    @property
    def board_size(self) -> int:
        """The side of the board."""
        return self._table.size()

    def position(self, position: AnyPosition = None) -> Position:
        """Reads a position, and checks that it is legal."""
        return Position(self._table.position(self._text(position)))

    def moves(self, position: AnyPosition = None) -> list[Move]:
        """The legal moves; none if the game is over."""
        return [self._move(*move) for move in self._table.moves(self._text(position))]

    def play(self, position: AnyPosition, move: str) -> Position:
        """The position after a move."""
        return Position(self._table.play(self._text(position), move))

    def chooser(self, position: AnyPosition = None) -> Side:
        """Who picks the next move. It is not the side to move on a drop that the opponent picks."""
        return "black" if self._table.chooser(self._text(position)) == "Black" else "white"

    def probe(self, position: AnyPosition = None) -> Value:
        """The value for the side to move, under the draw rule."""
        return _value(*self._table.probe(self._text(position), False))

    def probe_unlimited(self, position: AnyPosition = None) -> Value:
        """The value with no draw rule."""
        return _value(*self._table.probe(self._text(position), True))

    def ranked_moves(self, position: AnyPosition = None) -> list[RankedMove]:
        """Every move with its value for the side to move, best first for the chooser."""
        return [RankedMove(self._move(*move), _value(*value), best)
                for move, value, best in self._table.ranked_moves(self._text(position))]

    def line(self, position: AnyPosition = None) -> list[Move]:
        """Best play to the end. In a draw it stops where a position repeats."""
        return [self._move(*move) for move in self._table.line(self._text(position))]

    def probe_many(self, boards: ArrayLike, to_move: ArrayLike | None = None,
                   clock: ArrayLike | None = None) -> NDArray[Any]:
        """The values of N boards, as an array with the fields `result`, `plies` and `points`.

        `boards` is N x rows x columns or N x cells, top row first, with 1 for Black and -1 for
        White. `to_move` (1 or -1) and `clock` are each a number or an array, and by default follow
        as they do in text. A result is 1, 0 or -1, and a draw has -1 plies.
        """
        from . import _arrays
        return _arrays.probe_many(self._table, boards, to_move, clock)

    def sample(self, count: int, *, seed: int = 0, pieces: int | Iterable[int] | None = None,
               result: str | Iterable[str] | None = None,
               plies: int | tuple[int, int] | None = None, balance: bool = False,
               balance_layers: bool = False, reachable: bool = False, unique: bool = False,
               split: Literal["train", "test"] | None = None,
               test_percent: int | None = None) -> NDArray[Any]:
        """Up to `count` random labelled positions, with no repeats, as `teeko export` gives them.

        The fields are `position`, `board`, `to_move`, `result`, `plies`, `points` and `best`.
        `plies` is one distance, or the least and the most. The two sides of a `split` share no
        position, even turned or mirrored.
        """
        from . import _arrays
        options = {"sample": count, "seed": seed, "pieces": _joined(pieces, ","),
                   "result": _joined(result, ","), "plies": _joined(plies, "-"),
                   "balance": balance or None, "balance-layers": balance_layers or None,
                   "reachable": reachable or None, "unique": unique or None, "split": split,
                   "test-percent": test_percent}
        return _arrays.sample(self._table, {name: str(value) for name, value in options.items()
                                            if value is not None})

    def warm_up(self) -> None:
        """Unpacks the table, whatever the cache, for quicker probes. See docs/large-boards.md."""
        self._table.warm_up()

    def _text(self, position: AnyPosition) -> str | bytes:
        if position is None:
            return self._table.start()
        if isinstance(position, (bytes, bytearray)):
            return bytes(position)
        if isinstance(position, str):
            return position
        return json.dumps(position, ensure_ascii=False, default=_plain)

    def _move(self, text: str, source: int, target: int) -> Move:
        move = Move(text)
        move.source, move.target = (divmod(place, self.board_size) if place >= 0 else None
                                    for place in (source, target))
        return move


def solve(rules: str, folder: Folder = None) -> Tablebase:
    """Solves rules on any board, unless their table is stored, and opens it.

    7x7 takes half a minute and 2 GB. A solve that Ctrl-C stops goes on from its last checkpoint.
    """
    _native.Table(rules, folder or None, None, True)
    return Tablebase(rules, folder)


def _plain(item: object) -> object:
    """What JSON can hold of an array, a NumPy scalar, bytes, or any other row or cell."""
    if isinstance(item, (bytes, bytearray)):
        return item.decode(errors="replace")
    if isinstance(item, Real):
        return float(item)
    if hasattr(item, "tolist"):
        return item.tolist()
    return list(item) if isinstance(item, Iterable) else repr(item)


def _value(result: Literal["win", "loss", "draw"], plies: int, points: int) -> Value:
    return Value(result, None if result == "draw" else plies, points)


def _joined(items: object, link: str) -> object:
    if isinstance(items, Iterable) and not isinstance(items, str):
        return link.join(map(str, items))
    return items
