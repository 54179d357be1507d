// A strategy from the API. Each entry serves its position however the board is turned.
import { cellName, placeOf, positionParts } from "./positions.js";

const SYMMETRIES = [...Array(8).keys()];

/** @param {number[]} place @param {number} symmetry @param {number} size */
function turned([row, column], symmetry, size) {
  const [y, x] = symmetry & 4 ? [column, row] : [row, column];
  return [symmetry & 2 ? size - 1 - y : y, symmetry & 1 ? size - 1 - x : x];
}

/** The entry for a position, with its move in each turn that fits. @param {Proof} proof @param {string} position */
export function entryAt({ strategy = {} }, position) {
  const { rows, side } = positionParts(position);
  const size = rows.length;
  const entry = { key: "", moves: /** @type {string[]} */ ([]) };
  for (const symmetry of SYMMETRIES) {
    const source = (/** @type {number[]} */ place) => turned(place, symmetry, size);
    const key = `${rows.map((text, y) => [...text].map((_, x) => {
      const [row, column] = source([y, x]);
      return rows[row][column];
    }).join("")).join("/")} ${side}`;
    if (!Object.hasOwn(strategy, key)) continue;
    entry.key = key;
    entry.moves.push(strategy[key].replaceAll(/[a-h]\d/g, (cell) => {
      const [row, column] = source(placeOf(cell, size));
      return cellName(row, column, size);
    }));
  }
  return entry;
}

/** The entries that are not known, and those that lead to them. @param {Proof} proof @param {string[]} known */
export function entriesToVisit({ strategy = {}, tree = [] }, known) {
  const keys = Object.keys(strategy);
  /** @type {string[]} */
  const path = [];
  const links = tree.map(({ depth, entry }) => {
    path[depth] = keys[entry - 1];
    return [path[depth - 1], path[depth]];
  });
  const wanted = new Set(keys.filter((key) => !known.includes(key)));
  for (let count = 0; count < wanted.size;) {
    count = wanted.size;
    for (const [above, below] of links) if (above && wanted.has(below)) wanted.add(above);
  }
  return wanted;
}

/** The rows and side after a legal move, which is enough to look an entry up. @param {string} position @param {string} move */
export function afterMove(position, move) {
  const { rows, side } = positionParts(position);
  const cells = rows.map((row) => [...row]);
  for (const cell of move.match(/[a-h]\d/g) ?? []) {
    const [row, column] = placeOf(cell, rows.length);
    cells[row][column] = cells[row][column] === "." ? side : ".";
  }
  return `${cells.map((row) => row.join("")).join("/")} ${side === "b" ? "w" : "b"}`;
}
