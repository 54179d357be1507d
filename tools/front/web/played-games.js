// The games of Play, as records and in the browser's storage.
import { ask } from "./api.js";
import { otherSide, recordText, tagsText } from "./positions.js";
import { store, stored } from "./storage.js";

const KEY = "teeko-games-under-way-1";
const MOST_KEPT = 8;

/** Black's and White's points, with this game's if it is over. @param {PlayState} game */
export function pointsOf({ board, ended }) {
  const [black, white] = (board.score ?? "0-0").split("-").map(Number);
  return ended?.score ?? { black, white };
}

/** @param {PlayState} game */
export function isUnderWay(game) {
  const { black, white } = pointsOf(game);
  return game.ended ? game.ended.score?.winner === null : black + white > 0 || game.board.moves.length > game.first + 1;
}

/** Those of all browser tabs, so that closing one loses nothing. @returns {PlayState[]} */
export const gamesUnderWay = () => stored(KEY) ?? [];

/** Looking back at a game does not make it another. @param {PlayState | null} one @param {PlayState | null} other */
export const isSameGame = (one, other) => one?.seed === other?.seed && String(one?.board.moves) === String(other?.board.moves);

/** @param {PlayState | null} before @param {PlayState | null} now */
export function replaceGameUnderWay(before, now) {
  const others = gamesUnderWay().filter((game) => !isSameGame(game, before) && !isSameGame(game, now));
  store(KEY, [...others, ...(now && isUnderWay(now) ? [now] : [])].slice(-MOST_KEPT));
}

/** A match that is over is lost with the next game, unless it was saved. @param {PlayState} game */
export const isUnsavedMatch = ({ ended, saved }) => Boolean(ended?.score?.winner) && !saved;

/**
 * The whole match so far, as `teeko play` saves it. It starts where the players took over, and its names do not follow the language.
 * @param {PlayState} game
 */
export async function recordsOf({ board, first, ended, you, level, seed, earlier = "" }) {
  // A game that was taken over at its end is kept whole, and is nobody's.
  const wasOver = Boolean(ended) && first === board.moves.length;
  const start = wasOver ? 0 : first;
  const names = wasOver ? {} : level ? { [you]: "Human", [otherSide(you)]: `teeko ${level}` } : { [you]: "Player 1", [otherSide(you)]: "Player 2" };
  // With the tag Human, the person's points come first.
  const score = level && you === "white" ? board.score?.split("-").reverse().join("-") : board.score;
  const tags = tagsText({ Black: names.black, White: names.white, Variant: board.rules, MatchTo: board.to, MatchScore: score,
    ...(level && { Human: you, Level: level, Seed: String(seed) }) });
  return earlier + (await ask("game", { record: "true" }, tags + recordText(board.positions[start], board.moves.slice(start)))).record;
}
