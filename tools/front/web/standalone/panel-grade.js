// A student's program, graded on the spot. Grading is no action, so the rest of the page stays usable.
import { recall, Refusal, ruleParameters } from "../api.js";
import { element, field, fill, make, offer, say } from "../dom.js";
import { rulesName } from "../rule-words.js";
import { act, acting } from "../state.js";
import { keptValue, store, stored } from "../storage.js";
import { language, t } from "../text.js";
import { errorText, moveName, noteText } from "../words.js";
import { gradeFile } from "./grader.js";

const KEY = "teeko-grade-1";
const LARGEST_FILE = 2 ** 22;
const NUMBERS = /** @type {const} */ (["questions", "games", "timeout"]);

/** The last report, and which of its misses is on the board. @type {{report: GradeReport, chosen: number, board: Board | null} | null} */
let graded = stored(KEY, true);
/** Where the program first had to be stopped, until there is a report. @type {{board: Board} | null} */
let stuck = null;
/** @type {AbortController | undefined} */
let running;
/** Why there is no report, and the field that is to blame. @type {{error: unknown, number?: string} | undefined} */
let failure;
/** @type {Routes["grade-settings"]} */
let defaults;

/** A fault comes first, and once, though it may be a wrong answer too. @param {GradeReport} report */
const missesIn = ({ incidents, failures }) => [...incidents, ...failures.filter(({ fault }) => !fault)];

const chosenMiss = () => graded && missesIn(graded.report).at(graded.chosen);

