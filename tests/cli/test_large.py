"""What large solves need: estimates, checkpoints and MPI. They are shown on small boards."""
import errno
import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pytest
from conftest import BINDINGS, BUILD, HOLD, MASKS, PROGRAM, Teeko, linux_only, masks_of, wait_until

needs_mpi = pytest.mark.skipif(not (BUILD / "teeko-mpi").exists(), reason="built without MPI")

IN_A_LATER_GOAL = 70  # Torneo has about 30 checkpoints to a goal


@cache
def mpirun(ranks):
    """On this machine only, through shared memory. A rank that waits gives up its core."""
    old = ") 4." in subprocess.check_output(["mpirun", "--version"], text=True)
    local = "btl self,vader --mca oob_tcp_if_include lo" if old else "btl self,sm"
    return [*f"mpirun --oversubscribe --mca pml ob1 --mca {local}".split(),
            "--mca", "mpi_yield_when_idle", "1",
            *(["--allow-run-as-root"] if os.geteuid() == 0 else []), "-n", str(ranks)]


def files(teeko):
    return {path.name: path.read_bytes() for path in teeko.tables.iterdir()}


@contextmanager
def held_solve(teeko, ranks, words, checkpoint=10, mpi_words=()):
    """Gives a solve and its ranks' process ids. They wait after that many checkpoints, in hold.cpp,
    until the block ends."""
    launcher = [*mpirun(ranks), *mpi_words] if ranks > 1 else []
    with tempfile.TemporaryDirectory() as folder:
        env = {**teeko.env, **HOLD, "HOLD_FOLDER": folder, "HOLD_SUFFIX": ".checkpoint",
               "HOLD_AT": str(checkpoint)}
        solve = subprocess.Popen([*launcher, PROGRAM, *words, "--checkpoint", "0"], env=env,
                                 stderr=subprocess.PIPE, text=True)
        wait_until(lambda: len(os.listdir(folder)) == ranks or solve.poll() is not None)
        assert solve.poll() is None, solve.stderr.read()
        yield solve, [int(name) for name in os.listdir(folder)]


def ending(solve):
    notes = solve.communicate(timeout=600)[1]
    return solve.returncode, notes


def kill_at_checkpoint(teeko, ranks, words, checkpoint=10):
    with held_solve(teeko, ranks, words, checkpoint) as (solve, held):
        os.kill(held[0], signal.SIGKILL)  # once one rank is gone, mpirun ends the others
        ending(solve)
    assert not list(teeko.tables.glob("*.teeko"))


@cache
def plain_files(*words):
    with tempfile.TemporaryDirectory() as folder:
        plain = Teeko(Path(folder))
        plain.run(*words)
        return files(plain)


def test_a_dry_run_solves_nothing(fresh):
    small = fresh.json("solve", "--dry-run", "--board", 6)
    large = fresh.json("solve", "--dry-run", "--board", 8)
    assert (small["positions"], large["positions"]) == (2_118_223_800, 309_831_575_760)
    assert large["seconds"] > small["seconds"] > 0  # each run measures the machine's pace anew
    assert large["memory_bytes"] > 20 * small["memory_bytes"] > 0
    assert large["disk_bytes"] > 50 * small["disk_bytes"] > 0
    assert small["log_bytes"] == 0 and large["log_bytes"] > large["disk_bytes"]
    assert not fresh.tables.exists()


def test_a_dry_run_moves_the_log_from_memory_to_the_disk(fresh):
    usual, less = (fresh.json("solve", "--dry-run", "--board", 6, *words)
                   for words in ([], ["--log-memory", 10]))
    assert usual["memory_bytes"] - less["memory_bytes"] == less["log_bytes"] > 0
    assert "--log-memory" in fresh.error("solve", "--log-memory", "-1")


def test_the_plain_proof_and_any_cache_give_the_same_answers(teeko):
    words = ["verify", "--board", 4, "--variant", "torneo"]
    assert teeko.json(*words, "--plain") == teeko.json(*words)
    for words in (["export", "--sample", 6000, "--balance"], ["puzzle", "--count", 3]):
        assert teeko.run(*words, "--cache", 1).stdout == teeko.run(*words).stdout
    assert "--cache" in teeko.error("query", "--cache", "-1")


