// Positions, moves and records as the API writes them.

/** @param {Side} side @returns {Side} */
export const otherSide = (side) => (side === "black" ? "white" : "black");

/** The parts of a position in the full form. @param {string} position */
export function positionParts(position) {
  const [board, side, clock] = position.split(" ");
  return { rows: board.split("/"), side, clock: Number(clock) };
}

/** @param {string} position */
export const hasPieces = (position) => /[bw]/.test(position.split(" ")[0]);

/** "c4-b3" as its two cells. A drop has no `from`. @param {string} move */
export const cellsOf = (move) => ({ from: move.split("-").at(-2), to: move.split("-").at(-1) ?? "" });

/** @param {number} row @param {number} column @param {number} ranks */
export const cellName = (row, column, ranks) => `${"abcdefgh"[column]}${ranks - row}`;

/** Its row and column, from the top left. @param {string} cell @param {number} ranks */
export const placeOf = (cell, ranks) => [ranks - Number(cell[1]), "abcdefgh".indexOf(cell[0])];

/** The tags that are given. @param {Record<string, string | undefined>} tags */
export const tagsText = (tags) => Object.entries(tags)
  .map(([name, value]) => (value ? `[${name} "${value.replaceAll(/["\\\n]/g, " ")}"]\n` : "")).join("");

/** A game as a record that the API reads. @param {string} position @param {string[]} moves */
export const recordText = (position, moves) => `${tagsText({ Position: position })}${moves.join(" ")}\n*`;
