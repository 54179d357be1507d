// Grades a course program. The grader waits for each of its answers, and one worker cannot wait for
// another unless the server sends special headers. So both run in one, and a program that loops is
// stopped by ending it. The next worker is told all that was answered so far. The grader's chances
// are seeded, so it comes to the same point, and goes on with a new Python as it does after any fault.
import { Refusal } from "../api.js";

/** So that an answer that is just in time is not cut off on its way. */
const GRACE_MS = 100;

/**
 * Adds to `job.earlier`, and gives the reply, or nothing if Python must start again.
 * @param {GradeJob} job
 * @param {GradeWatcher} watcher
 * @param {AbortSignal} stop
 * @returns {Promise<Reply | undefined>}
 */
function attempt(job, watcher, stop) {
  const worker = new Worker(new URL("grade-worker.js", import.meta.url), { type: "module" });
  let timer = 0;
  /** @type {string | undefined} */
  let askedAbout;
  return new Promise((resolve, reject) => {
    /** @param {Exchange} exchange */
    function keep(exchange) {
      clearTimeout(timer);
      job.earlier.push(exchange);
      if (exchange.line !== undefined) return;
      watcher.stopped(askedAbout);
      resolve(undefined);
    }
    stop.onabort = () => reject(stop.reason);
    worker.onerror = () => reject(new Refusal({ code: "no_python" }));
    worker.onmessage = (/** @type {MessageEvent<GradeNews>} */ { data: { status, position, waitsSeconds, exchange, reply } }) => {
      askedAbout = position ?? askedAbout;
      if (status) watcher.status(status);
      if (waitsSeconds) timer = setTimeout(keep, 1000 * waitsSeconds + GRACE_MS, {});
      if (exchange) keep(exchange);
      if (reply) resolve(reply);
    };
    worker.postMessage(job);
  }).finally(() => {
    clearTimeout(timer);
    worker.onmessage = null;
    worker.terminate();
  });
}

/**
 * @param {File} file
 * @param {Record<string, string>} options the rules, and the grader's own
 * @param {GradeWatcher} watcher
 * @param {AbortSignal} stop
 * @returns {Promise<GradeReport>}
 */
export async function gradeFile(file, options, watcher, stop) {
  const program = await file.arrayBuffer().catch(() => { throw new Refusal({ code: "no_file" }); });
  const job = { parameters: { ...options, name: file.name }, program, earlier: [] };
  for (;;) {
    stop.throwIfAborted();
    watcher.status();
    const reply = await attempt(job, watcher, stop);
    if (reply?.ok) return reply.answer;
    if (reply) throw new Refusal(reply.answer);
  }
}
