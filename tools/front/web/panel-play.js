// A game or a match against a level.
import { ask } from "./api.js";
import { answerAt, atPly, cutAt, emptyBoard, infoOf, parametersOf, playedOn } from "./boards.js";
import { confirmed, element, field, offer, say } from "./dom.js";
import { otherSide } from "./positions.js";
import { act, acting, commit, state } from "./state.js";
import { t, textOr } from "./text.js";
import { capital, theSide } from "./words.js";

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
    if (answer.game_over || answer.chooser === game.you) return;
    await commit();
    const { move } = await ask("move", { ...parametersOf(last), level: game.level, seed: String(game.seed) });
    game.board = await playedOn(last, [move]);
  }
}

/** @param {Board} board @param {Side} you @param {string} level */
function start(board, you, level) {
  state.play = { board, first: board.ply, you, level, seed: Math.floor(Math.random() * 1e9), hinted: false, ended: null };
  return reply();
}

/** Black's and White's points, with this game's if it is over. @param {PlayState} game */
function pointsOf({ board, ended }) {
  const [black, white] = (board.score ?? "0-0").split("-").map(Number);
  return ended?.score ?? { black, white };
}

/** @param {PlayState} game */
function isUnderWay(game) {
  const { black, white } = pointsOf(game);
  return game.ended ? game.ended.score?.winner === null : black + white > 0 || game.board.moves.length > game.first + 1;
}

/** @param {string} id @param {string} event @param {() => Promise<Board> | Board} boardToPlay */
function startOn(id, event, boardToPlay) {
  element(id).addEventListener(event, async (happened) => {
    happened.preventDefault();
    const game = state.play;
    if (game && isUnderWay(game) && !await confirmed(t(game.board.score ? "question.match" : "question.game"))) return;
    act(async () => {
      const board = await boardToPlay();
      const score = (await infoOf(board.rules)).match_to ? board.score ?? "0-0" : undefined;
      await start({ ...board, score }, field("play-side").value === "black" ? "black" : "white", field("play-level").value);
    });
  });
}

async function takeBack() {
  const game = state.play;
  if (!game) return;
  for (let ply = game.board.moves.length - 1; ply >= game.first; ply--) {
    const board = cutAt(game.board, ply);
    if ((await answerAt(board)).chooser !== game.you) continue;
    Object.assign(game, { board, hinted: false, ended: null });
    return;
  }
}

async function nextGame() {
  const game = state.play;
  if (game?.ended?.score?.winner !== null) return;
  const { black, white } = game.ended.score;
  await start({ ...await emptyBoard(game.board.rules), score: `${white}-${black}`, to: game.board.to }, otherSide(game.you), game.level);
}

/** @param {View} shown */
function news({ info, to }) {
  const game = state.play;
  if (!game) return t("play.idle");
  const { you, ended } = game;
  const points = pointsOf(game);
  const winner = ended?.score?.winner;
  return [!ended ? t("play.you", theSide(you)) : t(ended.winner === null ? "play.drawn" : ended.winner === you ? "play.won" : "play.lost"),
    game.board.score && t("play.score", Number(to || info.match_to), points[you], points[otherSide(you)]),
    winner && t(winner === you ? "play.matchWon" : "play.matchLost")].filter(Boolean).join(" ");
}

startOn("play-form", "submit", () => emptyBoard(state.explore.board.rules));
startOn("play-here", "click", () => cutAt(state.explore.board, state.explore.board.ply));
element("play-hint").addEventListener("click", acting(() => {
  if (state.play) Object.assign(state.play, { hinted: true, board: atPly(state.play.board, Infinity) });
}));
element("play-undo").addEventListener("click", acting(takeBack));
element("play-next").addEventListener("click", acting(nextGame));

/** @type {Panel} */
export const playPanel = {
  activity: () => state.play,
  discard() { state.play = null; },
  enter: reply,
  news,
  showsThreats: true,
  hidesValues: ({ ply, moves }) => !state.play?.ended && !(state.play?.hinted && ply === moves.length),
  whyNoMove({ ply, moves, answer }) {
    if (state.play?.ended) return t("play.over");
    return ply < moves.length ? t("play.past") : answer.chooser === state.play?.you ? "" : t("play.wait");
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
    offer("play-level", levels.map((level) => [level, levelName(level)]), game?.level ?? levels[Math.floor(levels.length / 3)]);
    say("play-news", capital(news(shown)) + (game ? ` ${t("play.against", levelName(game.level))}` : ""));
    element("play-controls").hidden = !game;
    element("play-hint").hidden = Boolean(game?.ended);
    element("play-next").hidden = game?.ended?.score?.winner !== null;
  },
};
