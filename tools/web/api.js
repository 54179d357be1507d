const BUSY_TRIES = 20;

/** Turns "base --steps knight" into the parameters that name those rules. @param {string} rules */
export function ruleParameters(rules) {
  const [variant, ...options] = rules.split(" --");
  /** @type {Record<string, string>} */
  const parameters = Object.fromEntries(options.map((option) => option.split(" ")));
  return { variant, ...parameters };
}

/**
 * Calls a route, and throws its error. It waits its turn while the server is busy.
 * @template {keyof Routes} Name
 * @param {Name} route
 * @param {Record<string, string>} parameters
 * @param {string} [body]
 * @returns {Promise<Routes[Name]>}
 */
export async function ask(route, parameters = {}, body) {
  for (let tries = 1; ; tries++) {
    const response = await fetch(`api/v1/${route}?${new URLSearchParams(parameters)}`,
      body === undefined ? {} : { method: "POST", body })
      .catch(() => { throw new Error("The server does not answer. Is teeko serve still running?"); });
    const answer = await response.json();
    if (response.ok) return answer;
    if (response.status !== 503 || tries === BUSY_TRIES) throw new Error(answer.error);
    await new Promise((resume) => setTimeout(resume, 1000));
  }
}
