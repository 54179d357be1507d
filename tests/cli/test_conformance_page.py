"""The page's adapter in the conformance suite: it reads what a user sees."""
import re
from urllib.parse import urlencode

from browsing import browser, page  # noqa: F401
from questions import ask_batch, conformance_questions, moves_in, value, value_in

SHOWN = """return [document.querySelector('#position').textContent,
    document.querySelector('#status').textContent, document.querySelector('#error').textContent,
    [...document.querySelectorAll('#ranked button')].map((button) => [button.firstChild.textContent,
        button.querySelector('.badge').textContent, button.textContent.includes('★')])]"""


def outcome_in(text, side):
    """Of a sentence such as "Black wins 2 points in 13 plies", for the side to move."""
    won = re.match(r"(Black|White) (?:wins|has won)(?: (\d) points?)?(?: in (\d+) pl)?", text)
    if not won:
        assert re.match("[Dd]raw with best play|The game is drawn", text), text
        return value(0, None)
    return value(int(won[2] or 1) * (1 if won[1][0].lower() == side else -1), int(won[3] or 0))


def badge_value(text, side):
    badge = re.fullmatch(r"draw|(Black|White) in (\d+)(?: \((\d) points?\))?", text)
    winner, plies, points = badge.groups()
    sign = 0 if not winner else 1 if winner[0].lower() == side else -1
    return value(sign * int(points or 1), plies and int(plies))


def ask_page(page, asked):  # noqa: F811
    link = urlencode({**asked.options, "position": asked.start, "moves": " ".join(asked.moves())})
    page.follow(link)
    position, status, error, moves = page.run(SHOWN)
    assert not error, asked
    side, late = position.split()[1], status.partition("With no limit ")[2]
    alike = not any(best for *_, best in moves)  # no move has a star if all are best
    assert alike or not all(best for *_, best in moves)
    return {"position": position, **outcome_in(status, side),
            "unlimited": outcome_in(late or status, side),
            "moves": [{"move": move.lower(), **badge_value(badge, side), "best": best or alike}
                      for move, badge, best in moves]}


def test_the_page_shows_the_right_answers(teeko, page):  # noqa: F811
    questions = conformance_questions(teeko)[::3]
    for asked in questions:
        asked.options = {**asked.options, "notation": "teeko"}  # the page has no other
    page.spare_the_layout()
    for asked, batch in zip(questions, ask_batch(teeko, questions)):
        shown = ask_page(page, asked)
        assert (shown["position"], value_in(shown)) == (asked.position, value_in(asked.right))
        assert shown["unlimited"] == value_in(asked.right.get("unlimited", batch["unlimited"]))
        assert moves_in(shown) == moves_in(batch), asked
