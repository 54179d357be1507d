// The module of tools/front/browser, inside a worker.
import makeModule from "./teeko.js";

const STATUS_MS = 300;

/** Without the half characters that JSON would keep. It also drops a byte-order mark. @param {string} text */
const wellFormed = (text) => new TextDecoder().decode(new TextEncoder().encode(text));

/**
 * Gives the function that answers a request. The `status` of a long job goes to the page.
 * @param {(message: HostMessage) => Exchange} hear takes the module's other messages
 * @returns {Promise<(asked: Asked) => Reply>}
 */
export async function startSolver(hear = () => ({})) {
  // Left to itself, Emscripten fetches the file twice from a server that does not know its type.
  const wasmBinary = await (await fetch(new URL("teeko.wasm", import.meta.url))).arrayBuffer();
  const module = await makeModule({ wasmBinary });
  const read = (/** @type {number} */ text) => JSON.parse(module.UTF8ToString(text));
  const write = (/** @type {object} */ value) =>
    module.stringToNewUTF8(JSON.stringify(value, (_, part) => (typeof part === "string" ? wellFormed(part) : part)));
  let quietUntil = 0;
  const host = module.addFunction((text) => {
    const message = read(text);
    if (message.status === undefined) return write(hear(message));
    if (performance.now() > quietUntil) {
      postMessage(message);
      quietUntil = performance.now() + STATUS_MS;
    }
    return write({});
  }, "pp");
  return (asked) => {
    quietUntil = performance.now() + STATUS_MS;
    return read(module._teeko_answer(write(asked), host));
  };
}
