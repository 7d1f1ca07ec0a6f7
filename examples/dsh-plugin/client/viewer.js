/* global Bar, CopyButton, DownloadLink, PanZoom, React, button, h, useRendering, useWords */
/* exported ViewerDialog, addViewerTab, openViewer */

/** @type {{dialog?: (diagram: DSH.Diagram) => void, tab?: (diagram: DSH.Diagram) => void}} */
const viewers = {};

/**
 * Shows a diagram large: in the tabbed sidebar where DSH has one, and otherwise over the page.
 * @param {DSH.Diagram} diagram
 */
function openViewer(diagram) {
  (viewers.tab ?? viewers.dialog)?.(diagram);
}

/** @param {DSH.Diagram & {onClose?: () => void}} props */
function Viewer({ source, title = "", onClose }) {
  const words = useWords();
  const picture = useRendering(source);
  const viewport = React.useRef(/** @type {any} */ (null));
  const view = React.useRef(/** @type {PanZoom | null} */ (null));
  const [scale, setScale] = React.useState(1);
  React.useEffect(() => {
    view.current = new PanZoom(viewport.current, viewport.current.firstChild, setScale);
  }, []);
  const zoom = (/** @type {number} */ factor) => () => view.current?.zoomBy(factor);
  const fit = () => view.current?.fit();
  return h("div", { className: "undine-viewer" },
    h(Bar, { title },
      button("−", zoom(0.8), { "aria-label": words.zoomOut }),
      h("output", null, `${Math.round(scale * 100)}%`),
      button("+", zoom(1.25), { "aria-label": words.zoomIn }),
      button(words.fit, fit),
      h(CopyButton, { text: source, label: words.copy }),
      picture?.url && h(DownloadLink, { url: picture.url, title }),
      onClose && button(words.close, onClose)),
    picture?.problem && h("p", { className: "undine-note undine-problem" }, `${words.cannotDraw}: ${picture.problem}`),
    h("div", { ref: viewport, className: "undine-viewport", style: { background: picture?.background } },
      h("img", { src: picture?.url, alt: picture?.url && title, onLoad: () => view.current?.fitted && fit() })));
}

function ViewerDialog() {
  const [diagram, setDiagram] = React.useState(/** @type {DSH.Diagram | undefined} */ (undefined));
  const dialog = React.useRef(/** @type {HTMLDialogElement | null} */ (null));
  React.useEffect(() => {
    viewers.dialog = setDiagram;
    if (diagram) dialog.current?.showModal();
  }, [diagram]);
  const close = () => dialog.current?.close();
  return diagram && h("dialog",
    { ref: dialog, className: "undine-card undine-dialog", "aria-label": diagram.title, closedby: "any", onClose: () => setDiagram(undefined) },
    h(Viewer, { ...diagram, onClose: close }));
}

/**
 * A tab's address holds its diagram, so a restored tab still draws and a second click finds the same tab.
 * @param {DSH.Context & Pick<DSH.Optional, "sidebarRight" | "sidebarRightTabs">} ctx
 */
function addViewerTab(ctx) {
  const prefix = "dsh-resource://undine/";
  /** @type {(address: string) => DSH.Diagram} */
  const diagramAt = (address) => JSON.parse(decodeURIComponent(address.slice(prefix.length)));
  ctx.effect(() => ctx.sidebarRightTabs.register({
    id: "undine-dsh", kind: "undine", patterns: [`${prefix}**`], title: (/** @type {string} */ address) => diagramAt(address).title,
  }));
  ctx.slots.inject("sidebar.right.pane.tab", () => ctx.slots.register({ name: "sidebar.right.pane.tab", key: "undine-dsh" },
    ({ useTabInfo }) => h(Viewer, diagramAt(useTabInfo().tab.navigation.address))));
  ctx.effect(() => {
    viewers.tab = (diagram) => ctx.sidebarRight.openResource(prefix + encodeURIComponent(JSON.stringify(diagram)));
    return () => delete viewers.tab;
  });
}
