// Values and positions, as the page words them.
import { make } from "./dom.js";

/** @param {Side} side */
export const sideName = (side) => (side === "black" ? "Black" : "White");

/** @param {Side} side @returns {Side} */
export const otherSide = (side) => (side === "black" ? "white" : "black");

/** @param {number} number @param {string} one @param {string} many */
export const counted = (number, one, many = `${one}s`) => `${number} ${number === 1 ? one : many}`;

/** @param {Value} value */
export function valueText({ result, plies, points }) {
  if (plies === null) return result;
  return `${result} in ${plies}${points ? `, ${counted(Math.abs(points), "point")}` : ""}`;
}

/** @param {Value} value */
export const valueBadge = (value) => make("span", { class: `badge ${value.result}` }, valueText(value));

/** @param {Value} value @param {Side} toMove */
export function outcomeText({ result, plies, points }, toMove) {
  if (plies === null) return "Draw with best play";
  const winner = sideName(result === "win" ? toMove : otherSide(toMove));
  const score = points ? ` ${counted(Math.abs(points), "point")}` : "";
  return plies === 0 ? `${winner} has won${score}` : `${winner} wins${score} in ${counted(plies, "ply", "plies")}`;
}

/** The parts of a position in the full form. @param {string} position */
export function positionParts(position) {
  const [board, side, clock] = position.split(" ");
  return { rows: board.split("/"), black: side === "b", clock: Number(clock) };
}

/** A game as a record that the API reads. @param {string} position @param {string[]} moves */
export const recordText = (position, moves) =>
  `${position ? `[Position "${position.replaceAll(/["\\\n]/g, " ")}"]` : ""}\n${moves.join(" ")}\n*`;
