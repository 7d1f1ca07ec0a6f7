/* global PanZoom */
import { load } from "./undine.js";

/** @type {(id: string) => any} */
const element = (id) => document.getElementById(id);
const [source, picture, theme] = ["source", "picture", "theme"].map(element);
const view = new PanZoom(element("viewport"), picture);
const undine = await load();

/** Draws the source. While it is broken, the last good picture stays, dimmed. */
async function draw() {
  const started = performance.now();
  const { svg, title, background, diagnostics } = await undine.render(source.value, { theme: theme.value });
  element("status").value = svg ? `Drawn in ${(performance.now() - started).toFixed(1)} ms` : "Cannot be drawn";
  element("problems").replaceChildren(...diagnostics.map(problemItem));
  element("repair").hidden = svg !== "" || !(await undine.validate(source.value)).ok;
  picture.classList.toggle("stale", !svg);
  if (!svg) return;
  Object.assign(picture, { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: title || "Diagram" });
  Object.assign(element("download"), { href: picture.src, download: `${picture.alt}.svg` });
  element("viewport").style.background = background;
}

/** @param {import("./undine.js").Diagnostic} diagnostic */
function problemItem({ severity, line, column, message }) {
  return Object.assign(document.createElement("li"), { className: severity, textContent: line ? `${line}:${column}: ${message}` : message });
}

async function repair() {
  const repaired = (await undine.validate(source.value)).source;
  source.focus();
  source.select();
  document.execCommand("insertText", false, repaired); // Unlike setting the value, this can be undone.
}

theme.append(...(await undine.themes()).map((name) => new Option(name)));
theme.value = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "default";
source.value = sessionStorage.getItem("source") ?? source.value;

let frame = 0;
source.addEventListener("input", () => {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(draw);
  sessionStorage.setItem("source", source.value);
});
theme.addEventListener("change", draw);
picture.addEventListener("load", () => view.fitted && view.fit());
element("fit").addEventListener("click", () => view.fit());
element("repair").addEventListener("click", repair);
await draw();
