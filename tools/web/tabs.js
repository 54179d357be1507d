import { element, make } from "./dom.js";
import { act, acting, playMoves, view } from "./state.js";

/** @type {Record<string, Panel>} */
let panels = {};
let active = "";

export const activePanel = () => panels[active];

/** @param {string} name */
export async function openTab(name) {
  active = name;
  for (const other of Object.keys(panels)) {
    element(`panel-${other}`).hidden = other !== name;
    element(`tab-${other}`).ariaSelected = String(other === name);
    element(`tab-${other}`).tabIndex = other === name ? 0 : -1;
  }
  await activePanel().enter?.();
}

/** Plays moves, and lets the open tab reply. @param {string[]} moves */
export async function playAsUser(moves) {
  await playMoves(moves);
  await activePanel().afterMove?.(view());
}

/** The first panel starts open. @param {Record<string, Panel>} all */
export function makeTabs(all) {
  panels = all;
  const names = Object.keys(panels);
  for (const name of names) {
    element(`panel-${name}`).setAttribute("aria-labelledby", `tab-${name}`);
    element("tabs").append(make("button", { role: "tab", id: `tab-${name}`, "aria-controls": `panel-${name}`,
      click: acting(() => openTab(name)) }, element(`panel-${name}`).dataset.name));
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
  return openTab(names[0]);
}
