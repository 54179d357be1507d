"""The questions of the conformance suite, with their right answers.

Every right value comes from tests/data/reference.json and the rules alone: a value is the same on a
turned board, the clock cuts it, and in Torneo a player who needs one point plays senza-rombi.
"""
import random
from dataclasses import dataclass, field

from conftest import REFERENCE

NOTATIONS = ("teeko", "course", "index", "rowcol")
LIMITS = {"": 50, "10": 20, "none": None}
SIGNS = {"win": 1, "draw": 0, "loss": -1}


def size_of(position):
    rows = position.split()[0].split("/")
    return len(rows), len(rows[0])


def all_pieces(options):
    return 2 * int(options.get("pieces-each", 4))


def cell_name(size, row, column, notation):
    return {"teeko": f"{'abcdefgh'[column]}{size[0] - row}",
            "course": f"{'ABCDEFGH'[column]}{row}",
            "index": str(row * size[1] + column), "rowcol": f"({row},{column})"}[notation]


def move_name(size, cells, notation):
    names = [cell_name(size, *cell, notation) for cell in cells]
    return f"[{','.join(names)}]" if notation == "rowcol" and len(names) == 2 else "-".join(names)


def value(points, plies):
    return {"result": "win" if points > 0 else "loss" if points < 0 else "draw",
            "plies": plies if points else None, "points": points}


def value_in(answer):
    """A game with no scores leaves the points out of its JSON."""
    return {"result": answer["result"], "plies": answer["plies"],
            "points": answer.get("points", SIGNS[answer["result"]])}


def moves_in(answer):
    return [(move["move"], value_in(move), move["best"]) for move in answer["moves"]]


@dataclass
class Question:
    options: dict  # as in a query string: the rules, the notation, and any score
    position: str  # in the full form
    right: dict  # fields of the answer
    start: str  # a position from which `played` leads to `position`
    played: list = field(default_factory=list)  # each is one or two cells, as (row, column)
    right_moves: dict = field(default_factory=dict)  # the values of first drops, by their cell

    @property
    def size(self):
        return size_of(self.position)

    @property
    def flags(self):
        return [f"--{name}={text}" for name, text in self.options.items()]

    def moves(self, notation=None):
        return [move_name(self.size, cells, notation or self.options["notation"])
                for cells in self.played]


def turned(rows, chance):
    for _ in range(chance.randrange(0, 4, 1 if len(rows) == len(rows[0]) else 2)):
        rows = ["".join(column) for column in zip(*reversed(rows))]
    return rows[::chance.choice((1, -1))]


def full_form(rows, side, clock):
    return f"{'/'.join(map(''.join, rows))} {side} {clock}"


def pieces_on(rows):
    return sum(cell != "." for row in rows for cell in row)


def question(options, rows, side, clock, right, chance):
    """Takes the last drop back, if the position has one, so that the question has a move."""
    rows = turned(rows, chance)
    position = full_form(rows, side, clock)
    # With more pieces than a figure has, the game might have ended before any drop but one.
    if not 1 < pieces_on(rows) < all_pieces(options) or right["plies"] == 0 and (
            "line3" in options.get("figures", "") or all_pieces(options) > 8):
        return Question(options, position, right, position)
    last = "w" if side == "b" else "b"
    row, column = chance.choice([(r, c) for r, line in enumerate(rows)
                                 for c, cell in enumerate(line) if cell == last])
    before = [list(line) for line in rows]
    before[row][column] = "."
    return Question(options, position, right, full_form(before, last, 0), [[(row, column)]])


def parts_of(sample):
    rows, side, *clock = sample.split()
    return rows.split("/"), side, int(clock[0]) if clock else None


def clock_for(options, rows, side, plies, limit, chance):
    """Often just in time for the win, or just too late."""
    if pieces_on(rows) < all_pieces(options):
        return 0
    latest = 50 if limit is None else limit
    clock = chance.choice([latest - (plies or 0) + chance.randrange(3), chance.randrange(latest)])
    return min(max(clock, 0), latest - 2) // 2 * 2 + (side == "w")


