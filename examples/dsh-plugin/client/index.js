/* global DiagramCard, Fences, GuidanceCheckbox, PageCard, ViewerDialog, addTurnNode, addTurnTail, addViewerTab, askHost, connect, fromPage, h, styleSheet */
/* exported apply, inject */

// The half of the plugin that runs in DSH's page. The pack command joins the scripts of this folder into one.

const inject = ["slots", "connection"];

/** @param {DSH.Context} ctx */
async function apply(ctx) {
  connect(ctx.connection);
  const guidance = await askHost("guidance", {}).catch(() => undefined);
  if (!guidance) return; // The host's half is disabled.

  ctx.effect(mount);
  /** @type {(slot: string, options: object, component: (props: any) => unknown) => void} */
  const fill = (slot, options, component) => ctx.slots.inject(slot, () => ctx.slots.register({ name: slot, ...options }, component));
  // At priority 1 these give way to an older plugin's cards; at 0 they would clash.
  fill("tool.call.toolview", { key: "mermaid_render", priority: 1 }, DiagramCard);
  fill("tool.call.toolview", { key: "visualize_html", priority: 1 }, PageCard);
  if (guidance.shown) fill("conversation.input.left", { id: "undine-guidance", order: 100 }, GuidanceCheckbox);

  // Each of these runs only in a DSH that has the services.
  ctx.inject(["conversationEvents"], (child) => addTurnNode(child, child.conversationEvents));
  ctx.inject(["uiConversation"], (child) => {
    if (child.uiConversation.events && !child.get("conversationEvents")) addTurnTail(child, child.uiConversation.events);
  });
  ctx.inject(["sidebarRight", "sidebarRightTabs"], (child) => addViewerTab(child));
}

/** Mounts what belongs to no slot, and returns the way to remove it. */
function mount() {
  const container = document.body.appendChild(document.createElement("div"));
  const root = fromPage("react-dom/client").createRoot(container);
  root.render(h("div", null, h("style", null, styleSheet), h(Fences), h(ViewerDialog)));
  return () => {
    root.unmount();
    container.remove();
  };
}
