// Games with each move marked. Only their text is kept, and the marks are asked for again.
import { recall, Refusal, ruleParameters } from "./api.js";
import { atPly, boardOf } from "./boards.js";
import { element, field, fill, make, offer, say, showCurrent } from "./dom.js";
import { valueGraph } from "./graph.js";
import { isLink, readLink } from "./link.js";
import { recordsOf } from "./played-games.js";
import { recordText, tagsText } from "./positions.js";
import { rulesName } from "./rule-words.js";
import { act, acting, actingMenu, commit, state } from "./state.js";
import { keptValue } from "./storage.js";
import { t } from "./text.js";
import { causeText, endingTexts, moveName, noteText, percent, reasonsText, sideName, valueBadge, valueText } from "./words.js";

/** Well past what the API takes, so that a huge file is not even read. */
const LARGEST_FILE = 2 ** 20;

/** That of `state.review`. @type {Review | undefined} */
let marked;

/** Cells are named as on the board, whatever a record calls them. @param {{rules: string, text: string}} source */
const reviewOf = ({ rules, text }) => recall("review", { ...ruleParameters(rules), notation: "teeko", positions: "true" }, text);

/** @param {{rules: string, text: string}} source @param {number} [place] */
async function open({ rules, text }, place) {
  const { games } = await reviewOf({ rules, text });
  const chosen = Math.min(place ?? games.findIndex(({ moves }) => moves), games.length - 1);
  const game = games[chosen];
  let board = null;
  if (game.moves) {
    const legal = game.moves.slice(0, game.positions.length - 1).map(({ move }) => move);
    board = atPly(boardOf({ ...game, moves: legal }), game.turning_point ?? Infinity);
  }
  state.review = { rules, text, chosen, board };
}

/** The record names its rules, since it may be read again when others are chosen. @param {Board} board */
function openBoard({ rules, positions, moves, score, to }) {
  return open({ rules, text: tagsText({ Variant: rules, MatchScore: score, MatchTo: to }) + recordText(positions[0], moves) });
}

/** @param {number} ply */
const moveBefore = (ply) => marked?.games[state.review?.chosen ?? 0].moves?.[ply - 1];

/** @param {number} ply */
const goingTo = (ply) => acting(() => { if (state.review?.board) state.review.board = atPly(state.review.board, ply); });

/** The API calls a player with no name by the side, and Play calls two people by number. @param {string} name */
const playerName = (name) => (name === "Black" ? sideName("black") : name === "White" ? sideName("white")
  : name.replace(/^Player ([12])$/, (_, number) => t("play.player", number)));

/** @param {Review["games"][number]} game */
const playersOf = (game) => (game.moves ? t("review.players", playerName(game.black), playerName(game.white)) : t("review.unread"));

/** @param {ReviewedMove} move */
const remarkOn = ({ mark, better, chooser }) => (better ? t(`review.${mark}`, moveName(better.move), valueText(better, chooser)) : "");

/** How it ended, and what is to be said of its record and its marks. @param {ReviewedGame} game */
function summaryOf({ end, result, recorded_result: recorded, turning_point: turn, score, to = 0 }) {
  const [headline, ...details] = end ? endingTexts(end) : [t("review.unfinished")];
  return [`${headline}.`, ...details, recorded && ![result, "*"].includes(recorded) && t("review.recorded", recorded),
    turn ? t("review.turning", turn) : t("review.steady"), score && t("review.score", to, ...score)].filter(Boolean).join(" ");
}

/** @param {Noted} [noted] */
const notesOn = (noted) => (noted?.note_codes ?? []).map((note) => make("p", { class: "note" }, noteText(note)));

/** The form lies below the result, whose start must come into sight. @param {() => Promise<string | void>} opening */
const showing = (opening) => async () => {
  const notice = await opening();
  await commit();
  for (const start of [element("review").firstElementChild, element("review-games")]) start?.scrollIntoView({ block: "nearest" });
  return notice;
};

/** @param {string} text */
const openText = async (text) => (isLink(text) ? openBoard((await readLink(text)).board) : open({ rules: state.explore.board.rules, text }));

