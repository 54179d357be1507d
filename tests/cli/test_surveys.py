"""find, diff, odds and ladder, and what a paper takes from the other commands."""
import csv
import io
import json
import shlex
from xml.etree import ElementTree

import pytest
from conftest import PROBLEM, PROGRAM, REFERENCE, ROOT

SURVEYS = json.loads((ROOT / "tests/data/surveys.json").read_text())
SMALL = ("--board", 4)


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text)))


def words_in(svg):
    return [one.text for one in ElementTree.fromstring(svg).iter() if one.tag.endswith("}text")]


@pytest.mark.parametrize("case", SURVEYS, ids=lambda case: " ".join(case["args"]))
def test_the_answers_of_an_independent_solver(teeko, case):
    answer = teeko.json(*case["args"])
    for key, wanted in case["answer"].items():
        if key == "counts":
            assert {one: {other: count for other, count in row.items() if count}
                    for one, row in answer[key].items()} == wanted
        else:
            assert answer[key] == pytest.approx(wanted, rel=0, abs=2e-6)


def test_find_counts_as_stats_does(teeko):
    rules = ("--variant", "hollow-diamond", "--limit", 4)
    stats = teeko.json("stats", *rules)
    for kind in ("mutual", "half"):
        assert teeko.json("find", "--zugzwang", kind, *rules)["count"] == stats[
            f"{kind}_zugzwangs"]["count"]
    assert teeko.json("find", "--pieces", 7, "--plies", 9, *rules)["count"] == stats[
        "layers"][7]["by_plies"][9]
    assert teeko.json("find", "--pieces", "0-5", "--reachable", *rules)["count"] == sum(
        layer["reachable"] for layer in stats["layers"][:6])


def test_reachable_takes_either_side_unless_a_clock_is_given(teeko):
    rules = ("--variant", "avanzata", "--limit-plies", 1, *SMALL)
    call = ("find", "--pieces", 8, "--reachable", *rules)
    assert teeko.json(*call)["count"] == 887040 == teeko.json("stats", *rules)["layers"][8][
        "reachable"]
    # No drop may complete a figure, so no game is over at clock 0.
    assert teeko.json(*call, "--plies", 0)["count"] > 0
    assert teeko.json(*call, "--plies", 0, "--clock", 0)["count"] == 0


@pytest.mark.parametrize("condition", ["--plies 3-", "--right-moves 1", "--only-moves"])
def test_a_range_of_clocks_counts_as_its_clocks_do(teeko, condition):
    rules = ("--variant", "torneo", "--limit", 4, *SMALL)
    call = ("find", "--pieces", 8, "--longest", "--show", 50, *condition.split(), *rules)
    found = teeko.json(*call, "--clock", "2-")
    assert found["count"] == sum(teeko.json(*call, "--clock", clock)["count"]
                                 for clock in range(2, 8))
    shown = found["positions"] + teeko.json(*call, "--clock", 5)["positions"]
    assert shown[-1]["position"].endswith(" w 5")
    for one, answer in zip(shown, teeko.batch([one["position"] for one in shown], *rules)):
        assert all(one[key] == answer[key] for key in ("position", "result", "plies", "points"))


def test_a_clock_that_changes_nothing_is_noted(teeko):
    assert "--clock" in teeko.run("find", "--pieces", 3, "--clock", 1, *SMALL).stderr


@pytest.mark.parametrize("rules", ["base --limit none", "torneo --board 4"])
def test_find_shows_the_longest_with_the_values_of_query(teeko, rules):
    flags = ("--variant", *rules.split())
    shown = teeko.json("find", "--longest", "--show", 30, *flags)["positions"]
    assert [one["plies"] for one in shown] == sorted((one["plies"] for one in shown), reverse=True)
    assert shown[0]["plies"] == max(
        len(layer["by_plies"]) - 1 for layer in teeko.json("stats", *flags)["layers"])
    for one, answer in zip(shown, teeko.batch([one["position"] for one in shown], *flags)):
        assert one.items() <= answer.items()
    assert shown == teeko.json("find", "--longest", "--show", 30, "--threads", 1, *flags)[
        "positions"]


def test_find_streams_a_table_that_it_cannot_hold(teeko):
    call = ("find", "--pieces", "6-8", "--right-moves", 1, "--pattern", "b?w?/????/????/????")
    assert teeko.json(*call, *SMALL, "--cache", 0) == teeko.json(*call, *SMALL)


def test_a_pattern_as_people_type_it(teeko):
    clean = teeko.json("find", "--pattern", ".b??/w???/????/????", *SMALL)
    assert clean["count"] > 0
    for typed in ("-X??/O???/????/????", "_ b * *\r\nr * * *\r\n* * * *\r\n* * * *\r\n",
                  ".b??w" + "?" * 11):
        assert teeko.json("find", "--pattern", typed, *SMALL) == clean
    assert teeko.json("find", "--pattern", ".w??/b???/????/????", "--swap-colours",
                      *SMALL) == clean


