"""The explorer, in a real browser."""
import re

import pytest
from browsing import ActionChains, Keys, Page, Select, start_browser
from conftest import PROBLEM, ROOT

pytest_plugins = ["browsing"]


def test_a_game_to_its_end_by_click_drag_and_keys(page):
    assert "Black wins in 11 plies" in page.text("#status")
    assert page.find("#cell-c3").accessible_name == (
        "c3, empty, in the move that is shown, c3: Black in 11")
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
    page.refusals_expected = True  # of the figures that do not fit
    page.pick("#variant", "avanzata")
    assert "Draw" in page.text("#status")
    page.click("#tab-rules", "#figures [value=skew]")
    page.pick("#option-drop-wins", "allow")
    page.click("#rules-apply")
    assert "78 figures" in page.text("#rules-summary") and "Black wins" in page.text("#status")
    page.pick("#option-board", "4×4")
    page.click("#rules-apply")
    assert len(page.all(".cell")) == 16


def test_an_oblong_board_with_three_pieces(page, teeko):
    page.refusals_expected = True
    page.click("#tab-rules")
    page.pick("#option-board", "3×5")
    page.pick("#option-pieces-each", "3")
    page.click("#figures [value=line3]", "#rules-apply")
    assert (len(page.all("#board [role=row]")), len(page.all(".cell"))) == (5, 15)
    cell = page.find("#cell-c5").rect
    assert abs(cell["width"] - cell["height"]) < 2
    answer = teeko.json("query", "--board", "3x5", "--pieces-each", 3, "--figures", "line3")
    assert f"Black wins in {answer['plies']} plies" in page.text("#status")


def test_pictures_and_leaps_survive_the_form(page):
    page.pick("#variant", "hollow-diamond")
    page.click("#tab-rules", "#figures [value=square2]")
    assert len(page.all("#figures .hole")) == 1
    page.paste("#option-steps", "orthogonal+0:2")
    page.paste("#more-figures", "xxx/.x.")
    page.click("#rules-apply")
    assert "steps: orthogonal+0:2 (5×5, 101 figures" in page.text("#rules-summary")


def test_links_and_a_win_that_comes_too_late(page):
    page.open("#variant=scarne-standard&position=" + PROBLEM[:-1].replace(" ", "+") + "44")
    assert "Black wins in 9 plies, but that comes too late" in page.text("#status")
    page.play("e3-d4")
    position = page.text("#position")
    page.open("#" + page.browser.current_url.split("#")[1])
    assert page.text("#position") == position and position.endswith("w 45")
    page.play("c2-b1")
    page.go(-1)
    assert page.position() == position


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
    assert "Scarne’s standard game" in page.text("#status")
    assert "68 figures" in page.text("#rules-summary")


