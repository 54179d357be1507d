// The explorer with no server: the same API answers from WebAssembly, in workers.
import { transport } from "../api.js";
import { element, make, say } from "../dom.js";
import { startExplorer } from "../explorer.js";
import { preferTexts } from "../text.js";
import { gradePanel } from "./panel-grade.js";
import { SolverThread } from "./solver-thread.js";

const IDLE_MS = 1000;

element("notices").prepend(make("p", { id: "job", lang: "en" }));
const forTheBoard = new SolverThread((status) => say("job", status));
// The claims take long, and the board must answer meanwhile. Their memory comes back only as their worker ends.
const forTheClaims = new SolverThread(() => {}, IDLE_MS);
transport.send = (route, parameters, body) => (route === "claims" ? forTheClaims : forTheBoard).send({ route, parameters, body });

preferTexts("standalone");
startExplorer({ grade: gradePanel });
