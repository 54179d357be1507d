"""Other boards and numbers of pieces, in every command."""
import shlex
import subprocess
import sys
from xml.etree import ElementTree

import numpy
import pytest
from conftest import BUILD, PROGRAM, ROOT, python_module

GAMES = ["scarne-standard --board 3x5 --figures line3,square2 --centre forbid",
         "base --board 4x3 --pieces-each 5 --figures line,xox/x.x --points xox/x.x:2",
         "junior --board 4x5 --pieces-each 3 --figures line3 --drops sas",
         "base --board 3 --pieces-each 3 --figures line3"]


@pytest.mark.parametrize("rules", GAMES)
def test_every_command_takes_the_game(teeko, rules):
    flags = ("--variant", rules)
    start = teeko.json("query", "--line", *flags)
    stats = teeko.json("stats", *flags)
    legal = sum(layer["wins"] + layer["losses"] + layer["draws"] for layer in stats["layers"])
    assert teeko.json("verify", *flags)["tables"][0]["positions"] == legal
    assert teeko.json("find", *flags)["count"] == legal
    assert teeko.json("atlas", *flags)["rule_sets"][0]["start"] == stats["start"]
    assert teeko.json("diff", rules, rules + " --limit 0")["layers"][-1]["pieces"] == len(
        stats["layers"]) - 1
    assert {opening["moves"][0] for opening in teeko.json("book", *flags)["openings"]} <= {
        move["move"] for move in start["moves"]}
    perfect = teeko.json("odds", "sight:all", "sight:all", *flags)
    field = {"win": "black_wins", "loss": "white_wins", "draw": "draws"}[start["result"]]
    assert perfect[field] == 1
    assert teeko.json("match", *flags)["games"][0]["result"] == start["result"]
    for puzzle in teeko.json("puzzle", "--win", 3, *flags)["puzzles"]:
        assert teeko.json("query", puzzle["position"], *flags)["plies"] == 3
    for words in (("stats",), ("query", "--with-moves"), ("find",)):
        ElementTree.fromstring(teeko.text(*words, *flags, "--svg"))
    record = teeko.text("review", "-", "--format", "pgn", *flags, input=" ".join(start["line"]))
    [game] = teeko.json("review", "-", input=record)["games"]
    assert game["rules"] == start["rules"] and {move["mark"] for move in game["moves"]} == {"best"}


@pytest.mark.parametrize("rules", GAMES)
@pytest.mark.parametrize("exact", [(), ("--exact",)], ids=str)
def test_the_checker_takes_its_certificate_and_no_false_one(teeko, tmp_path, rules, exact):
    file = tmp_path / "a.proof"
    teeko.run("prove", "--variant", rules, "--output", file, *exact)
    text = file.read_text()
    assert text.startswith("teeko-certificate 2\n")

    def passes(certificate):
        file.write_text(certificate)
        return subprocess.run([BUILD / "check", file], capture_output=True).returncode == 0
    assert passes(text) and not passes(text.replace("certificate 2", "certificate 1"))
    assert not passes("".join(text.splitlines(True)[:-2]) + "end\n")


@pytest.mark.parametrize("rules", GAMES)
def test_arrays_have_the_shape_of_the_game(teeko, rules):
    table = python_module().Tablebase(rules, teeko.tables)
    rows = table.sample(200, balance_layers=True)
    assert rows["board"].shape[1:] == table.shape and rows["best"].shape[1] == table.pieces_each
    assert [table.position(board).split()[0] for board in rows["board"]] == [
        text.split()[0] for text in rows["position"].astype(str)]
    assert (table.probe_many(rows["board"])["plies"] == rows["plies"]).all()
    best = table.move_values(rows["board"])["best"]
    assert ((best << numpy.arange(best.shape[2], dtype="u8")).sum(axis=2) == rows["best"]).all()


