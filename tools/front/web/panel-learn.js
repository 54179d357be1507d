// Learn the win: the user plays the winner's strategy, and teeko tries the defences not yet mastered.
import { answerAt, atPly, emptyBoard, playedOn } from "./boards.js";
import { confirmed, element, say } from "./dom.js";
import { adviceAt, forgetLesson, markEntry, obstacleIn, progressIn, proofOf, rightMoves, targetOf } from "./lesson.js";
import { rulesName } from "./rule-words.js";
import { act, acting, commit, state } from "./state.js";
import { t } from "./text.js";
import { theSide } from "./words.js";

const USUAL_RULES = "base";

/** That of the lesson at hand. @type {Proof | undefined} */
let proof;
/** For the position on show. @type {Advice | undefined} */
let advice;
/** Why the chosen rules have no lesson. @type {string | undefined} */
let obstacle;

/** Plays the defence if it is the loser's turn. */
async function defend() {
  const { learn } = state;
  if (!learn) return;
  const lesson = await proofOf(learn.board.rules);
  const last = atPly(learn.board, Infinity);
  const { game_over: over, to_move: toMove, moves } = await answerAt(last);
  if (over) learn.stage = "won";
  if (over || toMove === lesson.winner) return;
  await commit();
  const { toVisit } = progressIn(lesson);
  const { entries_after: after } = await adviceAt(last);
  const choices = [moves.filter(({ move }) => toVisit.has(after[move])), moves.filter(({ move }) => after[move])]
    .find(({ length }) => length > 0) ?? moves;
  learn.board = await playedOn(last, [choices[Math.floor(Math.random() * choices.length)].move]);
}

async function nextLine() {
  const chosen = state.explore.board.rules;
  state.learn = { board: await emptyBoard(await obstacleIn(chosen) ? USUAL_RULES : chosen), stage: "ask", move: "" };
  await defend();
}

async function showMove() {
  const { learn } = state;
  if (!learn || !proof || learn.stage === "won") return;
  await defend();
  learn.board = atPly(learn.board, Infinity);
  const { entry, moves } = rightMoves(proof, await answerAt(learn.board), await adviceAt(learn.board));
  if (entry) markEntry(proof, entry, "failed");
  Object.assign(learn, { stage: "shown", move: moves[0].move });
}

/** @param {string} move */
async function play(move) {
  const { learn } = state;
  if (!learn || !proof) return;
  const answer = await answerAt(learn.board);
  const { entry, moves } = rightMoves(proof, answer, await adviceAt(learn.board));
  const { result, points = 1 } = answer.moves.find((one) => one.move === move) ?? moves[0];
  const follows = moves.some((one) => one.move === move);
  const betters = result === "win" && !follows && moves.every((one) => points > (one.points ?? 1));
  if (!follows && !betters) {
    if (entry) markEntry(proof, entry, "failed");
    Object.assign(learn, { stage: result !== "win" ? "wrong" : points < targetOf(proof) ? "tooFew" : "alsoWins", move, points });
    return;
  }
  const board = await playedOn(learn.board, [move]);
  if (entry && learn.stage === "ask") markEntry(proof, entry, betters ? "bettered" : "known");
  Object.assign(learn, { board, stage: "ask", move, points: betters ? points : undefined });
  await defend();
}

/** @param {View} shown */
function praise({ ply, moves }) {
  const { stage, move, points } = state.learn ?? {};
  if (!move || ply < moves.length || (stage !== "ask" && stage !== "won")) return "";
  return points ? t("learn.better", move, t("points", points)) : t("right", move);
}

/** @param {View} shown */
const awaitsTeeko = ({ answer, ply, moves }) => ply === moves.length && !answer.game_over && answer.to_move !== proof?.winner;

/** @param {View} shown */
function news(shown) {
  if (!state.learn || !proof?.winner || !advice) return t("learn.idle");
  const { stage, move, points = 0 } = state.learn;
  if (stage === "won") return t("learn.won");
  if (shown.ply < shown.moves.length) return t("play.past");
  if (awaitsTeeko(shown)) return t("play.wait");
  const { entry, finishes } = rightMoves(proof, shown.answer, advice);
  const task = stage !== "ask" ? t(`learn.${stage}`, move, t("points", points))
    : t(entry ? "learn.ask" : finishes ? "learn.finish" : "learn.own", theSide(proof.winner));
  return proof.points ? `${task} ${t("learn.target", t("points", targetOf(proof)))}` : task;
}

element("learn-next").addEventListener("click", acting(nextLine));
element("learn-show").addEventListener("click", acting(showMove));
element("learn-forget").addEventListener("click", async () => {
  if (await confirmed(t("question.forget"))) act(() => proof && forgetLesson(proof));
});

/** @type {Panel} */
export const learnPanel = {
  activity: () => state.learn,
  async prepare() {
    proof = state.learn ? await proofOf(state.learn.board.rules) : undefined;
    advice = state.learn ? await adviceAt(state.learn.board) : undefined;
    obstacle = await obstacleIn(state.explore.board.rules);
  },
  enter: defend,
  awaitsTeeko,
  praise,
  news,
  play,
  pointsOut: ({ ply, moves }) => (state.learn?.stage === "shown" && ply === moves.length ? state.learn.move : ""),
  hidesValues: () => state.learn?.stage !== "won",
  whyNoMove(shown) {
    if (state.learn?.stage === "won") return t("learn.won");
    return shown.ply < shown.moves.length ? t("play.past") : awaitsTeeko(shown) ? t("play.wait") : "";
  },
  render(shown) {
    const { known, all } = proof ? progressIn(proof) : { known: 0, all: 1 };
    say("learn-news", `${praise(shown)} ${news(shown)}`.trim());
    say("learn-instead", obstacle ? t(`learn.${obstacle}`, rulesName(shown.chosen.rules), rulesName(proof?.rules ?? USUAL_RULES)) : "");
    say("learn-count", t(known === all ? "learn.all" : "learn.count", known, all));
    Object.assign(element("learn-bar"), { max: all, value: known });
    element("learn-progress").hidden = !proof;
    element("learn-forget").hidden = known === 0;
    element("learn-show").hidden = !state.learn || state.learn.stage === "won";
  },
};
