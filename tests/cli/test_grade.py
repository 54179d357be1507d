"""grade, with bots that are good, bad and broken."""
import shlex
import signal
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from conftest import LINUX, PROGRAM, ROOT, wait_until

STANDARD = ("--variant", "scarne-standard")
QUICK = ("--board", 4, "--questions", 3, "--games", 0)
EXAMPLE = (ROOT / "data/bot.py").read_text()


def level(name, *words):
    return shlex.join([PROGRAM, "bot", "--level", name, *map(str, words)])


def grade(bots, *words):
    """The words of a call in which no bot is late."""
    return ["grade", *(word for bot in bots for word in ("--bot", bot)), "--timeout", 600, *words]


def first_bot(teeko, bot, *words):
    return teeko.json(*grade([bot], *words))["bots"][0]


def script(text):
    return shlex.join([sys.executable, "-c", text])


def test_the_levels_are_told_apart(teeko, tmp_path):
    names = ["beginner", "easy", "medium", "hard", "expert", "perfect"]
    report = teeko.json(*grade(map(level, names), "--records", tmp_path / "games",
                               "--svg", tmp_path / "chart"))
    bots = report["bots"]
    assert [bot["sees_plies"] for bot in bots] == [1, 1, 3, 7, 13, 17]
    assert all(weak["exam"]["high"] < strong["exam"]["low"] for weak, strong in zip(bots, bots[1:]))
    assert (bots[-1]["score"], bots[-1]["failures"]) == (1, [])
    assert {bot["faults"] for bot in bots} == {0}
    assert all(rival["wins"] >= 1 for rival in bots[-1]["rivals"] + bots[-1]["levels"])
    assert bots[0]["rivals"][-1]["losses"] == bots[-1]["rivals"][0]["wins"] == 2
    games = teeko.json("review", tmp_path / "games")["games"]
    assert len(games) == 2 * (6 * 6 + 15)
    assert all(game["result"] == game["recorded_result"] for game in games)
    assert bots[2]["verdict"] in ElementTree.parse(tmp_path / "chart").getroot().itertext()


@pytest.mark.parametrize("rules", ["torneo --drops asas", "hollow-diamond --limit 3", "junior"])
def test_the_exam_agrees_with_query(teeko, rules):
    words = ("--variant", *rules.split(), "--notation", "course")
    report = first_bot(teeko, level("beginner", *words), *words, "--questions", 3)
    failures = report["failures"]
    assert report["faults"] == 0 and len(failures) > 15
    assert {(f["task"], f["position"].count(".") == 17) for f in failures} == {
        (task, moving) for task in ("win", "save") for moving in (True, False)}
    answers = teeko.batch([failure["position"] for failure in failures], "--with-moves", *words)
    assert {answer["to_move"] for answer in answers} == {"black", "white"}
    for failure, answer in zip(failures, answers):
        keeping = [m["move"] for m in answer["moves"] if m["result"] == answer["result"]]
        assert sorted(failure["best_moves"]) == sorted(keeping) and failure["best"] in keeping
        assert failure["played"] not in keeping and 4 * len(keeping) <= len(answer["moves"])
        assert failure["plies"] == (answer["moves"][0]["plies"] or
                                    max(m["plies"] or 0 for m in answer["moves"]))


def test_a_seed_repeats_the_exam(teeko):
    first, again, other = (first_bot(teeko, level("beginner", "--board", 4), *QUICK,
                                     "--seed", seed)["failures"] for seed in (1, 1, 2))
    assert first == again != other


def test_the_verdict_names_what_a_bot_overlooks(teeko):
    assert EXAMPLE in (ROOT / "docs/grading.md").read_text() and EXAMPLE.count("\n") == 20
    blind = level("easy", "--figures", "xxxx,square2")
    text = teeko.text(*grade([blind], *STANDARD, "--games", 0))
    assert "completes a diagonal" in text.splitlines()[0] and "Right is" in text
    assert "blocks a diagonal" in text.splitlines()[0] and "Try --" not in text


