"""review, play, puzzle and export."""
import io
import json
import subprocess
from collections import Counter
from xml.etree import ElementTree

import numpy
import pandas
import pytest
from conftest import REFERENCE, ROOT

GAMES = ROOT / "data/games.pgn"


def test_review_agrees_with_query(teeko):
    review = teeko.json("review", GAMES)
    assert [game["result"] for game in review["games"]] == ["0-1", "1-0", "1-0"]
    for game in review["games"]:
        played, last_mistake = [], None
        for move in game["moves"]:
            choices = teeko.json("query", "--variant", game["variant"],
                                 "--moves", " ".join(played))["moves"]
            own = next(choice for choice in choices if choice["move"] == move["move"])
            kept = all(own.get(key) == choices[0].get(key) for key in ("result", "points"))
            assert move["mark"] == ("best" if own["best"] else "slower" if kept else "mistake")
            assert own["best"] or move["better"]["move"] == choices[0]["move"]
            last_mistake = last_mistake if kept else move["number"]
            played.append(move["move"])
        assert game["turning_point"] == last_mistake
    players = {player["name"]: player for player in review["players"]}
    assert players["teeko perfect"]["kept_share"] == 1
    assert players["teeko medium"]["games"] == 2


def test_annotated_records_read_back(teeko):
    annotated = teeko.text("review", GAMES, "--pgn")
    assert "turning point" in annotated and "{a line on the second rank}" in annotated
    assert teeko.text("review", "-", "--pgn", input=annotated) == annotated
    assert teeko.text("review", "-", input=annotated) == teeko.text("review", GAMES)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig", "cp1252"])
def test_games_as_people_save_them(teeko, tmp_path, encoding):
    text = GAMES.read_text().replace("\n", "\r\n\r\n").replace("2-e", "2–E")
    (tmp_path / "games").write_bytes(text.encode(encoding))
    named = teeko.text("review", tmp_path / "games", "--encoding", "cp1252")  # a mark holds over it
    assert named == teeko.text("review", GAMES)


def test_a_bad_game_does_not_stop_the_others(teeko):
    text = '[Black "A"]\nc3 c3 d4\n\n[Black "B"]\nc3 b2\n'
    games = teeko.json("review", "-", input=text, status=2)["games"]
    assert (games[0]["input_line"], games[0]["move"], len(games[1]["moves"])) == (2, 2, 2)
    assert "c3 c3 d4" in teeko.text("review", "-", "--pgn", input=text, status=2)


def play_best(teeko, *words, turns=10 ** 6):
    """Plays the hinted moves over pipes, and returns all events."""
    events = []
    with teeko.start("play", "--json", *words, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                     text=True) as play:
        for event in map(json.loads, play.stdout):
            events.append(event)
            if event["event"] == "turn":
                turns -= 1
                print("hint" if turns >= 0 else "quit", file=play.stdin, flush=True)
            elif event["event"] == "hint":
                print(event["moves"][0]["move"], file=play.stdin, flush=True)
    assert play.returncode == 0
    return events


def moves_of(events):
    return [event["move"] for event in events if event["event"] == "move"]


def test_perfect_play_from_both_sides(teeko):
    for colour, result in (("black", "win"), ("white", "loss")):
        events = play_best(teeko, "--colour", colour)
        assert (events[-1]["result"], len(moves_of(events))) == (result, 11)
    events = play_best(teeko, "--variant", "scarne-advanced-one-move-standard")
    assert (events[-1]["result"], len(moves_of(events))) == ("win", 25)


def test_a_resumed_match_goes_on_as_if_never_stopped(teeko, tmp_path):
    words = ("--variant", "torneo", "--seed", 3)
    whole = play_best(teeko, *words)
    assert whole[-1] == {"event": "match_over", "winner": "you", "score": [20, 18]}
    saved = tmp_path / "match.pgn"
    first = play_best(teeko, *words, "--save", saved, turns=17)
    rest = play_best(teeko, "--resume", saved, "--save", saved)
    assert moves_of(first) + moves_of(rest) == moves_of(whole)
    assert len(teeko.json("review", saved)["games"]) == 19


def test_undo_pass_and_errors_in_play(teeko, tmp_path):
    (tmp_path / "mine").write_text("notes")
    typed = f"undo\nz9\nc3\nundo\nsave {tmp_path}/mine\nsave {tmp_path}/no/such\n"
    events = teeko.json_lines("play", input=typed)
    assert [event["event"] for event in events].count("error") == 4
    assert events[-3]["position"] == events[1]["position"]
    assert "exists" in teeko.error("play", "--save", tmp_path / "mine")
    assert (tmp_path / "mine").read_text() == "notes"
    blocked = teeko.json_lines("play", "5/5/w4/bww2/bbbw1", "--variant", "junior", input="pass")
    assert blocked[1]["moves"] == ["pass"] and blocked[2]["move"] == "pass"


def all_images(position):
    board = numpy.array([list(row) for row in position.split()[0].split("/")])
    return {numpy.rot90(side, turns).tobytes() for side in (board, board.T) for turns in range(4)}


