// Draws the board: its pieces, one move that is pointed out, and the values of the moves at hand.
import { element, make } from "./dom.js";
import { cellName, cellsOf, placeOf, positionParts } from "./positions.js";
import { t } from "./text.js";
import { movesDiffer, leadStyle, valueText } from "./words.js";

/** @param {RankedMove} move @param {Answer} answer */
function chip(move, answer) {
  const { plies, points, best } = move;
  return make("span", { class: `chip value ${leadStyle(move, answer.to_move)}${best && movesDiffer(answer) ? " best" : ""}`, "aria-hidden": true },
    plies === null ? "=" : String(plies), Boolean(points) && make("small", {}, t("chip.points", Math.abs(Number(points)))));
}

/** It belongs in the cell where the move starts. @param {string} move @param {number} ranks */
function pointer(move, ranks) {
  const { from, to } = cellsOf(move);
  if (!from) return make("span", { class: "ring" });
  const [down, right] = placeOf(to, ranks).map((place, axis) => place - placeOf(from, ranks)[axis]);
  const arrow = make("span", { class: "arrow" });
  arrow.style.setProperty("--length", String(Math.hypot(down, right)));
  arrow.style.setProperty("--angle", `${Math.atan2(down, right)}rad`);
  return arrow;
}

/** The cells last from move to move, so that the focus stays where it is. @param {Sides} sides */
export function cellsFor({ files, ranks }) {
  const board = element("board");
  if (board.children.length !== ranks || board.children[0].children.length !== files) {
    board.style.setProperty("--width-share", String(Math.min(1, files / ranks)));
    board.replaceChildren(...[...Array(ranks).keys()].map((row) => make("div", { role: "row" }, ...[...Array(files).keys()].map((column) => {
      const name = cellName(row, column, ranks);
      return make("div", { role: "gridcell", id: `cell-${name}`, class: "cell", "data-row": row, "data-column": column, tabindex: row + column === 0 ? 0 : -1 },
        row === ranks - 1 && make("span", { class: "file", "aria-hidden": true }, name[0]),
        column === 0 && make("span", { class: "rank", "aria-hidden": true }, name[1]));
    }))));
  }
  return [.../** @type {NodeListOf<HTMLElement>} */ (board.querySelectorAll("[role=gridcell]"))];
}

/** @param {Element} cell */
export const nameOf = (cell) => cell.id.slice("cell-".length);

/**
 * Values are written where the `selected` piece can go, or with `dropValues` where one can be dropped.
 * @param {View} view
 * @param {{selected?: string, target?: string, hideValues: boolean, dropValues: boolean, mayMove: boolean, threat?: Threat, pointedOut?: string, draft?: string[]}} how
 */
export function drawBoard({ answer, moves, ply, info }, { selected, target, hideValues, dropValues, mayMove, threat, pointedOut = "", draft }) {
  const rows = draft ?? positionParts(answer.position).rows;
  const legal = draft ? [] : answer.moves;
  const last = draft ? [] : moves[ply - 1]?.split("-") ?? [];
  for (const cell of cellsFor(info)) {
    const name = nameOf(cell);
    const letter = rows[Number(cell.dataset.row)][Number(cell.dataset.column)];
    const arriving = legal.filter(({ move }) => cellsOf(move).to === name && (!selected || cellsOf(move).from === selected));
    const valued = hideValues ? undefined : arriving.find(({ move }) => selected || (dropValues && !cellsOf(move).from));
    const marks = {
      figure: !draft && answer.figure?.cells.includes(name), threat: threat?.cells.includes(name),
      candidate: legal.some(({ move }) => move === `${name}-${target}`), shown: pointedOut.split("-").includes(name),
    };
    const applying = (/** @type {object} */ styles) => Object.entries(styles).flatMap(([style, applies]) => (applies ? [style] : []));
    cell.className = applying({
      cell: true, ...marks, last: last.includes(name),
      movable: mayMove && legal.some(({ move }) => cellsOf(move).from === name),
      target: !valued && (name === target || (selected && arriving.length > 0)),
    }).join(" ");
    cell.ariaSelected = String(name === selected);
    cell.ariaLabel = [name, t(`cell.${letter}`), ...applying(marks).map((mark) => t(`cell.${mark}`)),
      ...arriving.map((move) => (hideValues ? t("cell.move", move.move) : `${move.move}: ${valueText(move, answer.to_move)}`)),
    ].join(", ");
    cell.replaceChildren(...cell.querySelectorAll(".file, .rank"), ...[
      letter !== "." && make("span", { class: `piece ${letter}` }),
      valued && chip(valued, answer),
      !valued && !selected && pointedOut.split("-")[0] === name && pointer(pointedOut, info.ranks)].flatMap((part) => part || []));
  }
}
