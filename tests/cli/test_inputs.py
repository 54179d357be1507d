"""Every part of an input is used, or is plainly a comment, or is reported."""
import csv
import io
import json

import numpy
import pytest
from conftest import PROBLEM, ROOT

CASES = [case for name in ("inputs", "readers", "guesses")
         for case in json.loads((ROOT / f"tests/data/{name}.json").read_text())]
ROWS = "b..../.w.w./..b.b/..b../w...w"
NOTATIONS = {"teeko": "c4-b3", "course": "C1-B2", "index": "7-11", "rowcol": "[(1,2),(2,1)]"}


def has(found, wanted):
    if isinstance(wanted, dict):
        return all(key in found and has(found[key], value) for key, value in wanted.items())
    if isinstance(wanted, list):
        return len(found) == len(wanted) and all(map(has, found, wanted))
    return found == wanted


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["kind"])
def test_inputs_that_people_bring(teeko, case):
    done = teeko.run(*case["args"], status=case["status"], input=case.get("stdin", ""))
    if "answers" in case:
        texts = [done.stdout] if case["args"][0] == "review" else done.stdout.splitlines()
        assert has([json.loads(text) for text in texts], case["answers"]), done.stdout
    assert all(word in done.stderr for word in case.get("mentions", []))


@pytest.mark.parametrize("text, answers, noted", [
    (f"position,Turn,Note\n{ROWS},red,a\n{ROWS},b,b\n", [" w 1", " b 0"], "'Note'"),
    (f"position,Turn\n{ROWS} w,12\n{ROWS},white2\n", ["in 'Turn'"] * 2, ""),
    (f"position,side,clock\n{ROWS} w,,7\n{ROWS} w,b,\n{ROWS} w 3,w,5\n",
     [" w 7", "both Black and White", "both 3 and 5"], ""),
    (f'position;clock\n{ROWS};"4,00"\n{ROWS};4.5\n{ROWS};1.000\n', [" b 4", "whole", "whole"], ""),
    (f"position,id\n{ROWS},1,w\n", [" b 0"], "number 3"),
    (f"#,position\n# a note, more\n#1,{ROWS}\n#2,oops\n", [" b 0", "the board has"], "'#'"),
    (f'position,note\n{ROWS},"open\n{ROWS} w,\n{ROWS},"again\n{ROWS} w 3,\n',
     ["never closed", " w 1", "never closed", " w 3"], "'note'"),
    (f"{ROWS}\n{'x' * 2_000_000}\n{ROWS} w\n", [" b 0", "longer than the limit", " w 1"], ""),
    (f"position,rules\n{ROWS},base --board 6\n{ROWS},chess\n{ROWS},\n",
     ["teeko solve", "not a variant", " b 0"], ""),
    (f'{{"position": "{ROWS}", "side": "white", "id": 1}}\n{{"id": 2}}\n', [" w 1", "no"], "'id'"),
    (f'"my\nnotes";2024-01-01_10-00-00;position\nx;y;{ROWS}\n', [" b 0"], "'my notes'"),
    (f"position,kind\n{ROWS},position\n{ROWS}/b,position\n", [" b 0", "ranks"], "'kind'"),
    (f'note,position\n"Good, I think" said Ann,{ROWS} w\n"a\nb" c,{ROWS}\n',
     [" w 1", " b 0"], "'note'"),
    (f'position,note\n{ROWS},"as in\n{ROWS} w"\n', [" b 0"], "'note'"),
    (f"position,clock\n{ROWS},\n{ROWS},12:30\n{ROWS},4\n", [" b 0", "in 'clock'", " b 4"], ""),
    (f"position,side\n{ROWS},w\n{ROWS},Ann\n", [" w 1", "in 'side'"], ""),
    (f"position,Mover\n{ROWS},Ann\n{ROWS},w\n", ["in 'Mover'", " w 1"], ""),
    (f"position,turn\n{ROWS},first\n{ROWS},w\n", ["in 'turn'", " w 1"], ""),
    (f"position,variant,rules\n{ROWS},base,junior\n{ROWS},base,base --limit 9\n{ROWS},main,\n",
     ["Rules is 'junior'", " b 0", "in 'variant'"], ""),
    (f'{{"position": "{ROWS}", "rules": "junior", "Rules": "base"}}', ["given twice"], ""),
    (f"position,variant,rules\n{ROWS},Standard,scarne-standard --limit 9\n{ROWS},base,--limit 9",
     [" b 0"] * 2, ""),
    (f"My games\nposition\n{ROWS}\n", [" b 0"], "line 1, above the header"),
    (f"{ROWS.replace('w', 'o').replace('b', 'x')}\n" * 2, [" b 0"] * 2, "'x' is taken to have"),
    (f"position,rules\n{ROWS},house rules\n{ROWS},junior\n", ["in 'rules'", " b 0"], ""),
    (f"position,side\n{ROWS},whte\n{ROWS},w\n", ["not 'whte'", " w 1"], ""),
    (f"position,clock\n{ROWS},NA\n{ROWS},48\n", ["whole number", " b 48"], ""),
    (f"position,to_move\n{ROWS},White's turn\n{ROWS},-1.0\n", [" w 1", "not '-1.0'"], ""),
], ids=range(27))
def test_columns_and_rows(teeko, text, answers, noted):
    failing = any(not answer.startswith(" ") for answer in answers)
    done = teeko.run("query", "--batch", "-", "--json", input=text, status=2 * failing)
    for line, wanted in zip(map(json.loads, done.stdout.splitlines()), answers, strict=True):
        assert line["position"] == ROWS + wanted if wanted[0] == " " else wanted in line["error"]
    assert done.stderr.count(noted) == 1 if noted else "not used" not in done.stderr


