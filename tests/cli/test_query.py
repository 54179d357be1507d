import json
import subprocess

import pytest
from conftest import PROBLEM


def test_the_empty_board(teeko):
    answer = teeko.json("query")
    moves = answer.pop("moves")
    assert answer == {
        "variant": "base", "rules": "base", "position": "...../...../...../...../..... b 0",
        "to_move": "black", "chooser": "black", "game_over": False, "result": "win", "plies": 11,
        "unlimited": {"result": "win", "plies": 11}}
    assert moves[:2] == [{"move": "c3", "result": "win", "plies": 11, "best": True},
                         {"move": "c2", "result": "win", "plies": 25, "best": False}]


def test_the_line_ends_in_a_figure(teeko):
    line = teeko.json("query", "--line")["line"]
    end = teeko.json("query", "--moves", " ".join(line))
    assert len(line) == 11
    assert (end["game_over"], end["result"], end["plies"], end["moves"]) == (True, "loss", 0, [])
    assert len(end["figure"]["cells"]) == 4


def test_a_drawn_line_ends(teeko):
    assert len(teeko.json("query", "--line", "--variant", "avanzata")["line"]) == 58
    endless = teeko.json("query", "--line", "--variant", "avanzata", "--limit", "none")
    assert 8 < len(endless["line"]) < 1000


def test_the_opponent_picks_the_worst_drop(teeko):
    answer = teeko.json("query", "--variant", "scarne-advanced-one-move-alternate")
    results = [move["result"] for move in answer["moves"]]
    assert answer["chooser"] == "white"
    assert (results[0], results[-1]) == (answer["result"], "win")


def test_a_win_that_comes_too_late(teeko):
    words = ("query", PROBLEM[:-1] + "44", "--variant", "scarne-standard")
    answer = teeko.json(*words)
    assert (answer["result"], answer["plies"]) == ("draw", None)
    assert answer["unlimited"] == {"result": "win", "plies": 9}
    assert "too late" in teeko.text(*words)


def test_positions_on_the_command_line(teeko):
    printed = teeko.text("query", PROBLEM)
    assert "\x1b" not in printed
    for words in (PROBLEM.split(), ["-----/-----/--XOX/-XOO-/--XO-"], [printed],
                  ["------------xox-xoo---xo-", "x"]):
        assert teeko.json("query", *words)["position"] == PROBLEM
    assert teeko.json("query", "-", input=printed)["position"] == PROBLEM


def test_a_bad_line_keeps_its_place(teeko):
    answers = teeko.json_lines("query", "--batch", "-", status=2,
                               input=f"# note\n\n{PROBLEM}\nnonsense\n{PROBLEM}\n")
    assert [answer.get("input_line") for answer in answers] == [None, 4, None]
    assert "moves" not in answers[0]
    assert "moves" in teeko.batch([PROBLEM], "--with-moves")[0]


@pytest.mark.parametrize("text, encoding", [
    ("{0}\r\n\r\n{0}\r\n", "utf-8-sig"),
    ("{0}\r{0}", "utf-16"),
    ('id,Position,note\n1,{0},"a, b"\n,,\n2,"{0}",\n', "utf-8"),
    ("My games\n\nsep=;\nnote; position \ncaf\xe9;{0}\n;{0}\n", "cp1252"),
    ('```\nposition,note\n{0},"two\nlines"\n{0},5" board\n```\n', "utf-8"),
    ("position\tnote\n{0}\tx\n{0}\ty\n", "utf-16"),
    ("position,side,clock\n{1},black,0\n{1},b,\n", "utf-8"),
])
def test_files_as_people_save_them(teeko, tmp_path, text, encoding):
    (tmp_path / "list").write_bytes(text.format(PROBLEM, PROBLEM[:-4]).encode(encoding))
    assert teeko.json_lines("query", "--batch", tmp_path / "list") == teeko.batch([PROBLEM] * 2)


def test_a_batch_answers_while_its_input_is_open(teeko):
    with teeko.start("query", "--batch", "-", "--json", stdin=subprocess.PIPE,
                     stdout=subprocess.PIPE, text=True) as process:
        for _ in range(2):
            print(PROBLEM, file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["position"] == PROBLEM


@pytest.mark.parametrize("words, cause", [
    ([], "command is needed"),
    (["slove"], "not a command"),
    (["query", "--var", "base"], "--var"),
    (["query", "--variant", "advanced"], "scarne-advanced"),
    (["query", "--threads", "0"], "--threads"),
    (["query", "--moves", "c3 c3"], "move 2: c3 is occupied"),
    (["query", "--batch", "no-such-file"], "no-such-file"),
    (["query", "--moves", "c3", "--tables", "--json"], "--tables needs a value"),
    (["--tables", "--json", "query"], "--tables needs a value"),
    (["export", "--output", "--no-such-flag"], "--output needs a value"),
    (["--tables", "stats"], "'stats' is the value of --tables"),
    (["solve", "base"], "takes only options"),
    (["solve", "--level", "99"], "1 to 22"),
    (["solve", "--all", "--variant", "base"], "does not go with"),
])
def test_a_wrong_call_is_status_2(fresh, words, cause):
    assert cause in fresh.error(*words)
    assert not fresh.tables.exists()


def test_a_value_is_never_a_command(fresh, tmp_path):
    assert "moves" in fresh.json("--board", 4, "--tables", "stats", "query", cwd=tmp_path)
    fresh.run("--quiet", "solve", "--board", 4, "--tables=--json", cwd=tmp_path)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["--json", "stats"]
