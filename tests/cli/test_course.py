"""python -m teeko grade, with the habits of programs from courses."""
import csv
import io
import json
import os
import re
import subprocess
import sys

import pytest
from conftest import BUILD, python_module

python_module()

# It takes a win in one ply, and else avoids a loss in two.
SEARCH = """
import random
CELLS = [(r, c) for r in range(5) for c in range(5)]
def placed(*shapes):
    every = {frozenset((r + a, c + b) for a, b in shape) for shape in shapes for r, c in CELLS}
    return {figure for figure in every if figure <= set(CELLS)}
LINES = placed(*([(i * a, i * b) for i in range(4)] for a, b in ((0, 1), (1, 0), (1, 1), (1, -1))))
SQUARES = placed([(0, 0), (0, 1), (1, 0), (1, 1)])
FIGURES = LINES | SQUARES
def moves(own, other, drops):
    free = [cell for cell in CELLS if cell not in own | other]
    return [[to] for to in free] if drops else [
        [to, at] for at in own for to in free if max(abs(to[0] - at[0]), abs(to[1] - at[1])) == 1]
def search(state, colour, drops=None, empty=" "):
    own = frozenset((r, c) for r, c in CELLS if state[r][c] == colour)
    other = frozenset((r, c) for r, c in CELLS if state[r][c] not in (colour, empty))
    def worth(move):
        after = own ^ set(move)
        loses = any(other ^ set(reply) in FIGURES for reply in moves(other, after, len(other) < 4))
        return after in FIGURES, not loses, random.random()
    return max(moves(own, other, len(own) < 4 if drops is None else drops), key=worth)
"""
TEMPLATE = SEARCH + """
class TeekoPlayer:
    board = [[" "] * 5 for _ in range(5)]
    pieces = ["b", "r"]
    def __init__(self):
        self.my_piece, self.opp = random.sample(self.pieces, 2)
    def opponent_move(self, move):
        assert len(move) == 1 or self.board[move[1][0]][move[1][1]] == self.opp
        self.place_piece(move, self.opp)
    def place_piece(self, move, piece):
        for (r, c), symbol in zip(move, (piece, self.empty)):
            self.board[r][c] = symbol
    def make_move(self, state):
        print("thinking about", state)
        assert state is self.board
        return search(state, self.my_piece, empty=self.empty)
    empty = " "
"""
SUBCLASS = TEMPLATE + "class TeekoPlayer(TeekoPlayer):\n"
COUNTS_ITS_OWN = SUBCLASS + """
    made = 0
    def make_move(self, state):
        self.made += 1
        return search(state, self.my_piece, self.made <= 4)"""
HABITS = {
    "plain": TEMPLATE,
    "counts the moves in its class": SUBCLASS + """
    history = []
    def place_piece(self, move, piece):
        self.history.append(move)
        super().place_piece(move, piece)
    def make_move(self, state):
        return search(state, self.my_piece, len(self.history) < 8)""",
    "counts its own moves": COUNTS_ITS_OWN,
    "insists on its count": COUNTS_ITS_OWN.replace(
        "self.made += 1", "self.made += 1; assert str(state).count(self.my_piece) < self.made"),
    "has a first move": SUBCLASS + """
    made = 0
    def make_move(self, state):
        self.made += 1
        first = self.made == 1 and str(state).count(self.my_piece) < 4
        return moves({(r, c) for r, c in CELLS if state[r][c] != " "}, set(), True)[
            0] if first else search(state, self.my_piece)""",
    "asks until it is answered": TEMPLATE + """
while True:
    try:
        int(input())
    except Exception:
        pass""",
    "copies its colour": SUBCLASS + """
    def __init__(self):
        super().__init__()
        self.make_move = lambda state, colour=self.my_piece: search(state, colour)""",
    "is always red": SUBCLASS + """
    def __init__(self):
        self.my_piece, self.opp = "r", "b"
    def make_move(self, state):
        return search(state, "r")""",
    "has symbols of its own": SUBCLASS + """
    board, pieces, empty = [[0] * 5 for _ in range(5)], [1, 2], 0""",
    "spoils its board": SUBCLASS + """
    def make_move(self, state):
        move = search(state, self.my_piece)
        state[:] = [["b"] * 5] * 5
        return move""",
    "refuses legal moves": SUBCLASS + "    def opponent_move(self, row, column): pass",
    "has another name and no board": SEARCH + """
class Opponent:
    def make_move(self, state):
        return search(state, self.my_piece)""",
    "starts a game as it loads": COUNTS_ITS_OWN + """
TeekoPlayer.made += 0 * len(TeekoPlayer().make_move(TeekoPlayer.board)) + 1
input("Your move: ")""",
    "reads a file beside it": TEMPLATE + "import beside\nopen('beside.py').close()"}


