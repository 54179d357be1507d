// Turns clicks, drags and keys on the board into moves. Which moves exist comes from the API.
import { drawBoard, nameOf } from "./board.js";
import { element } from "./dom.js";
import { cellsOf, positionParts } from "./positions.js";
import { act, actHere, place, view } from "./state.js";
import { activePanel } from "./tabs.js";
import { t } from "./text.js";
import { hidesValues, playAsUser, pointedOutOn, threatOn, whyNoMove } from "./turn.js";

const DRAG_PIXELS = 6;
const ARROW_STEPS = new Map([["ArrowUp", [-1, 0]], ["ArrowDown", [1, 0]], ["ArrowLeft", [0, -1]], ["ArrowRight", [0, 1]]]);

/** Half a step: the piece that was picked up, or the cell that several can reach. */
let half = { from: "", to: "", place: "" };

/** @param {View} shown */
export function renderBoard(shown) {
  if (half.place !== place()) half = { from: "", to: "", place: place() };
  drawBoard(shown, { selected: half.from, target: half.to, hideValues: hidesValues(shown), mayMove: !whyNoMove(shown),
    dropValues: Boolean(activePanel().showsDropValues?.()), threat: threatOn(shown), pointedOut: pointedOutOn(shown), draft: activePanel().editor?.rows() });
}

export function focusBoard() {
  /** @type {HTMLElement | null} */ (element("board").querySelector("[tabindex='0']"))?.focus({ preventScroll: true });
}

/** @param {EventTarget | null} target */
const cellAround = (target) =>
  (target instanceof Element ? /** @type {HTMLElement | null} */ (target.closest("[role=gridcell]")) : null);

/** @param {HTMLElement} cell */
function focusCell(cell) {
  for (const other of element("board").querySelectorAll("[tabindex='0']")) other.setAttribute("tabindex", "-1");
  cell.tabIndex = 0;
  cell.focus({ preventScroll: true });
}

/** @param {string} move */
function tryMove(move) {
  half = { ...half, from: "", to: "" };
  return playAsUser(move);
}

/** A click or Enter: picks a piece up, puts it down, or drops one. @param {HTMLElement} cell */
function activate(cell) {
  const [row, column] = [Number(cell.dataset.row), Number(cell.dataset.column)];
  const editor = activePanel().editor;
  if (editor) return editor.touch(row, column);
  if (whyNoMove(view())) return whyNoMove(view());
  const name = nameOf(cell);
  const { position, moves: ranked } = view().answer;
  const { rows, side } = positionParts(position);
  const moves = ranked.map(({ move }) => move);
  const steps = moves.some((move) => cellsOf(move).from || move === "pass");
  if (moves.includes(`${name}-${half.to}`)) return tryMove(`${name}-${half.to}`);
  if (steps && rows[row][column] === side) {
    half = { ...half, from: half.from === name ? "" : name, to: "" };
    return undefined;
  }
  if (half.from) return tryMove(`${half.from}-${name}`);
  // A piece that cannot be picked up is tried as the start of a step, for the reason.
  if (rows[row][column] === side || (steps && rows[row][column] !== ".")) return tryMove(`${name}-${name}`);
  if (!steps) return tryMove(name);
  const arriving = moves.filter((move) => cellsOf(move).to === name);
  if (arriving.length === 0) return t("board.nobody", name);
  if (arriving.length === 1) return tryMove(arriving[0]);
  half.to = name;
  return t("board.which", name, arriving.map((move) => cellsOf(move).from).join(", "));
}

/** @param {PointerEvent} down */
function followPointer(down) {
  const start = cellAround(down.target);
  if (!start || down.button !== 0) return;
  const piece = start.classList.contains("movable") ? /** @type {HTMLElement | null} */ (start.querySelector(".piece")) : null;
  const following = new AbortController();
  const options = { signal: following.signal };
  const stop = () => {
    following.abort();
    start.classList.remove("dragged");
    if (piece) piece.style.translate = "";
  };
  addEventListener("pointermove", (move) => {
    const [x, y] = [move.clientX - down.clientX, move.clientY - down.clientY];
    if (!piece || Math.hypot(x, y) < DRAG_PIXELS) return;
    start.classList.add("dragged");
    piece.style.translate = `${x}px ${y}px`;
  }, options);
  addEventListener("pointercancel", stop, options);
  addEventListener("pointerup", (up) => {
    stop();
    const end = cellAround(document.elementFromPoint(up.clientX, up.clientY));
    if (!end) return;
    focusCell(end);
    if (end === start) actHere(() => activate(start));
    else if (start.querySelector(".piece") && !activePanel().editor) actHere(() => tryMove(`${nameOf(start)}-${nameOf(end)}`));
  }, options);
}

/** @param {KeyboardEvent} event */
function followKey(event) {
  const cell = cellAround(event.target);
  const step = ARROW_STEPS.get(event.key);
  if (!cell || event.altKey || event.metaKey) return;
  if (step) {
    const next = cellAround(element("board").children[Number(cell.dataset.row) + step[0]]
      ?.children[Number(cell.dataset.column) + step[1]] ?? null);
    if (next) focusCell(next);
    next?.scrollIntoView({ block: "nearest" });
  } else if (event.key === "Enter" || event.key === " ") {
    actHere(() => activate(cell));
  } else if (event.key === "Escape") {
    act(() => { half.place = ""; });
  } else {
    return;
  }
  event.preventDefault();
}

export function listenToBoard() {
  const board = element("board");
  board.addEventListener("pointerdown", followPointer);
  board.addEventListener("keydown", followKey);
  // A screen reader clicks with no pointer.
  board.addEventListener("click", (event) => {
    const cell = cellAround(event.target);
    if (cell && event.detail === 0) actHere(() => activate(cell));
  });
}
