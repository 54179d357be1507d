"""The checker: it accepts what `prove` writes, and nothing that is false."""
import random
import re
import shlex
import subprocess
from collections import Counter
from functools import cache

import pytest
from conftest import BUILD, PROBLEM, ROOT

SMALL = ("--variant", "scarne-standard", "--board", 4)


def run_checker(path):
    return subprocess.run([BUILD / "check", path], capture_output=True, text=True, timeout=900)


def check(path, status=0):
    done = run_checker(path)
    assert done.returncode == status, done.stderr
    assert ("Proved" in done.stdout) == (status == 0)
    return done.stdout + done.stderr


@pytest.fixture
def certified(teeko, tmp_path):
    def prove(*words):
        return teeko.json("prove", *words, "--output", tmp_path / "proof"), tmp_path / "proof"
    return prove


@pytest.fixture(scope="module")
def base_proof(teeko, tmp_path_factory):
    path = tmp_path_factory.mktemp("base") / "proof"
    teeko.run("prove", "--output", path)
    return path


def changed(path, old, new, text=None):
    text, count = re.subn(old, new, text or path.read_text(), count=1, flags=re.MULTILINE)
    assert count == 1
    path.with_suffix(".changed").write_text(text)
    return path.with_suffix(".changed")


def test_the_checker_stands_alone():
    includes = re.findall(r"#include (.*)", (ROOT / "tools/checker/check.cpp").read_text())
    assert includes and all(re.fullmatch(r"<[a-z_]+>", name) for name in includes)


@pytest.mark.parametrize("variant, plies, most", [("base", 11, 114), ("junior", 13, 197)])
def test_the_first_player_wins(certified, variant, plies, most):
    proof, path = certified("--variant", variant)
    assert (proof["result"], proof["plies"]) == ("win", plies)
    assert len(proof["strategy"]) <= most
    assert f"Black can force a win within {plies} plies" in check(path)


def test_scarnes_game_is_a_draw(certified):
    proof, path = certified("--variant", "scarne-standard")
    assert proof["result"] == "draw" and "strategy" not in proof
    output = check(path)
    assert sum(map(int, re.findall(r"stand in (\d+)", output))) == 44
    assert "neither side can force a win" in output


@pytest.mark.parametrize("rules", [
    "torneo --drops asas", "torneo --steps orthogonal --blocked loss --limit 4",
    "base --steps diagonal --blocked loss", "junior --drops aaaa", "junior --limit none",
    "base --figures line,xox/x.x --steps orthogonal --blocked draw",
    "base --figures xox/xox,xx/xo/x. --steps 0:3+diagonal --drop-wins forbid",
    "base --steps king+knight --limit-plies 3"])
def test_the_checker_agrees_under_awkward_rules(teeko, certified, rules):
    words = ("--variant", *rules.split(), "--board", 4)
    rows = teeko.json_lines("export", *words, "--sample", 6, "--balance", "--pieces", "5-8",
                            "--balance-layers")
    rows += teeko.json_lines("export", *words, "--sample", 2, "--plies", "5-")
    rows += teeko.json_lines("export", *words, "--sample", 1, "--plies", 0)
    for number, row in enumerate(rows):
        proof, path = certified(row["position"], *words, *(["--exact"] if number == 6 else []))
        assert (proof["result"], proof["plies"]) == (row["result"], row["plies"])
        assert ("neither" if row["plies"] is None else f"within {row['plies']} ") in check(path)


def test_the_json_holds_the_entries_of_the_certificate(certified):
    proof, path = certified("--variant", "rombo", "--centre", "allow")
    head = path.read_text().split("\n....", 1)[0]
    path.write_text(head + "".join(f"\n{key} {move}" for key, move in proof["strategy"].items())
                    + "\nend\n")
    check(path)


