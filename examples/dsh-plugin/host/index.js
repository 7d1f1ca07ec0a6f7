// The half of the plugin that runs in DSH's Node process.
import { serveBrowser } from "./browser.js";
import { Engine } from "./engine.js";
import { addGate } from "./gate.js";
import { addGuidance } from "./guidance.js";
import { openSwitch } from "./switch.js";
import { addTools } from "./tools.js";
import { addVisualize } from "./visualize.js";

export const name = "undine";
export const inject = ["tools", "systemPrompt", "fs"];

/**
 * @param {import("./dsh.js").Context} ctx
 * @param {{enabled?: unknown} | undefined} config
 */
export async function apply(ctx, config) {
  if (config?.enabled === false) return;
  const engine = new Engine(config ?? {});
  ctx.effect(() => () => engine.close());
  // Waiting here also lets other plugins take their tool names first: they would
  // not survive finding one taken, and this plugin does.
  const manifest = await engine.open();
  const guidanceSwitch = openSwitch(ctx, manifest);
  addGuidance(ctx, engine, manifest, guidanceSwitch);
  addTools(ctx, engine, manifest.tools);
  addVisualize(ctx, manifest.maxPreviewBytes);
  addGate(ctx, engine);
  serveBrowser(ctx, engine, guidanceSwitch);
}
