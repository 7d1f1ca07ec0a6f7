// What the browser tests share. `go test -tags e2e ./internal/e2e` runs them, with UNDINE set to a fresh binary.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { chromium } from "playwright-core";

export const undine = process.env.UNDINE ?? "undine";

/**
 * Makes a folder that lasts as long as the test.
 * @param {import("node:test").TestContext} t
 */
export function scratch(t) {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "undine-e2e-")));
  t.after(() => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * Opens a page in the system's Chromium, which can resolve no host name. The test
 * fails if a script throws, the content policy is broken, or the page leaves loopback.
 * @param {import("node:test").TestContext} t
 */
export async function newPage(t, locale = "en-US") {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-gpu", "--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
  const page = await browser.newPage({ viewport: { width: 1400, height: 860 }, locale });
  page.setDefaultTimeout(15_000);
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
  page.on("request", (request) => /^(http:\/\/127\.0\.0\.1:|file:|data:)/.test(request.url()) || faults.push(request.url()));
  t.after(async () => {
    await browser.close();
    assert.deepEqual(faults, []);
  });
  return page;
}

/**
 * Waits until an element shows a text.
 * @param {import("playwright-core").Page} page
 * @param {string} selector
 * @param {string | RegExp} text
 */
export function shows(page, selector, text) {
  return page.locator(selector, { hasText: text }).first().waitFor();
}

/**
 * Returns the middle and width of an element on the screen.
 * @param {import("playwright-core").Page} page
 * @param {string} selector
 */
export async function spot(page, selector) {
  const box = await page.locator(selector).boundingBox();
  assert.ok(box, selector);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2, width: box.width };
}

/**
 * Saves a picture of the page in the folder UNDINE_SHOTS, if that is set.
 * @param {import("playwright-core").Page} page
 * @param {string} name
 */
export async function shoot(page, name) {
  if (process.env.UNDINE_SHOTS) await page.screenshot({ path: path.join(process.env.UNDINE_SHOTS, `${name}.png`) });
}
