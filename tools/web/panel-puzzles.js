import { ask, ruleParameters } from "./api.js";
import { element, field, say } from "./dom.js";
import { acting, goTo, load, view } from "./state.js";
import { recordText } from "./words.js";

/** @type {Puzzle & {rules: string, solved: boolean, news: string} | undefined} */
let puzzle;

const onBoard = () => (puzzle?.rules === view().rules && puzzle.position === view().positions[0] ? puzzle : undefined);

async function newPuzzle() {
  const { rules } = view();
  const task = field("puzzle-task").value;
  const { puzzles } = await ask("puzzles", { ...ruleParameters(rules), seed: String(Math.floor(Math.random() * 1e9)),
    ...(task === "save" ? { saving: "true" } : { win: task }) });
  if (puzzles.length === 0) throw new Error("These rules have no such puzzle.");
  puzzle = { ...puzzles[0], rules, solved: false, news: "Only one move does it." };
  await load(ruleParameters(rules), puzzle.position);
}

/** @param {string} news */
async function reveal(news) {
  const open = onBoard();
  if (!open) return;
  Object.assign(open, { solved: true, news });
  await load(ruleParameters(open.rules), recordText(open.position, open.line), 1);
}

element("puzzle-form").addEventListener("submit", acting(newPuzzle));
element("puzzle-show").addEventListener("click", acting(() => reveal(`The move is ${puzzle?.solution}.`)));

/** @type {Panel} */
export const puzzlesPanel = {
  hidesValues: () => onBoard()?.solved === false,
  async afterMove({ moves }) {
    const open = onBoard();
    if (!open || open.solved) return;
    if (moves[0] === open.solution) {
      await reveal(`Right: ${moves[0]}.`);
    } else {
      open.news = `Not ${moves[0]}. Try again.`;
      await goTo(0);
    }
  },
  render() {
    const open = onBoard();
    say("puzzle-news", open ? `${open.task}. ${open.news}` : "Pick a task, and play the answer on the board.");
    element("puzzle-show").hidden = !open || open.solved;
  },
};
