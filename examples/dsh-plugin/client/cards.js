/* global Bar, CopyButton, Figure, button, h, useWords */
/* exported DiagramCard, PageCard */

/**
 * The card of mermaid_render. A call made from Code Mode has no metadata, only its arguments.
 * @param {{block: DSH.ToolBlock}} props
 */
function DiagramCard({ block }) {
  const words = useWords();
  if (!block.kind || block.isError) return h(StatusCard, { block, title: words.diagram });
  const { source, diagram, title } = block.meta ?? JSON.parse(block.call?.argsRaw ?? "{}");
  return h(Figure, { source: source ?? diagram ?? "", title });
}

/**
 * The card of visualize_html. Without allow-same-origin, the page's scripts cannot reach DSH's.
 * @param {{block: DSH.ToolBlock, openFile: (path: string) => void}} props
 */
function PageCard({ block, openFile }) {
  const words = useWords();
  if (typeof block.meta?.html !== "string") return h(StatusCard, { block, title: words.preview });
  const { path, html, truncated } = block.meta;
  const title = path.split(/[\\/]/).at(-1);
  return h("figure", { className: "undine-card undine-page" },
    h(Bar, { title }, h(CopyButton, { text: html, label: words.copyHTML }), button(words.open, () => openFile(path))),
    truncated && h("p", { className: "undine-note" }, words.truncated),
    h("iframe", { title, sandbox: "allow-scripts", srcDoc: html, referrerPolicy: "no-referrer" }));
}

/**
 * A call that is running or has nothing to show but what the model was told.
 * @param {{block: DSH.ToolBlock, title: string}} props
 */
function StatusCard({ block, title }) {
  const words = useWords();
  const text = block.kind ? block.content.map((part) => part.text).join("\n") : words.drawing;
  return h("figure", { className: "undine-card" },
    h(Bar, { title }),
    h("p", { className: `undine-note${block.isError ? " undine-problem" : ""}` }, text));
}
