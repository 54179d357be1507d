"""Runs the three programs of solver/textbook. The unit tests compare their every position."""
import subprocess

import pytest
from conftest import BUILD

pytestmark = pytest.mark.parametrize("step", ["queue", "perfect_hash", "bit_matrix"])


def run(step, words):
    return subprocess.run([BUILD / f"textbook_{step}", *words], capture_output=True, text=True)


@pytest.mark.parametrize("rules, result", [
    ("--drops aaaa --limit-plies 15", "win in 23 for Black"),
    ("--drops aaaa --limit-plies 14", "draw"),
    ("--points xxx/x..:3", "win in 7 (3 points) for Black"),
])
def test_a_program_prints_the_result_that_teeko_gives(teeko, step, rules, result):
    words = f"--board 4 --figures line,xxx/x.. {rules}".split()
    answer = teeko.json("query", "..../..../..../.... b", *words)
    assert result.startswith(f"{answer['result']} in {answer['plies']}".removesuffix(" in None"))
    done = run(step, words)
    assert (done.returncode, done.stdout) == (0, f"{answer['rules']}: {result}\n")


@pytest.mark.parametrize("words, cause", [("--board 6", "128 million"), ("--steps hop", "hop")])
def test_a_program_refuses_what_it_cannot_solve(step, words, cause):
    done = run(step, words.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
