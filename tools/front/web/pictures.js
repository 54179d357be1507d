// Figures, drawn small.
import { make } from "./dom.js";
import { placeOf } from "./positions.js";

/** @param {number} size @param {number[][]} pieces @param {number[][]} holes */
function drawing(size, pieces, holes) {
  const middle = (/** @type {number[]} */ [row, column]) => ({ cx: column + 0.5, cy: row + 0.5 });
  const places = [...Array(size).keys()];
  return make("svg", { viewBox: `-0.1 -0.1 ${size + 0.2} ${size + 0.2}`, "aria-hidden": true },
    ...places.flatMap((x) => places.map((y) => make("rect", { x: x + 0.05, y: y + 0.05, width: 0.9, height: 0.9 }))),
    ...pieces.map((place) => make("circle", { ...middle(place), r: 0.36 })),
    ...holes.map((place) => make("circle", { ...middle(place), r: 0.22, class: "hole" })));
}

/** One place of a kind on the board. @param {FigureKind} kind @param {number} size */
export const kindDrawing = ({ cells, holes }, size) =>
  drawing(size, cells.map((cell) => placeOf(cell, size)), holes.map((cell) => placeOf(cell, size)));

/** A picture such as "xxx/.x.", in the middle of the board. @param {string} picture @param {number} size */
export function pictureDrawing(picture, size) {
  const rows = picture.split("/");
  const [top, left] = [rows.length, rows[0].length].map((length) => Math.floor((size - length) / 2));
  const placesOf = (/** @type {string} */ letter) =>
    rows.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === letter ? [[top + y, left + x]] : [])));
  return drawing(size, placesOf("x"), placesOf("o"));
}
