// Exploring: any move for either side, with every value shown.
import { playedOn } from "./boards.js";
import { element, field, fill, make, say } from "./dom.js";
import { renderGuide } from "./guide.js";
import { actHere, acting, state } from "./state.js";
import { t } from "./text.js";
import { capital, moveName, theSide, valueBadge, valueText } from "./words.js";

const SCORE_FIELDS = ["score-black", "score-white"];

/** @param {string[]} moves */
const playing = (moves) => () => actHere(async () => { state.explore.board = await playedOn(state.explore.board, moves); });

for (const event of ["change", "submit"]) {
  element("score-form").addEventListener(event, (happened) => {
    const score = SCORE_FIELDS.map((id) => field(id).value || "0").join("-");
    acting(() => { state.explore.board = { ...state.explore.board, score }; })(happened);
  });
}

/** @type {Panel} */
export const movesPanel = {
  render({ answer, info, score = "0-0" }) {
    renderGuide(info);
    element("score-form").hidden = !info.match_to;
    SCORE_FIELDS.forEach((id, i) => {
      if (element(id) !== document.activeElement) field(id).value = score.split("-")[i];
    });
    say("moves-heading", capital(answer.chooser === answer.to_move ? t(`moves.heading.${answer.to_move}`)
      : t("moves.picked", theSide(answer.chooser))));
    fill("line", answer.game_over && t("moves.over"), ...answer.line.map((move, i) =>
      make("button", { click: playing(answer.line.slice(0, i + 1)) }, moveName(move))));
    fill("ranked", ...answer.moves.map((move) => make("li", {},
      make("button", { click: playing([move.move]) }, moveName(move.move),
        move.best && make("span", { role: "img", "aria-label": t("best") }, "★"), valueBadge(move),
        move.unlimited && make("span", { class: "quiet" }, t("moves.late", valueText(move.unlimited)))))));
  },
};