@pytest.fixture
def grade(teeko, tmp_path):
    def run(programs, *words, status=0, timeout=60):
        for name, text in programs.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(text, "utf-8-sig", newline="\r\n")
        done = subprocess.run(
            [teeko.program, "grade", "--quiet", f"--timeout={timeout}", *map(str, words), "--",
             *programs], capture_output=True, text=True, cwd=tmp_path,
            env={**teeko.env, "PYTHONPATH": str(BUILD / "python"), "TEEKO_PYTHON": sys.executable})
        assert done.returncode == status, done.stderr
        if done.stderr or "--json" not in words:
            return done.stderr or done.stdout
        report = json.loads(done.stdout)
        return report if len(programs) > 1 else report["bots"][0]
    return run


def test_each_habit_gets_a_fair_exam(grade, tmp_path):
    (tmp_path / "class").mkdir()
    (tmp_path / "class/beside.py").touch()
    bots = grade({f"class/{habit}.py": text for habit, text in HABITS.items()}, "--json",
                 "--questions", 3)["bots"]
    for habit, bot in zip(HABITS, bots):
        assert (habit, bot["faults"], bot["unasked"], bot["rank"]) == (habit, 0, 0, 1)
        assert [row["share"] for row in bot["by_plies"][:2]] == [1, 1]
        assert sum(rival["draws"] + rival["wins"] for rival in bot["rivals"]) > 0
    notes = {habit: " ".join(bot["notes"]) for habit, bot in zip(HABITS, bots)}
    assert "counts its own moves" in notes["counts its own moves"] and not notes["plain"]
    assert "TypeError" in notes["refuses legal moves"]


def test_a_program_that_never_steps_has_those_moves_as_faults(grade):
    never = SUBCLASS + """
    def make_move(self, state):
        return search(state, self.my_piece, drops=True)"""
    report = grade({"game.py": never}, "--json", "--games", 0)
    assert report["faults"] == report["movement"]["asked"] > 100
    assert (report["movement"]["right"], report["unasked"], report["missed_figures"]) == (0, 0, [])
    assert report["placement"]["right"] > 25 and report["score"] < 0.2
    assert "drops a piece when all are down" in report["verdict"]
    assert re.search("may have no code .* Or it may .* counter outside", report["notes"][0])


def test_the_drops_of_a_program_that_raises_at_each_step_are_graded(grade):
    unfinished = SUBCLASS + """
    def make_move(self, state):
        assert str(state).count(self.my_piece) < 4
        return search(state, self.my_piece)"""
    report = grade({"game.py": unfinished}, "--json", "--games", 0, "--questions", 2)
    assert (report["unasked"], report["faults"]) == (0, report["movement"]["asked"])
    assert "no legal step" in report["verdict"] and report["placement"]["right"] >= 10


def test_a_step_in_the_wrong_order_is_noted(grade):
    backward = "    def make_move(self, state): return search(state, self.my_piece)[::-1]"
    report = grade({"game.py": SUBCLASS + backward}, "--json", "--games", 0, "--questions", 1)
    assert report["faults"] == 0 and "[from, to]" in report["notes"][0]


