"""What the API says of games and their ends, so that no way in has to work it out."""
import json
import random
from urllib.parse import urlencode

import pytest

EMPTY = "...../...../...../...../..... b 0"
LINE = "a1 e1 a2 e2 a3 e3 a4"
HOLLOW = '[Position "...../..w../.wbw./..w../bb..b b"]\nc3-b2'
# The scores of the rules, and a game in which Black makes each figure.
TORNEO_GAMES = {1: "a1 b2 a4 b3 d1 e5 d4", 2: "a1 b2 a3 e3 c1 e5 c3", 3: "a1 e1 a2 e3 b1 e5 b2",
                4: LINE, 5: "a1 b2 a5 b3 e1 c5 e5"}


def post(server, route, text, **parameters):
    status, _, body = server.request("POST", f"/api/v1/{route}?{urlencode(parameters)}", text)
    return status, json.loads(body)


@pytest.mark.parametrize("text", ["1-0", "0-1", "1/2-1/2", "{a remark} *", "# a remark\n*"])
def test_a_text_with_no_move_is_refused(server, text):
    assert post(server, "game", text)[1]["code"] == "nothing_to_load"


@pytest.mark.parametrize("text", ["*", EMPTY, '[Variant "junior"]'])
def test_the_empty_board_may_be_asked_for(server, text):
    status, game = post(server, "game", text)
    assert (status, game["positions"]) == (200, [EMPTY]) and "notes" not in game


def test_a_body_is_utf_8_unless_it_is_said_to_be_other(server):
    body = 'c3 *\n[Black "René"] c3'.encode("cp1252")
    review = post(server, "review", body)[1]
    assert review["games"][1]["black"] == "Ren\ufffd" and "line 2 " in review["notes"][0]
    review = post(server, "review", body, encoding="cp1252")[1]
    assert review["games"][1]["black"] == "René" and "notes" not in review
    assert "written back" in post(server, "game", body, record="true")[1]["error"]
    assert "not UTF-8" in post(server, "review", "c3".encode("utf-16-le"))[1]["error"]
    assert post(server, "review", body, encoding="klingon")[0] == 400


def test_a_game_has_the_notes_of_its_review(server):
    text = '[Notation "algebraic"]\nc3 b2'
    assert post(server, "game", text)[1]["notes"] == post(
        server, "review", text)[1]["games"][0]["notes"]


@pytest.mark.parametrize("points", TORNEO_GAMES)
@pytest.mark.parametrize("before", [0, 17, 19])
def test_a_finished_game_scores_its_figure_at_any_match_score(teeko, server, points, before):
    moves, score = TORNEO_GAMES[points], f"{before}-3"
    asked = {"variant": "torneo", "moves": moves, "score": score}
    words = ("query", "--variant", "torneo", "--moves", moves, "--score", score)
    record = f'[Variant "torneo"] [MatchScore "{score}"] {moves}'
    answer = teeko.json(*words)
    assert answer["points"] == -min(points, 20 - before)
    assert server.ask("score", **asked)[1]["black"] == before + points
    for end in (answer, server.ask("query", **asked)[1], post(server, "game", record)[1]["end"],
                teeko.json("review", "-", input=record)["games"][0]["end"]):
        assert (end["winner"], end["points_scored"], end["ending"]) == ("black", points, "figure")
    for text in (teeko.text(*words), teeko.text("review", "-", input=record)):
        assert f"which scores {points}." in text


def test_the_deciding_game_of_play_scores_its_figure(teeko, tmp_path):
    (tmp_path / "game").write_text(f'[Variant "torneo"] [MatchScore "19-3"] {LINE[:-3]}')
    over = teeko.json_lines("play", "--resume", tmp_path / "game", input="a4")[-2]
    assert (over["event"], over["points"], over["score"]) == ("game_over", 4, [23, 3])


def test_a_saved_end_reads_back_with_no_note(teeko):
    saved = teeko.text("query", "--variant", "torneo", "--moves", LINE, "--json")
    again = teeko.run("query", "-", "--json", input=saved)
    assert (again.stdout, again.stderr) == (saved, "")


def test_a_forfeit_has_its_position_and_concedes_the_highest_score(teeko, server):
    record = f'[Variant "hollow-diamond --points line:3"]\n{HOLLOW}'
    game = post(server, "game", record)[1]
    assert (game["moves"], game["forfeit"]) == ([], "c3-b2")
    assert game["end"] == post(server, "review", record)[1]["games"][0]["end"] == {
        "position": "...../..w../.w.w./.bw../bb..b w 1", "to_move": "white", "ending": "forfeit",
        "winner": "white", "points_scored": 3,
        "figure": {"kind": ".x./xox/.x.", "cells": ["c2", "b3", "d3", "c4"], "holes": ["c3"]}}
    assert "That concedes 3 points." in teeko.text("review", "-", input=record)


@pytest.mark.parametrize("notation", ["teeko", "course", "index", "rowcol"])
def test_a_review_has_the_positions_that_were_played(teeko, server, notation):
    choice = random.Random(notation).choice
    answers, moves = [server.ask("query", limit=3)[1]], []
    while answers[-1]["moves"]:
        moves.append(choice(answers[-1]["moves"])["move"])
        answers.append(server.ask("query", limit=3, moves=" ".join(moves))[1])
    record = teeko.text("review", "-", "--pgn", input='[Limit "3"] ' + " ".join(moves))
    record = teeko.text("review", "-", "--pgn", "--notation", notation, input=record)
    game = post(server, "review", record, positions="true")[1]["games"][0]
    assert game["positions"] == [answer["position"] for answer in answers]
    assert game["end"].items() <= answers[-1].items()
    assert "end" not in post(server, "review", " ".join(moves[:3]))[1]["games"][0]


def test_evidence_has_its_criterion(teeko, tmp_path):
    tests = [{"test": "value", "result": "win", "plies": 3},
             {"test": "count", "of": "figures", "at_least": 1, "at_most": 2},
             {"test": "count", "of": "figures", "equals": 68},
             {"test": "compare", "of": "figures", "order": "decreasing",
              "rules": ["base", "scarne-standard"]}]
    (tmp_path / "claims").write_text(json.dumps([{"statement": "All at once.", "tests": tests}]))
    evidence = teeko.json("claims", "--file", tmp_path / "claims")["claims"][0]["evidence"]
    assert [one.get("criterion") for one in evidence] == [
        {"result": "win", "plies": 3}, {"at_least": 1, "at_most": 2}, {"equals": 68}, None,
        {"less_than": 68}]


@pytest.mark.parametrize("route, command", [
    ("query", "query"), ("prove", "prove"), ("puzzles", "puzzle"), ("claims", "claims")])
def test_a_route_and_its_command_share_their_parameters(teeko, server, route, command):
    described = server.ask("openapi.json")[1]["paths"][f"/api/v1/{route}"]["get"]["parameters"]
    flags = " ".join(teeko.text(command, "--help").split())
    for one in described:
        meaning = one["description"].removesuffix(" (true or false)")
        assert (f"--{one['name']} " in flags and meaning in flags) == (
            one["name"] not in ("threats", "try")), one
