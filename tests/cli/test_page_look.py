"""What a visitor sees first, and what must not go wrong under the hand."""
import pytest
from browsing import ActionChains
from conftest import PROBLEM

pytest_plugins = ["browsing"]

AT_PROBLEM = "#variant=scarne-standard&position=" + PROBLEM.replace(" ", "+")
NEAR_THE_END = "#variant=torneo&moves=a1+e1+a2+e2+a3+e3"


def cells_with(page, selector):
    return {cell.get_attribute("id")[5:] for cell in page.all(f".cell:has({selector})")}


def rules_of(page):
    return page.state()["explore"]["board"]["rules"]


def test_the_empty_board_shows_before_the_first_answer(page):
    script = page.driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {
        "source": "window.fetch = Worker.prototype.postMessage = () => new Promise(() => {})"})
    page.driver.get(page.url)
    page.is_open = True
    page.driver.execute_cdp_cmd("Page.removeScriptToEvaluateOnNewDocument", script)
    page.wait("return document.querySelectorAll('.cell').length === 25")
    assert page.find("#board").size["height"] > 400
    assert not any(page.find(part).is_displayed() for part in ("#variant", "#score-black"))


def test_the_board_points_out_one_move_and_shows_the_values_of_a_picked_piece(page):
    assert cells_with(page, ".ring") == {"c3"} and not page.all(".chip")
    page.play("c3")
    assert not page.all(".ring, .chip") and "★" not in page.text("#ranked")  # all lose alike
    page.click("#drop-values")
    assert len(page.all(".chip.for-black")) == 24 and not page.all(".chip.best")
    page.follow(AT_PROBLEM)
    assert cells_with(page, ".arrow") == {"e3"} and not page.all(".chip")
    page.click("#cell-e3")
    assert cells_with(page, ".chip") == {"d4", "e4", "e2"}
    assert page.text("#cell-d4 .chip.best.for-black") == "9"


def test_the_winner_has_one_colour_and_one_name_at_every_ply(page):
    for plies in range(11, 0, -1):
        assert page.text("#ranked .for-black") == f"Black in {plies}"
        assert page.text("#status .for-black").startswith(f"Black wins in {plies} pl")
        page.click("#forward")
    assert page.text("#status .for-black") == "Black has won"
    assert page.find("#forward").get_attribute("aria-disabled") == "true"


def test_forward_plays_nothing_in_a_game(page):
    page.click("#tab-play", "#forward", "#play-start", "#forward")
    assert not page.all(".piece") and page.state()["explore"]["board"]["moves"] == []


def test_words_come_before_codes(page):
    page.open("#moves=c3+b2")
    assert "A ply is" in page.text("#status") and "A figure is" in page.text("#status")
    assert "scarne-" not in page.text("#variant") and "Scarne’s standard" in page.text("#variant")
    board = page.find("#cell-a1").rect
    assert page.find("#cell-a1 .rank").rect["x"] < board["x"]
    assert page.find("#cell-a1 .file").rect["y"] >= board["y"] + board["height"] - 1


def test_points_and_picked_drops_need_no_typing(page):
    page.refusals_expected = True
    page.open("#variant=scarne-standard&board=4&tab=rules")
    page.click("#rules-scored", "#picked-drops label:nth-of-type(2) input")
    page.pick("#figures select", "4 points")
    page.click("#rules-apply")
    assert "line:4" in rules_of(page) and "--drops sass" in rules_of(page)
    page.pick("#option-pieces-each", "5")
    page.click("#rules-scored", "#rules-apply")
    assert "--drops sasss" in rules_of(page) and "points" not in rules_of(page)
    assert "sass" not in page.text("body") and "8×8" not in page.text("#option-board")


def test_a_tap_on_a_notice_and_a_double_click_play_no_more(page):
    page.phone(375, 500)
    page.play("c3")
    ActionChains(page.browser).double_click(page.find("#line button")).perform()
    page.wait()
    page.play("c3")
    under = page.run("""const {x, y} = document.getElementById("notice").getBoundingClientRect();
      return document.elementFromPoint(x + 20, y + 10).id""")
    assert under == "notice" and len(page.all(".piece")) == 2


