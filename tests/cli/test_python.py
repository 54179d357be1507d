"""import teeko, from the build's python/ folder."""
import ast
import doctest
import multiprocessing
import os
import pickle
import re
import signal
import subprocess
import sys
from pathlib import Path

import numpy
import pytest
from conftest import BUILD, HOLD, PROBLEM, ROOT, python_module, wait_until

module = python_module()


@pytest.fixture(autouse=True)
def surroundings(teeko, monkeypatch):
    monkeypatch.setenv("TEEKO_TABLES", str(teeko.tables))
    monkeypatch.setenv("PYTHONPATH", str(BUILD / "python"))


@pytest.fixture
def table():
    return module.Tablebase("scarne-standard")


def test_the_examples_in_the_manual():
    result = doctest.testfile(str(ROOT / "docs/python.md"), module_relative=False)
    assert result.failed == 0 and result.attempted > 10
    assert doctest.testmod(module) == (0, 2)


def test_the_stub_and_the_docstrings_are_whole():
    stub = ast.parse((BUILD / "python/teeko/_native.pyi").read_text())
    named = {node.name for node in ast.walk(stub) if isinstance(node, ast.FunctionDef)}
    assert named - {"__init__"} == {
        name for owner in (module._native, module._native.Table) for name in dir(owner)
        if name[0].islower() and callable(getattr(owner, name))}
    assert (BUILD / "python/teeko/py.typed").exists()
    public = [getattr(module, name) for name in module.__all__]
    public += [item for name, item in vars(module.Tablebase).items() if name[0] != "_"]
    assert all(item.__doc__ for item in public)


@pytest.mark.parametrize("rules", ["torneo --board 4 --drops asas --limit 3",
                                   "junior --board 4 --notation rowcol"])
def test_answers_are_those_of_the_program(teeko, rules):
    table = module.Tablebase(rules)
    positions = [text.decode() for text in table.sample(300, balance_layers=True)["position"]]
    for text, answer in zip(positions, teeko.batch(positions, "--with-moves", "--line",
                                                   "--variant", *rules.split())):
        value = table.probe(text)
        assert (value.result, value.plies) == (answer["result"], answer["plies"])
        assert table.probe_unlimited(text).plies == answer["unlimited"]["plies"]
        assert [(m.move, m.value.plies, m.best) for m in table.ranked_moves(text)] == [
            (m["move"], m["plies"], m["best"]) for m in answer["moves"]]
        assert (table.line(text), table.chooser(text)) == (answer["line"], answer["chooser"])
        for move in table.moves(text)[:1]:
            (row, column), after = move.target, table.play(text, move)
            assert after.board[row][column] == (1 if answer["to_move"] == "black" else -1)
            assert not move.source or after.board[move.source[0]][move.source[1]] == 0


def test_positions_as_programs_hold_them(table):
    board = table.position(PROBLEM).board
    course = [[" br"[cell] for cell in row] for row in board]
    array, rows = numpy.array(board), PROBLEM.split()[0].split("/")
    for given in (board, array, course, rows, sum(board, []), sum(course, []), array.ravel(),
                  [list(row) for row in array], list(array.ravel().astype("float32")),
                  -(-array * 1.0 + 0), numpy.array(course), [list(r) for r in numpy.array(course)],
                  numpy.array(rows, "S"), PROBLEM.encode(), numpy.bytes_(PROBLEM),
                  *(PROBLEM.replace("...", "…").encode(encoding)
                    for encoding in ("utf-8-sig", "utf-16", "utf-32")),
                  ["".join(row) for row in course], tuple(map(iter, board)),
                  array.astype(numpy.longdouble), [row.replace(".", "·") for row in rows]):
        assert table.position(given) == PROBLEM
    for given in (7, [[object()] * 5] * 5, b"\xff" * 25, array[None, None], array != 0):
        with pytest.raises(module.InputError):
            table.position(given)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "cp850", "utf-16", "utf-32"])
