// The value of a game over time. Black's wins are above the middle, and the quicker the higher.
import { make } from "./dom.js";
import { acting, goTo } from "./state.js";
import { positionParts, valueText } from "./words.js";

const [WIDTH, HEIGHT, LEFT, MARGIN] = [480, 150, 84, 14];

/** From -1 to 1. @param {Value} value @param {boolean} blacks */
function heightOf({ result, plies }, blacks) {
  if (plies === null) return 0;
  return ((result === "win") === blacks ? 1 : -1) * (0.3 + 0.7 / (1 + plies / 10));
}

/** @param {ReviewedGame} game @param {number} ply */
export function valueGraph({ start, position, moves }, ply) {
  const x = (/** @type {number} */ i) => LEFT + (WIDTH - LEFT - MARGIN) * i / Math.max(1, moves.length);
  const y = (/** @type {number} */ height) => HEIGHT / 2 - height * (HEIGHT / 2 - MARGIN);
  const points = [
    { y: y(heightOf(start, positionParts(position).black)), tip: "The start", mark: "best" },
    ...moves.map((move) => ({ y: y(heightOf(move, move.chooser === "black")), mark: move.mark,
      tip: `${move.number}. ${move.move}: ${valueText(move)}` })),
  ];
  return make("svg", { id: "graph", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img",
    "aria-label": "The value after each move. The list below has the same figures." },
  ...["Black wins", "Draw", "White wins"].map((label, i) => make("text", { x: 8, y: y(0.7 * (1 - i)) + 4 }, label)),
  make("line", { x1: LEFT, x2: WIDTH - MARGIN, y1: y(0), y2: y(0) }),
  ply >= 0 && make("line", { class: "now", x1: x(ply), x2: x(ply), y1: 0, y2: HEIGHT }),
  make("polyline", { points: points.map((point, i) => `${x(i)},${point.y}`).join(" ") }),
  ...points.map((point, i) => make("circle", { class: point.mark, cx: x(i), cy: point.y, r: point.mark === "mistake" ? 6 : 3,
    click: ply >= 0 ? acting(() => goTo(i)) : undefined }, make("title", {}, point.tip))));
}
