"""Torneo near the end of a match."""
import pytest

AT_ONCE = "..wb./wb.../w..../...../wb..b b 0"
DELAY = "...w./wb.../b.w../w...b/b.... b 0"
TORNEO = ("--variant", "torneo")


def best(answer):
    return [(m["move"], m["plies"], m["points"]) for m in answer["moves"] if m["best"]]


@pytest.mark.parametrize("score, first", [
    ("19-19", ("d5-e4", 1, 1)), ("19-0", ("d5-e4", 1, 1)), ("18-19", ("b1-b2", 33, 2))])
def test_the_winner_takes_the_quickest_win_that_is_enough(teeko, server, score, first):
    answer = teeko.json("query", AT_ONCE, *TORNEO, "--score", score)
    assert best(answer)[0] == first and answer["ends_match"]
    asked = {"position": AT_ONCE, "variant": "torneo", "score": score}
    assert server.ask("query", **asked) == (200, answer)
    assert server.ask("move", **asked)[1]["move"] in [move for move, *_ in best(answer)]
    assert teeko.batch([AT_ONCE], *TORNEO, "--score", score, "--with-moves") == [answer]
    assert teeko.json("match", AT_ONCE, "--score", score)["games"][0]["plies"] == first[1]


def test_the_loser_of_the_match_only_delays(teeko):
    assert ("e2-d2", 22, -1) in best(teeko.json("query", DELAY, *TORNEO, "--to", 1))
    assert best(teeko.json("query", DELAY, *TORNEO)) == [("b4-c4", 4, -1)]
    assert "is over" in teeko.error("query", *TORNEO, "--score", "20-3")


def test_the_text_says_what_the_plies_leave_out(teeko):
    text = teeko.text("query", DELAY, *TORNEO)
    assert "22 plies are against the longest defence" in text and "Best play takes 4" in text
    assert "longest defence" not in teeko.text("query", DELAY, *TORNEO, "--to", 1)
    assert "fewer points: Black wins 1 point in 1 ply" in teeko.text("query", AT_ONCE, *TORNEO)


@pytest.mark.parametrize("words", [(AT_ONCE, "--score", "19-19"), (AT_ONCE,), (DELAY, "--line")])
def test_a_saved_answer_reads_back(teeko, words):
    for saved in (teeko.text("query", *words, *TORNEO), teeko.text("query", *words, *TORNEO,
                                                                   "--json")):
        assert teeko.json("query", "-", input=saved)["position"] == words[0]


def record(tags, moves=""):
    return f'[Variant "torneo"]\n[Position "{AT_ONCE}"]\n{tags}\n\n{moves}\n'


@pytest.mark.parametrize("tags, mark", [
    ("", "mistake"),
    ('[MatchTo "1"]', "best"),
    ('[MatchScore "19-3"]', "best"),
    ('[MatchScore "19-3"] [Human "white"]', "mistake"),
    ('[MatchScore "3-19"] [Human "white"] [MatchTo "20"]', "best"),
])
def test_review_takes_the_score_from_the_tags(teeko, tags, mark):
    game = teeko.json("review", "-", input=record(tags, "d5-e4"))["games"][0]
    assert game["moves"][0]["mark"] == mark


def test_review_says_why_it_cannot_use_a_score(teeko):
    for score, cause in (("1.5-0.5", "the tag MatchScore"), ("20-0", "is over")):
        text = teeko.text("review", "-", input=record(f'[MatchScore "{score}"]', "d5-e4"))
        assert "no match score" in text and cause in text


def test_the_perfect_player_and_the_hint_end_the_match(teeko, tmp_path):
    (tmp_path / "game").write_text(record('[MatchScore "0-19"] [Human "white"]'))
    events = teeko.json_lines("play", "--resume", tmp_path / "game")
    assert (events[1]["move"], events[-1]["winner"]) == ("d5-e4", "teeko")
    hint = teeko.json_lines("play", AT_ONCE, *TORNEO, "--to", 1, input="hint")[-1]
    assert hint["moves"][0]["move"] == "d5-e4"


def test_match_counts_the_forced_figures_only_if_asked(fresh):
    assert "can be forced" not in fresh.text("match", "--variant", "base", "--board", 4)
    assert len(list(fresh.tables.iterdir())) == 1
    assert "can be forced" in fresh.text("match", "--board", 4, "--forced")