@pytest.mark.parametrize("symbols, more, noted", [
    (".xo", [], True), (".br", [], True), ("012", [], True), (".bw", [], False),
    (".xo", ["x"], False), (".xo", ["--swap-colours"], False)])
def test_who_is_taken_to_have_begun_is_said(teeko, symbols, more, noted):
    done = teeko.run("query", ROWS.translate(str.maketrans(".bw", symbols)), *more)
    assert ("--swap-colours" in done.stderr) == noted


@pytest.mark.parametrize("letters, labels, notation, cell", [
    ("abcde", "12345", "teeko", "d2"), ("edcba", "12345", "teeko", "b2"),
    ("ABCDE", "43210", "course", "D3"), ("01234", "43210", "rowcol", "(3,3)"),
    ("ABCDE", "12345", "course", None), ("ABCDE", "01234", "teeko", None),
    ("12345", "12345", "teeko", None)])
def test_advice_names_a_cell_by_its_labels_or_says_that_it_does_not(teeko, letters, labels,
                                                                    notation, cell):
    rows = [".....", "bbb..", ".....", ".....", "ww.w."]
    text = "".join(" ".join(line) + "\n"
                   for line in [" " + letters, *map(str.__add__, labels, rows)])
    done = teeko.run("query", "-", "--notation", notation, "--json", input=text)
    assert ("labels are not used" in done.stderr) == (cell is None)
    assert cell in (None, json.loads(done.stdout)["moves"][0]["move"])


def test_a_taken_cell_is_no_sign_of_another_notation(teeko):
    events = teeko.json_lines("play", "--moves", "c3 b2", input="c3\n13\nC0\n")
    errors = [event["error"] for event in events if event["event"] == "error"]
    assert errors[:2] == ["c3 is occupied"] * 2 and "--notation course" in errors[2]


def test_a_tag_that_holds_over_a_flag_is_said_once(teeko):
    done = teeko.run("review", "-", "--limit", 9, input='[Variant "junior"] c3 * ' * 2)
    assert done.stderr.count("so it is under junior") == 1


def spaced(symbols):
    return "".join(" ".join(symbols[".bw".index(cell)] for cell in row) + "\n"
                   for row in ROWS.split("/"))


