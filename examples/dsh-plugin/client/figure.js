/* global Bar, CopyButton, DownloadLink, React, button, h, openViewer, useRendering, useWords */
/* exported Figure */

/**
 * A diagram in the chat. One that does not draw shows why, above its source.
 * @param {DSH.Diagram} diagram
 */
function Figure({ source, title: caption }) {
  const words = useWords();
  const picture = useRendering(source);
  const [showSource, setShowSource] = React.useState(false);
  const title = caption || picture?.title || words.diagram;
  const url = picture?.url;
  const enlarge = () => openViewer({ source, title });
  return h("figure", { className: "undine-card undine-figure" },
    h(Bar, { title },
      url && button(words.source, () => setShowSource(!showSource), { "aria-pressed": showSource }),
      h(CopyButton, { text: source, label: words.copy }),
      url && h(DownloadLink, { url, title }),
      url && button(words.enlarge, enlarge)),
    !picture && h("p", { className: "undine-note" }, words.drawing),
    picture?.problem && h("p", { className: "undine-note undine-problem" }, `${words.cannotDraw}: ${picture.problem}`),
    url && h("div", { className: "undine-stage", style: { background: picture.background }, onClick: enlarge }, h("img", { src: url, alt: title })),
    (showSource || picture?.problem) && h("pre", null, source));
}
