// What stands around the board: the status, the history and their buttons.
import { atPly, emptyBoard, playedOn } from "./boards.js";
import { element, fill, make, say, showCurrent } from "./dom.js";
import { linkOf } from "./link.js";
import { positionParts } from "./positions.js";
import { figureName, rulesName } from "./rule-words.js";
import { actHere, acting, boardOwner, state, view } from "./state.js";
import { activePanel, analyse } from "./tabs.js";
import { t } from "./text.js";
import { hidesValues, playAsUser, threatOn, whyNoMove } from "./turn.js";
import { capital, endingTexts, leadStyle, moveName, outcomeText, theSide } from "./words.js";

/** Where a visitor first reads a value, and so needs its words explained. @type {string | undefined} */
let firstPosition;

/** The headline, and sentences under it. @param {View} shown */
function statusLines(shown) {
  const { answer, info } = shown;
  const { to_move: toMove, chooser, unlimited } = answer;
  if (answer.game_over) return [...endingTexts(answer), answer.ends_match && t("status.match")];
  const turn = chooser === toMove ? t("status.turn", theSide(toMove)) : t("status.picks", theSide(chooser), theSide(toMove));
  const threat = threatOn(shown);
  const { clock } = positionParts(answer.position);
  const details = [
    threat && t(threat.side === toMove ? "status.chance" : "status.threat", theSide(threat.side), threat.move, figureName(threat.kind)),
    clock > 0 && info.limit_plies !== null && t("status.left", info.limit_plies - clock)];
  if (hidesValues(shown)) return [turn, ...details];
  firstPosition ??= answer.position;
  const late = unlimited.plies !== answer.plies || unlimited.points !== answer.points;
  return [outcomeText(answer, toMove), `${turn}.`, answer.ends_match && t("status.enough"), ...details,
    late && t("status.late", outcomeText(unlimited, toMove)), shown.explored && answer.position === firstPosition && t("status.terms")];
}

/** @param {View} shown */
function renderStatus(shown) {
  const panel = activePanel();
  const lines = panel.editor ? [t("setup.status"), t("setup.help")] : statusLines(shown);
  if (!shown.explored) lines.splice(0, 1, panel.praise?.(shown), lines[0], panel.news?.(shown));
  if (shown.rules !== shown.chosen.rules) lines.push(t("status.rules", rulesName(shown.rules)));
  const [headline, ...rest] = lines.flatMap((line) => (line ? [capital(line)] : []));
  const details = ` ${rest.map((line) => (line.endsWith(".") ? line : `${line}.`)).join(" ")}`;
  if (element("status").textContent !== headline + details) fill("status", make("strong", {}, headline), details);
  const { answer } = shown;
  const lead = answer.game_over ? `for-${answer.winner ?? "nobody"}` : leadStyle(answer, answer.to_move);
  /** @type {Element} */ (element("status").firstElementChild).className = panel.editor || hidesValues(shown) ? "" : lead;
}

/** An edit has no history, and stepping away would lose it. @param {(ply: number) => number} target */
function goTo(target) {
  const owner = boardOwner();
  if (mayStep()) owner.board = atPly(owner.board, target(owner.board.ply));
}
const mayStep = () => !activePanel().editor && (boardOwner() !== state.explore || !activePanel().activity);

/** At the end of what is explored, forward is the best move. @param {View} shown */
const bestAhead = ({ explored, ply, moves, answer }) => (explored && mayStep() && ply === moves.length ? answer.line[0] : undefined);

async function goForward() {
  const best = bestAhead(view());
  if (best) state.explore.board = await playedOn(state.explore.board, [best]);
  else goTo((ply) => ply + 1);
}

/** @param {View} shown */
export function renderGameArea(shown) {
  const { answer, moves, ply } = shown;
  const { editor, activity } = activePanel();
  renderStatus(shown);
  say("position", editor?.text() ?? answer.position);
  fill("history", ...(mayStep() ? moves : []).map((move, i) => make("button",
    { "aria-current": i + 1 === ply, click: acting(() => goTo(() => i + 1)) }, `${i + 1}. ${moveName(move)}`)));
  showCurrent("history");
  for (const id of ["first", "back"]) element(id).ariaDisabled = String(!mayStep() || ply === 0);
  const isLast = !mayStep() || ply === moves.length;
  element("last").ariaDisabled = String(isLast);
  const ahead = t(bestAhead(shown) ? "history.best" : "history.forward");
  Object.assign(element("forward"), { ariaDisabled: String(isLast && !bestAhead(shown)), ariaLabel: ahead, title: ahead });
  element("pass").hidden = answer.moves[0]?.move !== "pass" || Boolean(editor || whyNoMove(shown));
  element("resume").hidden = shown.explored || !activePanel().awaitsTeeko?.(shown);
  element("reset").hidden = Boolean(editor || activity);
  element("analyse").hidden = shown.explored;
}

async function copyLink() {
  const link = await activePanel().link?.() ?? linkOf(boardOwner().board);
  // The clipboard is closed to pages that are served over plain HTTP from another machine.
  try {
    await navigator.clipboard.writeText(link);
    return t("link.copied");
  } catch {
    prompt(t("link.shown"), link);
    return undefined;
  }
}

export function listenToGameArea() {
  /** @type {Record<string, () => unknown>} */
  const actions = {
    first: () => goTo(() => 0), back: () => goTo((ply) => ply - 1), forward: goForward,
    last: () => goTo(() => Infinity), "copy-link": copyLink, analyse: () => analyse({ ...boardOwner().board }),
    reset: async () => {
      const { rules, score, to } = state.explore.board;
      state.explore.board = { ...await emptyBoard(rules), score, to };
    },
    resume: () => activePanel().enter?.(),
  };
  for (const [id, action] of Object.entries(actions)) element(id).addEventListener("click", acting(action));
  element("pass").addEventListener("click", () => actHere(() => playAsUser("pass")));
  addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.closest("input, select, textarea, dialog");
    if (typing || event.defaultPrevented || event.altKey || event.metaKey) return;
    if (event.key === "ArrowLeft") element("back").click();
    if (event.key === "ArrowRight") element("forward").click();
  });
}
