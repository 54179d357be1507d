// The user plays the winner's strategy, or in a drawn game one side's repertoire, and teeko tries the replies not yet mastered.
import { ask, randomSeed } from "./api.js";
import { answerAt, atPly, emptyBoard, parametersOf, playedOn, reasonsAt } from "./boards.js";
import { confirmed, element, field, say } from "./dom.js";
import { adviceAt, forgetLesson, markEntry, progressIn, lessonOf, pupilIn, rightMoves, subjectOf, targetOf } from "./lesson.js";
import { rulesName } from "./rule-words.js";
import { act, acting, commit, state } from "./state.js";
import { keptValue } from "./storage.js";
import { onlyMoves } from "./strategy.js";
import { t } from "./text.js";
import { moveName, reasonsText, theSide } from "./words.js";

const USUAL_RULES = "base";

/** That of the lesson at hand. @type {Lesson | undefined} */
let lesson;
/** For the position on show. @type {Advice | undefined} */
let advice;
/** Of the move that was tried in vain, or shown. @type {Reason[]} */
let reasons = [];
/** That of the chosen rules. @type {"win" | "draw" | undefined} */
let subject;

field("learn-side").value = keptValue(field("learn-side")) ?? "black";

/** @param {Lesson} taught @param {Board} board */
async function replyAt(taught, board) {
  const { moves } = await answerAt(board);
  const { entries_after: after } = await adviceAt(board, taught.for);
  const choices = [...progressIn(taught).toVisit().map((wanted) => moves.filter(({ move }) => wanted.has(after[move]))),
    moves.filter(({ move }) => after[move])].find(({ length }) => length > 0);
  // Past the repertoire, the perfect level keeps the draw and sets traps.
  if (!choices && taught.for) return ask("move", { ...parametersOf(board), seed: String(randomSeed()) });
  return (choices ?? moves)[Math.floor(Math.random() * (choices ?? moves).length)];
}

/** Plays teeko's moves until it is the user's turn. */
async function reply() {
  const { learn } = state;
  while (learn) {
    const taught = await lessonOf(learn.board.rules, learn.side);
    const last = atPly(learn.board, Infinity);
    const { game_over: over, chooser } = await answerAt(last);
    if (over) learn.stage = "won";
    if (over || chooser === pupilIn(taught)) return;
    await commit();
    learn.board = await playedOn(last, [(await replyAt(taught, last)).move]);
  }
}

async function nextLine() {
  const chosen = state.explore.board.rules;
  const topic = await subjectOf(chosen);
  state.learn = { board: await emptyBoard(topic ? chosen : USUAL_RULES), stage: "ask", move: "" };
  if (topic === "draw") state.learn.side = field("learn-side").value === "white" ? "white" : "black";
  await reply();
}

async function showMove() {
  const { learn } = state;
  if (!learn || !lesson) return;
  await reply();
  if (learn.stage === "won") return;
  learn.board = atPly(learn.board, Infinity);
  const { entry, moves } = rightMoves(lesson, await answerAt(learn.board), await adviceAt(learn.board, learn.side));
  if (entry) markEntry(lesson, entry, "failed");
  Object.assign(learn, { stage: "shown", move: moves[0].move });
}

/** @param {string} move */
async function play(move) {
  const { learn } = state;
  if (!learn || !lesson) return;
  const answer = await answerAt(learn.board);
  const { entry, moves } = rightMoves(lesson, answer, await adviceAt(learn.board, learn.side));
  const { result, points = 1 } = answer.moves.find((one) => one.move === move) ?? moves[0];
  const follows = moves.some((one) => one.move === move);
  const betters = !learn.side && result === "win" && !follows && moves.every((one) => points > (one.points ?? 1));
  if (!follows && !betters) {
    if (entry) markEntry(lesson, entry, "failed");
    const stage = result !== (learn.side ? "draw" : "win") ? "wrong" : !learn.side && points < targetOf(lesson) ? "tooFew" : "alsoWins";
    Object.assign(learn, { stage, move, points });
    return;
  }
  const board = await playedOn(learn.board, [move]);
  if (entry && learn.stage === "ask") markEntry(lesson, entry, betters ? "bettered" : "known");
  Object.assign(learn, { board, stage: "ask", move, points: betters ? points : undefined });
  await reply();
}

