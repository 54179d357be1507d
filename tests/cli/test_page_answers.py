"""The explorer shows what the API said: it works nothing out again, and drops nothing."""
import pytest

pytest_plugins = ["browsing"]

MOVES = "c3 b2 c4 a1 e5 c2 d1 e2 c3-d3 b2-b3".split()
LINE = "a1 e1 a2 e2 a3 e3 a4"
UNCOVERING = '[Variant "hollow-diamond"]\nc3 c2 a1 b3 b1 d3 e1 c4 c3-b2'
UNCOVERED = "...../..w../.w.w./.bw../bb..b w 1"


def history(page):
    return [button.get_attribute("textContent").split()[1]
            for button in page.all("#history button")]


def test_review_shows_the_game_in_any_notation(page, teeko, server):
    page.review(" ".join(MOVES))
    marks = page.text("#review-moves")
    record = teeko.text("review", "-", "--pgn", input=" ".join(MOVES))
    for notation in ("course", "index", "rowcol"):
        text = teeko.text("review", "-", "--pgn", "--notation", notation, input=record)
        page.review(text)
        page.click("#last")
        assert page.state()["review"]["text"].strip() == text.strip()
        assert history(page) == MOVES and page.text("#review-moves") == marks, notation
        assert page.position() == server.ask("query", moves=" ".join(MOVES))[1]["position"]


def test_a_reviewed_board_keeps_its_rules_and_score_in_the_box(page):
    page.open("#variant=torneo&limit=10&score=19-3&moves=a1+e1+a2")
    page.click("#tab-review", "#review-board")
    marks = page.text("#review"), page.text("#review-moves")
    assert "at 19–3 in a match to 20" in marks[0]
    page.pick("#variant", "avanzata")
    page.reload()
    page.click("#review-pasted")
    assert (page.text("#review"), page.text("#review-moves")) == marks
    assert "Rules here: Torneo: a match for points; limit: 10" in page.text("#status")


def test_a_pasted_game_keeps_its_match_score(page):
    page.load('[Variant "torneo"] [MatchScore "19-19"] c3')
    assert "Black wins 1 point in 12 plies" in page.text("#status")


def test_a_game_lost_by_uncovering_keeps_its_last_step(page):
    def assert_lost():
        assert page.position() == UNCOVERED and history(page)[-1] == "c3-b2"
        assert page.text("#status").startswith("White has won")
        assert "uncovered" in page.text("#status") and len(page.all(".cell.figure")) == 4

    page.review(UNCOVERING)
    page.click("#last")
    assert_lost()
    assert "White has won" in page.text("#review")
    page.load(UNCOVERING)
    assert_lost()
    page.reload()
    assert_lost()
    page.click("#tab-review", "#review-board", "#last")
    assert_lost()
    page.click("#tab-play", "#play-here")
    assert "This game goes to teeko" in page.text("#play-news")
    page.click("#tab-moves", "#back")
    page.play("a1-a2")
    assert "has won" not in page.text("#status") and history(page)[-1] == "a1-a2"


def test_notes_and_causes_are_shown(page):
    page.refusals_expected = True
    page.review(f'[Variant "torneo"] [MatchScore "20-0"] {LINE} 0-1')
    assert "in the tags is not used. At 20-0 a match to 20 is over" in page.text("#review")
    assert "Black has won 4 points" in page.text("#review")
    assert "The record says 0-1" in page.text("#review")
    page.review('[Start "5/5/2b2/5/5"] [Position "b4/5/5/5/5"] e1')
    assert "two tags give different starts" in page.text("#error").lower()
    page.load("c3 b2 *\n\na1 *")
    assert "games after the first are not used" in page.text("#notice")
    page.load("{a remark} *")
    assert "neither a position" in page.text("#error") and page.text("#notice") == ""
    assert page.state()["explore"]["board"]["moves"] == ["c3", "b2"]


@pytest.mark.parametrize("language, ahead, won, score", [
    ("English", "may score more", "Black has won 4 points", "you 23"),
    ("Italiano", "può valere di più", "Il Nero ha vinto 4 punti", "tu 23")])
def test_the_deciding_game_is_won_for_what_it_scores(page, language, ahead, won, score):
    page.pick("#language", language)
    page.follow("#variant=torneo&score=19-3&moves=" + LINE[:-3].replace(" ", "+"))
    assert ahead in page.text("#status")
    page.click("#tab-play", "#play-here")
    page.play("a4")
    assert page.text("#status").startswith(won) and score in page.text("#status")
    page.click("#tab-review", "#review-played", "#last")
    assert page.text("#status").startswith(won) and won in page.text("#review")
