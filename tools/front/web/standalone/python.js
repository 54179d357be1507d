// A course program in Pyodide, behind the adapter that `python -m teeko grade` uses.
import createPyodideModule from "./pyodide/pyodide.asm.js";
import { loadPyodide } from "./pyodide/pyodide.js";

// The usual one refuses a file that its server does not call application/wasm, and Pyodide then waits for ever.
/** @param {Response | PromiseLike<Response>} response @param {WebAssembly.Imports} [imports] */
WebAssembly.instantiateStreaming = async (response, imports) => {
  try {
    return await WebAssembly.instantiate(await (await response).arrayBuffer(), imports);
  } catch (error) {
    reportError(error);
    throw error;
  }
};

async function fetchAdapter() {
  const response = await fetch(new URL("adapter.txt", import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response.text();
}

/**
 * Gives a function that seats the program afresh. That gives the function that answers a line.
 * @param {string} name
 * @param {ArrayBuffer} program
 * @returns {Promise<() => (line: string) => string>}
 */
export async function startPython(name, program) {
  /** The program's innermost places in the last stack that Pyodide has printed, as it does when it stops. @type {string[]} */
  let places = [];
  const hear = (/** @type {string} */ line) => {
    const [, number] = /^ +File "\/course\/.+", line (\d+) in /.exec(line) ?? [];
    if (line.includes("Stack (most recent call first)")) places = [];
    if (number && places.length < 2) places.push(` in ${name}, line ${number}`);
  };
  const [python, adapter] = await Promise.all([
    loadPyodide({ indexURL: new URL("pyodide/", import.meta.url).href, createPyodideModule, jsglobals: {},
      env: { PYTHONHASHSEED: "0" }, stdout: hear, stderr: hear }),
    fetchAdapter()]);
  // They have a folder each, by which the adapter tells the program's lines from its own.
  for (const [folder, file, content] of /** @type {const} */ ([["/teeko", "_course.py", adapter], ["/course", name, new Uint8Array(program)]])) {
    python.FS.mkdir(folder);
    python.FS.writeFile(`${folder}/${file}`, content);
  }
  python.runPython("import sys; sys.path.append('/teeko')");
  const seatFor = python.runPython("import _course; lambda name: _course.Seat(_course.Path('/course', name)).answer");
  // A recursion through C, as under `lru_cache`, fills the browser's stack before Python notices.
  /** @template Result @param {() => Result} call */
  function withPlace(call) {
    try {
      return call();
    } catch (error) {
      // The innermost call has only begun, so the one that made it is named.
      throw /call stack size|too much recursion/.test(String(error)) ? new Error(`RecursionError${places.at(-1) ?? ""}`) : error;
    }
  }
  return () => {
    const answer = withPlace(() => seatFor(name));
    return (line) => withPlace(() => answer(line));
  };
}
