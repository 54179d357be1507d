"""Runs a course program for the grader: python _course.py FILE. It imports nothing of the package.

A request is a line of JSON: the name of a method of `Seat`, and its arguments. The reply is a kind
and a text. The kinds are "done", "note", "move", "backward" (a step that starts with its piece),
"no move" (with what was returned) and "error".
"""
import inspect
import io
import json
import operator
import os
import random
import sys
import traceback
import types
from pathlib import Path
from typing import Any

CLASS_NAMES = ("TeekoPlayer", "Teeko2Player")
COLOURS = ("b", "r")
DRAWS_OF_A_COLOUR = 30
LONGEST_TEXT = 200
PROGRAM_VARIABLE = "TEEKO_COURSE_PROGRAM"

Reply = tuple[str, str]


class Unfit(Exception):
    """The program is not of the form that the grader knows."""


class GameStarted(BaseException):
    """Not an Exception, which the program might catch."""


def is_users(file: str) -> bool:
    folders = (os.path.dirname(module) + os.sep for module in (__file__, os.__file__))
    return not file.startswith(("<frozen", *folders)) and "-packages" + os.sep not in file


def describe(error: BaseException) -> str:
    """One line, with the last place in the user's own files."""
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    cause = str(error)
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        places, cause = [*places, (error.filename, error.lineno)], error.msg
    own = [f" in {Path(file).name}, line {line}" for file, line in places if is_users(file)]
    text = f"{type(error).__name__}{''.join(own[-1:])}: {cause}"
    return " ".join(text.split())[:LONGEST_TEXT].removesuffix(":")


def compiled(path: Path) -> types.CodeType:
    code: types.CodeType = compile(path.read_bytes(), path, "exec", dont_inherit=True)
    return code


def run_definitions(code: types.CodeType) -> dict[str, Any]:
    """Some programs start a game as they load. That ends at its first move, by either side."""
    def stop_at_a_move(frame: types.FrameType, *_: object) -> None:
        if frame.f_code.co_name == "make_move":
            raise GameStarted

    def stop_at_a_question(*_: object) -> None:
        raise GameStarted("it asks for input")

    if "multiprocessing" in sys.modules:  # a program may set it, but only once
        sys.modules["multiprocessing"].set_start_method(None, force=True)
    module = sys.modules["course_program"] = types.ModuleType("course_program")
    definitions = vars(module)
    definitions.update(__file__=code.co_filename, input=stop_at_a_question)
    sys.stdin = io.TextIOWrapper(io.BytesIO())
    sys.settrace(stop_at_a_move)
    try:
        exec(code, definitions)
    except (GameStarted, EOFError, SystemExit) as error:
        if not players_in(definitions):
            raise Unfit(f"it stops before it has a player: {describe(error)}") from None
    finally:
        sys.settrace(None)
    if definitions["input"] is stop_at_a_question:
        del definitions["input"]
    return definitions


def players_in(definitions: dict[str, Any]) -> dict[str, Any]:
    return {name: item for name, item in definitions.items()
            if isinstance(item, type) and hasattr(item, "make_move")}


def player_class(definitions: dict[str, Any]) -> Any:
    classes = players_in(definitions)
    names = [name for name in CLASS_NAMES if name in classes][:1] or list(classes)
    if not names:
        raise Unfit("it has no class with a method make_move")
    if len({classes[name] for name in names}) > 1:
        raise Unfit(f"{', '.join(names)} all have make_move; call the one to grade TeekoPlayer")
    needed = [one.name for one in inspect.signature(classes[names[0]]).parameters.values()
              if one.default is one.empty and one.kind not in (one.VAR_POSITIONAL, one.VAR_KEYWORD)]
    if needed:
        raise Unfit(f"the constructor of {names[0]} needs the argument{'s' * (len(needed) > 1)} "
                    f"{', '.join(needed)}, and the grader gives none")
    return classes[names[0]]


def colours_of(player: Any) -> tuple[Any, ...]:
    """Black's and then White's."""
    pieces = getattr(player, "pieces", None)
    own = isinstance(pieces, (list, tuple)) and len(pieces) == 2 and getattr(
        player, "my_piece", None) in pieces
    return tuple(pieces or ()) if own else COLOURS


