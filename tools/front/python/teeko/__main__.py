"""python -m teeko grade game.py"""
import argparse
import json
import os
import shlex
import sys
from pathlib import Path

from . import _course, _native
from ._errors import Error, InputError
from ._grading import report_of

COURSE_VARIANT = _native.course_variant
# No board is read from the user, so the switch that swaps its colours is left out.
RULE_OPTIONS = [option for option in _native.rule_options + _native.notation_options if option[1]]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m teeko", allow_abbrev=False)
    parser.add_argument("--version", action="version", version=f"teeko {_native.version}")
    grade = parser.add_subparsers(dest="command", required=True).add_parser(
        "grade", allow_abbrev=False, help="grade course programs as they stand",
        description="Grades files that have a class with a method make_move. It runs them, with"
        " your rights. Several take the same exam, and play each other.",
        epilog="Example: python -m teeko grade game.py --variant hollow-square")
    grade.add_argument("files", nargs="+", type=Path, metavar="FILE")
    for name, value, meaning in _native.grade_options + RULE_OPTIONS:
        grade.add_argument(f"--{name}", dest=name, metavar=value,
                           help=meaning.replace("default base", f"default {COURSE_VARIANT}"))
    for name, value, meaning in _native.file_options:
        grade.add_argument(f"--{name}", type=Path, metavar=value.strip("[]"), help=meaning)
    grade.add_argument("--threads", metavar="N", help="how many programs may think at once")
    grade.add_argument("--tables", metavar="DIR", help="the table folder")
    formats = grade.add_mutually_exclusive_group()
    formats.add_argument("--json", action="store_true", help="write JSON")
    formats.add_argument("--csv", action="store_true", help="write a row for each file")
    grade.add_argument("--quiet", action="store_true", help="write no progress")
    grade.set_defaults(variant=COURSE_VARIANT)
    return parser.parse_args()


def bot_command(path: Path) -> bytes:
    """The order of a set of strings may pick the move, so it is the same on each run."""
    words = [sys.executable, "-B", _course.__file__, str(path.absolute())]
    return os.fsencode("PYTHONHASHSEED=0 exec " + shlex.join(words))


def run(arguments: argparse.Namespace) -> None:
    def given(options: list[list[str]]) -> dict[str, str]:
        values = {name: getattr(arguments, name) for name, _, _ in options}
        return {name: value for name, value in values.items() if value is not None}

    for output, form, option in ((arguments.svg, "svg", "--svg"),
                                 (arguments.records, "pgn", "--records")):
        if not output:
            continue
        if output.exists() and any(map(output.samefile, filter(Path.exists, arguments.files))):
            raise InputError(f"{output} is a program to grade; name another file to write")
        _native.check_output(output, form, option)
    if arguments.reports:
        _native.check_output_folder(arguments.reports)
    rules = given(RULE_OPTIONS)
    spelled = " ".join(f"--{name}={value.replace(', ', ',')}" for name, value in rules.items())
    table = _native.Table(spelled, arguments.tables, None, False)
    report = report_of(*table.grade_course_programs(
        [(str(path) if str(path).isprintable() else ascii(str(path))[1:-1], bot_command(path))
         for path in arguments.files], given([*_native.grade_options, ["threads", "", ""]]),
        not arguments.quiet))
    text = report.csv if arguments.csv else report.text
    print(json.dumps(report.data) if arguments.json else text.rstrip(), flush=True)
    pages = report.pages.items() if arguments.reports else ()
    for output, text in ((arguments.svg, report.svg), (arguments.records, report.records),
                         *((arguments.reports / name, page) for name, page in pages)):
        if output:
            _native.write_file(output, text)


def main() -> int:
    try:
        run(parse_arguments())
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the exit would complain
    except (Error, OSError) as error:
        print(f"teeko: {error}", file=sys.stderr)
        return 2 if isinstance(error, InputError) else 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
