import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { installDSH, packPlugin } from "./dsh.js";
import { undine } from "./harness.js";

const fence = (/** @type {string} */ source) => "```mermaid\n" + source + "\n```";
const good = "flowchart LR\n  a{{brew}} --> b";
const [mendable, mended] = ['flowchart LR\n  a[f(x)] → b', 'flowchart LR\n  a["f(x)"] --> b'];
const hopeless = "pie\n  ??? !!!";

test("the plugin in headless DSH", async (t) => {
  const dsh = await installDSH(t, "headless");
  const { model } = dsh;
  const inWorkspace = (/** @type {string} */ name) => path.join(dsh.workspace, name);
  const vault = (/** @type {string[]} */ ...args) => execFileSync(undine, ["vault", "--dir", inWorkspace(".dsh/mermaid"), ...args], { input: good, encoding: "utf8" });

  await t.test("the tools work in the workspace, and the gate mends the history and the output", async () => {
    vault("save", "tea", "-");
    fs.writeFileSync(inWorkspace("theirs.svg"), "precious");
    fs.writeFileSync(inWorkspace("page.html"), "<p>only for the user</p>");
    const { stdout, stderr, code } = await dsh.turn([
      { text: fence(mendable), calls: [
        ["mermaid_validate", { code: mendable }],
        ["mermaid_vault_save", { name: "tea", code: mendable, note: "Second" }],
        ["mermaid_vault_save", { name: "spare", code: good }],
        ["mermaid_vault_delete", { name: "spare" }],
        ["mermaid_vault_read", { name: "tea" }],
        ["mermaid_vault_list", {}],
        ["mermaid_vault_list", { cwd: ".." }],
        ["mermaid_render", { diagram: good, title: "Tea" }],
        ["mermaid_render", { diagram: hopeless }],
        ["render_flowchart", { source: good, file_path: "docs/tea.svg", theme: "nord" }],
        ["render_flowchart", { source: good, file_path: "theirs.svg" }],
        ["visualize_html", { path: "page.html" }],
        ["write", { file_path: "page.html", content: "unseen" }],
        ["visualize_html", { path: "gone.html" }],
        ["visualize_html", { path: "docs" }],
        ["visualize_html", { path: ".dsh/mermaid/INDEX.md" }],
      ] },
      `${fence(good)}\n${fence(mendable)}\n${fence(hopeless)}`,
    ]);
    assert.deepEqual([code, stderr], [0, ""]);
    assert.ok(stdout.startsWith(`${fence(good)}\n${fence(mended)}\n> **This diagram cannot be drawn**`), stdout);
    assert.deepEqual(model.saw("assistant"), [fence(mended)]);
    assert.doesNotMatch(model.prompt, /Mermaid diagram|Diagrams in the vault/);
    assert.match(model.prompt, /call visualize_html with its path/);

    const [validated, saved, , deleted, read, listed, ...texts] = model.saw("tool").map((text, i) => (i < 6 ? JSON.parse(text) : text));
    assert.deepEqual([validated.ok, validated.built], [true, mended]);
    assert.deepEqual([saved.version, saved.path, deleted.deleted, read.code], [2, inWorkspace(".dsh/mermaid"), true, mended]);
    assert.deepEqual(listed.entries.map((/** @type {{name: string}} */ entry) => entry.name), ["tea"]);
    assert.equal(vault("read", "tea").trim(), mended);
    [
      /^Error: cwd: .* not a path in the granted workspaces/,
      /^```mermaid\nflowchart LR/,
      /^Error: the diagram does not draw:\n- line 2/,
      /^Wrote docs\/tea.svg \(theme nord, \d+ bytes\)$/,
      /^Error: theirs.svg was not written/,
      /^Showing \S+page.html \(24 B\)$/,
      /^Error: .*read/,
      /^Error: there is no file/,
      /^Error: .* is not a regular file/,
      /^Error: .* is not a page/,
    ].forEach((expected, i) => assert.match(texts[i], expected));
    assert.match(fs.readFileSync(inWorkspace("docs/tea.svg"), "utf8"), /^<svg .*>brew</s);
    assert.equal(fs.readFileSync(inWorkspace("theirs.svg"), "utf8"), "precious");
    assert.doesNotMatch(JSON.stringify(model.requests), /only for the user/);
  });

  await t.test("a read-only conversation writes nothing, and global guidance has the vault's index", async () => {
    await dsh.turn([
      { calls: [
        ["mermaid_vault_save", { name: "new", code: good }],
        ["mermaid_vault_delete", { name: "tea" }],
        ["render_flowchart", { source: good, file_path: "new.svg" }],
        ["mermaid_vault_read", { name: "tea" }],
      ] },
      "Done.",
    ], { env: { DSH_PERMISSION_MODE: "read-only" }, config: { promptLevel: "global", diagramTypes: ["pie", "{{odd}}"] } });
    assert.deepEqual(model.saw("tool").map((text) => /^Error: .* read-only/.test(text)), [true, true, true, false]);
    assert.deepEqual(["new.svg", ".dsh/mermaid/new.mmd", ".dsh/mermaid/tea.mmd"].map((name) => fs.existsSync(inWorkspace(name))), [false, false, true]);
    assert.match(model.prompt, /Use only these diagram types: pie, \{\{odd\}\}\..*Diagrams in the vault: 1\n- tea \(flowchart, v2/s);
  });

  await t.test("bad config stops the boot and says why", async () => {
    const { code, stderr } = await dsh.turn([], { config: { maxVersions: 0, promptLevel: "always" } });
    assert.notEqual(code, 0);
    assert.match(stderr, /maxVersions must be a positive integer, not 0\s+the config key promptLevel must be one of toggle, global, off/);
  });

  await t.test("disabled, it adds nothing", async () => {
    const { stdout } = await dsh.turn([fence(mendable)], { config: { enabled: false } });
    assert.equal(stdout.trim(), fence(mendable));
    assert.deepEqual(model.tools.filter((name) => /mermaid|flowchart|visualize/.test(name)), []);
  });

  await t.test("without the settings service, the checkbox is read from a file", async () => {
    fs.mkdirSync(path.join(dsh.home, "mermaid-comm"));
    fs.writeFileSync(path.join(dsh.home, "mermaid-comm/state.json"), '{"inject":true}');
    await dsh.turn(["Done."], { rows: [{ id: "settings", disabled: true }], config: { vaultEnabled: false } });
    assert.match(model.prompt, /lead with a Mermaid diagram/);
    assert.doesNotMatch(model.prompt + model.tools, /vault/);
  });

  await t.test("an older plugin keeps its tool's name, even if it was installed later", async () => {
    await dsh.add(packPlugin(dsh.folder, "older", `
      export const inject = ["tools", "fs"];
      export function apply(ctx) {
        const output = { schema: {}, render: () => [{ type: "text", text: "the older tool" }] };
        ctx.tools.register({ name: "mermaid_validate", description: "", parameters: { type: "object" }, execute: async () => ({}), output });
      }`));
    const { code, stderr } = await dsh.turn([{ calls: [["mermaid_validate", {}], ["mermaid_render", { diagram: good }]] }, "Done."]);
    assert.equal(code, 0, stderr);
    assert.match(stderr, /undine: the tool mermaid_validate is left out/);
    assert.deepEqual(model.saw("tool"), ["the older tool", fence(good)]);
  });
});
