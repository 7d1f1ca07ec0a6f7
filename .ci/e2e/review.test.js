import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { newPage, scratch, shows, spot, undine } from "./harness.js";

/**
 * Starts `undine mcp` with the project as the client's one root.
 * @param {import("node:test").TestContext} t
 * @param {string} project
 * @param {string} state
 * @param {"legacy" | "auto"} mode Which era of the protocol to speak.
 */
async function connect(t, project, state, mode) {
  const client = new Client({ name: "e2e", version: "1" }, { capabilities: { roots: {} }, versionNegotiation: { mode } });
  client.setRequestHandler("roots/list", () => ({ roots: [{ uri: pathToFileURL(project).href }] }));
  await client.connect(new StdioClientTransport({ command: undine, args: ["mcp", "--state-dir", state], cwd: state }));
  t.after(() => client.close());
  /** @type {(name: string, args: Record<string, unknown>) => Promise<any>} */
  const call = async (name, args) => {
    const result = await client.callTool({ name, arguments: args });
    if (result.isError) throw new Error(JSON.stringify(result.content));
    return result.structuredContent;
  };
  return { client, call };
}

/**
 * Saves as editors do, by renaming a new file over the old.
 * @param {string} file
 * @param {string} text
 */
function save(file, text) {
  fs.writeFileSync(`${file}~`, text);
  fs.renameSync(`${file}~`, file);
}

test("a person and an agent go through a review", async (t) => {
  const [project, state, page] = [scratch(t), scratch(t), await newPage(t)];
  const file = path.join(project, "design.md");
  const write = (/** @type {string} */ body) => save(file, `# Orders\n\n\`\`\`mermaid\nflowchart TD\n${body}\n\`\`\`\n`);
  write("cart[Cart] --> pay[Payment]\npay --> ship[Shipping]");

  let agent = await connect(t, project, state, "legacy");
  const { session_id, url } = await agent.call("open_review", { source: "design.md", open_browser: false });
  await page.goto(url);
  await shows(page, "#agent", "No agent is waiting");
  const waiting = agent.call("wait_for_feedback", { session_id, timeout_seconds: 50 });
  await page.locator("#agent.waiting").waitFor();

  await page.keyboard.type("/cart->pay\n");
  await shows(page, "#selection", "edge, line 5");
  await page.keyboard.type("/ship\n");
  await shows(page, "#notice", "Match 1 of 1");
  await shows(page, "#mode", "VISUAL");
  await page.keyboard.type("cjust <b>one</b> carrier?");
  await page.keyboard.press("Shift+Enter");
  await page.keyboard.type("hjkl\n");
  const { status, pending: [comment] } = await waiting;
  assert.deepEqual([status, comment.content, comment.anchor, comment.line], ["feedback", "just <b>one</b> carrier?\nhjkl", "flowchart:ship", 6]);
  await shows(page, "#agent", "No agent is waiting");

  await agent.call("reply", { session_id, message_id: comment.id, author: "Agent", content: "<img src=x> Adding one." });
  await shows(page, ".message.agent", "<img src=x> Adding one.");
  assert.equal(await page.locator(".message p *").count(), 0);

  await page.getByLabel("Zoom in").click();
  const place = () => spot(page, "[data-anchor='flowchart:ship']").then(({ x, y }) => [Math.round(x), Math.round(y)]);
  const before = await place();
  write("start --> cart[Cart] --> pay[Payment]\n\npay --> ship[Post or courier]");
  await shows(page, "#subject", "Post or courier");
  await shows(page, ".badge", "2");
  assert.deepEqual(await place(), before);
  write("cart --> [");
  await shows(page, "#problem", "5:");
  await shows(page, "#drawing", "Post or courier");

  // The server ends with its connection, also in the middle of a wait.
  const cut = assert.rejects(agent.call("wait_for_feedback", { session_id, timeout_seconds: 300 }));
  await page.locator("#agent.waiting").waitFor();
  await agent.client.close();
  await cut;
  await shows(page, "#problem", "Not connected");
  assert.deepEqual(fs.readdirSync(state).filter((name) => name.includes("waiting")), []);

  agent = await connect(t, project, state, "auto");
  await assert.rejects(agent.call("read_comments", { session_id }), /open_review first/);
  const again = await agent.call("open_review", { source: file, block: "Orders", open_browser: false });
  assert.equal(again.session_id, session_id);
  await page.goto(again.url);
  await shows(page, "#drawing", "Post or courier");
  await page.keyboard.type("M");
  await shows(page, ".message.current", "Adding one.");
  const { review } = await agent.call("read_comments", { session_id });
  assert.deepEqual([review.threads[0].orphaned, review.threads[0].line], [false, 7]);

  const closing = agent.call("wait_for_feedback", { session_id, timeout_seconds: 50 });
  await page.keyboard.type(":wq\n");
  assert.equal((await closing).status, "closed");
  await shows(page, "#agent", "Review closed");
  assert.deepEqual(await agent.call("close_review", { session_id }), { closed: true, approval: false });
});

