import { Refusal } from "./api.js";
import { confirmed, element, field, make } from "./dom.js";
import { actEvenIfStuck, commit, state } from "./state.js";
import { t } from "./text.js";
import { errorText } from "./words.js";

/** The others are tools, behind a menu. */
const IN_FRONT = ["moves", "play", "learn", "puzzles"];

/** @type {Record<string, Panel>} */
let panels = {};

export const activePanel = () => panels[state.tab];

/** @param {string} name */
export const isTab = (name) => Object.hasOwn(panels, name);

/** @param {string} name */
export async function openTab(name) {
  state.tab = name;
  try {
    await commit();
  } catch (error) {
    // Otherwise an activity whose table has gone would lock its tab for good.
    const { activity, discard } = activePanel();
    if (!(error instanceof Refusal && error.why.code === "no_table" && activity?.() && discard
      && await confirmed(t("question.discard", errorText(error))))) throw error;
    discard();
  }
  await activePanel().enter?.();
}

/** The one way from an activity to what is explored. @param {Board} board */
export async function analyse(board) {
  state.explore = { board };
  await openTab("moves");
  scrollTo(0, 0);
}

export function renderTabs() {
  document.documentElement.dataset.tab = state.tab;
  for (const name of Object.keys(panels)) element(`panel-${name}`).hidden = name !== state.tab;
  const inFront = IN_FRONT.includes(state.tab);
  for (const name of IN_FRONT) {
    element(`tab-${name}`).ariaSelected = String(name === state.tab);
    element(`tab-${name}`).tabIndex = name === (inFront ? state.tab : IN_FRONT[0]) ? 0 : -1;
  }
  Object.assign(field("more"), { value: inFront ? "" : state.tab, className: inFront ? "" : "chosen" });
}

/** @param {string} name */
const goToTab = (name) => actEvenIfStuck(() => openTab(name));

/** @param {Record<string, Panel>} all */
export function makeTabs(all) {
  panels = all;
  for (const name of Object.keys(panels)) {
    const label = { id: `tab-${name}`, "data-text": `tab.${name}` };
    element(`panel-${name}`).setAttribute("aria-labelledby", label.id);
    if (IN_FRONT.includes(name)) element("tabs").append(make("button", { ...label, role: "tab", "aria-controls": `panel-${name}`, click: () => goToTab(name) }));
    else element("more").append(make("option", { ...label, value: name }));
  }
  element("more").addEventListener("change", () => goToTab(field("more").value));
  // In a closed menu each arrow would open a tab on the way.
  element("more").addEventListener("keydown", (event) => {
    if (!event.key.startsWith("Arrow") || !("showPicker" in field("more"))) return;
    event.preventDefault();
    field("more").showPicker();
  });
  element("tabs").addEventListener("keydown", (event) => {
    const step = Number(event.key === "ArrowRight") - Number(event.key === "ArrowLeft");
    if (step === 0) return;
    event.preventDefault();
    const place = IN_FRONT.findIndex((name) => element(`tab-${name}`) === document.activeElement);
    const next = IN_FRONT[(place + step + IN_FRONT.length) % IN_FRONT.length];
    element(`tab-${next}`).focus();
    goToTab(next);
  });
}