def test_a_false_strategy_is_refused(base_proof):
    for old, new, fault in [
        (r" b c3$", " b a1", "no answer"),
        (r"(\S+ b) d4$", r"\1 c3", "illegal move"),
        ("within 11", "within 9", "no win by ply 9"),
        ("within 11", "within 13", "sooner"),
        ("claim Black", "claim White", "no answer"),
        ("Black 1", "Black 2", "no figure scores"),
        (r"^figure \.x\./.*\n", "", "no answer"),
        ("step 1 by 1", "step 1 by 2", "no answer"),
        ("drop-wins allow", "drop-wins forbid", "no answer"),
        ("drops ssss", "drops sass", "no answer"),
        ("centre allow", "centre forbid", "illegal move"),
        ("limit-plies 50", "limit-plies 2", "no time"),
        ("^end\n", "", "ends too soon"),
        ("certificate 2", "certificate 3", "line 1 should be"),
        ("^end\n", "end\nclaim White 1 within 2\n", "after the end"),
        ("xx/xx", "xx/x", "not a figure"),
        ("xx/xx", "xx/xx/", "not a figure"),
        ("xx/xx", "xxx/xx.", "not a figure"),
        ("^step", "figure .../.xx/.xx scores 2\nstep", "repeats a figure"),
        ("(^step.*\n)+", "", "should be: step"),
        ("limit-plies 50", "limit-plies 4294967346", "should be: limit-plies"),
        (r"^(position \S+) b 0", r"\1 b 2", "before the last drop"),
        (r"^(position \S+) b 0", r"\1 w 0", "wrong numbers"),
        ("^position .*", "position bbb../...../....b/ww.../w.w.. b 1", "it is White's turn"),
        ("^position .*", "position bbbb./...../...../ww.../w.w.. b 0", "not a legal position"),
        (r" b c3$", " b a1-c3", "illegal move"),
        (r"^(\S+ b) c3$", r"\1 a1\n\1 c3", "earlier entry"),
        (r"position \S+", "position b/b/b/b/b/b/b/b/b/b/b/b/b/b/b", "not a board"),
    ]:
        assert fault in check(changed(base_proof, old, new), status=1), old


def test_no_defence_may_be_missing(certified):
    path = certified(PROBLEM, "--variant", "scarne-standard")[1]
    entries = re.findall(r"^[bw./]+ b .*\n", path.read_text(), re.MULTILINE)
    assert len(entries) >= 4
    for entry in entries:
        assert "no answer" in check(changed(path, re.escape(entry), ""), status=1)


def test_a_false_table_is_refused(teeko, certified):
    path = certified(*SMALL)[1]
    for old, new, fault in [
        (r"^(?=.{495}$)([.a-z]*?)b", r"\1.", "does not follow"),
        (r"^(?=.{495}$)([.a-z]*?)\.", r"\1d", "does not follow"),
        (r"^(?=.{495}$)([.a-z]*?)d", r"\1f", "does not follow"),
        (r"^(.{495})$", r"\1.", "too long"),
        (r"^.(.{494})$", r"\1", "lacks a distance"),
        (r"^.(.{494})$", r"?\1", "not a distance"),
        (r"^.(.{494})$", r"ZZZZZZZZb\1", "not a distance"),
        (r"^.(.{494})$", r"A.\1", "leading zero"),
        (r"^(.{495})$", r"\1B", "ends within a distance"),
        (r"^(.{495})$", "\\1\0more", "not printable"),
        ("centre allow", "centre forbid", "bans a centre"),
        ("step 0 by 1", "step 0 by 1\nstep 0 by 4", "does not fit"),
        ("xx/xx", "x...x/x...x", "does not fit"),
        (r"position .*", "position ..../..../..../.... b 40", "before the last drop"),
        ("xx/xx", "x.x/.../x.x", "does not follow"),
        ("step 1 by 1\n", "", "does not follow"),
        ("claim draw", "claim Black 1 exactly 13", "another value"),
        (r"position .*", "position bbb./..../..../www. b 0", "claim denies"),
    ]:
        assert fault in check(changed(path, old, new), status=1), old


def test_a_draw_by_the_clock_alone(teeko, certified):
    won = teeko.json("export", *SMALL, "--sample", 1, "--plies", 9, "--pieces", 8)["position"]
    proof, path = certified(won[:-1] + "42", *SMALL)
    assert proof["result"] == "draw" and "neither" in check(path)
    assert "claim denies" in check(changed(path, " b 42", " b 40"), status=1)
    assert "claim denies" in check(changed(path, "plies 50", "plies 51"), status=1)
    path = certified(won, *SMALL, "--exact")[1]
    assert "within 9 plies, and no quicker" in check(path)
    for claim in ("Black 1 exactly 11", "White 1 exactly 9"):
        assert "another value" in check(changed(path, "Black 1 exactly 9", claim), status=1)


def test_a_certificate_as_an_editor_saves_it(base_proof, tmp_path):
    path = tmp_path / "proof"
    path.write_text(base_proof.read_text().strip().replace("\n", " \r\n\r\n"), encoding="utf-8-sig")
    check(path)
    assert "cannot be read" in check(path.with_name("missing"), status=1)


