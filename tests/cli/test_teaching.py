"""Repertoires, reasons, and pictures for a paper. tests/solver checks the first two in depth."""
import csv
import io
import re
from xml.etree import ElementTree

import pytest
from conftest import PROBLEM
from test_prove import images

STANDARD = ("--variant", "scarne-standard")
EMPTY = "...../...../...../...../..... b"


def dropped(position, cell):
    rows, side = position.split()[:2]
    place = (5 - int(cell[1])) * 6 + "abcde".index(cell[0])
    return f"{rows[:place]}{side}{rows[place + 1:]} {'w' if side == 'b' else 'b'}"


def least(position):
    return min(image for image, _ in images(position, "c3"))


def texts_in(picture):
    return [text for text in ElementTree.fromstring(picture).itertext() if text.strip()]


@pytest.mark.parametrize("side, plain_minimum", [("black", 4), ("white", 465)])
def test_the_repertoire_holds_the_draw_against_every_reply(teeko, server, side, plain_minimum):
    book = teeko.json("book", "--for", side, *STANDARD)
    assert book == server.ask("repertoire", variant="scarne-standard", **{"for": side})[1]
    strategy = book["strategy"]
    assert len(strategy) <= min(plain_minimum, 400)
    moves = {image: move for entry in strategy.items() for image, move in images(*entry)}
    only = {least(list(strategy)[line["entry"] - 1]): line["only"] for line in book["tree"]}
    met, positions = set(), {EMPTY}
    for _ in range(8):
        answers, positions = teeko.batch(sorted(positions), "--with-moves", *STANDARD), set()
        for answer in answers:
            position = answer["position"][:-2]
            holding = {least(dropped(position, move["move"]))
                       for move in answer["moves"] if move["result"] == "draw"}
            if answer["to_move"] == side:
                met.add(position)
                assert only[position] == (len(holding) == 1)
                assert least(dropped(position, moves[position])) in holding
                holding = {least(dropped(position, moves[position]))}
            positions |= holding
    assert len(met) == len(strategy)


def test_traps_include_the_slowest_loss_and_are_punished(teeko):
    book = teeko.json("book", "--for", "black", *STANDARD)
    for line, (position, move) in zip(book["tree"], book["strategy"].items()):
        replies = teeko.json("query", position, "--moves", move, *STANDARD)["moves"]
        losses = [reply["plies"] for reply in replies if reply["result"] == "loss"]
        assert [trap["plies"] + 1 for trap in line["traps"][-1:]] == [
            plies for plies in losses[:1] if plies > 2]
        for trap in line["traps"]:
            end = teeko.json("query", position, *STANDARD,
                             "--moves", " ".join([move, trap["reply"], *trap["line"]]))
            assert (end["winner"], len(trap["line"])) == ("black", trap["plies"])
    assert book["tree"][0]["traps"][0]["reply"] == "b2"


def test_each_of_blacks_drops_leaves_white_one_reply(teeko):
    """The strategy's page says so."""
    for position, move in teeko.json("book", "--for", "black", *STANDARD)["strategy"].items():
        after = dropped(position, move)
        assert len({least(dropped(after, reply["move"])) for reply in teeko.json(
            "query", after, *STANDARD)["moves"] if reply["result"] == "draw"}) == 1


def test_a_repertoire_from_one_of_its_positions_is_a_part_of_it(teeko):
    words = ("book", "--for", "white", *STANDARD)
    whole = {pair for entry in teeko.json(*words)["strategy"].items() for pair in images(*entry)}
    part = set(teeko.json(*words, "--moves", "d5")["strategy"].items())
    assert len(part) > 10 and part <= whole


def test_the_formats_of_a_repertoire(teeko):
    words = ("book", "--for", "white", "--moves", "c3 c2 b2", *STANDARD)
    book = teeko.json(*words)
    rows = list(csv.DictReader(io.StringIO(teeko.text(*words, "--csv"))))
    assert {row["position"][:-2]: row["move"] for row in rows} == book["strategy"]
    captions = [text for text in texts_in(teeko.text(*words, "--svg")) if re.match(r"\d+\. ", text)]
    assert [text.endswith("only") for text in captions] == [
        line["only"] for line in book["tree"] if not line["repeat"]]
    tree = teeko.text(*words).split("\n\n")[-1]
    printed = [(reply, answer) for replies, answer in re.findall(r"([a-z][\w, ]*): (\w+!?)", tree)
               for reply in replies.split(", ")]
    assert sorted(printed) == sorted(
        ("".join(line["defence"]) or "start", line["answer"] + "!" * line["only"])
        for line in book["tree"])
    assert tree in teeko.text(*words, "--markdown")


