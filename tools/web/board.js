// Draws the board with the value of each move on its cell.
import { element, make } from "./dom.js";
import { positionParts, valueText } from "./words.js";

const ARROWS = "→↗↑↖←↙↓↘";
const SCORES = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const PIECE_NAMES = new Map([["b", "Black piece"], ["w", "White piece"]]);

/** "c4-b3" as its two cells. A drop has no `from`. @param {string} move */
export const cellsOf = (move) => ({ from: move.split("-").at(-2), to: move.split("-").at(-1) ?? "" });

/** @param {string} move */
function arrowOf(move) {
  const { from, to } = cellsOf(move);
  if (!from) return "";
  const angle = Math.atan2(to.charCodeAt(1) - from.charCodeAt(1), to.charCodeAt(0) - from.charCodeAt(0));
  return ARROWS.at(Math.round(angle / (Math.PI / 4)));
}

/** @param {RankedMove} move */
function chip({ move, result, plies, points, best }) {
  const value = plies === null ? "=" : `${result === "win" ? "W" : "L"}${plies}${points ? SCORES[Math.abs(points)] : ""}`;
  return make("span", { class: `chip ${result}${best ? " best" : ""}`, "data-move": move },
    `${arrowOf(move)}${value}${best ? "★" : ""}`);
}

/** The cells last from move to move, so that the focus stays where it is. @param {number} size */
function cellsFor(size) {
  const board = element("board");
  if (board.children.length !== size) {
    const places = [...Array(size).keys()];
    board.replaceChildren(...places.map((row) => make("div", { role: "row" }, ...places.map((column) =>
      make("div", { role: "gridcell", id: `cell-${"abcdefgh"[column]}${size - row}`, "data-row": row,
        "data-column": column, tabindex: row + column === 0 ? 0 : -1 })))));
  }
  return [.../** @type {NodeListOf<HTMLElement>} */ (board.querySelectorAll("[role=gridcell]"))];
}

/** @param {Element} cell */
export const nameOf = (cell) => cell.id.slice("cell-".length);

/**
 * @param {View} view
 * @param {{selected?: string, hideValues: boolean, draft?: string[]}} how
 */
export function drawBoard({ answer, moves, ply, info }, { selected, hideValues, draft }) {
  const rows = draft ?? positionParts(answer.position).rows;
  const legal = draft ? [] : answer.moves;
  const last = draft ? [] : moves[ply - 1]?.split("-") ?? [];
  for (const cell of cellsFor(info.board)) {
    const name = nameOf(cell);
    const letter = rows[Number(cell.dataset.row)][Number(cell.dataset.column)];
    const arriving = legal.filter(({ move }) => cellsOf(move).to === name && (!selected || cellsOf(move).from === selected));
    const inFigure = !draft && Boolean(answer.figure?.cells.includes(name));
    cell.className = Object.entries({
      cell: true, last: last.includes(name), figure: inFigure,
      movable: legal.some(({ move }) => cellsOf(move).from === name),
      target: hideValues && selected && arriving.length > 0,
    }).flatMap(([style, applies]) => (applies ? [style] : [])).join(" ");
    cell.ariaSelected = String(name === selected);
    cell.ariaLabel = [name, PIECE_NAMES.get(letter) ?? "empty", ...(inFigure ? ["in the winning figure"] : []),
      ...arriving.map((move) => (hideValues ? `move ${move.move}` : `${move.move} ${valueText(move)}${move.best ? " (best)" : ""}`)),
    ].join(", ");
    cell.replaceChildren(make("span", { class: "name", "aria-hidden": true }, name),
      letter !== "." ? make("span", { class: `piece ${letter}` })
        : make("span", { class: "chips", "aria-hidden": true }, ...(hideValues ? [] : arriving.map(chip))));
  }
}
