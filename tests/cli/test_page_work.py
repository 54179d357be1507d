"""The explorer loses no work: between browser tabs, over reloads, in files and links."""
import time

import pytest
from browsing import Keys
from conftest import PROBLEM

pytest_plugins = ["browsing"]

NEAR_THE_END = "#variant=torneo&moves=a1+e1+a2+e2+a3+e3"
LATE = "#variant=scarne-standard&position=" + PROBLEM[:-3].replace(" ", "+") + "w+45"


def value_of(page, selector):
    return page.find(selector).get_attribute("value")


def win_a_game_of_a_match(page):
    page.click("#tab-play", "#play-here")
    page.play("a4")
    page.click("#play-next")


def test_an_idle_tab_leaves_the_match_of_another_alone(page):
    with page.another_tab(NEAR_THE_END):
        win_a_game_of_a_match(page)
    page.play("c3")
    with page.another_tab("#tab=play"):
        assert "you 4, teeko 0" in page.text("#play-news")
    page.click("#tab-play")
    assert "you 4, teeko 0" in page.text("#play-news")


def test_two_tabs_keep_their_games_and_a_closed_one_can_be_taken_up(page):
    page.click("#tab-play", "#play-start")
    with page.another_tab(NEAR_THE_END):
        win_a_game_of_a_match(page)
    page.play("c3")
    assert "Match" not in page.text("#play-news")
    page.click("#play-others button")
    assert "you 4, teeko 0" in page.text("#play-news")
    page.click("#play-others button")
    assert page.text("#history").startswith("1. c3") and len(page.all("#play-others li")) == 1


def test_looking_back_at_a_game_does_not_undo_its_progress_elsewhere(page):
    page.click("#tab-play", "#play-start")
    page.play("c3")
    with page.another_tab("#tab=play"):
        page.click(".cell:not(:has(.piece))")
    page.click("#back")
    with page.another_tab("#tab=play"):
        assert len(page.all("#history button")) == 4


def test_an_abandoned_edit_stays_with_its_position(page):
    page.click("#tab-setup", "#cell-a1")
    with page.another_tab("#tab=setup"):
        assert not page.all(".piece")
    page.click("#tab-moves", "#cell-c3", "#tab-setup")
    assert page.position() == "...../...../..b../...../....."
    page.paste("#paste-text", "half a thought")
    page.click("#tab-moves", "#reset", "#tab-setup")
    page.reload()
    assert not page.all(".piece") and value_of(page, "#paste-text") == "half a thought"


def test_clearing_the_board_clears_the_turn(page):
    page.open(LATE + "&tab=setup")
    page.click("#cell-c3")
    assert value_of(page, "#edit-clock") == "45"
    page.click("#edit-clear", *(f"#cell-{cell}" for cell in "a1 a3 b5 c1".split()),
               "[name=tool][value=w]", *(f"#cell-{cell}" for cell in "e1 e3 d5 d2".split()))
    assert page.position().endswith(" b 0")


def test_a_score_stays_in_links_and_on_the_empty_board(page):
    page.open(NEAR_THE_END + "&score=19-3&tab=setup")
    assert "score=19-3" in page.copied_link()
    page.click("#tab-moves", "#reset")
    assert value_of(page, "#score-black") == "19" and "decides the match" in page.text("#status")


def test_the_form_of_rules_outlasts_a_reload_a_language_and_a_variant(page):
    def pressed():
        return len(page.all("#own-steps [aria-pressed=true]"))

    page.click("#tab-rules", "#typed summary", "#figures [value=line]",
               *(f"#own-figure :nth-child({place})" for place in (7, 8, 9, 13)))
    page.find("#option-steps").send_keys(Keys.CONTROL + "a", Keys.NULL, "knight")
    page.wait()
    assert page.all("#own-steps :nth-child(2)[aria-pressed=true]") and pressed() == 8
    page.click("#own-steps :nth-child(8)")
    page.reload()
    page.pick("#language", "Italiano")
    page.pick("#variant", "scarne-standard")
    assert page.text("#own-figure").count("●") == 4 and pressed() == 12
    page.click("#rules-apply")
    assert page.state()["explore"]["board"]["rules"] == (
        "scarne-standard --figures square2,xxx/.x. --steps orthogonal+knight")


def test_the_menus_outlast_a_reload(page):
    page.click("#tab-play")
    page.pick("#play-side", "White")
    page.pick("#play-level", "expert")
    page.click("#tab-puzzles")
    page.pick("#puzzle-task", "Save the game: easy")
    page.reload()
    assert value_of(page, "#puzzle-task") == "save"
    page.click("#tab-play")
    assert (value_of(page, "#play-side"), value_of(page, "#play-level")) == ("white", "expert")


