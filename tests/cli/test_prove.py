"""prove, the checker, and book."""
import csv
import io
import re
import shlex
import subprocess
from xml.etree import ElementTree

import pytest
from conftest import BUILD, PROBLEM, ROOT

SOURCE = ROOT / "tools/checker/check.cpp"
SMALL = ("--variant", "scarne-standard", "--board", 4)


def check(path, status=0):
    done = subprocess.run([BUILD / "check", path], capture_output=True, text=True, timeout=900)
    assert done.returncode == status, done.stderr
    assert ("Proved" in done.stdout) == (status == 0)
    return done.stdout + done.stderr


@pytest.fixture
def certified(teeko, tmp_path):
    def prove(*words):
        return teeko.json("prove", *words, "--output", tmp_path / "proof"), tmp_path / "proof"
    return prove


def test_the_checker_is_short_and_stands_alone():
    lines = SOURCE.read_text().splitlines()
    assert len(lines) <= 300
    assert all(re.fullmatch(r"#include <[a-z_]+>", line) for line in lines if "#include" in line)


@pytest.mark.parametrize("variant, plies, most", [("base", 11, 114), ("junior", 13, 197)])
def test_the_first_player_wins(certified, variant, plies, most):
    proof, path = certified("--variant", variant)
    assert (proof["result"], proof["plies"]) == ("win", plies)
    assert len(proof["strategy"]) <= most
    assert f"Black can force a win within {plies} plies" in check(path)


def test_scarnes_game_is_a_draw(certified):
    proof, path = certified("--variant", "scarne-standard")
    assert proof["result"] == "draw" and "strategy" not in proof
    output = check(path)
    assert sum(map(int, re.findall(r"stand in (\d+)", output))) == 44
    assert "neither side can force a win" in output


@pytest.mark.parametrize("rules", [
    "torneo --drops asas", "torneo --steps orthogonal --blocked loss --limit 4",
    "base --steps diagonal --blocked loss", "junior --drops aaaa", "junior --limit none",
    "base --figures line,xox/x.x --steps orthogonal --blocked draw",
    "base --figures xox/xox,xx/xo/x. --steps 0:3+diagonal --drop-wins forbid",
    "base --steps king+knight --limit-plies 3"])
def test_the_checker_agrees_under_awkward_rules(teeko, certified, rules):
    words = ("--variant", *rules.split(), "--board", 4)
    rows = teeko.json_lines("export", *words, "--sample", 6, "--balance", "--pieces", "5-8",
                            "--balance-layers")
    rows += teeko.json_lines("export", *words, "--sample", 2, "--plies", "5-")
    rows += teeko.json_lines("export", *words, "--sample", 1, "--plies", 0)
    for number, row in enumerate(rows):
        proof, path = certified(row["position"], *words, *(["--exact"] if number == 6 else []))
        assert (proof["result"], proof["plies"]) == (row["result"], row["plies"])
        assert ("neither" if row["plies"] is None else f"within {row['plies']} ") in check(path)


def test_the_json_holds_the_entries_of_the_certificate(certified):
    proof, path = certified("--variant", "rombo", "--centre", "allow")
    head = path.read_text().split("\n....", 1)[0]
    path.write_text(head + "".join(f"\n{key} {move}" for key, move in proof["strategy"].items())
                    + "\nend\n")
    check(path)


def changed(path, old, new, text=None):
    text, count = re.subn(old, new, text or path.read_text(), count=1, flags=re.MULTILINE)
    assert count == 1
    path.with_suffix(".changed").write_text(text)
    return path.with_suffix(".changed")


def test_a_false_strategy_is_refused(certified):
    path = certified()[1]
    for old, new, fault in [
        (r" b c3$", " b a1", "no answer"),
        (r"(\S+ b) d4$", r"\1 c3", "illegal move"),
        ("within 11", "within 9", "no win by ply 9"),
        ("within 11", "within 13", "sooner"),
        ("claim Black", "claim White", "no answer"),
        ("Black 1", "Black 2", "no such win"),
        (r"^figure \.x\./.*\n", "", "no answer"),
        ("step 1 by 1", "step 1 by 2", "no answer"),
        ("drop-wins allow", "drop-wins forbid", "no answer"),
        ("drops ssss", "drops sass", "no answer"),
        ("centre allow", "centre forbid", "illegal move"),
        ("limit-plies 50", "limit-plies 2", "no such win"),
        ("^end\n", "", "ends too soon"),
        ("certificate 1", "certificate 2", "line 1 should be"),
        ("xx/xx", "xx/x", "not a figure"),
        (r"position \S+", "position b/b/b/b/b/b/b/b/b/b/b/b/b/b/b", "not a board"),
    ]:
        assert fault in check(changed(path, old, new), status=1), old


