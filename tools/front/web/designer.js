// Two small grids: one to draw a figure on, and one to pick the steps.
import { fill, make } from "./dom.js";
import { t } from "./text.js";

const SIDE = 5;
const REACH = 2;
const PLACES = [...Array(SIDE * SIDE).keys()].map((place) => [Math.floor(place / SIDE), place % SIDE]);
const NEXT_LETTER = new Map([[".", "x"], ["x", "o"], ["o", "."]]);
const SIGNS = new Map([["x", "●"], ["o", "○"]]);

/** Such as "1:2". @param {number} down @param {number} right */
const leapOf = (down, right) => [Math.abs(down), Math.abs(right)].sort().join(":");

export class Designer {
  letters = Array(SIDE * SIDE).fill(".");

  /** @param {string} steps the API's picture of them @param {(steps?: string) => void} changed */
  constructor(steps, changed) {
    const rows = steps.split("/");
    const middle = (rows.length - 1) / 2;
    this.leaps = new Set(rows.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === "*" ? [leapOf(y - middle, x - middle)] : []))));
    this.changed = changed;
  }

  /** The figure as a picture with no empty border, or nothing if none is drawn. */
  picture() {
    const used = PLACES.filter((_, place) => this.letters[place] !== ".");
    if (used.length === 0) return "";
    const [rows, columns] = [0, 1].map((axis) => used.map((place) => place[axis]));
    return [...Array(SIDE).keys()].slice(Math.min(...rows), Math.max(...rows) + 1)
      .map((row) => this.letters.slice(row * SIDE + Math.min(...columns), row * SIDE + Math.max(...columns) + 1).join("")).join("/");
  }

  render() {
    fill("own-figure", ...PLACES.map(([row, column], place) => make("button", {
      type: "button", "aria-label": t("rules.own.cell", row + 1, column + 1, t(`rules.own.${this.letters[place]}`)),
      click: () => {
        this.letters[place] = NEXT_LETTER.get(this.letters[place]);
        this.render();
        this.changed();
      } }, SIGNS.get(this.letters[place]))));
    fill("own-steps", ...PLACES.map(([row, column]) => {
      const leap = leapOf(row - REACH, column - REACH);
      if (leap === "0:0") return make("button", { type: "button", disabled: "", "aria-label": t("rules.own.x") }, "●");
      return make("button", {
        type: "button", "aria-pressed": this.leaps.has(leap), "aria-label": t("rules.steps.leap", leap),
        click: () => {
          if (!this.leaps.delete(leap)) this.leaps.add(leap);
          this.render();
          this.changed([...this.leaps].join("+"));
        } }, this.leaps.has(leap) && "×");
    }));
  }
}
