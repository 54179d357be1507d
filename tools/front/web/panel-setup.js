// Pasting and editing. An edit is a draft of its own until it is used, so it need not be legal.
import { ruleParameters } from "./api.js";
import { readBoard } from "./boards.js";
import { element, field } from "./dom.js";
import { positionParts } from "./positions.js";
import { act, acting, state } from "./state.js";
import { openTab } from "./tabs.js";

const ALL_PIECES = 8;

/** @returns {Draft} */
function draft() {
  const { positions, ply } = state.explore.board;
  const explored = positionParts(positions[ply]);
  return state.draft?.rows.length === explored.rows.length ? state.draft : explored;
}

/** @param {Partial<Draft>} changes */
function edit(changes) { state.draft = { ...draft(), ...changes }; }

/** Until all pieces are down, they say whose turn it is. */
const hasTurn = () => draft().rows.join("").replaceAll(".", "").length >= ALL_PIECES;

function draftText() {
  const { rows, side, clock } = draft();
  // Black's clocks are even and White's odd.
  return rows.join("/") + (hasTurn() ? ` ${side} ${clock - clock % 2 + (side === "b" ? 0 : 1)}` : "");
}

/** A text with nothing in it is refused, so that it does not wipe the board. @param {string} text */
const boardOf = (text) => readBoard({ ...ruleParameters(state.explore.board.rules), strict: "true" }, text);

/** @param {string} text */
async function use(text) {
  const board = await boardOf(text);
  const { rules, score, to } = state.explore.board;
  state.explore = { board: board.rules === rules ? { score, to, ...board } : board };
  state.draft = null;
  await openTab("moves");
}

element("paste-form").addEventListener("submit", acting(() => use(field("paste-text").value)));
element("edit-form").addEventListener("submit", acting(() => use(draftText())));
element("edit-clear").addEventListener("click", acting(() => edit({ rows: draft().rows.map((row) => ".".repeat(row.length)) })));
element("edit-drop").addEventListener("click", acting(() => { state.draft = null; }));
element("edit-side").addEventListener("change", () => {
  const side = field("edit-side").value;
  act(() => edit({ side }));
});
element("edit-clock").addEventListener("change", () => {
  const clock = Math.max(0, Math.floor(Number(field("edit-clock").value)));
  act(() => edit({ clock, side: clock % 2 === 0 ? "b" : "w" }));
});

/** @type {Panel} */
export const setupPanel = {
  render() {
    const [, side = draft().side, clock = "0"] = draftText().split(" ");
    Object.assign(field("edit-side"), { value: side, disabled: !hasTurn() });
    Object.assign(field("edit-clock"), { value: clock, disabled: !hasTurn() });
    element("edit-drop").hidden = draft() !== state.draft;
  },
  editor: {
    rows: () => draft().rows,
    text: draftText,
    board: () => boardOf(draftText()),
    touch(row, column) {
      const tool = String(new FormData(/** @type {HTMLFormElement} */ (element("edit-form"))).get("tool"));
      const cells = draft().rows.map((text) => [...text]);
      cells[row][column] = cells[row][column] === tool ? "." : tool;
      edit({ rows: cells.map((letters) => letters.join("")) });
    },
  },
};