def test_no_defence_may_be_missing(certified):
    path = certified(PROBLEM, "--variant", "scarne-standard")[1]
    entries = re.findall(r"^[bw./]+ b .*\n", path.read_text(), re.MULTILINE)
    assert len(entries) >= 4
    for entry in entries:
        assert "no answer" in check(changed(path, re.escape(entry), ""), status=1)


def test_a_false_table_is_refused(teeko, certified):
    path = certified(*SMALL)[1]
    for old, new, fault in [
        (r"^(?=.{495}$)([.a-z]*?)b", r"\1.", "does not follow"),
        (r"^(?=.{495}$)([.a-z]*?)\.", r"\1d", "does not follow"),
        (r"^(?=.{495}$)([.a-z]*?)d", r"\1f", "does not follow"),
        (r"^(.{495})$", r"\1.", "too long"),
        (r"^.(.{494})$", r"\1", "lacks a distance"),
        ("xx/xx", "x.x/.../x.x", "does not follow"),
        ("step 1 by 1\n", "", "does not follow"),
        ("claim draw", "claim Black 1 exactly 13", "another value"),
        (r"position .*", "position bbb./..../..../www. b 0", "claim denies"),
    ]:
        assert fault in check(changed(path, old, new), status=1), old


def test_a_draw_by_the_clock_alone(teeko, certified):
    won = teeko.json("export", *SMALL, "--sample", 1, "--plies", 9, "--pieces", 8)["position"]
    proof, path = certified(won[:-1] + "42", *SMALL)
    assert proof["result"] == "draw" and "neither" in check(path)
    assert "claim denies" in check(changed(path, " b 42", " b 40"), status=1)
    assert "claim denies" in check(changed(path, "plies 50", "plies 51"), status=1)
    path = certified(won, *SMALL, "--exact")[1]
    assert "within 9 plies, and no quicker" in check(path)
    for claim in ("Black 1 exactly 11", "White 1 exactly 9"):
        assert "another value" in check(changed(path, "Black 1 exactly 9", claim), status=1)


def test_a_certificate_as_an_editor_saves_it(certified):
    path = certified()[1]
    path.write_text(path.read_text().strip().replace("\n", " \r\n\r\n"), encoding="utf-8-sig")
    check(path)
    assert "cannot be read" in check(path.with_name("missing"), status=1)


def test_the_tree_and_the_sheet_show_every_entry(teeko):
    entries = len(teeko.json("prove")["strategy"])
    numbers = re.findall(r"^ +(\d+)  ", teeko.text("prove"), re.MULTILINE)
    assert numbers == [str(number + 1) for number in range(entries)]
    texts = ElementTree.fromstring(teeko.text("prove", "--svg")).itertext()
    assert len([text for text in texts if re.match(r"\d+\. ", text)]) == entries


def test_what_prove_refuses(fresh):
    assert "up to 5x5" in fresh.error("prove", "--board", 6)
    assert "--output" in fresh.error("prove", "--exact")
    assert "draw" in fresh.error("prove", *SMALL, "--svg")


def test_a_claim_gives_the_command_that_proves_it(teeko, tmp_path):
    evidence = teeko.json("claims", "--id", "centre-ban-needed-advanced")["claims"][0]["evidence"]
    teeko.run(*shlex.split(evidence[0]["prove"])[1:], cwd=tmp_path)
    assert "within 13 plies" in check(tmp_path / "claim.proof")


def test_the_book_has_each_opening_once(teeko):
    openings = teeko.json("book", "--plies", 3)["openings"]
    # By Burnside's lemma.
    assert [sum(len(o["moves"]) == n for o in openings) for n in (1, 2, 3)] == [6, 85, 904]
    answers = teeko.batch([opening["position"] for opening in openings], "--with-moves")
    for opening, answer in zip(openings, answers):
        assert (opening["result"], opening["plies"]) == (answer["result"], answer["plies"])
        assert set(opening["best_moves"]) == {m["move"] for m in answer["moves"] if m["best"]}
    last = openings[-1]
    assert teeko.json("query", "--moves", " ".join(last["moves"]))["position"] == last["position"]
    assert (openings[5]["moves"], openings[5]["plies"]) == (["c3"], 10)


def test_the_formats_of_the_book(teeko):
    words = ("book", "--variant", "torneo", "--board", 4, "--notation", "rowcol")
    openings = teeko.json(*words)["openings"]
    text = teeko.text(*words, "--csv")
    assert [(row["opening"].split(), int(row["points"])) for row in csv.DictReader(
        io.StringIO(text))] == [(opening["moves"], opening["points"]) for opening in openings]
    assert len(teeko.json_lines("query", "--batch", "-", input=text)) == len(openings)
    assert teeko.text(*words, "--markdown").count("\n|") == len(openings) + 2
    assert "can go to 5 plies" in teeko.error("book", "--plies", 6)


def test_a_certificate_of_format_1_is_still_checked():
    assert "within 9 plies" in check(ROOT / "tests/data/certificate-1.proof")
