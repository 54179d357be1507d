// Pasting and editing. An edit is a draft of its own until it is used, so it need not be legal.
import { ruleParameters } from "./api.js";
import { readBoard } from "./boards.js";
import { element, field } from "./dom.js";
import { isLink, linkOf, openLink } from "./link.js";
import { positionParts } from "./positions.js";
import { act, acting, state, view } from "./state.js";
import { keptValue } from "./storage.js";
import { openTab } from "./tabs.js";

/** The letters of the sides, as they take turns from clock 0. */
const turns = () => view().info.step_order.map(([letter]) => letter);

/** @param {number} clock */
const turnAt = (clock) => ({ side: turns()[clock % turns().length], clock });

/** @returns {Draft} */
function draft() {
  const { positions, ply } = state.explore.board;
  if (state.draft?.of === positions[ply]) return state.draft;
  const { rows, clock } = positionParts(positions[ply]);
  return { rows, ...turnAt(clock), of: positions[ply] };
}

/** @param {Partial<Draft>} changes */
function edit(changes) { state.draft = { ...draft(), ...changes }; }

/** Until all pieces are down, they say whose turn it is. */
const hasTurn = () => draft().rows.join("").replaceAll(".", "").length >= view().info.pieces;

/** The side's clock in the same round. */
const draftClock = () => draft().clock - draft().clock % turns().length + turns().indexOf(draft().side);

const draftText = () => draft().rows.join("/") + (hasTurn() ? ` ${draft().side} ${draftClock()}` : "");

/** A text with nothing in it is refused, so that it does not wipe the board. The score stays. @param {string} text */
async function boardOf(text) {
  const { rules, score, to } = state.explore.board;
  const board = await readBoard(ruleParameters(rules), text);
  return board.rules === rules ? { score, to, ...board } : board;
}

/** @param {string} text */
async function use(text) {
  state.draft = null;
  if (isLink(text)) {
    await openLink(text);
    return;
  }
  state.explore = { board: await boardOf(text) };
  await openTab("moves");
}

field("paste-text").value = keptValue(field("paste-text"), true) ?? "";
element("paste-form").addEventListener("submit", acting(() => use(field("paste-text").value)));
element("edit-form").addEventListener("submit", acting(() => use(draftText())));
element("edit-clear").addEventListener("click", acting(() =>
  edit({ rows: draft().rows.map((row) => ".".repeat(row.length)), ...turnAt(0) })));
element("edit-drop").addEventListener("click", acting(() => { state.draft = null; }));
element("edit-side").addEventListener("change", () => {
  const side = field("edit-side").value;
  act(() => edit({ side }));
});
element("edit-clock").addEventListener("change", () => {
  const clock = Math.max(0, Math.floor(Number(field("edit-clock").value)));
  act(() => edit(turnAt(clock)));
});

/** @type {Panel} */
export const setupPanel = {
  render() {
    Object.assign(field("edit-side"), { value: draft().side, disabled: !hasTurn() });
    Object.assign(field("edit-clock"), { value: draftClock(), disabled: !hasTurn() });
    element("edit-drop").hidden = draft() !== state.draft;
  },
  link: async () => linkOf(await boardOf(draftText())),
  editor: {
    rows: () => draft().rows,
    text: draftText,
    touch(row, column) {
      const tool = String(new FormData(/** @type {HTMLFormElement} */ (element("edit-form"))).get("tool"));
      const cells = draft().rows.map((text) => [...text]);
      cells[row][column] = cells[row][column] === tool ? "." : tool;
      edit({ rows: cells.map((letters) => letters.join("")) });
    },
  },
};
