// What stands around the board: the status, the history and their buttons.
import { element, fill, make, say } from "./dom.js";
import { acting, goTo, newGame, view } from "./state.js";
import { activePanel, playAsUser } from "./tabs.js";
import { counted, outcomeText, positionParts, sideName } from "./words.js";

/** @param {View} shown @param {boolean} hideValues */
function statusLines({ answer, info, moves, ply }, hideValues) {
  const { to_move: toMove, chooser, figure, unlimited } = answer;
  if (answer.game_over) {
    const reason = figure ? `The figure is ${figure.kind}: ${figure.cells.join(" ")}.`
      : answer.ending === "blocked" ? `${sideName(toMove)} is blocked.` : "The move limit is reached.";
    return [answer.result === "draw" ? "The game is drawn" : outcomeText(answer, toMove), reason];
  }
  const turn = chooser === toMove ? `${sideName(toMove)} to move` : `${sideName(chooser)} picks the cell for ${sideName(toMove)}`;
  const limit = info.limit_plies === null ? "no limit" : `limit ${counted(info.limit_plies, "ply", "plies")}`;
  const details = `${ply > 0 ? `Last move ${moves[ply - 1]}. ` : ""}`
    + `Clock ${positionParts(answer.position).clock}, ${limit}.`;
  if (hideValues) return [turn, details];
  const late = unlimited.plies !== answer.plies || unlimited.points !== answer.points
    ? ` With no limit ${outcomeText(unlimited, toMove)}, but that comes too late.` : "";
  return [outcomeText(answer, toMove), `${turn}. ${details}${late}`];
}

/** @param {View} shown */
export function renderGameArea(shown) {
  const { answer, moves, ply } = shown;
  const [headline, details] = activePanel().editor ? ["Editing the board", "Click a cell to change it."]
    : statusLines(shown, Boolean(activePanel().hidesValues?.(shown)));
  if (element("status").textContent !== `${headline} ${details}`) fill("status", make("strong", {}, headline), ` ${details}`);
  say("position", answer.position);
  fill("history", ...moves.map((move, i) => make("button",
    { "aria-current": i + 1 === ply, click: acting(() => goTo(i + 1)) }, `${i + 1}. ${move}`)));
  for (const id of ["first", "back"]) element(id).ariaDisabled = String(ply === 0);
  for (const id of ["forward", "last"]) element(id).ariaDisabled = String(ply === moves.length);
  element("pass").hidden = answer.moves[0]?.move !== "pass";
}

async function copyLink() {
  // The clipboard is closed to pages that are served over plain HTTP from another machine.
  try {
    await navigator.clipboard.writeText(location.href);
    return "The link is copied.";
  } catch {
    return "Copy the link from the address bar.";
  }
}

export function listenToGameArea() {
  /** @type {Record<string, () => unknown>} */
  const actions = {
    first: () => goTo(0), back: () => goTo(view().ply - 1), forward: () => goTo(view().ply + 1),
    last: () => goTo(Infinity), pass: () => playAsUser(["pass"]), "copy-link": copyLink,
    reset: async () => {
      await newGame();
      await activePanel().enter?.();
    },
  };
  for (const [id, action] of Object.entries(actions)) element(id).addEventListener("click", acting(action));
  addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.closest("input, select, textarea");
    if (typing || event.defaultPrevented || event.altKey || event.metaKey) return;
    if (event.key === "ArrowLeft") element("back").click();
    if (event.key === "ArrowRight") element("forward").click();
  });
}