def test_bytes_read_and_are_refused_as_their_text_is(encoding):
    table = module.Tablebase("base")
    saved = '{"position": "%s", "by": "Müller"}'
    assert table.position((saved % PROBLEM).encode(encoding)) == PROBLEM
    with pytest.raises(module.InputError, match="at clock 1 White is to move"):
        table.position((saved % PROBLEM.replace("b 0", "b 1")).encode(encoding))


def test_what_is_assumed_is_a_warning():
    with pytest.warns(UserWarning, match="'x' is taken to have begun"):
        module.Tablebase("base").probe("...../.OX../..XO./.X.../O..OX")


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-le"])
def test_no_encoding_is_guessed(encoding):
    with pytest.raises(module.InputError, match="line 1 has bytes that are not UTF-8"):
        module.Tablebase("base").position(PROBLEM.replace("...", "…").encode(encoding))


def test_the_rules_name_a_match_score():
    table = module.Tablebase("torneo --board 4 --score 19-3")
    assert table.rules == module.Tablebase(table.rules).rules == (
        "torneo --board 4 --score 19-3 --to 20")


def test_arrays(teeko, tmp_path):
    table = module.Tablebase("torneo --board 4")
    rows = table.sample(900, seed=3, balance=True, pieces=range(6, 9), split="test")
    teeko.run("export", "--variant", "torneo", "--board", 4, "--sample", 900, "--seed", 3,
              "--balance", "--pieces", "6-8", "--split", "test", "--output", tmp_path / "a.npy")
    assert (rows == numpy.load(tmp_path / "a.npy")).all()
    for values in (table.probe_many(rows["board"], rows["to_move"], 0),
                   table.probe_many(rows["board"].reshape(-1, 16).astype(">i4")[::-1])[::-1],
                   table.probe_many(rows["board"].astype(float).transpose(0, 2, 1))):
        assert all((values[field] == rows[field]).all() for field in ("result", "plies", "points"))
    moving = table.sample(200, pieces=8, plies=(3, 9))
    clocks = 41 + numpy.arange(200) % 5 * 2
    late = table.probe_many(-moving["board"], -1, clocks)
    assert list(late["points"]) == [
        table.probe(f"{text.decode().split()[0].translate({98: 119, 119: 98})} w {clock}").points
        for text, clock in zip(moving["position"], clocks)]
    assert 0 < (late["result"] == 0).sum() < 200 and len(table.probe_many([])) == 0


def test_errors(table, tmp_path):
    boards = numpy.array([table.position(PROBLEM).board] * 2)
    for action, cause in [
        (lambda: module.Tablebase("chess"), "not a variant"),
        (lambda: table.probe("bbbbb/5/5/5/5"), "5 pieces"),
        (lambda: table.play(PROBLEM, "a1-a2"), "no Black piece"),
        (lambda: table.probe_many(boards[0]), "shape"),
        (lambda: table.probe_many(boards * 255), "whole numbers"),
        (lambda: table.probe_many(boards / 2), "whole numbers"),
        (lambda: table.probe_many(boards, [1, 0]), "to_move"),
        (lambda: table.probe_many(boards, [1, 1, 1]), "shape"),
        (lambda: table.probe_many(boards, [1, -1], 0), r"boards\[1\]: at clock 0"),
        (lambda: table.sample(5, result="won"), "won"),
        (lambda: module.grade(), "from 1 to"),
        (lambda: module.Tablebase("base --board 4 --to 3").sample(5), "no --score"),
    ]:
        with pytest.raises(module.InputError, match=cause):
            action()
    assert issubclass(module.InputError, ValueError)
    with pytest.raises(OSError, match="teeko solve"):
        module.Tablebase("base --board 7", tmp_path)


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_multiprocessing(table, method):
    boards = table.sample(20_000)["board"]
    expected = table.probe_many(boards)  # so that the parent has threads
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert (numpy.concatenate(pool.map(table.probe_many, numpy.split(boards, 2)))
                == expected).all()
        assert pool.apply(table.ranked_moves, [PROBLEM])[0].move.target == (1, 3)
        with pytest.raises(module.InputError):
            pool.apply(table.probe, ["nonsense"])
    assert pickle.loads(pickle.dumps(table)).rules == "scarne-standard"