@pytest.mark.parametrize("variant, checkpoint, note", [
    pytest.param("base", 10, "resuming from the checkpoint at ply", marks=pytest.mark.platform),
    ("torneo", IN_A_LATER_GOAL, "a finished goal")])
def test_a_killed_solve_resumes_to_the_same_bytes(fresh, variant, checkpoint, note):
    words = ["solve", "--variant", variant]
    kill_at_checkpoint(fresh, 1, words, checkpoint)
    assert note in fresh.run(*words).stderr
    assert files(fresh) == plain_files(*words)


@pytest.mark.parametrize("words, megabytes", [
    (["solve"], 0), (["solve", "--variant", "avanzata", "--drops", "sssa"], 2),
    (["solve", "--variant", "torneo"], 0)])
def test_a_kill_at_any_time_leaves_the_bytes_as_they_are(fresh, words, megabytes):
    """Each round kills a solve, and then the one that resumes it, at other moments."""
    wanted, notes = plain_files(*words), ""
    words = [*words, "--log-memory", megabytes, "--checkpoint", 0]
    steps = fresh.steps(*words)
    for ninths, kind in enumerate(["write", "fsync", "rename", "write"] * 2, 1):
        assert files(fresh) == wanted
        shutil.rmtree(fresh.tables)
        first = steps.index(kind, len(steps) * ninths // 9) + 1
        fresh.steps(*words, kill_at=first)
        fresh.steps(*words, kill_at=(len(steps) - first) // 3)
        notes += fresh.run(*words).stderr
        for unrenamed in fresh.tables.glob("teeko-*.tmp"):  # see AtomicFile::commit
            unrenamed.unlink()
    assert files(fresh) == wanted
    assert "resuming" in notes and "damaged" not in notes


@pytest.mark.parametrize("file", ["*.checkpoint", "*.plies"])
def test_a_damaged_checkpoint_is_not_used(fresh, file):
    kill_at_checkpoint(fresh, 1, ["solve"])
    path = next(fresh.tables.glob(file))
    whole = path.read_bytes()
    path.write_bytes(whole[:100] + whole[:99:-1])
    assert "starting again" in fresh.run("solve").stderr
    assert files(fresh) == plain_files("solve")


@needs_mpi
@pytest.mark.parametrize("ranks, words", [
    (1, ["--all"]), (2, ["--all"]), (3, ["--all"]), (2, ["--board", "5x7", "--variant", "rombo"]),
    (3, ["--variant", "hollow-square", "--steps", "orthogonal+0:4"]),
    (5, ["--board", "4", "--steps", "diagonal", "--drops", "aaaa"]),
    (2, ["--log-memory", "0"]),
    (3, ["--variant", "avanzata", "--drops", "sssa", "--log-memory", "1"])])
def test_ranks_write_the_bytes_of_a_plain_run(fresh, ranks, words):
    output = subprocess.check_output([*mpirun(ranks), PROGRAM, "solve", *words], env=fresh.env,
                                     text=True, timeout=600)
    assert output.count("Done in") == 1
    assert files(fresh) == plain_files("solve", *words)


@needs_mpi
@pytest.mark.parametrize("megabytes", ["200", "0"])
def test_ranks_resume_together(fresh, megabytes):
    words = ["solve", "--variant", "torneo", "--log-memory", megabytes]
    kill_at_checkpoint(fresh, 2, words, IN_A_LATER_GOAL)
    notes = subprocess.check_output([*mpirun(2), PROGRAM, *words], env=fresh.env, text=True,
                                    stderr=subprocess.STDOUT, timeout=600)
    assert "a finished goal" in notes and "resuming from the checkpoint" in notes
    assert files(fresh) == plain_files(*words)


@needs_mpi
@linux_only
@pytest.mark.parametrize("mask", MASKS)
def test_every_thread_of_a_rank_has_the_cores_that_its_launcher_gave(fresh, mask):
    fresh.env.update(BINDINGS[0])
    binding = ["--bind-to", "none", "taskset", "-c", ",".join(map(str, mask))]
    with held_solve(fresh, 2, ["solve", "--board", "4"], 1, binding) as (solve, ranks):
        masks = [masks_of(rank) for rank in ranks]
    assert ending(solve)[0] == 0 and masks == [[mask], [mask]]


@needs_mpi
def test_a_fault_on_one_rank_ends_the_job(fresh):
    done = subprocess.run([*mpirun(2), PROGRAM, "solve", "--tables", "/dev/null/tables"],
                          capture_output=True, text=True, timeout=600)
    assert done.returncode == 1 and "cannot create the table folder" in done.stderr


@needs_mpi
@pytest.mark.parametrize("words, cause", [
    ("--variant rombo", "rank 1 has --figures line,squares,diamond5"),
    ("--drops aaaa", "rank 0 has --drops ssss"), ("--level 5", "--level 5"), ("--all", "--all"),
    ("--dry-run", "--dry-run"), ("--force", "--force")])
def test_ranks_that_disagree_store_nothing(fresh, words, cause):
    # The mpirun of Debian 13 crashes on any `-n 1 A : -n 1 B`, so a shell tells the ranks apart.
    by_rank = '[ "$OMPI_COMM_WORLD_RANK" = 1 ] || set --; exec "$0" solve "$@"'
    done = subprocess.run([*mpirun(2), "sh", "-c", by_rank, PROGRAM, *words.split()],
                          env=fresh.env, capture_output=True, text=True, timeout=600)
    assert done.returncode == 2 and cause in done.stderr and not fresh.tables.exists()


@needs_mpi
def test_checkpoints_of_another_count_of_ranks_and_level_go_too(fresh):
    words = ["solve", "--variant", "torneo"]
    kill_at_checkpoint(fresh, 2, [*words, "--level", "4"], IN_A_LATER_GOAL)
    assert len(list(fresh.tables.glob("*.checkpoint"))) >= 4
    fresh.run(*words)
    assert files(fresh) == plain_files(*words)


def test_a_checkpoint_that_cannot_take_its_place_does_not_end_the_solve(fresh):
    with held_solve(fresh, 1, ["solve"]) as (solve, _):
        name = next(fresh.tables.glob("*.checkpoint"))
        name.unlink()
        name.mkdir()  # no file can replace a folder
    status, notes = ending(solve)
    assert status == 0 and "going on without checkpoints" in notes
    assert files(fresh) == plain_files("solve")


def without_locks(teeko, fault=errno.ENOSYS):
    other = Teeko(teeko.tables)
    other.env.update(HOLD, LOCK_ERRNO=str(fault))
    return other


def versions(teeko):
    """Of the files that are no tables."""
    return {path.name: (path.stat().st_size, path.stat().st_mtime_ns)
            for path in teeko.tables.iterdir() if path.suffix != ".teeko"}


@pytest.mark.parametrize("ranks", [pytest.param(1, marks=pytest.mark.platform),
                                   pytest.param(2, marks=needs_mpi)])
def test_a_solve_that_meets_another_says_so_and_leaves_its_files_alone(fresh, ranks):
    words = ["solve", "--variant", "torneo", "--log-memory", "0"]
    with held_solve(fresh, ranks, words, IN_A_LATER_GOAL) as (first, _):
        before = versions(fresh)
        notes = fresh.run(*words, "--checkpoint", 0).stderr
        assert notes.count("another solve of") == 1 and "resuming" not in notes
        assert "already solved" in fresh.text(*words)
        assert versions(fresh) == before
        tables = {path.name: path.read_bytes() for path in fresh.tables.glob("*.teeko")}
    assert ending(first)[0] == 0
    assert files(fresh) == tables == plain_files(*words)


@pytest.mark.platform
@pytest.mark.parametrize("first_fault, second_fault", [
    (errno.ENOSYS, errno.ENOSYS), (errno.ENOLCK, None), (None, errno.EOPNOTSUPP)])
def test_without_locks_a_second_solve_stops(fresh, first_fault, second_fault):
    first, second = (without_locks(fresh, fault) if fault else fresh
                     for fault in (first_fault, second_fault))
    words = ["solve", "--log-memory", "0"]
    with held_solve(first, 1, words) as (solve, _):
        before = versions(fresh)
        assert "another solve made" in second.error(*words, status=1)
        second.run("query")  # it stores the table
        assert "already solved" in second.text(*words)
        assert versions(fresh) == before
    assert ending(solve)[0] == 0 and files(fresh) == plain_files(*words)


@pytest.mark.parametrize("ranks", [1, pytest.param(2, marks=needs_mpi)])
def test_without_locks_a_killed_solve_resumes_once_its_lock_is_deleted(fresh, ranks):
    cluster = without_locks(fresh)
    kill_at_checkpoint(cluster, ranks, ["solve"])

    def again():
        return subprocess.run([*(mpirun(ranks) if ranks > 1 else []), PROGRAM, "solve"],
                              env=cluster.env, capture_output=True, text=True, timeout=600)
    [lock] = fresh.tables.glob("*.teeko.lock")
    refused = again()
    assert refused.returncode == 1 and str(lock) in refused.stderr
    lock.unlink()
    assert "resuming from the checkpoint" in again().stderr
    assert files(fresh) == plain_files("solve")


@contextmanager
def small_disk(tmp_path, size):
    """The program with its tables on a disk that no other process has mounted."""
    script = 'mount -t tmpfs -o size="$1" none "$0" && echo mounted && read -r _'
    with subprocess.Popen(["unshare", "-rm", "sh", "-c", script, tmp_path, size],
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE) as keeper:
        if not keeper.stdout.readline():
            pytest.skip("mounting is not allowed here")
        yield Teeko(Path(f"/proc/{keeper.pid}/root{tmp_path}/tables"))


@pytest.mark.parametrize("size, fits, may_fit", [
    ("20m", False, False), ("66m", False, True), ("80m", True, True)])
def test_an_estimated_size_is_not_taken_for_certain(tmp_path, size, fits, may_fit):
    with small_disk(tmp_path, size) as small:
        budget = small.json("solve", "--dry-run", "--board", 6)
        assert (budget["fits"], budget["may_fit"]) == (fits, may_fit)


@pytest.mark.parametrize("rules, megabytes", [
    ("--variant base", 62.7), ("--variant scarne-standard", 48.0), ("--variant torneo", 187.1),
    ("--steps knight", 62.7)])
def test_half_the_disk_is_refused_before_the_work_and_all_of_it_is_not(tmp_path, rules, megabytes):
    words = ["solve", "--board", 6, *rules.split()]
    with small_disk(tmp_path, f"{megabytes * 500_000:.0f}") as small:
        assert "the job does not fit" in small.error(*words, status=1)
    with small_disk(tmp_path, f"{megabytes * 1_000_000:.0f}") as small:
        assert small.json(*words, "--dry-run")["may_fit"]


@pytest.mark.parametrize("rules", ["square2", "square6", "square2 --log-memory 0"])
def test_a_game_with_few_figures_is_solved_on_a_disk_far_below_the_estimate(tmp_path, rules):
    with small_disk(tmp_path, "30m") as small:
        assert "may not fit" in small.run("solve", "--board", 6, "--figures", *rules.split()).stderr


@pytest.mark.parametrize("ranks, size, words", [
    (1, "2m", []), (1, "160k", ["--all", "--board", "4"]),
    (1, "60k", ["--variant", "torneo", "--board", "4"]),
    pytest.param(2, "4m", [], marks=needs_mpi)])
def test_checkpoints_give_way_to_the_tables(tmp_path, ranks, size, words):
    launcher = mpirun(ranks) if ranks > 1 else []
    with small_disk(tmp_path, size) as small:
        assert small.json("solve", "--dry-run", *words)["fits"]
        subprocess.run([*launcher, PROGRAM, "solve", "--checkpoint", "0", *words], env=small.env,
                       check=True, timeout=600)
        assert files(small) == plain_files("solve", *words)


@pytest.mark.parametrize("ranks", [1, pytest.param(2, marks=needs_mpi)])
def test_a_solve_whose_log_filled_the_disk_goes_on_once_there_is_room(tmp_path, ranks):
    launcher = mpirun(ranks) if ranks > 1 else []
    words = ["solve", "--log-memory", "0"]
    with small_disk(tmp_path, "40m") as small:
        ballast = small.tables.with_name("ballast")
        with held_solve(small, ranks, words, checkpoint=3) as (solve, _):
            with pytest.raises(OSError, match="No space left"):
                ballast.write_bytes(bytes(50_000_000))
        status, notes = ending(solve)
        assert status == 1 and ".plies: No space left" in notes
        ballast.unlink()
        again = subprocess.run([*launcher, PROGRAM, *words], env=small.env, capture_output=True,
                               text=True, timeout=600)
        assert "resuming from the checkpoint" in again.stderr
        assert files(small) == plain_files("solve")


def test_a_table_with_no_room_beside_its_log_waits_in_memory(tmp_path):
    with small_disk(tmp_path, "4600k") as small:  # the log takes 3.9 MB, and the table 1.8
        small.run("solve", "--log-memory", 0)
        assert files(small) == plain_files("solve")


@pytest.mark.platform
def test_a_full_disk_takes_only_the_checkpoints_of_the_same_table(tmp_path, teeko):
    table = Path(teeko.json("solve")["tables"][0]["file"]).name
    with small_disk(tmp_path, "4m") as small:
        small.tables.mkdir()
        stale, other = small.tables / f"a.teeko.{7:016x}.plies", small.tables / f"{table}.1.plies"
        stale.write_bytes(bytes(3_500_000))
        other.write_text("somebody's own")
        assert not small.json("solve", "--dry-run")["may_fit"]
        for message, cause in [(small.error("solve", status=1), "No space left"),
                               (small.error("solve", "--board", 6, status=1), "does not fit"),
                               (small.text("solve", "--dry-run"), "does not fit")]:
            assert cause in message and "a.teeko.* (3.50 MB)" in message
        stale = stale.rename(small.tables / f"{table}.{7:016x}.plies")
        assert small.json("solve", "--dry-run")["fits"]
        assert "removed 3.50 MB" in small.run("solve").stderr
        assert not stale.exists() and other.exists()


def test_a_full_disk_does_not_take_the_checkpoints_of_a_running_solve(tmp_path):
    with small_disk(tmp_path, "40m") as small:
        ballast = small.tables.with_name("ballast")
        with held_solve(small, 1, ["solve"]) as (first, _):
            with pytest.raises(OSError, match="No space left"):
                ballast.write_bytes(bytes(50_000_000))
            before = versions(small)
            assert not small.json("solve", "--dry-run")["may_fit"]
            assert "MB, running)" in small.error("solve", status=1)
            assert versions(small) == before
            ballast.unlink()
        assert ending(first)[0] == 0


def test_a_dry_run_counts_what_the_same_command_would_add(fresh):
    base = fresh.json("solve", "--all", "--board", 4)["tables"][0]
    Path(base["file"]).unlink()
    words = ["solve", "--all", "--board", 4, "--dry-run"]
    missing, forced = fresh.json(*words), fresh.json(*words, "--force")
    assert missing["rule_sets"] == ["base --board 4"] and len(forced["rule_sets"]) == 8
    assert missing["peak_disk_bytes"] == missing["disk_bytes"] == base["bytes"]
    assert missing["disk_bytes"] <= forced["peak_disk_bytes"] < forced["disk_bytes"]
    large = fresh.json("solve", "--board", 8, "--dry-run")
    assert large["peak_disk_bytes"] == large["log_bytes"] + large["disk_bytes"]


@needs_mpi
@pytest.mark.platform
def test_every_rank_must_have_room(fresh):
    by_rank = '[ "$OMPI_COMM_WORLD_RANK" = 0 ] || ulimit -d 500000; exec "$0" "$@"'
    command = [*mpirun(2), "sh", "-c", by_rank, PROGRAM, "solve", "--board", "7"]
    dry = subprocess.check_output([*command, "--dry-run"], env=fresh.env, text=True, timeout=600)
    assert "does not fit" in dry
    done = subprocess.run(command, env=fresh.env, capture_output=True, text=True, timeout=600)
    assert done.returncode == 1 and "does not fit" in done.stderr
