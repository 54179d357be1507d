// Turns clicks, drags and keys on the board into moves. Which moves exist comes from the API.
import { cellsOf, drawBoard, nameOf } from "./board.js";
import { element } from "./dom.js";
import { act, view } from "./state.js";
import { activePanel, playAsUser } from "./tabs.js";

const DRAG_PIXELS = 6;
const ARROW_STEPS = new Map([["ArrowUp", [-1, 0]], ["ArrowDown", [1, 0]], ["ArrowLeft", [0, -1]], ["ArrowRight", [0, 1]]]);

/** @type {{cell: string, position: string} | undefined} */
let selection;

const selected = () => (selection?.position === view().answer.position ? selection.cell : undefined);

/** @param {View} shown */
export function renderBoard(shown) {
  const panel = activePanel();
  drawBoard(shown, { selected: selected(), hideValues: Boolean(panel.hidesValues?.(shown)), draft: panel.editor?.rows() });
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
async function playIfLegal(move) {
  selection = undefined;
  if (view().answer.moves.some((legal) => legal.move === move)) await playAsUser([move]);
}

/** A click or Enter: picks a piece up, puts it down, or drops one. @param {HTMLElement} cell @param {string} [chipMove] */
async function activate(cell, chipMove) {
  const editor = activePanel().editor;
  if (editor) return editor.touch(Number(cell.dataset.row), Number(cell.dataset.column));
  const name = nameOf(cell);
  const { moves, position } = view().answer;
  if (moves.some(({ move }) => cellsOf(move).from === name)) {
    selection = selected() === name ? undefined : { cell: name, position };
    return undefined;
  }
  const arriving = moves.filter(({ move }) => cellsOf(move).to === name);
  if (selected()) return playIfLegal(`${selected()}-${name}`);
  if (chipMove || arriving.length === 1) return playIfLegal(chipMove ?? arriving[0].move);
  return arriving.length > 1 ? "Several pieces can go there. Pick the piece first." : undefined;
}

/** @param {PointerEvent} down */
function followPointer(down) {
  const start = cellAround(down.target);
  if (!start || down.button !== 0) return;
  const chipMove = down.target instanceof HTMLElement ? down.target.dataset.move : undefined;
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
    if (end === start) act(() => activate(start, chipMove));
    else if (piece) act(() => playIfLegal(`${nameOf(start)}-${nameOf(end)}`));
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
  } else if (event.key === "Enter" || event.key === " ") {
    act(() => activate(cell));
  } else if (event.key === "Escape") {
    act(() => { selection = undefined; });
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
    if (cell && event.detail === 0) act(() => activate(cell));
  });
}
