// Problems with one solution.
import { ask, randomSeed, Refusal, ruleParameters } from "./api.js";
import { answerAt, atPly, playedOn, readBoard, reasonsAt } from "./boards.js";
import { element, field, offer, say } from "./dom.js";
import { linkWith } from "./link.js";
import { positionParts } from "./positions.js";
import { acting, state } from "./state.js";
import { keptValue } from "./storage.js";
import { t } from "./text.js";
import { capital, reasonsText, theSide } from "./words.js";

const WINS = [3, 5, 7, 11];
/** In how many plies the slowest wrong move loses. @type {Record<string, string>} */
const SAVES = { save: "2-4", saveMedium: "6-10", saveHard: "12-" };
const firstTask = keptValue(field("puzzle-task")) ?? "5";

/** Those of the solution, once it is shown. @type {Reason[]} */
let reasons = [];

async function newPuzzle() {
  const rules = ruleParameters(state.explore.board.rules);
  const task = field("puzzle-task").value;
  const { puzzles } = await ask("puzzles", { ...rules, seed: String(randomSeed()),
    ...(task in SAVES ? { saving: "true", difficulty: SAVES[task] } : { win: task }) });
  if (puzzles.length === 0) return t("puzzle.none");
  const [{ position, plies, line }] = puzzles;
  state.puzzle = { board: await readBoard(rules, position), plies, line, stage: "open", tried: "" };
  return undefined;
}

/** A link names only the position, and so gives nothing away. @param {Board} board */
async function takeUp(board) {
  const { result, plies, moves, line } = await answerAt(board);
  if (result === "loss" || moves.filter((move) => move.result === result).length !== 1) throw new Refusal({ code: "no_puzzle" });
  state.puzzle = { board, plies, line: plies === null ? line.slice(0, 1) : line, stage: "open", tried: "" };
}

/** @param {"solved" | "shown"} stage */
async function reveal(stage) {
  const { puzzle } = state;
  if (!puzzle || !isOpen()) return;
  Object.assign(puzzle, { board: atPly(await playedOn(puzzle.board, puzzle.line), 1), stage, tried: puzzle.line[0] });
}

const isOpen = () => state.puzzle?.stage === "open" || state.puzzle?.stage === "wrong";

const praise = () => (state.puzzle?.stage === "solved" ? t("right", state.puzzle.tried) : "");

function news() {
  if (!state.puzzle) return t("puzzles.idle");
  const { board, plies, stage, tried } = state.puzzle;
  const side = theSide(positionParts(board.positions[0]).side === "b" ? "black" : "white");
  const task = capital(plies === null ? t("puzzle.toSave", side) : t("puzzle.toWin", side, plies));
  // Once the move is made the board has its own value, which the task would contradict.
  return stage === "open" ? `${task} ${t("puzzle.open")}` : stage === "wrong" ? `${t("puzzle.wrong", tried)} ${task}` : t(`puzzle.${stage}`, tried);
}

element("puzzle-form").addEventListener("submit", acting(newPuzzle));
element("puzzle-show").addEventListener("click", acting(() => reveal("shown")));

/** @type {Panel} */
export const puzzlesPanel = {
  activity: () => state.puzzle,
  discard() { state.puzzle = null; },
  async prepare() {
    const { puzzle } = state;
    reasons = puzzle && !isOpen() ? await reasonsAt(atPly(puzzle.board, 0), puzzle.line[0]) : [];
  },
  takeUp,
  link: () => (state.puzzle ? linkWith({ ...ruleParameters(state.puzzle.board.rules), tab: "puzzles", puzzle: state.puzzle.board.positions[0] }) : undefined),
  praise,
  news,
  hidesValues: isOpen,
  whyNoMove: () => (isOpen() ? "" : t("readOnly")),
  async play(move) {
    if (move === state.puzzle?.line[0]) await reveal("solved");
    else if (state.puzzle) Object.assign(state.puzzle, { stage: "wrong", tried: move });
  },
  render() {
    offer("puzzle-task", [...WINS.map((plies) => [String(plies), t("puzzle.win", plies)]),
      ...Object.keys(SAVES).map((task) => [task, t(`puzzle.${task}`)])], firstTask);
    say("puzzle-why", reasonsText(reasons));
    say("puzzle-news", `${praise()} ${news()}`.trim());
    element("puzzle-show").hidden = !isOpen();
  },
};
