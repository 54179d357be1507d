#!/usr/bin/env python3
"""Regenerates the tables and pictures of docs/results.md, docs/strategy.md and the README."""
import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from family_map import family_rows, family_svg

ROOT = Path(__file__).resolve().parents[1]
PROGRAM = Path(os.environ.get("TEEKO_BUILD", ROOT / "build")).resolve() / "teeko"
PICTURES = {"docs/images/base.svg": "base", "docs/images/standard.svg": "scarne-standard"}
LARGE_BOARDS = (("scarne-standard", 6), ("base", 6), ("scarne-standard", 7), ("base", 7),
                ("base", 8))
REPERTOIRE = "book --variant scarne-standard --for"
LADDERS = {"docs/images/ladder-standard.svg": "scarne-standard",
           "docs/images/ladder-base.svg": "base"}


def run(command: str) -> str:
    return subprocess.check_output([str(PROGRAM), *command.split(), "--quiet"], text=True, cwd=ROOT)


@cache
def ask(command: str) -> Any:
    return json.loads(run(command + " --json"))


def table(headings: str, rows: Iterable[Sequence[object]]) -> str:
    """A heading that ends in > is aligned right."""
    names = headings.split("|")
    lines = [[name.rstrip(">") for name in names], ["--:" if ">" in n else "---" for n in names]]
    lines += [[f"{cell:,}" if isinstance(cell, int) else str(cell) for cell in row] for row in rows]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def outcome(value: Any) -> str:
    if value["result"] == "draw":
        return "draw"
    score = abs(value.get("points", 0))
    points = f" {score} point{'s' if score > 1 else ''}" if score else ""
    return f"{'Black' if value['result'] == 'win' else 'White'} wins{points} in {value['plies']}"


def winning_drops(stats: Any) -> list[str]:
    return [cell for cell, value in stats["first_drops"].items() if value["result"] == "win"]


def summary(rules: str) -> list[object]:
    return summary_of(rules, ask(f"stats --variant {rules}"))


def summary_of(rules: str, stats: Any) -> list[object]:
    decided = sum(layer["wins"] + layer["losses"] for layer in stats["layers"])
    legal = decided + sum(layer["draws"] for layer in stats["layers"])
    return [f"`{rules}`", stats["figures"], outcome(stats["start"]),
            " ".join(winning_drops(stats)) or "none", f"{decided / legal:.1%}",
            stats["draw_rule"]["sufficient_limit_plies"], stats["draw_rule"]["drawn_positions"]]


SUMMARY = ("Rules|Figures>|Perfect play (plies)|Winning first drops|Decided>|Limit needed>|"
           "Drawn by the limit>")


def named() -> list[str]:
    return [variant["name"] for variant in ask("variants")["variants"]]


def headline() -> str:
    return table("Variant|Figures>|Perfect play (plies)", (summary(name)[:3] for name in named()))


def oddities() -> str:
    def row(name: str) -> list[object]:
        stats = ask(f"stats --variant {name}")
        return [f"`{name}`", sum(layer["reachable"] for layer in stats["layers"]),
                *(stats[key]["count"] for key in ("mutual_zugzwangs", "half_zugzwangs", "blocked"))]
    return table("Variant|Reachable>|Mutual zugzwangs>|Half zugzwangs>|Blocked>", map(row, named()))


def forms() -> str:
    names = [name for name in named() if name.startswith("scarne")]
    names = sorted(names + [form["name"] for form in ask("variants")["forms"]])
    extras = ("", "--limit none", "--centre forbid", "--centre forbid --limit none")
    return table("Form|25-move rule|No limit|Centre ban|Centre ban, no limit", (
        [f"`{name}`", *(outcome(ask(f"query --variant {name} {extra}")) for extra in extras)]
        for name in names))