@pytest.mark.parametrize("text, causes", [
    (spaced(["..", "b1", "w1"]), ["rank 5 has 'b1'", "plain form"]),
    (spaced([".", "Ann", "Bob"]), ["rank 5 has 'ann'", "plain form"]),
    ("Dear Ann,\nhere is\nmy board", ["'d'", "in 'dear'", "plain form"]),
    (spaced([".", "\x1b[1mb\x1b[0m", "w"]), ["colour codes"]),
    ("[[np.int64(0), np.int64(1)]]", ["'np.int64'", "plain form"]),
    (f"position,id\n{ROWS},1\n{ROWS},2\n", ["--batch"]),
    (f'{{"position": "{ROWS}"}}\n' * 2, ["--batch"]),
], ids=range(7))
def test_a_board_that_cannot_be_read(teeko, text, causes):
    error = teeko.error("query", "-", input=text)
    assert all(cause in error for cause in causes), error


@pytest.mark.parametrize("before, after", [
    ("self.board = ", ""), ("const b = ", ";"), ("w=", ""), ('"state": ', ","),
    ("Board:\n", ""), ("x: list[str] = np.array(", ")")])
def test_a_board_that_is_copied_with_its_name(teeko, before, after):
    for board in (ROWS.split("/"), [list(row) for row in ROWS.split("/")]):
        answer = teeko.json("query", "-", input=f"{before}{board}{after}")
        assert answer["position"] == f"{ROWS} b 0"


@pytest.mark.parametrize("line", ["Move 9 | White to move | 0:30", "Current player: Red",
                                  "Next: O (the computer)", "It is White's turn",
                                  "To move: (White)", "Player 2 (White) to move",
                                  "Move 9 - White to move", "Black (Ann)\nWhite to move"])
def test_a_caption_that_names_the_side(teeko, line):
    rows = "".join(f"{5 - i} {row}\n" for i, row in enumerate(spaced(".bw").splitlines()))
    for text in (f"{line}\n{rows}", rows + line):
        assert teeko.json("query", "-", input=text)["position"] == ROWS + " w 1"


@pytest.mark.parametrize("line, turn", [
    ("Turn: White | Clock: 49", "w 49"), ("White to move (clock 49)", "w 49"),
    ("White (Ann) | Black (Bob)", "b 0"), ("Last move: c4 | White", "b 0"), ("White (Ann)", "b 0"),
    ("Players: [Ann, Bob]", "b 0"), ("Clock: 300", "b 0")])
def test_other_captions(teeko, line, turn):
    rows = "".join(f"{5 - i} {row}\n" for i, row in enumerate(spaced(".bw").splitlines()))
    assert teeko.json("query", "-", input=f"{line}\n{rows}")["position"] == f"{ROWS} {turn}"


@pytest.mark.parametrize("tags, games", [
    ('[Variant "junior"] [Black "A"] [White "C"] [Black "B"]', ["junior"]),
    ('[Variant "junior"] [Black "A"] [Black "B"] [White "C"] [White "D"]', ["junior"]),
    ('[Variant "junior"] [Variant "junior"] [P2 Bob] [c3 "x"]', ["junior"]),
    ('[Event "1"] [Variant "junior"] [Black "A"] [Event "2"] [Black "B"]', ["junior", "base"])])
def test_tags_that_come_again_with_no_gap(teeko, tags, games):
    found = teeko.json("review", "-", input=tags.replace("] ", "]\n") + "\n1. c3 b2 *")["games"]
    assert [game["rules"] for game in found] == games and len(found[-1]["moves"]) == 2


def test_a_notation_tag_of_another_program_is_noted_and_kept(teeko):
    text = '[Notation "algebraic"]\n1. c3 b2 *'
    assert "'algebraic'" in teeko.json("review", "-", input=text)["games"][0]["notes"][0]
    assert '[Notation "algebraic"]' in teeko.text("review", "-", "--pgn", input=text)
    ours = teeko.run("review", "-", input='[TeekoFormat "2"]' + text, status=2)
    assert "algebraic" in ours.stderr
    assert "'indx'" in teeko.run("review", "-", input='[Notation "indx"] 12 6', status=2).stderr


def test_rows_and_columns_with_no_brackets(teeko):
    drops = "0 0\n4 4\n0 2\n4 2\n2,0\n2,4\n1, 1\n3, 3\n"
    rowcol = ("--notation", "rowcol")
    moves = teeko.json("review", "-", *rowcol, input=drops + "2,2 1,1\n")["games"][0]["moves"]
    assert [move["move"] for move in moves[-2:]] == ["(3,3)", "[(1,1),(2,2)]"]
    assert teeko.json("query", "--moves", "2,2", *rowcol) == teeko.json(
        "query", "--moves", "(2,2)", *rowcol)
    cells = teeko.run("query", "--moves", "3,2", "--json")
    assert json.loads(cells.stdout) == teeko.json("query", "--moves", "c5 b5")
    assert "--notation rowcol" in cells.stderr


