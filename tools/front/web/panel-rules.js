// The form for one's own rules. It is built from what the API lists.
import { recall, Refusal, ruleParameters } from "./api.js";
import { Designer } from "./designer.js";
import { element, field, fill, make, say } from "./dom.js";
import { kindDrawing } from "./pictures.js";
import { acting, state, view } from "./state.js";
import { language, t, textOr } from "./text.js";
import { changeRules } from "./variant-picker.js";
import { figureName, outcomeText } from "./words.js";

/** The rules and the language that the form was made for. */
let madeFor = "";
let changed = false;
/** @type {Designer | undefined} */
let designer;
/** The value of the empty board under the rules in force. @type {Answer | undefined} */
let start;

const plainOptions = () => view().catalogue.options.filter(({ name }) => name !== "figures");

/** @param {FigureKind} kind @param {number} size */
function figureChoice(kind, size) {
  const { count, wins, points } = kind;
  return make("label", {}, kindDrawing(kind, size),
    make("input", { type: "checkbox", value: kind.kind, checked: wins ? "" : undefined }), ` ${figureName(kind.kind)}`,
    make("div", { class: "quiet" }, t("places", count) + (wins && points ? `, ${t("points", points)}` : "")));
}

/** @param {RuleOption} option @param {string} value */
function optionField({ name, values, meaning, takes_others: takesOthers }, value) {
  const id = `option-${name}`;
  const choices = values.split("|").map((choice) =>
    make("option", { value: choice, selected: choice === value ? "" : undefined }, textOr(`choice.${choice}`, choice)));
  return make("label", {}, textOr(`option.${name}`, name),
    choices.length > 1 && !takesOthers ? make("select", { id }, ...choices)
      : make("input", { id, value, list: takesOthers ? `${id}-choices` : undefined, autocapitalize: "off", spellcheck: false }),
    takesOthers && make("datalist", { id: `${id}-choices` }, ...choices),
    make("span", { class: "quiet" }, textOr(`option.${name}.about`, meaning)));
}

/** @param {string} figure a kind or a picture @param {RulesInfo} plain rules on the new board */
function fits(figure, plain) {
  const rows = figure.split("/");
  return /^[xo./]+$/.test(figure) ? Math.max(rows.length, rows[0].length) <= plain.board : plain.kinds.some(({ kind }) => kind === figure);
}

async function applyForm() {
  const { rules, info } = view();
  /** @type {Record<string, string>} */
  const parameters = ruleParameters(rules);
  for (const { name } of plainOptions()) {
    const { value } = field(`option-${name}`);
    if (value === (info.options[name] ?? "")) continue;
    if (name === "steps" && !value) throw new Refusal({ code: "no_step_fits" });
    if (name.startsWith("limit")) for (const other of ["limit", "limit-plies"]) delete parameters[other];
    if (value) parameters[name] = value;
    else delete parameters[name];
  }
  const plain = await recall("rules", { board: field("option-board").value });
  const ticked = [...element("figures").querySelectorAll("input")].filter((box) => box.checked).map((box) => box.value);
  const fitting = ticked.filter((figure) => fits(figure, plain));
  const added = [designer?.picture(), field("more-figures").value.trim()].filter(Boolean);
  if (fitting.length + added.length === 0) throw new Refusal({ code: "no_figure" });
  // A variant's own figures are left to it, since a larger board has more of them.
  const winning = info.kinds.filter(({ wins }) => wins).map(({ kind }) => kind);
  if (parameters.figures || added.length > 0 || String(ticked) !== String(winning)) parameters.figures = String([...fitting, ...added]);
  const noCentre = parameters.centre === "forbid" && plain.board % 2 === 0;
  if (noCentre) delete parameters.centre;

  const lost = await changeRules(parameters);
  if (state.explore.board.rules === rules) madeFor = "";
  const dropped = ticked.filter((figure) => !fitting.includes(figure));
  return [dropped.length > 0 && t("rules.dropped", dropped.map(figureName).join(", ")), noCentre && t("rules.noCentre"), lost]
    .filter(Boolean).join(" ");
}

function renderNews() {
  say("rules-news", changed || !start ? t("rules.pending") : t("rules.solved", outcomeText(start, "black")));
  element("rules-undo").hidden = !changed;
}

/** @param {string} [steps] */
function noteChange(steps) {
  if (steps !== undefined) field("option-steps").value = steps;
  changed = true;
  renderNews();
}

element("rules-form").addEventListener("submit", acting(applyForm));
element("rules-form").addEventListener("input", () => noteChange());
element("rules-form").addEventListener("change", () => noteChange());
element("rules-undo").addEventListener("click", acting(() => { madeFor = ""; }));

/** @type {Panel} */
export const rulesPanel = {
  async prepare() { start = await recall("query", ruleParameters(state.explore.board.rules)); },
  render({ rules, info }) {
    if (madeFor !== rules + language) {
      madeFor = rules + language;
      fill("figures", ...info.kinds.map((kind) => figureChoice(kind, info.board)));
      fill("options", ...plainOptions().map((option) => optionField(option, info.options[option.name] ?? "")),
        make("label", {}, t("rules.more"), make("input", { id: "more-figures", autocapitalize: "off", spellcheck: false }),
          make("span", { class: "quiet" }, t("rules.more.about"))));
      designer = new Designer(info.steps, noteChange);
      designer.render();
      changed = false;
    }
    renderNews();
  },
};
