"""Whole tables and whole batches from Python."""
import numpy
import pytest
from conftest import python_module

package = python_module()
RESULTS = {"win": 1, "draw": 0, "loss": -1}
AWKWARD = ["torneo --board 4 --drops asas --limit 4", "base --board 4 --steps orthogonal",
           "base --board 4 --figures line,xox/x.x --blocked loss --centre allow", "avanzata"]


def test_find_diff_and_odds_are_those_of_the_program(teeko):
    table = package.Tablebase("base --board 4", teeko.tables)
    small = ("--board", 4)
    assert table.find(pieces=range(5, 8), result="win", right_moves=(1, 2), unique=True,
                      pattern=["b???", "????", "????", "????"], longest=True, show=3,
                      reachable=False) == teeko.json(
        "find", "--pieces", "5-7", "--result", "win", "--right-moves", "1-2", "--unique",
        "--pattern", "b???/????/????/????", "--longest", "--show", 3, *small)
    assert table.diff("junior --board 4", zugzwang="half", clock=(45, None)) == teeko.json(
        "diff", "base", "junior", "--zugzwang", "half", "--clock", "45-49", *small)
    start = table.play(None, "b2")
    assert table.odds("easy", "best-reply", start) == teeko.json(
        "odds", "easy", "best-reply", "--position", start, *small)
    assert table.find(plies=range(3, 100)) == table.find(plies=(3, None)) == table.find(plies="3-")
    assert table.find(plies=[3, 4, 5]) == table.find(plies=(3, 5)) != table.find(plies=5)
    assert table.find(pieces=[1, 5])["count"] == sum(table.find(pieces=n)["count"] for n in (1, 5))
    for keyword, value, cause in (
            ("plies", {1, 3}, "gaps"), ("plies", [1, 5], "gaps"),
            ("pieces", (1, 5), "two readings"), ("plies", -5, "from 0 on"),
            ("pieces", -5, "from 0 on"), ("clock", (-5, 9), "from 0 on"),
            ("right_moves", range(-1, 2), "from 0 on"), ("plies", [], "no number")):
        with pytest.raises(package.InputError, match=cause):
            table.find(**{keyword: value})
    with pytest.raises(TypeError, match="peices"):
        table.find(peices=8)
    with pytest.raises(package.InputError, match="one board"):
        table.diff(package.Tablebase("base", teeko.tables))
    with pytest.raises(package.InputError, match="--score"):
        package.Tablebase("torneo --board 4 --score 1-1", teeko.tables).odds("easy", "easy")


@pytest.mark.parametrize("rules", AWKWARD)
def test_move_values_and_play_many_are_those_of_single_calls(teeko, rules):
    table = package.Tablebase(rules, teeko.tables)
    rows = table.sample(600, balance_layers=True, clock=(0, 7))
    given = rows["board"], rows["to_move"], rows["clock"]
    values = table.move_values(*given)
    cells = table.board_size ** 2
    assert values.shape == (600, 4, cells) and set(rows["clock"]) == set(range(8))
    assert ((values["best"] << numpy.arange(cells, dtype="u8")).sum(axis=2) == rows["best"]).all()

    slots = numpy.argwhere(values["legal"])
    after = table.play_many(*(part[slots[:, 0]] for part in given), slots[:, 1], slots[:, 2])
    found = {(row, board.tobytes(), side, clock, *values[row, piece, cell].tolist()[1:])
             for (row, piece, cell), board, side, clock in zip(slots, *after)}
    wanted = set()
    for row, text in enumerate(rows["position"]):
        for move, value, best in (vars(one).values() for one in table.ranked_moves(text)):
            child = table.play(text, move)
            if move != "pass":
                wanted.add((row, numpy.array(child.board, "i1").tobytes(),
                            1 if child.to_move == "black" else -1, child.clock,
                            RESULTS[value.result], value.plies or -1, value.points, best))
    assert found == wanted


def test_best_play_on_arrays_ends_as_the_table_says(teeko):
    table = package.Tablebase("base --board 4 --steps orthogonal --limit 6", teeko.tables)
    rows = table.sample(500, balance=True)
    boards, sides, clocks = rows["board"], rows["to_move"], 0
    plies = numpy.zeros(len(rows), int)
    while not (over := table.game_over_many(boards, sides, clocks)).all():
        best = table.move_values(boards, sides, clocks)["best"].reshape(len(rows), -1)
        piece, cell = divmod(best.argmax(axis=1), 16)
        boards, sides, clocks = table.play_many(boards, sides, clocks,
                                                numpy.where(best.any(axis=1), piece, -1), cell)
        plies += ~over
    assert (table.probe_many(boards, sides, clocks)["result"] * sides
            == rows["result"] * rows["to_move"]).all()
    assert (plies == rows["plies"])[rows["result"] != 0].all()


def test_a_blocked_side_passes(teeko):
    table = package.Tablebase("junior", teeko.tables)
    blocked = table.position(teeko.json("stats", "--variant", "junior")["blocked"]["example"])
    assert not table.move_values([blocked.board], 1, 0)["legal"].any()
    assert not table.game_over_many([blocked.board]).any()
    boards, sides, clocks = table.play_many([blocked.board], 1, 0, -1, 0)
    assert (boards.tolist(), sides.tolist(), clocks.tolist()) == ([blocked.board], [-1], [1])
    for piece, cell in ((-1, 0), (1, 0)):
        with pytest.raises(package.InputError, match=r"boards\[0\]: piece .* not a legal move"):
            table.play_many(numpy.zeros((1, 25)), 1, 0, piece, cell)


def test_illegal_boards_are_marked_if_asked(teeko):
    table = package.Tablebase("base", teeko.tables)
    boards = table.sample(5, result="win")["board"].copy()
    wanted = table.probe_many(boards)
    boards[[1, 3]] = 1
    values = table.probe_many(boards, illegal="mark")
    assert values["legal"].tolist() == [True, False, True, False, True]
    assert (values["plies"] == wanted["plies"])[values["legal"]].all()
    assert (table.move_values(boards, illegal="mark")["legal"].any(axis=(1, 2))
            == values["legal"]).all()
    for call in (table.probe_many, table.move_values):
        with pytest.raises(package.InputError, match=r"boards\[1\]"):
            call(boards)
        with pytest.raises(package.InputError, match="mark"):
            call(boards, illegal="skip")
