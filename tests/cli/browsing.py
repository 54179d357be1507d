"""Drives the explorer in a real browser. PYTEST_DONT_REWRITE"""
import json
import os
import shutil
import time
from contextlib import contextmanager

import pytest

if not (shutil.which("chromium") and shutil.which("chromedriver")):
    pytest.skip("there is no chromium with its chromedriver", allow_module_level=True)
webdriver = pytest.importorskip("selenium.webdriver")
ActionChains, Keys = webdriver.ActionChains, webdriver.Keys

from selenium.webdriver.chrome.service import Service  # noqa: E402
from selenium.webdriver.common.by import By  # noqa: E402
from selenium.webdriver.support.ui import Select  # noqa: E402

# Chromium would start a process for each page load, draw its toolbars and write a cache to disk.
# It ignores the name of a feature that it does not have.
THRIFT = ("incognito", "disable-site-isolation-trials", "enable-features=NetworkServiceInProcess2",
          "disable-features=RenderDocument,BackForwardCache,SpareRendererForSitePerProcess,"
          "InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIReloadButton")


def start_browser(language="en-GB"):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
                 "disable-background-networking", "disable-component-update",
                 "disable-dev-shm-usage", "window-size=1280,1100", f"accept-lang={language}",
                 *THRIFT, *(["no-sandbox"] if os.geteuid() == 0 else [])):
        options.add_argument("--" + flag)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


class Page:
    def __init__(self, browser, url):
        self.browser, self.url = browser, url
        self.refusals_expected = self.failures_expected = False

    def evaluate(self, expression):
        """Much cheaper than `run`, which sends the driver's own scripts along each time."""
        answer = self.browser.execute_cdp_cmd("Runtime.evaluate", {
            "expression": expression, "awaitPromise": True, "returnByValue": True})
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def wait(self, script="return document.body.ariaBusy === 'false'"):
        """In rounds, since drivers limit a script's time. The claims take minutes under load."""
        end = time.monotonic() + 300
        while not self.evaluate(f"""(async () => {{
          for (const end = Date.now() + 10000; Date.now() < end;) {{
            if ((() => {{ {script} }})()) return true;
            await new Promise((resume) => setTimeout(resume, 10));
          }}
        }})()"""):
            assert time.monotonic() < end, "The page is still not ready."

    def open(self, link=""):
        self.browser.get("about:blank")
        self.browser.get(self.url + link)
        self.wait()

    def reload(self):
        self.browser.refresh()
        self.wait()

    def go(self, *steps):
        """Back and Forward, with no wait for the page in between."""
        for step in steps:
            self.browser.back() if step < 0 else self.browser.forward()
        self.wait()

    def run(self, script, *arguments):
        return self.browser.execute_script(script, *arguments)

    def state(self):
        return json.loads(self.evaluate(
            "import('./state.js').then(({state}) => JSON.stringify(state))"))

    def ask(self, route, body=None, **parameters):
        """The page's own way to the API. It gives `ok` and the `answer`."""
        asked = json.dumps([route, {name: str(value) for name, value in parameters.items()},
                            *([] if body is None else [body])])
        return json.loads(self.evaluate(f"""import(new URL("api.js", location))
          .then(({{transport}}) => transport.send(...{asked})).then(JSON.stringify)"""))

    def fail_requests(self, condition):
        """While this holds of their `route` and `parameters`, and until `window.mended`."""
        self.evaluate(f"""import("./api.js").then(({{transport}}) => {{
          const real = transport.send;
          transport.send = (route, parameters, body) => ({condition} && !window.mended
            ? Promise.reject(new TypeError()) : real(route, parameters, body));
        }})""")

    def position(self):
        return self.find("#position").get_attribute("textContent")

    def keys(self, *keys):
        for key in keys:
            ActionChains(self.browser).send_keys(key).perform()
            self.wait()

    def phone(self, width=360, height=740):
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": height, "deviceScaleFactor": 1, "mobile": False})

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
        self.run("arguments[0].value = arguments[1];"
                 "arguments[0].dispatchEvent(new Event('change', {bubbles: true}))",
                 self.find(selector), text)
        self.wait()

    def load(self, text):
        self.click("#tab-setup")
        self.paste("#paste-text", text)
        self.click("#paste")

    def copied_link(self):
        self.run("navigator.clipboard.writeText = async (text) => { window.copied = text; }")
        self.click("#copy-link")
        link = self.run("return window.copied")
        return link[link.index("#"):]

    def in_view(self, selector=None):
        """Whether its top and its foot are on the screen, with nothing over them. The default is
        whatever has the focus."""
        return self.run("""const box = arguments[0].getBoundingClientRect();
          const notices = document.getElementById("notices").getBoundingClientRect();
          return box.bottom <= notices.top + 1 && [box.top + 2, box.bottom - 2].every((y) =>
            arguments[0].contains(document.elementFromPoint(box.left + box.width / 2, y)))""",
                        self.find(selector) if selector else self.browser.switch_to.active_element)

    @contextmanager
    def another_tab(self, link=""):
        first = self.browser.current_window_handle
        # The driver's own new tab would not share the storage of an incognito window.
        self.run("open('about:blank', '_blank', 'noopener')")
        [second] = set(self.browser.window_handles) - {first}
        self.browser.switch_to.window(second)
        try:
            self.open(link)
            yield
        finally:
            self.browser.close()
            self.browser.switch_to.window(first)

    def review(self, text):
        self.click("#tab-review")
        self.paste("#review-text", text)
        self.click("#review-pasted")

    def grade(self, file, wait=True, **options):
        self.click("#tab-grade")
        for name, value in options.items():
            self.paste(f"#grade-{name}", value)
        self.find("#grade-file").send_keys(str(file))
        if wait:
            self.wait("return document.getElementById('grade-progress').hidden")
            self.wait()


@pytest.fixture(scope="module")
def browser():
    with start_browser() as started:
        yield started


@pytest.fixture
def page(browser, site):
    opened = Page(browser, site.url)
    browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})
    forgetting = browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {
        "source": "if (location.host) { localStorage.clear(); sessionStorage.clear(); }"})
    opened.open()
    browser.execute_cdp_cmd("Page.removeScriptToEvaluateOnNewDocument", forgetting)
    yield opened
    if opened.failures_expected:
        browser.get("about:blank")  # or a worker's errors could reach the log of the next test
    # The browser itself logs every 400, which is how the API refuses bad input.
    logged = [entry["message"] for entry in browser.get_log("browser")
              if not (opened.refusals_expected and "status of 400" in entry["message"])]
    assert opened.failures_expected or not logged, logged
