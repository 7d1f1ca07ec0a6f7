/* global Figure, React, fromPage, h */
/* exported Fences */

/** DSH has no slot for code blocks, so this leans on its markup. The language is empty while a message streams. */
function findFences() {
  return [...document.querySelectorAll(".md-code-block")]
    .filter((block) => /^mermaidd?$/i.test(block.querySelector("[class*=infostring]")?.textContent ?? ""))
    .map((block) => ({ block, source: block.querySelector("pre > code")?.textContent ?? "" }));
}

/** Puts a figure in each Mermaid code block of the page; the style sheet then hides the code. */
function Fences() {
  const { createPortal } = fromPage("react-dom");
  const [fences, setFences] = React.useState(findFences);
  React.useEffect(() => {
    let frame = 0;
    function scan() {
      frame = 0;
      const found = findFences();
      setFences((known) => (known.length === found.length && known.every((k, i) => k.block === found[i].block && k.source === found[i].source) ? known : found));
    }
    const observer = new MutationObserver(() => (frame ||= requestAnimationFrame(scan)));
    observer.observe(document.body, { childList: true, characterData: true, subtree: true });
    scan();
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }, []);
  return fences.map(({ block, source }) => createPortal(h(Figure, { source }), block, keyOf(block)));
}

/** @type {WeakMap<Element, number>} */
const fenceKeys = new WeakMap();
let lastFenceKey = 0;

/**
 * Keeps a figure from being drawn again when older messages load above it.
 * @param {Element} block
 */
function keyOf(block) {
  if (!fenceKeys.has(block)) fenceKeys.set(block, ++lastFenceKey);
  return fenceKeys.get(block);
}
