// The address names the open tab and what is explored, so every position has a link.
import { recall, Refusal, ruleParameters, unshownNotes } from "./api.js";
import { emptyBoard, readBoard } from "./boards.js";
import { hasPieces, recordText } from "./positions.js";
import { actEvenIfStuck, commit, state } from "./state.js";
import { activePanel, isTab, openTab } from "./tabs.js";

const OWN_PARAMETERS = ["variant", "notation", "position", "moves", "ply", "score", "to", "tab", "puzzle", "swap-colours"];

// Safari throws at the 101st change of the address in 30 s. Past these, a change waits for the next.
const WINDOW_MS = 30_000;
const QUICK_CHANGES = 80;
const WAIT_MS = 2000;

/** @param {Record<string, string>} parameters */
export const linkWith = (parameters) => `${location.origin}${location.pathname}#${
  String(new URLSearchParams(parameters)).replaceAll("%2F", "/").replaceAll("%2C", ",")}`;

/** @param {Board} board */
export function linkOf({ rules, positions, moves, ply, score, to }, tab = "moves") {
  return linkWith({ ...ruleParameters(rules), ...(hasPieces(positions[0]) && { position: positions[0] }),
    ...(moves.length > 0 && { moves: moves.join(" ") }), ...(ply < moves.length && { ply: String(ply) }),
    ...(score && { score }), ...(to && { to }), ...(tab !== "moves" && { tab }) });
}

const linkOfState = () => linkOf(state.explore.board, state.tab);
let lastLink = linkOfState();
let linksToOpen = 0;
/** When the address was changed of late. @type {number[]} */
let changes = [];
let waitingChange = 0;

function changeAddress() {
  waitingChange = 0;
  changes.push(performance.now());
  history.pushState(null, "", lastLink);
}

/** Only the user's own changes are written. So Back, Forward and a link that fails leave the history alone. */
export function updateLink() {
  const changed = linksToOpen === 0 && linkOfState() !== lastLink;
  lastLink = linkOfState();
  if (!changed || waitingChange) return;
  changes = changes.filter((time) => time > performance.now() - WINDOW_MS);
  if (changes.length < QUICK_CHANGES) changeAddress();
  else waitingChange = setTimeout(changeAddress, WAIT_MS);
}

/** Other sites add parameters of their own, after a "?" or at the very end. One there might be a misspelt rule. @param {URL} link */
async function parametersIn({ hash, search }) {
  const known = [...OWN_PARAMETERS, ...(await recall("variants")).options.map(({ name }) => name)];
  const given = [...new URLSearchParams(hash.length > 1 ? hash.slice(1).replaceAll(/\?(?=[\w-]+(=|&|$))/g, "&") : search)];
  const others = given.flatMap(([name]) => (known.includes(name) ? [] : [name]));
  if (hash.length > 1 && others.length > 0) unshownNotes.add({ code: "unused_in_link", parameters: [others.join(", ")] });
  return Object.fromEntries(given.filter(([name]) => known.includes(name)));
}

/** Whether it is a link to this page, here or on another site. @param {string} text */
export const isLink = (text) => /^https?:\/\/[^\s/]+\/\S*[#?&](variant|position|moves|puzzle)=\S*$/.test(text.trim());

/** @param {string} link */
export async function readLink(link) {
  const { puzzle, position = puzzle ?? "", moves = "", ply = "", score, to, tab = "", ...rules } = await parametersIn(new URL(link));
  const board = await readBoard(rules, recordText(position, [moves]), /^\d+$/.test(ply) ? Number(ply) : Infinity);
  return { board: { ...board, score, to }, tab: puzzle ? "puzzles" : isTab(tab) ? tab : "moves", isPuzzle: Boolean(puzzle) };
}

/** It says whether the link was to a puzzle, which leaves an explored game alone. @param {string} link */
export async function openLink(link) {
  try {
    const { board, tab, isPuzzle } = await readLink(link);
    state.tab = tab;
    if (isPuzzle) await activePanel().takeUp?.(board);
    if (!isPuzzle) state.explore = { board };
    else if (!state.explore.board.positions.some(hasPieces)) state.explore = { board: await emptyBoard(board.rules) };
    await openTab(tab);
    return isPuzzle;
  } catch (error) {
    throw error instanceof Refusal ? new Refusal({ ...error.why, inLink: true }) : error;
  }
}

export function followAddress() {
  const link = location.href;
  clearTimeout(waitingChange);
  waitingChange = 0;
  linksToOpen++;
  actEvenIfStuck(async () => {
    try {
      // Left in the address, a puzzle would come back over the next one at a reload.
      if (await openLink(link)) history.replaceState(null, "", linkOfState());
      await commit();
    } finally {
      linksToOpen--;
    }
  });
}