HOLLOW = TEMPLATE + """
RINGS = placed([(0, 0), (1, -1), (1, 1), (2, 0)])
def wins(own, other):
    middle = tuple(sum(cell[i] for cell in own) // 4 for i in (0, 1))
    return own in LINES or own in RINGS and middle not in other
def search(state, colour, empty=" "):
    own = frozenset((r, c) for r, c in CELLS if state[r][c] == colour)
    other = frozenset((r, c) for r, c in CELLS if state[r][c] not in (colour, empty))
    def worth(move):
        after = own ^ set(move)
        replies = moves(other, after, len(other) < 4) if LOOKS_AHEAD else []
        return (wins(after, other), not any(wins(other ^ set(reply), after) for reply in replies),
                max(len(after & figure) for figure in LINES | RINGS))
    return max(moves(own, other, len(own) < 4), key=worth)
LOOKS_AHEAD = """


def test_a_hollow_figure_is_told_from_a_taste_for_the_solid_one(grade):
    programs = {"deep.py": HOLLOW + "True", "shallow.py": HOLLOW + "False"}
    deep, shallow = grade(programs, "--json", "--games", 0)["bots"]
    assert deep["notes"] == [
        "It seems to play for a line or a 3x3 diamond with an empty centre. To grade it so, give "
        "--variant hollow-diamond."]
    assert re.search("hollow-diamond.* also fit .*--figures line,diamond3", shallow["notes"][0])
    at_home = grade(programs, "--json", "--games", 0, "--variant", "hollow-diamond")["bots"]
    assert [bot["notes"] for bot in at_home] == [[], []]


def test_a_program_that_blocks_before_it_wins_keeps_its_figures(grade):
    timid = TEMPLATE.replace("after in FIGURES, not loses", "not loses, after in FIGURES")
    figures = "FIGURES = LINES | placed([(0, 0), (1, -1), (1, 1), (2, 0)])"
    report = grade({"game.py": timid + figures}, "--json", "--games", 0)
    assert "--figures line,diamond3" in report["notes"][0]


@pytest.mark.parametrize("seed", [1, 4])
def test_a_weakness_at_one_shape_is_blamed_on_none_of_its_places(grade, seed):
    report = grade({"game.py": HOLLOW + "True"}, "--json", "--games", 0, "--seed", seed,
                   "--figures", "line,diamond3")
    assert report["missed_figures"] == []


@pytest.mark.parametrize("method", ["fork", "forkserver", "spawn"])
def test_a_program_may_use_multiprocessing(grade, method):
    pooled = SUBCLASS + f"""
    def make_move(self, state):
        import builtins
        if not hasattr(builtins, "pool"):
            builtins.pool = multiprocessing.Pool(1)
        return pool.apply(search, (state, self.my_piece))
import multiprocessing
multiprocessing.set_start_method("{method}")"""
    report = grade({"my game.py": pooled}, "--json", "--games", 0, "--questions", 1)
    assert (report["faults"], report["sees_plies"] >= 1) == (0, True)


@pytest.mark.parametrize("text, cause", [
    ("x = 1\nprint 'hello'", "SyntaxError in game.py, line 2"),
    ("import absent_window_kit", "game.py, line 1: No module named 'absent_window_kit'"),
    ("import json\njson.loads('')", "JSONDecodeError in game.py, line 2"),
    ("name = input()\n" + TEMPLATE, "game.py, line 1: it asks for input"),
    ("x = 1", "no class with a method make_move"),
    ("class A:\n  make_move = 1\nclass B(A): pass", "A, B all have make_move"),
    (SUBCLASS + "    def __init__(self, grid, depth=2): pass", "needs the argument grid,"),
    (SUBCLASS + "    def __init__(self): input()", "EOFError in game.py"),
    ("import os\nos._exit(7)", "status 7")])
def test_a_file_that_cannot_be_loaded_gets_one_line(grade, text, cause):
    [line] = grade({"game.py": text}, "--board", 4, status=2).splitlines()
    assert cause in line and "_course" not in line


@pytest.mark.parametrize("body, cause", [
    ("pass", "it returned None, which is not a move"),
    ("return [(0, 9)]", "it returned [(0, 9)]"),
    ("return random.choice([])", "IndexError in game.py, line 4"),
    ("raise SystemExit(3)", "SystemExit in game.py, line 4")])
