"""Prints the boards a second of probe_many and of move_values, on tables just opened."""
import time

import numpy
import teeko

rows = teeko.Tablebase().sample(500_000)
for call, copies in ((teeko.Tablebase.probe_many, 8), (teeko.Tablebase.move_values, 1)):
    given = numpy.tile(rows, copies)
    boards, sides = given["board"].copy(), given["to_move"].copy()
    start = time.perf_counter()
    call(teeko.Tablebase(), boards, sides)
    print(len(boards) / (time.perf_counter() - start))
