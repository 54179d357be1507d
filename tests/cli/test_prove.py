"""prove and the book of openings. test_checker.py checks the certificates."""
import csv
import io
import re
from xml.etree import ElementTree

SMALL = ("--variant", "scarne-standard", "--board", 4)


def test_the_tree_and_the_sheet_show_every_entry(teeko):
    proof = teeko.json("prove")
    unfolded = {line["entry"] for line in proof["tree"] if not line["two_threats"]}
    assert len(unfolded) <= 50
    for flags, entries in ((["--unfolded"], len(proof["strategy"])), ([], len(unfolded))):
        numbers = re.findall(r"^ +(\d+)  ", teeko.text("prove", *flags), re.MULTILINE)
        assert numbers == [str(number + 1) for number in range(entries)]
        texts = ElementTree.fromstring(teeko.text("prove", "--svg", *flags)).itertext()
        assert len([text for text in texts if re.match(r"\d+\. ", text)]) == entries


def test_the_folded_entries_make_two_threats_that_win(server):
    proof = server.ask("prove")[1]
    entries = list(proof["strategy"].items())
    for line in proof["tree"]:
        position, move = entries[line["entry"] - 1]
        after = server.ask("query", position=position, moves=move, threats="")[1]
        cells = {threat["move"][-2:] for threat in after["threats"]}
        assert line["two_threats"] == (after["plies"] == 2 and len(cells) > 1)


def test_a_strategy_beyond_quick_games_wins(teeko):
    rules = ("--board", 7, "--pieces-each", 3, "--figures", "line3")
    proof = teeko.json("prove", *rules)
    answers = teeko.batch(proof["strategy"], "--with-moves", *rules)
    assert len(answers) > 1 and "two figures at once" in teeko.text("prove", *rules)
    for answer, move in zip(answers, proof["strategy"].values()):
        assert move in [one["move"] for one in answer["moves"] if one["result"] == "win"]


def test_what_prove_refuses(fresh):
    assert "up to 128 million" in fresh.error("prove", "--board", 6, "--output", "-")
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


def images(position, move):
    """A position with no clock and a move in it, in all eight turns of the board."""
    board, side = position.split()[:2]
    rows = board.split("/")
    size = len(rows)
    grid = [[(letter, f"{'abcde'[x]}{size - y}") for x, letter in enumerate(row)]
            for y, row in enumerate(rows)]
    for turn in range(8):
        grid = list(zip(*grid)) if turn % 2 else grid[::-1]
        names = {old: f"{'abcde'[x]}{size - y}"
                 for y, row in enumerate(grid) for x, (_, old) in enumerate(row)}
        yield ("/".join("".join(letter for letter, _ in row) for row in grid) + " " + side,
               "-".join(names[cell] for cell in move.split("-")))


def test_the_strategy_is_looked_up_in_every_turn(server):
    entries, answers = {}, {}
    for entry, move in server.ask("prove")[1]["strategy"].items():
        for position, answer in images(entry, move):
            entries[position] = entry
            answers.setdefault(position, set()).add(answer)
    for position, entry in entries.items():
        advice = server.ask("strategy", position=position)[1]
        assert (advice["entry"], sorted(advice["answers"])) == (entry, sorted(answers[position]))
    for moves in ("c3", "c3 b2 " + min(answers["...../...../..b../.w.../..... b"])):
        after = {move["move"]: server.ask("query", moves=f"{moves} {move['move']}")[1]["position"]
                 for move in server.ask("query", moves=moves)[1]["moves"]}
        advice = server.ask("strategy", moves=moves)[1]
        assert (advice["entry"], advice["answers"]) == (None, [])
        assert advice["entries_after"] == {move: entries[position[:-2]] for move, position
                                           in after.items() if position[:-2] in entries} != {}


def test_where_the_strategy_says_nothing(server):
    for asked in ({"variant": "avanzata"}, {"moves": "a1 e1 a2 e2 a3 e3 a4"}):
        advice = server.ask("strategy", **asked)[1]
        assert (advice["entry"], advice["answers"], advice["entries_after"]) == (None, [], {})
    assert server.ask("strategy", board=6)[1]["code"] == "board_too_large"


def test_the_rules_give_the_facts_that_the_page_needs(server):
    rules = {size: server.ask("rules", board=size)[1] for size in range(4, 9)}
    assert [size for size in rules if rules[size]["has_centre"]] == [5, 7]
    assert [size for size in rules if rules[size]["quick"]] == [4, 5]
    assert (rules[5]["pieces"], rules[5]["step_order"]) == (8, ["black", "white"])
    for size in rules:
        assert [kind["kind"] for kind in rules[8]["kinds"] if kind["least_board"] <= size] == [
            kind["kind"] for kind in rules[size]["kinds"]]
    assert server.ask("rules", figures="x...x/.x.x.")[1]["kinds"][-1]["least_board"] == 5
