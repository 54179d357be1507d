// The form for one's own rules. It is built from what the API lists. What the user has changed in it is
// kept apart from the rules in force, so it outlasts a reload and a change of language or variant.
import { recall, Refusal, ruleParameters, unlessRefused } from "./api.js";
import { infoOf } from "./boards.js";
import { leapsIn, makeGrids, NO_DRAWING, pictureOf, renderGrids, touched } from "./designer.js";
import { element, field, fill, make, say } from "./dom.js";
import { kindDrawing } from "./pictures.js";
import { figureName, toApiWords, toPageWords } from "./rule-words.js";
import { act, acting, state, view } from "./state.js";
import { language, t, textOr } from "./text.js";
import { changeRules } from "./variant-picker.js";
import { outcomeText } from "./words.js";

const ALWAYS_FITS = "line3";

/** The rules and the language that the form was made for. */
let madeFor = "";
/** Those of the steps in the form. @type {Set<string>} */
let leaps = new Set();
/** The value of the empty board under the rules in force. @type {Answer | undefined} */
let start;

/** @returns {RulesForm} */
const form = () => state.rulesForm ?? { options: {}, ticks: {}, drawing: NO_DRAWING, more: "" };

/** @param {Partial<RulesForm>} changes */
function edit(changes) { state.rulesForm = { ...form(), ...changes }; }

function forgetEdits() {
  state.rulesForm = null;
  madeFor = "";
}

/** @param {FigureKind} kind */
const isTicked = ({ kind, wins }) => form().ticks[kind] ?? wins;

/** @param {RulesInfo} info */
const hasOtherTicks = (info) => info.kinds.some((kind) => isTicked(kind) !== kind.wins);

/** @param {RulesInfo} info */
const changedOptions = (info) => Object.entries(form().options).filter(([name, value]) => value !== (info.options[name] ?? ""));

/** A listener that gives an action the control as it is now. @param {(control: {value: string, checked: boolean}) => void} action */
const editing = (action) => (/** @type {Event} */ { target }) => {
  const { value, checked } = /** @type {HTMLInputElement} */ (target);
  act(() => action({ value, checked }));
};

/** @param {FigureKind} kind @param {Sides} sides */
function figureChoice(kind, sides) {
  const { count, wins, points } = kind;
  const change = editing(({ checked }) => edit({ ticks: { ...form().ticks, [kind.kind]: checked } }));
  return make("label", {}, kindDrawing(kind, sides),
    make("input", { type: "checkbox", value: kind.kind, checked: isTicked(kind) ? "" : undefined, change }), ` ${figureName(kind.kind)}`,
    make("div", { class: "quiet" }, t("places", count) + (wins && points ? `, ${t("points", points)}` : "")));
}

/** @param {RuleOption} option @param {string} value */
function optionField({ name, values, meaning, takes_others: takesOthers }, value) {
  const id = `option-${name}`;
  const change = editing((control) => edit({ options: { ...form().options, [name]: toApiWords(control.value) } }));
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

async function applyForm() {
  const { rules, info } = view();
  const { options, drawing, more } = form();
  /** @type {Record<string, string>} */
  const parameters = ruleParameters(rules);
  const changed = changedOptions(info);
  if (changed.some(([name]) => name.startsWith("limit"))) for (const name of ["limit", "limit-plies"]) delete parameters[name];
  for (const [name, value] of changed) {
    if (name === "steps" && !value) throw new Refusal({ code: "no_step_fits" });
    if (value) parameters[name] = value;
    else delete parameters[name];
  }
  const board = Object.fromEntries(["board", "pieces-each"].map((name) => [name, options[name] || info.options[name]]));
  const plain = await recall("rules", { ...board, figures: ALWAYS_FITS });
  const ticked = info.kinds.filter(isTicked);
  const fits = await Promise.all(ticked.map(({ kind }) => recall("rules", { ...board, figures: kind }).catch(unlessRefused)));
  const fitting = ticked.filter((_, i) => fits[i]).map(({ kind }) => kind);
  const added = [pictureOf(drawing), more].filter(Boolean);
  if (fitting.length + added.length === 0) throw new Refusal({ code: "no_figure" });
  // A variant's own figures are left to it, since a larger board has more of them.
  if (parameters.figures || added.length > 0 || hasOtherTicks(info)) {
    parameters.figures = String([...fitting, ...added]);
  }
  const noCentre = parameters.centre === "forbid" && !plain.has_centre;
  if (noCentre) delete parameters.centre;

  const lost = await changeRules(parameters);
  forgetEdits();
  const dropped = ticked.map(({ kind }) => kind).filter((kind) => !fitting.includes(kind));
  return [dropped.length > 0 && t("rules.dropped", dropped.map(figureName).join(", ")), noCentre && t("rules.noCentre"), lost]
    .filter(Boolean).join(" ");
}

/** The API draws the steps that are typed. It is not asked about half a word. */
async function leapsOfForm() {
  const { steps } = form().options;
  if (steps === undefined) return leapsIn((await infoOf(state.explore.board.rules)).steps);
  const { options } = await recall("variants");
  const [names, boards] = ["steps", "board"].map((option) => options.find(({ name }) => name === option)?.values.split("|") ?? []);
  const whole = steps.split(/[+ ]+/).filter((step) => names.includes(step) || /^\d:\d$/.test(step)).join("+");
  return leapsIn((whole && (await recall("rules", { steps: whole, board: boards[boards.length - 1] }).catch(unlessRefused))?.steps) || "");
}

/** @param {string} leap */
function pickLeap(leap) {
  const steps = (leaps.has(leap) ? [...leaps].filter((other) => other !== leap) : [...leaps, leap]).join("+");
  field("option-steps").value = steps;
  edit({ options: { ...form().options, steps } });
}

makeGrids((place) => act(() => edit({ drawing: touched(form().drawing, place) })), (leap) => act(() => pickLeap(leap)));
element("rules-form").addEventListener("submit", acting(applyForm));
element("rules-undo").addEventListener("click", acting(forgetEdits));

/** @type {Panel} */
export const rulesPanel = {
  async prepare() { [start, leaps] = await Promise.all([recall("query", ruleParameters(state.explore.board.rules)), leapsOfForm()]); },
  render({ rules, info, catalogue }) {
    if (madeFor !== rules + language) {
      madeFor = rules + language;
      fill("figures", ...info.kinds.map((kind) => figureChoice(kind, info)));
      fill("options", ...catalogue.options.filter(({ name }) => name !== "figures").map((option) =>
        optionField(option, form().options[option.name] ?? info.options[option.name] ?? "")), moreFiguresField());
    }
    renderGrids(form().drawing, leaps);
    const { drawing, more } = form();
    const differs = drawing !== NO_DRAWING || more !== "" || changedOptions(info).length > 0 || hasOtherTicks(info);
    say("rules-news", differs || !start ? t("rules.pending") : t("rules.solved", outcomeText(start, "black")));
    element("rules-undo").hidden = !differs;
  },
};
