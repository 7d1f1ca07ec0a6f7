// The visualize_html tool and the /visualize command.
import { FsError } from "@deepseek-ai/dsh-fs";
import { createUserMessage } from "@deepseek-ai/dsh-llm";
import { claim } from "./lenient.js";

/** @typedef {import("./dsh.js").Context} Context */

const guidance = "To show the user a web page, write it as one self-contained HTML file and call visualize_html with its path. " +
  "Files beside it do not load, so put styles, scripts and images inline. The user sees the page; you get only its path and size.";

const openRequest = "Think about what would be most useful to see at this point in our conversation. " +
  "Build it as one self-contained HTML file in the workspace, then show it with visualize_html.";

/**
 * @param {Context} ctx
 * @param {number} maxBytes
 */
export function addVisualize(ctx, maxBytes) {
  const ours = claim("the tool visualize_html", () => ctx.tools.register({
    name: "visualize_html",
    description: "Show the user an HTML or SVG file as a live preview in the chat.",
    parameters: {
      type: "object",
      properties: { path: { type: "string", description: "The file, relative to the workspace or absolute" } },
      required: ["path"],
    },
    timeoutMs: 15_000,
    isConcurrencySafe: () => true,
    execute: (args, exec) => preview(ctx.fs, args?.path, exec, maxBytes),
    output: {
      schema: { type: "object" },
      render: (_, { path, size, truncated }) => [{
        type: "text",
        text: `Showing ${path} (${inUnits(size)})${truncated ? `; the preview stops after ${inUnits(maxBytes)}` : ""}`,
      }],
      presentationMeta: (_, value) => ({ kind: "visualize", ...value }),
    },
  }));
  if (!ours) return;
  ctx.systemPrompt.section({ name: "tool:visualize_html", order: 112, text: guidance });
  ctx.inject(["commands"], ({ commands }) => void claim("the command /visualize", () => commands.register({
    name: "visualize",
    description: "Preview an HTML file, or have one made",
    input: { hint: "[path]" },
    handler({ agent, rawInput }) {
      const path = rawInput.trim().replace(/^(["'])(.*)\1$/, "$2");
      const text = path ? `Call visualize_html with the path ${JSON.stringify(path)}.` : openRequest;
      agent.steer(createUserMessage({ content: [{ type: "text", text }], source: { kind: "user" } }));
      return { kind: "success", text: path ? `Previewing ${path}` : "Making a page to preview" };
    },
  })));
}

/**
 * Reads the start of a page. DSH is not told that the file was read, because the
 * model has not seen it and so must not be free to overwrite it.
 * @param {Context["fs"]} fs
 * @param {unknown} name
 * @param {import("./dsh.js").Execution} exec
 * @param {number} maxBytes
 */
async function preview(fs, name, { agent, signal }, maxBytes) {
  if (typeof name !== "string" || !name.trim()) throw new Error("the argument path must name a file");
  const target = await fs.resolve(name.trim(), { cwd: agent?.session.header.cwd, signal });
  const path = target.displayPath;
  const info = await fs.stat(target, signal);
  if (!info) throw new FsError(`there is no file ${path}`, "FS_NOT_FOUND");
  if (info.type !== "file") throw new FsError(`${path} is not a regular file`, "FS_NOT_REGULAR_FILE");
  if (!/\.(x?html?|svg)$/i.test(path)) throw new Error(`${path} is not a page: its name must end in .html, .htm, .xhtml or .svg`);

  let text = "";
  for await (const piece of await fs.streamText(target, signal)) {
    if ((text += piece).length > maxBytes) break;
  }
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(Math.min(maxBytes, 3 * text.length)));
  return { path, size: info.size ?? Buffer.byteLength(text), truncated: read < text.length, html: text.slice(0, read) };
}

/** @param {number} bytes */
function inUnits(bytes) {
  if (bytes < 1024) return `${bytes} B`;
  return bytes < 1024 ** 2 ? `${(bytes / 1024).toFixed(1)} KiB` : `${(bytes / 1024 ** 2).toFixed(1)} MiB`;
}
