"""The explorer says why, in both languages, and where it can be seen."""
import re

import pytest
from browsing import ActionChains, Keys
from conftest import PROBLEM, ROOT

pytest_plugins = ["browsing"]

AT_PROBLEM = "&position=" + PROBLEM.replace(" ", "+")
FORBIDDEN = [
    ("#variant=avanzata&moves=a1+e1+a2+e2+a3+e3", "a4", "No drop may complete a figure"),
    ("#centre=forbid", "c3", "may not take the centre"),
    ("#variant=junior" + AT_PROBLEM, "e3-d4", "but not diagonally"),
    ("#variant=hollow-square&position=....b/.w.w./..b../.w.w./b...b", "c3-c4", "uncovers"),
    ("#moves=c3+b2", "c3", "still has a piece to drop"),
    ("#variant=junior" + AT_PROBLEM, "d3", "Black has no piece on d3"),
    ("#moves=c3+b2", "b2", "b2 is occupied"),
    ("#variant=junior" + AT_PROBLEM, "a5", "No piece can go to a5")]


def test_a_forbidden_move_says_why(page):
    for link, move, reason in FORBIDDEN:
        page.follow(link)
        before = page.position()
        page.play(move)
        assert reason in page.text("#notices") and page.position() == before, (link, move)


def test_a_drag_while_a_piece_is_still_to_drop_says_why(page):
    page.open("#moves=c3+b2")
    ActionChains(page.browser).drag_and_drop(page.find("#cell-c3"), page.find("#cell-c4")).perform()
    page.wait()
    assert "still has a piece to drop" in page.text("#notice") and len(page.all(".piece")) == 2


def test_review_says_what_is_wrong_with_a_record(page):
    page.review('[Variant "torneo"] [MatchScore "x"] [Result "0-1"] c3 a1 c2 e5 c4 c5 c1')
    assert "The record says 0-1" in page.text("#review") and "not a score" in page.text("#review")
    assert page.text("#review-players").startswith("In this game")


def test_a_position_that_is_failed_is_no_longer_known(page):
    page.click("#tab-learn", "#learn-next")
    page.play("c3")
    assert page.text("#status").startswith("Right: c3.") and "1 of" in page.text("#learn-count")
    page.click("#learn-next")
    page.play("a1")
    assert "0 of" in page.text("#learn-count")
    page.click("#learn-show")
    assert [cell.get_attribute("id") for cell in page.all(".cell.shown")] == ["cell-c3"]


def test_torneos_lesson_names_its_target_and_takes_more_points(page, server):
    page.pick("#variant", "torneo")
    page.click("#tab-learn", "#learn-next")
    assert "The target is 2 points" in page.text("#learn-news")
    for entry, planned in server.ask("prove", variant="torneo")[1]["strategy"].items():
        answer = server.ask("query", variant="torneo", position=entry)[1]
        points = {move["move"]: move["points"] for move in answer["moves"]}
        if answer["points"] > points[planned]:
            break
    page.evaluate(f"""import("./state.js").then(({{act, state}}) => new Promise((done) => {{
      act(() => {{ state.learn.board.positions = ["{answer['position']}"]; }});
      act(done);
    }}))""")
    page.play(answer["moves"][0]["move"])
    assert f"even wins {answer['points']} points" in page.text("#status")
    known, left = map(int, re.findall(r"\d+", page.text("#learn-count")))
    assert known == 1 and 100 < left <= 216
    while "line is won" not in page.text("#learn-news"):
        page.play(server.ask("query", variant="torneo", position=page.position())[1]["moves"][0][
            "move"])
        if "Try again" in page.text("#learn-news"):  # it has come back into the strategy
            page.click("#learn-show")
            page.play(page.state()["learn"]["move"])


def test_rules_with_no_lesson_keep_saying_what_the_lesson_is(page):
    page.open("#variant=base&drops=aaaa")
    page.click("#tab-learn", "#learn-next")
    page.play("c3")
    assert "too much to learn, so a new line is from “Lines" in page.text("#learn-instead")


