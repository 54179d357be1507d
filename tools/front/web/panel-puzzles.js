// Problems with one solution.
import { ask, ruleParameters } from "./api.js";
import { atPly, playedOn, readBoard } from "./boards.js";
import { element, field, offer, say } from "./dom.js";
import { positionParts } from "./positions.js";
import { acting, state } from "./state.js";
import { t } from "./text.js";
import { capital, theSide } from "./words.js";

const WINS = [3, 5, 7, 11];

async function newPuzzle() {
  const rules = ruleParameters(state.explore.board.rules);
  const task = field("puzzle-task").value;
  const { puzzles } = await ask("puzzles", { ...rules, seed: String(Math.floor(Math.random() * 1e9)),
    ...(task === "save" ? { saving: "true" } : { win: task }) });
  if (puzzles.length === 0) return t("puzzle.none");
  const [{ position, plies, line }] = puzzles;
  state.puzzle = { board: await readBoard(rules, position), plies, line, stage: "open", tried: "" };
  return undefined;
}

/** @param {"solved" | "shown"} stage */
async function reveal(stage) {
  const { puzzle } = state;
  if (!puzzle || !isOpen()) return;
  Object.assign(puzzle, { board: atPly(await playedOn(puzzle.board, puzzle.line), 1), stage, tried: puzzle.line[0] });
}

const isOpen = () => state.puzzle?.stage === "open" || state.puzzle?.stage === "wrong";

function news() {
  if (!state.puzzle) return t("puzzles.idle");
  const { board, plies, stage, tried } = state.puzzle;
  const side = theSide(positionParts(board.positions[0]).side === "b" ? "black" : "white");
  return `${capital(plies === null ? t("puzzle.toSave", side) : t("puzzle.toWin", side, plies))} ${t(`puzzle.${stage}`, tried)}`;
}

element("puzzle-form").addEventListener("submit", acting(newPuzzle));
element("puzzle-show").addEventListener("click", acting(() => reveal("shown")));

/** @type {Panel} */
export const puzzlesPanel = {
  activity: () => state.puzzle,
  discard() { state.puzzle = null; },
  news,
  hidesValues: isOpen,
  whyNoMove: () => (isOpen() ? "" : t("readOnly")),
  async play(move) {
    if (move === state.puzzle?.line[0]) await reveal("solved");
    else if (state.puzzle) Object.assign(state.puzzle, { stage: "wrong", tried: move });
  },
  render() {
    offer("puzzle-task", [...WINS.map((plies) => [String(plies), t("puzzle.win", plies)]), ["save", t("puzzle.save")]], "5");
    say("puzzle-news", news());
    element("puzzle-show").hidden = !isOpen();
  },
};