@pytest.mark.parametrize("words, cause", [
    (("--for", "red"), "black|white"), (("--for", "black", "--plies", 2), "--plies"),
    (("--svg",), "--for"), (("--for", "black", PROBLEM), "all pieces are down"),
    (("--for", "black", "--moves", "a1 e1 a2 e2 a3 e3 a4"), "over"),
    (("--for", "black", "--board", 6), "too large")])
def test_what_a_repertoire_refuses(fresh, words, cause):
    assert cause in fresh.error("book", *words)


def kinds(reasons):
    return [reason["kind"] for reason in reasons]


def test_a_review_a_hint_and_a_query_give_the_same_reasons(teeko, server):
    opening = "c3 c2 b4 d2 b3"
    [game] = teeko.json("review", "-", *STANDARD, input=f"{opening} a1 e5")["games"]
    *sound, missed, spoiled = game["moves"]
    assert not any("reasons" in move for move in sound)
    assert kinds(missed["reasons"]) == ["missed_threat", "refutation"]
    assert missed["reasons"][0]["threats"] == [
        {"kind": "square2", "cells": ["b3", "c3", "b4", "c4"], "side": "black", "move": "c4"}]
    asked = {"variant": "scarne-standard", "moves": opening, "reasons": ""}
    assert server.ask("query", **asked, **{"try": "a1"})[1]["reasons"] == missed["reasons"]
    assert "reasons" not in server.ask("query", **asked, **{"try": "c3"})[1]
    assert spoiled["better"]["reasons"][0]["line"] == ["c4"]

    why = teeko.json("query", "--moves", opening, "--reasons", *STANDARD)["reasons"]
    assert kinds(why) == ["blocks", "only_move"]
    assert why == server.ask("query", **asked)[1]["reasons"]
    play = ("play", "--moves", opening, "--colour", "white", *STANDARD)
    assert teeko.json_lines(*play, input="hint\n")[-1]["reasons"] == why
    assert "c4 stops Black's threat of c4 (square2 b3 c3" in teeko.text(*play, input="hint\n")
    for flags in ((), ("--pgn",)):
        text = teeko.text("review", "-", *STANDARD, *flags, input=f"{opening} a1")
        assert "a1 leaves Black's threat of c4" in " ".join(text.split())


@pytest.mark.parametrize("difficulty, plies", [("2", {2}), ("5-8", {6, 8}), ("14-", range(14, 50))])
def test_a_saving_puzzles_difficulty_is_its_slowest_loss(teeko, difficulty, plies):
    puzzles = teeko.json("puzzle", "--saving", "--difficulty", difficulty, "--count", 20,
                         *STANDARD)["puzzles"]
    answers = teeko.batch([puzzle["position"] for puzzle in puzzles], "--with-moves", *STANDARD)
    assert len(answers) == 20
    for puzzle, answer in zip(puzzles, answers):
        assert puzzle["difficulty"] == answer["moves"][1]["plies"] and puzzle["difficulty"] in plies
        assert len(puzzle["reasons"][-1]["line"]) == puzzle["difficulty"]


def test_what_a_difficulty_refuses(fresh):
    assert "needs --saving" in fresh.error("puzzle", "--difficulty", 4)
    assert "even" in fresh.error("puzzle", "--saving", "--difficulty", 7, "--board", 4)


def test_a_line_is_drawn_on_one_board(teeko):
    words = ("query", "--moves", "c3 b2", "--line")
    line = teeko.json(*words)["line"]
    picture = teeko.text(*words, "--svg")
    assert picture.count("<circle") == 8
    assert picture.count("<polygon") == 2 * sum("-" in move for move in line)  # arrows and labels
    assert set(map(str, range(6, len(line) + 1))) <= set(texts_in(picture))


def test_a_sheet_of_findings_names_its_conditions_and_has_no_twins(teeko):
    words = ("find", "--pieces", "1-3", "--result", "draw", "--right-moves", 1, "--show", 100,
             *STANDARD)
    picture = teeko.text(*words, "--svg")
    assert texts_in(picture)[0] == ("Positions: 1 to 3 pieces, draw for the side to move, "
                                    "1 right move")
    assert picture.count(" to move: ") == teeko.json(*words, "--unique")["count"] > 1


def test_the_atlas_counts_the_draw_rule_as_stats_does(teeko):
    atlas = teeko.json("atlas", "--board", 4, "--variant", "junior,torneo", "--limit", "1,4",
                       "--drops", "ssss,asss")
    assert len(atlas["rule_sets"]) == 8
    for entry in atlas["rule_sets"]:
        rule = teeko.json("stats", "--variant", entry["rules"])["draw_rule"]
        assert entry["sufficient_limit_plies"] == rule["sufficient_limit_plies"]
        assert entry["drawn_by_limit"] == rule["drawn_positions"] > 0
