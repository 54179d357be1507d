// The form for one's own rules. It is built from what the API lists.
import { recall, ruleParameters, unlessRefused } from "./api.js";
import { infoOf, readBoard } from "./boards.js";
import { leapsIn, makeGrids, renderGrids, touched } from "./designer.js";
import { element, field, fill, make, optionsOf, say } from "./dom.js";
import { linkOf } from "./link.js";
import { kindDrawing } from "./pictures.js";
import { recordText } from "./positions.js";
import { figureName, sizeName, toApiWords, toPageWords } from "./rule-words.js";
import { dropsIn, edit, form, formDiffers, isScored, isTicked, optionIn, pointsFor, rulesOfForm, setOption } from "./rules-form.js";
import { act, acting, state, view } from "./state.js";
import { language, t, textOr } from "./text.js";
import { changeRules } from "./variant-picker.js";
import { outcomeText } from "./words.js";

/** These have controls of their own. */
const APART = ["figures", "points", "drops"];
/** Few need these, so they are folded away. */
const TYPED = ["steps", "limit-plies"];

/** The rules and the language that the form was made for. */
let madeFor = "";
/** Those of the steps in the form. @type {Set<string>} */
let leaps = new Set();
/** The value of the empty board under the rules in force. @type {Answer | undefined} */
let start;
/** Those that can be solved here. @type {BoardChoice[]} */
let boards = [];

function forgetEdits() {
  state.rulesForm = null;
  madeFor = "";
}

/** A listener that gives an action the control as it is now. @param {(control: {value: string, checked: boolean}) => void} action */
const editing = (action) => (/** @type {Event} */ { target }) => {
  const { value, checked } = /** @type {HTMLInputElement} */ (target);
  act(() => action({ value, checked }));
};

/** @param {FigureKind} kind @param {RulesInfo} info */
function figureChoice(kind, info) {
  const tick = editing(({ checked }) => edit({ ticks: { ...form().ticks, [kind.kind]: checked } }));
  const score = editing(({ value }) => edit({ scores: { ...form().scores, [kind.kind]: Number(value) } }));
  const scores = [...Array(info.most_points).keys()].map((i) => [String(i + 1), t("points", i + 1)]);
  return make("div", {},
    make("label", {}, kindDrawing(kind, info),
      make("input", { type: "checkbox", value: kind.kind, checked: isTicked(kind) ? "" : undefined, change: tick }), ` ${figureName(kind.kind)}`,
      make("div", { class: "quiet" }, t("places", kind.count))),
    make("select", { "aria-label": t("rules.pointsFor", figureName(kind.kind)), change: score }, ...optionsOf(scores, String(pointsFor(kind)))));
}

/** @param {RuleOption} option @param {string} value */
function optionField({ name, values, meaning, takes_others: takesOthers }, value) {
  const id = `option-${name}`;
  if (name === "board" || name === "pieces-each") {
    return make("label", {}, t(`option.${name}`), make("select", { id, change: editing((control) => setOption(name, control.value)) }));
  }
  const change = editing((control) => setOption(name, toApiWords(control.value)));
  const choices = values.split("|").map((choice) =>
    make("option", { value: takesOthers ? undefined : choice, selected: choice === value ? "" : undefined }, toPageWords(choice)));
  return make("label", {}, textOr(`option.${name}`, name),
    choices.length > 1 && !takesOthers ? make("select", { id, change }, ...choices)
      : make("input", { id, value: toPageWords(value), list: takesOthers ? `${id}-choices` : undefined, autocapitalize: "off",
        spellcheck: false, input: change, change }),
    takesOthers && make("datalist", { id: `${id}-choices` }, ...choices),
    make("span", { class: "quiet" }, textOr(`option.${name}.about`, meaning)));
}

function moreFiguresField() {
  const change = editing(({ value }) => edit({ more: toApiWords(value) }));
  return make("label", {}, t("rules.more"),
    make("input", { id: "more-figures", value: toPageWords(form().more), autocapitalize: "off", spellcheck: false, input: change, change }),
    make("span", { class: "quiet" }, t("rules.more.about")));
}

/** A square board goes by its side. @param {string} size */
const boardOption = (size) => size.replace(/^(\d)x\1$/, "$1");