def timed_question(options, sample, chance):
    """From a sample with no limit, in which a win is one point."""
    rows, side, _ = parts_of(sample[0])
    unlimited = value(SIGNS[sample[1]], sample[2])
    limit = LIMITS[options.get("limit", "")]
    clock = clock_for(options, rows, side, sample[2], limit, chance)
    drops_left = all_pieces(options) - pieces_on(rows)
    late = limit is not None and (sample[2] or 0) > drops_left + limit - clock
    right = {**(value(0, None) if late else unlimited), "unlimited": unlimited}
    return question(options, rows, side, clock, right, chance)


def options_of(name):
    words = REFERENCE[name]["options"]
    return {flag[2:]: text for flag, text in zip(words[::2], words[1::2])}


def unscored_questions(name, chance):
    reference = REFERENCE[name]
    for number, notation in enumerate(NOTATIONS):
        limit = chance.choice(list(LIMITS)) if number else "none"
        options = {**options_of(name), "notation": notation, **({"limit": limit} if limit else {})}
        for sample in chance.sample(reference["samples"], 7):
            yield timed_question(options, sample, chance)
    options = {**options_of(name), "notation": chance.choice(NOTATIONS), "limit": "none"}
    size = size_of(reference["samples"][0][0])
    empty = timed_question(options, ["/".join(["." * size[1]] * size[0]) + " b",
                                     *reference["start"]], chance)
    for cell, (result, plies) in reference["first_drops"].items():
        row, column = size[0] - int(cell[1]), ord(cell[0]) - ord("a")
        empty.right_moves[row, column] = value(SIGNS[result], plies)
    yield empty


def score_options(winner, needed, chance):
    """The loser needs another number of points, so that a way in that swaps them is found out."""
    target = chance.choice((20, 7))
    points = [target - needed, target - (1 if needed > 1 else 6)]
    return {"variant": "torneo", "notation": NOTATIONS[needed % 4], "to": str(target),
            "score": "-".join(map(str, points if winner == "b" else points[::-1]))}


def scored_questions(chance):
    def winner_of(side, points):
        return side if points >= 0 else {"b": "w", "w": "b"}[side]

    for text, points, plies in chance.sample(REFERENCE["torneo"]["samples"], 60):
        rows, side, clock = parts_of(text)
        plain = {"variant": "torneo", "notation": chance.choice(NOTATIONS)}
        # A score changes nothing for a winner who needs all these points.
        in_match = score_options(winner_of(side, points), max(abs(points), 1), chance)
        yield question(chance.choice((plain, in_match)), rows, side, clock, value(points, plies),
                       chance)
    for sample in REFERENCE["senza-rombi"]["samples"]:
        options = score_options(winner_of(sample[0][-1], SIGNS[sample[1]]), 1, chance)
        yield timed_question(options, sample, chance)


def all_questions():
    chance = random.Random(21)
    # The last three are too large for a browser.
    names = sorted(set(REFERENCE) - {"torneo", "board6", "5x5-five", "5x6"})
    return [*(one for name in names for one in unscored_questions(name, chance)),
            *scored_questions(chance)]


def steps_on(questions, answers):
    """Questions that play a step. teeko names a best one; the reference says what must follow."""
    for asked, answer in zip(questions, answers):
        rows, side, clock = parts_of(asked.position)
        if (pieces_on(rows) < all_pieces(asked.options) or not asked.right["plies"]
                or "unlimited" not in asked.right):
            continue
        size, board = asked.size, [list(row) for row in rows]
        cells = [(row, column) for row in range(size[0]) for column in range(size[1])]
        steps = {move_name(size, (a, b), asked.options["notation"]): (a, b)
                 for a in cells for b in cells if board[a[0]][a[1]] == side}
        if answer["moves"][0]["move"] != "pass":
            source, target = steps[answer["moves"][0]["move"]]
            board[source[0]][source[1]], board[target[0]][target[1]] = ".", side
            yield Question(asked.options, full_form(board, "w" if side == "b" else "b", clock + 1),
                           value(-asked.right["points"], asked.right["plies"] - 1), asked.position,
                           [[source, target]])


def ask_batch(teeko, questions):
    answers = {}
    for flags in dict.fromkeys(tuple(asked.flags) for asked in questions):
        positions = [asked.position for asked in questions if tuple(asked.flags) == flags]
        answers[flags] = iter(teeko.batch(positions, "--with-moves", *flags))
    return [next(answers[tuple(asked.flags)]) for asked in questions]


def conformance_questions(teeko):
    first = all_questions()
    return sorted([*first, *steps_on(first, ask_batch(teeko, first))],
                  key=lambda asked: asked.flags)
