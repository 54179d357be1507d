"""The explorer keeps people's work, and keeps it apart."""
import random

import pytest
from browsing import Keys
from conftest import PROBLEM, ROOT
from static_site import SITE

pytest_plugins = ["browsing"]

GAMES = (ROOT / "data/games.pgn").read_text()
EMPTY = "...../...../...../...../..... b 0"
NEAR_THE_END = "#variant=torneo&moves=a1+e1+a2+e2+a3+e3"


def link_to(position, variant="scarne-standard"):
    return f"#variant={variant}&position={position.replace(' ', '+')}"


def second_game_of_a_match(page):
    page.open(NEAR_THE_END)
    page.click("#tab-play", "#play-here")
    page.play("a4")
    page.click("#play-next")
    assert "You are White. Match to 20: you 4, teeko 0." in page.text("#play-news")


def shown(page):
    return page.position(), page.text("#status"), page.text("#tools"), page.shows_values()


def test_each_activity_goes_on_after_a_reload_and_a_change_of_tab(page):
    second_game_of_a_match(page)
    seen = {"play": shown(page)}
    page.review(GAMES)
    page.click("#back")
    seen["review"] = shown(page)
    page.click("#tab-puzzles", "#puzzle-new")
    seen["puzzles"] = shown(page)
    page.click("#tab-learn", "#learn-next")
    page.play("c3")
    seen["learn"] = shown(page)
    assert seen["puzzles"][3] is seen["play"][3] is False
    for tab, before in seen.items():
        page.click(f"#tab-{tab}")
        assert shown(page) == before
        page.reload()
        assert shown(page) == before
    page.click("#tab-moves")
    assert len(page.all("#history button")) == 6


def test_a_match_is_given_up_only_when_asked(page):
    second_game_of_a_match(page)
    match = page.state()["play"]
    page.review(GAMES)
    page.click("#tab-moves", "#reset", "#tab-play")
    for start in ("#play-start", "#play-here"):
        page.click(start)
        assert "match" in page.text("#question")
        page.click("#question-no")
    page.click("#analyse")
    page.click("#ranked button")
    assert page.state()["play"] == match
    page.click("#tab-play", "#play-start", "#question-yes")
    assert "you 0, teeko 0" in page.text("#play-news")


def test_nobody_moves_for_teeko(page):
    page.click("#tab-play", "#play-start")
    page.run("for (const cell of arguments) cell.click()", *page.all(".cell")[:3])
    page.wait()
    assert len(page.all("#history button")) == 2
    page.click("#back")
    before = page.state()
    page.click(".cell:not(:has(.piece)):last-child")
    assert page.state() == before and "earlier position" in page.text("#notice")


def test_a_hint_clears(page):
    page.click("#tab-play", "#play-start", "#play-hint")
    assert page.shows_values()
    page.play("c3")
    assert not page.shows_values()
    page.click("#play-undo")
    assert page.position() == EMPTY and not page.shows_values()


def test_quick_back_and_forward_leave_the_history_whole(page):
    addresses = [page.browser.current_url]
    for move in "c3 b2 c4 d2 a1".split():
        page.play(move)
        addresses.append(page.browser.current_url)
    page.browser.set_network_conditions(latency=150, throughput=10 ** 7)
    page.go(-1, -1, -1, -1, 1, 1, -1, -1, -1)
    page.browser.delete_network_conditions()
    for pieces, address in enumerate(addresses):
        if pieces:
            page.go(1)
        assert (page.browser.current_url, len(page.all(".piece"))) == (address, pieces)


def test_a_link_that_fails_is_kept(page):
    page.refusals_expected = True
    for link, cause in (("#variant=chess", "not a variant"), ("#moves=c3+c3", "c3 is occupied"),
                        ("#board=7", "too large")):
        page.open(link)
        assert cause in page.text("#error") and len(page.all(".cell")) == 25
        assert page.browser.current_url.endswith(link)


def test_a_position_stays_through_a_change_of_rules(page):
    page.refusals_expected = True
    page.load(PROBLEM[:-1] + "20")
    page.pick("#variant", "junior")
    assert page.position() == PROBLEM[:-1] + "20"
    page.follow(link_to(PROBLEM) + "&moves=e3-d4")
    after_a_diagonal_step = page.position()
    page.pick("#variant", "junior")
    assert page.position() == after_a_diagonal_step
    page.follow(link_to("b...b/5/1ww2/w2w1/b3b"))
    page.pick("#variant", "base")
    assert page.position() == EMPTY and "do not allow" in page.text("#notice")


