import { Refusal } from "./api.js";
import { confirmed, element, make } from "./dom.js";
import { act, acting, commit, state } from "./state.js";
import { t } from "./text.js";
import { errorText } from "./words.js";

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
  for (const name of Object.keys(panels)) {
    element(`panel-${name}`).hidden = name !== state.tab;
    element(`tab-${name}`).ariaSelected = String(name === state.tab);
    element(`tab-${name}`).tabIndex = name === state.tab ? 0 : -1;
  }
}

/** @param {Record<string, Panel>} all */
export function makeTabs(all) {
  panels = all;
  const names = Object.keys(panels);
  for (const name of names) {
    element(`panel-${name}`).setAttribute("aria-labelledby", `tab-${name}`);
    element("tabs").append(make("button", { role: "tab", id: `tab-${name}`, "aria-controls": `panel-${name}`,
      "data-text": `tab.${name}`, click: acting(() => openTab(name)) }));
  }
  element("tabs").addEventListener("keydown", (event) => {
    const step = Number(event.key === "ArrowRight") - Number(event.key === "ArrowLeft");
    if (step === 0) return;
    event.preventDefault();
    const place = names.findIndex((name) => element(`tab-${name}`) === document.activeElement);
    const next = names[(place + step + names.length) % names.length];
    element(`tab-${next}`).focus();
    act(() => openTab(next));
  });
}
