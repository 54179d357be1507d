// Runs the grader and a course program in one thread. grader.js says why, and how a loop is stopped.
import { startPython } from "./python.js";
import { startSolver } from "./solver.js";

/** @param {GradeNews} news */
const tell = (news) => postMessage(news);

/** @param {GradeJob} job */
async function grade({ parameters, program, earlier }) {
  /** @type {((line: string) => string) | undefined} */
  let seat;
  let replayed = 0;

  /** @param {string} line @param {number} allowed seconds @returns {Exchange} */
  function askProgram(line, allowed) {
    tell({ waitsSeconds: allowed });
    const start = performance.now();
    try {
      seat ??= newSeat();
      const answer = seat(line);
      const seconds = (performance.now() - start) / 1000;
      return seconds > allowed ? {} : { line: answer, seconds };
    } catch (error) {
      return { crashed: (error instanceof Error ? error.message : String(error)).trim().split("\n").at(-1) };
    }
  }

  /** @param {HostMessage} message @returns {Exchange} */
  function hear({ line, seconds = 0, close, position }) {
    if (position) tell({ position });
    if (close) seat = undefined;
    if (line === undefined) return {};
    if (replayed < earlier.length) return earlier[replayed++];
    const exchange = askProgram(line, seconds);
    tell({ exchange });
    return exchange;
  }

  const [newSeat, answer] = await Promise.all([startPython(parameters.name, program), startSolver(hear)]);
  tell({ reply: answer({ route: "grade", parameters }) });
}

onmessage = ({ data }) => grade(data).catch(reportError);
