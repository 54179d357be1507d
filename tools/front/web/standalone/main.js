// The explorer with no server: the same API answers from WebAssembly, in workers.
import { transport } from "../api.js";
import { element, make, say } from "../dom.js";
import { startExplorer } from "../explorer.js";
import { preferTexts } from "../text.js";
import { noteText } from "../words.js";
import { gradePanel } from "./panel-grade.js";
import { SolverThread } from "./solver-thread.js";

const IDLE_MS = 1000;

element("notices").prepend(make("p", { id: "job" }));
const forTheBoard = new SolverThread((status) => say("job", status ? noteText(status) : ""));
// The claims take long, and the board must answer meanwhile.
const forTheClaims = new SolverThread(() => {}, IDLE_MS);
transport.send = (route, parameters, body, signal) => {
  if (route !== "claims") return forTheBoard.send({ route, parameters, body }, signal);
  // They need the most memory, and the board's tables are quickly solved again.
  if (!forTheClaims.started) forTheBoard.endIfIdle();
  return forTheClaims.send({ route, parameters, body });
};

preferTexts("standalone");
startExplorer({ grade: gradePanel });
