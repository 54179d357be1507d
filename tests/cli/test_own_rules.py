"""Pictures and leaps, wherever a rule option goes."""
import json

import pytest
from conftest import REFERENCE

OWN = ("--board", 4, "--figures", "line,xox/x.x", "--steps", "orthogonal+knight")
LABEL = "base --board 4 --figures line,xox/x.x --steps orthogonal+knight"
UNCOVERING = ('[Variant "hollow-diamond"]\n[Position "...../..w../.wbw./..w../bb..b b"]\n'
              "5. c3-b2")


@pytest.mark.parametrize("name", ["hollow-diamond", "hollow-square", "own-blocked", "own-figures"])
def test_verify_proves_them(teeko, name):
    proof = teeko.json("verify", *REFERENCE[name]["options"])["tables"][0]
    assert proof["verified"] and proof["positions"] == sum(
        layer["wins"] + layer["losses"] + layer["draws"] for layer in REFERENCE[name]["layers"])


def test_variants_draws_what_was_asked_for(teeko):
    words = ("variants", "--figures", ".x/xx/.x,.x./xox/.x.", "--steps", "diagonal+2:0")
    text = teeko.text(*words)
    assert "xxx/.x.: 48 places\n    x x x\n    . x .\n" in text and "    x o x\n" in text
    assert "    . . * . .\n    . * . * .\n    * . x . *\n" in text
    assert teeko.json(*words)["drawn"]["steps"] == "..*../.*.*./*.x.*/.*.*./..*.."


def test_a_hollow_figure_is_named_with_its_hole(teeko):
    words = ("query", "--variant", "hollow-diamond", "--moves")
    assert teeko.json(*words, "c2 a1 b3 a2 d3 a5 c4")["figure"] == {
        "kind": ".x./xox/.x.", "cells": ["c2", "b3", "d3", "c4"], "holes": ["c3"]}
    assert not teeko.json(*words, "c2 c3 b3 a2 d3 a5 c4")["game_over"]


def test_a_record_that_uncovers_a_figure_has_lost(teeko):
    game = teeko.json("review", "-", input=UNCOVERING)["games"][0]
    assert (game["result"], game["forfeit"]) == ("0-1", "c3-b2")
    assert game["moves"][-1]["result"] == "loss"
    assert "Black has lost: c3-b2 uncovers White's" in teeko.text("review", "-", input=UNCOVERING)
    annotated = teeko.text("review", "-", "--pgn", input=UNCOVERING)
    assert teeko.json("review", "-", input=annotated)["games"][0]["moves"] == game["moves"]
    assert "c3-b2 uncovers" in teeko.error("play", "--resume", "-", input=UNCOVERING)


def test_every_command_takes_them(teeko, tmp_path):
    for command in ("query", "stats", "match", "puzzle"):
        assert teeko.json(command, *OWN, "--variant", "base")["rules"] == LABEL
    assert teeko.json("export", "--sample", 1, *OWN)["rules"] == LABEL
    teeko.run("play", *OWN, "--save", tmp_path / "game", input="a1\n")
    assert teeko.json("review", tmp_path / "game")["games"][0]["rules"] == LABEL
    claim = {"statement": "s", "rules": LABEL,
             "tests": [{"test": "count", "of": "figures", "equals": 34}]}
    claims = teeko.json("claims", "--file", "-", input=json.dumps(claim))["claims"]
    assert claims[0]["verdict"] == "confirmed"


def test_the_atlas_tells_pictures_from_lists(teeko):
    atlas = teeko.json("atlas", "--board", 4, "--figures", "line;xxx/.x.;square2;xox/x.x,line",
                       "--steps", "king+knight,0:2")
    assert [entry["options"]["figures"] for entry in atlas["rule_sets"][::2]] == [
        "line", "xxx/.x.", "square2", "line,xox/x.x"]
    assert [entry["options"]["steps"] for entry in atlas["rule_sets"][:2]] == ["king+knight", "0:2"]
    assert "line/square2" in teeko.error("atlas", "--figures", "line/square2")


def test_an_address_may_have_a_space_for_the_plus(server):
    path = "/api/v1/query?board=4&figures=line,xox/x.x&steps=orthogonal+knight"
    assert json.loads(server.request("GET", path)[2])["rules"] == LABEL
    kinds = server.ask("rules", variant="hollow-diamond")[1]["kinds"]
    assert [kind["kind"] for kind in kinds if kind["wins"]] == ["line", ".x./xox/.x."]
