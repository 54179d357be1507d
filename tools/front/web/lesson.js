// What there is to learn of a strategy, and how far the user has come.
import { recall, ruleParameters } from "./api.js";
import { infoOf } from "./boards.js";
import { pickedDrops } from "./rule-words.js";
import { store, stored } from "./storage.js";
import { entriesInPlay, entriesToVisit } from "./strategy.js";

const MOST_ENTRIES = 1000;

// Both hold lists of entries, by rules: those that were answered with no help, and those among them
// that were answered with a move that scores more than the strategy's.
const KNOWN = "teeko-learned-1";
const BETTERED = "teeko-bettered-1";

/** @param {string} rules */
export const proofOf = (rules) => recall("prove", ruleParameters(rules));

/** What the strategy says of the position on a board. @param {Board} board */
export const adviceAt = ({ rules, positions, ply }) => recall("strategy", { ...ruleParameters(rules), position: positions[ply] });

/** Why there is no lesson in these rules, if there is none. @param {string} rules */
export async function obstacleIn(rules) {
  const [{ quick, options }, { result }] = await Promise.all([infoOf(rules), recall("query", ruleParameters(rules))]);
  if (result === "draw") return "drawn";
  if (!quick || pickedDrops(options.drops)) return "other";
  return Object.keys((await proofOf(rules)).strategy ?? {}).length > MOST_ENTRIES ? "other" : undefined;
}

/** @param {string} list @param {Proof} proof @returns {string[]} */
const entriesOf = (list, { rules }) => stored(list)?.[rules] ?? [];

/** @param {string} list @param {Proof} proof @param {string[]} entries */
const keep = (list, { rules }, entries) => store(list, { ...stored(list), [rules]: entries });

/** @param {Proof} proof @param {string} entry @param {"failed" | "known" | "bettered"} mark */
export function markEntry(proof, entry, mark) {
  for (const [list, belongs] of /** @type {const} */ ([[KNOWN, mark !== "failed"], [BETTERED, mark === "bettered"]])) {
    keep(list, proof, [...entriesOf(list, proof).filter((other) => other !== entry), ...(belongs ? [entry] : [])]);
  }
}

/** @param {Proof} proof */
export function forgetLesson(proof) {
  for (const list of [KNOWN, BETTERED]) keep(list, proof, []);
}

/** Whoever betters a move need not learn what follows only from the strategy's. @param {Proof} proof */
export function progressIn(proof) {
  const exits = entriesOf(BETTERED, proof);
  const known = new Set(entriesOf(KNOWN, proof));
  const all = [...entriesInPlay(proof, exits)];
  const unknown = all.filter((entry) => !known.has(entry));
  return { all: all.length, known: all.length - unknown.length, toVisit: entriesToVisit(proof, unknown, exits) };
}

/** The points that the strategy wins; 1 if the game has no scores. @param {Proof} proof */
export const targetOf = ({ points = 1 }) => Math.abs(points);

/**
 * The moves to play: the strategy's, or else those that complete a figure, or else any that keep the target.
 * @param {Proof} proof
 * @param {Answer} answer
 * @param {Advice} advice
 */
export function rightMoves(proof, answer, { entry, answers }) {
  const keeping = answer.moves.filter(({ result, points = 1 }) => result === "win" && points >= targetOf(proof));
  const among = (/** @type {string[]} */ moves) => keeping.filter(({ move }) => moves.includes(move));
  if (entry && among(answers).length > 0) return { entry, moves: among(answers), finishes: false };
  // In a scored game the table may prefer a slower win, so the figures come from the threats.
  const figures = among(answer.threats.filter(({ side, points = 1 }) => side === proof.winner && points >= targetOf(proof)).map(({ move }) => move));
  return { entry: "", moves: figures.length > 0 ? figures : keeping, finishes: figures.length > 0 };
}
