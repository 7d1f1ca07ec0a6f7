// undine for a web page or for Node. Keep this file beside undine.wasm and wasm_exec.js.
import "./wasm_exec.js";

/**
 * @typedef {object} Diagnostic
 * @property {"error" | "warning"} severity
 * @property {string} code
 * @property {string} message
 * @property {number} line From 1, or 0 if it is about the whole diagram.
 * @property {number} column From 1, in characters.
 * @property {{title: string}} [fix]
 *
 * @typedef {object} Look
 * @property {string} [theme] For a diagram that names none.
 * @property {string} [today] The date of a gantt chart's marker, as YYYY-MM-DD.
 *
 * @typedef {{svg: string, title: string, background: string, diagnostics: Diagnostic[]}} Rendering
 * @typedef {{ok: boolean, source: string, repairs: {line: number, change: string}[] | null, errors: Diagnostic[] | null}} Verdict
 * @typedef {{value: any, text: string}} Answer
 * @typedef {(id: number, json: string | null, text: string) => void} Listener Without json, text is an error's message.
 * @typedef {{call(id: number, method: string, json: string, text: string): void, cancel(id: number): void}} Port
 */

/**
 * Starts undine on this thread.
 * @param {Response | Promise<Response> | BufferSource} [wasm] In Node, the bytes of undine.wasm.
 */
export async function load(wasm = fetch(new URL("undine.wasm", import.meta.url))) {
  const undine = new Undine();
  undine.port = await start(await wasm, (id, json, text) => undine.answer(id, json, text));
  return undine;
}

/**
 * Runs the Go program and returns the way in to it.
 * @param {Response | BufferSource} wasm
 * @param {Listener} answer
 * @param {() => void} [onExit]
 * @returns {Promise<Port>}
 */
export async function start(wasm, answer, onExit) {
  const scope = /** @type {any} */ (globalThis);
  const go = new scope.Go();
  const { instance } = await ("arrayBuffer" in wasm
    ? WebAssembly.instantiateStreaming(wasm, go.importObject)
    : WebAssembly.instantiate(wasm, go.importObject));
  const port = (scope.undinePort = /** @type {any} */ ({ answer }));
  go.run(instance).then(onExit);
  delete scope.undinePort;
  return port;
}

/** Turns calls on a port, which may lead to another thread, into promises. */
export class Undine {
  /** @type {Port | undefined} */
  port;
  /** @type {Map<number, {resolve(answer: Answer): void, reject(error: Error): void}>} */
  waiting = new Map();
  #lastID = 0;

  /**
   * Draws a diagram. If it is broken, svg is empty and the diagnostics say why.
   * @param {string} source
   * @param {Look} [look]
   * @returns {Promise<Rendering>}
   */
  async render(source, look = {}) {
    const { value, text } = await this.call("render", look, source);
    return { svg: text, ...value };
  }

  /**
   * Checks a diagram, and repairs it if it can.
   * @param {string} source
   * @returns {Promise<Verdict>}
   */
  async validate(source) {
    return (await this.call("validate", {}, source)).value;
  }

  /**
   * Returns Markdown with its diagrams repaired, and a notice over any that stay broken.
   * @param {string} markdown
   */
  async gate(markdown) {
    const { value, text } = await this.call("markdown", {}, markdown);
    return value.changed ? text : markdown;
  }

  /** @returns {Promise<string[]>} */
  async themes() {
    return (await this.call("themes")).value.names;
  }

  /**
   * Calls a method of internal/bridge.
   * @param {string} method
   * @param {unknown} [params]
   * @param {AbortSignal} [signal] Ends a wait for the vault's lock.
   * @returns {Promise<Answer>}
   */
  async call(method, params = {}, text = "", signal) {
    signal?.throwIfAborted();
    if (typeof text !== "string") throw new TypeError("undine: the source must be a string");
    const id = ++this.#lastID;
    const cancel = () => this.port?.cancel(id);
    signal?.addEventListener("abort", cancel);
    try {
      return await new Promise((resolve, reject) => {
        this.waiting.set(id, { resolve, reject });
        /** @type {Port} */ (this.port).call(id, method, JSON.stringify(params), text);
      });
    } finally {
      this.waiting.delete(id);
      signal?.removeEventListener("abort", cancel);
    }
  }

  /** @type {Listener} */
  answer(id, json, text) {
    const caller = this.waiting.get(id);
    if (json === null) caller?.reject(new Error(text));
    else caller?.resolve({ value: JSON.parse(json), text });
  }
}
