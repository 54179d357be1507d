// A game or a match against a level, or between two people.
import { ask, randomSeed } from "./api.js";
import { answerAt, atPly, cutAt, emptyBoard, infoOf, parametersOf, playedOn, reasonsAt } from "./boards.js";
import { confirmed, element, field, fill, make, offer, say } from "./dom.js";
import { gamesUnderWay, isSameGame, isUnderWay, isUnsavedMatch, pointsOf, recordsOf, replaceGameUnderWay } from "./played-games.js";
import { otherSide } from "./positions.js";
import { rulesName } from "./rule-words.js";
import { act, acting, commit, state } from "./state.js";
import { keptValue } from "./storage.js";
import { t, textOr } from "./text.js";
import { capital, reasonsText, theSide } from "./words.js";

const firstLevel = keptValue(field("play-level"));
field("play-side").value = keptValue(field("play-side")) ?? "black";

/** The game as it was last put among those under way. @type {PlayState | null} */
let listed = structuredClone(state.play);
/** Those of the hint. @type {Reason[]} */
let reasons = [];

/** @param {PlayState} game @param {Side} chooser */
const isTeekos = ({ level, you }, chooser) => level !== "" && chooser !== you;

/** @param {PlayState} game */
const isHinted = ({ hinted, board }) => hinted && board.ply === board.moves.length;

/** Plays teeko's moves until it is the person's turn, and scores a finished game. */
async function reply() {
  const game = state.play;
  while (game && !game.ended) {
    const last = atPly(game.board, Infinity);
    const answer = await answerAt(last);
    if (answer.game_over) {
      const score = last.score ? await ask("score", parametersOf(last)) : null;
      game.ended = { winner: answer.winner ?? null, score };
    }
    if (answer.game_over || !isTeekos(game, answer.chooser)) return;
    await commit();
    const { move } = await ask("move", { ...parametersOf(last), level: game.level, seed: String(game.seed) });
    game.board = await playedOn(last, [move]);
  }
}

/** @param {Board} board @param {Side} you @param {string} level */
function start(board, you, level, earlier = "") {
  state.play = { board, first: board.ply, you, level, seed: randomSeed(), hinted: false, ended: null, earlier };
  return reply();
}

/** @param {string} id @param {string} event @param {() => Promise<Board> | Board} boardToPlay */
function startOn(id, event, boardToPlay) {
  element(id).addEventListener(event, async (happened) => {
    happened.preventDefault();
    const game = state.play;
    if (game && isUnderWay(game) && !await confirmed(t(game.board.score ? "question.match" : "question.game"))) return;
    if (game && isUnsavedMatch(game) && !await confirmed(t("question.unsaved"))) return;
    act(async () => {
      const board = await boardToPlay();
      const { match_to: usual } = await infoOf(board.rules);
      const side = field("play-side").value;
      await start(usual ? { ...board, score: board.score ?? "0-0", to: board.to || String(usual) } : { ...board, score: undefined, to: undefined },
        side === "white" ? "white" : "black", side === "both" ? "" : field("play-level").value);
    });
  });
}

async function takeBack() {
  const game = state.play;
  if (!game) return;
  for (let ply = game.board.moves.length - 1; ply >= game.first; ply--) {
    const board = cutAt(game.board, ply);
    if (isTeekos(game, (await answerAt(board)).chooser)) continue;
    Object.assign(game, { board, hinted: false, ended: null, saved: false });
    return;
  }
}

async function nextGame() {
  const game = state.play;
  if (game?.ended?.score?.winner !== null) return;
  const { black, white } = game.ended.score;
  await start({ ...await emptyBoard(game.board.rules), score: `${white}-${black}`, to: game.board.to }, otherSide(game.you), game.level,
    await recordsOf(game));
}

async function saveGames() {
  if (!state.play) return;
  const href = URL.createObjectURL(new Blob([await recordsOf(state.play)], { type: "text/plain" }));
  /** @type {HTMLElement} */ (make("a", { href, download: "teeko.pgn" })).click();
  state.play.saved = Boolean(state.play.ended);
}

/** The game at hand stays among those under way. @param {PlayState} game */
function goOnWith(game) {
  listed = structuredClone(game);
  state.play = game;
  return reply();
}