@pytest.mark.parametrize("text, flags", [
    ("(2,2)\n(1, 2, 1, 3)", ["--notation=rowcol"]),
    ('[Notation "rowcol"]\n[("drop", (1, 2))]', []),
    ("(2,2) (row 1, col 2) (0,0)", ["--notation=rowcol"]),
    ("(2,2) {'row': 1, 'col': 2} (0,0)", ["--notation=rowcol"]),
    ('{"row": 1, "col": 2}', []), ("('put', 1, 2)", [])])
def test_moves_are_not_lost_as_comments(teeko, text, flags):
    assert "1, " in teeko.run("review", "-", *flags, input=text, status=2).stderr


def test_remarks_among_rows_and_columns(teeko):
    text = "(2,2) (good, 2 threats) (1,1) (Ann, 1999) {(0,1)} (3,3) (2. (0,0) (0,1))"
    game = teeko.json("review", "-", "--notation", "rowcol", input=text)["games"][0]
    assert len(game["moves"]) == 3
    saved = teeko.text("review", "-", "--pgn", "--notation", "rowcol", input="(2,2) # row 2, col 2")
    assert "{row 2, col 2}" in teeko.text("review", "-", "--pgn", input=saved)


@pytest.mark.parametrize("form", ["csv", "jsonl"])
def test_an_export_reads_back_under_its_own_rules(teeko, form):
    words = ("export", "--sample", 50, "--variant", "torneo", "--board", 4, "--limit", 3)
    answers = teeko.json_lines("query", "--batch", "-", input=teeko.text(*words, "--format", form))
    assert has(answers, [{key: row[key] for key in ("rules", "position", "points")}
                         for row in teeko.json_lines(*words)])


def test_the_rule_sets_of_one_input_are_bounded(teeko):
    rows = "".join(f"4/4/4/4,base --board 4 --limit {limit % 40}\n" for limit in range(41))
    answers = teeko.json_lines("query", "--batch", "-", input="position,rules\n" + rows, status=2)
    assert ["error" in answer for answer in answers] == [False] * 32 + [True] * 8 + [False]


@pytest.mark.parametrize("flags", [[], ["--json"], ["--notation=course"], ["--notation=index"]])
def test_a_saved_answer_keeps_its_rules(teeko, server, flags):
    words = ("query", "b.../.w../..../....", "--variant", "junior", "--board", 4)
    saved = teeko.text(*words, *flags)
    again = teeko.run("query", "-", "--json", input=saved)
    assert json.loads(again.stdout) == teeko.json(*words) and again.stderr == ""
    assert teeko.json("query", "-", input=f"# Mine\n```\n{saved}```\n") == teeko.json(*words)
    assert server.ask("query", position=saved)[1] == teeko.json(*words)
    other = teeko.run("query", "-", "--json", "--board", 4, input=saved)
    assert json.loads(other.stdout)["rules"] == "base --board 4" and "not used" in other.stderr


def test_what_numpy_prints(teeko):
    board = numpy.array([[".bw".index(cell) for cell in row] for row in ROWS.split("/")])
    signed = numpy.where(board == 2, -1, board)
    letters = numpy.array([list(row.replace(".", " ")) for row in ROWS.split("/")])
    for text in (str(board), str(signed * 1.0), repr(signed.astype("int8")), str(board.ravel()),
                 str(-(-signed * 1.0 + 0)),
                 "\n".join(" ".join(f"{x:.3e}" for x in r) for r in board),
                 str(letters), repr(letters), "\n".join(map(str, letters.tolist()))):
        assert teeko.json("query", "-", input=text)["position"] == ROWS + " b 0", text


