// What there is to learn of a strategy or a repertoire, and how far the user has come.
import { recall, ruleParameters } from "./api.js";
import { infoOf } from "./boards.js";
import { pickedDrops } from "./rule-words.js";
import { store, stored } from "./storage.js";
import { entriesInPlay, entriesToVisit, onlyMoves } from "./strategy.js";

const MOST_ENTRIES = 1000;

// Both hold lists of entries, by lesson: those that were answered with no help, and those among them
// that were answered with a move that scores more than the strategy's.
const KNOWN = "teeko-learned-1";
const BETTERED = "teeko-bettered-1";

/** The repertoire of `side`, or else the winner's strategy. @param {string} rules @param {Side} [side] */
export const proofOf = (rules, side) => (side ? recall("repertoire", { ...ruleParameters(rules), for: side }) : recall("prove", ruleParameters(rules)));

/** What that says of the position on a board. @param {Board} board @param {Side} [side] */
export const adviceAt = ({ rules, positions, ply }, side) =>
  recall("strategy", { ...ruleParameters(rules), position: positions[ply], ...(side && { for: side }) });

/** What these rules teach, if anything. @param {string} rules */
export async function subjectOf(rules) {
  const [{ quick, options }, { result }] = await Promise.all([infoOf(rules), recall("query", ruleParameters(rules))]);
  if (!quick) return undefined;
  if (result === "draw") return "draw";
  return pickedDrops(options.drops) || Object.keys((await proofOf(rules)).strategy ?? {}).length > MOST_ENTRIES ? undefined : "win";
}

/** @param {Proof} proof */
export const pupilIn = (proof) => proof.for ?? proof.winner ?? "black";

/** @param {Proof} proof */
const nameOf = (proof) => (proof.for ? `${proof.rules} for ${proof.for}` : proof.rules);

/** @param {string} list @param {Proof} proof @returns {string[]} */
const entriesOf = (list, proof) => stored(list)?.[nameOf(proof)] ?? [];

/** @param {string} list @param {Proof} proof @param {string[]} entries */
const keep = (list, proof, entries) => store(list, { ...stored(list), [nameOf(proof)]: entries });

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
  const only = onlyMoves(proof);
  const unknownOnly = unknown.filter((entry) => only.has(entry));
  return { all: all.length, known: all.length - unknown.length, only: only.size, knownOnly: only.size - unknownOnly.length,
    /** The most urgent first. */
    toVisit: () => [unknownOnly, unknown].map((wanted) => entriesToVisit(proof, wanted, exits)) };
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
  const keeping = answer.moves.filter(({ result, points = 1 }) => (proof.for ? result === "draw" : result === "win" && points >= targetOf(proof)));
  const among = (/** @type {string[]} */ moves) => keeping.filter(({ move }) => moves.includes(move));
  if (entry && among(answers).length > 0) return { entry, moves: among(answers), finishes: false };
  // In a scored game the table may prefer a slower win, so the figures come from the threats.
  const figures = among(answer.threats.filter(({ side, points = 1 }) => side === proof.winner && points >= targetOf(proof)).map(({ move }) => move));
  return { entry: "", moves: figures.length > 0 ? figures : keeping, finishes: figures.length > 0 };
}