def claims() -> str:
    def section(kind: str, title: str) -> str:
        own = [claim for claim in ask("claims")["claims"] if claim["kind"] == kind]
        words = [claim.get("answer", claim["verdict"]) for claim in own]
        tally = ", ".join(f"{count} {word}" for word, count in Counter(words).most_common())
        headings = "Question|Source|Answer" if kind == "question" else "Statement|Source|Verdict"
        return f"**{title}:** {tally}.\n\n" + table("Id|" + headings, (
            [f"`{claim['id']}`", claim["statement"], claim["source"], word]
            for claim, word in zip(own, words)))
    return "\n".join([section("scarne", "What Scarne is reported to have said"),
                      section("published", "What others have published"),
                      section("question", "Our own questions, which nobody asserted")])


def strategy() -> str:
    return "```\n" + run("prove").split("\n\nFor a certificate")[0].split("\n\n", 1)[1] + "\n```\n"


def hold_black() -> str:
    return "```\n" + run(REPERTOIRE + " black").split("\n\n")[-1] + "```\n"


def hold_white() -> str:
    book = ask(REPERTOIRE + " white")
    only = sum(line["only"] for line in book["tree"] if not line["repeat"])

    def row(line: Any) -> list[object]:
        moves = ask(f"query --variant scarne-standard --moves {line['defence'][0]}")["moves"]
        holding = [move["move"] for move in moves if move["result"] == "draw"]
        return [line["defence"][0], line["answer"],
                "any" if len(holding) == len(moves) else " ".join(holding)]
    return (f"The repertoire has {len(book['strategy'])} positions, and in {only} of them only one "
            "move holds.\n\n" + table("Black's first drop|White's answer|All the answers that hold",
                                      (row(line) for line in book["tree"] if line["depth"] == 0)))


def torneo() -> str:
    match = ask("match")
    score = "–".join(map(str, match["score"]))
    return (f"The {match['winner']} player wins the match {score}, in {len(match['games'])} games."
            "\n\n" + table("Figure|Points>|Can be forced in>|Longest (plies)>|From the start", (
                [f"`{figure['kind']}`", figure["points"], figure["forced_positions"],
                 figure["longest_plies"], "no" if figure["start"]["result"] == "draw" else "yes"]
                for figure in match["figures"])))


def readings() -> str:
    return table(SUMMARY, map(summary, (
        "base", "base --figures line,squares,diamonds,skew", "base --limit-plies 25", "junior",
        "junior --blocked loss", "junior --blocked draw", "torneo",
        "torneo --figures line,squares,diamonds")))


def atlas() -> str:
    found = ask("atlas")
    entries = {entry["rules"]: entry for entry in found["rule_sets"]}

    def row(family: Any) -> list[object]:
        simplest = entries[family["fair"][0]]
        drops = (simplest[f"{kind}_drops"] for kind in ("chooser_winning", "drawing",
                                                        "chooser_losing"))
        return [f"`{simplest['rules']}`", len(family["fair"]) - 1,
                f"{simplest['movement_decided_share']:.1%}",
                f"{simplest['mistake_share']:.0%} ({simplest['mistake_share_with_lost']:.0%})",
                f"{simplest['chooser'].title()}: " + ", ".join(str(len(kind)) for kind in drops)]
    return (f"{len(found['fair_and_sharp'])} of the {len(entries)} rule sets are fair. The sharpest"
            " are:\n\n" + table("Rules|Other fair placements>|Decided in movement>|Mistakes>|"
                                "First drop", map(row, found["families"][:8])))


def large_row(rules: str, stats: Any, proof: Any) -> list[object]:
    name, figures, start, _, decided, *_ = summary_of(rules, stats)
    return [name, figures, start, len(winning_drops(stats)), decided,
            max(win["plies"] for win in stats["longest_wins"]),
            f"`{proof['tables'][0]['digest']}`"]


