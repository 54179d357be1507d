"""Drives the explorer in a real browser. PYTEST_DONT_REWRITE"""
import json
import os
import shutil
import time
import uuid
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
                 "disable-ipc-flooding-protection",  # which drops the 201st link in ten seconds
                 "disable-dev-shm-usage", "window-size=1280,1100", f"accept-lang={language}",
                 *THRIFT, *(["no-sandbox"] if os.geteuid() == 0 else [])):
        options.add_argument("--" + flag)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


class Page:
    """It starts from a blank browser tab. A load is the dearest step of a test, so the page is
    opened only at its first use, which may be to open a link."""

    def __init__(self, browser, url):
        self.driver, self.url = browser, url
        self.is_open = self.refusals_expected = self.failures_expected = False

    @property
    def browser(self):
        if not self.is_open:
            self.open()
        return self.driver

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
            await new Promise((resume) => setTimeout(resume, 4));
          }}
        }})()"""):
            assert time.monotonic() < end, "The page is still not ready."

    def open(self, link=""):
        if self.is_open:
            self.driver.get("about:blank")
        self.is_open = True
        self.driver.get(self.url + link)
        self.wait()

    def navigate(self, script):
        """Within the page, until it has heard of the new address."""
        self.evaluate(f"""new Promise((heard) => {{
          addEventListener("popstate", () => heard(), {{once: true}});
          {script};
        }})""")

    def follow(self, link):
        """As `open`, but with no new load. The link must differ from the address."""
        self.navigate(f"location.hash = {json.dumps(link)}")
        self.wait()

    def reload(self):
        self.browser.refresh()
        self.wait()

    def go(self, *steps):
        """Back and Forward, with no wait for the page in between."""
        for step in steps:
            self.navigate(f"history.go({step})")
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
        return json.loads(self.evaluate(f"""import(new URL("api.js", document.baseURI))
          .then(({{transport}}) => transport.send(...{asked})).then(JSON.stringify)"""))

    def spare_the_layout(self):
        """Until the next load, for a long run that reads only text and state."""
        self.evaluate("document.body.style.display = 'none'")

    def fail_requests(self, condition):
        """While this holds of their `route` and `parameters`, and until `window.mended`."""
        self.evaluate(f"""import("./api.js").then(({{transport}}) => {{
          const real = transport.send;
          transport.send = (route, parameters, body) => ({condition} && !window.mended
            ? Promise.reject(new TypeError()) : real(route, parameters, body));
        }})""")

    def position(self):
        return self.evaluate("document.getElementById('position').textContent")

    def keys(self, *keys):
        for key in keys:
            ActionChains(self.browser).send_keys(key).perform()
            self.wait()

    def phone(self, width=360, height=740):
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": height, "deviceScaleFactor": 1, "mobile": False})

    def find(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def text(self, selector):
        return self.find(selector).text

    def count(self, selector):
        return self.evaluate(f"document.querySelectorAll({json.dumps(selector)}).length")

    def press(self, selector, index=0):
        """With the mouse. The driver's click costs half as much again, so it is left with what
        is not in plain view, which it picks from a menu or complains of."""
        spot = self.evaluate(f"""(async () => {{
          // The page makes room for its notices only as it is drawn.
          const room = () => document.documentElement.style.getPropertyValue("--notices-height");
          while ((parseInt(room()) || 0) !== document.getElementById("notices").offsetHeight) {{
            await new Promise(requestAnimationFrame);
          }}
          const target = document.querySelectorAll({json.dumps(selector)})[{index}];
          target.scrollIntoView({{block: "nearest"}}); // clear of the bars, as the focus would be
          const box = target.getBoundingClientRect();
          const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
          return target.contains(document.elementFromPoint(x, y)) && {{x, y}};
        }})()""")
        if not spot:
            return self.all(selector)[index].click()
        for event in ("mousePressed", "mouseReleased"):
            self.browser.execute_cdp_cmd("Input.dispatchMouseEvent", {
                "type": event, "button": "left", "clickCount": 1, **spot})

    def click(self, *selectors):
        for selector in selectors:
            self.press(selector)
            self.wait()

    def play(self, *moves):
        self.click(*(f"#cell-{cell}" for move in moves for cell in move.split("-")))

    def pick(self, selector, value):
        """By its text, but a variant by its name."""
        menu = Select(self.find(selector))
        (menu.select_by_value if selector == "#variant" else menu.select_by_visible_text)(value)
        self.wait()

    def paste(self, selector, text):
        self.evaluate(f"""Object.assign(document.querySelector({json.dumps(selector)}),
          {{value: {json.dumps(text)}}}).dispatchEvent(new Event("change", {{bubbles: true}}))""")
        self.wait()

    def shows_values(self):
        """The status has the colour of the winner only while the values are shown."""
        return self.count("#status strong[class^=for-]") == 1

    def tabs(self):
        return [f"#{tab.get_attribute('id')}" for tab in self.all("nav [id^=tab-]")]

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
    visit = uuid.uuid4()
    forgetting = browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": f"""
      if (location.host && sessionStorage.visit !== "{visit}") {{
        localStorage.clear();
        sessionStorage.clear();
        sessionStorage.visit = "{visit}";
      }}"""})
    yield opened
    browser.execute_cdp_cmd("Page.removeScriptToEvaluateOnNewDocument", forgetting)
    browser.get("about:blank")  # or its requests and errors could reach the next test
    # The browser itself logs every 400, which is how the API refuses bad input.
    logged = [entry["message"] for entry in browser.get_log("browser")
              if not (opened.refusals_expected and "status of 400" in entry["message"])]
    assert opened.failures_expected or not logged, logged
