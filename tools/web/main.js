// The explorer. It holds no rules of the game: moves, values and endings all come from the API.
import { listenToBoard, renderBoard } from "./board-input.js";
import { listenToGameArea, renderGameArea } from "./game-area.js";
import { openLink, updateLink } from "./link.js";
import { claimsPanel } from "./panel-claims.js";
import { movesPanel } from "./panel-moves.js";
import { playPanel } from "./panel-play.js";
import { puzzlesPanel } from "./panel-puzzles.js";
import { reviewPanel } from "./panel-review.js";
import { loadCatalogue, renderPicker, rulesPanel } from "./panel-rules.js";
import { setupPanel } from "./panel-setup.js";
import { act, load, renderWith } from "./state.js";
import { activePanel, makeTabs } from "./tabs.js";
import { recordText } from "./words.js";

renderWith((view) => {
  renderPicker(view);
  renderBoard(view);
  renderGameArea(view);
  activePanel().render(view);
  updateLink(view);
});
listenToBoard();
listenToGameArea();
addEventListener("popstate", () => act(openLink));

act(async () => {
  await makeTabs({ moves: movesPanel, play: playPanel, review: reviewPanel, puzzles: puzzlesPanel,
    setup: setupPanel, rules: rulesPanel, claims: claimsPanel });
  await loadCatalogue();
  try {
    await openLink();
  } catch (error) {
    await load({}, recordText("", []));
    throw new Error(`The link cannot be opened: ${error instanceof Error ? error.message : error}`, { cause: error });
  }
});