def test_lines_around_a_diagram_are_used_or_reported(teeko, server):
    text = "Hello\n" + "".join(f"{i}: {' '.join(row.replace('.', ' '))}\n"
                               for i, row in enumerate(ROWS.split("/"))) + "r's turn\n"
    done = teeko.run("query", "-", "--json", input=text)
    assert json.loads(done.stdout)["position"] == ROWS + " w 1" and "'hello'" in done.stderr
    assert "'hello'" in server.ask("query", position=text)[1]["notes"][-1]
    assert "more than one board" in teeko.error("query", "-", input=text * 2)


@pytest.mark.parametrize("notation", NOTATIONS)
def test_every_command_writes_the_notation(teeko, server, notation, tmp_path):
    def names(words):
        return json.dumps(teeko.json(*words, *flags))
    flags = ("--notation", notation)
    start = "...../..b../...b./ww..w/b.w.b"
    step, centre = NOTATIONS[notation], teeko.json("query", *flags)["moves"][0]["move"]
    assert f'"{step}"' in names(["query", start]) and step in teeko.text("query", start, *flags)
    assert server.ask("query", position=start, moves=step, notation=notation)[1] == teeko.json(
        "query", start, "--moves", step, *flags)
    assert f'"{centre}"' in names(["stats"]) and f'["{centre}",' in names(["atlas", "--limit", 25])
    assert f'"line": ["{centre}",' in names(["claims", "--id", "advanced-wins"])
    rows = csv.DictReader(io.StringIO(teeko.text("export", "--pieces", 0, *flags)))
    assert next(rows)["best_moves"] == centre
    puzzle = teeko.json("puzzle", "--board", 4, *flags)["puzzles"][0]
    assert teeko.json("query", puzzle["position"], "--moves", " ".join(puzzle["line"]),
                      "--board", 4, *flags)["game_over"]

    teeko.run("play", start, "--save", tmp_path / "game", *flags, input=step)
    assert teeko.json("review", tmp_path / "game")["games"][0]["moves"][0]["move"] == step
    usual = teeko.json("review", tmp_path / "game", "--notation", "teeko", "--swap-colours")
    assert has(usual["games"], [{"position": start + " b 0"}])
    assert usual["games"][0]["moves"][0]["move"] == "c4-b3"


def test_a_game_is_reviewed_up_to_its_end(teeko):
    text = "1. a1 e5 2. a2 e4 3. a3 c3 4. a4 d1 5. a1-b1 *"
    assert "Black completed line a1 a2 a3 a4 on move 7" in teeko.run(
        "review", "-", input=text, status=2).stderr
    annotated = teeko.text("review", "-", "--pgn", input=text, status=2)
    assert "{after the end: d1 a1-b1}" in annotated
    assert len(teeko.json("review", "-", input=annotated)["games"][0]["moves"]) == 7


@pytest.mark.parametrize("large", ["c3 " * 400_000, '[Black "A"]\nc3 ' + "{a comment}\n" * 400_000],
                         ids=["line", "game"])
def test_an_oversized_game_costs_no_other(teeko, large):
    games = teeko.json("review", "-", input=f"a1 b2 *\n{large}\n[Black \"B\"]\nc3 *", status=2)
    assert [len(game.get("moves", [])) for game in games["games"]] == [2, 0, 1]
    assert "longer than the limit" in games["games"][1]["error"]


def test_a_board_tag_that_was_read_as_the_size(teeko):
    assert "the tag Board was read as the size, 4x4" in teeko.run(
        "review", "-", input='[Board "4"]\n1. e5 *', status=2).stderr


@pytest.mark.parametrize("encoding, named", [
    ("utf-8", False), ("utf-16", False), ("utf-32", False), ("cp1252", True), ("utf-16be", True)])
def test_names_in_every_encoding(teeko, tmp_path, encoding, named):
    name = "Šárka O’Neil–Müller €"
    (tmp_path / "games").write_bytes(("c3 *\n" * 20_000 + f'[Black "{name}"] c3').encode(encoding))
    done = teeko.run("review", tmp_path / "games", "--json", *["--encoding", encoding] * named)
    assert json.loads(done.stdout)["games"][-1]["black"] == name and "bytes" not in done.stderr


