// The address always names what is on the board, so every position has a link.
import { ruleParameters } from "./api.js";
import { load } from "./state.js";
import { recordText } from "./words.js";

/** @param {View} view */
function linkOf({ rules, positions, moves, ply }) {
  const parameters = new URLSearchParams(ruleParameters(rules));
  if (/[bw].* . /.test(positions[0])) parameters.set("position", positions[0]);
  if (moves.length > 0) parameters.set("moves", moves.join(" "));
  if (ply < moves.length) parameters.set("ply", String(ply));
  return `#${parameters}`.replaceAll("%2F", "/").replaceAll("%2C", ",");
}

/** A link that was just opened is replaced by its tidy form, so that Back can get past it. */
let justOpened = true;

/** @param {View} view */
export function updateLink(view) {
  const address = location.pathname + linkOf(view);
  if (justOpened) history.replaceState(null, "", address);
  else if (location.hash !== linkOf(view)) history.pushState(null, "", address);
  justOpened = false;
}

export async function openLink() {
  justOpened = true;
  const parameters = new URLSearchParams(location.hash.slice(1) || location.search);
  const { position = "", moves = "", ply = "", ...rules } = Object.fromEntries(parameters);
  await load(rules, recordText(position, [moves]), /^\d+$/.test(ply) ? Number(ply) : Infinity);
}
