// How the game is played, under the rules in force. It is open until the user has closed it once.
import { element, fill, make, say } from "./dom.js";
import { pictureDrawing } from "./pictures.js";
import { figureName, limitText, pickedDrops, stepsText } from "./rule-words.js";
import { store, stored } from "./storage.js";
import { t } from "./text.js";

const KEY = "teeko-guide-closed";
const guide = /** @type {HTMLDetailsElement} */ (element("guide"));
guide.open = !stored(KEY);
guide.addEventListener("toggle", () => store(KEY, !guide.open));

/** @param {RulesInfo} info @param {number | null} target the points that win the match */
export function renderGuide(info, target) {
  const { drops, centre, blocked, "drop-wins": dropWins } = info.options;
  const kinds = info.kinds.filter(({ wins }) => wins);
  const picked = pickedDrops(drops);
  const sentences = (/** @type {unknown[]} */ ...all) => all.filter(Boolean).join(" ");
  say("guide-rules", sentences(t("guide.play", stepsText(info), info.options["pieces-each"]),
    picked && t("guide.picked", picked), centre === "forbid" && t("guide.centre"), t("guide.goal")));
  fill("guide-figures", ...kinds.flatMap(({ kind, pictures, points }) => pictures.map((picture) =>
    make("figure", {}, pictureDrawing(picture, info),
      make("figcaption", {}, figureName(kind), points !== null && `, ${t("points", points)}`)))));
  say("guide-ending", sentences(kinds.some(({ holes }) => holes.length > 0) && t("guide.hollow"),
    dropWins === "forbid" && t("guide.dropWins"), blocked !== "pass" && t(`guide.blocked.${blocked}`),
    info.limit_plies !== null && t("guide.limit", limitText(info)), target && t("guide.match", target)));
}
