"""A course program. It completes a figure if it can, and else plays at random."""
import random

Cell = tuple[int, int]
CELLS = [(r, c) for r in range(5) for c in range(5)]
FIGURES = [{(r + i * down, c + i * right) for i in range(4)}
           for r, c in CELLS for down, right in ((0, 1), (1, 0), (1, 1), (1, -1))]
FIGURES += [{(r, c), (r + 1, c), (r, c + 1), (r + 1, c + 1)} for r, c in CELLS]


class TeekoPlayer:
    def __init__(self) -> None:
        self.my_piece = random.choice("br")

    def make_move(self, state: list[list[str]]) -> list[Cell]:
        own = {(r, c) for r, c in CELLS if state[r][c] == self.my_piece}
        moves = [[(r, c)] for r, c in CELLS if state[r][c] == " "]
        if len(own) == 4:
            moves = [[to, (r, c)] for r, c in sorted(own) for [to] in moves
                     if max(abs(to[0] - r), abs(to[1] - c)) == 1]
        wins = [move for move in moves if own ^ set(move) in FIGURES]
        return random.choice(wins or moves)