/** @param {View} shown */
function praise({ ply, moves }) {
  const { stage, move, points } = state.learn ?? {};
  if (!move || ply < moves.length || (stage !== "ask" && stage !== "won")) return "";
  return points ? t("learn.better", move, t("points", points)) : t("right", move);
}

/** @param {View} shown */
const awaitsTeeko = ({ answer, ply, moves }) => ply === moves.length && !answer.game_over && Boolean(lesson && answer.chooser !== pupilIn(lesson));

/** A draw has texts of its own. @param {string} key @param {(string | number)[]} values */
const lessonText = (key, ...values) => t(`${(lesson ? lesson.for : subject === "draw") ? "hold" : "learn"}.${key}`, ...values);

/** @param {View} shown */
function news(shown) {
  if (!state.learn || !lesson || !advice) return t("learn.idle");
  const { stage, move, points = 0 } = state.learn;
  if (stage === "won") return lessonText("won");
  if (shown.ply < shown.moves.length) return t("play.past");
  if (awaitsTeeko(shown)) return t("play.wait");
  const { entry, finishes } = rightMoves(lesson, shown.answer, advice);
  const asked = onlyMoves(lesson).has(entry) ? "only" : entry ? "ask" : finishes ? "finish" : "own";
  const task = stage === "ask" ? lessonText(asked, theSide(pupilIn(lesson))) : lessonText(stage, moveName(move), t("points", points));
  return lesson.points ? `${task} ${t("learn.target", t("points", targetOf(lesson)))}` : task;
}

element("learn-next").addEventListener("click", acting(nextLine));
element("learn-side").addEventListener("change", acting(nextLine));
element("learn-show").addEventListener("click", acting(showMove));
element("learn-forget").addEventListener("click", async () => {
  if (await confirmed(t("question.forget"))) act(() => lesson && forgetLesson(lesson));
});

/** @type {Panel} */
export const learnPanel = {
  activity: () => state.learn,
  async prepare() {
    const { learn } = state;
    lesson = learn ? await lessonOf(learn.board.rules, learn.side) : undefined;
    advice = learn ? await adviceAt(learn.board, learn.side) : undefined;
    reasons = learn?.stage === "wrong" || learn?.stage === "shown" ? await reasonsAt(atPly(learn.board, Infinity), learn.move) : [];
    subject = await subjectOf(state.explore.board.rules);
  },
  enter: reply,
  awaitsTeeko,
  praise,
  news,
  play,
  pointsOut: ({ ply, moves }) => (state.learn?.stage === "shown" && ply === moves.length ? state.learn.move : undefined),
  hidesValues: () => state.learn?.stage !== "won",
  whyNoMove(shown) {
    if (state.learn?.stage === "won") return lessonText("won");
    return shown.ply < shown.moves.length ? t("play.past") : awaitsTeeko(shown) ? t("play.wait") : "";
  },
  render(shown) {
    const { known = 0, all = 1, only = 0, knownOnly = 0 } = lesson ? progressIn(lesson) : {};
    say("learn-title", `${lessonText("title")}: ${rulesName(lesson?.rules ?? (subject ? shown.chosen.rules : USUAL_RULES))}`);
    say("learn-about", lessonText("about"));
    say("learn-why", reasonsText(reasons));
    say("learn-news", `${praise(shown)} ${news(shown)}`.trim());
    const chosen = rulesName(shown.chosen.rules);
    say("learn-instead", !subject ? t("learn.other", chosen, rulesName(USUAL_RULES)) : lesson && lesson.rules !== shown.chosen.rules ? t("learn.then", chosen) : "");
    say("learn-count", known === all ? lessonText("all", known, all)
      : `${t("learn.count", known, all)} ${only > 0 ? t("hold.count", knownOnly, only) : ""}`.trim());
    element("learn-sides").hidden = subject !== "draw";
    Object.assign(element("learn-bar"), { max: all, value: known });
    element("learn-progress").hidden = !lesson;
    element("learn-forget").hidden = known === 0;
    element("learn-show").hidden = !state.learn || state.learn.stage === "won";
  },
};