def test_other_threads_run_and_fork_during_a_solve(tmp_path):
    """The solve cannot end until the main thread has removed the sign of hold.cpp."""
    module.Tablebase()
    code = """if True:
        import os, threading, time, teeko
        threading.Thread(target=teeko.solve, args=("base --board 4", "tables")).start()
        while not os.path.exists(str(os.getpid())):
            time.sleep(0.001)
        if os.fork() == 0:
            os._exit(teeko.Tablebase().probe().plies)
        assert os.waitstatus_to_exitcode(os.wait()[1]) == 11
        os.remove(str(os.getpid()))"""
    env = {**os.environ, **HOLD, "HOLD_AT": "1", "HOLD_SUFFIX": ".teeko", "HOLD_FOLDER": "."}
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, env=env, check=True, timeout=300)


def processor_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


@pytest.mark.parametrize("job, work", [
    ("ready(); teeko.solve('base --board 7', sys.argv[1])", 0.5),
    ("table = teeko.Tablebase(); ready(); table.sample(10 ** 8)", 0.5),
    ("teeko.grade(lambda position: ready() or time.sleep(600), timeout=600)", 0)])
def test_ctrl_c(tmp_path, job, work):
    code = f"import sys, time, numpy, teeko; ready = lambda: print(flush=True); {job}"
    with subprocess.Popen([sys.executable, "-c", code, tmp_path], stdout=subprocess.PIPE,
                          stderr=subprocess.PIPE, text=True) as python:
        python.stdout.readline()
        start = processor_seconds(python)
        wait_until(lambda: processor_seconds(python) >= start + work or python.poll() is not None)
        python.send_signal(signal.SIGINT)
        assert python.communicate(timeout=300)[1].endswith("KeyboardInterrupt\n")
    assert not list(tmp_path.glob("*.teeko"))


def test_a_function_gets_the_grade_of_the_same_bot(teeko):
    rules = "junior --board 4"
    table = module.Tablebase(rules)
    with teeko.start("bot", "--level", "easy", "--variant", *rules.split(), text=True,
                     stdin=subprocess.PIPE, stdout=subprocess.PIPE) as bot:
        def easy(position):
            print(position, file=bot.stdin, flush=True)
            return bot.stdout.readline()

        def hangs(_):
            while True:
                pass

        report = module.grade(easy, rules=table, seed=2, timeout=600)
    late = module.grade(hangs, rules=rules, timeout=0.01)
    broken = module.grade(lambda _: 1 / 0, lambda _: None, rules=rules, timeout=600)
    same = teeko.json("grade", "--bot", " ".join(bot.args), "--variant", *rules.split(),
                      "--seed", 2, "--timeout", 600)["bots"][0]
    assert (report.score, report.failures, report.data["bots"][0]["levels"]) == (
        same["score"], same["failures"], same["levels"])
    assert str(report).startswith(report.verdict) and "<svg" in report.svg
    assert [bot["incidents"][0]["fault"] for bot in late.data["bots"] + broken.data["bots"]] == [
        "late", "crashed", "illegal"]
    assert "ZeroDivisionError" in broken.data["bots"][0]["verdict"]
    assert "test_python.py" in broken.data["bots"][0]["verdict"]
    assert "it returned None" in broken.data["bots"][1]["verdict"]


def test_an_error_in_teeko_is_placed_in_the_player(table):
    report = module.grade(lambda position: table.play(position, "z9"), rules=table, games=0)
    assert "InputError in test_python.py, line" in report.verdict


def test_the_exam_is_on_the_training_side_of_no_split():
    table = module.Tablebase("base --board 4")
    held_out = {position.split()[0] for position in table.sample(
        10 ** 6, split="test", test_percent=1)["position"].astype(str)}
    asked = []
    module.grade(lambda position: asked.append(position) or table.ranked_moves(position)[0].move,
                 rules=table, games=0)
    swap = str.maketrans("bw", "wb")  # a sample has Black to move once all pieces are down
    assert len(asked) > 250 and held_out >= {
        position.split()[0].translate(swap if position.clock % 2 else {}) for position in asked}


