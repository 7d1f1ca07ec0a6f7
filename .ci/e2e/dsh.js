// A real DSH with the packed plugin installed, offline, in front of a scripted model.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { json, text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { scratch } from "./harness.js";

/** The tarball from examples/dsh-plugin/pack. */
export const tarball = path.resolve(process.env.UNDINE_DSH ?? "undine-dsh.tgz");

const programs = ["../dsh/node_modules/.bin", "../node_modules/.bin"].map((folder) => path.join(import.meta.dirname, folder));

/** @typedef {string | {text?: string, calls: [tool: string, args: object][]}} Reply */

/** Answers each request with the next reply of its script, and keeps the requests. */
class Model {
  /** @type {Reply[]} */
  script = [];
  /** @type {{messages: {role: string, content: string}[], tools: {function: {name: string}}[]}[]} */
  requests = [];
  #calls = 0;

  server = http.createServer(async (request, response) => {
    this.requests.push(/** @type {any} */ (await json(request)));
    const reply = this.script.shift() ?? "The script has ended.";
    const send = (/** @type {object} */ choice, rest = {}) => response.write(`data: ${JSON.stringify({ choices: [choice], ...rest })}\n\n`);
    response.setHeader("content-type", "text/event-stream");
    const { text = "", calls } = typeof reply === "string" ? { text: reply, calls: [] } : reply;
    for (const content of text.match(/.{1,7}/gsu) ?? []) send({ delta: { content } });
    for (const [index, [name, args]] of calls.entries()) {
      send({ delta: { tool_calls: [{ index, id: `call${this.#calls++}`, type: "function", function: { name, arguments: JSON.stringify(args) } }] } });
    }
    send({ delta: {}, finish_reason: calls.length > 0 ? "tool_calls" : "stop" }, { usage: { prompt_tokens: 1, completion_tokens: 1 } });
    response.end("data: [DONE]\n\n");
  });

  /**
   * The texts of one role in the latest request.
   * @param {"system" | "user" | "assistant" | "tool"} role
   */
  saw(role) {
    return this.requests.at(-1)?.messages.filter((message) => message.role === role).map((message) => message.content) ?? [];
  }

  get prompt() {
    return this.saw("system").join("\n");
  }

  get tools() {
    return this.requests.at(-1)?.tools.map((tool) => tool.function.name) ?? [];
  }
}

/**
 * Makes a DSH home with one profile, and a workspace beside it.
 * @param {import("node:test").TestContext} t
 * @param {"headless" | "web"} profile
 */
export async function installDSH(t, profile) {
  /** @type {Set<import("node:child_process").ChildProcess>} */
  const children = new Set();
  /** @param {import("node:child_process").ChildProcess} child */
  const end = async (child) => children.has(child) && child.kill() && once(child, "exit");
  t.after(() => Promise.all([...children].map(end)));

  const [folder, model] = [scratch(t), new Model()];
  const [home, workspace] = [path.join(folder, "home"), path.join(folder, "workspace")];
  fs.mkdirSync(workspace);
  await once(model.server.listen(0, "127.0.0.1"), "listening");
  t.after(() => model.server.close().closeAllConnections());

  /** @param {string[]} args @param {string} cwd @param {object} [env] */
  function start(args, cwd, env) {
    const child = spawn(path.join(programs[0], "dsh"), args, {
      cwd,
      stdio: ["ignore", "pipe", "pipe"],
      env: {
        PATH: [...programs, path.dirname(process.execPath), process.env.PATH].join(path.delimiter),
        HOME: folder, DSH_HOME: home, DSH_TELEMETRY_DISABLED: "1", DEEPSEEK_API_KEY: "none",
        DEEPSEEK_BASE_URL: `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (model.server.address()).port}`,
        ...env,
      },
    });
    children.add(child.on("exit", () => children.delete(child)));
    return child;
  }

  /** @param {ReturnType<typeof start>} child */
  async function finish(child) {
    const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
    return { stdout, stderr, code };
  }

  /**
   * The flags for the profile with more rows. Titles would call the model once more, and search would leave the machine.
   * @param {object[]} rows
   */
  function flags(rows) {
    const patch = path.join(folder, "patch.yml");
    fs.writeFileSync(patch, JSON.stringify([{ id: "session-title-llm", disabled: true }, { id: "web-search-deepseek", disabled: true }, ...rows]));
    return ["--profile", profile, "--patch", patch];
  }

  const dsh = {
    folder, home, workspace, model,

    /** @param {string} plugin */
    async add(plugin) {
      const { code, stdout, stderr } = await finish(start(["plugin", "--profile", profile, "add", plugin, "--offline"], folder));
      assert.equal(code, 0, stdout + stderr);
    },

    /**
     * Runs one headless turn.
     * @param {Reply[]} script
     * @param {{config?: object, rows?: object[], env?: object}} [options]
     */
    turn(script, { config, rows = [], env } = {}) {
      Object.assign(model, { script, requests: [] });
      return finish(start([...flags([...rows, ...(config ? [{ id: "undine", config }] : [])]), "Go on."], workspace, env));
    },

    /**
     * Starts the web UI, away from the workspace as it is in real use.
     * @param {object[]} [rows]
     */
    async serve(rows = [], port = "0") {
      const child = start([...flags(rows), "--port", port, "--no-open"], folder);
      const complaint = text(child.stderr);
      /** @type {string} */
      const url = await new Promise((resolve, reject) => {
        child.stdout.on("data", (data) => /http:\/\/127\.0\.0\.1:\d+/.exec(data)?.forEach(resolve));
        child.on("exit", async () => reject(new Error(await complaint)));
      });
      const body = JSON.stringify({ type: "client-request", rpcId: "1", method: "workspace.create", payload: { path: workspace } });
      await fetch(`${url}/api/workspace.create`, { method: "POST", headers: { "content-type": "application/json" }, body });
      return { url, stop: () => end(child) };
    },
  };
  await dsh.add(tarball);
  return dsh;
}

/**
 * Packs a small plugin to install beside ours, and returns its tarball.
 * @param {string} folder
 * @param {string} name
 * @param {string} host The source of its half in Node.
 * @param {string} [client] The body of its factory in the browser.
 */
export function packPlugin(folder, name, host, client) {
  const files = {
    "package.json": JSON.stringify({
      name, version: "1.0.0", type: "module",
      exports: { ".": "./host.js", "./client": "./client.js", "./package.json": "./package.json" },
      dsh: { bundle: { patch: "./patch.yml" }, client: client && { platform: "web", inject: [] } },
    }),
    "patch.yml": JSON.stringify([{ insert: [{ id: name, name }] }]),
    "host.js": host,
    "client.js": `window.__ModuleLoader__.load({ id: "${name}", factory(require) { ${client} } });`,
  };
  const root = path.join(folder, name);
  fs.mkdirSync(path.join(root, "package"), { recursive: true });
  for (const [file, content] of Object.entries(files)) fs.writeFileSync(path.join(root, "package", file), content);
  execFileSync("tar", ["czf", `${root}.tgz`, "-C", root, "package"]);
  return `${root}.tgz`;
}

/**
 * Unpacks the plugin, for using its parts without DSH.
 * @param {string} folder
 */
export function unpack(folder) {
  execFileSync("tar", ["xzf", tarball, "-C", folder]);
  return (/** @type {string} */ file) => import(pathToFileURL(path.join(folder, "package", file)).href);
}
