import { ask, ruleParameters } from "./api.js";
import { element, field, fill, make } from "./dom.js";
import { valueGraph } from "./graph.js";
import { acting, load, view } from "./state.js";
import { counted, recordText, sideName, valueBadge, valueText } from "./words.js";

/** @type {Review | undefined} */
let review;
let chosen = 0;

/** The moves that the board can show, which a step that forfeits is not. @param {ReviewedGame} game */
const namesOf = (game) => game.moves.slice(0, game.forfeit ? -1 : undefined).map(({ move }) => move);

/** @param {ReviewedGame} game @param {number} ply */
const showGame = (game, ply) => load(ruleParameters(game.rules), recordText(game.position, namesOf(game)), ply);

/** @param {number} place */
async function choose(place) {
  chosen = place;
  const game = review?.games[place];
  if (game && game.moves) await showGame(game, game.turning_point ?? Infinity);
}

/** @param {string} text */
async function reviewText(text) {
  review = await ask("review", ruleParameters(view().rules), text);
  await choose(0);
}

/** @param {ReviewedGame} game @param {View} shown */
function gameParts(game, shown) {
  const onBoard = shown.positions[0] === game.position && String(shown.moves) === String(namesOf(game));
  const ply = onBoard ? shown.ply : -1;
  return [
    make("h2", {}, `${game.black} against ${game.white}`),
    make("p", {}, game.turning_point ? `The turning point is move ${game.turning_point}.` : "No move changed the result."),
    Boolean(game.forfeit) && make("p", {}, `The last step, ${game.forfeit}, uncovers a figure and so loses the game.`),
    valueGraph(game, ply),
    make("ol", {}, ...game.moves.map((move) => make("li", {},
      make("button", { "aria-current": move.number === ply, click: acting(() => showGame(game, move.number)) },
        `${move.number}. ${sideName(move.chooser)} ${move.move}`, valueBadge(move),
        move.better && make("span", { class: "quiet" }, `${move.mark === "mistake" ? "? Mistake" : "Slower"}. `
          + `Better ${move.better.move}: ${valueText(move.better)}`))))),
  ];
}

element("review-form").addEventListener("submit", acting(() => reviewText(field("review-text").value)));
element("review-board").addEventListener("click", acting(() => reviewText(recordText(view().positions[0], view().moves))));

/** @type {Panel} */
export const reviewPanel = {
  render(shown) {
    if (!review) return;
    const game = review.games[chosen];
    const picker = make("select", { id: "review-game", "aria-label": "Game",
      change: acting(() => choose(Number(field("review-game").value))) },
    ...review.games.map((one, i) => make("option", { value: i, selected: i === chosen ? "" : undefined },
      `Game ${one.game}: ${one.moves ? `${one.black} against ${one.white}` : "cannot be read"}`)));
    fill("review", review.games.length > 1 && picker,
      game.error !== undefined && make("p", {}, game.error), ...(game.moves ? gameParts(game, shown) : []),
      make("h2", {}, "Moves that kept the result"),
      ...review.players.map(({ name, moves, kept_share: share }) =>
        make("p", {}, `${name}: ${Math.round(100 * share)}% of ${counted(moves, "move")}`)));
  },
};
