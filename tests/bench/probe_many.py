"""Prints the positions a second of probe_many, on a table that has just been opened."""
import time

import numpy
import teeko

rows = numpy.tile(teeko.Tablebase().sample(500_000), 8)
boards, sides = rows["board"].copy(), rows["to_move"].copy()
start = time.perf_counter()
teeko.Tablebase().probe_many(boards, sides)
print(len(boards) / (time.perf_counter() - start))
