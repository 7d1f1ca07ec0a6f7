import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { newPage, shoot, shows } from "./harness.js";

test("the live editor draws as you type, says what is wrong and repairs it", async (t) => {
  const server = spawn(process.env.UNDINE_EDITOR ?? "editor", ["-listen", "127.0.0.1:0"], { stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => server.kill("SIGINT"));
  const [page, [url]] = await Promise.all([newPage(t), once(server.stdout, "data")]);
  await page.goto(String(url));
  await shows(page, "#status", "Drawn in");
  await page.locator('#picture[src*="You%20type"]').waitFor();
  await shoot(page, "editor-light");

  await page.locator("#source").fill("flowchart LR\n  a[f(x)] --> b");
  await shows(page, "#problems .error", /^2:\d+: /);
  await page.locator("#picture.stale").waitFor();
  await page.getByRole("button", { name: "Repair" }).click();
  await page.locator('#picture[src*="f(x)"]:not(.stale)').waitFor();
  assert.equal(await page.locator("#source").inputValue(), 'flowchart LR\n  a["f(x)"] --> b');

  await page.emulateMedia({ colorScheme: "dark" });
  await page.reload();
  await page.locator('#picture[src*="f(x)"][src*="%23161922"]').waitFor();
  await shoot(page, "editor-dark");
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download SVG").click()]);
  assert.equal(download.suggestedFilename(), "Diagram.svg");
});
