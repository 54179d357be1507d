import json
import subprocess

import pytest
from conftest import BUILD, ROOT, Server, Teeko


@pytest.fixture(scope="module", params=["cmake --install", "deb"])
def prefix(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    if request.param == "deb":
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
    subprocess.run(["cmake", "-S", ROOT / "tools/library/example", "-B", tmp_path,
                    f"-DCMAKE_PREFIX_PATH={prefix}"], check=True)
    subprocess.run(["cmake", "--build", tmp_path], check=True)
    line = subprocess.check_output(tmp_path / "best_line", env=teeko.env, text=True)
    assert line.split() == ["win", "in", "11:", *teeko.json("query", "--line")["line"]]


def test_without_root_the_scripts_say_what_to_install():
    script = ("source scripts/setup.sh; id() { echo 1000; };"
              "install_packages bash teeko-no-such-package")
    done = subprocess.run(["bash", "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.endswith("install --no-install-recommends teeko-no-such-package\n")


def test_the_citation_has_this_version(teeko):
    version = teeko.text("--version").split()[1]
    assert f"version: {json.dumps(version)}" in (ROOT / "CITATION.cff").read_text()
