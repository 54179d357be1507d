"""Visits the static site in Chromium, and prints its figures as JSON, for scripts/bench."""
import gzip
import json
import sys
import threading
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "cli"))
from browsing import Page, start_browser  # noqa: E402
from static_site import SITE, StaticSite  # noqa: E402

FIRST_VALUE = """new MutationObserver(() => {
  if (document.querySelector("#status strong")) window.firstValue ??= performance.now();
}).observe(document, {childList: true, subtree: true})"""


def renderers_below(process):
    for children in Path(f"/proc/{process}/task").glob("*/children"):
        for child in children.read_text().split():
            if b"--type=renderer" in Path(f"/proc/{child}/cmdline").read_bytes():
                yield child
            yield from renderers_below(child)


def own_megabytes(process):
    """Without the browser's program file, which all its processes share."""
    lines = Path(f"/proc/{process}/status").read_text().splitlines()
    sizes = dict(line.split()[:2] for line in lines if "kB" in line)
    return (int(sizes["RssAnon:"]) + int(sizes["RssShmem:"])) * 1024 / 1e6


def open_site(browser, site):
    browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": FIRST_VALUE})
    page = Page(browser, site.url)
    page.open()
    return page


def seconds_of(action, *arguments, **options):
    start = time.perf_counter()
    action(*arguments, **options)
    return time.perf_counter() - start


def visit_every_tab(page):
    page.play("c3", "b2")
    page.click("#tab-play", "#play-start")
    page.play("c3")
    page.click("#tab-learn", "#learn-next", "#tab-puzzles", "#puzzle-new")
    page.review("1. c3 b2 2. c4 c2")
    page.click("#tab-setup", "#tab-rules", "#tab-grade", "#tab-claims")
    return seconds_of(page.wait, "return document.getElementById('claims-progress').hidden")


def measure(site, variants):
    figures = {"first_value": [], "variants": {name: [] for name in variants}}
    for _ in range(5):
        with start_browser() as browser:  # with nothing in its caches
            page = open_site(browser, site)
            figures["first_value"].append(page.run("return firstValue") / 1000)
            for name in variants:
                figures["variants"][name].append(seconds_of(page.ask, "query", variant=name))
    with start_browser() as browser:
        page = open_site(browser, site)
        tab = max(renderers_below(browser.service.process.pid), key=own_megabytes)
        for name in variants:
            page.ask("query", variant=name)
        visit = threading.Thread(target=lambda: figures.update(claims=visit_every_tab(page)))
        visit.start()
        sizes = []
        while visit.is_alive():
            sizes.append(own_megabytes(tab))
            time.sleep(0.01)
    fetched = {name or "index.html" for _, name in site.requests}
    return {**figures, "memory": max(sizes),
            "bytes": sum(len(gzip.compress(Path(SITE, name).read_bytes(), 6)) for name in fetched)}


with StaticSite() as served:
    print(json.dumps(measure(served, sys.argv[1:])))
