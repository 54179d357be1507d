"""The grader of `teeko grade`, for Python functions."""
import json
import signal
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from ._course import describe
from ._errors import UnfitScores
from ._tablebase import Tablebase
from ._values import Position

Player = Callable[[Position], object]
Reply = tuple[str, str, float]
"""One of "move", "no move", "late" and "error", a text, and the seconds that it took."""


@dataclass(frozen=True)
class Policy:
    """A player on arrays, for `grade`.

    `scores(boards, to_move, clock)` takes N positions as `Tablebase.move_values` does, and gives a
    number for each move, as N x pieces x cells or flattened. The legal move with the highest is
    played. The whole exam comes in one call, and each move of a game in one of its own.
    """

    scores: Callable[[Any, Any, Any], Any]


@dataclass(frozen=True, repr=False)
class Report:
    """What the grader found. Print it to read it."""

    text: str
    data: dict[str, Any]
    """As `teeko grade --json`. The properties are those of the first player."""
    svg: str
    """A chart of the share right by depth."""
    records: str
    """The games, which `teeko review` reads."""
    csv: str
    """A row for each player."""
    pages: dict[str, str]
    """Each player's own report, by a file name."""

    @property
    def verdict(self) -> str:
        """One plain sentence."""
        return str(self.data["bots"][0]["verdict"])

    @property
    def score(self) -> float:
        """The share of the exam that was right, from 0 to 1."""
        return float(self.data["bots"][0]["score"])

    @property
    def sees_plies(self) -> int:
        """The largest depth up to which every win was found, or 0."""
        return int(self.data["bots"][0]["sees_plies"])

    @property
    def faults(self) -> int:
        """How many answers were illegal, late or missing."""
        return int(self.data["bots"][0]["faults"])

    @property
    def failures(self) -> list[dict[str, Any]]:
        """The wrong answers, the simplest first, with `position`, `played` and `best`."""
        return list(self.data["bots"][0]["failures"])

    def __repr__(self) -> str:
        return self.text


def grade(*players: Player | Policy, rules: str | Tablebase = "base", seed: int = 0,
          questions: int = 10, games: int = 1, timeout: float = 5, random_drops: int = 2) -> Report:
    """Gives players an exam, and has them play the levels and each other.

    A player is a Policy, or a function that takes a Position and returns a move as text in the
    notation of `rules`, such as "c3" or "c4-b3". An exception counts as a fault, and so does an
    answer that takes over `timeout` seconds. A late player is interrupted in the main thread, if no
    other alarm is set.

    The exam has `questions` positions of each depth in each phase, and none from the training side
    of any split of `Tablebase.sample`. Each opponent plays `games` games with each colour. Those
    after the first start with `random_drops`.
    """
    table = rules if isinstance(rules, Tablebase) else Tablebase(rules)
    seats = [_Seat(player, table, timeout) for player in players]
    options = {"seed": seed, "questions": questions, "games": games, "timeout": timeout,
               "random-drops": random_drops}
    (text, data, svg, records, csv), pages = table._table.grade_functions(
        [(seat.name, seat.ask, seat.foresee) for seat in seats],
        {name: str(value) for name, value in options.items()})
    return Report(text, json.loads(data), svg, records, csv, pages)


class _OutOfTime(BaseException):
    """Not an Exception, which a player might catch."""


@contextmanager
def _alarm(seconds: float) -> Iterator[None]:
    def ring(*_: object) -> None:
        raise _OutOfTime

    if (threading.current_thread() is not threading.main_thread()
            or signal.getitimer(signal.ITIMER_REAL)[0] or signal.getsignal(signal.SIGALRM) is None):
        yield
        return
    before = signal.signal(signal.SIGALRM, ring)
    try:
        signal.setitimer(signal.ITIMER_REAL, seconds)
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)


class _Seat:
    """A player, as the native grader asks it."""

    def __init__(self, player: Player | Policy, table: Tablebase, timeout: float) -> None:
        function = player.scores if isinstance(player, Policy) else player
        if not callable(function):
            raise TypeError(f"a player must be a function, not {function!r}; give rules as rules=")
        self.name: str = getattr(function, "__name__", type(function).__name__)
        self.player, self.table, self.timeout = player, table, timeout
        self.foreseen: dict[str, Reply] = {}

    def foresee(self, positions: list[str]) -> None:
        """If that fails, each is asked by itself, so that a fault has its position."""
        if isinstance(self.player, Policy):
            self.foreseen = {position: reply for position, reply in
                             zip(positions, self.replies(positions)) if reply[0] == "move"}

    def ask(self, position: str) -> Reply:
        return self.foreseen.get(position) or self.replies([position])[0]

    def replies(self, positions: list[str]) -> list[Reply]:
        start = time.monotonic()
        try:
            with _alarm(self.timeout):
                moves = [None if move is None else _encodable(str(move))
                         for move in self.moves(list(map(Position, positions)))]
            if (seconds := time.monotonic() - start) > self.timeout:
                raise _OutOfTime
        except _OutOfTime:
            return [("late", f"no move came in {self.timeout} s", 0)]
        except UnfitScores as error:
            return [("error", str(error), 0)]
        except (Exception, SystemExit) as error:
            return [("error", _encodable("it raised " + describe(error)), 0)]
        return [("no move" if move is None else "move", str(move), seconds / len(moves))
                for move in moves]

    def moves(self, positions: list[Position]) -> Sequence[object]:
        if not isinstance(self.player, Policy):
            return list(map(self.player, positions))
        from ._arrays import favourite_moves
        return favourite_moves(self.player.scores, self.table.pieces_each, positions,
                               list(map(self.table.moves, positions)))


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()
