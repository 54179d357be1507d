"""One idea has one flag, and it works in every command that has the idea."""
import csv
import io
import json
import subprocess
import sys

import pytest
from conftest import BUILD, PROBLEM, ROOT

SMALL = ("--variant", "torneo", "--board", 4)
ONE_POINT_AT_ONCE = "..wb./wb.../w..../...../wb..b b"


def as_csv_has_it(value):
    if isinstance(value, list):
        return " ".join(map(as_csv_has_it, value))
    return "" if value is None else value if isinstance(value, str) else json.dumps(value)


@pytest.mark.parametrize("words, rows, columns", [
    (("query", *SMALL, "--moves", "a1"), "moves", "move result plies points best"),
    (("find", *SMALL, "--only-moves", "--pieces", 6), "positions", "position plies points line"),
    (("puzzle", *SMALL), "puzzles", "position task solution line"),
    (("match", "--score", "15-18"), "games", "black result points score"),
    (("match", *SMALL, "--forced"), "figures", "kind points forced_positions"),
    (("verify", *SMALL), "tables", "rules verified digest"),
    (("solve", *SMALL), "tables", "rules figures bytes file"),
    (("claims", "--id", "published-problem"), "claims", "id verdict statement")], ids=str)
def test_csv_has_the_rows_of_the_json(teeko, words, rows, columns):
    table = list(csv.DictReader(io.StringIO(teeko.text(*words, "--csv"))))
    assert table and [[row[name] for name in columns.split()] for row in table] == [
        [as_csv_has_it(row[name]) for name in columns.split()] for row in teeko.json(*words)[rows]]


def test_the_other_commands_with_rows(teeko):
    def rows(*words, **options):
        return list(csv.DictReader(io.StringIO(teeko.text(*words, "--csv", **options))))
    found = teeko.text("find", *SMALL, "--csv", "--result", "loss")
    again = rows("query", "--batch", "-", "--with-moves", input=found + "oops\n", status=2)
    assert [row["result"] for row in again] == ["loss"] * 10 + [""]
    assert (again[0]["rules"], again[-1]["input_line"]) == ("torneo --board 4", "12")
    assert "'p'" in again[-1]["error"]
    review = rows("review", "-", input='[Black "=1, x"] a1 c3 * c3 c3 * b2', status=2)
    assert [(row["game"], row["black"], row["move"], row["better_move"]) for row in review] == [
        ("1", "'=1, x", "a1", "c3"), ("1", "'=1, x", "c3", ""), ("3", "Black", "b2", "c3")]
    variants = {row["name"]: row for row in rows("variants")}
    assert variants["junior"]["options_steps"] == "orthogonal"
    assert variants["scarne-advanced-alternate"]["options_drops"] == "aaaa"
    assert len(rows("export", *SMALL, "--sample", 3)) == 3


@pytest.mark.parametrize("command", ["stats", "atlas"])
def test_markdown_has_the_figures_of_the_text(teeko, command):
    def figures(text):
        return [word for word in text.split() if any(map(str.isdigit, word))]
    markdown = teeko.text(command, *SMALL, "--markdown")
    assert figures(markdown) == figures(teeko.text(command, *SMALL))
    assert all(block.startswith("|") for block in markdown.split("\n\n") if "|--" in block)


@pytest.mark.parametrize("words", [
    ("query",), ("book", "--plies", 1), ("prove",), ("match",), ("play", "--seed", 1),
    ("odds", "easy", "random")], ids=str)
def test_a_position_is_given_in_the_same_ways_to_every_command(teeko, words):
    words, position = (*words, *SMALL), "bbb./..../w.w./w... b 0"
    answer = teeko.text(*words, position, "--json")
    assert position in answer
    assert teeko.text(*words, *position.split(), "--json") == answer
    assert teeko.text(*words, "--position", position, "--json") == answer
    assert teeko.text(*words, "-", "--json", input=position) == answer
    assert "position once" in teeko.error(*words, position, "--position", position)


def test_a_variant_may_bring_options(teeko, server):
    answer = teeko.json("query", PROBLEM, "--variant", "junior --limit 10", "--centre", "forbid")
    assert answer == teeko.json("query", PROBLEM, "--variant", "junior", "--limit", 10,
                                "--centre", "forbid")
    assert server.ask("query", position=PROBLEM, variant=answer["rules"])[1] == answer
    assert "already sets --limit-plies" in teeko.error("query", "--variant", "base --limit 3",
                                                       "--limit-plies", 4)
    assert "has no name" in teeko.error("match", "--variant", "--limit 10")
    atlas = teeko.json("atlas", "--board", 4, "--variant", "base --figures line,square2;junior")
    assert len(atlas["rule_sets"]) == 2


@pytest.mark.parametrize("score, quick", [("19-0", True), ("0-19", False)])
def test_the_score_holds_wherever_a_match_does(teeko, server, score, quick):
    match, win = ("--variant", "torneo", "--score", score), "d5-e4"
    assert (teeko.text("bot", *match, input=ONE_POINT_AT_ONCE).strip() == win) == quick
    needs = "Black needs 1 point and White 20" if quick else "Black needs 20 points and White 1"
    assert all(needs in teeko.text(command, *match) for command in ("query", "book"))
    for form in ((), ("--json",)):
        saved = teeko.text("query", *match, *form)
        assert "not used" in teeko.run("query", "-", input=saved).stderr
    book = teeko.json("book", ONE_POINT_AT_ONCE, "--plies", 1, *match)
    assert (min(opening["points"] for opening in book["openings"]) == -1) == quick
    record = f'[Position "{ONE_POINT_AT_ONCE}"] [Human "white"] {win}'
    review = teeko.json("review", "-", *match, input=record)
    assert (review["games"][0]["moves"][0]["mark"] == "best") == quick
    assert review == json.loads(
        server.request("POST", f"/api/v1/review?variant=torneo&score={score}", record)[2])
    events = teeko.json_lines("play", ONE_POINT_AT_ONCE, "--colour", "white", *match)
    assert (events[1]["move"] == win) == quick and (events[-1]["event"] == "match_over") == quick


@pytest.mark.parametrize("flag, cause", [
    ("--center", "did you mean --centre?"), ("--varaint", "did you mean --variant?"),
    ("--json=false", "--json takes no value"), ("--nothing", "see teeko query --help")])
def test_a_wrong_flag_is_explained(teeko, flag, cause):
    assert cause in teeko.error("query", flag)


def test_a_position_is_taken_for_no_flag_and_no_file(teeko):
    board = "5/5/2b2/5/5"
    assert teeko.text("query", "--svg", board) == teeko.text("query", board, "--svg")
    assert teeko.json("query", -1, 1, *[0] * 23)["position"].startswith("wb...")


def test_the_python_package_is_the_same_program(teeko):
    words = ("grade", ROOT / "data/game.py", "--questions", "1", "--games", "0", "--csv")
    done = subprocess.run([sys.executable, "-B", "-m", "teeko", *words], capture_output=True,
                          text=True, env={**teeko.env, "PYTHONPATH": str(BUILD / "python")})
    assert done.stdout == teeko.text(*words) and done.stdout.endswith(",scarne-standard\n")
