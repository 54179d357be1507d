"""Where the Linux way and the POSIX way differ, as docs/install.md lists it."""
import os
import signal
import struct

import pytest
from conftest import BINDINGS, BUILD, LINUX, MASKS, PROGRAM, Server, Teeko, linux_only, masks_of

pytestmark = pytest.mark.platform


@pytest.mark.parametrize("called_as, search", [
    ("./link", "/nowhere"), ("link", "/nowhere:{}/other:{}"), ("link", "/nowhere:")])
def test_the_companions_are_found_through_a_link(tmp_path, called_as, search):
    (tmp_path / "link").symlink_to(PROGRAM)
    (tmp_path / "other/link").mkdir(parents=True)
    teeko = Teeko(tmp_path, called_as)
    teeko.env["PATH"] = search.format(tmp_path, tmp_path)
    with Server(teeko, cwd=tmp_path) as server:
        assert server.ask("query", board=4)[0] == 200
        assert os.path.samefile(f"/proc/{server.process.pid}/exe", BUILD / "teeko-serve")


@linux_only
def test_the_companions_are_found_under_a_false_name(tmp_path):
    with Server(Teeko(tmp_path, "no-such-name"), executable=PROGRAM) as server:
        assert server.request("GET", "/")[0] == 200


def bound(teeko, binding, mask):
    return {"env": {**teeko.env, **binding}, "preexec_fn": lambda: os.sched_setaffinity(0, mask)}


@linux_only
@pytest.mark.parametrize("mask", MASKS)
@pytest.mark.parametrize("binding", BINDINGS, ids=str)
def test_every_thread_of_the_server_has_the_cores_that_teeko_was_given(teeko, binding, mask):
    with Server(teeko, **bound(teeko, binding, mask)) as server:
        assert server.ask("stats", board=4)[0] == 200
        assert masks_of(server.process.pid) == [mask]


@linux_only
@pytest.mark.parametrize("mask", MASKS)
@pytest.mark.parametrize("binding", BINDINGS, ids=str)
def test_a_bot_has_the_cores_that_teeko_was_given(teeko, tmp_path, binding, mask):
    os.mkfifo(tmp_path / "started")
    with teeko.start("grade", "--board", 4, "--bot", "echo $$ > started; exec sleep 600",
                     "--timeout", 600, cwd=tmp_path, **bound(teeko, binding, mask)) as grader:
        masks = masks_of(int((tmp_path / "started").read_text().split()[0]))
        grader.kill()
    assert masks == [mask]


def test_what_a_killed_writer_leaves(teeko, tmp_path):
    teeko.run("solve", "--board", 4)
    env = {**teeko.env, "LD_PRELOAD": str(BUILD / "libhold.so"), "KILL_AT": "1"}
    done = teeko.run("export", "--board", 4, "--sample", 9, "--output", tmp_path / "rows", env=env,
                     status=-signal.SIGKILL)
    assert done.stderr == "step: write\n"
    assert [path.suffix for path in tmp_path.iterdir()] == ([] if LINUX else [".tmp"])


@linux_only
def test_a_replaced_file_keeps_its_access_list(teeko, tmp_path):
    name, path = "system.posix_acl_access", tmp_path / "shared"
    # The owner, user 1234, the group, the mask and the rest: each a tag, its rights and an id.
    entries = [(1, 6, -1), (2, 4, 1234), (4, 0, -1), (16, 4, -1), (32, 0, -1)]
    wanted = struct.pack("<I", 2) + b"".join(struct.pack("<HHi", *entry) for entry in entries)
    path.touch()
    try:
        os.setxattr(path, name, wanted)
    except OSError:
        pytest.skip("this file system has no access lists")
    teeko.run("export", "--board", 4, "--sample", 2, "--output", path)
    assert os.getxattr(path, name) == wanted and path.stat().st_size > 0
