"""The grader of `teeko grade`, for Python functions."""
import json
import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Literal

from ._course import describe
from ._tablebase import Tablebase
from ._values import Position

Player = Callable[[Position], object]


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


def grade(*players: Player, rules: str | Tablebase = "base", seed: int = 0, questions: int = 10,
          games: int = 1, timeout: float = 5, split: Literal["train", "test"] | None = None,
          test_percent: int | None = None, random_drops: int = 2) -> Report:
    """Gives functions an exam, and has them play the levels and each other.

    A player takes a Position, and returns a move as text in the notation of `rules`, such as "c3"
    or "c4-b3". An exception counts as a fault, and so does an answer that takes over `timeout`
    seconds. A late player is interrupted in the main thread, if no other alarm is set.

    The exam has `questions` positions of each depth in each phase, and each opponent plays `games`
    games with each colour. Those after the first start with `random_drops`. With split="test" the
    exam has no position of the training side of `Tablebase.sample`.
    """
    for player in players:
        if not callable(player):
            raise TypeError(f"a player must be a function, not {player!r}; give rules as rules=")
    table = rules if isinstance(rules, Tablebase) else Tablebase(rules)
    options = {"seed": seed, "questions": questions, "games": games, "timeout": timeout,
               "split": split, "test-percent": test_percent, "random-drops": random_drops}
    (text, data, svg, records, csv), pages = table._table.grade_functions(
        [(getattr(player, "__name__", repr(player)), _guarded(player, timeout))
         for player in players],
        {name: str(value) for name, value in options.items() if value is not None})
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


def _guarded(player: Player, timeout: float) -> Callable[[str], tuple[str, str]]:
    """Gives "move", "no move", "late" or "error", and a text."""
    late = "late", f"no move came in {timeout} s"

    def ask(position: str) -> tuple[str, str]:
        start = time.monotonic()
        try:
            with _alarm(timeout):
                move = player(Position(position))
                reply = "no move" if move is None else "move", _encodable(str(move))
        except _OutOfTime:
            return late
        except (Exception, SystemExit) as error:
            return "error", _encodable("it raised " + describe(error))
        return late if time.monotonic() - start > timeout else reply
    return ask


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()
