"""The check that includes point one way."""
import subprocess
import sys

import pytest

from conftest import ROOT


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


@pytest.mark.parametrize("arrows, cause", [
    ({"tools/features/new": "solver/newer", "solver/newer": "core/game"}, ""),
    ({"core/text": "solver/kernel"}, "from tests to tools to solver to core"),
    ({"tools/features/one": "tools/features/two"}, "include a feature"),
    ({"tools/front/cli": "tools/front/server"}, "nothing includes a way in"),
    ({"tools/features/one": "tools/api"}, "only a way in"),
    ({"tests/oracle": "core/game"}, "stands alone"),
    ({"solver/proof": "solver/kernel"}, "shares nothing"),
    ({"solver/kernel": "solver/survey"}, "stands below"),
    ({"core/text": "core/text/../../tools/api"}, "from the top of the tree"),
    ({"core/a": "core/b", "core/b": "core/c", "core/c": "core/a"}, "include each other"),
])
def test_includes_point_one_way(tmp_path, arrows, cause):
    write(tmp_path, {f"{used}/x.hpp": "" for used in arrows.values()})
    write(tmp_path, {f"{user}/x.cpp": f'#include "{used}/x.hpp"' for user, used in arrows.items()})
    done = subprocess.run([sys.executable, ROOT / "scripts/layers.py", tmp_path], text=True,
                          capture_output=True)
    assert done.returncode == bool(cause) and cause in done.stderr