test("the keys and the mouse of `undine review`", async (t) => {
  const [folder, page] = [scratch(t), await newPage(t)];
  const file = path.join(folder, "calls.mmd");
  save(file, "sequenceDiagram\nAnn->>Bob: ping\nBob->>Ann: pong\n");
  const review = (/** @type {string[]} */ ...args) => ["review", "--state-dir", path.join(folder, "state"), ...args];
  const viewer = spawn(undine, review("--no-browser", file));
  t.after(() => viewer.kill());
  const [, session, url] = String((await once(viewer.stdout, "data"))[0]).match(/REVIEW_SESSION=(\w+)\nREVIEW_URL=(\S+)/) ?? [];
  const cli = (/** @type {string[]} */ ...args) => execFileSync(undine, review(...args, "--session", session), { encoding: "utf8" });
  await page.goto(url);
  await shows(page, "#drawing", "ping");
  const ping = "#drawing text:has-text('ping')";

  await page.keyboard.type("?");
  await page.locator("#help").waitFor();
  await page.keyboard.press("Escape");
  await page.locator("#help").waitFor({ state: "hidden" });

  const start = await spot(page, ping);
  await page.keyboard.type("llhj");
  const panned = await spot(page, ping);
  assert.deepEqual([panned.x - start.x, panned.y - start.y].map(Math.round), [-80, -80]);
  await page.keyboard.type("+=-");
  assert.equal(((await spot(page, ping)).width / start.width).toFixed(2), "1.25");
  await page.keyboard.type("0");

  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(start.x + 50, start.y + 30, { steps: 2 });
  await page.mouse.up();
  assert.equal(Math.round((await spot(page, ping)).x - start.x), 50);
  await shows(page, "#mode", "NORMAL");

  await page.locator(ping).click();
  await shows(page, "#selection", "Ann → Bob: ping");
  assert.equal(await page.locator("#discussion").isVisible(), false);
  await page.keyboard.type("j");
  await shows(page, "#selection", "pong");
  await page.keyboard.type("/ng\nn");
  await shows(page, "#notice", "Match 2 of 2");
  await page.keyboard.type("NcToo early\n");
  await shows(page, ".message", "Too early");
  for (let i = 0; i < 2; i++) await page.keyboard.press("Escape");
  await shows(page, "#mode", "NORMAL");
  await page.keyboard.type(";cLooks fine\n");
  await shows(page, ".message", "Looks fine");

  const { pending } = JSON.parse(cli("wait"));
  assert.deepEqual(pending.map((/** @type {{label: string}} */ m) => m.label), ["Ann → Bob: ping", "Whole diagram"]);
  cli("reply", "--to", pending[1].id, "--username", "Script", `Thanks${"\n.".repeat(60)}`);
  await shows(page, ".message.agent", "Thanks");
  await page.keyboard.press("Escape");
  const scrolled = () => page.locator("#messages").evaluate((list) => list.scrollTop);
  const top = await scrolled();
  await page.keyboard.type("jjk");
  assert.equal(await scrolled() - top, 60);
  await page.keyboard.press("Escape");

  save(file, "sequenceDiagram\nAnn->>Bob: hello\nAnn->>Bob: ping again\n");
  await page.locator(".thread.orphaned").click();
  await page.keyboard.type("/again\n:attach\n");
  await shows(page, "#subject", "ping again");
  await page.keyboard.type(":resolve\n");
  await shows(page, "#resolve", "Reopen");
  await page.keyboard.type(":e\n");
  await shows(page, "#notice", "Drawn again");
  assert.equal(cli("comments", "--pending").trim(), "[]");

  cli("close");
  await shows(page, "#agent", "Review closed");
  viewer.kill("SIGINT");
  assert.deepEqual(await once(viewer, "exit"), [0, null]);
});
