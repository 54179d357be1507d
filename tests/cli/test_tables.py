import struct
import subprocess
from itertools import combinations
from math import comb
from pathlib import Path

from conftest import REFERENCE


def test_solve_all(fresh):
    tables = fresh.json("solve", "--all")["tables"]
    assert [(table["variant"], table["start"]["plies"]) for table in tables] == [
        ("base", 11), ("junior", 13), ("avanzata", None), ("rombo", 13), ("senza-rombi", 13),
        ("torneo", 13), ("scarne-standard", None), ("scarne-advanced", 13)]
    assert len(list(fresh.tables.iterdir())) == 7


def test_a_missing_table_is_solved_once(fresh):
    assert "solving" in fresh.run("query").stderr
    assert fresh.run("query").stderr == ""
    assert fresh.run("query", "--variant", "junior", "--quiet").stderr == ""


def test_a_large_table_is_not_solved_unasked(fresh):
    assert "teeko solve --variant base --board 6" in fresh.error("query", "--board", 6, status=1)


def test_many_processes_at_once(fresh):
    calls = [("solve", "--force"), ("query",), ("solve",), ("query",)] * 2
    processes = [fresh.start(*call, stdout=subprocess.PIPE, text=True) for call in calls]
    for process in processes:
        assert "Black wins in 11 plies" in process.communicate()[0]
        assert process.returncode == 0
    assert len(list(fresh.tables.iterdir())) == 1


def test_a_damaged_table_is_status_1(fresh):
    path = Path(fresh.json("solve", "--board", 4)["tables"][0]["file"])
    path.write_bytes(path.read_bytes()[:-1])
    assert "teeko solve --force" in fresh.error("query", "--board", 4, status=1)


def images(cells, size):
    """The eight images of a set, as the format's description numbers them."""
    for symmetry in range(8):
        points = [divmod(cell, size) if symmetry & 4 else divmod(cell, size)[::-1]
                  for cell in cells]
        yield sorted((size - 1 - y if symmetry & 2 else y) * size
                     + (size - 1 - x if symmetry & 1 else x) for x, y in points)


def rank(cells):
    return sum(comb(cell, k + 1) for k, cell in enumerate(cells))


def test_a_reader_written_from_the_format_description(fresh):
    expected = REFERENCE["board4"]
    data = Path(fresh.json("solve", *expected["options"])["tables"][0]["file"]).read_bytes()
    start = 24 + struct.unpack_from("<I", data, 12)[0]
    layers, blocks = {}, 0
    for pieces in (0, 1, 2, 3, 4, 5, 6, 8):
        k = (pieces + 1) // 2
        rows = sorted({min(map(rank, images(s, 4))) for s in combinations(range(16), k)})
        length = comb(16 - k, pieces // 2)
        per_block = max(r for r in (1, 2, 4, 8, 16, 32, 64) if r == 1 or r * length <= 2 ** 16)
        layers[pieces] = (rows, length, per_block, blocks)
        blocks += -(-len(rows) // per_block)
    sizes = [size for size, _ in struct.iter_unpack("<IQ", data[-16 - 12 * blocks:-16])]

    for position, result, plies in expected["samples"]:
        board, side = position.split()
        letters = "".join(reversed(board.split("/")))
        pieces = 16 - letters.count(".")
        if pieces == 7:
            continue
        order = "wb" if pieces == 8 and side == "w" else "bw"
        first, second = ([i for i, c in enumerate(letters) if c == x] for x in order)
        row_set, other = min(zip(images(first, 4), images(second, 4)), key=lambda p: rank(p[0]))
        rows, length, per_block, first_block = layers[pieces]
        block, row = divmod(rows.index(rank(row_set)), per_block)
        offset = start + sum(sizes[:first_block + block])
        entries = subprocess.check_output(
            ["zstd", "-dc"], input=data[offset:offset + sizes[first_block + block]])
        code = entries[row * length + rank([c - sum(r < c for r in row_set) for c in other])]
        left_out = result == "draw" or (pieces == 8 and result == "win")
        assert code == (0 if left_out else plies + 1)
