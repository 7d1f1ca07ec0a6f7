import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { installDSH, packPlugin } from "./dsh.js";
import { newPage, shoot, shows, spot } from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */

const order = "sequenceDiagram\n  Guest->>Kitchen: One tea\n  Kitchen-->>Guest: <script>alert(1)</script>Here";
const answer = "The steps:\n\n```mermaid\n---\ntitle: Brewing\n---\nflowchart LR\n  a[boil(water)] → b{{steep}} --> c[倒茶]\n```\n\n```js\nconst tea = 1;\n```";
const html = `<h1>Tea timer</h1><p id="out"></p><script>
try { out.textContent = parent.document.title } catch { out.textContent = "walled off" }</script>`;

/**
 * The SVG of a picture that has loaded.
 * @param {Page} page
 * @param {string} selector
 */
async function svgOf(page, selector) {
  return decodeURIComponent(await page.locator(selector).evaluate((/** @type {HTMLImageElement} */ img) => img.decode().then(() => img.src)));
}

test("the plugin in DSH's web UI", async (t) => {
  const page = await newPage(t);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const dsh = await installDSH(t, "web");
  const { model } = dsh;
  let server = await dsh.serve();
  const checkbox = page.getByRole("checkbox", { name: "Mermaid" });
  const [card, fence] = ['.undine-figure:has(img[alt="Ordering"])', ".md-code-block .undine-figure"];
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());

  /** @param {string} text */
  async function type(text) {
    await page.locator("textarea").fill(text);
    await page.keyboard.press("Enter");
  }

  /** @param {string} text @param {import("./dsh.js").Reply[]} script */
  async function turn(text, ...script) {
    const ended = page.locator("[data-turn-tail]").nth(await page.locator("[data-turn-tail]").count());
    model.script = script;
    await type(text);
    await ended.waitFor();
  }

  /** @param {object[]} rows */
  async function restart(...rows) {
    await page.goto("about:blank");
    await server.stop();
    server = await dsh.serve(rows, new URL(server.url).port);
    await page.goto(server.url);
  }

  async function assertFirstTurnShows() {
    assert.match(await svgOf(page, `${fence} img`), />boil\(water\)<.*>倒茶</s);
    assert.match(await svgOf(page, `${card} img`), />One tea</);
    await shows(page, ".undine-row", "Ordering");
    await shows(page, "[data-produced-files-row]", "order.svg");
  }

  await page.goto(server.url);
  await page.getByRole("button", { name: "Continue" }).click();

  await t.test("a turn shows the mended fence, the card, and both rows at its end", async () => {
    assert.equal(await checkbox.isChecked(), false);
    await turn("Explain tea.", { calls: [
      ["mermaid_render", { diagram: order, title: "Ordering" }],
      ["render_flowchart", { source: order, file_path: "order.svg" }],
      ["mermaid_vault_save", { name: "order", code: order }],
    ] }, answer);
    await assertFirstTurnShows();
    assert.deepEqual(await page.locator(".md-code-block pre:visible").allTextContents(), ["const tea = 1;"]);
    assert.equal(await page.locator(".undine-card svg").count(), 0);
    assert.ok(fs.existsSync(path.join(dsh.workspace, ".dsh/mermaid/order.mmd")));
    assert.doesNotMatch(model.prompt, /lead with a Mermaid diagram/);
    await shoot(page, "dsh-light");
  });

  await t.test("a figure copies, shows its source and downloads", async () => {
    await page.locator(card).getByText("Copy").click();
    await shows(page, card, "Copied");
    assert.equal(await clipboard(), order);
    await page.locator(fence).getByText("Source").click();
    await shows(page, `${fence} pre`, 'a["boil(water)"] --> b');
    await page.locator(fence).getByText("Source").click();
    const [download] = await Promise.all([page.waitForEvent("download"), page.locator(fence).getByText("Download").click()]);
    assert.equal(download.suggestedFilename(), "Brewing.svg");
    assert.match(fs.readFileSync(await download.path(), "utf8"), /^<svg .*>steep</s);
  });

  await t.test("the viewer zooms with the wheel, pans by dragging and follows the theme", async () => {
    const picture = "dialog .undine-viewport img";
    await page.locator(".undine-chip").click();
    await shows(page, "dialog output", "150%");
    const before = await spot(page, picture);
    await page.mouse.move(before.x, before.y);
    await page.mouse.wheel(0, -200);
    await shows(page, "dialog output", "224%");
    await page.mouse.down();
    await page.mouse.move(before.x + 60, before.y + 30, { steps: 3 });
    await page.mouse.up();
    const after = await spot(page, picture);
    assert.ok(Math.hypot(after.x - before.x - 60, after.y - before.y - 30) < 2 && after.width > 1.4 * before.width);
    await shoot(page, "dsh-viewer-light");
    await page.emulateMedia({ colorScheme: "dark" });
    await page.locator(`${picture}[src*="%23161922"]`).waitFor();
    await shoot(page, "dsh-viewer-dark");
    await page.keyboard.press("Escape");
    await page.locator("dialog.undine-dialog").waitFor({ state: "detached" });
    await page.locator(`${fence} img[src*="%23161922"]`).waitFor();
    await shoot(page, "dsh-dark");
  });

  await t.test("the checkbox turns on the guidance and the workspace's index", async () => {
    await checkbox.click();
    await page.locator(".undine-switch :checked").waitFor();
    await turn("Again.", { calls: [["mermaid_render", { diagram: "pie\n ??? !!!" }]] }, "It failed.");
    assert.match(model.prompt, /lead with a Mermaid diagram.*Diagrams in the vault: 1\n- order/s);
    assert.match(model.saw("assistant").join(), /a\["boil\(water\)"\] --> b/);
    await shows(page, ".undine-problem", "the diagram does not draw");
    assert.equal(await page.locator(".undine-row").count(), 1);
  });

  await t.test("/visualize previews a page in a sandbox, with and without a path", async () => {
    fs.writeFileSync(path.join(dsh.workspace, "tea timer.html"), html);
    await turn('/visualize "tea timer.html"', { calls: [["visualize_html", { path: "tea timer.html" }]] }, "There it is.");
    assert.ok(model.saw("user").includes('Call visualize_html with the path "tea timer.html".'));
    assert.equal(await page.locator(".undine-page iframe").getAttribute("sandbox"), "allow-scripts");
    await page.frameLocator(".undine-page iframe").getByText("walled off").waitFor();
    assert.doesNotMatch(JSON.stringify(model.requests), /Tea timer/);
    await shoot(page, "dsh-page-dark");
    await page.getByText("Copy HTML").click();
    await shows(page, ".undine-page", "Copied");
    assert.equal(await clipboard(), html);
    await page.route("**/api/host.openPath", (route) => route.abort()); // No program is to be started.
    const [opening] = await Promise.all([page.waitForRequest("**/api/host.openPath"), page.getByText("Open in browser").click()]);
    assert.equal(opening.postDataJSON().payload.path, path.join(dsh.workspace, "tea timer.html"));

    await page.reload();
    await assertFirstTurnShows();
    fs.writeFileSync(path.join(dsh.workspace, "long.html"), "茶".repeat(100_000));
    await turn("/visualize ", { calls: [["visualize_html", { path: "long.html" }]] }, "A long one.");
    assert.match(model.saw("user").join(), /Build it as one self-contained HTML file/);
    await shows(page, ".undine-page", "Only the start");
    assert.equal(await page.locator('iframe[title="long.html"]').getAttribute("srcdoc"), "茶".repeat(87_381));
  });

  await t.test("read-only mode refuses a save", async () => {
    await type("/permission read-only");
    await page.getByText("Read Only").first().waitFor();
    await turn("Save it.", { calls: [["mermaid_vault_save", { name: "other", code: order }]] }, "I could not.");
    assert.match(model.saw("tool").at(-1) ?? "", /read-only/);
    assert.equal(fs.existsSync(path.join(dsh.workspace, ".dsh/mermaid/other.mmd")), false);
  });

  await t.test("after a restart the diagrams and the checkbox are as they were", async () => {
    await restart();
    await assertFirstTurnShows();
    await page.locator(".undine-switch :checked").waitFor();
    assert.match(fs.readFileSync(path.join(dsh.home, "settings.yaml"), "utf8"), /mermaid-comm-inject:\s+inject: true/);
  });

  await t.test("it speaks Chinese when DSH does", async (t) => {
    const chinese = await newPage(t, "zh-CN");
    await chinese.goto(server.url);
    await chinese.getByText("Explain tea.").first().click();
    await shows(chinese, fence, "查看大图");
    await shows(chinese, ".undine-row", "图表");
    await chinese.locator(".undine-row").scrollIntoViewIfNeeded();
    await shoot(chinese, "dsh-chinese");
  });

  await t.test("where there is a tabbed sidebar the viewer opens in it; global guidance hides the checkbox", async () => {
    await dsh.add(packPlugin(dsh.folder, "sidebar", "export function apply() {}", `
      const React = require("react");
      return { inject: ["slots"], apply(ctx) {
        let type, show;
        ctx.provide("sidebarRightTabs", { register: (given) => ((type = given), () => {}) });
        ctx.provide("sidebarRight", { openResource: (address) => show(address) });
        const children = { "sidebar.right.pane.tab": { kind: "keyed", scope: "root" } };
        ctx.slots.inject("shell.overlay", () => ctx.slots.register({ name: "shell.overlay", id: "tabs", children }, ({ renderSlot }) => {
          const [address, setAddress] = React.useState();
          show = setAddress;
          return address && React.createElement("aside", { title: type.title(address), style: { height: 400 } },
            renderSlot("sidebar.right.pane.tab", { useTabInfo: () => ({ tab: { navigation: { address } } }) }, { entryKey: type.id }));
        }));
      } };`));
    await restart({ id: "undine", config: { promptLevel: "global" } });
    await page.locator(fence).getByText("Enlarge").click();
    assert.match(await svgOf(page, 'aside[title="Brewing"] img[src]'), />steep</);
    assert.deepEqual([await page.locator("dialog.undine-dialog").count(), await checkbox.count()], [0, 0]);
  });

  await t.test("disabled, it leaves the page as DSH draws it", async () => {
    await restart({ id: "undine", config: { enabled: false } });
    await shows(page, ".md-code-block pre:visible", "flowchart LR");
    assert.equal(await page.locator("[class*=undine]").count(), 0);
  });
});
