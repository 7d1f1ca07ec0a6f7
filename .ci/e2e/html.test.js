import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { newPage, scratch, shows, spot, undine } from "./harness.js";

test("the HTML output zooms at the pointer, fits, turns dark and saves its SVG", async (t) => {
  const [file, page] = [path.join(scratch(t), "page.html"), await newPage(t)];
  execFileSync(undine, ["render", "-o", file, "-"], { input: "---\ntitle: Tea\n---\nflowchart LR\nboil --> brew --> pour" });
  await page.goto(pathToFileURL(file).href);
  await shows(page, "#zoom", "150%");

  const pour = "#light [data-id=pour]";
  const before = await spot(page, pour);
  await page.mouse.move(before.x, before.y);
  await page.mouse.wheel(0, -200);
  await shows(page, "#zoom", "224%");
  const after = await spot(page, pour);
  assert.ok(Math.hypot(after.x - before.x, after.y - before.y) < 1.5);
  await page.getByText("Fit").click();
  assert.deepEqual(await spot(page, pour), before);

  await page.getByText("Theme").click();
  assert.deepEqual([await page.locator("#light").isVisible(), await page.locator("#dark").isVisible()], [false, true]);
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("SVG", { exact: true }).click()]);
  assert.equal(download.suggestedFilename(), "Tea.svg");
  assert.match(fs.readFileSync(await download.path(), "utf8"), /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg".*>pour<.*<\/svg>$/s);
});
