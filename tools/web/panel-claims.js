import { ask, ruleParameters } from "./api.js";
import { element, fill, make, say } from "./dom.js";
import { acting, load } from "./state.js";
import { recordText } from "./words.js";

const VERDICT_STYLES = new Map([["confirmed", "win"], ["refuted", "loss"]]);
let asked = false;

/** @param {Evidence} evidence */
function evidenceItem({ rules, holds, finding, claimed, position = "", line = [] }) {
  const open = async () => {
    await load(ruleParameters(rules), recordText(position, line), 0);
    element("game").scrollIntoView({ block: "start" });
  };
  return make("li", {}, make("button", { click: acting(open) },
    `${holds === null ? "" : holds ? "Holds: " : "Fails: "}${finding}${holds === false ? ` (claimed: ${claimed})` : ""}`,
    make("span", { class: "quiet" }, rules)));
}

/** @param {Claim} claim */
function claimItem({ statement, source, reading, verdict, answer, evidence }) {
  return make("details", {},
    make("summary", {}, make("span", { class: `badge ${VERDICT_STYLES.get(verdict) ?? "draw"}` }, answer ?? verdict), ` ${statement}`),
    make("p", { class: "quiet" }, `Source: ${source}. ${reading} Pick a line of evidence to see it on the board.`),
    make("ol", {}, ...evidence.map(evidenceItem)));
}

/** @type {Panel} */
export const claimsPanel = {
  render() {},
  // It is not awaited, so the board stays usable during the seconds that this takes.
  enter() {
    if (asked) return;
    asked = true;
    say("claims", "Checking the claims against the tables. This takes a few seconds…");
    ask("claims").then(({ claims }) => fill("claims", ...claims.map(claimItem)), (error) => {
      asked = false;
      say("claims", error.message);
    });
  },
};
