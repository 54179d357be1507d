"""The same questions, put to every way in. The page's adapter is in test_conformance_page.py.

An adapter gives an answer to each question, with the fields of `query --json` that its way in has.
"""
import json
import subprocess
from dataclasses import asdict

import numpy
import pytest
from conftest import BUILD, Server, python_module
from questions import ask_batch, cell_name, conformance_questions, moves_in, value, value_in


def ask_query(teeko, questions):
    return [teeko.json("query", asked.start, "--moves", " ".join(asked.moves()), *asked.flags)
            for asked in questions]


def ask_http(teeko, questions):
    with Server(teeko) as server:
        return [server.ask("query", position=asked.start, moves=" ".join(asked.moves()),
                           **asked.options)[1] for asked in questions]


def ask_library(teeko, questions):
    lines = "".join(f"{' '.join(asked.flags)}\t{asked.start}\t{' '.join(asked.moves())}\n"
                    for asked in questions)
    output = subprocess.check_output(BUILD / "ask_library", input=lines, env=teeko.env, text=True)
    return [json.loads(line) for line in output.splitlines()]


def by_table(teeko, questions):
    for flags in dict.fromkeys(tuple(asked.flags) for asked in questions):
        yield (python_module().Tablebase(" ".join(flags), teeko.tables),
               [asked for asked in questions if tuple(asked.flags) == flags])


def ask_python_probe(teeko, questions):
    for table, some in by_table(teeko, questions):
        for asked in some:
            position = table.position(asked.start)
            for move in asked.moves():
                position = table.play(position, move)
            yield {"position": position, **asdict(table.probe(position)),
                   "unlimited": asdict(table.probe_unlimited(position)),
                   "moves": [{"move": one.move, **asdict(one.value), "best": one.best}
                             for one in table.ranked_moves(position)]}


def ask_python_probe_many(teeko, questions):
    for table, some in by_table(teeko, questions):
        rows, sides, clocks = zip(*(asked.position.split() for asked in some))
        boards = [[["w.b".index(cell) - 1 for cell in row] for row in board.split("/")]
                  for board in rows]
        values = table.probe_many(numpy.array(boards), [1 if side == "b" else -1 for side in sides],
                                  numpy.array(clocks, int))
        for result, plies, points in values.tolist():
            assert result == numpy.sign(points) and (plies == -1) == (result == 0)
            yield value(points, plies)


WHOLE = ("position", "unlimited", "moves")
WAYS_IN = {"query": (ask_query, WHOLE), "batch": (ask_batch, WHOLE), "http": (ask_http, WHOLE),
           "library": (ask_library, WHOLE), "python-probe": (ask_python_probe, WHOLE),
           "python-probe-many": (ask_python_probe_many, ())}


@pytest.fixture(scope="module")
def questions(teeko):
    return conformance_questions(teeko)


@pytest.fixture(scope="module")
def batch_answers(teeko, questions):
    return ask_batch(teeko, questions)


@pytest.mark.parametrize("name", WAYS_IN)
def test_a_way_in_gives_the_right_answers(teeko, questions, batch_answers, name):
    ask, parts = WAYS_IN[name]
    for asked, answer, batch in zip(questions, ask(teeko, questions), batch_answers, strict=True):
        assert value_in(answer) == value_in(asked.right), asked
        if "position" in parts:
            assert answer["position"] == asked.position
        if "unlimited" in parts:
            assert value_in(answer["unlimited"]) == value_in(
                asked.right.get("unlimited", batch["unlimited"])), asked
        if "moves" in parts:
            assert moves_in(answer) == moves_in(batch), asked


def test_the_moves_that_all_share_are_right(questions, batch_answers):
    for asked, answer in zip(questions, batch_answers):
        values = {move: worth for move, worth, _ in moves_in(answer)}
        for cell, right in asked.right_moves.items():
            assert values[cell_name(asked.size, *cell, asked.options["notation"])] == right
        best = [worth for _, worth, is_best in moves_in(answer) if is_best]
        assert {worth["points"] for worth in best} == (
            set() if answer["game_over"] else {asked.right["points"]}), asked
        if asked.options.get("variant") != "torneo":  # there the longest defence may concede more
            assert all(worth == value_in(asked.right) for worth in best), asked


def test_the_questions_cover_what_they_should(questions):
    def kinds(describe):
        return {describe(asked) for asked in questions}

    assert kinds(lambda asked: sum(map(asked.position.split()[0].count, "bw"))) == set(range(11))
    assert len(kinds(lambda asked: (asked.options["notation"], *map(len, asked.played)))) == 12
    assert kinds(lambda asked: asked.right["points"]) >= {-4, -2, -1, 0, 1, 2, 3, 4}
    assert len(kinds(lambda asked: asked.position.split()[2])) > 20
    assert len(kinds(lambda asked: asked.options.get("score"))) > 10
    late = [asked for asked in questions
            if asked.right.get("unlimited", asked.right)["plies"] != asked.right["plies"]]
    assert len(late) > 20