@pytest.mark.parametrize("graded, suggested", [
    ("base", {"line,square2": ["scarne-standard"], "line,.x./xox/.x.": ["hollow-diamond"]}),
    ("scarne-standard", {"line,x.x/.o./x.x": ["hollow-square"],
                         "line,.x./xox/.x.": ["hollow-diamond"], "line": []}),
    ("hollow-square", {"line,squares,diamonds": ["base"]})])
def test_other_rules_are_suggested(teeko, graded, suggested):
    bots = [level("easy", "--figures", plays) for plays in suggested]
    report = teeko.json(*grade(bots, "--variant", graded, "--games", 0))
    assert [(bot["likelier_figures"], bot["likelier_variants"])
            for bot in report["bots"]] == list(suggested.items())


@pytest.mark.parametrize("noise", [0.1, 0.3, 0.6])
def test_a_careless_bot_is_sent_to_no_other_rules(teeko, noise):
    bots = [level(f"easy,noise:{noise}", "--seed", seed) for seed in range(8)]
    report = teeko.json(*grade(bots, "--games", 0))
    assert {(bot["likelier_figures"], bot["rank"]) for bot in report["bots"]} == {(None, 1)}
    assert noise < 0.3 or not any(bot["missed_figures"] for bot in report["bots"])


def test_ranks_tell_a_careless_bot_from_a_careful_one(teeko):
    bots = [level("easy"), level("easy,noise:0.75"), level("easy", "--seed", 1), "exit"]
    report = teeko.json(*grade(bots, "--games", 0))
    assert [bot["rank"] for bot in report["bots"]] == [1, 3, 1, None]


# Five seconds pass on a Clock, while the grader waits for an answer.
DAWDLE = 'read p; echo late >> "$CLOCK_FILE"; exec sleep 600'


@pytest.mark.parametrize("threads, faults", [(1, 1), (2, 0)])
def test_a_bot_that_is_late_beside_another_is_asked_again_alone(teeko, clock, threads, faults):
    easy, mark = level("easy", "--board", 4), clock.path.with_name("started")
    held_up = f"[ -e {mark} ] || {{ touch {mark}; {DAWDLE}; }}; exec {easy}"
    report = teeko.json("grade", "--bot", held_up, "--bot", easy, *QUICK, "--timeout", 3,
                        "--threads", threads, env=clock.env)
    assert [bot["faults"] for bot in report["bots"]] == [faults, 0]


def assert_given_up(report, text, fault, cause):
    assert (report["score"], report["sees_plies"], report["faults"]) == (0, 0, 5)
    assert report["given_up"] and {one["fault"] for one in report["incidents"]} == {fault}
    assert cause in report["incidents"][0]["cause"]
    assert report["incidents"][0]["position"] in text and "\x1b" not in text


@pytest.mark.parametrize("bot, timeout, fault, cause", [
    ("exec sleep 600", 0.02, "late", "0.02 s"),
    pytest.param("echo broken >&2; exit 3", 600, "crashed", "status 3 (broken)",
                 marks=pytest.mark.platform)])
def test_a_broken_bot_is_given_up(teeko, bot, timeout, fault, cause):
    words = ("grade", "--bot", bot, *QUICK, "--timeout", timeout)
    assert_given_up(teeko.json(*words)["bots"][0], teeko.text(*words), fault, cause)