def test_a_fault_is_told_in_the_programs_terms(grade, body, cause):
    text = f"import random\nclass TeekoPlayer:\n  def make_move(self, state):\n    {body}"
    assert cause in grade({"game.py": text}, "--board", 4, "--json")["verdict"]


def test_other_rules_are_suggested_only_if_these_are_ruled_out(grade):
    middle = "{f for f in SQUARES if all(0 < r < 4 and 0 < c < 4 for r, c in f)}"
    figures = {"middle.py": f"LINES | {middle}",
               "diamond.py": "LINES | placed([(0, 0), (1, -1), (1, 1), (2, 0)])",
               "lines.py": "LINES"}
    programs = {name: f"{TEMPLATE}FIGURES = {text}" for name, text in figures.items()}
    bots = grade(programs, "--json", "--games", 0)["bots"]
    assert [bot["likelier_figures"] for bot in bots] == [None, "line,diamond3", "line"]
    assert [bot["likelier_variants"] for bot in bots] == [[], [], []]
    assert len(bots[0]["missed_figures"]) == 12
    assert "12 of its 16 places, and they lie at an edge" in grade(
        {"middle.py": programs["middle.py"]}, "--games", 0)


def test_a_verdict_gives_the_numbers_asked(grade):
    report = grade({"game.py": TEMPLATE}, "--json", "--questions", 1, "--games", 0)
    asked = report["by_plies"][0]["asked"]
    assert report["verdict"].startswith(f"Finds {asked} of {asked} wins in 1 ply")
    assert not re.search("every|never", report["verdict"])


def test_a_class(grade, tmp_path):
    programs = {f"{name}.py": TEMPLATE for name in (
        "=1+1", "Zoë", "zoë", "it's $HOME", "a-very-long-name-" * 5)}
    programs["broken.py"] = "def"
    programs["strong.py"] = """
import teeko
class TeekoPlayer:
    def make_move(self, state):
        rows = "/".join("".join(row).replace(" ", ".") for row in state)
        move = TABLE.ranked_moves(f"{rows} {self.my_piece}")[0].move
        return [move.target, move.source] if move.source else [move.target]
TABLE = teeko.Tablebase("scarne-standard")"""
    words = ("--questions", 2)
    text = grade(programs, *words, "--reports", "pages", "--records", "games.pgn")
    assert max(map(len, text.splitlines())) <= 80 and len(text.splitlines()) < 25
    assert re.findall(r"^ +(\d=?|-) ", text, re.MULTILINE) == ["1", *["2="] * 5, "-"]
    assert "it's $HOME.py" in (tmp_path / "games.pgn").read_text()
    pages = [page.read_text() for page in (tmp_path / "pages").iterdir()]
    assert sorted(name for page in pages for name in programs
                  if f" {name}" in page) == sorted(programs)

    rows = list(csv.DictReader(io.StringIO(grade(programs, *words, "--csv"))))
    assert [row["bot"] for row in rows] == ["'=1+1.py", *list(programs)[1:]]
    assert (rows[5]["score"], rows[5]["rank"]) == ("", "") and "line 1" in rows[5]["verdict"]
    assert (rows[6]["score"], rows[6]["games"]) == ("1.0", "10")
    assert sum(float(row["game_points"] or 0) for row in rows) == 6 * 5


def test_a_name_that_is_no_text_is_graded(grade):
    report = grade({os.fsdecode(b"bad\xff.py"): TEMPLATE}, "--json", "--questions", 1, "--games", 0)
    assert report["bot"].startswith("bad") and report["faults"] == 0


def test_what_it_refuses(grade):
    game = {"game.py": TEMPLATE}
    assert "No such file" in grade({}, "--board", 4, os.devnull + ".py", status=2)
    assert "promises a .py" in grade(game, "--svg", "game.py", status=2)
    assert "named twice" in grade({"game": TEMPLATE}, "--records", "game", status=2)
    assert "give --variant" in grade(game, "--bot", "true", status=2)
    assert "end it in .svg" in grade(game, "--svg", "a.png", status=2)
    assert "--steps" in grade(game, "--steps", "queen", status=2)