@pytest.mark.parametrize("call, cause", [
    ("find --pattern ?????/????/?????/?????/?????", "rank 4 has 4 cells"),
    ("find --pattern ????/????/????/????", "5 rows of 5 cells"),
    ("find --pattern bbbbb/?????/?????/?????/?????", "Black has 5 pieces"),
    ("find --pattern z", "'z' is not a cell"),
    ("find --zugzwang full", "mutual|half"),
    ("find --right-moves 3-1", "runs backward"),
    ("export --clock 0-50", "--clock"),
    ("find --clock 50", "--clock"),
    ("find --limit none --clock 0-", "at most 1,000,000 clocks"),
    ("export --limit none --clock 1001 --reachable", "at most 1000"),
    ("diff base", "two games"),
    ("diff base 'base --board 4'", "one board"),
    ("diff base junior --variant rombo", "two games"),
    ("odds random", "two players"),
    ("odds random clever", "'clever' is not"),
    ("odds random sight:2,noise:2", "from 0 to 1"),
    ("odds perfect random", "sight:all"),
    ("odds random random --limit none", "--limit 250"),
    ("odds random random --limit 251", "--limit 250"),
    ("odds random random --board 6", "up to 128 million"),
    ("bot --level best-reply", "teeko odds"),
    ("atlas --limit 1-1000000", "at most 2000")])
def test_bad_calls_name_the_cause_and_solve_nothing(fresh, call, cause):
    assert cause in fresh.error(*shlex.split(call))
    assert not fresh.tables.exists()


def test_diff_shows_the_simplest_with_both_values(teeko):
    found = teeko.json("diff", "base", "base --limit 2", "--result", "win,loss", *SMALL)
    positions = [one["position"] for one in found["positions"]]
    for key, limit in (("first", 25), ("second", 2)):
        answers = teeko.batch(positions, "--limit", limit, *SMALL)
        for one, answer in zip(found["positions"], answers):
            assert one[key].items() <= answer.items()
    fewest = next(layer["pieces"] for layer in found["layers"]
                  if layer["counts"]["win"]["draw"] + layer["counts"]["loss"]["draw"])
    assert sum(map(positions[0].split()[0].count, "bw")) == fewest
    assert not any([*found["counts"]["draw"].values(), *found["counts"]["illegal"].values()])
    assert positions[0] in teeko.text("diff", "base", "base --limit 2", *SMALL)


def test_the_odds_of_full_sight_are_the_value(teeko):
    rules = ("--variant", "scarne-standard", "--limit", 5)
    assert teeko.json("odds", "sight:all", "best-reply", "--position", PROBLEM, *rules)[
        "black_wins"] == pytest.approx(1)
    late = PROBLEM.replace(" 0", " 2")
    assert teeko.json("odds", "sight:all", "sight:all", "--position", late, *rules)["draws"] == 1
    over = teeko.json("odds", "random", "random", "--variant", "torneo", "--moves",
                      "a1 e1 a2 e2 a3 e3 a4")
    assert (over["black_wins"], over["black_points"], over["white_points"]) == (1, 4, 0)


def test_play_and_bot_take_the_players_of_odds(teeko):
    def answers(level):
        return {teeko.text("bot", "--level", level, "--seed", seed, "--variant", "scarne-standard",
                           input=PROBLEM + "\n").strip() for seed in range(8)}
    assert answers("sight:9") == {"e3-d4"}
    assert len(answers("sight:8")) > 1 and len(answers("sight:9,noise:0.9")) > 1
    events = teeko.json_lines("play", "--level", "Sight:3, noise:0.5", input="")
    assert events[0]["level"] == "sight:3,noise:0.5"


@pytest.mark.parametrize("seed", [0, 1])
def test_grade_samples_the_games_of_odds(teeko, seed):
    players, rules, games = ("sight:3,noise:0.2", "beginner"), (*SMALL, "--limit", 3), 1000
    bots = [f"{PROGRAM} bot --level {one} --board 4 --limit 3 --seed {seed}" for one in players]
    report = teeko.json("grade", "--bot", bots[0], "--bot", bots[1], *rules, "--games", games,
                        "--random-drops", 0, "--questions", 1, "--timeout", 60)
    counts = report["bots"][0]["rivals"][0]
    exact = teeko.json("odds", *players, *rules)
    for count, chance in (("wins", "black_wins"), ("draws", "draws"), ("losses", "white_wins")):
        spread = (games * exact[chance] * (1 - exact[chance])) ** 0.5
        assert abs(counts["as_black"][count] - games * exact[chance]) < 4 * spread


def test_the_longest_only_moves_go_by_their_lines(teeko):
    shown = teeko.json("find", "--variant", "torneo", *SMALL, "--only-moves", "--longest",
                       "--pieces", 6, "--show", 3000)["positions"]
    lengths = [len(one["line"]) for one in shown]
    assert lengths == sorted(lengths, reverse=True) != [one["plies"] for one in shown]


