// The variant picker and the form for custom rules. Both are built from what the API lists.
import { ask, ruleParameters } from "./api.js";
import { element, field, fill, make, say } from "./dom.js";
import { acting, load, view } from "./state.js";
import { counted, recordText } from "./words.js";

/** @type {RuleOption[]} */
let options = [];
let formRules = "";

/** Keeps as much of the game as is still legal. @param {Record<string, string>} rules */
async function changeRules(rules) {
  const { positions, moves, ply } = view();
  await load({ ...rules, partial: "true" }, recordText(positions[0], moves), ply);
  return view().moves.length < moves.length ? "The moves that these rules forbid were left out." : undefined;
}

/** @param {FigureKind} kind @param {number} size */
function figureChoice({ kind, count, wins, points, cells, holes }, size) {
  const middle = (/** @type {string} */ cell) => ({ cx: "abcdefgh".indexOf(cell[0]) + 0.5, cy: size - Number(cell[1]) + 0.5 });
  const places = [...Array(size).keys()];
  return make("label", {},
    make("svg", { viewBox: `-0.1 -0.1 ${size + 0.2} ${size + 0.2}`, "aria-hidden": true },
      ...places.flatMap((x) => places.map((y) => make("rect", { x: x + 0.05, y: y + 0.05, width: 0.9, height: 0.9 }))),
      ...cells.map((cell) => make("circle", { ...middle(cell), r: 0.36 })),
      ...holes.map((cell) => make("circle", { ...middle(cell), r: 0.22, class: "hole" }))),
    make("input", { type: "checkbox", value: kind, checked: wins ? "" : undefined }), ` ${kind}`,
    make("div", { class: "quiet" }, counted(count, "place") + (wins && points ? `, ${counted(points, "point")}` : "")));
}

/** @param {RuleOption} option @param {string} value */
function optionField({ name, values, meaning, takes_others: takesOthers }, value) {
  const id = `option-${name}`;
  return make("label", {}, name,
    values.includes("|") && !takesOthers
      ? make("select", { id }, ...values.split("|").map((choice) => make("option", { selected: choice === value ? "" : undefined }, choice)))
      : make("input", { id, value, list: takesOthers ? `${id}-choices` : undefined, autocapitalize: "off", spellcheck: false }),
    takesOthers && make("datalist", { id: `${id}-choices` }, ...values.split("|").map((choice) => make("option", {}, choice))),
    make("span", { class: "quiet" }, meaning));
}

/** Only what was changed is sent, so that the rest can follow a change of board. */
function applyForm() {
  const { rules, info } = view();
  /** @type {Record<string, string>} */
  const parameters = ruleParameters(rules);
  for (const { name } of options) {
    const { value } = field(`option-${name}`);
    if (value === (info.options[name] ?? "")) continue;
    if (name.startsWith("limit")) for (const other of ["limit", "limit-plies"]) delete parameters[other];
    if (value) parameters[name] = value;
  }
  const ticked = [...element("figures").querySelectorAll("input")].filter((box) => box.checked).map((box) => box.value);
  if (field("more-figures").value.trim()) ticked.push(field("more-figures").value);
  if (ticked.length === 0) throw new Error("Tick at least one figure.");
  if (String(ticked) !== String(info.kinds.filter((kind) => kind.wins).map(({ kind }) => kind))) parameters.figures = String(ticked);
  return changeRules(parameters);
}

export async function loadCatalogue() {
  const catalogue = await ask("variants");
  options = catalogue.options.filter(({ name }) => name !== "figures");
  const group = (/** @type {string} */ label, /** @type {Variant[]} */ variants) =>
    make("optgroup", { label }, ...variants.map(({ name, about }) => make("option", { title: about }, name)));
  fill("variant", make("option", { value: "", hidden: "" }, "custom rules"),
    group("Variants", catalogue.variants), group("Scarne's other orders of drops", catalogue.forms));
}

/** @param {View} shown */
export function renderPicker({ info }) {
  field("variant").value = info.rules === info.variant ? info.variant : "";
  say("rules-summary", info.summary);
}

element("variant").addEventListener("change", (event) => {
  const variant = field("variant").value;
  acting(() => changeRules({ variant }))(event);
});
element("rules-form").addEventListener("submit", acting(applyForm));

/** @type {Panel} */
export const rulesPanel = {
  render({ rules, info }) {
    if (formRules === rules) return;
    formRules = rules;
    fill("figures", ...info.kinds.map((kind) => figureChoice(kind, info.board)));
    fill("options", make("label", {}, "more figures", make("input", { id: "more-figures", autocapitalize: "off", spellcheck: false }),
      make("span", { class: "quiet" }, "pictures such as xxx/.x., where x is a piece and o must be empty")),
    ...options.map((option) => optionField(option, info.options[option.name] ?? "")));
  },
};
