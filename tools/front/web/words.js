// Values and errors, as the page words them.
import { Refusal } from "./api.js";
import { make } from "./dom.js";
import { otherSide } from "./positions.js";
import { figureName, toPageWords } from "./rule-words.js";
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

/** @param {Value} value @param {Side} owner whose value it is */
const winnerOf = ({ result }, owner) => (result === "win" ? owner : otherSide(owner));

/** The style of the side that wins. @param {Value} value @param {Side} owner */
export const leadStyle = (value, owner) => `for-${value.plies === null ? "nobody" : winnerOf(value, owner)}`;

/** To follow a value. It is empty in a game with no scores. @param {number} [points] */
export const pointsInBrackets = (points) => (points ? ` (${t("points", Math.abs(points))})` : "");

/** Such as "Black in 11". It names the winner, so it reads the same whoever is to move. @param {Value} value @param {Side} owner */
export function valueText(value, owner) {
  if (value.plies === null) return t("value.draw");
  return t("value.won", sideName(winnerOf(value, owner)), value.plies) + pointsInBrackets(value.points);
}

/** @param {Value} value @param {Side} owner */
export const valueBadge = (value, owner) => make("span", { class: `badge value ${leadStyle(value, owner)}` }, valueText(value, owner));

/** A mark on every move would say nothing. @param {Answer} answer */
export const movesDiffer = ({ moves }) => moves.some(({ best }) => !best);

/** @param {number} [points] */
const pointsText = (points) => (points ? ` ${t("points", Math.abs(points))}` : "");

/** It starts in the middle of a sentence. @param {Value} value @param {Side} toMove */
export function outcomeText(value, toMove) {
  return value.plies === null ? t("outcome.draw") : t("outcome.wins", theSide(winnerOf(value, toMove)), pointsText(value.points), t("plies", value.plies));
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

/** A note, or how far a job is. @param {Note} note */
export function noteText({ code, parameters = [], because }) {
  return [t(`note.${code}`, ...parameters), because && causeText(because)].filter(Boolean).join(" ");
}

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
  const text = [t(`error.${code}`, ...parameters.map(["figures", "points", "steps"].includes(option ?? "") ? toPageWords : parameterText)), textOr(`reason.${parameters.at(-1)}`, "")].join(" ").trim();
  return capital(places.length > 0 ? `${places.join(", ")}: ${text}` : text);
}

/** @param {unknown} error */
export function errorText(error) {
  if (!(error instanceof Refusal)) console.error(error);
  const text = causeText(error instanceof Refusal ? error.why : { code: "page_fault" });
  return error instanceof Refusal && error.why.inLink ? t("link.failed", text) : text;
}
