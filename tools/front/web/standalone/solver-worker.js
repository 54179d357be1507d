import { startSolver } from "./solver.js";

const started = startSolver();

// An error that a promise holds would never reach the page.
onmessage = ({ data }) => started.then((answer) => postMessage({ reply: answer(data) })).catch(reportError);
