"""Each fault ends in the right answer or a clear error, with nothing lost."""
import os
import random
import resource
import subprocess
import tempfile
from pathlib import Path

import pytest
from conftest import PROBLEM, ROOT, as_ordinary_user

MEGABYTE = 1 << 20


def limited(**limits):
    def apply():
        for name, most in limits.items():
            resource.setrlimit(getattr(resource, "RLIMIT_" + name), (most, most))
    return apply


@pytest.mark.platform
def test_a_kill_at_any_moment_keeps_the_old_table(fresh):
    path = Path(fresh.json("solve")["tables"][0]["file"])
    table, steps = path.read_bytes(), fresh.steps("solve", "--force")
    writes = steps.count("write")
    assert steps[writes:] == ["fsync", "rename", "fsync"]
    for last in (1, writes // 2, *range(writes, len(steps) + 1)):
        assert fresh.steps("solve", "--force", kill_at=last) == steps[:last]
        assert path.read_bytes() == table
    assert list(fresh.tables.glob("*.teeko")) == [path]


@pytest.mark.platform
def test_a_full_disk(fresh, tmp_path):
    full = limited(FSIZE=100_000)
    assert fresh.json("query", preexec_fn=full)["plies"] == 11
    assert list(fresh.tables.iterdir()) == []
    path = Path(fresh.json("solve")["tables"][0]["file"])
    table = path.read_bytes()
    error = fresh.error("solve", "--force", "--checkpoint", 0, preexec_fn=full, status=1)
    assert "without checkpoints" in error and f"cannot write {path}" in error
    assert list(fresh.tables.iterdir()) == [path] and path.read_bytes() == table

    (tmp_path / "data.csv").write_text("old")
    fresh.error("export", "--output", tmp_path / "data.csv", preexec_fn=full, status=1)
    assert (tmp_path / "data.csv").read_text() == "old"


def test_output_that_cannot_be_written(teeko):
    with open("/dev/full", "w") as full:
        with teeko.start("query", stdout=full, stderr=subprocess.PIPE, text=True) as query:
            assert "No space left" in query.stderr.read() and query.wait() == 1


@pytest.mark.platform
def test_a_pipe_as_the_output_file_is_not_replaced(teeko, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with teeko.start("export", "--board", 4, "--sample", 2, "--output", tmp_path / "pipe"):
        assert (tmp_path / "pipe").read_text().count("\n") == 3
    assert (tmp_path / "pipe").is_fifo()


@pytest.mark.platform
def test_a_read_only_table_folder(fresh):
    with tempfile.TemporaryDirectory() as folder:
        fresh.run("solve", "--board", 4, "--tables", folder)
        os.chmod(folder, 0o755)
        options = as_ordinary_user(folder)
        os.chmod(folder, 0o555)
        assert fresh.run("query", "--board", 4, "--tables", folder, **options).stderr == ""
        query = fresh.run("query", "--tables", folder, **options)
        assert "Black wins in 11" in query.stdout and "without saving" in query.stderr
        assert "Permission denied" in fresh.error("solve", "--tables", folder, status=1, **options)


def test_where_tables_go(fresh, tmp_path):
    def folder(**env):
        return Path(fresh.json("solve", "--board", 4, env=env)["tables"][0]["file"]).parent
    assert folder(HOME=tmp_path / "no/such") == tmp_path / "no/such/.cache/teeko"
    assert folder(HOME="/nowhere", XDG_CACHE_HOME=tmp_path) == tmp_path / "teeko"
    assert fresh.json("query", env={})["plies"] == 11
    assert "--tables" in fresh.error("solve", env={}, status=1)


@pytest.mark.platform
def test_too_little_memory(fresh):
    error = fresh.error("solve", "--board", 7, preexec_fn=limited(AS=500 * MEGABYTE), status=1)
    assert "does not fit" in error and "GB of memory" in error
    statuses = set()
    for megabytes in range(24, 160, 8):  # loading the libraries takes about 15
        with fresh.start("stats", "--threads", 1, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                         text=True, preexec_fn=limited(AS=megabytes * MEGABYTE)) as stats:
            output, error = stats.communicate()
        statuses.add(stats.returncode)
        assert "Black wins in 11" in output if stats.returncode == 0 else "memory" in error
    assert statuses == {0, 1}


def test_a_flipped_byte_never_changes_an_answer(fresh):
    path = Path(fresh.json("solve")["tables"][0]["file"])
    table, right = path.read_bytes(), fresh.text("query", PROBLEM, "--line")
    chance, statuses = random.Random(1), set()
    for _ in range(100):
        damaged = bytearray(table)
        damaged[chance.randrange(len(table))] ^= chance.randrange(1, 256)
        path.write_bytes(damaged)
        with fresh.start("query", PROBLEM, "--line", stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                         text=True) as query:
            output, error = query.communicate()
        statuses.add(query.returncode)
        assert output == right if query.returncode == 0 else "solve --force" in error
    assert statuses == {0, 1}


CAPPED = {"preexec_fn": limited(AS=400 * MEGABYTE, CPU=60)}


@pytest.mark.parametrize("words, start, repeated, cause", [
    ("query --batch -", "", "x", "line 1 is longer than the limit"),
    ("query --batch -", 'position,note\n"', "x\n", "never closed"),
    ("query -", "", "\n", "longer than the limit"),
    ("review -", "", "[", "longer than the limit"),
    ("review -", "c3 (", "(\n", "a game is longer than the limit"),
    ("review -", "", '[A "b"]\n', "a game is longer than the limit"),
    ("claims --file -", "", "[\n", "longer than the limit"),
    ("play", "", "x", "longer than the limit"),
])
def test_endless_input_is_refused(teeko, words, start, repeated, cause):
    with teeko.start(*words.split(), "--threads", 2, stdin=subprocess.PIPE, bufsize=0,
                     stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, **CAPPED) as process:
        with pytest.raises(BrokenPipeError):
            process.stdin.write(start.encode())
            for _ in range(1000):
                process.stdin.write(repeated.encode() * 65536)
        assert cause in process.stderr.read().decode() and process.wait() == 2


def test_deep_nesting_is_refused(teeko):
    assert "nests" in teeko.error("claims", "--file", "-", input="[" * 900_000, **CAPPED)
    assert "two deep" in teeko.error("query", "[" * 16_000, **CAPPED)


def test_long_files_are_streamed(teeko):
    games = (ROOT / "data/games.pgn").read_text() * 5000
    assert teeko.text("review", "-", "--threads", 2, input=games, **CAPPED).count("Game ") == 15_000
    answers = teeko.text("query", "--batch", "-", "--threads", 2, input=f"{PROBLEM}\n" * 10 ** 6,
                         **CAPPED)
    assert answers.count("\n") == 10 ** 6


@pytest.mark.parametrize("threads", ["100000", "4294967295", "0", "many"])
def test_any_number_of_threads_in_the_environment(teeko, threads):
    env = {**teeko.env, "OMP_NUM_THREADS": threads}
    assert teeko.json("stats", "--board", 4, env=env) == teeko.json("stats", "--board", 4)