def test_a_byte_that_is_not_text_changes_nothing_else(teeko, tmp_path):
    path, mixed = tmp_path / "games", '[Black "René"] c3 *\r\n'.encode() + b'[Black "Zo\xeb"] c3'
    path.write_bytes(mixed)
    done = teeko.run("review", path, "--json")
    assert [game["black"] for game in json.loads(done.stdout)["games"]] == ["René", "Zo\ufffd"]
    for error in (done.stderr, teeko.error("review", path, "--pgn"),
                  teeko.error("play", "--resume", path, "--save", path)):
        assert "line 2 " in error and "--encoding" in error
    assert path.read_bytes() == mixed
    path.write_bytes(f"position;note\n{ROWS};café\n".encode("cp1252"))
    done = teeko.run("query", "--batch", path)
    assert done.stdout.startswith(ROWS) and "line 2 " in done.stderr
    path.write_bytes(ROWS.encode("utf-16-le"))
    assert "--encoding" in teeko.run("query", "--batch", path, status=2).stderr


def test_a_bad_game_that_shares_a_line_is_kept(teeko):
    text = '1. c3 b2 * 1. c3 c3 * [Black "A"] 1. a1! a1 * 1. a1 b2 *'
    annotated = teeko.text("review", "-", "--pgn", input=text, status=2)
    assert "\n1. c3 c3 * \n" in annotated and '\n[Black "A"] 1. a1! a1 * \n' in annotated
    games = teeko.json("review", "-", input=annotated, status=2)["games"]
    assert ["error" in game for game in games] == [False, True, True, False]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("between", ["\r\n\r\n", " "])
def test_resuming_leaves_the_other_games_byte_for_byte(teeko, tmp_path, encoding, between):
    others = '# Café\r\n[Black  "José"]\r\n1.C3!  b2 $2 (1... a1) *\r\n\r\nc3 c3 *' + between
    after = "# the end, é\r\n"
    path, named = tmp_path / "games", ["--encoding", encoding] * (encoding == "cp1252")
    path.write_bytes((others + '[Black "Zoë"] 1. a1!? $1 (1. c3) b2 *\r\n\r\n' + after)
                     .encode(encoding))
    for typed in ("", "e5\n"):
        teeko.run("play", "--resume", path, "--save", path, "--level", "easy", *named, input=typed)
        assert path.read_bytes().startswith(others.encode(encoding))
        text = path.read_bytes().decode(encoding)
        assert text.endswith("*\r\n\r\n" + after) and "1. a1!? $1 (1. c3) b2" in text
    games = teeko.json("review", path, *named, status=2)["games"]
    assert (len(games), games[-1]["black"], len(games[-1]["moves"])) == (3, "Zoë", 4)


def test_a_claim_uses_all_its_fields(teeko):
    def amount(**fields):
        claim = {"statement": "s", "rules": "base --board 4",
                 "tests": [{"test": "measure", **fields}]}
        done = teeko.run("claims", "--file", "-", "--json", input=json.dumps(claim),
                         status=2 * (fields["of"] == "figures"))
        return done.stdout and json.loads(done.stdout)["claims"][0]["evidence"][0]["amount"]
    answers = teeko.batch(
        [row["position"] for row in teeko.json_lines("export", "--board", 4, "--pieces", 3)],
        "--board", 4, "--with-moves")
    moves = [move["result"] != answer["result"]
             for answer in answers if answer["result"] != "loss" for move in answer["moves"]]
    assert amount(of="mistake_share", pieces=3) == pytest.approx(numpy.mean(moves), abs=0.01)
    assert amount(of="mistake_share", pieces=3) != amount(of="mistake_share")
    assert amount(of="figures", pieces=3) == ""


def test_swapped_colours_reach_claims_and_records(teeko):
    swapped = PROBLEM.translate(str.maketrans("bw", "wb"))
    claim = {"statement": "s", "rules": "scarne-standard",
             "tests": [{"test": "value", "position": swapped, "result": "win", "plies": 9}]}
    judged = teeko.json("claims", "--file", "-", "--swap-colours", input=json.dumps(claim))
    assert judged["claims"][0]["verdict"] == "confirmed"
    review = teeko.json("review", "-", "--swap-colours", input=f'[Position "{swapped}"] e3-d4')
    assert review["games"][0]["position"] == PROBLEM