@pytest.mark.parametrize("words, result", [(("--win", 7), "win"), (("--saving",), "draw")])
def test_puzzles_have_one_solution_and_no_repeats(teeko, words, result):
    puzzles = teeko.json("puzzle", *words, "--board", 4, "--pieces", "5,6",
                         "--count", 500)["puzzles"]
    answers = teeko.batch([p["position"] for p in puzzles], "--with-moves", "--board", 4)
    assert len({min(all_images(p["position"])) for p in puzzles}) == len(puzzles) > 20
    for puzzle, answer in zip(puzzles, answers):
        assert answer["plies"] == (7 if result == "win" else None)
        assert [m["move"] for m in answer["moves"] if m["result"] == result] == [puzzle["solution"]]


def test_a_title_stays_text_in_a_picture(teeko):
    title = "<script>&\"'"
    picture = teeko.text("puzzle", "--board", 4, "--svg", "--title", title)
    assert title in ElementTree.fromstring(picture).itertext()


def test_the_sample_problems_are_as_stated(teeko):
    stated = pandas.read_csv(ROOT / "data/problems.csv", comment="#")
    answers = teeko.json_lines("query", "--batch", "data/problems.csv", "--with-moves")
    assert [answer["moves"][0]["move"] for answer in answers] == list(stated.solution)
    assert [answer["result"] for answer in answers] == list(stated.result)


def test_the_three_export_formats_agree(teeko, tmp_path):
    words = ("export", "--sample", 300, "--seed", 5, "--balance", "--variant", "torneo")
    text = teeko.text(*words)
    table = pandas.read_csv(io.StringIO(text), keep_default_na=False)
    lines = pandas.read_json(io.StringIO(teeko.text(*words, "--format", "jsonl")), lines=True)
    teeko.run(*words, "--output", tmp_path / "data.npy")
    array = numpy.load(tmp_path / "data.npy")
    answers = teeko.json_lines("query", "--batch", "-", "--with-moves", "--variant", "torneo",
                               input=text)
    assert list(table.result.value_counts()) == [100] * 3 and table.position.is_unique
    assert list(lines.position) == list(table.position) == list(array["position"].astype(str))
    assert list(lines.points) == list(table.points) == list(array["points"])
    for row, answer, best_moves in zip(array, answers, table.best_moves, strict=True):
        best = {move["move"] for move in answer["moves"] if move["best"]}
        assert set(best_moves.split()) == best
        assert row["plies"] == (-1 if answer["plies"] is None else answer["plies"])
        assert "/".join("".join(".bw"[c] for c in r) for r in row["board"]) in answer["position"]
        names = [f + r for r in "54321" for f in "abcde"]
        own = numpy.flatnonzero(row["board"] == row["to_move"])
        starts = [names[cell] + "-" for cell in own] if len(own) == 4 else [""]
        assert best == {start + names[cell] for start, cells in zip(starts, row["best"])
                        for cell in range(25) if int(cells) >> cell & 1}


def test_export_filters_count_as_the_reference_does(teeko):
    def count(*words):
        return teeko.text("export", *REFERENCE["board4"]["options"], *words).count("\n") - 1
    layers = REFERENCE["board4"]["layers"]
    assert count("--pieces", "4-5", "--result", "win") == layers[4]["wins"] + layers[5]["wins"]
    assert count("--pieces", 8, "--plies", "9-12") == sum(layers[8]["by_plies"][9:13])
    assert count("--pieces", 4, "--balance") == 3 * layers[4]["losses"]
    assert count("--pieces", 1, "--unique", "--sample", 99) == 3
    banned = teeko.text("export", "--pieces", 1, "--centre", "forbid", "--reachable")
    assert banned.count("\n") == 1 + 24


def test_a_closed_pipe_ends_an_export_quietly(teeko):
    with teeko.start("export", "--quiet", stdout=subprocess.PIPE, stderr=subprocess.PIPE) as export:
        export.stdout.readline()
        export.stdout.close()
        assert (export.stderr.read(), export.wait()) == (b"", 0)


def test_export_balances_the_layers(teeko):
    def by_layer(*words):
        rows = teeko.json_lines("export", "--board", 4, "--balance-layers", *words)
        return Counter((16 - row["position"].count("."), row["result"]) for row in rows)
    late = by_layer("--sample", 900, "--pieces", "6-8", "--balance")
    assert len(late) == 9 and set(late.values()) == {100}
    early = by_layer("--sample", 217, "--pieces", "0-3", "--result", "draw")
    assert [early[pieces, "draw"] for pieces in range(4)] == [1, 16, 100, 100]
    assert "--sample" in teeko.error("export", "--balance-layers")


def test_no_twins_cross_between_training_and_test(teeko):
    def side(name, *words):
        rows = teeko.json_lines("export", "--board", 4, "--pieces", 4, "--split", name, *words)
        return [min(all_images(row["position"])) for row in rows]
    train, test = side("train"), side("test", "--seed", 5)
    assert len(train) + len(test) == 10920 and not set(train) & set(test)
    assert set(side("test", "--unique")) == set(test)
    assert len(test) == 1038  # a release that moved a position would spoil people's test sets
    assert 0.45 < len(side("test", "--test-percent", 50)) / 10920 < 0.55