def test_a_drawn_game_drills_the_repertoire_and_then_sets_traps(page, server):
    rules = {"variant": "scarne-standard"}
    page.pick("#variant", "scarne-standard")
    page.click("#tab-learn", "#learn-next")
    assert page.text("#learn-title") == "Learn to hold the draw: Scarne’s standard game"
    page.play("a1")
    assert "a1 holds too" in page.text("#learn-news")
    for _ in range(4):
        page.play(server.ask("strategy", position=page.position(), **rules,
                             **{"for": "black"})[1]["answers"][0])
    assert "3 of 4" in page.text("#learn-count") and "sets traps" in page.text("#learn-news")
    refuted = 0
    while refuted < 2:
        answer = server.ask("query", position=page.position(), **rules)[1]
        wrong = answer["moves"][-1]
        assert answer["result"] == "draw"
        if wrong["result"] == "loss":
            page.play(wrong["move"])
            assert f"{wrong['move']} loses: after {wrong['move']} " in page.text("#learn-why")
            refuted += 1
        page.play(answer["moves"][0]["move"])
        assert not page.text("#learn-why")


def test_the_only_moves_of_a_repertoire_come_first(page, server):
    page.open("#variant=scarne-standard&board=4")
    page.click("#tab-learn")
    page.pick("#learn-side", "White")
    asked = {"variant": "scarne-standard", "board": 4, "for": "white"}
    for line in range(1, 4):
        while "sets traps" not in page.text("#learn-news"):
            page.play(server.ask("strategy", position=page.position(), **asked)[1]["answers"][0])
        assert int(re.search(r"you know (\d+)", page.text("#learn-count"))[1]) >= line
        page.click("#learn-next")
    page.pick("#learn-side", "Black")
    assert "You know 0 of" in page.text("#learn-count")


def test_a_hint_a_puzzle_and_a_mistake_say_why(page):
    page.open("#variant=scarne-standard&moves=c3+c2+b4+d2+b3")
    page.click("#tab-play")
    page.pick("#play-side", "White")
    page.click("#play-here")
    assert not page.text("#play-why")
    page.click("#play-hint")
    assert "c4 stops Black’s threat of c4 (2×2 square b3 c3 b4 c4)" in page.text("#play-why")
    page.click("#tab-puzzles")
    page.pick("#puzzle-task", "Save the game: hard")
    page.click("#puzzle-new")
    assert not page.text("#puzzle-why")
    page.click("#puzzle-show")
    assert len(re.search("The slowest loss is (.*?),", page.text("#puzzle-why"))[1].split()) >= 12
    page.review("c3 c2 b4 d2 b3 a1")
    assert "a1 leaves Black’s threat of c4" in page.text("#review-why")
    page.pick("#language", "Italiano")
    assert "a1 perde: dopo a1 c4 il Nero ha una figura" in page.text("#review-why")


def test_a_puzzles_link_hides_its_answer(page, server):
    page.click("#tab-puzzles", "#puzzle-new")
    position, link = page.position(), page.copied_link()
    page.click("#puzzle-show")
    assert page.copied_link() == link
    page.click("#puzzle-new")
    page.open(link)
    assert page.position() == position and not page.shows_values() and not page.text("#history")
    page.play(server.ask("query", position=position)[1]["moves"][0]["move"])
    assert all(page.text(part).startswith("Right") for part in ("#status", "#puzzle-news"))
    page.click("#puzzle-new")
    position = page.position()
    page.reload()
    assert page.position() == position
    page.open("#tab=puzzles&puzzle=5/5/5/5/5")
    assert "no puzzle" in page.text("#error")


def test_rules_in_italian_words(page):
    page.refusals_expected = True
    page.open("#figures=line,squares,diamond3&steps=king%2Bknight&tab=rules")
    page.pick("#language", "Italiano")
    assert "figure: fila, quadrati, rombo 3×3; passi: re+cavallo" in page.text("#rules-summary")
    page.paste("#more-figures", "fila di cinque")
    page.click("#rules-apply")
    assert "fila di cinque" in page.text("#error") and "line" not in page.text("#error")
    for option, words in (("option-steps", "Cavallo"), ("option-limit", "nessuno"),
                          ("more-figures", "quadrato obliquo")):
        page.paste(f"#{option}", words)
    page.click("#rules-apply", "#tab-moves")
    assert re.fullmatch(r"base --figures line,squares,diamond3,skew "
                        "--steps knight --limit none", page.state()["explore"]["board"]["rules"])
    page.load("...../...../...../...../....w")
    assert "il Nero ha 0 pedine" in page.text("#error").replace("Il", "il")
    page.load("...../...../...../...../....b b")
    assert "1 pedina sul" in page.text("#error")


