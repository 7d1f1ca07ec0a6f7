// The WebAssembly build as the plugin runs it, without DSH.
import assert from "node:assert/strict";
import { execFile, execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { filesForGo, fromGo, toGo } from "../../examples/dsh-plugin/host/files.js";
import { addGate } from "../../examples/dsh-plugin/host/gate.js";
import { unpack } from "./dsh.js";
import { scratch, undine } from "./harness.js";

const root = path.resolve(import.meta.dirname, "../..");

test("the engine", async (t) => {
  const folder = scratch(t);
  /** @type {import("../../examples/dsh-plugin/host/engine.js").Engine} */
  const engine = new (await unpack(folder)("host/engine.js")).Engine({});
  t.after(() => engine.close());
  await engine.open();

  /** @param {string} workspace @param {string} name @param {string} code @param {AbortSignal} [signal] */
  async function save(workspace, name, code, signal) {
    return (await engine.call("tool", { name: "mermaid_vault_save", workspace }, JSON.stringify({ name, code }), signal)).value.value;
  }

  await t.test("draws the same bytes as the command", async () => {
    const files = fs.globSync(["examples/*.mmd", "internal/golden/testdata/**/*.mmd"], { cwd: root });
    assert.ok(files.length > 100);
    for (const file of files) {
      const native = spawnSync(undine, ["render", "--today", "2027-01-04", file], { cwd: root, encoding: "utf8", maxBuffer: 1 << 26 });
      const { svg, diagnostics } = await engine.render(fs.readFileSync(path.join(root, file), "utf8"), { today: "2027-01-04" });
      assert.ok(svg === native.stdout, file);
      assert.ok(svg || native.stderr.includes(diagnostics[0].message), file);
    }
  });

  await t.test("survives the deepest nesting that the limits allow", async () => {
    const groups = Array.from({ length: 199 }, (_, i) => `subgraph g${i}\nn${i} --> n${i + 1}\n`);
    assert.match((await engine.render(`flowchart TD\n${groups.join("")}${"end\n".repeat(199)}`)).svg, /data-id="n199"/);
    const chain = Array.from({ length: 20_000 }, (_, i) => `n${i} --> n${i + 1}\n`);
    assert.match((await engine.render(`flowchart TD\n${chain.join("")}`)).svg, /data-id="n20000"/);
  });

  await t.test("loses no version while the command saves to the same topic", async (t) => {
    const workspace = scratch(t);
    const vault = ["vault", "--dir", path.join(workspace, ".dsh/mermaid")];
    const sources = Array.from({ length: 40 }, (_, i) => `flowchart LR\n  a --> n${i}`);
    await Promise.all(sources.map(async (source, i) => {
      if (i % 2 === 0) {
        fs.writeFileSync(path.join(workspace, `${i}.mmd`), source);
        await promisify(execFile)(undine, [...vault, "save", "race", path.join(workspace, `${i}.mmd`)]);
      } else {
        assert.deepEqual((await save(workspace, "race", source)).errors, []);
      }
    }));
    const kept = sources.map((_, i) => execFileSync(undine, [...vault, "read", "race", "--version", String(i + 1)], { encoding: "utf8" }).trim());
    assert.deepEqual(kept.toSorted(), sources.toSorted());
  });

  await t.test("stops waiting for a held lock when told to, and draws meanwhile", async (t) => {
    const workspace = scratch(t);
    const claim = "RIVAL".padEnd(26, "A"); // Only a name of this form counts as one.
    fs.mkdirSync(path.join(workspace, ".dsh/mermaid/.lock", claim), { recursive: true });
    const stop = new AbortController();
    const saving = save(workspace, "tea", "info", stop.signal);
    assert.match((await engine.render("flowchart LR\na")).svg, /^<svg/);
    stop.abort();
    assert.match((await saving).errors.join(), /waiting for the lock/);
  });

  await t.test("follows no link out of the workspace", async (t) => {
    const [workspace, outside] = [scratch(t), scratch(t)];
    fs.symlinkSync(outside, path.join(workspace, ".dsh"));
    assert.equal((await save(workspace, "tea", "info")).ok, false);
    assert.deepEqual(fs.readdirSync(outside), []);
  });
});

test("while the engine cannot run, messages pass unchanged, and it starts again when it can", async (t) => {
  const folder = scratch(t);
  const engine = new (await unpack(folder)("host/engine.js")).Engine({});
  t.after(() => engine.close());
  const warn = t.mock.method(console, "warn", () => {});
  /** @type {any} */
  let hook;
  addGate({ on: (/** @type {string} */ _, /** @type {unknown} */ given) => (hook = given) }, engine);
  const text = "```mermaid\nflowchart LR\na → b\n```";
  const gated = async (options = {}) => (await Array.fromAsync(hook(options, () => [{ type: "block-end", block: { type: "text", text } }])))[0].block.text;

  const wasm = path.join(folder, "package/wasm/undine.wasm");
  fs.renameSync(wasm, `${wasm}.away`);
  assert.equal(await gated(), text);
  assert.match(String(warn.mock.calls[0].arguments), /a message passes unchecked .*ENOENT/);
  fs.renameSync(`${wasm}.away`, wasm);
  assert.equal(await gated(), text.replace("→", "-->"));
  assert.equal(await gated({ purpose: "title" }), text);
});

test("Windows paths reach Go and come back", () => {
  for (const [native, spelled] of [["C:\\a\\b c", "/C:/a/b c"], ["C:\\", "/C:/"], ["\\\\host\\share\\a", "/||host|share/a"]]) {
    assert.deepEqual([toGo(native, path.win32), fromGo(spelled, path.win32)], [spelled, native]);
  }
  const others = ["c:/a", "\\\\?\\C:\\a", "\\\\?\\UNC\\host\\share\\a", "..\\a", "\\a", ""];
  assert.deepEqual(others.map((name) => toGo(name, path.win32)), ["/C:/a", "/C:/a", "/||host|share/a", "../a", "/a", ""]);

  const files = filesForGo({ readlinkSync: (/** @type {string} */ name) => `${name}\\target` }, path.win32);
  /** @type {unknown[]} */
  const outcomes = [];
  for (const name of ["/C:/link", "/C:/a/..\\..\\b"]) files.readlink(name, (/** @type {any} */ error, /** @type {string} */ to) => outcomes.push(error?.code ?? to));
  assert.deepEqual(outcomes, ["/C:/link/target", "EINVAL"]);
});