def test_a_games_own_limit_holds_in_a_diff(teeko):
    found = teeko.json("diff", "base --limit-plies 3", "base", "--limit", 2, *SMALL)
    assert [found[game]["rules"].split()[-1] for game in ("first", "second")] == ["3", "2"]
    assert "--limit would hold in neither game" in teeko.error(
        "diff", "base --limit-plies 3", "base --limit 4", "--limit", 2, *SMALL)


def test_a_ladder_is_made_of_odds(teeko, tmp_path):
    players = ("random", "sight:2", "sight:4")
    ladder = teeko.json("ladder", *players, *SMALL, "--svg", tmp_path / "ladder.svg")
    top = ladder["rungs"][2]
    games = [teeko.json("odds", *pair, *SMALL)
             for pair in (players[:0:-1], players[1:], players[2:] * 2)]
    assert [top["against_previous"]["as_black"]["score"],
            top["against_previous"]["as_white"]["score"],
            top["against_itself"]["score"]] == [game["score"] for game in games]
    assert [link["player"] for link in ladder["chain"]] == list(players)
    row = rows_of(teeko.text("ladder", *players, *SMALL, "--csv"))[2]
    assert float(row["score"]) == pytest.approx((games[0]["score"] + 1 - games[1]["score"]) / 2,
                                                abs=2e-6)
    assert set(players) <= set(words_in((tmp_path / "ladder.svg").read_text()))


def test_a_claim_about_players_can_fail(teeko):
    def verdict(*players):
        claim = {"statement": "s", "rules": "base --board 4",
                 "tests": [{"test": "ladder", "players": players, "at_least": 0.6}]}
        return teeko.json("claims", "--file", "-", input=json.dumps(claim))["claims"][0]["verdict"]
    assert (verdict("random", "easy"), verdict("easy", "random")) == ("confirmed", "refuted")


def test_csv_has_what_json_has(teeko):
    rows = rows_of(teeko.text("stats", "--variant", "junior", "--limit", "none", "--csv"))
    for pieces, layer in enumerate(REFERENCE["junior"]["layers"]):
        assert [sum(int(row["positions"]) for row in rows
                    if (row["pieces"], row["result"]) == (str(pieces), result))
                for result in ("win", "loss", "draw")] == [
                    layer["wins"], layer["losses"], layer["draws"]]

    call = ("diff", "base --figures line,square2", "avanzata", *SMALL)
    found = teeko.json(*call)
    rows = rows_of(teeko.text(*call, "--csv"))
    assert {row["first_rules"] for row in rows} == {found["first"]["rules"]}
    assert {(int(row["pieces"]), row["first"], row["second"], int(row["positions"]))
            for row in rows} == {
        (layer["pieces"], one, other, count) for layer in found["layers"]
        for one, counts in layer["counts"].items() for other, count in counts.items() if count}

    call = ("odds", "easy,noise:0.1", "random", "--variant", "torneo", *SMALL)
    [row] = rows_of(teeko.text(*call, "--csv"))
    assert row.items() <= {key: str(value) for key, value in teeko.json(*call).items()}.items()
    assert "black_points" in row


@pytest.mark.parametrize("call", ["stats", "claims --id published-problem", "atlas", "find",
                                  "diff base junior", "odds random random", "ladder random"])
def test_answers_name_the_version(teeko, call):
    assert teeko.json(*call.split(), *SMALL)["version"] == teeko.text("--version").split()[1]


def test_an_atlas_takes_ranges(teeko):
    assert teeko.json("atlas", "--limit", "1–3,7", "--board", "4-4") == teeko.json(
        "atlas", "--limit", "1,2,3,7", *SMALL)


def test_a_drawing_has_the_value_of_each_move(teeko):
    for call in (("query", PROBLEM, "--variant", "scarne-standard"), ("query", "--moves", "c2")):
        moves = teeko.json(*call)["moves"]
        words = words_in(teeko.text(*call, "--svg", "--with-moves"))
        assert sorted(word for word in words if word.rstrip("*") in ("win", "draw", "loss")) == (
            sorted(move["result"] + "*" * move["best"] for move in moves))
        assert sorted(word for word in words if word.startswith("in ")) == sorted(
            f"in {move['plies']}" for move in moves if move["plies"])
        assert not any(word.startswith("in ") for word in words_in(teeko.text(*call, "--svg")))
    for call in (("find", "--show", 3), ("diff", "base", "junior", "--show", 3)):
        assert sum("to move:" in word for word in words_in(teeko.text(*call, *SMALL, "--svg"))) == 3


def test_export_draws_clocks(teeko):
    rows = teeko.json_lines("export", "--sample", 3000, "--clock", "40-", "--result", "win",
                            "--pieces", 8, "--pattern", "?????/?????/??w??/?????/?????")
    assert {tuple(row["position"].split()[1:]) for row in rows} == {
        ("bw"[clock % 2], str(clock)) for clock in range(40, 50)}
    assert {row["position"][14] for row in rows} == {"w"}
    for row, answer in zip(rows, teeko.batch([row["position"] for row in rows], "--with-moves")):
        assert (row["result"], row["plies"]) == ("win", answer["plies"])
        assert set(row["best_moves"]) == {move["move"] for move in answer["moves"] if move["best"]}