def test_an_edit_is_respected(page):
    page.refusals_expected = True
    page.open(link_to(PROBLEM[:-1] + "44") + "&moves=e3-d4")
    page.click("#tab-setup", "#cell-d4", "#cell-a5")
    edited = "b..../...../..bw./.bww./..bw. w 45"
    page.find("#edit-clear").send_keys(Keys.LEFT)
    page.wait()
    page.pick("#variant", "junior")
    page.reload()
    assert page.position() == edited
    link = page.copied_link()
    page.click("#edit-use")
    assert page.position() == edited
    page.open(link)
    assert page.position() == edited


BAD_PASTES = [
    ("[5/5/2bwb/1bww1/2bw2]", "board has"), ("[1,2,3]", "ranks"), ("1-0", "neither a position"),
    ("5/5/2bwb/1bwq1/2bw2", "Rank 2 has"),
    ("1_------------XOX-XOO---XO", "24 cells"),
    ("------------bwb-bwq---bw-", "where a piece"),
    ("5 . . . . .\n4 . . . . .\n3 . . b w b\n2 . b q w .\n1 . . b w .", "Rank 2 has"),
    ("0 0 0 0 0\n0 0 0 0 0\n0 0 1 2 1\n0 1 2 2\n0 0 1 2 0", "4 cells"),
    ("..../..../..bw/....", "4 ranks"),
    ("1. c3 b2 2. c4 z9 3. b1 b4", "Move 4"),
]


def test_a_bad_paste_is_an_error_about_what_was_meant(page):
    page.refusals_expected = True
    page.play("c3")
    before = page.state()["explore"]
    for text, cause in BAD_PASTES:
        page.load(text)
        error = page.text("#error")
        assert cause in error and "--" not in error.replace("---", ""), text
        assert page.state()["explore"] == before, text


def test_a_cell_that_two_pieces_reach(page):
    page.open(link_to(PROBLEM))
    page.click("#cell-b1")
    assert page.position() == PROBLEM and "Which piece" in page.text("#notice")
    assert {cell.get_attribute("id") for cell in page.all(".candidate")} == {"cell-b2", "cell-c1"}
    page.click("#cell-c1")
    assert page.text("#history") == "1. c1-b1"


def test_figures_that_do_not_fit_drop_out(page):
    page.refusals_expected = True
    page.open("#figures=line,square5,diamond5,x...x/.x.x.&centre=forbid")
    page.click("#tab-rules")
    page.pick("#option-board", "4×4")
    page.click("#rules-apply")
    assert "4×4, 10 figures" in page.text("#rules-summary") and "left out" in page.text("#notice")
    for option, value in (("limit", "many"), ("steps", "0:4")):
        page.paste(f"#option-{option}", value)
        page.click("#rules-apply")
        assert page.text("#error") and "--" not in page.text("#error")
        assert "not in force" in page.text("#rules-news")
        page.click("#rules-undo")
        assert page.find("#option-board").get_attribute("value") == "4"


def test_bare_moves_are_reviewed_under_the_rules_shown(page):
    page.pick("#variant", "junior")
    page.review('[Variant "torneo"]\nc3 b2')
    page.review("c3 b2")
    assert page.state()["review"]["board"]["rules"] == "junior"
    assert "read as “Junior" in page.text("#review-prompt")


def test_a_game_with_no_table_does_not_stop_the_review(page):
    page.review('[Variant "base --board 7"]\nd4 *\n\n[Black "Ann"]\nc3 b2 *')
    assert "Ann against White" in page.text("#review") and page.text("#error") == ""
    page.pick("#review-game", "Game 1: cannot be reviewed")
    assert ("too large for a browser" if SITE else "no table") in page.text("#review")
    assert "--" not in page.text("#review")


def test_the_graph_keeps_working_and_shows_points(page):
    page.review('[Variant "torneo"]\nc3 a1 c2 e5 c4 c5 c1')
    assert "Black, 4 points" in page.text("#graph")
    heights = [float(dot.get_attribute("cy")) for dot in page.all("#graph circle")]
    assert heights[-1] < heights[0] < 75
    for ply in (2, 5, 0):
        page.click("#tab-moves", "#cell-e3", "#tab-review")
        page.all("#graph circle")[ply].click()
        page.wait()
        assert len(page.all(".piece")) == ply