@pytest.mark.parametrize("rules", ["base --board 4x5", "scarne-standard --board 4 --pieces-each 5"])
def test_the_grader_takes_the_game(teeko, rules):
    bot = shlex.join([PROGRAM, "bot", "--variant", rules])
    [report] = teeko.json("grade", "--bot", bot, "--variant", rules, "--timeout", 600)["bots"]
    assert (report["score"], report["faults"], report["notes"]) == (1, 0, [])


def test_a_preset_gives_way_to_the_pieces(teeko):
    def options(*flags):
        return teeko.json("stats", "--board", 4, *flags)["options"]
    form = ("--variant", "scarne-standard-one-move-standard", "--pieces-each")
    assert options(*form, 5)["drops"] == "saaaa"
    assert options(*form, 3, "--figures", "line3")["drops"] == "saa"
    assert teeko.json("query", "--board", "5x5", "--pieces-each", 4)["rules"] == "base"


@pytest.mark.parametrize("flags, cause", [
    ("--pieces-each 3", "no figure fits"), ("--board 3 --pieces-each 5", "no cell"),
    ("--figures line5", "needs --pieces-each 5"), ("--board 5x9", "from 3 to 8"),
    ("--board 3x8 --figures square4", "3x8 board"), ("--board 5x4 --centre forbid", "no centre"),
    ("--pieces-each 5 --drops ssss", "such as saaaa"), ("bbbbb/...../wwww./5/5", "--pieces-each 5"),
    ("--board 3 --figures line3 --drop-wins forbid", "no legal drop"), ("3/1b1/3", "--board 3"),
    ("4/4/4/4/4", "--board 4x5")])
def test_what_makes_no_game_is_refused_with_the_cause(teeko, flags, cause):
    assert cause in teeko.error("query", *flags.split())


def test_a_job_goes_by_the_size_of_the_game(fresh):
    three = ("--board", 6, "--pieces-each", 3, "--figures", "line3")
    assert fresh.json("prove", *three)["result"] == "win"
    assert "823 million" in fresh.error("odds", "easy", "easy", "--pieces-each", 5)
    assert "GB of memory" in fresh.error("query", "--board", 8, "--pieces-each", 5, status=1)


def test_a_tag_names_the_board_only_where_it_cannot_be_a_number(teeko):
    def rules(tags):
        return teeko.json("review", "-", input=tags + " b2 *")["games"][0]["rules"]
    assert rules('[Board "3"]') == rules('[TeekoFormat "1"] [Board "3x4"]') == "base"
    assert rules('[Board "3x4"] [Pieces-Each "5"]') == "base --board 3x4 --pieces-each 5"
    assert rules('[Board "3×4"] [PiecesEach "5"]') == "base --board 3x4 --pieces-each 5"
    assert rules('[Board "3 X 4"]') == "base --board 3x4"


def test_the_small_games_of_the_map_are_as_published():
    subprocess.run([sys.executable, "-B", ROOT / "scripts/family.py", "--check", "3e7"], check=True)


def test_a_tag_for_the_board_is_never_dropped_in_silence(teeko):
    assert "from 3 to 8" in teeko.run("review", "-", input='[Board "9x9"] a1 *', status=2).stderr
    for tag in ('[Board "3x4"]', '[Pieces-Each "5"]', '[DropWins "forbid"]'):
        assert "not used" in teeko.run("review", "-", input=f'[TeekoFormat "1"] {tag} a1 *').stderr


@pytest.mark.parametrize("figures", ["line", "line3,xx/x.", "xox/x.x"])
def test_banned_drops_do_not_hold_up_the_cost(fresh, figures):
    assert "more memory than is free" in fresh.error(
        "query", "--board", 8, "--pieces-each", 5, "--drop-wins", "forbid", "--figures", figures,
        status=1)


def test_a_scored_game_is_solved_unasked_only_if_it_is_quick(fresh):
    assert "Make it with" in fresh.error("query", "--variant", "torneo", "--board", "5x6", status=1)
