// The explorer. It holds no rules of the game: moves, values and endings all come from the API.
import { focusBoard, listenToBoard, renderBoard } from "./board-input.js";
import { cellsFor } from "./board.js";
import { element, field, say } from "./dom.js";
import { listenToGameArea, renderGameArea } from "./game-area.js";
import { followAddress, updateLink } from "./link.js";
import { listenToNotices } from "./notices.js";
import { claimsPanel } from "./panel-claims.js";
import { learnPanel } from "./panel-learn.js";
import { movesPanel } from "./panel-moves.js";
import { playPanel } from "./panel-play.js";
import { puzzlesPanel } from "./panel-puzzles.js";
import { reviewPanel } from "./panel-review.js";
import { rulesPanel } from "./panel-rules.js";
import { setupPanel } from "./panel-setup.js";
import { act, showWith } from "./state.js";
import { activePanel, makeTabs, renderTabs } from "./tabs.js";
import { chooseLanguage, language, t, translatePage } from "./text.js";
import { renderPicker } from "./variant-picker.js";

/** It shows until the first answer comes. */
const USUAL_BOARD = { files: 5, ranks: 5 };

/** @param {View} view */
function render(view) {
  const focused = document.activeElement;
  document.body.classList.remove("starting");
  renderTabs();
  renderPicker(view);
  renderBoard(view);
  renderGameArea(view);
  activePanel().render(view);
  updateLink();
  // A control that has done its work may be gone. The keyboard then goes on from the board.
  if (focused !== document.body && !document.activeElement?.matches(":not(body, [hidden], [hidden] *)")) focusBoard();
}

/** @param {Record<string, Panel>} morePanels */
export function startExplorer(morePanels = {}) {
  makeTabs({ moves: movesPanel, play: playPanel, learn: learnPanel, puzzles: puzzlesPanel, review: reviewPanel,
    setup: setupPanel, rules: rulesPanel, claims: claimsPanel, ...morePanels });
  translatePage();
  cellsFor(USUAL_BOARD);
  say("status", t("starting"));
  showWith({ panel: activePanel, render });
  listenToBoard();
  listenToGameArea();
  listenToNotices();

  field("language").value = language;
  element("language").addEventListener("change", () => act(() => chooseLanguage(field("language").value)));
  // The browser would scroll before the tab that it comes back to is there.
  history.scrollRestoration = "manual";
  addEventListener("popstate", followAddress);
  followAddress();
}