def test_every_kind_of_broken_bot_is_given_up(teeko, clock, tmp_path):
    """In one class, since it takes longer to set the exam than to fail it."""
    broken = [
        ('read p; yes | head -c 999999 >&2; echo late >> "$CLOCK_FILE"; yes >&2', "late", "(y"),
        ("kill -SEGV $$", "crashed", "signal 11"),
        ("kill -KILL $$", "crashed", "signal 9"),
        (script("import os; os.kill(os.getpid(), 9)"), "crashed", "signal 9"),
        (script("exit(137)") + " # it's; not a list", "crashed", "status 137"),
        ("exit 255", "crashed", "status 255"),
        ("exec >&-; sleep 0.05; exit 137", "crashed", "status 137"),
        ("no-such-program", "crashed", "not found"),
        ("yes c3", "flooded", "'c3'"),
        ("yes | tr -d '\\n'", "flooded", "yyy"),
        ("yes ''", "flooded", "more than one move"),
        ("while read p; do printf 'z9\\033\\377\\n'; done", "illegal", "z9")]
    words = ("grade", *(word for bot, _, _ in broken for word in ("--bot", bot)), *QUICK,
             "--timeout", 3, "--threads", 1)
    reports = teeko.json(*words, env=clock.env)["bots"]
    assert "\x1b" not in teeko.text(*words, "--reports", tmp_path / "pages", env=clock.env)
    pages = [path.read_text() for path in (tmp_path / "pages").iterdir()]
    for report, (_, fault, cause) in zip(reports, broken, strict=True):
        [page] = [page for page in pages if f"Bot:   {report['bot']}\n" in page]
        assert_given_up(report, page, fault, cause)


def test_a_bot_is_started_again_after_a_fault(teeko):
    tiring = f"head -n 1 | {level('perfect', '--board', 4)}"
    report = first_bot(teeko, tiring, "--board", 4, "--questions", 1)
    assert not report["given_up"] and 0.4 < report["score"] < 0.6
    assert [one["losses"] for one in report["levels"]] == [2] * 6


def test_answers_as_programs_write_them(teeko):
    bot = EXAMPLE.replace('print("-"', 'print("\\n ", "-"').replace(
        "move), flush=True", 'move).upper(), end=" \\r\\n", flush=True')
    assert first_bot(teeko, script(bot), *STANDARD)["faults"] == 0


def is_alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().split()[2] != "Z"
    except OSError:
        return False


@pytest.mark.parametrize("ending", [None, signal.SIGINT, signal.SIGKILL])
@pytest.mark.platform
def test_no_process_is_left_behind(teeko, clock, tmp_path, ending):
    pids = tmp_path / "pids"
    pids.touch()
    child = f"sh -c 'echo $$ >> {pids}; exec sleep 600'"
    escape = "setsid" if LINUX else ""  # only Linux can follow it out of its process group
    bot = f"trap '' TERM INT; read p; {child} & ({escape} {child} &); {child}"
    with teeko.start("grade", "--bot", bot, *QUICK, "--timeout", 1, env=clock.env,
                     stdout=subprocess.DEVNULL) as grader:
        for processes in [3] if ending else [3, 6, 9, 12, 15]:
            wait_until(lambda: len(pids.read_text().split()) == processes)
            grader.send_signal(ending) if ending else clock.advance(2)
    started = pids.read_text().split()
    if ending or not LINUX:
        wait_until(lambda: not any(map(is_alive, started)))
    assert not any(map(is_alive, started))


def test_what_grade_refuses(teeko, tmp_path):
    assert "--bot" in teeko.error("grade")
    for timeout in ("0", "soon", "nan", "1,5"):
        assert "--timeout" in teeko.error("grade", "--bot", "true", "--timeout", timeout)
    teeko.error("grade", "--bot", f"touch {tmp_path}/ran", "--records", tmp_path / "no/such",
                status=1)
    assert not (tmp_path / "ran").exists()


def test_review_does_not_flatter_a_lost_player(teeko):
    players = teeko.json("review", "-", input="c3 a1 d4 b1 b2 c1 e5 1-0")["players"]
    white = next(player for player in players if player["name"] == "White")
    assert (white["kept_share"], white["critical_moves"], white["critical_kept_share"]) == (
        1, 0, None)
    black = teeko.json("review", "-", input="a1 c3 e1 *")["players"][0]
    assert (black["critical_moves"], black["critical_kept_share"]) == (2, 0)
