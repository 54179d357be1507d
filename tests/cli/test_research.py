"""verify, claims, match, atlas and the pictures."""
import csv
import io
import json
import shlex
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
from conftest import PROBLEM, REFERENCE, ROOT


def test_verify_counts_every_legal_position(teeko):
    layers = REFERENCE["junior"]["layers"]
    proof = teeko.json("verify", "--variant", "junior")
    assert proof["verified"]
    assert proof["tables"][0]["positions"] == sum(
        layer["wins"] + layer["losses"] + layer["draws"] for layer in layers)


def test_verify_goes_on_past_a_damaged_table(fresh):
    path = Path(fresh.json("solve", "--all", "--board", 4)["tables"][1]["file"])
    damaged = bytearray(path.read_bytes())
    damaged[len(damaged) // 2] ^= 1
    path.write_bytes(damaged)
    tables = fresh.json("verify", "--all", "--board", 4, status=1)["tables"]
    assert [table["variant"] for table in tables if not table["verified"]] == ["junior"]


def test_published_claims(teeko):
    claims = {claim["id"]: claim for claim in teeko.json("claims")["claims"]}
    verdicts = {name: claim["verdict"] for name, claim in claims.items()}
    assert verdicts["standard-not-drawn"] == verdicts["fifteen-moves-enough"] == "refuted"
    assert verdicts["game-of-skill"] == "untestable"
    assert {claim["verdict"] for claim in claims.values()
            if claim["source"].startswith("Steele")} == {"confirmed"}
    assert len(claims["centre-ban-enough"]["evidence"]) == 32
    for name in ("advanced-wins", "fifteen-moves-enough", "published-problem"):
        evidence = claims[name]["evidence"][0]
        again = teeko.json(*shlex.split(evidence["command"])[1:])
        assert (again["plies"], again["line"]) == (evidence["plies"], evidence["line"])


def test_the_kinds_of_claim_are_counted_apart(teeko):
    text = teeko.text("claims")
    assert text.startswith("What Scarne is reported to have said: 3 confirmed, 1 refuted, 1 unt")
    assert "Our own questions: 4 yes, 5 no" in text and text.count("Verdict: refuted") == 1
    question = teeko.json("claims", "--id", "fifteen-moves-enough")["claims"][0]
    assert (question["kind"], question["answer"], question["statement"][-1]) == (
        "question", "no", "?")
    assert "--exact" in question["evidence"][0]["prove"]
    assert json.loads(own_claim(teeko).stdout)["claims"][0]["kind"] == "own"


def own_claim(teeko, *tests, **options):
    claim = {"statement": "<b>mine</b> | \x1b", "rules": "base --board 4", "tests": tests}
    return teeko.run("claims", "--file", "-", *options.pop("flags", ["--json"]),
                     input=json.dumps(claim), **options)


@pytest.mark.parametrize("test, true, false", [
    ({"test": "value"}, {"result": "draw"}, {"result": "decided"}),
    ({"test": "value", "rules": "scarne-standard", "position": PROBLEM, "result": "win"},
     {"plies": 9}, {"plies": 7}),
    ({"test": "count", "rules": "scarne-standard --board 4", "of": "wins", "pieces": 8},
     {"equals": 194996}, {"at_least": 194997}),
    ({"test": "longest", "rules": "scarne-standard --board 4"}, {"at_most": 13}, {"at_most": 12}),
    ({"test": "compare", "with": ["--limit 1", "--limit 2"], "of": "draws"},
     {"order": "decreasing"}, {"order": "equal"}),
    ({"test": "distinct", "rules": ["senza-rombi", "scarne-advanced"]},
     {"equals": 1}, {"equals": 2}),
])
def test_a_false_claim_is_refuted(teeko, test, true, false):
    for more, verdict in ((true, "confirmed"), (false, "refuted")):
        claims = json.loads(own_claim(teeko, {**test, **more}).stdout)["claims"]
        assert claims[0]["verdict"] == verdict


@pytest.mark.parametrize("test, cause", [
    ({"test": "value", "result": "win", "pleis": 3}, "claim 1: test 1: 'pleis'"),
    ({"test": "count", "of": "wins"}, "equals"),
    ({"test": "count", "of": "luck", "equals": 1}, "luck"),
    ({"test": "value", "result": "win", "rules": "chess"}, "not a variant"),
    ({"test": "value", "result": "win", "plies": "3"}, "no quotes"),
    (json.loads("[" * 40 + "]" * 40), "nests"),
])
def test_a_bad_claim_is_refused(teeko, test, cause):
    assert cause in own_claim(teeko, test, status=2).stderr


def test_a_claim_stays_text_in_markdown(teeko):
    text = own_claim(teeko, flags=["--markdown"]).stdout
    assert r"\<b\>mine\</b\> \|" in text and "\x1b" not in text


def test_match(teeko):
    match = teeko.json("match")
    assert (match["winner"], match["score"], len(match["games"])) == ("first", [20, 18], 19)
    assert [figure["points"] for figure in match["figures"]] == [1, 2, 3, 4, 5]
    small = ("match", "--board", 4, "--score")
    assert teeko.json(*small, "3-5")["winner"] is None
    assert teeko.json(*small, "19-16", "www./bb.w/b.../...b w")["score"] == [19, 20]
    assert "score" in teeko.error(*small, "many")


def test_an_unscored_game_has_no_count_by_points(teeko):
    call = ("match", "--variant", "senza-rombi", "--board", 4)
    figures = {one["kind"]: one for one in teeko.json(*call)["figures"]}
    assert not any("best_play_positions" in one for one in figures.values())
    for scored in teeko.json("match", "--board", 4)["figures"]:
        assert figures[scored["kind"]]["forced_positions"] == scored["forced_positions"]
    text = teeko.text(*call, "--forced")
    assert "these points" not in text and f"{figures['line']['forced_positions']:,}" in text


def test_a_win_by_blocking_forces_no_figure(teeko):
    call = ("match", "--variant", "junior", "--board", 4, "--blocked")
    assert teeko.json(*call, "loss")["figures"] == teeko.json(*call, "draw")["figures"]


def test_the_atlas_gives_each_rule_set_once_under_its_plainest_name(fresh):
    def names(*lists):
        atlas = fresh.json("atlas", "--board", 4, *lists)
        return [[one["rules"].replace(" --board 4", "") for one in atlas[key]]
                for key in ("rule_sets", "families")]
    assert names("--variant", "avanzata,base", "--drop-wins", "allow,forbid") == [
        ["base", "avanzata"], ["base"]]
    assert names("--figures", "line,squares;line,square2")[0] == ["senza-rombi", "scarne-standard"]
    assert names("--variant", "scarne-advanced,scarne-advanced-alternate", "--drops",
                 "aaaa,ssss")[0] == ["scarne-advanced-alternate", "scarne-advanced"]


def test_the_csv_of_an_atlas_has_the_points(fresh):
    rows = csv.DictReader(io.StringIO(fresh.text("atlas", "--variant", "torneo,base", "--csv")))
    assert [(row["result"], row["start_points"]) for row in rows] == [("win", "2"), ("win", "")]


def test_atlas_agrees_with_stats(fresh):
    lists = ("--board", 4, "--figures", "line,square2;squares", "--drops", "ssss,asss,sssa")
    entries = fresh.json("atlas", *lists)["rule_sets"]
    assert len(entries) == 6 and not fresh.tables.exists()
    for entry in entries:
        stats = fresh.json("stats", "--variant", *entry["rules"].split())
        decided = sum(layer["wins"] + layer["losses"] for layer in stats["layers"])
        draws = sum(layer["draws"] for layer in stats["layers"])
        assert entry["decided_share"] == pytest.approx(decided / (decided + draws), abs=1e-12)
        assert entry["longest_win_plies"] == max(win["plies"] for win in stats["longest_wins"])
        assert entry["start"] == stats["start"]
    rows = list(csv.DictReader(io.StringIO(fresh.text("atlas", *lists, "--csv"))))
    assert [row["rules"] for row in rows] == [entry["rules"] for entry in entries]
    assert "queen" in fresh.error("atlas", "--steps", "king,queen")


def test_the_atlas_groups_placements_and_takes_the_choosers_view(fresh):
    atlas = fresh.json("atlas", "--variant", "base,junior", "--drops", "ssss,asss",
                       "--centre", "allow,forbid")
    assert [family["rules"] for family in atlas["families"]] == ["junior", "base"]
    assert sorted(sum((f["fair"] for f in atlas["families"]), [])) == sorted(
        atlas["fair_and_sharp"])
    entries = {entry["rules"]: entry for entry in atlas["rule_sets"]}
    picked = entries["junior --drops asss"]
    assert (picked["chooser"], picked["chooser_winning_drops"]) == ("white", [])
    assert len(picked["chooser_losing_drops"]) == 21
    base = entries["base"]
    assert base["mistake_share"] == pytest.approx(0.62, abs=0.01)
    assert base["mistake_share_with_lost"] == pytest.approx(0.53, abs=0.01)


def test_the_picture_of_the_statistics(teeko):
    texts = list(ElementTree.fromstring(teeko.text("stats", "--svg")).itertext())
    assert (texts.count("in 25"), texts.count("in 11"), texts.count("draw")) == (4, 1, 20)


def test_the_results_page_is_up_to_date(teeko):
    subprocess.run([ROOT / "scripts/results.py", "--check"], env=teeko.env, check=True)