def test_a_slow_double_click_in_the_list_plays_one_move(page):
    for count in (1, 2):
        page.run("document.querySelector('#ranked button').dispatchEvent("
                 "new MouseEvent('click', {detail: arguments[0]}))", count)
        page.wait()
    assert len(page.all(".piece")) == 1


def test_the_score_and_the_target_are_those_of_the_values(page):
    page.open("#variant=torneo&board=4&to=10")
    assert "first to 10 points" in page.text("#guide")
    page.click("#score-black")
    page.paste("#score-black", "9")
    page.go(-1)
    assert page.find("#score-black").get_attribute("value") == "0"


def test_nobody_is_blamed_for_the_moves_before_a_game(page):
    page.open("#moves=a1+a5&tab=play")
    page.click("#play-here")
    page.play("c3")
    page.click("#tab-review", "#review-played")
    assert len(page.all("#review-moves li")) == 2 and "1. Black c3" in page.text("#review-moves")


def test_a_finished_match_is_not_wiped_unasked(page):
    page.open(NEAR_THE_END + "&score=19-0&tab=play")
    page.click("#play-here")
    page.play("a4")
    page.click("#play-start")
    assert "not saved" in page.text("#question")
    page.click("#question-no")
    assert "You win the match" in page.text("#status")


def test_two_people_get_no_help_unasked_and_stay_two(page):
    page.open(NEAR_THE_END + "&tab=play")
    page.pick("#play-side", "two people")
    page.click("#play-here")
    for shown in (False, True, False):
        assert ("a4" in page.text("#status"), bool(page.all(".threat, .chip"))) == (shown, shown)
        page.click("#play-hint")
    page.play("a4")
    page.click("#play-next")
    page.pick("#language", "Italiano")
    page.click("#tab-review", "#review-played")
    assert [line.text[:11] for line in page.all("#review-players p")] == [
        "Giocatore 1", "Giocatore 2"]


def test_a_solved_puzzle_has_one_value(page):
    page.click("#tab-puzzles", "#puzzle-new", "#puzzle-show")
    assert page.text("#status").count("wins in") == 1


def test_learn_names_the_lesson_at_hand(page):
    page.click("#tab-learn", "#learn-next")
    page.pick("#variant", "scarne-standard")
    assert page.text("#learn-title") == "Learn the win: Lines, squares and diamonds"
    assert "Scarne’s standard game" in page.text("#learn-instead")


def test_the_link_of_the_rules_has_a_figure_that_is_only_drawn(page):
    page.click("#tab-rules", *(f"#own-figure :nth-child({place})" for place in (7, 8, 9, 13)))
    page.open(page.copied_link())
    assert "xxx/.x." in rules_of(page)


@pytest.mark.parametrize("tail", ["&utm_source=x", "?fbclid=a1&utm_medium=b"])
def test_a_parameter_at_the_end_of_a_link_is_passed_over(page, tail):
    page.open("#variant=junior&moves=c3+b2" + tail)
    assert len(page.all(".piece")) == 2 and not page.text("#error")
    assert "utm_" in page.text("#notice")


def test_a_request_that_hangs_does_not_hold_up_the_tabs(page):
    page.click("#tab-puzzles")
    page.evaluate("""import("./api.js").then(({transport}) => {
      const real = transport.send;
      transport.send = (route, parameters, body, signal) => (route === "puzzles"
        ? new Promise((_, fail) => signal.addEventListener("abort", fail))
        : real(route, parameters, body, signal));
    })""")
    for selector in ("#puzzle-new", "#puzzle-new", "#tab-learn"):  # none of these gives it up
        page.press(selector)
    page.wait("return document.getElementById('notice').textContent.includes('taking long')")
    assert not page.text("#error")
    page.click("#tab-moves")
    assert "No answer came" in page.text("#error")
    page.play("c3")
    assert len(page.all(".piece")) == 1 and not page.text("#error")


def test_notes_and_errors_are_in_italian(page):
    page.refusals_expected = True
    page.pick("#language", "Italiano")
    for text, part, words in (("c3 b2 *\n\na1 *", "#notice", "Le partite dopo la prima"),
                              ("{]", "#error", "non è"), ("c3 b2 7. 8.", "#error", "numero di"),
                              ('[Variant "torneo"] [MatchTo "5"] [Human "x"] c3', "#notice",
                               "L’etichetta Human deve")):
        page.load(text)
        assert words in page.text(part) and "inglese" not in page.text(part), text