def large_boards(sides: Sequence[int]) -> str:
    """The rows of other sides stay as they are."""
    def row(variant: str, side: int) -> Sequence[object]:
        rules = f"{variant} --board {side}"
        if side not in sides:
            page = (ROOT / "docs/results.md").read_text("utf-8")
            return page[page.index(f"| `{rules}` |"):].splitlines()[0].strip("| ").split(" | ")
        with tempfile.TemporaryDirectory() as folder:
            flags = f"--variant {rules} --limit none --tables {folder}"
            run(f"solve {flags}")
            return large_row(rules, ask(f"stats {flags}"), ask(f"verify {flags}"))
    return table("Rules, with no limit|Figures>|Perfect play (plies)|"
                 "Number of winning first drops>|Decided>|Longest win>|Digest of the proof",
                 (row(*board) for board in LARGE_BOARDS))


def ladder(picture: str, rules: str) -> str:
    """Also writes the picture, so that the games are worked out once."""
    found = ask(f"ladder --variant {rules} --svg {picture}")

    def row(rung: Any) -> list[object]:
        met, alone = rung["against_previous"], rung["against_itself"]
        scores = met and (met["as_black"]["score"], 1 - met["as_white"]["score"], met["score"])
        return [f"`{rung['player']}`", *([f"{one:.1%}" for one in scores] if met else [""] * 3),
                f"{alone['draws']:.1%}", f"{alone['black_wins'] - alone['white_wins']:+.1%}"]
    chain = ", ".join(f"`{link['player']}`" for link in found["chain"])
    return (f"In `{rules}` the depth is **{found['depth']}**, by the chain {chain}.\n\n"
            + table("Player|As Black>|As White>|Score>|Draws>|Black's edge>",
                    map(row, found["rungs"]))
            + f"\n![The ladder of {rules}]({picture.removeprefix('docs/')})\n")


BLOCKS: dict[str, Callable[[], str]] = {
    "headline": headline, "variants": lambda: table(SUMMARY, map(summary, named())),
    "oddities": oddities, "forms": forms, "claims": claims, "torneo": torneo,
    "readings": readings, "atlas": atlas, "strategy": strategy,
    "hold_black": hold_black, "hold_white": hold_white,
    "family": lambda: table("Board|Pieces>|Variant|Perfect play (plies)|Longest, in movement>|"
                            "Positions>|Digest of the proof", family_rows())}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if anything would change")
    parser.add_argument("--large", nargs="*", type=int, choices=(6, 7, 8), metavar="SIDE",
                        help="also solve and prove these boards in $TMPDIR; 6 and 7 if none")
    parser.add_argument("--ladder", action="store_true",
                        help="also work out the ladders, which takes ten minutes")
    options = parser.parse_args()
    blocks = dict(BLOCKS)
    if options.large is not None:
        blocks["large"] = lambda: large_boards(options.large or (6, 7))
    if options.ladder:
        blocks["ladder"] = lambda: "\n".join(ladder(*one) for one in LADDERS.items())

    def fill(block: re.Match[str]) -> str:
        return block[1] + blocks[block[2]]() if block[2] in blocks else block[0]

    texts = {name: run(f"stats --variant {rules} --svg") for name, rules in PICTURES.items()}
    texts["docs/images/strategy.svg"] = run("prove --svg")
    texts["docs/images/two-threats.svg"] = run("query --moves c3,b1,d4,c1 --line --svg")
    texts["docs/images/hold-black.svg"] = run(REPERTOIRE + " black --svg")
    texts["docs/images/hold-white.svg"] = run(
        "query --variant scarne-standard --moves c3 --with-moves --svg")
    texts["docs/images/family.svg"] = family_svg()
    for name in ("README.md", "docs/results.md", "docs/strategy.md"):
        texts[name] = re.sub(r"(<!-- generated: (\w+) -->\n).*?(?=<!-- end -->)", fill,
                             (ROOT / name).read_text("utf-8"), flags=re.DOTALL)
    for name, text in texts.items():
        if not options.check:
            (ROOT / name).write_text(text, "utf-8")
        elif (ROOT / name).read_text("utf-8") != text:
            sys.exit(f"{name} is out of date; run scripts/results.py")


if __name__ == "__main__":
    main()
