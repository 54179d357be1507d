// The rules that are chosen. They hold for what is explored, and for whatever is started next.
import { unlessRefused } from "./api.js";
import { infoOf, readBoard } from "./boards.js";
import { fill, make, say } from "./dom.js";
import { hasPieces, positionParts, recordText } from "./positions.js";
import { pickedDrops, rulesSummary, variantName } from "./rule-words.js";
import { actingMenu, state } from "./state.js";
import { language, t } from "./text.js";

let listedIn = "";

/** @param {string[]} positions */
const isSameBoard = (...positions) => new Set(positions.map((position) => String(positionParts(position).rows.map((row) => row.length)))).size === 1;

/** Keeps the explored game, or else its position, as far as they are legal. @param {Record<string, string>} rules */
export async function changeRules(rules) {
  const { positions, moves, ply, score, to } = state.explore.board;
  const empty = await readBoard(rules, recordText("", []));
  const { match_to: scored } = await infoOf(empty.rules);
  /** @type {[string, string][]} */
  const attempts = !isSameBoard(positions[0], empty.positions[0]) ? [] : [[recordText(positions[0], moves), ""], [recordText(positions[0], moves.slice(0, ply)), "rules.lostMoves"],
    [recordText(positions[ply], []), "rules.lostMoves"]];
  for (const [text, loss] of attempts) {
    const board = await readBoard(rules, text, ply).catch(unlessRefused);
    if (board?.positions[board.ply] !== positions[ply]) continue;
    state.explore = { board: scored ? { ...board, score, to } : board };
    return loss && t(loss);
  }
  state.explore = { board: empty };
  return hasPieces(positions[ply]) ? t("rules.lostPosition") : "";
}

const showVariant = actingMenu("variant", (variant) => changeRules({ variant }));

/** @param {Variant} variant */
const groupOf = ({ name }) => ["scarne-standard-", "scarne-advanced-", "scarne-", "hollow-"].find((start) => name.startsWith(start)) ?? "other";

/** A form's name says little, so the menu says what it is. @param {Variant} variant */
function choiceOf({ name, options }) {
  const picked = pickedDrops(options.drops);
  return make("option", { value: name, title: name }, picked ? t("variant.form", variantName(name), picked) : variantName(name));
}

/** @param {View} shown */
export function renderPicker({ chosen, catalogue }) {
  if (listedIn !== language) {
    listedIn = language;
    const all = [...catalogue.variants, ...catalogue.forms];
    fill("variant", make("option", { value: "", hidden: "" }, t("variant.custom")), ...[...new Set(all.map(groupOf))].map((group) =>
      make("optgroup", { label: t(`variant.group.${group}`) }, ...all.filter((one) => groupOf(one) === group).map(choiceOf))));
  }
  showVariant(chosen.rules === chosen.variant ? chosen.variant : "");
  say("rules-summary", rulesSummary(chosen));
}
