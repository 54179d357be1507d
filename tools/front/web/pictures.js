// Figures, drawn small.
import { make } from "./dom.js";
import { placeOf } from "./positions.js";

/** @param {Sides} sides @param {number[][]} pieces @param {number[][]} holes */
function drawing({ files, ranks }, pieces, holes) {
  const middle = (/** @type {number[]} */ [row, column]) => ({ cx: column + 0.5, cy: row + 0.5 });
  return make("svg", { viewBox: `-0.1 -0.1 ${files + 0.2} ${ranks + 0.2}`, "aria-hidden": true },
    ...[...Array(files).keys()].flatMap((x) => [...Array(ranks).keys()].map((y) => make("rect", { x: x + 0.05, y: y + 0.05, width: 0.9, height: 0.9 }))),
    ...pieces.map((place) => make("circle", { ...middle(place), r: 0.36 })),
    ...holes.map((place) => make("circle", { ...middle(place), r: 0.22, class: "hole" })));
}

/** One place of a kind on the board. @param {FigureKind} kind @param {Sides} sides */
export const kindDrawing = ({ cells, holes }, sides) =>
  drawing(sides, cells.map((cell) => placeOf(cell, sides.ranks)), holes.map((cell) => placeOf(cell, sides.ranks)));

/** A picture such as "xxx/.x.", in the middle of the board. It stands upright if it is too wide. @param {string} picture @param {Sides} sides */
export function pictureDrawing(picture, sides) {
  const given = picture.split("/");
  const rows = given[0].length <= sides.files ? given : [...given[0]].map((_, x) => given.map((row) => row[x]).join(""));
  const [top, left] = [sides.ranks - rows.length, sides.files - rows[0].length].map((spare) => Math.floor(spare / 2));
  const placesOf = (/** @type {string} */ letter) =>
    rows.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === letter ? [[top + y, left + x]] : [])));
  return drawing(sides, placesOf("x"), placesOf("o"));
}
