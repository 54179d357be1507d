"""Grading in the static site, against python -m teeko grade. scripts/site.sh runs these."""
import json
from pathlib import Path

import pytest
from browsing import browser, page  # noqa: F401
from static_site import SITE
from test_course import HABITS, SUBCLASS, TEMPLATE, grade  # noqa: F401

if not SITE:
    pytest.skip("TEEKO_SITE names no static site", allow_module_level=True)

# The order of a set of cells picks among equal moves, and differs where hashes have 32 bits.
IN_ORDER = ("for at in own", "for at in sorted(own)")
LOOPS_ONCE = SUBCLASS + """
    def make_move(self, state):
        while str(state) == STUCK:
            try:
                sum(range(10 ** 18))
            except BaseException:
                pass
        return search(state, self.my_piece)
STUCK = """


def report_in(page):  # noqa: F811
    return json.loads(page.run("return sessionStorage['teeko-grade-1']"))["report"]


def without_times(report):
    return {key: value for key, value in report.items()
            if key not in ("variant", "rules", "seed", "text") and not key.endswith("_seconds")}


@pytest.mark.parametrize("habit", ["plain", "insists on its count", "refuses legal moves",
                                   "asks until it is answered"])
def test_the_report_is_that_of_the_command(page, grade, tmp_path, habit):  # noqa: F811
    options = {"questions": 2, "games": int(habit == "plain")}
    native = grade({"game.py": HABITS[habit].replace(*IN_ORDER)}, "--json",
                   *(f"--{name}={value}" for name, value in options.items()))
    page.grade(tmp_path / "game.py", timeout=60, **options)
    assert page.text("#grade-verdict") == native["verdict"]
    assert without_times(report_in(page)) == without_times(native)


@pytest.mark.parametrize("figures, advice", [
    ("LINES | placed([(0, 0), (1, -1), (1, 1), (2, 0)])", "press 'Solve with these rules'"),
    ("LINES | placed(*([(0, 0), (0, k), (k, 0), (k, k)] for k in range(1, 5)))",
     "choose senza-rombi in the menu 'Rules'")])
def test_advice_names_the_controls_of_the_page(page, tmp_path, figures, advice):  # noqa: F811
    (tmp_path / "game.py").write_text(f"{TEMPLATE}FIGURES = {figures}")
    page.grade(tmp_path / "game.py", timeout=60, games=0)
    assert advice in page.text("#grade-report") and "--" not in page.text("#grade-report")


def test_the_misses_come_on_the_board_and_the_file_goes_nowhere(page, site, tmp_path):  # noqa: F811
    file = tmp_path / "<b>Zoë's game.py"
    file.write_text(TEMPLATE)
    page.play("c3")
    site.requests.clear()
    page.grade(file, questions=1, games=0)
    assert {method for method, _ in site.requests} == {"GET"}
    assert [name for _, name in site.requests if not Path(SITE, name).is_file()] == []
    assert page.text("#grade-report h2").startswith(file.name)
    first, second, *_ = report_in(page)["failures"]
    assert page.position() == first["position"]
    page.click("#grade-misses li:nth-child(2) button")
    page.reload()
    assert page.position() == second["position"]
    assert f"It played {second['played']}; right is {second['best']}" in page.text("#status")
    page.click("#tab-moves")
    assert len(page.all(".piece")) == 1
    file.write_text("print 'hello'")
    page.grade(file)
    assert f"SyntaxError in {file.name}, line 1" in page.text("#grade-failure")
    assert not page.text("#grade-report")


def test_a_loop_is_stopped_with_its_position(page, grade, tmp_path):  # noqa: F811
    words = ("--json", "--questions=1", "--games=0")
    position = grade({"game.py": TEMPLATE.replace(*IN_ORDER)}, *words)["failures"][0]["position"]
    cells = [[{".": " ", "b": "b", "w": "r"}[cell] for cell in row]
             for row in position.split()[0].split("/")]
    native = grade({"game.py": LOOPS_ONCE.replace(*IN_ORDER) + repr(str(cells))}, *words,
                   timeout=2)
    page.grade(tmp_path / "game.py", questions=1, games=0, timeout=2)
    assert native["incidents"] == [
        {"position": position, "fault": "late", "cause": "no move came in 2 s"}]
    assert without_times(report_in(page)) == without_times(native)
    assert page.position() == position and "It was stopped" in page.text("#status")


