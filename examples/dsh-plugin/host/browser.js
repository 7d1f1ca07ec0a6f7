/**
 * Answers the plugin's half in the browser, which has no engine of its own to download.
 * @param {import("./dsh.js").Context} ctx
 * @param {import("./engine.js").Engine} engine
 * @param {import("./switch.js").Switch} guidanceSwitch
 */
export function serveBrowser(ctx, engine, guidanceSwitch) {
  /** @param {string} endpoint @param {any} payload */
  async function answer(endpoint, payload) {
    if (endpoint === "render") return engine.render(payload.source, payload.look);
    if (endpoint !== "guidance") throw new Error(`undine has no endpoint ${endpoint}`);
    if (typeof payload.on === "boolean") await guidanceSwitch.set(payload.on);
    return { shown: guidanceSwitch.shown, on: guidanceSwitch.on() };
  }
  ctx.inject(["connection"], ({ connection }) => {
    connection.rpc.handle("/undine", (endpoint, payload) => answer(endpoint, payload).then(
      (value) => ({ ok: true, value }),
      (error) => ({ ok: false, error: { code: "internal", message: error.message, details: {} } }),
    ), { authority: "trusted-host" });
  });
}
