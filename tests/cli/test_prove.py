"""prove and book. test_checker.py checks the certificates."""
import csv
import io
import re
from xml.etree import ElementTree

SMALL = ("--variant", "scarne-standard", "--board", 4)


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
