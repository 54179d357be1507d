"""The static site against the native program. scripts/site.sh runs these."""
import json
import re
from urllib.parse import urlencode

import pytest
from browsing import browser, page  # noqa: F401
from conftest import PROBLEM, ROOT
from questions import ask_batch, conformance_questions, moves_in, value_in
from static_site import PARTS, SITE

if not SITE:
    pytest.skip("TEEKO_SITE names no static site", allow_module_level=True)

AWKWARD_RULES = [
    {"variant": "base"}, {"variant": "torneo"}, {"variant": "scarne-advanced-two-move-alternate"},
    {"variant": "hollow-diamond"}, {"figures": "line,xxx/.x.", "steps": "orthogonal+knight"},
    {"board": 4, "steps": "0:2", "blocked": "loss", "drop-wins": "forbid"}]
GAMES = (ROOT / "data/games.pgn").read_text()


def flags_of(options):
    return [f"--{name}={value}" for name, value in options.items()]


def test_the_api_gives_the_right_answers(teeko, page):  # noqa: F811
    questions = conformance_questions(teeko)
    for asked, batch in zip(questions, ask_batch(teeko, questions), strict=True):
        answer = page.ask("query", position=asked.start, moves=" ".join(asked.moves()),
                          **asked.options)["answer"]
        assert (answer["position"], value_in(answer)) == (asked.position, value_in(asked.right))
        assert (answer["unlimited"], moves_in(answer)) == (batch["unlimited"], moves_in(batch))


@pytest.mark.parametrize("rules", AWKWARD_RULES, ids=urlencode)
def test_a_table_has_the_native_digest(teeko, page, rules):  # noqa: F811
    [ours], [native] = (proofs["tables"] for proofs in (
        page.ask("verify", **rules)["answer"], teeko.json("verify", *flags_of(rules))))
    assert ours == native and re.fullmatch("[0-9a-f]{16}", ours["digest"])


def test_every_route_answers_as_the_server_does(page, server):  # noqa: F811
    """Seeded choices too, which another standard library or 32 bits could change."""
    big_seed = 2 ** 62 + 5
    small = {"variant": "torneo", "board": 4}
    requests = [
        ("query", {"position": PROBLEM, "line": "", "threats": "", "notation": "rowcol"}),
        ("query", {"position": "bbbbb/é\u202e"}), ("query", {"varaint": "base"}),
        ("query", {"moves": "c3", "try": "c3"}), ("prove", {"position": PROBLEM}), ("stats", {}),
        ("strategy", {"moves": "c3"}), ("strategy", {"moves": "c3 b2"}),
        ("repertoire", {"for": "white", "variant": "scarne-standard"}),
        ("query", {"moves": "c3 b2", "reasons": "", "try": "d1"}),
        *(("move", {"level": level, "seed": seed, "moves": "a1 e5"})
          for level in ("random", "easy", "perfect") for seed in (1, big_seed)),
        ("puzzles", {"count": 20, "seed": big_seed}), ("puzzles", {"count": 5, **small}),
        ("stats", small), ("prove", small), ("variants", {}), ("rules", {"board": 8}),
        ("rules", {"steps": "9:9"}), ("claim-list", {}), ("claims", {"id": "fewer-draws"}),
        ("score", {"moves": "a1 a2 b1 b2 c1 c2 d1", "score": "3-4", **small}), ("openapi.json", {}),
        ("review", {}, GAMES), ("review", {}, "\ufeff" + GAMES.replace("\n", "\r\n")),
        ("game", {"record": ""}, '[Black "Zoë 🙂"] c3 b2 *'), ("game", {}, "[" * 200_000),
        ("review", {}, " " * 300_000)]
    for route, parameters, *body in requests:
        status, _, text = server.request("POST" if body else "GET",
                                         f"/api/v1/{route}?{urlencode(parameters)}",
                                         *(one.encode() for one in body))
        assert page.ask(route, *body, **parameters) == {
            "ok": status == 200, "answer": json.loads(text)}, (route, parameters)
    assert {f"/api/v1/{route}" for route, *_ in requests} | {"/api/v1/boards"} == set(
        server.ask("openapi.json")[1]["paths"])


