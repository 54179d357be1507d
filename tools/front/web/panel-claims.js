// What has been said of the game. The claims come at once, and their verdicts one by one.
import { ask, recall, ruleParameters } from "./api.js";
import { readBoard } from "./boards.js";
import { element, fill, make, say } from "./dom.js";
import { positionParts, recordText } from "./positions.js";
import { rulesName } from "./rule-words.js";
import { acting } from "./state.js";
import { analyse } from "./tabs.js";
import { t, textOr } from "./text.js";
import { capital, errorText, outcomeText, percent, pointsInBrackets } from "./words.js";

const KINDS = ["scarne", "published", "question"];
const VERDICT_STYLES = new Map([["confirmed", "win"], ["refuted", "loss"]]);
const LIMITS = /** @type {const} */ (["equals", "at_least", "at_most", "more_than", "less_than"]);

/** @type {Claim[]} */
let claims = [];
/** @type {Map<string, JudgedClaim>} */
const judged = new Map();
let judging = false;
/** Why the checking has stopped. @type {unknown} */
let failure;
/** Where the user left the list to analyse a position. @type {{id: string, top: number} | undefined} */
let bookmark;

/** @param {string} measure @param {number} amount */
const amountOf = (measure, amount) => (measure.endsWith("share") ? percent(amount, 1) : amount);

/** What the test asks for. @param {Criterion} criterion @param {string} measure */
function criterionText({ result, plies, points, ...limits }, measure) {
  if (result === undefined) {
    return LIMITS.flatMap((limit) =>
      (limits[limit] === undefined ? [] : t(`criterion.${limit}`, amountOf(measure, limits[limit])))).join(", ");
  }
  return result === "decided" || plies === undefined ? t(`criterion.${result}`) : t(`value.${result}`, plies ?? 0) + pointsInBrackets(points);
}

/** @param {Evidence} evidence */
function findingOf({ measure, amount = 0, pieces, players = [], result = "draw", plies = null, points, position = "" }) {
  if (!measure) return outcomeText({ result, plies, points }, positionParts(position).side === "b" ? "black" : "white");
  return t(`measure.${measure}`, amountOf(measure, amount), ...players) + (pieces ? `, ${t("claims.pieces", pieces)}` : "");
}

/** Only a position can be analysed, and a count has none. @param {Evidence} evidence @param {boolean} asked @param {string} id */
function evidenceItem(evidence, asked, id) {
  const { rules, holds, criterion, measure = "", position, line = [], command, prove } = evidence;
  const mark = holds === null ? "" : `${t(`claims.${asked ? "answer" : "holds"}.${holds}`)}: `;
  const wanted = criterion && !holds ? ` (${t(asked ? "claims.needed" : "claims.claimed", criterionText(criterion, measure))})` : "";
  const words = [capital(mark + findingOf(evidence) + wanted), make("span", { class: "quiet" }, rulesName(rules))];
  const open = async (/** @type {string} */ start) => {
    bookmark = { id, top: scrollY };
    await analyse(await readBoard(ruleParameters(rules), recordText(start, line), 0));
  };
  return make("li", {}, position ? make("button", { id, click: acting(() => open(position)) }, ...words) : make("div", {}, ...words),
    ...[command, prove].map((text) => text && make("code", { class: "quiet" }, text)));
}

/** @param {Claim} claim */
function claimItem(claim) {
  const { verdict = "", answer, evidence = [] } = judged.get(claim.id) ?? {};
  const said = (/** @type {"statement" | "source" | "reading"} */ part) => textOr(`claim.${claim.id}.${part}`, claim[part]);
  const id = `claim-${claim.id}`;
  return make("details", { id, open: document.getElementById(id)?.getAttribute("open") ?? undefined },
    make("summary", {}, make("span", { class: `badge ${VERDICT_STYLES.get(verdict) ?? "draw"}` },
      verdict ? t(`verdict.${answer ?? verdict}`) : "…"), ` ${said("statement")}`),
    make("p", { class: "quiet" }, t("claims.source", said("source"))),
    claim.reading && make("p", { class: "quiet" }, t("claims.reading", said("reading"))),
    make("ol", {}, ...evidence.map((one, i) => evidenceItem(one, claim.kind === "question", `${id}-${i}`))));
}

function render() {
  element("claims-progress").hidden = judged.size === claims.length;
  element("claims-retry").hidden = !failure;
  say("claims-count", failure ? errorText(failure) : t("claims.progress", judged.size, claims.length));
  Object.assign(element("claims-bar"), { max: claims.length, value: judged.size });
  fill("claims", ...KINDS.flatMap((kind) =>
    [make("h2", {}, t(`claims.${kind}`)), ...claims.filter((claim) => claim.kind === kind).map(claimItem)]));
}

/** It is no action, so the rest of the page stays usable meanwhile. */
async function judgeAll() {
  if (judging) return;
  [judging, failure] = [true, undefined];
  render();
  try {
    for (const { id } of KINDS.flatMap((kind) => claims.filter((claim) => claim.kind === kind && !judged.has(claim.id)))) {
      judged.set(id, (await ask("claims", { id })).claims[0]);
      render();
    }
  } catch (error) {
    failure = error;
    render();
  }
  judging = false;
}

element("claims-retry").addEventListener("click", judgeAll);

/** @type {Panel} */
export const claimsPanel = {
  async prepare() { ({ claims } = await recall("claim-list")); },
  enter() {
    judgeAll();
    if (!bookmark) return;
    scrollTo(0, bookmark.top);
    element(bookmark.id).focus({ preventScroll: true });
    bookmark = undefined;
  },
  render,
};
