// Draws the board with the value of each move on its cell.
import { element, make } from "./dom.js";
import { cellName, cellsOf, positionParts } from "./positions.js";
import { t } from "./text.js";
import { valueText } from "./words.js";

const ARROWS = "→↗↑↖←↙↓↘";
const SCORES = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** @param {string} move */
function arrowOf(move) {
  const { from, to } = cellsOf(move);
  if (!from) return "";
  const angle = Math.atan2(to.charCodeAt(1) - from.charCodeAt(1), to.charCodeAt(0) - from.charCodeAt(0));
  return ARROWS.at(Math.round(angle / (Math.PI / 4)));
}

/** @param {RankedMove} move */
function chip({ move, result, plies, points, best }) {
  const value = plies === null ? "=" : `${t(`chip.${result}`)}${plies}${points ? SCORES[Math.abs(points)] : ""}`;
  return make("span", { class: `chip ${result}${best ? " best" : ""}` },
    `${arrowOf(move)}${value}${best ? "★" : ""}`);
}

/** The cells last from move to move, so that the focus stays where it is. @param {Sides} sides */
function cellsFor({ files, ranks }) {
  const board = element("board");
  if (board.children.length !== ranks || board.children[0].children.length !== files) {
    board.style.setProperty("--width-share", String(Math.min(1, files / ranks)));
    board.replaceChildren(...[...Array(ranks).keys()].map((row) => make("div", { role: "row" }, ...[...Array(files).keys()].map((column) =>
      make("div", { role: "gridcell", id: `cell-${cellName(row, column, ranks)}`, "data-row": row,
        "data-column": column, tabindex: row + column === 0 ? 0 : -1 })))));
  }
  return [.../** @type {NodeListOf<HTMLElement>} */ (board.querySelectorAll("[role=gridcell]"))];
}

/** @param {Element} cell */
export const nameOf = (cell) => cell.id.slice("cell-".length);

/**
 * @param {View} view
 * @param {{selected?: string, target?: string, hideValues: boolean, mayMove: boolean, threat?: Threat, pointedOut?: string, draft?: string[]}} how
 */
export function drawBoard({ answer, moves, ply, info }, { selected, target, hideValues, mayMove, threat, pointedOut, draft }) {
  const rows = draft ?? positionParts(answer.position).rows;
  const legal = draft ? [] : answer.moves;
  const last = draft ? [] : moves[ply - 1]?.split("-") ?? [];
  for (const cell of cellsFor(info)) {
    const name = nameOf(cell);
    const letter = rows[Number(cell.dataset.row)][Number(cell.dataset.column)];
    const arriving = legal.filter(({ move }) => cellsOf(move).to === name && (!selected || cellsOf(move).from === selected));
    const marks = {
      figure: !draft && answer.figure?.cells.includes(name), threat: threat?.cells.includes(name),
      candidate: legal.some(({ move }) => move === `${name}-${target}`), shown: pointedOut?.split("-").includes(name),
    };
    const applying = (/** @type {object} */ styles) => Object.entries(styles).flatMap(([style, applies]) => (applies ? [style] : []));
    cell.className = applying({
      cell: true, ...marks, last: last.includes(name),
      movable: mayMove && legal.some(({ move }) => cellsOf(move).from === name),
      target: hideValues && (name === target || (selected && arriving.length > 0)),
    }).join(" ");
    cell.ariaSelected = String(name === selected);
    cell.ariaLabel = [name, t(`cell.${letter}`), ...applying(marks).map((mark) => t(`cell.${mark}`)),
      ...arriving.map((move) => (hideValues ? t("cell.move", move.move) : `${move.move} ${valueText(move)}${move.best ? ` (${t("best")})` : ""}`)),
    ].join(", ");
    cell.replaceChildren(make("span", { class: "name", "aria-hidden": true }, name),
      letter !== "." ? make("span", { class: `piece ${letter}` })
        : make("span", { class: "chips", "aria-hidden": true }, ...(hideValues ? [] : arriving.map(chip))));
  }
}
