import { fill, make, say } from "./dom.js";
import { acting, playMoves, view } from "./state.js";
import { sideName, valueBadge, valueText } from "./words.js";

/** @type {Panel} */
export const movesPanel = {
  render({ answer }) {
    // A second click may come before the first is shown, and belongs to a position that has gone.
    const playing = (/** @type {string[]} */ moves) =>
      acting(() => (view().answer.position === answer.position ? playMoves(moves) : undefined));
    say("moves-heading", `${sideName(answer.to_move)}'s moves, best first${
      answer.chooser === answer.to_move ? "" : ` for ${sideName(answer.chooser)}, who picks`}`);
    fill("line", answer.game_over && "The game is over.", ...answer.line.map((move, i) =>
      make("button", { click: playing(answer.line.slice(0, i + 1)) }, move)));
    fill("ranked", ...answer.moves.map((move) => make("li", {},
      make("button", { click: playing([move.move]) }, move.move,
        move.best && make("span", { role: "img", "aria-label": "best" }, "★"), valueBadge(move),
        move.unlimited && make("span", { class: "quiet" }, `a ${valueText(move.unlimited)} comes too late`)))));
  },
};