def test_a_saved_match_is_whole_for_review_and_for_play(page, teeko, tmp_path):
    page.open(NEAR_THE_END)
    win_a_game_of_a_match(page)
    page.browser.execute_cdp_cmd("Page.setDownloadBehavior", {
        "behavior": "allow", "downloadPath": str(tmp_path)})
    page.click("#play-save")
    saved = tmp_path / "teeko.pgn"
    end = time.monotonic() + 300
    while not (saved.exists() and saved.stat().st_size):
        assert time.monotonic() < end, "The download has not come."
        time.sleep(0.01)
    games = teeko.json("review", saved)["games"]
    assert [(game["rules"], game["score"], game["recorded_result"]) for game in games] == [
        ("torneo", [0, 0], "1-0"), ("torneo", [0, 4], "*")]
    turn = teeko.json_lines("play", "--resume", saved)[1]
    assert (turn["you"], turn["score"], turn["position"]) == ("white", [4, 0], page.position())

    saved.write_text(saved.read_text(), "utf-16")
    page.click("#tab-review")
    page.find("#review-file").send_keys(str(saved))
    page.wait("return document.getElementById('review-game').length === 2")
    assert "Over all 2 games" in page.text("#review-players")
    saved.write_bytes('[White "Zoë"]\n'.encode() + '[Black "René"] c3'.encode("cp1252"))
    page.find("#review-file").send_keys(str(saved))
    page.wait("return document.getElementById('notice').textContent.startsWith('Line 2 ')")
    assert "Ren\ufffd against Zoë" in page.text("#review")
    page.click("#review-played")
    assert value_of(page, "#review-game") == "1"


def test_a_pasted_link_opens(page):
    link = "https://example.org/teeko/" + NEAR_THE_END + "&score=3-2"
    page.review(link)
    assert len(page.all("#review-moves li")) == 6 and "3–2" in page.text("#review")
    page.load(f" {link}\n")
    assert len(page.all("#history button")) == 6 and value_of(page, "#score-black") == "3"
    page.refusals_expected = True
    page.load("https://example.org/other")
    assert page.text("#error") and len(page.state()["explore"]["board"]["moves"]) == 6


def test_parameters_of_other_sites_are_passed_over(page):
    page.open("?utm_source=x&variant=junior&limit=3")
    assert page.text("#error") == "" and "diagonal steps; limit: 3" in page.text("#rules-summary")


def test_the_address_changes_no_more_often_than_safari_allows(page):
    page.open("#moves=c3+b2")
    page.spare_the_layout()
    calls = page.evaluate("""(async () => {
      const {act} = await import("./state.js");
      let calls = 0;
      const push = history.pushState.bind(history);
      history.pushState = (...given) => { calls++; push(...given); };
      for (let i = 0; i < 151; i++) document.getElementById(i % 2 ? "forward" : "back").click();
      await new Promise(act);
      return calls;
    })()""")
    assert 10 < calls < 100
    page.wait("return location.hash.endsWith('ply=1')")


@pytest.mark.parametrize("tab, start, route", [("play", "#play-start", "move"),
                                               ("learn", "#learn-next", "game")])
def test_a_failed_reply_of_teekos_can_be_tried_again(page, tab, start, route):
    page.click(f"#tab-{tab}", start)
    page.fail_requests(f"document.querySelectorAll('.piece').length === 1 && route === '{route}'")
    page.play("c3")
    assert "does not answer" in page.text("#error") and "undefined" not in page.text("body")
    page.run("window.mended = true")
    page.click("#resume")
    assert len(page.all(".piece")) == 2 and not page.find("#resume").is_displayed()


def test_two_people_play_a_match_with_the_values_hidden(page):
    page.open(NEAR_THE_END + "&tab=play")
    page.pick("#play-side", "two people")
    page.click("#play-here")
    page.play("b1")
    assert page.position().endswith("w 0") and not page.shows_values()
    page.click("#play-hint")
    assert page.shows_values()
    page.play("e4")
    assert "Player 2 won this game" in page.text("#status")
    page.click("#play-next")
    assert "Player 1 is White. Match to 20: player 1 has 0, player 2 has 4" in page.text("#status")
    page.click("#tab-review", "#review-played")
    assert "Player 2 against Player 1" in page.text("#review") and "4–0" in page.text("#review")
