// What the open tab lets the user see and do on the board.
import { ask } from "./api.js";
import { parametersOf, playedOn } from "./boards.js";
import { stepsText } from "./rule-words.js";
import { state, view } from "./state.js";
import { activePanel } from "./tabs.js";
import { t } from "./text.js";
import { causeText, movesDiffer } from "./words.js";

/** An activity that has not begun shows what is explored, and leaves it alone. @param {View} shown */
const isIdle = (shown) => shown.explored && Boolean(activePanel().activity);

/** @param {View} shown */
export const hidesValues = (shown) => isIdle(shown) || Boolean(activePanel().hidesValues?.(shown));

/** Empty if the user may move. @param {View} shown */
export function whyNoMove(shown) {
  return isIdle(shown) ? t(`${state.tab}.idle`) : activePanel().whyNoMove?.(shown) ?? "";
}

/** The most urgent one, where it gives no answer away. @param {View} shown */
export function threatOn(shown) {
  return activePanel().editor || (hidesValues(shown) && !activePanel().showsThreats?.()) ? undefined : shown.answer.threats[0];
}

/** The tab's own move, or else the best one, if there is anything to choose. @param {View} shown */
export function pointedOutOn(shown) {
  const own = shown.explored ? undefined : activePanel().pointsOut?.(shown);
  return own ?? (activePanel().editor || hidesValues(shown) || !movesDiffer(shown.answer) ? "" : shown.answer.line[0]);
}

/** The API has the reason. @param {string} move */
async function whyIllegal(move) {
  const { refusal } = await ask("query", { ...parametersOf(view()), try: move });
  if (!refusal) return undefined;
  return causeText(refusal) + (refusal.code === "not_a_step" ? ` ${t("board.steps", stepsText(view().info))}` : "");
}

/** Plays it, or says why not. @param {string} move */
export async function playAsUser(move) {
  if (whyNoMove(view())) return whyNoMove(view());
  if (!view().answer.moves.some((legal) => legal.move === move)) return whyIllegal(move);
  const { play } = activePanel();
  if (play) return play(move);
  state.explore.board = await playedOn(state.explore.board, [move]);
  return undefined;
}
