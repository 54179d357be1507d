"""The solution of one game."""
from __future__ import annotations

import json
import os
from collections.abc import Iterable, Sequence
from numbers import Real
from typing import TYPE_CHECKING, Any, Literal, Union

from . import _native
from ._errors import InputError
from ._options import options_of
from ._values import Move, Position, RankedMove, Side, Value

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray

    from ._arrays import Boards

AnyPosition = Union[str, bytes, Sequence[object], "NDArray[Any]", None]
Folder = Union[str, "os.PathLike[str]", None]
Illegal = Literal["raise", "mark"]
Range = Union[int, Iterable[int], tuple[int | None, int | None]]


class Tablebase:
    """Exact values under one set of rules. It is safe across threads, and can be pickled.

    `rules` is a variant and options as on the command line, such as "junior --limit none", and may
    include --notation, and --score and --to for the values within a match. A missing table of a
    small game is solved on the spot; for a larger one, see `solve`. `folder` is the program's own
    unless it is given. `cache_bytes` bounds what probes keep of the table.

    A position is text or bytes in any form that the program reads, or a list or array of rows
    or of cells, with Black to move once all pieces are down. None is the empty board.
    """

    def __init__(self, rules: str = "base", folder: Folder = None,
                 cache_bytes: int | None = None) -> None:
        if cache_bytes is not None and cache_bytes < 0:
            raise InputError("cache_bytes must not be negative")
        self._arguments = rules, folder and os.path.abspath(folder), cache_bytes
        self._table = _native.Table(rules, _path(folder), cache_bytes, False)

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
        """The side of a square board. An oblong one raises InputError."""
        rows, columns = self.shape
        if rows != columns:
            raise InputError("the board is oblong; ask for its shape")
        return rows

    @property
    def shape(self) -> tuple[int, int]:
        """The rows and the columns of the board, as arrays have them."""
        return self._table.size()[:2]

    @property
    def pieces_each(self) -> int:
        """How many pieces each side has."""
        return self._table.size()[2]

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
                   clock: ArrayLike | None = None, *, illegal: Illegal = "raise") -> NDArray[Any]:
        """The values of N boards, as an array with the fields `result`, `plies` and `points`.

        `boards` is N x rows x columns or N x cells, top row first, with 1 for Black and -1 for
        White. `to_move` (1 or -1) and `clock` are each a number or an array, and by default follow
        as they do in text. A result is 1, 0 or -1, and a draw has -1 plies.

        An illegal board raises InputError. With illegal="mark" there is a field `legal` instead,
        and the other fields mean nothing where it is false.
        """
        return self._boards(boards, to_move, clock).probe(illegal)

    def move_values(self, boards: ArrayLike, to_move: ArrayLike | None = None,
                    clock: ArrayLike | None = None, *, illegal: Illegal = "raise") -> NDArray[Any]:
        """Every move of N boards, as N x pieces_each x cells records, by piece and target cell.

        Both count in reading order, the piece among the mover's own, and a drop is piece 0. The
        fields are `legal` and, where that is true, `result`, `plies` and `points` for the side to
        move, and `best` for the chooser. No move is legal in a finished game, for a side that must
        pass, or, with illegal="mark", on an illegal board.
        """
        return self._boards(boards, to_move, clock).move_values(illegal)

    def play_many(self, boards: ArrayLike, to_move: ArrayLike | None, clock: ArrayLike | None,
                  piece: ArrayLike,
                  cell: ArrayLike) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any]]:
        """The boards, sides and clocks after a move on each, indexed as in `move_values`.

        Where no move is legal, give the piece -1. It passes, or leaves a finished game as it is.
        """
        return self._boards(boards, to_move, clock).play(piece, cell)

    def game_over_many(self, boards: ArrayLike, to_move: ArrayLike | None = None,
                       clock: ArrayLike | None = None) -> NDArray[Any]:
        """Whether each of N games is over. `probe_many` then says how it ended."""
        return self._boards(boards, to_move, clock).game_over()

    def sample(self, count: int, *, seed: int = 0, pieces: int | Iterable[int] | None = None,
               result: str | Iterable[str] | None = None, plies: Range | None = None,
               balance: bool = False, balance_layers: bool = False, reachable: bool = False,
               unique: bool = False, split: Literal["train", "test"] | None = None,
               test_percent: int | None = None, clock: Range | None = None,
               pattern: str | Iterable[str] | None = None,
               zugzwang: Literal["mutual", "half"] | None = None,
               right_moves: Range | None = None, only_moves: bool = False) -> NDArray[Any]:
        """Up to `count` random labelled positions, with no repeats, as `teeko export` gives them.

        The fields are `position`, `board`, `to_move`, `result`, `plies`, `points` and `best`.
        It takes all the conditions of `find`. The two sides of a `split` share no position, even
        turned or mirrored. With `clock`, such as (0, 49), each movement position gets a clock at
        random, and White moves if it is odd. There is then a field `clock` too.
        """
        from . import _arrays
        return _arrays.sample(self._table, options_of(
            "export", sample=count, seed=seed, pieces=pieces, result=result, plies=plies,
            balance=balance, balance_layers=balance_layers, reachable=reachable, unique=unique,
            split=split, test_percent=test_percent, clock=clock, pattern=pattern,
            zugzwang=zugzwang, right_moves=right_moves, only_moves=only_moves))

    def find(self, **conditions: object) -> dict[str, Any]:
        """The `count` of the positions that meet conditions, and the first `positions`.

        The keywords and the answer are those of `teeko find --json`: `pieces` and `result` (one, or
        a list), `plies`, `right_moves` and `clock` (one, or a pair of the least and the most),
        `pattern`, `zugzwang`, `only_moves`, `reachable`, `unique`, `show` and `longest`. A movement
        position counts once at each clock, and White moves at the odd ones.
        """
        return dict(json.loads(self._table.find(options_of("find", **conditions))))

    def diff(self, other: Tablebase | str, **conditions: object) -> dict[str, Any]:
        """Where the results differ under `other` rules, as `teeko diff --json` gives it.

        It takes `show` and the conditions of `find`, which hold under this table's rules.
        """
        options = options_of("diff", **conditions)
        second = other if isinstance(other, Tablebase) else Tablebase(other, *self._arguments[1:])
        return dict(json.loads(self._table.diff(second._table, options)))

    def odds(self, black: str, white: str, position: AnyPosition = None) -> dict[str, Any]:
        """The exact chances of two players, such as "sight:4" and "random", as `teeko odds`."""
        return dict(json.loads(self._table.odds(black, white, self._text(position))))

    def warm_up(self) -> None:
        """Unpacks the table, whatever the cache, for quicker probes. See docs/large-boards.md."""
        self._table.warm_up()

    def _boards(self, boards: ArrayLike, to_move: ArrayLike | None,
                clock: ArrayLike | None) -> Boards:
        from ._arrays import Boards
        return Boards(self._table, boards, to_move, clock)

    def _text(self, position: AnyPosition) -> str | bytes:
        if position is None:
            return self._table.start()
        if isinstance(position, (bytes, bytearray)):
            return bytes(position)
        if isinstance(position, str):
            return position
        return json.dumps(position, ensure_ascii=False, default=_plain)

    def _move(self, text: str, source: int, target: int, piece: int) -> Move:
        move = Move(text)
        move.piece = piece
        move.source, move.target = (divmod(place, self.shape[1]) if place >= 0 else None
                                    for place in (source, target))
        return move


def solve(rules: str, folder: Folder = None) -> Tablebase:
    """Solves rules on any board, unless their table is stored, and opens it.

    A solve that Ctrl-C stops goes on from its last checkpoint.
    """
    _native.Table(rules, _path(folder), None, True)
    return Tablebase(rules, folder)


def _path(folder: Folder) -> str | None:
    return os.fspath(folder) if folder else None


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
