import json
import os
import shutil
import subprocess

import pytest
from conftest import BUILD, ROOT, Server, Teeko

IN_CONDA = os.path.exists(os.environ.get("CONDA_PREFIX", "/nowhere") + "/include/hwy/highway.h")


@pytest.fixture(scope="module", params=["cmake --install", "deb"])
def prefix(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    if request.param == "deb":
        if IN_CONDA or not shutil.which("dpkg-shlibdeps"):
            pytest.skip("a .deb is made of Debian's libraries")
        subprocess.run(["cpack", "-B", folder], cwd=BUILD, check=True)
        subprocess.run(["dpkg-deb", "-x", next(folder.glob("*.deb")), folder], check=True)
    else:
        subprocess.run(["cmake", "--install", BUILD, "--prefix", folder / "usr"], check=True)
    return folder / "usr"


def test_the_installed_program_needs_no_checkout(prefix, tmp_path):
    teeko = Teeko(tmp_path, prefix / "bin/teeko")
    assert teeko.json("solve", cwd="/")["tables"][0]["start"]["plies"] == 11
    claims = teeko.json("claims", "--id", "published-problem", cwd="/")["claims"]
    assert claims[0]["verdict"] == "confirmed"
    assert "wins in 1 ply" in teeko.text("grade", ROOT / "data/game.py", "--questions", 1,
                                         "--games", 0, cwd="/")
    with Server(teeko, cwd="/") as server:
        assert server.request("GET", "/main.js")[0] == 200
        assert server.ask("query")[1]["plies"] == 11


def test_the_man_page_and_the_completions(prefix):
    assert r"\-\-drop\-wins" in (prefix / "share/man/man1/teeko.1").read_text()
    assert (prefix / "share/zsh/vendor-completions/_teeko").exists()
    for typed, offered in (("pu", "puzzle"), ("solve --dry", "--dry-run"),
                           ("query --variant ju", "junior")):
        script = (f"source {prefix}/share/bash-completion/completions/teeko;"
                  f"COMP_WORDS=(teeko {typed}); COMP_CWORD={len(typed.split())};"
                  "_teeko; echo ${COMPREPLY[*]}")
        assert subprocess.check_output(["bash", "-c", script], text=True).split() == [offered]


def test_the_example_builds_against_the_installed_package(prefix, teeko, tmp_path):
    subprocess.run(["cmake", "-S", ROOT / "tools/front/library/example", "-B", tmp_path,
                    f"-DCMAKE_PREFIX_PATH={prefix}"], check=True)
    subprocess.run(["cmake", "--build", tmp_path], check=True)
    line = subprocess.check_output(tmp_path / "best_line", env=teeko.env, text=True)
    moves = []
    while ranked := teeko.json("query", "--moves", " ".join(moves))["moves"]:
        moves.append(ranked[0]["move"])
    assert line.split() == ["win", "in", "11:", *moves]


def set_up_on(tmp_path, packages, user):
    """Runs the tests' set-up on a made-up system that offers these packages and has none yet."""
    (tmp_path / "dpkg-query").write_text("#!/bin/sh\nexit 1\n")
    (tmp_path / "dpkg-query").chmod(0o755)
    offers = "".join(f"{name}) echo '  Candidate: {version}' ;;" for name, version in packages)
    script = (f"set -euo pipefail; source scripts/setup.sh; id() {{ echo {user}; }};"
              f"apt-cache() {{ case $2 in {offers} esac; }};"
              "apt-get() { echo apt-get $* >&2; }; build() { :; }; build_with_tests")
    return subprocess.run(["bash", "-c", script], cwd=ROOT, capture_output=True, text=True,
                          env={"PATH": f"{tmp_path}:/usr/bin:/bin"})


needs_dpkg = pytest.mark.skipif(not shutil.which("dpkg"), reason="this is not Debian or Ubuntu")


@needs_dpkg
def test_without_root_the_scripts_say_what_to_install(tmp_path):
    done = set_up_on(tmp_path, [("libcatch2-dev", "3.7.1-0.5"), ("chromium-driver", "150")], 1000)
    assert done.returncode == 1 and "apt-get install --no-install-recommends g++" in done.stderr
    assert done.stderr.endswith(" libcatch2-dev python3-selenium chromium chromium-driver\n")


@needs_dpkg
def test_a_system_with_no_browser_is_set_up_without_one(tmp_path):
    done = set_up_on(tmp_path, [("libfmt-dev", "9.1.0+ds1-2"), ("chromium-driver", "(none)")], 0)
    assert done.returncode == 0 and done.stderr.endswith(" zstd catch2\n")


@needs_dpkg
def test_an_old_system_is_sent_to_conda_before_anything_is_installed(tmp_path):
    done = set_up_on(tmp_path, [("libfmt-dev", "8.1.1+ds1-2")], 0)
    assert done.returncode == 1 and "environment.yml" in done.stderr
    assert "apt-get install" not in done.stderr


def test_the_citation_has_this_version(teeko):
    version = teeko.text("--version").split()[1]
    assert f"version: {json.dumps(version)}" in (ROOT / "CITATION.cff").read_text()