/** Each menu has what can be solved with the choice in the other. @param {RulesInfo} info */
function renderSizes(info) {
  const [board, each] = [optionIn("board", info), optionIn("pieces-each", info)];
  const games = [...boards.map((one) => [boardOption(one.board), String(one.pieces_each)]), [board, each]];
  const sizes = new Set(games.flatMap(([size, count]) => (count === each ? [size] : [])));
  fill("option-board", ...optionsOf([...sizes].map((size) => [size, sizeName(size)]), board));
  const counts = new Set(games.flatMap(([size, count]) => (size === board ? [count] : [])).sort());
  fill("option-pieces-each", ...optionsOf([...counts].map((count) => [count, count]), each));
}

/** @param {RulesInfo} info */
function renderDrops(info) {
  const drops = [...dropsIn(info)];
  const pick = (/** @type {number} */ place) => editing(({ checked }) =>
    setOption("drops", [...dropsIn(info)].map((picker, i) => (i !== place ? picker : checked ? "a" : "s")).join("")));
  fill("picked-drops", t("rules.picked"), ...drops.map((picker, i) =>
    make("label", {}, make("input", { type: "checkbox", checked: picker === "a" ? "" : undefined, change: pick(i) }), ` ${i + 1}`)));
}

async function applyForm() {
  const { parameters, remarks } = await rulesOfForm(view().info);
  const lost = await changeRules(parameters);
  forgetEdits();
  return [...remarks, lost].filter(Boolean).join(" ");
}

/** With the changes that are not in force yet, and the explored game if it is legal under them. */
async function linkOfForm() {
  const { board } = state.explore;
  if (!formDiffers(view().info)) return linkOf(board);
  const { parameters } = await rulesOfForm(view().info);
  const kept = await readBoard(parameters, recordText(board.positions[0], board.moves), board.ply).catch(unlessRefused);
  return linkOf(kept ?? await readBoard(parameters, recordText("", [])));
}

/** The API draws the steps that are typed. It is not asked about half a word. */
async function leapsOfForm() {
  const { steps } = form().options;
  if (steps === undefined) return leapsIn((await infoOf(state.explore.board.rules)).steps);
  const { options } = await recall("variants");
  const [names, sides] = ["steps", "board"].map((option) => options.find(({ name }) => name === option)?.values.split("|") ?? []);
  const whole = steps.split(/[+ ]+/).filter((step) => names.includes(step) || /^\d:\d$/.test(step)).join("+");
  return leapsIn((whole && (await recall("rules", { steps: whole, board: sides[sides.length - 1] }).catch(unlessRefused))?.steps) || "");
}

/** @param {string} leap */
function pickLeap(leap) {
  const steps = (leaps.has(leap) ? [...leaps].filter((other) => other !== leap) : [...leaps, leap]).join("+");
  field("option-steps").value = steps;
  setOption("steps", steps);
}

makeGrids((place) => act(() => edit({ drawing: touched(form().drawing, place) })), (leap) => act(() => pickLeap(leap)));
element("rules-form").addEventListener("submit", acting(applyForm));
element("rules-scored").addEventListener("change", editing(({ checked }) => edit({ scored: checked })));
element("rules-undo").addEventListener("click", acting(forgetEdits));

/** @type {Panel} */
export const rulesPanel = {
  async prepare() {
    const rules = ruleParameters(state.explore.board.rules);
    const info = await infoOf(state.explore.board.rules);
    // A scored game takes more solves, and so has fewer boards.
    const points = isScored(info) === (info.match_to !== null) ? {} : { points: isScored(info) ? `${info.kinds[0].kind}:1` : "none" };
    [start, leaps, { boards }] = await Promise.all([recall("query", rules), leapsOfForm(), recall("boards", /** @type {Record<string, string>} */ ({ ...rules, ...points }))]);
  },
  link: linkOfForm,
  render({ rules, info, catalogue }) {
    if (madeFor !== rules + language) {
      madeFor = rules + language;
      const fields = (/** @type {boolean} */ typed) => catalogue.options.filter(({ name }) => !APART.includes(name) && TYPED.includes(name) === typed)
        .map((option) => optionField(option, optionIn(option.name, info)));
      fill("figures", ...info.kinds.map((kind) => figureChoice(kind, info)));
      fill("options", ...fields(false));
      fill("typed-options", ...fields(true), moreFiguresField());
    }
    field("rules-scored").checked = isScored(info);
    element("figures").querySelectorAll("select").forEach((menu, i) => { menu.hidden = !isScored(info) || !isTicked(info.kinds[i]); });
    renderSizes(info);
    renderDrops(info);
    renderGrids(form().drawing, leaps);
    say("rules-news", formDiffers(info) || !start ? t("rules.pending") : t("rules.solved", outcomeText(start, "black")));
    element("rules-undo").hidden = !formDiffers(info);
  },
};
