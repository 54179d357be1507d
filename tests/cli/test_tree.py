"""The two rules that the build keeps for the tree: layers, and private names."""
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


def test_files_of_a_target_may_share_private_names(tmp_path):
    # Each is a private declaration, and an expression that gives the file's number through it.
    kinds = [("int number() { return @; }", "number()"),
             ("constexpr int kNumber = @;", "kNumber"),
             ("constexpr int kList[] = {@};", "kList[0]"),
             ("struct Box {\n  int inside = @;\n};", "Box().inside"),
             ("enum class Kind : char { first = @ };", "int(Kind::first)"),
             ("enum Step@ { only = @ };", "only"),
             ("alignas(64) int aligned = @;", "aligned"),
             ("}  // namespace\nstatic int old() { return @; }\nnamespace {", "old()"),
             ("using Bytes = char[@];", "sizeof(Bytes)"),
             ("template <class T>\n[[nodiscard]] T\nmade() {\n  return @;\n}", "made<int>()")]
    # Compiled together, the last would silently call the overload of the one before.
    pieces = kinds + kinds + [("constexpr int kLimit = @;", "kLimit"),
                              ("int of(int) { return @; }", "of(0)"),
                              ("int of(long) { return @; }", "of(0)")]
    numbers = range(1, len(pieces) + 1)
    write(tmp_path, {
        f"{n}.cpp": f"namespace {{\n{private.replace('@', str(n))}\n}}  // namespace\n"
                    f"int file_{n}() {{ return {use}; }}\n"
        for n, (private, use) in zip(numbers, pieces)})
    write(tmp_path, {
        "limit.hpp": "inline constexpr int kLimit = 0;\n",
        "main.cpp": '#include "limit.hpp"\n' + "".join(f"int file_{n}();" for n in numbers)
                    + "int main() { return "
                    + " || ".join(f"file_{n}() != {n}" for n in numbers) + "; }",
        "CMakeLists.txt": f"""cmake_minimum_required(VERSION 3.20)
            project(twins CXX)
            include("{ROOT}/scripts/batches.cmake")
            add_executable(twins main.cpp {" ".join(f"{n}.cpp" for n in numbers)})
            teeko_keep_private_names_apart("${{PROJECT_SOURCE_DIR}}/limit.hpp")"""})
    for command in (["cmake", "-B", "build"], ["cmake", "--build", "build"], ["build/twins"]):
        subprocess.run(command, cwd=tmp_path, check=True)
    assert len(list(tmp_path.glob("build/**/twins.dir/**/*.o"))) == 1 + len(kinds) + 2
