"""An installed package and its program work. It uses unittest, since only NumPy is there."""
import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import numpy
import teeko

PROGRAM = Path(sys.executable).with_name("teeko")
REFERENCE = json.loads((Path(__file__).parents[1] / "data/reference.json").read_text())
FIRST_LEGAL_MOVE = """
CELLS = [(r, c) for r in range(5) for c in range(5)]
class TeekoPlayer:
    def make_move(self, state):
        own = [(r, c) for r, c in CELLS if state[r][c] == self.my_piece]
        free = [(r, c) for r, c in CELLS if state[r][c] == " "]
        return [free[0]] if len(own) < 4 else next(
            [to, at] for at in own for to in free
            if max(abs(to[0] - at[0]), abs(to[1] - at[1])) == 1)
"""


def rules_of(name):
    return " ".join([*REFERENCE[name]["options"], "--limit", "none"])


class Installed(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.folder = Path(folder.name)
        os.environ["TEEKO_TABLES"] = str(cls.folder / "tables")

    def test_it_solves_and_a_stored_table_gives_the_reference_values(self):
        for name in ("base", "board4", "own-figures"):
            folder = self.folder / name
            teeko.solve(rules_of(name), folder)
            self.assertTrue(any(folder.iterdir()))
            table = teeko.Tablebase(rules_of(name), folder)
            for position, result, plies in REFERENCE[name]["samples"]:
                value = table.probe(position)
                self.assertEqual((value.result, value.plies), (result, plies), position)

    def test_arrays_give_the_reference_values(self):
        table = teeko.Tablebase(rules_of("base"))
        texts, results, plies = zip(*REFERENCE["base"]["samples"])
        positions = [table.position(text) for text in texts]
        values = table.probe_many(numpy.array([position.board for position in positions]),
                                  [1 if position.to_move == "black" else -1
                                   for position in positions])
        self.assertEqual([("draw", "win", "loss")[i] for i in values["result"]], list(results))
        self.assertEqual(list(values["plies"]), [-1 if n is None else n for n in plies])

    def test_bytes_read_in_each_encoding(self):
        table = teeko.Tablebase()
        text = "...../...../..bwb/.bww./..bw. b 0"
        for encoding in ("utf-8", "utf-16", "utf-32"):
            self.assertEqual(table.position(text.replace("...", "…").encode(encoding)), text)

    def test_an_error_crosses_from_the_module(self):
        with self.assertRaisesRegex(teeko.InputError, "no-such-variant"):
            teeko.Tablebase("no-such-variant")

    def test_it_grades_functions(self):
        table = teeko.Tablebase()
        best, first = (teeko.grade(player, rules=table, questions=2, timeout=60) for player in (
            lambda position: table.ranked_moves(position)[0].move,
            lambda position: table.moves(position)[0]))
        self.assertEqual((best.score, best.faults, first.faults), (1, 0, 0))
        self.assertLess(first.score, 0.5)

    def test_the_program_solves_answers_and_checks_the_claims(self):
        def ask(*words):
            return json.loads(subprocess.check_output([PROGRAM, *words, "--json"], cwd="/"))
        self.assertEqual(ask("solve")["tables"][0]["start"]["plies"], 11)
        self.assertEqual(ask("query", "--moves", "c3")["plies"], 10)
        verdicts = {claim["id"]: claim["verdict"] for claim in ask("claims")["claims"]}
        self.assertEqual(verdicts["standard-not-drawn"], "refuted")

    def test_the_program_serves(self):
        with subprocess.Popen([PROGRAM, "serve", "--port", "0", "--json"], cwd="/",
                              stdout=subprocess.PIPE) as server:
            try:
                url = json.loads(server.stdout.readline())["url"]
                direct = build_opener(ProxyHandler({}))
                self.assertEqual(json.load(direct.open(url + "api/v1/query"))["plies"], 11)
                self.assertIn(b"<html", direct.open(url).read())
            finally:
                server.terminate()

    def test_it_grades_a_course_program(self):
        program = self.folder / "game.py"
        program.write_text(FIRST_LEGAL_MOVE)
        report = json.loads(subprocess.check_output(
            [sys.executable, "-m", "teeko", "grade", program, "--json", "--quiet",
             "--questions", "2", "--timeout", "60"]))["bots"][0]
        self.assertEqual((report["faults"], report["unasked"]), (0, 0))
        self.assertTrue(0 < report["score"] < 0.5, report["score"])
