// Values and errors, as the page words them.
import { Refusal } from "./api.js";
import { make } from "./dom.js";
import { otherSide } from "./positions.js";
import { figureName } from "./rule-words.js";
import { hasText, language, t, textOr } from "./text.js";

/** @param {Side} side */
export const sideName = (side) => t(`side.${side}`);

/** As the subject of a sentence, which in Italian has an article. @param {Side} side */
export const theSide = (side) => t(`the.${side}`);

/** The name of a cell keeps its case. @param {string} text */
export const capital = (text) => text.replace(/^(?![a-h]\d)./u, (letter) => letter.toUpperCase());

/** @param {string} move */
export const moveName = (move) => (move === "pass" ? t("pass").toLowerCase() : move);

/** @param {number} share */
export const percent = (share, digits = 0) =>
  share.toLocaleString(language, { style: "percent", maximumFractionDigits: digits });

/** @param {Value} value */
export function valueText({ result, plies, points }) {
  if (plies === null) return t("value.draw");
  return t(`value.${result}`, plies) + (points ? ` (${t("points", Math.abs(points))})` : "");
}

/** @param {Value} value */
export const valueBadge = (value) => make("span", { class: `badge ${value.result}` }, valueText(value));

/** @param {number} [points] */
const pointsText = (points) => (points ? ` ${t("points", Math.abs(points))}` : "");

/** It starts in the middle of a sentence. @param {Value} value @param {Side} toMove */
export function outcomeText({ result, plies, points }, toMove) {
  if (plies === null) return t("outcome.draw");
  const winner = theSide(result === "win" ? toMove : otherSide(toMove));
  return t("outcome.wins", winner, pointsText(points), t("plies", plies));
}

/** Who has won a finished game, and how. @param {Outcome} outcome */
export function endingTexts({ winner, points_scored: points, ending, figure, to_move: toMove }) {
  return [capital(winner ? t("outcome.won", theSide(winner), pointsText(points)) : t("status.drawn")),
    ending === "forfeit" && t("status.forfeit"),
    ending === "blocked" && capital(t("status.blocked", theSide(toMove))),
    ending === "limit" && t("status.limit"),
    figure && t("status.figure", figureName(figure.kind), figure.cells.join(" "))].flatMap((text) => text || []);
}

/** @param {Figure} figure */
const figureText = ({ kind, cells }) => `${figureName(kind)} ${cells.join(" ")}`;

/** @param {Reason} reason */
function reasonText({ kind, side, line, threats = [], figure, points, holding = [] }) {
  const moves = line.map(moveName);
  const last = moves[moves.length - 1];
  const lastThreat = kind === "two_threats" || kind === "sure_threat";
  const threatened = new Intl.ListFormat(language).format(threats.map((threat) => `${threat.move} (${figureText(threat)})`));
  const end = figure ? t("why.figure", theSide(side), figureText(figure)) : t("why.blocked", theSide(otherSide(side)));
  return capital(t(`why.${kind}`, lastThreat && moves.length > 1 ? t("why.late", theSide(side), last) : moves[0],
    theSide(side), threatened, moves.join(" "), end, new Intl.ListFormat(language, { type: "disjunction" }).format(holding.map(moveName)), pointsText(points)));
}

/** @param {Reason[]} reasons */
export const reasonsText = (reasons) => reasons.map(reasonText).join(" ");

/** The API writes its notes in English. @param {string} note */
export const noteText = (note) => t("note", note);

/** The few parameters of errors that are words. @param {string} parameter */
function parameterText(parameter) {
  if (parameter === "Black" || parameter === "White") return theSide(parameter === "Black" ? "black" : "white");
  if (parameter === "the board") return t("place.board");
  return parameter.replace(/^rank (\d)$/, (_, rank) => t("place.rank", rank));
}

/** @param {Cause} cause */
export function causeText({ code, parameters = [], input_line: line, move, option, error = "" }) {
  // Only the API's own words give the cause of an error that has no code of its own.
  if (code === "bad_input" || !hasText(`error.${code}`)) return capital(t("error.bad_input", error));
  const places = [line && line > 1 && t("place.line", line), move && t("place.move", move),
    option && textOr(`option.${option}`, option)].filter(Boolean);
  const text = [t(`error.${code}`, ...parameters.map(parameterText)), textOr(`reason.${parameters.at(-1)}`, "")].join(" ").trim();
  return capital(places.length > 0 ? `${places.join(", ")}: ${text}` : text);
}

/** @param {unknown} error */
export function errorText(error) {
  if (!(error instanceof Refusal)) console.error(error);
  const text = causeText(error instanceof Refusal ? error.why : { code: "page_fault" });
  return error instanceof Refusal && error.why.inLink ? t("link.failed", text) : text;
}
