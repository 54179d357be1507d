"""The explorer, in a real browser."""
import os
import shutil

import pytest
from conftest import PROBLEM, ROOT

if not (shutil.which("chromium") and shutil.which("chromedriver")):
    pytest.skip("there is no chromium with its chromedriver", allow_module_level=True)
webdriver = pytest.importorskip("selenium.webdriver")
ActionChains, Keys = webdriver.ActionChains, webdriver.Keys

from selenium.webdriver.chrome.service import Service  # noqa: E402
from selenium.webdriver.common.by import By  # noqa: E402
from selenium.webdriver.support.ui import Select, WebDriverWait  # noqa: E402


def start_browser():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
                 "disable-background-networking", "disable-component-update",
                 "disable-dev-shm-usage", "window-size=1280,1100",
                 *(["no-sandbox"] if os.geteuid() == 0 else [])):
        options.add_argument("--" + flag)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


class Page:
    def __init__(self, browser, url):
        self.browser, self.url = browser, url
        self.refusals_expected = False

    def wait(self, script="return document.body.ariaBusy === 'false'"):
        WebDriverWait(self.browser, 120, 0.02).until(lambda b: b.execute_script(script))

    def open(self, link=""):
        self.browser.get("about:blank")
        self.browser.get(self.url + link)
        self.wait()

    def find(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def text(self, selector):
        return self.find(selector).text

    def click(self, *selectors):
        for selector in selectors:
            self.find(selector).click()
            self.wait()

    def play(self, *moves):
        self.click(*(f"#cell-{cell}" for move in moves for cell in move.split("-")))

    def pick(self, selector, value):
        Select(self.find(selector)).select_by_visible_text(value)
        self.wait()

    def paste(self, selector, text):
        self.browser.execute_script("arguments[0].value = arguments[1]", self.find(selector), text)


@pytest.fixture(scope="module")
def browser():
    with start_browser() as started:
        yield started


@pytest.fixture
def page(browser, server):
    opened = Page(browser, server.url)
    opened.open()
    yield opened
    # The browser itself logs every 400, which is how the API refuses bad input.
    assert [entry for entry in browser.get_log("browser")
            if not (opened.refusals_expected and "status of 400" in entry["message"])] == []


def test_a_game_to_its_end_by_click_drag_and_keys(page):
    assert "Black wins in 11 plies" in page.text("#status")
    assert page.find("#cell-c3").accessible_name == "c3, empty, c3 win in 11 (best)"
    page.play(*"c3 a1 b2 b1 c2 b3 d2 c1".split())
    ActionChains(page.browser).drag_and_drop(page.find("#cell-c3"), page.find("#cell-d3")).perform()
    page.wait()
    page.find("#cell-a1").send_keys(Keys.ENTER)
    page.wait()
    ActionChains(page.browser).send_keys(Keys.UP, Keys.ENTER).perform()
    page.wait()
    page.play("b2-c3")
    assert "Black has won" in page.text("#status") and len(page.all(".cell.figure")) == 4
    page.click("#back", "#back")
    assert "Black wins in 2 plies" in page.text("#status")
    page.click("#last")
    assert len(page.all(".cell.figure")) == 4


def test_variants_and_custom_rules(page):
    page.pick("#variant", "avanzata")
    assert "Draw" in page.text("#status")
    page.click("#tab-rules", "#figures [value=skew]")
    page.pick("#option-drop-wins", "allow")
    page.click("#rules-apply")
    assert "78 figures" in page.text("#rules-summary") and "Black wins" in page.text("#status")
    page.pick("#option-board", "4")
    page.click("#rules-apply")
    assert len(page.all(".cell")) == 16


def test_pictures_and_leaps_survive_the_form(page):
    page.pick("#variant", "hollow-diamond")
    page.click("#tab-rules", "#figures [value=square2]")
    assert len(page.all("#figures .hole")) == 1
    page.paste("#option-steps", "orthogonal+0:2")
    page.paste("#more-figures", "xxx/.x.")
    page.click("#rules-apply")
    assert "--steps orthogonal+0:2 (5x5, 101 figures" in page.text("#rules-summary")


def test_links_and_a_win_that_comes_too_late(page):
    page.open("#variant=scarne-standard&position=" + PROBLEM[:-1].replace(" ", "+") + "44")
    assert "Black wins in 9 plies, but that comes too late" in page.text("#status")
    page.play("e3-d4")
    position = page.text("#position")
    page.open("#" + page.browser.current_url.split("#")[1])
    assert page.text("#position") == position and position.endswith("w 45")
    page.play("c2-b1")
    page.browser.back()
    page.wait("return document.getElementById('position').textContent.endsWith('45')")


def test_review_of_a_pasted_game(page):
    name = "<img src=x onerror=alert(1)>"
    page.click("#tab-review")
    page.paste("#review-text", (ROOT / "data/games.pgn").read_text().replace("teeko medium", name))
    page.click("#review-pasted")
    assert name in page.text("#review") and not page.all("#review img")
    assert len(page.all("#graph circle")) == 11 and page.all("#graph .mistake")
    Select(page.find("#review-game")).select_by_index(1)
    page.wait()
    assert "turning point is move 8" in page.text("#review")
    assert "44 figures" in page.text("#rules-summary")


def test_pasting_and_editing(page):
    page.refusals_expected = True
    for text, cause in (("...../....../5/5/5", "rank 4 has 6 cells"), ("c3 c3", "c3 is occupied"),
                        ("<b>hello</b>", "<b>hello")):
        page.click("#tab-setup")
        page.paste("#paste-text", text)
        page.click("#paste")
        assert cause in page.text("#error")
    page.paste("#paste-text", "1_------------XOX-XOO---XO-")
    page.click("#paste")
    assert page.text("#position") == PROBLEM and page.text("#error") == ""
    page.click("#tab-setup", "#edit-clear", "#cell-a1", "[name=tool][value=w]", "#cell-e5",
               "#edit-use")
    assert page.text("#position") == "....w/...../...../...../b.... b 0"
    page.open("#variant=chess")
    assert "not a variant" in page.text("#error") and len(page.all(".cell")) == 25


def test_a_torneo_game_against_the_table(page, server):
    page.pick("#variant", "torneo")
    page.click("#tab-play")
    page.pick("#play-level", "perfect")
    page.click("#play-start")
    assert not page.all(".chip")
    page.play("a1")
    page.click("#play-undo", "#play-hint")
    assert len(page.all(".chip")) == 25
    while moves := server.ask("query", variant="torneo",
                              position=page.text("#position"))[1]["moves"]:
        page.play(moves[0]["move"])
    assert "You won this game. Match to 20: you 2, teeko 0." in page.text("#play-news")
    page.click("#play-next")
    assert "You are White. Match to 20: you 2, teeko 0." in page.text("#play-news")


def test_a_puzzle(page, server):
    page.click("#tab-puzzles", "#puzzle-new")
    moves = server.ask("query", position=page.text("#position"))[1]["moves"]
    assert not page.all(".chip")
    page.play(moves[-1]["move"])
    assert "Try again" in page.text("#puzzle-news")
    page.play(moves[0]["move"])
    assert "Right" in page.text("#puzzle-news")


def test_a_claim_opens_its_evidence(page):
    page.click("#tab-claims")
    page.wait("return document.querySelector('details')")
    page.click("details:last-child summary", "details:last-child button")
    assert page.text("#position") == PROBLEM and len(page.all("#history button")) == 9


def test_no_tab_overflows_a_phone(page):
    page.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
        "width": 360, "height": 740, "deviceScaleFactor": 1, "mobile": False})
    for tab in ("moves", "play", "review", "puzzles", "setup", "rules"):
        page.click(f"#tab-{tab}")
        assert page.browser.execute_script("return document.documentElement.scrollWidth") <= 360
    page.browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})
