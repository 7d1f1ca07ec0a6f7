import { fromGo, toGo } from "./files.js";
import { claim } from "./lenient.js";

/** @typedef {import("./dsh.js").Context} Context */
/** @typedef {import("./dsh.js").Execution} Execution */

/** Any other permission mode, including one that DSH adds later, counts as read-only. */
const writableModes = ["workspace-write", "danger-full-access"];

/**
 * Offers the tools that are written in Go, which also checks their arguments.
 * @param {Context} ctx
 * @param {import("./engine.js").Engine} engine
 * @param {import("./engine.js").Manifest["tools"]} tools
 */
export function addTools(ctx, engine, tools) {
  for (const { name, description, parameters, writes } of tools) {
    claim(`the tool ${name}`, () => ctx.tools.register({
      name, description, parameters,
      isConcurrencySafe: () => !writes,
      execute: (args, exec) => execute(ctx, engine, name, args, exec),
      output: {
        schema: { type: "object" },
        render: (_, value) => [{ type: "text", text: value.text ?? JSON.stringify(value, null, 2) }],
        ...(name === "mermaid_render" && { presentationMeta: (_, { diagram, title }) => ({ source: diagram, ...(title && { title }) }) }),
      },
      ...(name === "render_flowchart" && { presentCall: presentAsEdit }),
    }));
  }
}

/**
 * @param {Context} ctx
 * @param {import("./engine.js").Engine} engine
 * @param {string} name
 * @param {any} args
 * @param {Execution} exec
 */
async function execute(ctx, engine, name, args, exec) {
  const session = exec.agent?.session;
  const policy = ctx.get("sandboxPolicy")?.resolve({ session });
  const call = { name, workspace: toGo(session?.header.cwd ?? ""), readOnly: !!policy && !writableModes.includes(policy.mode) };
  const given = typeof args?.cwd === "string" ? { ...args, cwd: toGo(args.cwd) } : args;
  const { value: { value, shown, file }, text } = await engine.call("tool", call, JSON.stringify(given), exec.signal);
  if (file) await write(ctx, exec, file, text);
  if (name === "mermaid_vault_list") value.vaultRoot = fromGo(value.vaultRoot);
  if (name === "mermaid_vault_save") value.path &&= fromGo(value.path);
  return shown ? { ...value, text: shown } : value;
}

/**
 * Writes through DSH's own tool, so that its sandbox and its read-before-overwrite rule apply.
 * @param {Context} ctx
 * @param {Execution} exec
 * @param {string} path
 * @param {string} content
 */
async function write(ctx, exec, path, content) {
  const { isError, error } = await ctx.tools.execute({
    name: "write", arguments: { file_path: path, content },
    callId: `${exec.callId}:write`, rootCallId: exec.rootCallId, agent: exec.agent, parent: exec.token, signal: exec.signal,
  });
  if (isError) throw new Error(`${path} was not written: ${error.message}`);
}

/**
 * Lists the file among those that the turn produced.
 * @param {any} args
 */
function presentAsEdit(args) {
  if (typeof args?.file_path !== "string") return undefined;
  const path = args.file_path.trim();
  return { card: "generic", title: `Draw ${path}`, kind: "edit", locations: [{ path }] };
}
