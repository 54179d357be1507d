// Learn the win: the user plays the winner's strategy, and teeko tries the defences not yet mastered.
import { recall, ruleParameters } from "./api.js";
import { answerAt, atPly, emptyBoard, infoOf, playedOn } from "./boards.js";
import { confirmed, element, say } from "./dom.js";
import { act, acting, commit, state } from "./state.js";
import { store, stored } from "./storage.js";
import { afterMove, entriesToVisit, entryAt } from "./strategy.js";
import { t } from "./text.js";
import { rulesName, theSide } from "./words.js";

const KEY = "teeko-learned-1";
const USUAL_RULES = "base";
const MOST_ENTRIES = 1000;

/** That of the lesson at hand. @type {Proof | undefined} */
let proof;

/** @param {string} rules */
const proofOf = (rules) => recall("prove", ruleParameters(rules));

/** The entries that were answered with no help, by rules. @returns {Record<string, string[]>} */
const allKnown = () => stored(KEY) ?? {};

/** @param {Proof} lesson */
const knownOf = ({ rules, strategy = {} }) => (allKnown()[rules] ?? []).filter((key) => Object.hasOwn(strategy, key));

/** @param {string} rules */
async function canBeLearned(rules) {
  const { board, options } = await infoOf(rules);
  if (board > 5 || options.drops.includes("a")) return false;
  const { strategy } = await proofOf(rules);
  return strategy !== undefined && Object.keys(strategy).length <= MOST_ENTRIES;
}

/** Plays the defence if it is the loser's turn. */
async function defend() {
  const { learn } = state;
  if (!learn) return;
  const lesson = await proofOf(learn.board.rules);
  const last = atPly(learn.board, Infinity);
  const { game_over: over, to_move: toMove, position, moves } = await answerAt(last);
  if (over) learn.stage = "won";
  if (over || toMove === lesson.winner) return;
  await commit();
  const wanted = entriesToVisit(lesson, knownOf(lesson));
  const keyAfter = (/** @type {RankedMove} */ { move }) => entryAt(lesson, afterMove(position, move)).key;
  const choices = [moves.filter((move) => wanted.has(keyAfter(move))), moves.filter(keyAfter)].find(({ length }) => length > 0) ?? moves;
  learn.board = await playedOn(last, [choices[Math.floor(Math.random() * choices.length)].move]);
}

async function nextLine() {
  const chosen = state.explore.board.rules;
  const rules = await canBeLearned(chosen) ? chosen : USUAL_RULES;
  state.learn = { board: await emptyBoard(rules), stage: "ask", move: "" };
  await defend();
  return rules === chosen ? undefined : t("learn.other", rulesName(chosen), rules);
}

/** The strategy's moves, or else those that complete a figure. @param {LearnState} learn */
async function rightMoves({ board }) {
  const lesson = await proofOf(board.rules);
  const answer = await answerAt(atPly(board, Infinity));
  const entry = entryAt(lesson, answer.position);
  if (entry.key) return { ...entry, answer, lesson };
  // In a scored game the table may prefer a slower win, so the figures come from the threats.
  const figures = answer.threats.filter(({ side, points = 1 }) => side === lesson.winner && points >= Math.abs(lesson.points ?? 1));
  return { key: "", moves: figures.map(({ move }) => move), answer, lesson };
}

/** @param {View} shown */
function news({ answer }) {
  if (!state.learn || !proof?.winner) return t("learn.idle");
  const { stage, move } = state.learn;
  if (stage !== "ask") return t(`learn.${stage}`, move);
  return t(entryAt(proof, answer.position).key || answer.to_move !== proof.winner ? "learn.ask" : "learn.finish", theSide(proof.winner));
}

element("learn-next").addEventListener("click", acting(nextLine));
element("learn-show").addEventListener("click", acting(async () => {
  const { learn } = state;
  if (learn && learn.stage !== "won") {
    Object.assign(learn, { board: atPly(learn.board, Infinity), stage: "shown", move: (await rightMoves(learn)).moves[0] });
  }
}));
element("learn-forget").addEventListener("click", async () => {
  if (await confirmed(t("question.forget"))) act(() => store(KEY, { ...allKnown(), [proof?.rules ?? ""]: [] }));
});

/** @type {Panel} */
export const learnPanel = {
  activity: () => state.learn,
  async prepare() { proof = state.learn ? await proofOf(state.learn.board.rules) : undefined; },
  enter: defend,
  news,
  hidesValues: () => state.learn?.stage !== "won",
  whyNoMove({ ply, moves, answer }) {
    if (state.learn?.stage === "won") return t("learn.won");
    return ply < moves.length ? t("play.past") : answer.to_move === proof?.winner ? "" : t("play.wait");
  },
  async play(move) {
    const { learn } = state;
    if (!learn) return;
    const { key, moves, answer, lesson } = await rightMoves(learn);
    if (!moves.includes(move)) {
      const wins = answer.moves.some((other) => other.move === move && other.result === "win");
      Object.assign(learn, { stage: wins ? "alsoWins" : "wrong", move });
      return;
    }
    if (key && learn.stage === "ask") store(KEY, { ...allKnown(), [lesson.rules]: [...new Set([...knownOf(lesson), key])] });
    Object.assign(learn, { board: await playedOn(learn.board, [move]), stage: "ask" });
    await defend();
  },
  render(shown) {
    const [known, all] = proof ? [knownOf(proof).length, Object.keys(proof.strategy ?? {}).length] : [0, 1];
    say("learn-news", news(shown));
    say("learn-count", t(known === all ? "learn.all" : "learn.count", known, all));
    Object.assign(element("learn-bar"), { max: all, value: known });
    element("learn-progress").hidden = !proof;
    element("learn-forget").hidden = known === 0;
    element("learn-show").hidden = !state.learn || state.learn.stage === "won";
  },
};