def test_the_board_answers_while_the_claims_get_the_native_verdicts(page, server):  # noqa: F811
    page.evaluate("""import("./api.js").then(({transport}) => {
      const real = transport.send;
      Object.assign(window, {judged: [], overtaken: false});
      transport.send = async (route, ...rest) => {
        const judging = !document.getElementById("claims-progress").hidden;
        const before = judged.length;
        const reply = await real(route, ...rest);
        if (route === "claims") judged.push(...reply.answer.claims);
        else overtaken ||= judging && judged.length === before;
        return reply;
      };
    })""")
    page.click("#tab-claims", "#tab-moves")
    page.play("c3", "b2", "c4", "a1", "e5")
    assert len(page.all(".piece")) == 5 and page.run("return overtaken")
    native = {claim["id"]: claim for claim in server.ask("claims")[1]["claims"]}
    page.wait(f"return judged.length === {len(native)}")

    def rounded(claims):  # the odds are sums of floats, whose last digit depends on the processor
        return json.loads(json.dumps(claims), parse_float=lambda text: round(float(text), 4))

    ours = json.loads(page.run("return JSON.stringify(judged)"))
    assert rounded({claim["id"]: claim for claim in ours}) == rounded(native)


def test_long_jobs_show_how_far_they_are(page):  # noqa: F811
    page.run("""const job = document.getElementById("job");
      window.seen = [];
      new MutationObserver(() => seen.push(job.textContent)).observe(job, {childList: true})""")
    page.pick("#variant", "torneo")
    assert any(re.match("Solving|Storing", text) for text in page.run("return seen"))
    assert not page.text("#job") and "point" in page.text("#status")
    page.pick("#language", "Italiano")
    page.click("#tab-learn")
    assert any(re.match("Ricerca di|Riduzione", text) for text in page.run("return seen"))


def test_a_visit_fetches_no_table_and_no_python(page, site):  # noqa: F811
    site.requests.clear()
    page.open("#variant=junior&tab=grade")
    assert {method for method, _ in site.requests} == {"GET"}
    assert {name for _, name in site.requests if not name.endswith((".js", ".css", ".svg"))} == {
        "", PARTS + "standalone/teeko.wasm"}
    assert not [name for _, name in site.requests if "pyodide" in name]


def test_a_larger_board_gets_a_plain_message(page):  # noqa: F811
    page.open("#variant=base&board=8")
    assert "too large for a browser" in page.text("#error")
    assert len(page.all("[role=gridcell]")) == 25
    page.play("c3")
    assert "White" in page.text("#status") and not page.text("#error")


@pytest.mark.parametrize("lost", ["teeko.wasm", "solver-worker.js"])
def test_a_lost_file_is_told_and_tried_again(page, site, lost):  # noqa: F811
    page.failures_expected = True
    site.lost.add(f"standalone/{lost}")
    page.open()
    site.lost.clear()
    assert "The solver does not answer" in page.text("#error")
    page.click("#tab-moves")
    assert "Black wins in 11" in page.text("#status")


def test_rules_offer_only_what_a_browser_solves(page):  # noqa: F811
    page.click("#tab-rules")
    assert page.text("#option-pieces-each").split() == ["3", "4"]
    assert "5×6" not in page.text("#option-board")
    page.pick("#option-pieces-each", "3")
    assert "6×6" in page.text("#option-board") and "7×7" not in page.text("#option-board")


def test_every_file_but_the_page_is_named_by_the_content(page, site):  # noqa: F811
    site.requests.clear()
    page.open()
    assert re.fullmatch("teeko-[0-9a-f]{12}/", PARTS)
    assert {name for _, name in site.requests if not name.startswith(PARTS)} == {""}


@pytest.mark.parametrize("fault, words", [("lost", "could not be fetched"),
                                          ("thrown", "could not start")])
def test_a_fault_at_the_start_is_shown(page, site, fault, words):  # noqa: F811
    page.failures_expected = True
    site.lost.update(["standalone/main.js", "page.css"] if fault == "lost" else [])
    script = page.driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {
        "source": "document.getElementById = () => null" if fault == "thrown" else ""})
    page.driver.get(page.url)
    page.is_open = True
    page.wait("return !document.querySelector('main')")
    page.driver.execute_cdp_cmd("Page.removeScriptToEvaluateOnNewDocument", script)
    site.lost.clear()
    assert words in page.text("body")


@pytest.mark.parametrize("lack", ["delete window.WebAssembly", "WebAssembly.validate = () => false",
                                  "CSS.supports = () => false"])
def test_a_browser_that_lacks_something_is_told_so(page, lack):  # noqa: F811
    script = page.browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": lack})
    page.browser.refresh()
    page.browser.execute_cdp_cmd("Page.removeScriptToEvaluateOnNewDocument", script)
    assert page.text("body").startswith("This browser cannot run the explorer.")


def test_a_page_that_is_opened_as_a_file_says_what_to_do(page):  # noqa: F811
    page.browser.get(f"file://{SITE}/index.html")
    assert "Put its folder on a web server" in page.text("body")