@pytest.mark.parametrize("text, cause", [
    ("import numpy", "game.py, line 1: No module named 'numpy'. That is missing here"),
    ("open('weights.json')", "'weights.json'. That is missing here"),
    ("import threading\nthreading.Timer(1, print).start()", "without threads"),
    ("import os\nos._exit(7)", "it stopped Python")])
def test_a_file_that_cannot_be_loaded_is_told_why(page, tmp_path, text, cause):  # noqa: F811
    page.failures_expected = "_exit" in text  # Pyodide logs its own end
    (tmp_path / "game.py").write_text(text)
    page.grade(tmp_path / "game.py")
    assert cause in page.text("#grade-failure") and not page.text("#grade-report")


@pytest.mark.parametrize("name, value, label", [("questions", "0", "Questions of each kind"),
                                                ("timeout", "2,500", "Seconds for a move")])
def test_a_bad_number_is_named_at_once(page, site, tmp_path, name, value, label):  # noqa: F811
    (tmp_path / "game.py").write_text(TEMPLATE)
    site.requests.clear()
    page.grade(tmp_path / "game.py", **{name: value})
    failure = page.text("#grade-failure")
    assert failure.startswith(label) and f"'{value}' is not a" in failure
    assert [name for _, name in site.requests if "pyodide" in name] == []


def test_settings_and_a_report_outlast_a_reload_and_a_slip(page, tmp_path):  # noqa: F811
    (tmp_path / "game.py").write_text(TEMPLATE)
    page.grade(tmp_path / "game.py", questions=1, games=0, timeout="60,5")
    report = page.text("#grade-report")
    page.reload()
    assert report and page.find("#grade-timeout").get_attribute("value") == "60,5"
    page.grade(tmp_path / "game.py", questions="l")
    assert page.text("#grade-failure") and page.text("#grade-report") == report


@pytest.mark.parametrize("limit", ["", "sys.setrecursionlimit(10 ** 6)"])
def test_endless_recursion_under_a_cache_keeps_its_line(page, tmp_path, limit):  # noqa: F811
    page.failures_expected = True  # Pyodide logs its own end
    (tmp_path / "game.py").write_text(f"""import functools, sys
{limit}
@functools.lru_cache(None)
def deeper(n):
    return deeper(n + 1)
deeper(0)""")
    page.grade(tmp_path / "game.py")
    assert "RecursionError in game.py, line 5" in page.text("#grade-failure")


def test_a_loop_shows_at_once_and_leaves_the_board_free(page, tmp_path):  # noqa: F811
    (tmp_path / "game.py").write_text(SUBCLASS + "    def make_move(self, state):\n"
                                      "        while True: pass")
    page.grade(tmp_path / "game.py", timeout=1, wait=False)
    page.click("#tab-moves")
    page.play("c3", "b2")
    explored = page.position()
    page.click("#tab-grade")
    page.wait("return document.getElementById('status').textContent.includes('had to be stopped')")
    assert page.position() != explored and page.find("#grade-progress").is_displayed()
    page.click("#grade-stop")
    page.wait("return document.getElementById('grade-progress').hidden")
    assert not page.text("#grade-failure") and page.find("#grade-open").is_enabled()


@pytest.mark.parametrize("lost", ["pyodide/pyodide.asm.wasm", "pyodide/python_stdlib.zip",
                                  "adapter.txt"])
def test_a_python_that_cannot_be_fetched_is_told(page, site, tmp_path, lost):  # noqa: F811
    (tmp_path / "game.py").write_text(TEMPLATE)
    page.failures_expected = True
    site.lost.add(f"standalone/{lost}")
    page.grade(tmp_path / "game.py")
    site.lost.clear()
    assert "Python could not be fetched" in page.text("#grade-failure")
