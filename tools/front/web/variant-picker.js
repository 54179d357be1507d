// The rules that are chosen. They hold for what is explored, and for whatever is started next.
import { Refusal } from "./api.js";
import { infoOf, readBoard } from "./boards.js";
import { element, field, fill, make, say } from "./dom.js";
import { positionParts, recordText } from "./positions.js";
import { act, state } from "./state.js";
import { language, t, textOr } from "./text.js";
import { rulesSummary } from "./words.js";

let listedIn = "";

/** Keeps the explored game, or else its position, as far as they are legal. @param {Record<string, string>} rules */
export async function changeRules(rules) {
  const { positions, moves, ply, score, to } = state.explore.board;
  const empty = await readBoard(rules, recordText("", []));
  const { match_to: scored, board: size } = await infoOf(empty.rules);
  /** @type {[string, string][]} */
  const attempts = positionParts(positions[0]).rows.length !== size ? [] : [[recordText(positions[0], moves), ""], [recordText(positions[0], moves.slice(0, ply)), "rules.lostMoves"],
    [recordText(positions[ply], []), "rules.lostMoves"]];
  for (const [text, loss] of attempts) {
    const board = await readBoard(rules, text, ply).catch((error) => { if (!(error instanceof Refusal)) throw error; });
    if (board?.positions[board.ply] !== positions[ply]) continue;
    state.explore = { board: scored ? { ...board, score, to } : board };
    return loss && t(loss);
  }
  state.explore = { board: empty };
  return /[bw].* . /.test(positions[ply]) ? t("rules.lostPosition") : "";
}

/** @param {View} shown */
export function renderPicker({ chosen, catalogue }) {
  if (listedIn !== language) {
    listedIn = language;
    const group = (/** @type {string} */ label, /** @type {Variant[]} */ variants) => make("optgroup", { label },
      ...variants.map(({ name }) => make("option", { title: textOr(`variant.${name}`, "") }, name)));
    fill("variant", make("option", { value: "", hidden: "" }, t("variant.custom")),
      group(t("variant.named"), catalogue.variants), group(t("variant.forms"), catalogue.forms));
  }
  field("variant").value = chosen.rules === chosen.variant ? chosen.variant : "";
  say("rules-summary", rulesSummary(chosen));
}

element("variant").addEventListener("change", () => {
  const variant = field("variant").value;
  act(() => changeRules({ variant }));
});
