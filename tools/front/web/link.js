// The address names the open tab and what is explored, so every position has a link.
import { Refusal, ruleParameters } from "./api.js";
import { readBoard } from "./boards.js";
import { recordText } from "./positions.js";
import { act, commit, state } from "./state.js";
import { isTab, openTab } from "./tabs.js";

/** @param {Board} board */
export function linkOf({ rules, positions, moves, ply, score, to }, tab = "moves") {
  const parameters = new URLSearchParams(ruleParameters(rules));
  if (/[bw].* . /.test(positions[0])) parameters.set("position", positions[0]);
  if (moves.length > 0) parameters.set("moves", moves.join(" "));
  if (ply < moves.length) parameters.set("ply", String(ply));
  if (score) parameters.set("score", score);
  if (to) parameters.set("to", to);
  if (tab !== "moves") parameters.set("tab", tab);
  return `${location.origin}${location.pathname}#${String(parameters).replaceAll("%2F", "/").replaceAll("%2C", ",")}`;
}

const linkOfState = () => linkOf(state.explore.board, state.tab);
let lastLink = linkOfState();
let linksToOpen = 0;

/** Only the user's own changes are written. So Back, Forward and a link that fails leave the history alone. */
export function updateLink() {
  if (linksToOpen === 0 && linkOfState() !== lastLink) history.pushState(null, "", linkOfState());
  lastLink = linkOfState();
}

export function followAddress() {
  const parameters = new URLSearchParams(location.hash.slice(1) || location.search);
  const { position = "", moves = "", ply = "", score, to, tab = "", ...rules } = Object.fromEntries(parameters);
  linksToOpen++;
  act(async () => {
    try {
      const board = await readBoard(rules, recordText(position, [moves]), /^\d+$/.test(ply) ? Number(ply) : Infinity);
      state.explore = { board: { ...board, score, to } };
      await openTab(isTab(tab) ? tab : "moves");
      await commit();
    } catch (error) {
      throw error instanceof Refusal ? new Refusal({ ...error.why, inLink: true }) : error;
    } finally {
      linksToOpen--;
    }
  });
}
