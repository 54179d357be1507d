// Two small grids: one to draw a figure on, and one to pick the steps.
import { element, fill, make } from "./dom.js";
import { t } from "./text.js";

const SIDE = 5;
const REACH = 2;
const PLACES = [...Array(SIDE * SIDE).keys()].map((place) => [Math.floor(place / SIDE), place % SIDE]);
const NEXT_LETTER = new Map([[".", "x"], ["x", "o"], ["o", "."]]);
const SIGNS = new Map([["x", "●"], ["o", "○"]]);

/** A drawing has a letter for each cell of the grid. */
export const NO_DRAWING = ".".repeat(SIDE * SIDE);

/** Such as "1:2". @param {number} down @param {number} right */
const leapOf = (down, right) => [Math.abs(down), Math.abs(right)].sort().join(":");

/** @param {string} steps the API's picture of them */
export function leapsIn(steps) {
  const rows = steps.split("/");
  const middle = (rows.length - 1) / 2;
  return new Set(rows.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === "*" ? [leapOf(y - middle, x - middle)] : []))));
}

/** The drawing after a click on one of its cells. @param {string} drawing @param {number} place */
export const touched = (drawing, place) => drawing.slice(0, place) + NEXT_LETTER.get(drawing[place]) + drawing.slice(place + 1);

/** The figure as a picture with no empty border, or nothing if none is drawn. @param {string} drawing */
export function pictureOf(drawing) {
  const used = PLACES.filter((_, place) => drawing[place] !== ".");
  if (used.length === 0) return "";
  const [rows, columns] = [0, 1].map((axis) => used.map((place) => place[axis]));
  return [...Array(SIDE).keys()].slice(Math.min(...rows), Math.max(...rows) + 1)
    .map((row) => drawing.slice(row * SIDE + Math.min(...columns), row * SIDE + Math.max(...columns) + 1)).join("/");
}

/** The buttons are made once, since a click on one that is being replaced is lost. @param {(place: number) => void} draw @param {(leap: string) => void} pick */
export function makeGrids(draw, pick) {
  fill("own-figure", ...PLACES.map((_, place) => make("button", { type: "button", click: () => draw(place) })));
  fill("own-steps", ...PLACES.map(([row, column]) => make("button", { type: "button", click: () => pick(leapOf(row - REACH, column - REACH)) })));
}

/** @param {string} drawing @param {Set<string>} leaps */
export function renderGrids(drawing, leaps) {
  PLACES.forEach(([row, column], place) => {
    Object.assign(element("own-figure").children[place], { textContent: SIGNS.get(drawing[place]) ?? "",
      ariaLabel: t("rules.own.cell", row + 1, column + 1, t(`rules.own.${drawing[place]}`)) });
    const leap = leapOf(row - REACH, column - REACH);
    Object.assign(element("own-steps").children[place], leap === "0:0" ? { textContent: "●", ariaLabel: t("rules.own.x"), disabled: true }
      : { textContent: leaps.has(leap) ? "×" : "", ariaLabel: t("rules.steps.leap", leap), ariaPressed: String(leaps.has(leap)) });
  });
}