/** @param {string} cause */
const hintFor = (cause) => (/No module named|No such file|can't start new thread|module 'signal' has no/.test(cause) ? ` ${t("grade.missing")}` : "");

/** @param {Miss} miss */
function missText({ fault, cause = "", task, plies = 0, played, best_moves: best = [] }) {
  if (fault) return t(`grade.fault.${fault}`, cause) + hintFor(cause);
  return t(`grade.missed.${task}`, t("plies", plies), moveName(played ?? ""), best.map(moveName).join(", "));
}

/** @param {string} rules @param {string} position @returns {Board} */
const boardAt = (rules, position) => ({ rules, positions: [position], moves: [], ply: 0 });

/** @param {GradeReport} report @param {number} chosen */
function show(report, chosen) {
  const miss = missesIn(report).at(chosen);
  graded = { report, chosen, board: miss ? boardAt(report.rules, miss.position) : null };
  stuck = null;
  store(KEY, graded, true);
}

function renderProgress() {
  element("grade-progress").hidden = element("grade-stop").hidden = !running;
  field("grade-open").disabled = Boolean(running);
  say("grade-failure", failure ? failureText(failure) : "");
}

/** The grader's own words name what is wrong with a program. @param {NonNullable<typeof failure>} failure */
function failureText({ error, number }) {
  if (number) return `${t(`grade.${number}`)}: ${errorText(error)}`;
  if (!(error instanceof Refusal && error.why.code === "bad_input")) return errorText(error);
  const { error: cause = "" } = error.why;
  return t("grade.refused", cause) + hintFor(cause);
}

/** A comma is a decimal one, except where English would use it for thousands. @param {string} number */
function typed(number) {
  const { value } = field(`grade-${number}`);
  return number !== "timeout" || (language === "en" && /,\d{3}\b/.test(value)) ? value : value.replace(",", ".");
}

/** The API reads each number apart, so that an error can name its field. */
async function badNumber() {
  for (const number of NUMBERS) {
    try {
      await recall("grade-settings", { [number]: typed(number) });
    } catch (error) {
      return { error, number };
    }
  }
}

/** @param {File} file */
async function grade(file) {
  const rules = field("grade-rules").value;
  const options = { ...ruleParameters(rules), menu: t("grade.rules"), tab: t("tab.rules"), button: t("rules.apply"),
    ...Object.fromEntries(NUMBERS.map((name) => [name, typed(name)])) };
  const { signal } = running = new AbortController();
  failure = undefined;
  renderProgress();
  /** @type {GradeWatcher} */
  const watcher = {
    status: (status) => say("grade-status", status ? noteText(status) : t("grade.starting")),
    stopped: (position) => position && act(() => { stuck ??= { board: boardAt(rules, position) }; }),
  };
  try {
    failure = await badNumber();
    if (!failure) {
      act(() => store(KEY, graded = stuck = null, true)); // an old report would read as this file's
      if (file.size > LARGEST_FILE) throw new Refusal({ code: "too_large" });
      const report = await gradeFile(file, options, watcher, signal);
      act(() => show(report, 0));
    }
  } catch (error) {
    if (!signal.aborted) failure = { error };
  }
  running = undefined;
  renderProgress();
}

/** @param {string} text @param {Element} control */
const labelled = (text, control) => make("label", {}, make("span", { "data-text": text }), " ", control);

element("tools").append(make("div", { id: "panel-grade", role: "tabpanel", hidden: "" },
  make("p", { class: "quiet", "data-text": "grade.about" }),
  make("div", { class: "row" }, labelled("grade.rules", make("select", { id: "grade-rules" })),
    ...NUMBERS.map((name) => labelled(`grade.${name}`, make("input", { id: `grade-${name}`, size: 4 })))),
  make("div", { class: "row" },
    make("button", { id: "grade-open", class: "primary", "data-text": "grade.open", click: () => element("grade-file").click() }),
    make("button", { id: "grade-stop", "data-text": "grade.stop", click: () => running?.abort() }),
    make("input", { id: "grade-file", type: "file", accept: ".py", hidden: "" })),
  make("label", { id: "grade-progress" }, make("span", { id: "grade-status" }), make("progress")),
  make("p", { id: "grade-failure", class: "note", role: "alert" }),
  make("div", { id: "grade-report", role: "status" }),
  make("ol", { id: "grade-misses" }),
  make("details", { id: "grade-whole" }, make("summary", { "data-text": "grade.whole" }), make("pre", { id: "grade-text", lang: "en", tabindex: 0 }))));

const firstRules = keptValue(field("grade-rules"));
for (const name of NUMBERS) field(`grade-${name}`).value = keptValue(field(`grade-${name}`)) ?? "";

element("grade-file").addEventListener("change", () => {
  const file = field("grade-file").files?.[0];
  field("grade-file").value = ""; // so that the same file can be picked again
  if (file) grade(file);
});

/** @type {Panel} */
export const gradePanel = {
  activity: () => graded ?? stuck,
  async prepare() { defaults = await recall("grade-settings"); },
  whyNoMove: () => t("readOnly"),
  pointsOut: () => chosenMiss()?.best_moves?.[0] ?? "",
  news() {
    const miss = chosenMiss();
    return miss ? missText(miss) : stuck ? t("grade.stuck") : "";
  },
  render({ catalogue, chosen }) {
    const names = new Set([...[...catalogue.variants, ...catalogue.forms].map(({ name }) => name), chosen.rules, ...firstRules ? [firstRules] : []]);
    offer("grade-rules", [...names].map((rules) => [rules, rulesName(rules)]), firstRules ?? defaults.variant);
    for (const name of NUMBERS) field(`grade-${name}`).placeholder = String(defaults[name]);
    renderProgress();
    for (const id of ["report", "misses", "whole"]) element(`grade-${id}`).hidden = !graded;
    if (!graded) return;
    const { report, chosen: place } = graded;
    fill("grade-report", make("h2", {}, t("grade.result", report.bot, report.exam.right, report.exam.asked, rulesName(report.rules))),
      make("p", { id: "grade-verdict", lang: "en" }, report.verdict),
      ...report.notes.map((note) => make("p", { class: "note", lang: "en" }, note)));
    fill("grade-misses", ...missesIn(report).map((miss, i) => make("li", {},
      make("button", { "aria-current": i === place, click: acting(() => show(report, i)) }, missText(miss)))));
    say("grade-text", report.text);
  },
};
