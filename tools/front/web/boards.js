// A Board is a game and a place in it. Each activity has its own, and none is ever changed in place.
import { ask, recall, ruleParameters } from "./api.js";
import { recordText } from "./positions.js";

/** @param {Board} board @param {number} ply @returns {Board} */
export const atPly = (board, ply) => ({ ...board, ply: Math.max(0, Math.min(ply, board.moves.length)) });

/** Without the moves after `ply`. @param {Board} board @param {number} ply @returns {Board} */
export const cutAt = (board, ply) =>
  ({ ...board, positions: board.positions.slice(0, ply + 1), moves: board.moves.slice(0, ply), ply });

/** A game as the API gave it, with a step that forfeits as its last move. @param {ReadGame} game @returns {Board} */
export function boardOf({ rules, positions, moves, forfeit, end, score, to }) {
  const board = { rules, positions, moves, ply: 0, ...(score && { score: score.join("-"), to: String(to) }) };
  if (!forfeit || !end) return board;
  return { ...board, positions: [...positions, end.position], moves: [...moves, forfeit], forfeited: end };
}

/**
 * Reads a position or a game in any form, and goes to `ply`, or else to its end.
 * @param {Record<string, string>} parameters the rules, and any others of the route
 * @param {string} text
 */
export async function readBoard(parameters, text, ply = Infinity) {
  return atPly(boardOf(await ask("game", parameters, text)), ply);
}

/** @param {string} rules */
export const emptyBoard = (rules) => readBoard(ruleParameters(rules), recordText("", []));

/** Plays on. The later moves stay if they start the same way. @param {Board} board @param {string[]} played */
export async function playedOn(board, played) {
  const { rules, positions, moves, ply } = board;
  if (played.every((move, i) => moves[ply + i] === move)) return atPly(board, ply + played.length);
  const rest = await ask("game", ruleParameters(rules), recordText(positions[ply], played));
  return atPly({ ...board, positions: [...positions.slice(0, ply), ...rest.positions],
    moves: [...moves.slice(0, ply), ...rest.moves] }, Infinity);
}

/** The parameters that name its rules, position and score. @param {Board} board @returns {Record<string, string>} */
export const parametersOf = ({ rules, positions, ply, score = "", to = "" }) =>
  ({ ...ruleParameters(rules), position: positions[ply], score, to });

/** @param {Board} board */
export async function answerAt(board) {
  const { forfeited: end, positions, ply } = board;
  if (end?.position !== positions[ply]) return recall("query", { ...parametersOf(board), line: "true", threats: "true" });
  // The position after a forfeit is illegal. It has an ending, but no value to ask for.
  /** @type {Partial<Answer>} */
  const ended = { ...end, chooser: end.to_move, game_over: true, moves: [], line: [], threats: [] };
  return /** @type {Answer} */ (ended);
}

/** Why `move` is right or wrong there. The default is the first of the best. @param {Board} board */
export const reasonsAt = async (board, move = "") => (await recall("query", { ...parametersOf(board), reasons: "true", try: move })).reasons ?? [];

/** @param {string} rules */
export const infoOf = (rules) => recall("rules", ruleParameters(rules));
