"""The games of data/family.csv, as rows of a table and as a picture."""
from itertools import product

from family import PIECES, VARIANTS, Entry, stored

FILES, RANKS = range(3, 8), range(4, 9)
CELL, GAP, TOP = 62, 70, 74
COLOURS = {"win": "#9ecae1", "draw": "#e4e4e4", "loss": "#fdae6b"}
WINNERS = {"win": "Black", "loss": "White"}


def play_of(entry: Entry) -> str:
    if entry["unlimited_result"] == "draw":
        return "draw"
    late = "" if entry["result"] != "draw" else ", too late for the draw rule"
    return f"{WINNERS[entry['unlimited_result']]} wins in {entry['plies']}{late}"


def family_rows() -> list[list[object]]:
    entries = sorted(stored(), key=lambda entry: (entry["pieces_each"],
                                                  VARIANTS.index(entry["variant"])))
    return [[f"{entry['files']}×{entry['ranks']}", entry["pieces_each"], f"`{entry['variant']}`",
             play_of(entry), entry["longest_plies"], int(entry["positions"]),
             f"`{entry['digest']}`"] for entry in entries]


def text(x: float, y: float, words: object, size: int = 13) -> str:
    return f'<text x="{x:g}" y="{y:g}" font-size="{size}">{words}</text>'


def panel(variant: str, pieces: int, left: int, top: int) -> list[str]:
    """Ranks go across, and files down."""
    parts = [text(left + CELL * len(RANKS) / 2, top - 32, f"{variant}, {pieces} pieces each", 16)]
    parts += [text(left + CELL * (i + 0.5), top - 8, f"×{ranks}") for i, ranks in enumerate(RANKS)]
    parts += [text(left - 14, top + CELL * (i + 0.5) + 4, files) for i, files in enumerate(FILES)]
    for entry in stored():
        if (entry["variant"], int(entry["pieces_each"])) != (variant, pieces):
            continue
        x = left + CELL * RANKS.index(int(entry["ranks"]))
        y = top + CELL * FILES.index(int(entry["files"]))
        result = entry["result"]
        parts.append(f'<rect x="{x + 1}" y="{y + 1}" width="{CELL - 2}" height="{CELL - 2}" '
                     f'fill="{COLOURS[result]}"/>')
        lines = {4: "draw"} if result == "draw" else {-4: WINNERS[result],
                                                      13: f"in {entry['plies']}"}
        parts += [text(x + CELL / 2, y + CELL / 2 + lower, words) for lower, words in lines.items()]
    return parts


def family_svg() -> str:
    across, down = CELL * len(RANKS) + GAP, CELL * len(FILES) + TOP
    parts = [part for (row, pieces), (column, variant) in product(enumerate(PIECES),
                                                                  enumerate(VARIANTS))
             for part in panel(variant, pieces, 45 + column * across, TOP - 14 + row * down)]
    width, height = across * len(VARIANTS), down * len(PIECES)
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        'font-family="sans-serif" text-anchor="middle" fill="#1f2430" role="img">',
        "<title>Who wins on each board, and in how many plies</title>",
        f'<rect width="{width}" height="{height}" fill="#ffffff"/>', *parts, "</svg>\n"])
