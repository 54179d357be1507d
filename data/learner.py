"""Trains a small network on the table's best moves, and grades it on positions it has not seen."""
from typing import Any

import numpy
import teeko

table = teeko.Tablebase("scarne-standard")
rows = table.sample(40_000, split="train", result="win", plies=(1, 3), balance_layers=True)
moves = table.move_values(rows["board"], rows["to_move"])
legal, best = (moves[field].reshape(len(rows), -1) for field in ("legal", "best"))

random = numpy.random.default_rng(0)
first, second = (random.normal(0, 0.1, shape).astype("f4") for shape in ((50, 100), (100, 100)))


def layers(boards: Any, to_move: Any) -> tuple[Any, Any, Any]:
    """The mover's cells and the other side's, the hidden layer, and a score for each move."""
    cells = boards.reshape(-1, 25) * to_move[:, None]
    inputs = numpy.hstack([cells == 1, cells == -1]).astype("f4")
    hidden = numpy.maximum(inputs @ first, 0)
    return inputs, hidden, hidden @ second


for batch in random.integers(len(rows), size=(4000, 64)):
    inputs, hidden, scores = layers(rows["board"][batch], rows["to_move"][batch])
    odds = numpy.exp(scores - scores.max(axis=1, keepdims=True)) * legal[batch] + 1e-30
    wanted = odds * best[batch]
    error = (odds / odds.sum(axis=1, keepdims=True) - wanted / wanted.sum(axis=1, keepdims=True))
    first -= 0.01 * inputs.T @ (error @ second.T * (hidden > 0))
    second -= 0.01 * hidden.T @ error


def network(boards: Any, to_move: Any, clock: Any) -> Any:
    return layers(boards, to_move)[2]


print(teeko.grade(teeko.Policy(network), rules=table))
