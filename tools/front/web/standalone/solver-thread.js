/** The page's end of solver-worker.js. The worker starts with the first request, and again after a fault. */
export class SolverThread {
  /** @type {Worker | undefined} */
  #worker;
  /** The worker answers in the order of the requests. @type {{resolve(reply: Reply): void, reject(): void}[]} */
  #waiting = [];
  #idleTimer = 0;

  /**
   * @param {(status?: Note) => void} showStatus how far a long job is, and nothing at its end
   * @param {number} [idleMs] after which a worker with nothing to do is ended
   */
  constructor(showStatus, idleMs) {
    this.showStatus = showStatus;
    this.idleMs = idleMs;
  }

  get started() {
    return Boolean(this.#worker);
  }

  /** Memory comes back only as a worker ends. */
  endIfIdle() {
    if (this.#waiting.length === 0) this.#end();
  }

  /** Only its end stops a worker. @param {Asked} asked @param {AbortSignal} [signal] @returns {Promise<Reply>} */
  send(asked, signal) {
    if (signal) signal.onabort = () => this.#end();
    clearTimeout(this.#idleTimer);
    this.#worker ??= this.#start();
    this.#worker.postMessage(asked);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  #start() {
    const worker = new Worker(new URL("solver-worker.js", import.meta.url), { type: "module" });
    worker.onerror = () => this.#end();
    worker.onmessage = (/** @type {MessageEvent<{status?: Note, reply?: Reply}>} */ { data: { status, reply } }) => {
      this.showStatus(status);
      if (reply) this.#waiting.shift()?.resolve(reply);
      if (this.idleMs && this.#waiting.length === 0) this.#idleTimer = setTimeout(() => this.#end(), this.idleMs);
    };
    return worker;
  }

  #end() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.showStatus();
    for (const { reject } of this.#waiting.splice(0)) reject();
  }
}
