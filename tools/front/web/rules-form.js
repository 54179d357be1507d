// What the user has changed in the form of rules. It is kept apart from the rules in force, so it outlasts
// a reload and a change of language or variant.
import { recall, Refusal, ruleParameters, unlessRefused } from "./api.js";
import { NO_DRAWING, pictureOf } from "./designer.js";
import { figureName } from "./rule-words.js";
import { state } from "./state.js";
import { t } from "./text.js";

const ALWAYS_FITS = "line3";

/** @returns {RulesForm} */
export const form = () => state.rulesForm ?? { options: {}, ticks: {}, drawing: NO_DRAWING, more: "" };

/** @param {Partial<RulesForm>} changes */
export function edit(changes) { state.rulesForm = { ...form(), ...changes }; }

/** @param {string} name @param {string} value */
export const setOption = (name, value) => edit({ options: { ...form().options, [name]: value } });

/** @param {string} name @param {RulesInfo} info */
export const optionIn = (name, info) => form().options[name] ?? info.options[name] ?? "";

/** @param {FigureKind} kind */
export const isTicked = ({ kind, wins }) => form().ticks[kind] ?? wins;

/** @param {RulesInfo} info */
export const isScored = (info) => form().scored ?? info.match_to !== null;

/** @param {FigureKind} kind */
export const pointsFor = ({ kind, points }) => form().scores?.[kind] ?? points ?? 1;

/** A letter for each piece that the form gives a side. @param {RulesInfo} info */
export function dropsIn(info) {
  const each = Number(optionIn("pieces-each", info));
  return optionIn("drops", info).padEnd(each, "s").slice(0, each);
}

/** @param {RulesInfo} info */
const hasOtherTicks = (info) => info.kinds.some((kind) => isTicked(kind) !== kind.wins);

/** @param {RulesInfo} info */
const hasOtherPoints = (info) => isScored(info) !== (info.match_to !== null)
  || (isScored(info) && info.kinds.some((kind) => isTicked(kind) && pointsFor(kind) !== (kind.points ?? 1)));

/** @param {RulesInfo} info */
const changedOptions = (info) => Object.entries(form().options).filter(([name, value]) => (name === "drops" ? dropsIn(info) : value) !== (info.options[name] ?? ""));

/** @param {RulesInfo} info */
export const formDiffers = (info) =>
  form().drawing !== NO_DRAWING || form().more !== "" || changedOptions(info).length > 0 || hasOtherTicks(info) || hasOtherPoints(info);

/** The rules as the form stands, and what they leave out of it. @param {RulesInfo} info those in force */
export async function rulesOfForm(info) {
  /** @type {Record<string, string>} */
  const parameters = ruleParameters(info.rules);
  const changed = changedOptions(info);
  if (changed.some(([name]) => name.startsWith("limit"))) for (const name of ["limit", "limit-plies"]) delete parameters[name];
  for (const [name, value] of changed) {
    if (name === "steps" && !value) throw new Refusal({ code: "no_step_fits" });
    if (value) parameters[name] = value;
    else delete parameters[name];
  }
  if (dropsIn(info) !== info.options.drops || parameters.drops) parameters.drops = dropsIn(info);
  const board = Object.fromEntries(["board", "pieces-each"].map((name) => [name, optionIn(name, info)]));
  const plain = await recall("rules", { ...board, figures: ALWAYS_FITS });
  const ticked = info.kinds.filter(isTicked);
  const fits = await Promise.all(ticked.map(({ kind }) => recall("rules", { ...board, figures: kind }).catch(unlessRefused)));
  const fitting = ticked.filter((_, i) => fits[i]);
  const added = [pictureOf(form().drawing), form().more].filter(Boolean);
  if (fitting.length + added.length === 0) throw new Refusal({ code: "no_figure" });
  // A variant's own figures are left to it, since a larger board has more of them.
  if (parameters.figures || added.length > 0 || hasOtherTicks(info)) parameters.figures = String([...fitting.map(({ kind }) => kind), ...added]);
  if (hasOtherPoints(info)) parameters.points = (isScored(info) && String(fitting.map((kind) => `${kind.kind}:${pointsFor(kind)}`))) || "none";
  const noCentre = parameters.centre === "forbid" && !plain.has_centre;
  if (noCentre) delete parameters.centre;
  const dropped = ticked.filter((kind) => !fitting.includes(kind)).map(({ kind }) => figureName(kind));
  return { parameters, remarks: [dropped.length > 0 && t("rules.dropped", dropped.join(", ")), noCentre && t("rules.noCentre")] };
}
