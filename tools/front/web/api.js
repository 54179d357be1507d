const BUSY_TRIES = 60;
const TRIES_WITH_NO_ANSWER = 2;
const MOST_REMEMBERED = 200;

/** An error that the page can word: one of the API's, or its own. */
export class Refusal extends Error {
  /** @param {Cause} why */
  constructor(why) {
    super(why.code);
    this.why = why;
  }
}

/** Turns "base --steps knight" into the parameters that name those rules. @param {string} rules */
export function ruleParameters(rules) {
  const [variant, ...options] = rules.split(" --");
  /** @type {Record<string, string>} */
  const parameters = Object.fromEntries(options.map((option) => option.split(" ")));
  return { variant, ...parameters };
}

/** For the routes that pick by chance. */
export const randomSeed = () => Math.floor(Math.random() * 1e9);

/** How requests reach the API. The static site puts its own way here. @type {{send: Send}} */
export const transport = {
  async send(route, parameters, body, signal) {
    const response = await fetch(`api/v1/${route}?${new URLSearchParams(parameters)}`, { method: body === undefined ? "GET" : "POST", body, signal });
    return { ok: response.ok, answer: await response.json() };
  },
};

let underWay = new AbortController();

/** Gives up the requests that are under way, and all others until `waitAgain`. */
export const stopWaiting = () => underWay.abort();
export function waitAgain() { underWay = new AbortController(); }

/**
 * Calls a route, and throws its error. It waits its turn while the server is busy, and tries again if no answer comes.
 * @template {keyof Routes} Name
 * @param {Name} route
 * @param {Record<string, string>} parameters
 * @param {string} [body]
 * @returns {Promise<Routes[Name]>}
 */
async function call(route, parameters = {}, body) {
  // The claims take long, and hold nothing up.
  const signal = route === "claims" ? undefined : underWay.signal;
  for (let tries = 1; ; tries++) {
    if (signal?.aborted) throw new Refusal({ code: "given_up" });
    const { ok, answer } = await transport.send(route, parameters, body, signal).catch(() => ({ ok: false, answer: { code: "no_server" } }));
    if (ok) return answer;
    if (signal?.aborted) continue;
    if (tries >= (answer.code === "busy" ? BUSY_TRIES : answer.code === "no_server" ? TRIES_WITH_NO_ANSWER : 1)) throw new Refusal(answer);
    await new Promise((resume) => setTimeout(resume, 1000));
  }
}

/** For `catch`, where a refusal of the input only means that there is no answer. @param {unknown} error */
export function unlessRefused(error) {
  if (!(error instanceof Refusal) || ["no_server", "given_up"].includes(error.why.code)) throw error;
  return undefined;
}

/** What the API has said of input that it did not use, until it is shown. @type {Set<Note>} */
export const unshownNotes = new Set();

/** Calls a route for the user, who is then told its notes. @type {typeof call} */
export async function ask(route, parameters, body) {
  const answer = await call(route, parameters, body);
  for (const note of /** @type {Noted} */ (answer).note_codes ?? []) unshownNotes.add(note);
  return answer;
}

/** @type {Map<string, unknown>} */
const remembered = new Map();

/** For what the page asks again and again. Whoever shows the answer shows its notes. @type {typeof call} */
export async function recall(route, parameters = {}, body) {
  const key = JSON.stringify([route, parameters, body]);
  if (!remembered.has(key)) {
    if (remembered.size === MOST_REMEMBERED) remembered.clear();
    remembered.set(key, await call(route, parameters, body));
  }
  return /** @type {any} */ (remembered.get(key));
}
