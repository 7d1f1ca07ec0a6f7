// The engine's thread.
import fs from "node:fs";
import path from "node:path";
import { parentPort } from "node:worker_threads";
import { start } from "../wasm/undine.js";
import { filesForGo } from "./files.js";

const parent = /** @type {import("node:worker_threads").MessagePort} */ (parentPort);
Object.assign(globalThis, { fs: filesForGo(), path: path.posix });

const wasm = fs.readFileSync(new URL("../wasm/undine.wasm", import.meta.url));
const port = await start(wasm, (...answer) => parent.postMessage(answer), () => process.exit(1));
parent.on("message", ([id, method, json, text]) => (method ? port.call(id, method, json, text) : port.cancel(id)));
