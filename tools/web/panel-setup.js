import { ruleParameters } from "./api.js";
import { element, field } from "./dom.js";
import { acting, load, view } from "./state.js";
import { openTab } from "./tabs.js";
import { positionParts } from "./words.js";

/** The board as it is being edited. It need not be legal until it is used. */
let draft = { from: "", cells: /** @type {string[][]} */ ([]) };

function draftCells() {
  const { position } = view().answer;
  if (draft.from !== position) draft = { from: position, cells: positionParts(position).rows.map((row) => [...row]) };
  return draft.cells;
}

const draftRows = () => draftCells().map((row) => row.join(""));

/** @param {string} text */
async function use(text) {
  await load(ruleParameters(view().rules), text);
  draft.from = "";
  await openTab("moves");
}

element("paste-form").addEventListener("submit", acting(() => use(field("paste-text").value)));
element("edit-clear").addEventListener("click", acting(() => draftCells().forEach((row) => row.fill("."))));
element("edit-side").addEventListener("change", () => { field("edit-clock").disabled = !field("edit-side").value; });
element("edit-form").addEventListener("submit", acting(() => {
  const side = field("edit-side").value;
  return use(`${draftRows().join("/")} ${side} ${side && field("edit-clock").value}`);
}));

/** @type {Panel} */
export const setupPanel = {
  render() {},
  editor: {
    rows: draftRows,
    touch(row, column) {
      const tool = String(new FormData(/** @type {HTMLFormElement} */ (element("edit-form"))).get("tool"));
      const cells = draftCells()[row];
      cells[column] = cells[column] === tool ? "." : tool;
    },
  },
};
