// Builds the page from nodes, never from markup, so that users' text stays text.

/** @typedef {Record<string, string | number | boolean | EventListener | undefined>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child */

const SVG_TAGS = new Set(["svg", "rect", "circle", "line", "polyline", "text", "title"]);

/**
 * A function as an attribute listens for the event of that name.
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const node = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== undefined) node.setAttribute(name, String(value));
  }
  for (const child of children) if (child) node.append(child);
  return node;
}

/** @param {string} id */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no ${id}.`);
  return found;
}

/** An input, select, textarea or button. @param {string} id */
export const field = (id) => /** @type {HTMLInputElement} */ (element(id));

/**
 * Replaces what an element holds, and keeps the keyboard's place in it.
 * @param {string} id
 * @param {Child[]} children
 */
export function fill(id, ...children) {
  const parent = element(id);
  const controls = () => [...parent.querySelectorAll("button, select")];
  const place = controls().findIndex((control) => control === document.activeElement);
  parent.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
  const next = place < 0 ? undefined : controls()[place] ?? controls()[0];
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/** Leaves equal text alone, which a screen reader would read out again. @param {string} id @param {string} text */
export function say(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}