class Seat:
    """The program's place at the board, in one game after another."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.code: types.CodeType | None = None
        self.draws = DRAWS_OF_A_COLOUR
        self.colour_in = ""  # an attribute that has a colour, where `my_piece` has none
        self.listens = True  # until one of its methods refuses a legal move
        sys.path.insert(0, str(path.parent))
        sys.argv = [str(path)]

    def answer(self, request: str) -> str:
        method, *arguments = json.loads(request)
        try:
            kind, text = getattr(self, method)(*arguments)
        except Unfit as error:
            kind, text = "error", str(error)[:LONGEST_TEXT]
        except (Exception, SystemExit) as error:
            kind, text = "error", describe(error)
        return json.dumps([kind, text.encode(errors="replace").decode()])

    def begin(self, is_black: bool, rows: int, columns: int) -> Reply:
        """The file is run again, since programs keep their state in classes and modules too."""
        if self.code is None:
            try:
                self.code = compiled(self.path)
            except OSError as error:
                raise Unfit(error.strerror) from None
            os.chdir(self.path.parent)
        random.seed(0)
        self.player = self.new_player(player_class(run_definitions(self.code)), is_black)
        self.own, self.other = self.player.my_piece, self.player.opp
        self.cells = [[" "] * columns for _ in range(rows)]
        self.plies = 0
        if self.colour_in:
            return "note", (f"It has no my_piece, to say whose move it is. Its {self.colour_in} "
                            "holds a colour, so it may have played for the wrong side.")
        return "done", ""

    def tell(self, is_own: bool, cells: list[list[int]]) -> Reply:
        """The move is the cell that it goes to, and then any that it comes from."""
        move, piece = [(row, column) for row, column in cells], self.own if is_own else self.other
        self.state()
        self.plies += 1
        for (row, column), symbol in zip(move, (piece, " ")):
            self.cells[row][column] = symbol
        try:
            if self.listens and not is_own and hasattr(self.player, "opponent_move"):
                self.player.opponent_move(move)
            elif self.listens and hasattr(self.player, "place_piece"):
                self.player.place_piece(move, piece)
        except Exception as error:
            self.listens = False
            return "note", (f"Telling it a legal move raised {describe(error)}. From then on it "
                            "was only shown the board.")
        return "done", ""

    def choose(self) -> Reply:
        random.seed(f"{self.cells}{self.plies}")
        move = self.player.make_move(self.state())
        try:
            cells = [(operator.index(row), operator.index(column)) for row, column in move]
        except (TypeError, ValueError):
            cells = []
        if len(cells) in (1, 2) and all(0 <= i < len(self.cells) for cell in cells for i in cell):
            holds = [self.cells[row][column] for row, column in cells]
            return "backward" if holds == [self.own, " "] else "move", str(cells)
        return "no move", " ".join(ascii(move).split())[:80]

    def new_player(self, kind: Any, is_black: bool) -> Any:
        """One whose constructor has drawn the colour. If it never does, the colours are swapped."""
        for _ in range(self.draws):
            player = kind()
            black, white = colours_of(player)
            if getattr(player, "my_piece", None) not in (black, white):
                self.colour_in = next((name for name, value in vars(player).items()
                                       if isinstance(value, str) and value in COLOURS), "")
                player.my_piece = black if is_black else white
            if (player.my_piece == black) == is_black:
                break
        else:
            self.draws = 1
        other = white if player.my_piece == black else black
        if getattr(player, "opp", None) != other:
            player.opp = other
        return player

    def is_usual(self, board: Any) -> bool:
        try:
            return hasattr(board, "__setitem__") and {cell for row in board for cell in row} <= {
                " ", self.own, self.other}
        except TypeError:
            return False

    def state(self) -> Any:
        """The player's `board`, with whatever its search has left on it cleared away.

        A board in a form of its own is left to the program, for as long as it is told the moves.
        """
        board, rows = getattr(self.player, "board", None), [row.copy() for row in self.cells]
        if board is not None and self.is_usual(board):
            board[:] = rows  # in place, since others may hold it too
        elif board is None or not (self.listens and hasattr(self.player, "place_piece")):
            self.player.board = rows
        return self.player.board


def main() -> None:
    # The program prints as it thinks, and may read. It gets neither of the grader's pipes.
    requests, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    os.environ[PROGRAM_VARIABLE] = sys.argv[1]
    seat = Seat(Path(sys.argv[1]))
    for request in requests:
        print(seat.answer(request), file=replies, flush=True)


if __name__ == "__main__":
    main()
elif __name__ == "__mp_main__":
    # A worker of `multiprocessing` that is not forked runs this file again, as it would have run
    # the program's own, to find the functions that it is sent.
    sys.path.insert(0, os.path.dirname(os.environ[PROGRAM_VARIABLE]))
    run_definitions(compiled(Path(os.environ[PROGRAM_VARIABLE])))
