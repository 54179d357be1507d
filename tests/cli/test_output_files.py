"""Writing a file loses nothing: not what was there, nor who may read it."""
import json
import os
import stat
import subprocess
import tempfile
from pathlib import Path
from xml.etree import ElementTree

import pytest
from conftest import as_ordinary_user

EXPORT = ("export", "--board", 4, "--sample", 2, "--output")
WRITERS = [EXPORT, ("stats", "--board", 4, "--svg")]


@pytest.mark.parametrize("words", WRITERS)
@pytest.mark.parametrize("name", ["/dev/stdout", "/dev/fd/1", "/proc/self/fd/1", "link"])
@pytest.mark.platform
def test_a_log_that_is_appended_to_keeps_its_lines(teeko, tmp_path, words, name):
    (tmp_path / "link").symlink_to("/dev/stdout")
    (tmp_path / "log").write_text("earlier\n")
    with (tmp_path / "log").open("a") as log:
        assert teeko.start(*words, name, stdout=log, cwd=tmp_path).wait() == 0
        log.write("later\n")
    text = (tmp_path / "log").read_text()
    assert text.startswith("earlier\n") and text.endswith("later\n") and "base --board 4" in text


@pytest.mark.parametrize("words", WRITERS)
@pytest.mark.parametrize("mode", [0o600, 0o664])
@pytest.mark.platform
def test_a_replaced_file_keeps_its_mode_and_owner(teeko, tmp_path, words, mode):
    path = tmp_path / "private"
    path.write_text("old")
    path.chmod(mode)
    owner = 65534 if os.geteuid() == 0 else os.geteuid()
    os.chown(path, owner, -1)
    teeko.run(*words, path)
    assert (stat.S_IMODE(path.stat().st_mode), path.stat().st_uid) == (mode, owner)
    assert "base --board 4" in path.read_text()


@pytest.mark.platform
def test_links_stay_links(teeko, tmp_path):
    (tmp_path / "first").symlink_to("second")
    (tmp_path / "second").symlink_to("not-there-yet")
    for _ in range(2):
        teeko.run(*EXPORT, tmp_path / "first")
        assert (tmp_path / "first").is_symlink() and (tmp_path / "second").is_symlink()
        assert (tmp_path / "not-there-yet").read_text().count("\n") == 3
    (tmp_path / "loop").symlink_to("loop")
    assert "symbolic links" in teeko.error(*EXPORT, tmp_path / "loop", status=1)


@pytest.mark.platform
def test_a_read_only_file_is_not_replaced(fresh):
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o777)
        path = Path(folder) / "kept"
        path.write_text("old")
        path.chmod(0o444)
        error = fresh.error(*EXPORT, path, "--tables", folder, status=1, **as_ordinary_user(folder))
        assert "Permission denied" in error and path.read_text() == "old"


@pytest.mark.platform
def test_a_long_name_and_a_pipe_that_closes(teeko, tmp_path):
    teeko.run(*EXPORT, tmp_path / ("x" * 255))
    with teeko.start("export", "--quiet", "--board", 4, "--output", "/dev/stdout",
                     stdout=subprocess.PIPE, stderr=subprocess.PIPE) as export:
        export.stdout.readline()
        export.stdout.close()
        assert (export.stderr.read(), export.wait()) == (b"", 0)


def test_json_lines_and_json(teeko, tmp_path):
    words = ("export", "--board", 4, "--sample", 40_000, "--output")
    teeko.run(*words, tmp_path / "x.jsonl")
    lines = [json.loads(line) for line in (tmp_path / "x.jsonl").read_text().splitlines()]
    for flags in ([], ["--json"]):
        teeko.run(*words, tmp_path / "x.json", *flags)
        assert json.loads((tmp_path / "x.json").read_text()) == lines and len(lines) == 40_000
    assert json.loads(teeko.text("export", "--board", 4, "--plies", 999, "--format", "json")) == []


@pytest.mark.parametrize("words, name, fitting", [
    ("stats --svg", "s.pdf", ".svg"), ("puzzle --svg", "s.PNG", ".svg"),
    ("prove --svg", "s.proof", ".svg"), ("grade --bot true --svg", "s.jpg", ".svg"),
    ("prove --output", "s.svg", ".proof"), ("grade --bot true --records", "s.csv", ".pgn"),
    ("play --save", "s.json", ".pgn"), ("export --output", "s.csv.gz", ".csv"),
    ("export --format npy --output", "s.txt", ".npy"), ("export --output", "s.npz", ".csv"),
    ("export --json --output", "s.csv", ".jsonl"),
    ("export --format jsonl --output", "s.json", ".jsonl")])
def test_another_formats_name_is_refused_first(fresh, tmp_path, words, name, fitting):
    error = fresh.error(*words.split(), tmp_path / name)
    assert name in error and error.endswith(f"end it in {fitting}\n")
    assert list(tmp_path.iterdir()) == []  # not even a table


OUTPUTS = ["query --svg", "stats --svg", "find --svg", "diff base junior --svg", "puzzle --svg",
           "ladder random easy --svg", "prove --svg", "prove --output", "grade --bot true --svg"]


@pytest.mark.parametrize("words", [*OUTPUTS, "export --output", "play --save",
                                   "grade --bot true --records", "grade --bot true --reports"])
def test_an_output_that_cannot_be_written_costs_no_work(fresh, tmp_path, words):
    assert "/proc/no" in fresh.error(*words.split(), "/proc/no/such", status=1)
    assert list(tmp_path.iterdir()) == []


def test_a_folder_for_reports_is_tried_first(fresh):
    assert "/proc" in fresh.error("grade", "--bot", "true", "--reports", "/proc", status=1)
    assert not fresh.tables.exists()


@pytest.mark.parametrize("words", OUTPUTS)
def test_the_result_is_printed_although_a_file_fails(teeko, words):
    won = ["--moves", "a1 d1 a2 d2 a3 c1"] * words.startswith("prove")
    done = teeko.run(*words.split(), "/dev/full", "--board", 4, *won, status=1)
    assert "No space" in done.stderr and "--board 4" in done.stdout


@pytest.mark.parametrize("words, cause", [
    ("stats --csv --svg", "both want standard output"), ("query --json --svg=-", "both want"),
    ("puzzle --title T", "needs --svg"), ("serve --notation course", "takes no --notation"),
    ("prove --output both --svg ./both", "named twice"), ("play --save -", "needs a file")])
def test_no_flag_is_ignored(fresh, tmp_path, words, cause):
    assert cause in fresh.error(*words.split(), cwd=tmp_path)


@pytest.mark.parametrize("flag", ["--encoding=latin1", "--swap-colours", "--notation=course"])
def test_a_flag_with_nothing_to_act_on_is_noted(teeko, flag):
    assert f"not used: {flag.split('=')[0]}," in teeko.run("solve", "--board", 4, flag).stderr


def test_a_drawing_has_the_line(teeko):
    words = ("query", "--variant", "avanzata", "--line")
    text = "".join(ElementTree.fromstring(teeko.text(*words, "--svg")).itertext())
    numbered = [f"{ply}.{move}" for ply, move in enumerate(teeko.json(*words)["line"], 1)]
    assert " ".join(numbered) in " ".join(text.split())


@pytest.mark.parametrize("name", ["s", "s.SVG", "s.txt", "s.v2", "s.", ".pdf", "s.pdf.svg"])
def test_any_other_name_is_written(teeko, tmp_path, name):
    teeko.run("stats", "--board", 4, "--svg", tmp_path / name)
    assert "<svg" in (tmp_path / name).read_text()
