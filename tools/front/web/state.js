// All that the page keeps. Each activity has its own part, and changes no other. What is explored
// lives in the address, and the rest in the browser's storage.
//
// Every change is an action. Actions run one after another, so a slow answer never overwrites a
// later one, and one that fails is undone.
import { recall, Refusal, stopWaiting, unshownNotes, waitAgain } from "./api.js";
import { answerAt, infoOf } from "./boards.js";
import { field, say } from "./dom.js";
import { store, stored } from "./storage.js";
import { t } from "./text.js";
import { errorText, noteText } from "./words.js";

const KEY = "teeko-activities-1";
const SLOW_MS = 400;
const STUCK_MS = 5000;
const ACTIVITIES = /** @type {const} */ (["play", "learn", "puzzle", "review"]);

/** @type {State} */
export const state = {
  draft: null, rulesForm: null, play: null, learn: null, puzzle: null, review: null, ...stored(KEY, true),
  tab: "moves",
  explore: { board: { rules: "base", positions: ["...../...../...../...../..... b 0"], moves: [], ply: 0 } },
};

/** @type {{panel(): Panel, render(view: View): void}} */
let page;
/** @type {View | undefined} */
let current;
let committed = JSON.stringify(state);
let queue = Promise.resolve();
let waiting = 0;
/** Whether the user has been told that the action at hand is taking long. */
let isStuck = false;

/** @param {typeof page} hooks */
export function showWith(hooks) { page = hooks; }

export function view() {
  if (!current) throw new Refusal({ code: "no_server" });
  return current;
}

/** Whoever has the board under the open tab: its activity, or else what is explored. */
export function boardOwner() {
  const activity = page.panel().activity?.();
  return activity?.board ? /** @type {{board: Board}} */ (activity) : state.explore;
}

async function look() {
  const { board } = boardOwner();
  const [info, chosen, catalogue, answer] = await Promise.all([infoOf(board.rules), infoOf(state.explore.board.rules),
    recall("variants"), answerAt(board), page.panel().prepare?.()]);
  current = { ...board, info, chosen, catalogue, answer, explored: board === state.explore.board };
}

/** A browser tab has its own activities, and takes those that it lacks from whichever tab had them last. */
function adoptActivities() {
  const shared = stored(KEY);
  for (const name of ACTIVITIES) state[name] ??= shared?.[name] ?? null;
}

/** An activity, without the place that is on show. @param {unknown} activity */
const workIn = (activity) => JSON.stringify(activity, (key, value) => (key === "ply" || key === "hinted" ? undefined : value));

/** Only what has changed here is shared, or an idle tab would undo the work of another. */
function save() {
  const before = JSON.parse(committed);
  const changed = ACTIVITIES.filter((name) => workIn(state[name]) !== workIn(before[name]));
  if (changed.length > 0) store(KEY, { ...stored(KEY), ...Object.fromEntries(changed.map((name) => [name, state[name]])) });
  committed = JSON.stringify(state);
  store(KEY, state, true);
}

/** Keeps and shows the state so far. A later failure goes back no further than this. */
export async function commit() {
  const { positions, ply } = state.explore.board;
  if (state.draft?.of !== positions[ply]) state.draft = null; // exploring has left that edit behind
  await look();
  save();
  page.render(view());
}

/** @param {() => unknown} action */
async function run(action) {
  say("error", "");
  say("notice", "");
  unshownNotes.clear();
  adoptActivities();
  const slow = setTimeout(() => say("notice", t("working")), SLOW_MS);
  const stuck = setTimeout(() => {
    isStuck = true;
    say("notice", t("stuck"));
  }, STUCK_MS);
  try {
    const outcome = await action();
    await commit();
    say("notice", [typeof outcome === "string" && outcome, ...new Set([...unshownNotes].map(noteText))].filter(Boolean).join(" "));
  } catch (error) {
    Object.assign(state, JSON.parse(committed));
    await look().then(() => page.render(view())).catch(() => {});
    say("notice", "");
    say("error", errorText(error));
  }
  clearTimeout(slow);
  clearTimeout(stuck);
  isStuck = false;
}

/** Runs `action` after those before it, and shows the text that it returns, or its error. @param {() => unknown} action */
export function act(action) {
  waiting++;
  document.body.ariaBusy = "true";
  queue = queue.then(async () => {
    await run(action);
    document.body.ariaBusy = String(--waiting > 0);
  });
}

/** For a change of tab. If the page is stuck, the actions before it get no more answers. @param {() => unknown} action */
export function actEvenIfStuck(action) {
  if (!isStuck) return act(action);
  stopWaiting();
  return act(() => {
    waitAgain();
    say("error", errorText(new Refusal({ code: "given_up" })));
    return action();
  });
}

/** An event listener that runs an action. @param {() => unknown} action */
export const acting = (action) => (/** @type {Event} */ event) => {
  event.preventDefault();
  act(action);
};

/**
 * A menu whose choice is an action. It gives the function that shows the state's choice, which waits while the user is ahead.
 * @param {string} id
 * @param {(value: string) => unknown} action
 */
export function actingMenu(id, action) {
  let pending = 0;
  field(id).addEventListener("change", () => {
    const { value } = field(id);
    pending++;
    act(() => (--pending === 0 ? action(value) : undefined));
  });
  return (/** @type {string} */ value) => { if (pending === 0) field(id).value = value; };
}

/** Changes when the tab does, or the position that it shows. */
export const place = () => `${state.tab} ${current?.answer.position}`;

/** Drops the action if the board has moved on while it waited, as after a click during teeko's turn. @param {() => unknown} action */
export function actHere(action) {
  const clicked = place();
  act(() => (place() === clicked ? action() : undefined));
}