def test_a_claim_gives_the_command_that_proves_it(teeko, tmp_path):
    evidence = teeko.json("claims", "--id", "centre-ban-needed-advanced")["claims"][0]["evidence"]
    teeko.run(*shlex.split(evidence[0]["prove"])[1:], cwd=tmp_path)
    assert "within 13 plies" in check(tmp_path / "claim.proof")


def test_the_margins_of_a_picture_may_hang_over_the_edge(base_proof):
    assert "no win by ply 1" in check(ROOT / "tests/data/padded.proof", status=1)
    padded = changed(base_proof, "xx/xx", "......./.xx..../.xx....")
    assert ".xx.... scores 1\n    which can stand in 16 places" in check(padded)


def test_a_win_for_fewer_points_may_be_quicker(teeko, certified):
    rules = ("--variant", "torneo", "--board", 4)
    rows = teeko.json_lines("export", *rules, "--sample", 200, "--result", "win", "--pieces", 8)
    unscored = teeko.batch([row["position"] for row in rows], *rules, "--points", "none")
    row = next(row for row, quickest in zip(rows, unscored) if quickest["plies"] < row["plies"])
    points, plies = row["points"], row["plies"]
    path = certified(row["position"], *rules, "--exact")[1]
    assert check(path).endswith(f"worth {points} or more within {plies} plies, but cannot force "
                                f"that much sooner, or more than {points} at all.\n")


def test_a_figure_made_past_the_limit_wins_nothing(certified):
    path = certified("bbb./w..b/..../www. w 1", *SMALL, "--moves", "a3-a2 d3-d4")[1]
    assert "Black can force a win within 0 plies" in check(path)
    check(changed(path, "plies 50", "plies 3"))
    assert "no time" in check(changed(path, "plies 50", "plies 2"), status=1)
    path = certified("bbbb/..../w.../www. w 51", *SMALL)[1]
    assert "neither" in check(path)
    assert "claim denies" in check(changed(path, "plies 50", "plies 51"), status=1)


def test_rules_that_leave_no_drop_are_refused(tmp_path):
    # Every empty cell would complete one of Black's figures, and no rule lets Black pass.
    pictures = ["xxxx", "xxx/x..", "xxx/.x.", "xxx./...x", "xxx/.../x..", "xxx/.../.x.",
                "xxx./..../...x", "xxx/.../.../x.."]
    (tmp_path / "proof").write_text("\n".join([
        "teeko-certificate 1", "board 4", *(f"figure {rows} scores 1" for rows in pictures),
        "step 0 by 1", "blocked loss", "drop-wins forbid", "drops ssss", "centre allow",
        "limit-plies 50", "position bbb./..../..../.www b 0", "claim White 1 within 0", "end"]))
    assert "no legal drop" in check(tmp_path / "proof", status=1)


def altered(text, chance, positions):
    """A certificate with one of its rules, its position, its clock or its claim changed."""
    pick = chance.choice
    clock = pick([0, 1, 2, 3, 40, 41, 46, 47, 48, 49, 50, 51, 52])
    picture = pick(["xxx/.x.", "xxx/x..", "xx./.xx", "xox/x.x", "x.x/.o./x.x", "xx/xx", "xxxx"])
    points = chance.randint(1, 4)
    old, new = pick([
        (r"^figure .*\n", ""),
        (r"^figure \S+", f"figure {picture}"),
        (r"^figure (\S+)", lambda found: f"figure {padded(found[1])}"),
        (r"^(?=step)", f"figure {picture} scores {points}\n"),
        (r"^(?=figure)", f"figure {padded(picture)} scores {points}\n"),
        (r"scores \d", f"scores {points}"),
        (r"^step .*\n", ""),
        (r"^(?=blocked)", f"step {chance.randint(0, 2)} by {chance.randint(1, 4)}\n"),
        (r"^blocked .*", "blocked " + pick(["pass", "loss", "draw"])),
        (r"^drop-wins .*", "drop-wins " + pick(["allow", "forbid"])),
        (r"^drops .*", "drops " + "".join(chance.choices("sa", k=4))),
        (r"^centre .*", "centre forbid"),
        (r"^limit-plies .*", f"limit-plies {pick(['none', 0, 1, 2, 3, 5, 8, 13, 51])}"),
        (r"^position .*", f"position {pick(positions)}"),
        (r"^position \S+", f"position {pick(positions).split()[0]}"),
        (r"^(position \S+ .) .*", rf"\1 {clock}"),
        (r"^(position \S+) .*", rf"\1 {'bw'[clock % 2]} {clock}"),
        (r"^position .*\nclaim .*", f"position {pick(positions)[:-1]}{clock}\nclaim draw"),
        (r"^claim (Black|White)", "claim " + pick(["Black", "White"])),
        (r"^(claim \w+) \d", rf"\1 {points}"),
        (r"(within|exactly) (\d+)", lambda found: f"{found[1]} {int(found[2]) + pick([-2, 1, 2])}"),
        (r"^claim .*", "claim " + pick(["draw", "Black 1 exactly 1", "White 1 within 2"])),
    ])
    places = list(re.finditer(old, text, re.MULTILINE))
    if not places:
        return text
    start = pick(places).start()
    return text[:start] + re.sub(old, new, text[start:], count=1, flags=re.MULTILINE)