@pytest.mark.parametrize("on_a_phone", [True, False])
def test_board_and_result_stay_in_view(page, server, on_a_phone):
    if on_a_phone:
        page.phone()
    page.review(" ".join(server.ask("query", variant="avanzata", line="true")[1]["line"][:8]
                         + ["c1-d1", "b1-a1", "d1-c1", "a1-b1"] * 12))
    page.run("scrollTo(0, arguments[0])", 0 if on_a_phone else 400)
    page.keys(Keys.RIGHT * 30)
    assert page.in_view("#board") and page.in_view("#status")
    assert page.in_view("#history [aria-current=true]")
    page.open(NEAR_THE_END + "&tab=play")
    page.click("#play-here")
    page.play("a4")
    assert page.in_view("#board") and page.in_view("#status")
    assert "You won this game. Match to 20: you 4" in page.text("#status")


def test_the_focus_stays_where_it_is(page):
    def focused_after(selector, *keys):
        page.run("arguments[0].focus()", page.find(selector))
        page.keys(*keys)
        return page.browser.switch_to.active_element

    for selector in ("#cell-c3", "#ranked li:nth-child(3) button", "#line button", "#back",
                     "#history button"):
        assert focused_after(selector, Keys.ENTER) == page.find(selector)
    assert focused_after("#variant", Keys.DOWN) == page.find("#variant")
    page.click("#tab-rules")
    assert focused_after("#option-limit", Keys.END, "0", Keys.ENTER) == page.find("#option-limit")
    assert "250 steps" in page.text("#rules-summary")
    page.review(GAMES)
    for selector, key in (("#review-moves li:nth-child(4) button", Keys.ENTER),
                          ("#review-game", Keys.DOWN)):
        assert focused_after(selector, key) == page.find(selector)
    page.click("#tab-puzzles", "#puzzle-new")
    assert focused_after("#puzzle-show", Keys.ENTER).get_attribute("role") == "gridcell"


OWNERS = {"moves": {"explore"}, "play": {"play"}, "learn": {"learn"}, "puzzles": {"puzzle"},
          "review": {"review"}, "setup": {"draft"}}
CONTROLS = ("#first, #back, #forward, #pass, #reset, #history button, #line button, "
            "#panel-play button:not(#play-save), #learn-next, #learn-show, #panel-puzzles button, "
            "#panel-review button:not(#review-open), #edit-clear, #edit-drop")


@pytest.mark.parametrize("seed", [1, 2])
def test_no_activity_changes_another(page, seed):
    page.refusals_expected = True
    choice = random.Random(seed).choice
    seeding = f"let n = {seed}; Math.random = () => (n = n * 16807 % 2147483647) / 2147483647"
    page.run(seeding)
    page.pick("#variant", choice(["base", "torneo"]))
    page.run("document.getElementById('review-text').value = arguments[0]", GAMES)
    changed = set()
    after = page.state()
    for _ in range(150):
        before = after
        may_change = OWNERS[before["tab"]]
        action = choice(["tab", "tab", "control", "control", "control", "move", "move", "move",
                         "back", "reload", "analyse"])
        if action == "tab":
            page.click(f"#tab-{choice(list(OWNERS))}")
            may_change = set()
        elif action == "reload":
            page.reload()
            page.run(seeding)
            may_change = set()
        elif action == "back" and "#" in page.browser.current_url:
            page.go(-1)
            may_change = {"explore"}  # the browser's history is that of exploring
        elif action == "analyse" and page.count("#analyse:not([hidden])"):
            page.click("#analyse")
            may_change = {"explore"}
        elif action == "move":
            for selector in (".movable", ".cell:not(:has(.piece))"):
                if cells := page.count(selector):
                    page.press(selector, choice(range(cells)))
                    page.wait()
        elif action == "control":
            page.run("arguments[0].click()", choice(page.run(
                "return [...document.querySelectorAll(arguments[0])].filter((c) => c.offsetParent)",
                CONTROLS)))
            page.wait()
            if page.count("#question[open]"):
                page.click(choice(["#question-yes", "#question-no"]))
        after = page.state()
        now_changed = {part for part in before if part != "tab" and before[part] != after[part]}
        if "explore" in may_change and after["draft"] is None:
            now_changed.discard("draft")  # an edit goes with its position
        assert now_changed <= may_change, action
        changed |= now_changed
    assert len(changed) >= 5