/** The texts for two people name the players. @param {PlayState} game @param {string} key @param {(string | number)[]} values */
const wordsFor = ({ level }, key, ...values) => t(`${level ? "play" : "two"}.${key}`, ...values);

/** @param {PlayState} game @param {string | number | null} target */
const scoreText = (game, target) =>
  wordsFor(game, "score", Number(target), pointsOf(game)[game.you], pointsOf(game)[otherSide(game.you)]);

/** @param {View} shown */
const awaitsTeeko = ({ answer, ply, moves }) =>
  state.play !== null && ply === moves.length && (answer.game_over ? !state.play.ended : isTeekos(state.play, answer.chooser));

/** @param {View} shown */
function news({ info }) {
  const game = state.play;
  if (!game) return t("play.idle");
  const { you, ended, board } = game;
  const winner = ended?.score?.winner;
  return [!ended ? wordsFor(game, "you", theSide(you)) : ended.winner === null ? t("play.drawn") : wordsFor(game, ended.winner === you ? "won" : "lost"),
    board.score && scoreText(game, board.to || info.match_to),
    winner && wordsFor(game, winner === you ? "matchWon" : "matchLost")].filter(Boolean).join(" ");
}

startOn("play-form", "submit", () => emptyBoard(state.explore.board.rules));
startOn("play-here", "click", () => cutAt(state.explore.board, state.explore.board.ply));
element("play-hint").addEventListener("click", acting(() => {
  if (state.play) Object.assign(state.play, { hinted: !isHinted(state.play), board: atPly(state.play.board, Infinity) });
}));
element("play-undo").addEventListener("click", acting(takeBack));
element("play-next").addEventListener("click", acting(nextGame));
element("play-save").addEventListener("click", acting(saveGames));
element("play-side").addEventListener("change", () => act(() => {}));

/** @type {Panel} */
export const playPanel = {
  activity: () => state.play,
  discard() { state.play = null; },
  async prepare() {
    replaceGameUnderWay(listed, state.play);
    listed = structuredClone(state.play);
    const game = state.play;
    // They are for the move that the board points out.
    reasons = game && isHinted(game) ? await reasonsAt(game.board, (await answerAt(game.board)).line[0]) : [];
  },
  enter: reply,
  awaitsTeeko,
  news,
  showsThreats: () => Boolean(state.play?.level),
  showsDropValues: () => Boolean(state.play && !state.play.level && isHinted(state.play)),
  hidesValues: () => !state.play || (!state.play.ended && !isHinted(state.play)),
  whyNoMove(shown) {
    if (state.play?.ended) return t("play.over");
    return shown.ply < shown.moves.length ? t("play.past") : awaitsTeeko(shown) ? t("play.wait") : "";
  },
  async play(move) {
    if (!state.play) return;
    Object.assign(state.play, { board: await playedOn(state.play.board, [move]), hinted: false });
    await reply();
  },
  render(shown) {
    const game = state.play;
    const levelName = (/** @type {string} */ level) => textOr(`level.${level}`, level);
    const { levels } = shown.info;
    offer("play-level", levels.map((level) => [level, levelName(level)]), firstLevel ?? levels[Math.floor(levels.length / 3)]);
    field("play-level").disabled = field("play-side").value === "both";
    say("play-news", capital(news(shown)) + (game?.level ? ` ${t("play.against", levelName(game.level))}` : ""));
    say("play-why", reasonsText(reasons));
    element("play-game").hidden = !game;
    element("play-start").className = game && (isUnderWay(game) || isUnsavedMatch(game)) ? "" : "primary";
    element("play-hint").hidden = !game || Boolean(game.ended);
    element("play-next").hidden = game?.ended?.score?.winner !== null;
    say("play-hint", game ? wordsFor(game, isHinted(game) ? "hide" : "hint") : "");
    fill("play-others", ...gamesUnderWay().filter((other) => !isSameGame(other, game)).map((other) => make("li", {},
      make("button", { click: acting(() => goOnWith(other)) }, t("play.goOn", rulesName(other.board.rules), other.board.moves.length),
        other.board.to && make("span", { class: "quiet" }, scoreText(other, other.board.to))))));
  },
};