@pytest.mark.parametrize("rules", ["torneo --drops asas", "junior --board 4 --notation rowcol"])
def test_a_policy_on_arrays_gets_the_exam_in_one_call(rules):
    table, sizes = module.Tablebase(rules), []

    def perfect(*given):
        sizes.append(len(given[0]))
        values = table.move_values(*given)
        return numpy.where(values["legal"], values["best"], 9)  # illegal moves do not count

    report = module.grade(module.Policy(perfect), rules=table, timeout=600)
    assert (report.score, report.faults, set(sizes[1:])) == (1, 0, {1})
    assert sizes[0] >= report.data["bots"][0]["exam"]["asked"] and len(sizes) < 400
    for policy, cause in ((lambda boards, *_: boards, "shape"),
                          (lambda *given: perfect(*given) * numpy.nan, "NaN")):
        assert cause in module.grade(module.Policy(policy), rules=table, timeout=600).verdict


def test_the_learner_of_the_manual_learns():
    text = subprocess.check_output([sys.executable, "-B", ROOT / "data/learner.py"], text=True,
                                   env={**os.environ, "OPENBLAS_NUM_THREADS": "1"})
    right, asked = map(int, re.match(r"Finds (\d+) of (\d+) wins in", text).groups())
    assert right > 0.6 * asked and "fault" not in text


@pytest.mark.parametrize("rules", ["base --board 4", "base"])
def test_every_field_goes_to_a_tensor_library_as_it_is(teeko, tmp_path, rules):
    table = module.Tablebase(rules)
    rows = table.sample(9)
    teeko.run("export", "--variant", rules, "--sample", 9, "--output", tmp_path / "a.npy")
    for records in (rows, table.sample(9, clock=(0, 12)), numpy.concatenate([rows, rows]),
                    numpy.load(tmp_path / "a.npy"), table.move_values(rows["board"]),
                    table.probe_many(rows["board"], illegal="mark")):
        for field in (records[name] for name in records.dtype.names if name != "position"):
            assert field.flags.aligned and not any(step % field.itemsize for step in field.strides)
            if field.dtype != bool:  # which needs NumPy 1.25
                assert (numpy.from_dlpack(field) == field).all()


@pytest.mark.parametrize("job", [
    "table.ranked_moves()", "table.probe_many(boards)", "table.find(pieces=6)",
    "teeko.Tablebase('base --board 4', tempfile.mkdtemp(dir='.'))",
    "teeko.grade(lambda at: started.set() or table.moves(at)[0], rules=table, games=50)"])
def test_python_may_exit_while_a_daemon_thread_is_in_teeko(tmp_path, job):
    code = f"""if True:
        import tempfile, threading, teeko
        table, started = teeko.Tablebase("base --board 4"), threading.Event()
        boards = table.sample(9000)["board"]
        def work():
            while True:
                {job}
                started.set()
        threading.Thread(target=work, daemon=True).start()
        started.wait()"""
    for _ in range(3):
        done = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True,
                              timeout=300)
        assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize("first, second", [("other", "own"), ("own", "other")])
def test_a_child_of_fork_may_use_openmp_whoever_used_it_before(first, second):
    code = f"""if True:
        import ctypes, os, signal
        def other():
            body = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(lambda _: None)
            ctypes.CDLL("libgomp.so.1").GOMP_parallel(body, None, 2, 0)
        def own():
            import numpy, teeko
            assert teeko.Tablebase().probe_many(numpy.zeros((9000, 25)))["plies"][-1] == 11
        {first}()
        if os.fork() == 0:
            signal.alarm(120)
            {second}()
            os._exit(0)
        exit(os.wait()[1] != 0)"""
    subprocess.run([sys.executable, "-c", code], check=True, timeout=300)