def test_pasting_and_editing(page):
    page.refusals_expected = True
    for text, cause in (("...../....../5/5/5", "Rank 4 has 6 cells"), ("c3 c3", "c3 is occupied"),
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


def test_a_torneo_game_against_the_table(page, server):
    page.pick("#variant", "torneo")
    page.click("#tab-play")
    page.pick("#play-level", "perfect")
    page.click("#play-start")
    assert not page.shows_values()
    page.play("a1")
    page.click("#play-undo", "#play-hint")
    assert page.shows_values() and page.all("#cell-c3 .ring")
    while moves := server.ask("query", variant="torneo",
                              position=page.text("#position"))[1]["moves"]:
        page.play(moves[0]["move"])
    assert "You won this game. Match to 20: you 2, teeko 0." in page.text("#play-news")
    page.click("#play-next")
    assert "You are White. Match to 20: you 2, teeko 0." in page.text("#play-news")


def test_a_puzzle(page, server):
    page.click("#tab-puzzles", "#puzzle-new")
    moves = server.ask("query", position=page.text("#position"))[1]["moves"]
    assert not page.shows_values()
    page.play(moves[-1]["move"])
    assert "Try again" in page.text("#puzzle-news")
    page.play(moves[0]["move"])
    assert "Right" in page.text("#puzzle-news")


def test_claims_open_with_scarnes_own_go_on_after_a_failure_and_keep_their_place(page):
    """All in one, since judging the claims takes longer than any other step of these tests."""
    page.fail_requests("parameters.id?.includes('not-drawn')")
    page.click("#tab-claims")
    page.wait("return !document.getElementById('claims-retry').hidden")
    assert len(page.all("#claims details")) == 20  # before their verdicts
    page.run("window.mended = true")
    page.click("#claims-retry")
    page.wait("return document.getElementById('claims-progress').hidden")
    assert page.text("#claims").startswith("What Scarne is reported")
    badges = [badge.text for badge in page.all("#claims .badge")]
    assert badges[:4] == ["confirmed", "refuted", "untestable", "confirmed"]
    assert set(badges[11:]) == {"yes", "no"}
    page.click("#claim-fifteen-moves-enough summary")
    assert page.text("#claim-fifteen-moves-enough").splitlines()[1:4] == [
        "Source: The rule is from the blog altagradazione.",
        "How we test it: The answer is yes if no win in the movement phase takes more than 30"
        " plies.",
        "No: the longest win takes 39 plies, with 8 pieces (a yes needs: at most 30)"]
    page.click("#claim-published-problem summary", "#claim-published-problem button")
    assert page.position() == PROBLEM and len(page.all("#history button")) == 9

    page.click("#tab-claims", "#claim-scores-follow-difficulty summary")
    assert "points: 2 for a 4×4 square, other" in page.text("#claim-scores-follow-difficulty")
    assert not page.all("#claim-scores-follow-difficulty button")
    page.phone()
    page.run("arguments[0].scrollIntoView()", page.find("#claim-fifteen-moves-enough"))
    page.click("#claim-fifteen-moves-enough button")
    assert page.in_view("#board")
    page.go(-1)
    assert page.in_view("#claim-fifteen-moves-enough button")


def test_the_guide_follows_the_rules(page):
    assert "also diagonally" in page.text("#guide") and len(page.all("#guide figure")) == 8
    page.pick("#variant", "junior")
    assert "not diagonally" in page.text("#guide")
    page.pick("#variant", "hollow-square")
    assert "must be empty" in page.text("#guide") and len(page.all("#guide .hole")) == 1


def test_a_threat_is_shown(page):
    page.play(*"a1 e1 a2 e2 a3".split())
    assert "Black threatens a4, a line" in page.text("#status")
    assert {cell.get_attribute("id")[5:] for cell in page.all(".threat")} == {
        "a1", "a2", "a3", "a4"}


def test_a_drawn_figure_and_picked_steps_are_solved(page, server):
    page.click("#tab-rules", "#figures [value=line]",
               *(f"#own-figure :nth-child({place})" for place in (7, 8, 9, 13)),
               "#own-steps :nth-child(2)", "#own-steps :nth-child(7)")
    assert "not in force" in page.text("#rules-news")
    page.click("#rules-apply")
    expected = server.ask("query", figures="squares,diamonds,xxx/.x.", steps="orthogonal+knight")[1]
    assert page.state()["explore"]["board"]["rules"] == expected["rules"]
    assert f"Black wins in {expected['plies']} plies" in page.text("#rules-news")


def test_torneos_advice_uses_the_score(page):
    page.open("#variant=torneo&position=..wb./wb.../w..../...../wb..b")
    assert "2 points in 33" in page.text("#status")
    page.paste("#score-black", "19")
    page.reload()
    assert "decides the match" in page.text("#status") and "d5-e4" in page.text("#ranked li")
    page.click("#tab-play", "#play-here", "#play-hint")
    assert "you 19" in page.text("#status") and page.all("#cell-d5 .arrow, #cell-e4.shown")[1]
    page.click("#tab-moves")
    page.pick("#variant", "senza-rombi")
    assert "match" not in page.text("#status")


def test_learning_the_win_covers_every_defence(page):
    page.click("#tab-learn", "#learn-next")
    page.play("a1")
    assert "lets the win go" in page.text("#status") and not page.shows_values()
    page.click("#learn-show")
    page.play("c3")
    assert "0 of 114" in page.text("#learn-count")
    # A pupil who knows the strategy. The server refuses any move of it that is illegal.
    page.browser.set_script_timeout(600)
    page.spare_the_layout()
    lines = page.browser.execute_async_script("""const done = arguments[0]; (async () => {
      const [{act, state, view}, {playAsUser}, {adviceAt}] = await Promise.all(
        ["state", "turn", "lesson"].map((name) => import(`./${name}.js`)));
      const idle = () => new Promise((resume) => act(resume));
      const lines = [];
      while (lines.length < 120 && !document.getElementById("learn-count").textContent
        .includes("all")) {
        document.getElementById("learn-next").click();
        for (await idle(); state.learn.stage === "ask"; await idle()) {
          const {answers} = await adviceAt(view());
          act(() => playAsUser(answers.at(-1) ?? view().answer.moves[0].move));
        }
        lines.push([state.learn.stage, state.learn.board.moves.length]);
      }
      return lines;
    })().then(done)""")
    assert {stage for stage, _ in lines} == {"won"} and max(plies for _, plies in lines) == 11
    page.reload()
    assert "all 114 positions" in page.text("#learn-count")
    page.click("#learn-forget", "#question-yes")
    assert "0 of 114" in page.text("#learn-count")


def texts_of(language):
    text = (ROOT / f"tools/front/web/text-{language}.js").read_text()
    return {key: set(re.findall(r"{\d}", value))
            for key, value in re.findall(r'^  "(.+?)": (.*)', text, re.MULTILINE)}


def test_both_languages_have_every_text(server):
    english, italian = texts_of("en"), texts_of("it")
    claims = {f"claim.{claim['id']}.{part}": set()
              for claim in server.ask("claim-list")[1]["claims"]
              for part in ("statement", "source", "reading") if claim[part]}
    assert italian == {**english, **claims}
    page_text = "".join(path.read_text() for pattern in ("*.[jh]*", "standalone/*.js")
                        for path in (ROOT / "tools/front/web").glob(pattern))
    used = re.findall(r'(?:\bt\(|data-text=|data-label=|"data-text": )"([\w.-]+)"', page_text)
    assert len(used) > 100 and set(used) <= set(english)
    source = "".join(path.read_text() for top in ("core", "tools")
                     for path in (ROOT / top).rglob("*.cpp"))
    codes = set(re.findall(r'(?:refuse_as\(|coded_error\(|Cause{)\s*"(\w+)"', source))
    assert len(codes) > 50 and {f"error.{code}" for code in codes} <= set(english)
    notes = set(re.findall(r'coded_note\(\s*"(\w+)"', "".join(
        path.read_text() for top in ("core", "solver", "tools")
        for path in (ROOT / top).rglob("*.cpp"))))
    assert len(notes) > 20 and {f"note.{code}" for code in notes} <= set(english)
    kinds = re.findall(r"^    (\w+), +///<", (ROOT / "solver/play/reasons.hpp").read_text(), re.M)
    assert len(kinds) > 5 and {f"why.{kind}" for kind in kinds} <= set(english)
    manual = (ROOT / "docs/server.md").read_text()
    assert [code for code in codes if f"`{code}`" not in manual] == []


def test_italian_by_the_browser_and_by_the_switch(site):
    with start_browser("it-IT") as italian:
        page = Page(italian, site.url)
        assert page.text("#status").startswith("Il Nero vince in 11 semimosse")
        assert page.find("#cell-c3").accessible_name == (
            "c3, vuota, nella mossa mostrata, c3: Nero in 11")
        for tab in page.tabs():
            page.click(tab)
            assert not re.search(r"\b(the|and|is|to|of|move)\b(?<!-move)", re.sub(
                "Summary of.*", "", page.text("body")))
        page.load("5/5/5/5/bbbbb")
        assert page.text("#error").startswith("Il Nero ha 5 pedine")
        page.pick("#language", "English")
        page.reload()
        assert page.text("#tab-play") == "Play" and page.find("html").get_attribute("lang") == "en"


@pytest.mark.parametrize("language", ["English", "Italiano"])
def test_no_tab_overflows_a_phone(page, language):
    page.phone()
    page.pick("#language", language)
    page.click("#tab-play", "#play-start")
    for tab in page.tabs():
        page.click(tab)
        assert page.run("return document.documentElement.scrollWidth") <= 360
