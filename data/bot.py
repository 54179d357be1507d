"""A bot for scarne-standard. It completes a figure if it can, and else plays at random."""
import random
import sys

CELLS = [(r, c) for r in range(5) for c in range(5)]
FIGURES = [{(r + i * down, c + i * right) for i in range(4)}
           for r, c in CELLS for down, right in ((0, 1), (1, 0), (1, 1), (1, -1))]
FIGURES += [{(r, c), (r + 1, c), (r, c + 1), (r + 1, c + 1)} for r, c in CELLS]

for line in sys.stdin:  # such as "...../...../..b../...../..... w 0"
    rows, side, clock = line.split()
    board = rows.split("/")
    own = {(r, c) for r, c in CELLS if board[r][c] == side}
    moves = [[(r, c)] for r, c in CELLS if board[r][c] == "."]
    if len(own) == 4:
        moves = [[(r, c), to] for r, c in own for [to] in moves
                 if max(abs(to[0] - r), abs(to[1] - c)) == 1]
    wins = [move for move in moves if own ^ set(move) in FIGURES]
    move = random.choice(wins or moves)
    print("-".join(f"{'abcde'[c]}{5 - r}" for r, c in move), flush=True)