/** Unlike `File.text`, a FileReader follows the byte-order mark of UTF-16. @param {File} file @returns {Promise<string>} */
const textOf = (file) => new Promise((resolve, reject) => {
  if (file.size > LARGEST_FILE) throw new Refusal({ code: "too_large" });
  const reader = new FileReader();
  reader.onload = () => resolve(String(reader.result));
  reader.onerror = () => reject(new Refusal({ code: "no_file" }));
  reader.readAsText(file);
});

/** Bytes that are not text have become U+FFFD, and may be to blame for an error. @param {File} file */
async function openFile(file) {
  const text = await textOf(file);
  const line = text.split(/\r*\n|\r/).findIndex((one) => one.includes("\ufffd") || one.includes("\0")) + 1;
  await openText(text).catch((error) => { throw line ? new Refusal({ code: "not_text", parameters: [String(line)] }) : error; });
  return line ? t("review.notText", line) : "";
}

element("review-form").addEventListener("submit", acting(showing(() => openText(field("review-text").value))));
element("review-board").addEventListener("click", acting(showing(() => openBoard(state.explore.board))));
element("review-played").addEventListener("click", acting(showing(async () => {
  if (state.play) await open({ rules: state.play.board.rules, text: await recordsOf(state.play) }, Infinity);
})));
element("review-open").addEventListener("click", () => element("review-file").click());
element("review-file").addEventListener("change", () => {
  const file = field("review-file").files?.[0];
  field("review-file").value = ""; // so that the same file can be picked again
  if (file) act(showing(() => openFile(file)));
});
const showGame = actingMenu("review-game", (place) => (state.review ? open(state.review, Number(place)) : undefined));
field("review-text").value = keptValue(field("review-text"), true) ?? state.review?.text ?? "";

/** @type {Panel} */
export const reviewPanel = {
  activity: () => state.review,
  discard() { state.review = null; },
  async prepare() { marked = state.review ? await reviewOf(state.review) : undefined; },
  whyNoMove: () => t("readOnly"),
  // Beside the name of a better move, a mark on the next one would mislead.
  pointsOut: ({ ply }) => (moveBefore(ply)?.better ? "" : undefined),
  news({ ply }) {
    const move = moveBefore(ply);
    return move?.better ? `${move.number}. ${moveName(move.move)}: ${remarkOn(move)}` : "";
  },
  render({ ply, chosen }) {
    const { games = [], players = [] } = marked ?? {};
    const game = games.at(state.review?.chosen ?? 0);
    say("review-prompt", t("review.prompt", rulesName(chosen.rules)));
    element("review-played").hidden = !state.play;
    element("review-games").hidden = games.length < 2;
    say("review-count", t("review.count", games.length));
    offer("review-game", games.map((one, i) => [String(i), t("review.choice", one.game, playersOf(one))]));
    showGame(String(state.review?.chosen));
    fill("review", ...notesOn(marked), game?.code !== undefined && make("p", {}, causeText({ ...game, code: game.code })), ...(game?.moves ? [
      make("h2", {}, playersOf(game)),
      make("p", {}, summaryOf(game)), ...notesOn(game),
      valueGraph(game, ply, goingTo)] : []));
    const shown = moveBefore(ply);
    say("review-why", reasonsText([...shown?.reasons ?? [], ...shown?.better?.reasons ?? []]));
    fill("review-moves", ...(game?.moves ?? []).map((move) => make("li", {},
      make("button", { "aria-current": move.number === ply, click: goingTo(move.number) },
        `${move.number}. ${sideName(move.chooser)} ${moveName(move.move)}`, valueBadge(move, move.chooser),
        move.better && make("span", { class: "quiet" }, remarkOn(move))))));
    showCurrent("review-moves");
    const reviewed = games.filter(({ moves }) => moves).length;
    fill("review-players", marked && make("h2", {}, games.length === 1 ? t("review.one") : t("review.all", reviewed)), ...players.map(({ name, critical_moves: count, critical_kept_share: share }) =>
      make("p", {}, share === null ? t("review.noRisk", playerName(name)) : t("review.kept", count, playerName(name), percent(share)))));
  },
};
