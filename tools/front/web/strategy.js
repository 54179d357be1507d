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

/** Each entry with one that comes just before it; the first ones have none. @param {Proof} proof */
function linksOf({ strategy = {}, tree = [] }) {
  const keys = Object.keys(strategy);
  /** @type {string[]} */
  const path = [];
  return tree.map(({ depth, entry }) => {
    path[depth] = keys[entry - 1];
    return [path[depth - 1], path[depth]];
  }).filter(([, below]) => below);
}

/** Adds whatever the links lead to. @param {Set<string>} keys @param {string[][]} links */
function spread(keys, links) {
  for (let count = -1; count < keys.size;) {
    count = keys.size;
    for (const [from, to] of links) if (to && keys.has(from)) keys.add(to);
  }
  return keys;
}

/** The entries that play can come to, if it leaves the strategy at those of `exits`. @param {Proof} proof @param {string[]} exits */
export function entriesInPlay(proof, exits) {
  const links = linksOf(proof);
  return spread(new Set(links.flatMap(([above, below]) => (above ? [] : [below]))), links.filter(([above]) => !exits.includes(above)));
}

/** Those of `wanted`, and those that lead to them. @param {Proof} proof @param {string[]} wanted @param {string[]} exits */
export const entriesToVisit = (proof, wanted, exits) =>
  spread(new Set(wanted), linksOf(proof).flatMap(([above, below]) => (exits.includes(above) ? [] : [[below, above]])));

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
