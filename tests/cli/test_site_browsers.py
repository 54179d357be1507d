"""The main paths of the static site in Firefox and WebKit. scripts/site.sh runs these."""
import os
import shutil
from pathlib import Path

import pytest
from browsing import Page, webdriver
from conftest import PROBLEM, wait_until
from static_site import SITE
from test_course import TEMPLATE, grade  # noqa: F401

if not SITE:
    pytest.skip("TEEKO_SITE names no static site", allow_module_level=True)


def start_firefox(downloads):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("--headless")
    options.set_preference("intl.accept_languages", "en")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(downloads))
    return webdriver.Firefox(options=options, service=webdriver.firefox.service.Service(
        shutil.which("geckodriver"), log_path=os.devnull))


def start_webkit(_):
    """It needs a display."""
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.?/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(shutil.which("WebKitWebDriver"), options=options)


class AnyPage(Page):
    """With nothing that only Chromium's driver has."""

    def evaluate(self, expression):
        # Firefox runs a driver's script apart from the page, with modules of its own.
        return self.browser.execute_script("return window.eval(arguments[0])", expression)

    def press(self, selector, index=0):
        self.all(selector)[index].click()


@pytest.fixture(scope="module", params=[start_firefox, start_webkit], ids=["firefox", "webkit"])
def browser(request, tmp_path_factory):
    with request.param(tmp_path_factory.getbasetemp()) as started:
        started.set_script_timeout(180)
        started.set_window_size(1280, 1000)
        yield started


@pytest.fixture
def page(browser, site):
    opened = AnyPage(browser, site.url)
    yield opened
    assert not opened.text("#error")
    opened.run("localStorage.clear(); sessionStorage.clear()")
    browser.get("about:blank")


def test_exploring_and_links(page):
    assert page.text("#status").startswith("Black wins in 11 plies")
    page.play("c3", "b2")
    page.reload()
    assert page.position() == "...../...../..b../.w.../..... b 0"
    page.pick("#variant", "scarne-standard")
    page.load(PROBLEM)
    assert page.text("#status").startswith("Black wins in 9 plies")


def test_drawn_rules_have_the_native_table(page, teeko):
    rules = {"figures": "line,xxx/.x.", "steps": "orthogonal+knight"}
    assert page.ask("verify", **rules)["answer"]["tables"] == teeko.json(
        "verify", *(f"--{name}={value}" for name, value in rules.items()))["tables"]


def test_playing_learning_and_a_puzzle(page, server):
    page.click("#tab-play", "#play-start")
    page.play("c3")
    assert len(page.all(".piece")) == 2
    page.click("#tab-learn", "#learn-next")
    page.play("c3")
    assert len(page.all(".piece")) == 2 and "of 114" in page.text("#learn-count")
    page.click("#tab-puzzles", "#puzzle-new")
    page.play(server.ask("query", position=page.position())[1]["moves"][0]["move"])
    assert "Right" in page.text("#status")


def test_a_review_and_the_first_claims(page):
    page.review("1. c3 b2 2. a5")
    assert "mistake" in page.text("#review-moves").lower()
    page.click("#tab-claims")
    page.wait("return document.getElementById('claims-bar').value >= 2")
    assert "confirmed" in page.text("#claim-figure-counts").lower()


def test_a_game_is_saved_and_its_file_is_opened(page, tmp_path_factory):
    saved = tmp_path_factory.getbasetemp() / "teeko.pgn"
    saved.unlink(missing_ok=True)
    page.click("#tab-play", "#play-start")
    page.play("c3")
    if page.browser.name == "firefox":
        page.click("#play-save")
        wait_until(lambda: saved.exists() and saved.stat().st_size)
    else:  # it would open a dialog that its driver cannot answer, so the link is read instead
        page.evaluate("HTMLAnchorElement.prototype.click = function () { window.link = this; }; 0")
        page.click("#play-save")
        assert page.evaluate("link.download") == saved.name
        saved.write_text(page.evaluate("fetch(link.href).then((file) => file.text())"))
    page.click("#tab-review")
    page.evaluate("document.getElementById('review-file').hidden = false")
    page.find("#review-file").send_keys(str(saved))
    page.wait("return document.querySelectorAll('#review-moves li').length === 2")
    assert "Human against teeko" in page.text("#review")


def test_grading(page, grade, tmp_path):  # noqa: F811
    native = grade({"game.py": TEMPLATE.replace("at in own", "at in sorted(own)")}, "--json",
                   "--questions=1", "--games=0")
    page.grade(tmp_path / "game.py", questions=1, games=0, timeout=60)
    assert page.text("#grade-verdict") == native["verdict"]
    assert page.position() == native["failures"][0]["position"]
