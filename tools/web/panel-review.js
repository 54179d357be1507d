// Games with each move marked. Only their text is kept, and the marks are asked for again.
import { recall, ruleParameters } from "./api.js";
import { atPly, readBoard } from "./boards.js";
import { element, field, fill, make, offer, say, showCurrent } from "./dom.js";
import { valueGraph } from "./graph.js";
import { recordText } from "./positions.js";
import { act, acting, state } from "./state.js";
import { t } from "./text.js";
import { causeText, moveName, percent, rulesName, sideName, valueBadge, valueText } from "./words.js";

/** That of `state.review`. @type {Review | undefined} */
let marked;

/** @param {{rules: string, text: string}} source */
const reviewOf = ({ rules, text }) => recall("review", ruleParameters(rules), text);

/** @param {{rules: string, text: string}} source @param {number} [place] */
async function open({ rules, text }, place) {
  const { games } = await reviewOf({ rules, text });
  const chosen = place ?? games.findIndex(({ moves }) => moves);
  const game = games[chosen];
  let board = null;
  if (game.moves) {
    // A step that forfeits cannot be shown.
    const moves = game.moves.slice(0, game.forfeit ? -1 : undefined).map(({ move }) => move);
    board = { ...await readBoard(ruleParameters(game.rules), recordText(game.position, moves), game.turning_point ?? Infinity),
      score: game.score?.join("-"), to: game.to?.toString() };
  }
  state.review = { rules, text, chosen, board };
}

/** @param {Board} board */
function openBoard({ rules, positions, moves, score, to }) {
  const tags = `${score ? `[MatchScore "${score}"]` : ""}${to ? `[MatchTo "${to}"]` : ""}`;
  return open({ rules, text: tags + recordText(positions[0], moves) });
}

/** @param {number} ply */
const goingTo = (ply) => acting(() => { if (state.review?.board) state.review.board = atPly(state.review.board, ply); });

/** The API calls a player with no name by the side. @param {string} name */
const playerName = (name) => (name === "Black" ? sideName("black") : name === "White" ? sideName("white") : name);

/** @param {Review["games"][number]} game */
const playersOf = (game) => (game.moves ? t("review.players", playerName(game.black), playerName(game.white)) : t("review.unread"));

/** @param {ReviewedMove} move */
const remarkOn = ({ mark, better }) => (better ? t(`review.${mark}`, moveName(better.move), valueText(better)) : "");

element("review-form").addEventListener("submit", acting(() => open({ rules: state.explore.board.rules, text: field("review-text").value })));
element("review-board").addEventListener("click", acting(() => openBoard(state.explore.board)));
element("review-played").addEventListener("click", acting(() => (state.play ? openBoard(state.play.board) : undefined)));
element("review-game").addEventListener("change", () => {
  const place = Number(field("review-game").value);
  act(() => (state.review ? open(state.review, place) : undefined));
});
field("review-text").value = state.review?.text ?? "";

/** @type {Panel} */
export const reviewPanel = {
  activity: () => state.review,
  discard() { state.review = null; },
  async prepare() { marked = state.review ? await reviewOf(state.review) : undefined; },
  whyNoMove: () => t("readOnly"),
  news({ ply }) {
    const move = marked?.games[state.review?.chosen ?? 0].moves?.[ply - 1];
    return move?.better ? `${move.number}. ${moveName(move.move)}: ${remarkOn(move)}` : "";
  },
  render({ ply, chosen }) {
    const { games = [], players = [] } = marked ?? {};
    const game = games.at(state.review?.chosen ?? 0);
    say("review-prompt", t("review.prompt", rulesName(chosen.rules)));
    element("review-played").hidden = !state.play;
    element("review-game").hidden = games.length < 2;
    offer("review-game", games.map((one, i) => [String(i), t("review.choice", one.game, playersOf(one))]));
    field("review-game").value = String(state.review?.chosen);
    fill("review", game?.code !== undefined && make("p", {}, causeText({ ...game, code: game.code })), ...(game?.moves ? [
      make("h2", {}, playersOf(game)),
      make("p", {}, game.turning_point ? t("review.turning", game.turning_point) : t("review.steady"),
        game.forfeit && ` ${t("review.forfeit", game.forfeit)}`),
      valueGraph(game, ply, goingTo)] : []));
    fill("review-moves", ...(game?.moves ?? []).map((move) => make("li", {},
      make("button", { "aria-current": move.number === ply, click: goingTo(move.number) },
        `${move.number}. ${sideName(move.chooser)} ${moveName(move.move)}`, valueBadge(move),
        move.better && make("span", { class: "quiet" }, remarkOn(move))))));
    showCurrent("review-moves");
    fill("review-players", ...players.map(({ name, critical_moves: count, critical_kept_share: share }) =>
      make("p", {}, share === null ? t("review.noRisk", playerName(name)) : t("review.kept", count, playerName(name), percent(share)))));
  },
};
