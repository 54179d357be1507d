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
export const lessonOf = (rules, side) => (side ? recall("repertoire", { ...ruleParameters(rules), for: side }) : recall("prove", ruleParameters(rules)));

/** What that says of the position on a board. @param {Board} board @param {Side} [side] */
export const adviceAt = ({ rules, positions, ply }, side) =>
  recall("strategy", { ...ruleParameters(rules), position: positions[ply], ...(side && { for: side }) });

/** What these rules teach, if anything. @param {string} rules */
export async function subjectOf(rules) {
  const [{ quick, options }, { result }] = await Promise.all([infoOf(rules), recall("query", ruleParameters(rules))]);
  if (!quick) return undefined;
  if (result === "draw") return "draw";
  return pickedDrops(options.drops) || Object.keys((await lessonOf(rules)).strategy ?? {}).length > MOST_ENTRIES ? undefined : "win";
}

/** @param {Lesson} lesson */
export const pupilIn = (lesson) => lesson.for ?? lesson.winner ?? "black";

/** @param {Lesson} lesson */
const nameOf = (lesson) => (lesson.for ? `${lesson.rules} for ${lesson.for}` : lesson.rules);

/** @param {string} list @param {Lesson} lesson @returns {string[]} */
const entriesOf = (list, lesson) => stored(list)?.[nameOf(lesson)] ?? [];

/** @param {string} list @param {Lesson} lesson @param {string[]} entries */
const keep = (list, lesson, entries) => store(list, { ...stored(list), [nameOf(lesson)]: entries });

/** @param {Lesson} lesson @param {string} entry @param {"failed" | "known" | "bettered"} mark */
export function markEntry(lesson, entry, mark) {
  for (const [list, belongs] of /** @type {const} */ ([[KNOWN, mark !== "failed"], [BETTERED, mark === "bettered"]])) {
    keep(list, lesson, [...entriesOf(list, lesson).filter((other) => other !== entry), ...(belongs ? [entry] : [])]);
  }
}

/** @param {Lesson} lesson */
export function forgetLesson(lesson) {
  for (const list of [KNOWN, BETTERED]) keep(list, lesson, []);
}

/** Whoever betters a move need not learn what follows only from the strategy's. @param {Lesson} lesson */
export function progressIn(lesson) {
  const exits = entriesOf(BETTERED, lesson);
  const known = new Set(entriesOf(KNOWN, lesson));
  const all = [...entriesInPlay(lesson, exits)];
  const unknown = all.filter((entry) => !known.has(entry));
  const only = onlyMoves(lesson);
  const unknownOnly = unknown.filter((entry) => only.has(entry));
  return { all: all.length, known: all.length - unknown.length, only: only.size, knownOnly: only.size - unknownOnly.length,
    /** The most urgent first. */
    toVisit: () => [unknownOnly, unknown].map((wanted) => entriesToVisit(lesson, wanted, exits)) };
}

/** The points that the strategy wins; 1 if the game has no scores. @param {Lesson} lesson */
export const targetOf = ({ points = 1 }) => Math.abs(points);

/**
 * The moves to play: the strategy's, or else those that complete a figure, or else any that keep the target.
 * @param {Lesson} lesson
 * @param {Answer} answer
 * @param {Advice} advice
 */
export function rightMoves(lesson, answer, { entry, answers }) {
  const keeping = answer.moves.filter(({ result, points = 1 }) => (lesson.for ? result === "draw" : result === "win" && points >= targetOf(lesson)));
  const among = (/** @type {string[]} */ moves) => keeping.filter(({ move }) => moves.includes(move));
  if (entry && among(answers).length > 0) return { entry, moves: among(answers), finishes: false };
  // In a scored game the table may prefer a slower win, so the figures come from the threats.
  const figures = among(answer.threats.filter(({ side, points = 1 }) => side === lesson.winner && points >= targetOf(lesson)).map(({ move }) => move));
  return { entry: "", moves: figures.length > 0 ? figures : keeping, finishes: figures.length > 0 };
}
