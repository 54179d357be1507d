// The value of a game over time. Black's wins are above the middle: the more points, or else the
// quicker, the higher.
import { make } from "./dom.js";
import { positionParts } from "./positions.js";
import { t } from "./text.js";
import { moveName, sideName, valueText } from "./words.js";

const [WIDTH, HEIGHT, LEFT, MARGIN] = [480, 150, 116, 14];

/** @param {ReviewedGame} game @param {number} ply @param {(ply: number) => EventListener} goingTo */
export function valueGraph({ start, position, moves }, ply, goingTo) {
  const most = Math.max(...[start, ...moves].map(({ points = 0 }) => Math.abs(points)));
  /** From -1 to 1. @param {Value} value @param {boolean} blacks */
  const heightOf = ({ result, plies, points }, blacks) => (plies === null ? 0
    : ((result === "win") === blacks ? 1 : -1) * (points ? Math.abs(points) / most : 0.3 + 0.7 / (1 + plies / 10)));
  const x = (/** @type {number} */ i) => LEFT + (WIDTH - LEFT - MARGIN) * i / Math.max(1, moves.length);
  const y = (/** @type {number} */ height) => HEIGHT / 2 - height * (HEIGHT / 2 - MARGIN);
  const dots = [
    { y: y(heightOf(start, positionParts(position).side === "b")), tip: t("review.start"), mark: "best" },
    ...moves.map((move) => ({ y: y(heightOf(move, move.chooser === "black")), mark: move.mark,
      tip: `${move.number}. ${moveName(move.move)}: ${valueText(move, move.chooser)}` })),
  ];
  const levels = most > 0 ? [...Array(most).keys()].map((i) => i + 1) : [0];
  const labels = /** @type {const} */ ([["black", 1], ["white", -1]]).flatMap(([side, sign]) => levels.map((points) =>
    make("text", { x: 8, y: y(sign * (points ? points / most : 0.7)) + 4 },
      points ? `${sideName(side)}, ${t("points", points)}` : t(`graph.${side}`))));
  return make("svg", { id: "graph", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": t("graph") },
    ...labels, make("text", { x: 8, y: y(0) + 4 }, t("graph.draw")),
    make("line", { x1: LEFT, x2: WIDTH - MARGIN, y1: y(0), y2: y(0) }),
    make("line", { class: "now", x1: x(ply), x2: x(ply), y1: 0, y2: HEIGHT }),
    make("polyline", { points: dots.map((dot, i) => `${x(i)},${dot.y}`).join(" ") }),
    ...dots.map((dot, i) => make("circle", { class: dot.mark, cx: x(i), cy: dot.y, r: dot.mark === "mistake" ? 6 : 3,
      click: goingTo(i) }, make("title", {}, dot.tip))));
}
