// Exploring: any move for either side, with every value shown.
import { playedOn } from "./boards.js";
import { element, field, fill, make, say } from "./dom.js";
import { renderGuide } from "./guide.js";
import { cellsOf, otherSide } from "./positions.js";
import { act, actHere, acting, state } from "./state.js";
import { store, stored } from "./storage.js";
import { t } from "./text.js";
import { capital, movesDiffer, moveName, theSide, valueBadge, valueText } from "./words.js";

const SCORE_FIELDS = ["score-black", "score-white"];
const DROP_VALUES = "teeko-drop-values";

/** The score that the fields were last given. */
let shownScore = "";

/** The second click of a double one would land on a move of the next position. @param {string[]} moves @returns {EventListener} */
const playing = (moves) => (event) => {
  if (/** @type {UIEvent} */ (event).detail > 1) return;
  actHere(async () => { state.explore.board = await playedOn(state.explore.board, moves); });
};

for (const event of ["change", "submit"]) {
  element("score-form").addEventListener(event, (happened) => {
    const score = SCORE_FIELDS.map((id) => field(id).value || "0").join("-");
    acting(() => {
      shownScore = ""; // so that one that is refused does not stay
      state.explore.board = { ...state.explore.board, score };
    })(happened);
  });
}
field("drop-values").checked = Boolean(stored(DROP_VALUES));
element("drop-values").addEventListener("change", () => act(() => store(DROP_VALUES, field("drop-values").checked)));

/** What is being typed stays, until the score changes. @param {string} score @param {number | null} target */
function renderScore(score, target) {
  element("score-form").hidden = !target;
  say("score-label", t("score", target ?? 0));
  if (score !== shownScore) SCORE_FIELDS.forEach((id, i) => { field(id).value = score.split("-")[i]; });
  shownScore = score;
}

/** @type {Panel} */
export const movesPanel = {
  showsDropValues: () => field("drop-values").checked,
  render({ answer, info, score = "0-0", to }) {
    const { to_move: mover, line, moves } = answer;
    const target = info.match_to && (Number(to) || info.match_to);
    renderGuide(info, target);
    renderScore(score, target);
    say("moves-heading", capital(answer.chooser === mover ? t(`moves.heading.${mover}`) : t("moves.picked", theSide(answer.chooser))));
    element("moves-heading").hidden = answer.game_over;
    element("drop-values-label").hidden = moves.every(({ move }) => cellsOf(move).from || move === "pass");
    fill("line", answer.game_over && t("moves.over"), ...line.map((move, i) =>
      make("button", { class: `for-${i % 2 === 0 ? mover : otherSide(mover)}`, click: playing(line.slice(0, i + 1)) }, moveName(move))));
    fill("ranked", ...moves.map((move) => make("li", {},
      make("button", { click: playing([move.move]) }, moveName(move.move),
        move.best && movesDiffer(answer) && make("span", { role: "img", "aria-label": t("best") }, "★"), valueBadge(move, mover),
        move.unlimited && make("span", { class: "quiet" }, t("moves.late", valueText(move.unlimited, mover)))))));
  },
};
