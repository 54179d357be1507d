import { ask } from "./api.js";
import { element, field, fill, make, say } from "./dom.js";
import { acting, goTo, here, newGame, playMoves, view } from "./state.js";
import { otherSide, sideName } from "./words.js";

/** @typedef {{rules: string, you: Side, seed: number, before: {you: number, teeko: number}, after?: Score}} Match */
/** @type {Match | undefined} */
let match;
let hinted = "";

const running = () => (match?.rules === view().rules ? match : undefined);

/** Plays teeko's moves until it is the person's turn, and scores a finished game. */
async function reply() {
  const game = running();
  if (!game) return;
  while (!view().answer.game_over && view().answer.chooser !== game.you) {
    const { move } = await ask("move", { ...here(), level: field("play-level").value, seed: String(game.seed) });
    await playMoves([move]);
  }
  const { you, teeko } = game.before;
  game.after = view().answer.game_over && view().info.match_to
    ? await ask("score", { ...here(), score: game.you === "black" ? `${you}-${teeko}` : `${teeko}-${you}` }) : undefined;
}

/** @param {Side} you @param {Match["before"]} before */
async function start(you, before = { you: 0, teeko: 0 }) {
  match = { rules: view().rules, you, seed: Math.floor(Math.random() * 1e9), before };
  await reply();
}

/** @param {Match} game */
const scoreOf = ({ you, before, after }) =>
  (after && view().answer.game_over ? { you: after[you], teeko: after[otherSide(you)] } : before);

async function takeBack() {
  const game = running();
  while (game && view().ply > 0) {
    await goTo(view().ply - 1);
    if (view().answer.chooser === game.you) break;
  }
  await reply();
}

/** @param {View} shown */
function news({ answer, info }) {
  const game = running();
  if (!game) return "Start a game. The values stay hidden while you play.";
  const { you, teeko } = scoreOf(game);
  const score = info.match_to ? ` Match to ${info.match_to}: you ${you}, teeko ${teeko}.` : "";
  if (!answer.game_over) return `You are ${sideName(game.you)}.${score}`;
  const outcome = answer.result === "draw" ? "A draw." : answer.to_move === game.you ? "teeko won this game." : "You won this game.";
  const winner = game.after?.winner;
  return `${outcome}${score}${winner ? ` ${winner === game.you ? "You win" : "teeko wins"} the match.` : ""}`;
}

/** @returns {Side} */
const chosenSide = () => (field("play-side").value === "black" ? "black" : "white");

element("play-form").addEventListener("submit", acting(async () => {
  await newGame();
  await start(chosenSide());
}));
element("play-here").addEventListener("click", acting(() => start(chosenSide())));
element("play-hint").addEventListener("click", acting(() => { hinted = view().answer.position; }));
element("play-undo").addEventListener("click", acting(takeBack));
element("play-next").addEventListener("click", acting(async () => {
  const game = running();
  if (!game?.after) return;
  const score = scoreOf(game);
  await newGame();
  await start(otherSide(game.you), score);
}));

/** @type {Panel} */
export const playPanel = {
  enter: reply,
  afterMove: reply,
  hidesValues: ({ answer }) => Boolean(running()) && answer.position !== hinted,
  render(shown) {
    if (element("play-level").children.length === 0) {
      fill("play-level", ...shown.info.levels.map((level) => make("option", {}, level)));
      field("play-level").value = shown.info.levels[Math.floor(shown.info.levels.length / 3)];
    }
    const after = running()?.after;
    say("play-news", news(shown));
    element("play-controls").hidden = !running();
    element("play-next").hidden = !after || after.winner !== null || !shown.answer.game_over;
  },
};
