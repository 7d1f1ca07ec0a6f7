// The composer's checkbox. It is stored where dsh-mermaid-comm stored it, so that the choice carries over.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import z from "@deepseek-ai/schemastery";
import { claim } from "./lenient.js";

/**
 * @typedef {object} Switch
 * @property {boolean} shown Whether the composer offers it.
 * @property {() => boolean} on Whether the prompt gets the guidance.
 * @property {(inject: boolean) => Promise<unknown>} set
 */

/**
 * @param {import("./dsh.js").Context} ctx
 * @param {import("./engine.js").Manifest} manifest
 * @returns {Switch}
 */
export function openSwitch(ctx, { promptLevel, defaultInject }) {
  if (promptLevel !== "toggle") {
    return { shown: false, on: () => promptLevel === "global", set: () => Promise.reject(new Error(`promptLevel is ${promptLevel}`)) };
  }
  let store = fileStore();
  ctx.inject(["settings"], ({ settings }) => {
    const schema = z.object({ inject: z.boolean().default(defaultInject) });
    claim("the guidance setting", () => (store = settings.register?.("mermaid-comm-inject", schema) ?? store));
  });
  return { shown: true, on: () => store.get().inject ?? defaultInject, set: (inject) => store.update({ inject }) };
}

/**
 * For a DSH that keeps no settings for plugins.
 * @returns {import("./dsh.js").SettingsScope}
 */
function fileStore() {
  const home = process.env.DSH_PROFILE_DIR || process.env.DSH_HOME || path.join(os.homedir(), ".dsh");
  const file = path.join(home, "mermaid-comm", "state.json");
  return {
    get() {
      try {
        return { inject: JSON.parse(fs.readFileSync(file, "utf8")).inject === true };
      } catch {
        return {};
      }
    },
    async update({ inject }) {
      const draft = `${file}.${crypto.randomUUID()}`;
      await fs.promises.mkdir(path.dirname(file), { recursive: true });
      await fs.promises.writeFile(draft, JSON.stringify({ inject, updatedAt: new Date() }));
      await fs.promises.rename(draft, file);
    },
  };
}
