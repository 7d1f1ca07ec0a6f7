import { Worker } from "node:worker_threads";
import { Undine } from "../wasm/undine.js";

/**
 * What Go makes of the plugin's config.
 * @typedef {object} Manifest
 * @property {"toggle" | "global" | "off"} promptLevel
 * @property {boolean} defaultInject
 * @property {boolean} injectIndex
 * @property {number} maxPreviewBytes
 * @property {string} guidance
 * @property {{name: string, description: string, parameters: object, writes: boolean}[]} tools
 */

/** undine on a thread of its own. If the thread dies, its calls fail and the next call starts another. */
export class Engine extends Undine {
  /** @type {Worker | undefined} */
  #worker;
  #config;
  #closed = false;

  /** @param {unknown} config */
  constructor(config) {
    super();
    this.#config = config;
    /** @type {import("../wasm/undine.js").Port} */
    this.port = {
      call: (...call) => {
        if (this.#closed) throw new Error("undine has been unloaded");
        if (!this.#worker) this.open().catch(() => {}); // The call fails for the same reason.
        this.#worker?.ref();
        this.#worker?.postMessage(call);
      },
      cancel: (id) => this.#worker?.postMessage([id]),
    };
  }

  /** @returns {Promise<Manifest>} */
  async open() {
    const worker = (this.#worker = new Worker(new URL("worker.js", import.meta.url), { execArgv: [] }));
    /** @type {unknown} */
    let cause;
    worker.on("error", (error) => (cause = error));
    worker.on("message", ([id, json, text]) => {
      this.answer(id, json, text);
      this.waiting.delete(id);
      if (this.waiting.size === 0) worker.unref(); // An idle engine must not keep DSH from exiting.
    });
    worker.on("exit", () => {
      this.#worker = undefined;
      for (const caller of this.waiting.values()) caller.reject(new Error(`undine stopped${cause ? `: ${cause}` : ""}`));
    });
    return (await this.call("configure", this.#config)).value;
  }

  async close() {
    this.#closed = true;
    await this.#worker?.terminate();
  }
}