@pytest.mark.parametrize("language", ["en", "it"])
def test_no_count_stands_before_a_bare_plural(language):
    texts = (ROOT / f"tools/front/web/text-{language}.js").read_text()
    plurals = "pieces|positions|plies|points|cells|steps|pedine|posizioni|semimosse|punti|caselle"
    counted = re.findall(rf'"(\S+)": .*{{\d}} (?:{plurals})\b', texts)
    assert set(counted) <= {  # these are never 1
        "guide.match", "guide.play", "puzzle.win", "error.too_many_pieces", "error.picture_pieces",
        "error.no_empty_cell"}


def test_what_matters_is_in_view_on_a_small_phone(page):
    page.refusals_expected = True
    page.phone(375, 667)
    page.open("#variant=scarne-standard" + AT_PROBLEM + "&moves=e3-d4")
    page.click("#cell-c2")
    assert min(page.run("return [...document.querySelectorAll('.chip')].map("
                        "(chip) => parseFloat(getComputedStyle(chip).fontSize))")) >= 11
    assert min(button.size["width"] for button in page.all("#game button")
               if button.is_displayed()) >= 30
    page.click("#tab-play")
    assert all(map(page.in_view, ("#board", "#play-side", "#play-level", "#play-start")))
    assert len({tab.rect["y"] for tab in page.all("[role=tab], #more")}) == 1
    page.click("#tab-puzzles")
    assert page.in_view("#board") and page.in_view("#puzzle-new")
    page.review((ROOT / "data/games.pgn").read_text())
    assert page.in_view("#review h2") and page.in_view("#review-games")
    page.open("#tab=rules")
    page.paste("#option-limit", "many")
    page.run("scrollTo(0, 700); document.getElementById('rules-apply').click()")
    page.wait("return document.documentElement.style.cssText.match(/notices-height: [1-9]/)")
    assert page.in_view("#rules-apply") and page.in_view("#rules-news")
    page.click("#notices-close")
    assert page.text("#notices") == ""


@pytest.mark.parametrize("screen, tab", [((375, 667), "rules"), ((667, 375), "rules"),
                                         ((667, 375), "play")])
def test_the_focus_stays_in_view(page, screen, tab):
    page.phone(*screen)
    page.open(f"#moves=c3+b2&tab={tab}")
    page.run("document.getElementById('cell-a5').focus()")
    keys = [Keys.DOWN] * 4
    last = "rules-apply" if tab == "rules" else "play-here"
    while page.run("return document.activeElement.id") != last:
        ActionChains(page.browser).send_keys(keys.pop() if keys else Keys.TAB).perform()
        assert page.in_view(), page.run("return document.activeElement.outerHTML")


def test_quick_presses_in_the_menu_of_variants_end_on_the_last(page):
    page.evaluate("""import("./api.js").then(({transport}) => {
      const real = transport.send;
      const gate = () => new Promise((open) => { window.openGate = open; });
      transport.send = async (route, ...rest) => {
        if (route === "game" && !window.unheld) await gate();
        return real(route, ...rest);
      };
    })""")
    menu = page.find("#variant")
    menu.send_keys(Keys.DOWN, Keys.DOWN)
    # The first choice is shown while the second still waits, and two more presses follow.
    page.wait("""if (!document.getElementById("rules-summary").textContent.startsWith("Lines,")) {
        return true;
      }
      window.openGate?.()""")
    menu.send_keys(Keys.DOWN, Keys.DOWN)
    page.run("window.unheld = true; openGate()")
    page.wait()
    assert menu.get_attribute("value") == page.state()["explore"]["board"]["rules"] == "senza-rombi"
    assert len(page.all("#variant optgroup")) == 5
    assert "opponent picks your drop no. 2, 3, 4" in page.find(
        "[value=scarne-standard-one-move-standard]").get_attribute("textContent")
