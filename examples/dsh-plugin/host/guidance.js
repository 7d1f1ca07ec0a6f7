import { toGo } from "./files.js";
import { orElse } from "./lenient.js";

/**
 * Adds the two prompt sections. Their text goes through variables, in which DSH
 * does not take Mermaid's {{hexagon}} for a reference.
 * @param {import("./dsh.js").Context} ctx
 * @param {import("./engine.js").Engine} engine
 * @param {import("./engine.js").Manifest} manifest
 * @param {import("./switch.js").Switch} guidanceSwitch
 */
export function addGuidance(ctx, engine, manifest, guidanceSwitch) {
  ctx.systemPrompt.variable("undine_guidance", () => (guidanceSwitch.on() ? manifest.guidance : ""));
  ctx.systemPrompt.section({ name: "undine:guidance", order: 150, text: "{{undine_guidance}}" });
  if (!manifest.injectIndex) return;

  ctx.systemPrompt.variable("undine_vault_index", () => "");
  ctx.systemPrompt.section({ name: "undine:vault-index", order: 160, text: "{{undine_vault_index}}" });
  // A variable cannot wait for the engine, but this hook can.
  ctx.on("system-prompt/assemble", async (assembly, context, next) => {
    const workspace = context.agent?.session.header.cwd;
    if (workspace && guidanceSwitch.on()) {
      const index = engine.call("vaultIndex", { workspace: toGo(workspace) }).then(({ text }) => text.trimEnd());
      assembly.variables.undine_vault_index = await orElse("the prompt goes without the vault's index", "", index);
    }
    return next();
  });
}
