/* global PanZoom */
{
  const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const page = document.documentElement.dataset;
  if (page.scheme === "auto") page.scheme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  // A drawing's own rules for dark mode would overrule the reader's choice.
  part("light").querySelector("style")?.remove();

  const view = new PanZoom(part("viewport"), part("content"), (scale) => {
    part("zoom").textContent = `${Math.round(scale * 100)}%`;
  });

  const save = () => {
    const text = new XMLSerializer().serializeToString(/** @type {Element} */ (part(page.scheme ?? "light").firstElementChild));
    const link = document.createElement("a");
    link.href = `data:image/svg+xml,${encodeURIComponent(text)}`;
    link.download = `${document.title}.svg`;
    link.click();
  };

  /** @type {Record<string, (() => void) | undefined>} */
  const actions = {
    "+": () => view.zoomBy(1.25),
    "=": () => view.zoomBy(1.25),
    "-": () => view.zoomBy(0.8),
    "0": () => view.fit(),
    "1": () => view.zoomBy(1 / view.scale),
    "ArrowLeft": () => view.panBy(80, 0),
    "ArrowRight": () => view.panBy(-80, 0),
    "ArrowUp": () => view.panBy(0, 80),
    "ArrowDown": () => view.panBy(0, -80),
    "t": () => page.scheme = page.scheme === "dark" ? "light" : "dark",
    "s": save,
  };
  document.addEventListener("keydown", (event) => {
    if (!event.ctrlKey && !event.metaKey && !event.altKey) actions[event.key]?.();
  });
  for (const button of document.querySelectorAll("button")) {
    button.addEventListener("click", () => actions[button.dataset.key ?? ""]?.());
  }
}
