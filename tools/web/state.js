// The game on the board. Every change is an action, and actions run one after another, so a slow
// answer can never overwrite a later one.
import { ask, ruleParameters } from "./api.js";
import { say } from "./dom.js";
import { recordText } from "./words.js";

/** @type {View | undefined} */
let current;
/** @type {(view: View) => void} */
let render = () => {};
let queue = Promise.resolve();
let waiting = 0;

/** @param {(view: View) => void} renderer */
export function renderWith(renderer) { render = renderer; }

export function view() {
  if (!current) throw new Error("Nothing is loaded yet. Is teeko serve still running?");
  return current;
}

/** The parameters that name the rules and the position on the board. */
export const here = () => ({ ...ruleParameters(view().rules), position: view().answer.position });

/** Runs `action` after those before it, and shows its outcome or its error. @param {() => unknown} action */
export function act(action) {
  waiting++;
  document.body.ariaBusy = "true";
  queue = queue.then(async () => {
    say("error", "");
    say("notice", "");
    const slow = setTimeout(() => say("notice", "Working…"), 400);
    try {
      const outcome = await action();
      say("notice", typeof outcome === "string" ? outcome : "");
    } catch (error) {
      say("notice", "");
      say("error", error instanceof Error ? error.message : String(error));
    }
    clearTimeout(slow);
    if (current) render(current);
    document.body.ariaBusy = String(--waiting > 0);
  });
}

/** An event listener that runs an action. Text that it returns is shown. @param {() => unknown} action */
export const acting = (action) => (/** @type {Event} */ event) => {
  event.preventDefault();
  act(action);
};

/** Nothing changes unless all of it can be had. @param {Game} game @param {number} ply */
export async function show({ rules, positions, moves }, ply) {
  const parameters = ruleParameters(rules);
  const info = current?.rules === rules ? current.info : await ask("rules", parameters);
  const answer = await ask("query", { ...parameters, position: positions[ply], line: "true" });
  current = { rules, positions, moves, ply, info, answer };
  render(current);
}

/** @param {number} ply */
export const goTo = (ply) => show(view(), Math.max(0, Math.min(ply, view().moves.length)));

/**
 * Loads a position or a game in any form, and goes to `ply`, or else to its end.
 * @param {Record<string, string>} rules
 * @param {string} text
 */
export async function load(rules, text, ply = Infinity) {
  const game = await ask("game", rules, text);
  await show(game, Math.max(0, Math.min(ply, game.moves.length)));
}

export const newGame = () => load(ruleParameters(view().rules), recordText("", []));

/** Plays on from the board. The later moves stay if they start the same way. @param {string[]} played */
export async function playMoves(played) {
  const { rules, positions, moves, ply, answer } = view();
  if (played.every((move, i) => moves[ply + i] === move)) return goTo(ply + played.length);
  const rest = await ask("game", ruleParameters(rules), recordText(answer.position, played));
  return show({ rules, positions: [...positions.slice(0, ply), ...rest.positions],
    moves: [...moves.slice(0, ply), ...rest.moves] }, ply + played.length);
}
