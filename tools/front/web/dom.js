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
  const controls = () => [...parent.querySelectorAll("button, select, input, summary")];
  const place = controls().findIndex((control) => control === document.activeElement);
  const { scrollLeft, scrollTop } = parent;
  parent.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
  parent.scrollTo(scrollLeft, scrollTop);
  const next = place < 0 ? undefined : controls()[place] ?? controls().at(-1);
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/** @param {string[][]} choices values and names @param {string} chosen */
export const optionsOf = (choices, chosen) => choices.map(([value, name]) => make("option", { value, selected: value === chosen ? "" : undefined }, name));

/** Gives a select its choices, as values and names, and keeps the one that is chosen. @param {string} id @param {string[][]} choices */
export function offer(id, choices, usual = "") {
  const chosen = field(id).value || usual;
  const names = [...element(id).children].map((option) => option.textContent);
  if (String(names) === String(choices.map(([, name]) => name))) return;
  fill(id, ...optionsOf(choices, chosen));
}

/** Scrolls a list to its current item, and leaves the page where it is. @param {string} id */
export function showCurrent(id) {
  const list = element(id);
  const item = list.querySelector("[aria-current=true]");
  if (!(item instanceof HTMLElement)) return;
  const within = (/** @type {number} */ now, /** @type {number} */ start, /** @type {number} */ size, /** @type {number} */ room) =>
    Math.min(start, Math.max(now, start + size - room));
  list.scrollTo(within(list.scrollLeft, item.offsetLeft, item.offsetWidth, list.clientWidth),
    within(list.scrollTop, item.offsetTop, item.offsetHeight, list.clientHeight));
}

/** Asks before work is lost. @param {string} text @returns {Promise<boolean>} */
export function confirmed(text) {
  const dialog = /** @type {HTMLDialogElement} */ (element("question"));
  say("question-text", text);
  dialog.showModal();
  // Answered as the form is sent, since "close" comes a frame later.
  return new Promise((answer) => {
    dialog.onsubmit = ({ submitter }) => answer(submitter?.id === "question-yes");
    dialog.oncancel = () => answer(false);
  });
}

/** Leaves equal text alone, which a screen reader would read out again. @param {string} id @param {string} text */
export function say(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}