def padded(picture):
    rows = picture.split("/")
    return "/".join(row.ljust(4, ".") for row in rows + [""] * (4 - len(rows)))


@cache
def queried(teeko, *words):
    return teeko.json("query", *words)


def value_by_the_table(teeko, text, goal=None):
    """The winner, points and plies of a certificate's position, under the rules that it states.

    With a `goal`, it is the quickest win for that many points or more, whatever the clock."""
    lines = dict(re.findall(r"^([a-z-]+) (.*)", text, re.MULTILINE))
    figures = {rows: int(points) for rows, points in re.findall(r"figure (\S+) scores (\d)", text)}
    if goal:
        figures = {rows: min(points, goal) for rows, points in figures.items()}
        lines["limit-plies"] = "none"
    lines["figures"] = ",".join(figures)
    lines["points"] = ",".join(f"{rows}:{points}" for rows, points in figures.items())
    lines["steps"] = "+".join(map(":".join, re.findall(r"step (\d) by (\d)", text)))
    options = "board figures points steps blocked drop-wins drops centre limit-plies".split()
    value = queried(teeko, lines["position"], *(f"--{key}={lines[key]}" for key in options))
    if value["result"] == "draw":
        return None, 0, None
    black_wins = (value["to_move"] == "black") == (value["result"] == "win")
    return "Black" if black_wins else "White", abs(value["points"]), value["plies"]


def assert_true_by_the_table(teeko, text, verdict):
    winner, points, plies = value_by_the_table(teeko, text)
    if verdict == "neither side can force a win":
        assert winner is None
        return
    said = re.fullmatch(r"(\w+) can force a win(?: worth (\d) or more)? within (\d+) pl\w+(.*)",
                        verdict)
    goal, within, denial = int(said[2] or 1), int(said[3]), said[4]
    assert winner == said[1] and points >= goal
    assert value_by_the_table(teeko, text, goal)[2] <= within
    if denial == ", and no quicker or better one":
        assert points == int(re.search(r"claim \w+ (\d)", text)[1])
        assert value_by_the_table(teeko, text, goal=1)[2] == within
    elif denial:
        assert denial == f", but cannot force that much sooner, or more than {goal} at all"
        assert (points, plies) == (goal, within)


@pytest.mark.parametrize("rules", [
    "scarne-standard", "torneo --drops sasa", "junior --blocked loss --drop-wins forbid",
    "hollow-square --steps orthogonal --points line:2 --blocked loss"])
def test_whatever_is_accepted_is_true(teeko, tmp_path, rules):
    words = ("--variant", *rules.split(), "--board", 4)
    rows = teeko.json_lines("export", *words, "--sample", 4, "--plies", "2-7", "--pieces", "6-8",
                            "--balance-layers")
    rows += teeko.json_lines("export", *words, "--sample", 1, "--plies", 0)
    rows += teeko.json_lines("export", *words, "--sample", 1, "--result", "draw", "--pieces", 8)
    positions = [row["position"] for row in rows]
    originals = [teeko.text("prove", position, *words, "--output", "-") for position in positions]
    originals += [teeko.text("prove", position, *words, "--exact", "--output", "-")
                  for position in positions[2:4]]
    chance = random.Random(rules)
    texts = Counter()
    for text in originals * 30:
        for _ in range(chance.randint(1, 2)):
            text = altered(text, chance, positions)
        if text not in originals:
            texts[text] += 1
    accepted = refused = 0
    for text, times in texts.items():
        (tmp_path / "proof").write_text(text)
        done = run_checker(tmp_path / "proof")
        if done.returncode == 0:
            print(done.stdout)  # which pytest shows if the claim is false
            assert_true_by_the_table(teeko, text, re.search(r"position: (.*)\.", done.stdout)[1])
            accepted += times
        else:
            assert done.returncode == 1 and done.stderr.startswith("Not proved: ")
            refused += times
    assert accepted >= 25 and refused >= 25
