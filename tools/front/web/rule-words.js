// The values of rule options in the page's language: to read, to edit, and back again.
import { ruleParameters } from "./api.js";
import { t, textOr, textsOf } from "./text.js";

/** @param {string} kind */
export const figureName = (kind) => textOr(`figure.${kind}`, t("figure.picture", kind));

/** Both "5" and "5x5" are "5×5". @param {string} board */
export const sizeName = (board) => `${board[0]}×${board.at(-1)}`;

/** Word for word, so that it can be edited: "king+0:2" is "re+0:2". @param {string} value */
export const toPageWords = (value) => value.replaceAll(/[a-z]+\d*/g, (word) => textOr(`choice.${word}`, textOr(`figure.${word}`, word.replace(/[a-z]+/, (stem) => textOr(`choice.${stem}`, stem)))));

/** It also takes the names of figures as the page prints them, and the API's own words. @param {string} typed */
export function toApiWords(typed) {
  const words = new Map(textsOf("choice").map(([word, text]) => [text, word]));
  return textsOf("figure").sort(([, one], [, other]) => other.length - one.length)
    .reduce((text, [kind, name]) => text.replaceAll(name, kind), typed.trim().toLowerCase().replaceAll(/(\d)x(\d)/g, "$1×$2"))
    .replaceAll(/\p{L}+/gu, (word) => words.get(word) ?? word);
}

/** The figures that score 1 are not named one by one. @param {string} value */
function scoresText(value) {
  const scores = value.split(",").map((score) => score.split(":"));
  const higher = scores.filter(([, points]) => points !== "1");
  if (higher.length === 0) return t("rules.equalScores");
  return [...higher.map(([kind, points]) => t("rules.score", figureName(kind), points)),
    ...(higher.length < scores.length ? [t("rules.otherScores")] : [])].join(", ");
}

/** @param {string} option @param {string} value */
function valueWords(option, value) {
  if (option === "figures") return value.split(",").map((kind) => textOr(`figure.${kind}`, toPageWords(kind))).join(", ");
  if (option === "board") return sizeName(value);
  if (option === "drops") return pickedDrops(value) ? t("rules.pickedDrops", pickedDrops(value)) : t("rules.ownDrops");
  return option === "points" && value !== "none" ? scoresText(value) : toPageWords(value);
}

/** One of Scarne's forms has the name of its game, and then its own. @param {string} variant */
export function variantName(variant) {
  const [, game, form] = /^(scarne-[a-z]+)-(.+)/.exec(variant) ?? [];
  return form ? `${t(`variant.${game}`)} (${form})` : textOr(`variant.${variant}`, variant);
}

/** Such as "Scarne's standard game; steps: knight". @param {string} rules */
export function rulesName(rules) {
  const { variant, ...options } = ruleParameters(rules);
  return [variantName(variant), ...Object.entries(options).map(([name, value]) =>
    `${textOr(`option.${name}`, name).toLowerCase()}: ${valueWords(name, value)}`)].join("; ");
}

/** @param {RulesInfo} info */
export function limitText({ limit_plies: plies }) {
  if (plies === null) return t("limit.none");
  return plies % 2 === 0 ? t("limit.moves", plies / 2) : t("limit.plies", plies);
}

/** Where a piece may go, as the end of a sentence. @param {RulesInfo} info */
export const stepsText = ({ options: { steps } }) => textOr(`guide.steps.${steps}`, t("guide.steps.own", toPageWords(steps)));

/** Which of a side's drops the opponent picks, such as "1, 2". @param {string} drops */
export const pickedDrops = (drops) => [...drops].flatMap((picker, i) => (picker === "a" ? [i + 1] : [])).join(", ");

/** @param {RulesInfo} info */
export function rulesSummary(info) {
  const figures = info.kinds.reduce((sum, { wins, count }) => sum + (wins ? count : 0), 0);
  return `${rulesName(info.rules)} (${info.files}×${info.ranks}, ${t("figures", figures)}, ${limitText(info)})`;
}
