"""The two promises: what a release offered keeps working, and what it stored keeps opening.

An entry of tests/data/contract.json changes only with an upgrade step in CHANGELOG.md.
"""
import inspect
import json
import lzma
import re
import shlex
import shutil
import subprocess

import pytest
from conftest import BUILD, REFERENCE, ROOT, python_module

STORED = ROOT / "tests/data/format-1"
CONTRACT = json.loads((ROOT / "tests/data/contract.json").read_text())


def fields(value, path=""):
    """Every field as "path.to.it:type". Keys that are data are left out."""
    if isinstance(value, list):
        return {field for item in value for field in fields(item, path + "[]")}
    if isinstance(value, dict) and not path.endswith(("tags", "by_points", "first_drops")):
        return {field for key, item in value.items() for field in fields(item, f"{path}.{key}")}
    kind = "number" if type(value) in (int, float) else type(value).__name__
    return {f"{path[1:]}:{kind}"}


def command_fields(teeko, command):
    call, _, typed = command.partition(" <<< ")
    words = shlex.split(call)
    output = teeko.text(*words, "--json", status=2 if "bad" in typed else 0,
                        input=typed.replace("|", "\n"))
    objects = [json.loads(output)] if words[0] == "review" else map(json.loads, output.splitlines())
    return {field for one in objects for field in fields(one)}


def route_fields(server, request):
    path, _, body = request.partition(" <<< ")
    answer = server.request("POST" if body else "GET", "/api/v1/" + path, body or None)[2]
    return fields(json.loads(answer))


def flags(teeko, command):
    return set(re.findall(r"^  (--[\w-]+)", teeko.text(command, "--help"), re.MULTILINE))


@pytest.mark.parametrize("command", CONTRACT["commands"])
def test_json_fields(teeko, command):
    # A poor bot is soon given up, so the order of its exam decides which kinds of miss there are.
    seeds = [f" --seed {seed}" for seed in range(1, 8)] if command.startswith("grade") else []
    found = set().union(*(command_fields(teeko, command + more) for more in ["", *seeds]))
    assert found >= set(CONTRACT["commands"][command].split())


@pytest.mark.parametrize("request_text", CONTRACT["routes"])
def test_routes(server, request_text):
    assert route_fields(server, request_text) >= set(CONTRACT["routes"][request_text].split())


@pytest.mark.parametrize("command", CONTRACT["flags"])
def test_flags(teeko, command):
    assert flags(teeko, command) >= set(CONTRACT["flags"][command].split())


def parameters_of(function):
    return [str(one.replace(annotation=one.empty)) + " [keyword]" * (one.kind == one.KEYWORD_ONLY)
            for one in inspect.signature(function).parameters.values()]


@pytest.mark.parametrize("name, form", CONTRACT["python"].items())
def test_python_names(name, form):
    """A class may gain bases, and a function parameters that come last or by keyword."""
    item = python_module()
    assert name.split(".")[0] in item.__all__
    for part in name.split("."):
        item = getattr(item, part)
    if form.startswith("class"):
        assert set(form.split()[1:]) <= {base.__name__ for base in item.__mro__}
    elif form:
        released, now = form[1:-1].split(", "), parameters_of(item)
        assert now[:len(released)] == released and all("=" in one for one in now[len(released):])


def test_exit_statuses(teeko):
    teeko.run("--version", status=0)
    teeko.run("solve", "--tables", "/dev/null/tables", status=1)
    teeko.run("query", "nonsense", status=2)


def test_a_table_of_format_1_is_found_and_opens_whole(fresh):
    shutil.copytree(STORED, fresh.tables)
    expected = REFERENCE["board4"]
    verify = fresh.run("verify", *expected["options"])
    assert verify.stderr == "" and CONTRACT["digest"] in verify.stdout
    stats = fresh.json("stats", *expected["options"])
    assert [layer["by_plies"] for layer in stats["layers"]] == [
        layer["by_plies"] for layer in expected["layers"]]


def test_a_saved_match_of_format_1_resumes(teeko):
    start, turn = teeko.json_lines("play", "--resume", STORED / "match.pgn")
    assert (start["rules"], start["level"], start["seed"]) == ("torneo", "perfect", 4)
    assert (turn["you"], turn["score"]) == ("white", [2, 0])
    assert turn["position"] == CONTRACT["resumed_position"]
    assert len(teeko.json("review", STORED / "match.pgn")["games"]) == 2


def test_records_of_format_2_open_whole(teeko):
    path = ROOT / "tests/data/format-2/games.pgn"
    games = teeko.json("review", path, "--notation", "teeko")["games"]
    assert [game["tags"]["Notation"] for game in games] == ["course", "index", "rowcol"]
    for game in games:
        assert (game["rules"], game["white"]) == ("hollow-diamond", "Zoë")
        assert [move["move"] for move in game["moves"]] == (
            "c3 b2 c4 c2 d3 b3 e5 a1 e5-d4 a1-b1".split())
    assert teeko.text("review", path, "--pgn").count("{centre}") == 3


def test_a_saved_match_of_format_2_resumes(teeko):
    start, turn = teeko.json_lines("play", "--resume", ROOT / "tests/data/format-2/match.pgn")
    assert (start["rules"], start["level"], start["seed"]) == ("torneo", "easy", 3)
    assert turn["position"] == "...w./...../..b../...../..... b 0"
    assert "A0" in turn["moves"]


def test_stored_certificates_are_accepted(tmp_path):
    tables, packed = tmp_path / "tables.proof", STORED.parent / "certificate-1-tables.proof.xz"
    tables.write_bytes(lzma.decompress(packed.read_bytes()))
    for path, claim in ((STORED.parent / "certificate-1.proof", "within 9 plies"),
                        (STORED.parent / "certificate-2.proof", "within 9 plies"),
                        (tables, "neither side can force a win")):
        assert claim in subprocess.check_output([BUILD / "check", path], text=True)


def test_what_release_1_2_stored_opens_whole(fresh):
    stored = STORED.parent / "release-1.2"
    shutil.copytree(stored, fresh.tables)
    verify = fresh.run("verify", "--variant", "torneo", "--board", 4)
    assert verify.stderr == "" and "b283ab37c0380f9a" in verify.stdout
    games = fresh.json("review", stored / "games.pgn", "--notation", "teeko")["games"]
    assert [(game["black"], game["rules"], [move["move"] for move in game["moves"]])
            for game in games] == [("René", "junior --limit 15", ["c3", "b2", "c4", "c2"]),
                                   ("Black", "rombo --limit 9", ["b2", "c4"])]
    assert fresh.text("review", stored / "games.pgn", "--pgn") == (
        stored / "games.pgn").read_text("utf-8")
    proved = subprocess.check_output([BUILD / "check", stored / "torneo.proof"], text=True)
    assert "White can force a win worth 3 or more within 5 plies" in proved
