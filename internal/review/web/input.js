/** @import {Viewer} from "./viewer.js" */
import { call } from "./api.js";
import { byId } from "./dom.js";
import { notify } from "./panel.js";

const help = /** @type {HTMLDialogElement} */ (byId("help"));
const line = /** @type {HTMLInputElement} */ (byId("line"));

/** @type {Record<string, string | undefined>} The action of each key, and of each command after its colon. */
const bindings = {
  "h": "left", "j": "down", "k": "up", "l": "right",
  "ArrowLeft": "left", "ArrowDown": "down", "ArrowUp": "up", "ArrowRight": "right",
  "v": "selectMiddle", "/": "search", "n": "nextMatch", "N": "previousMatch",
  "c": "comment", ";c": "commentOnDiagram", "m": "nextMessage", "M": "previousMessage",
  "+": "zoomIn", "=": "zoomIn", "-": "zoomOut", "0": "fit",
  "t": "scheme", "?": "help", "Escape": "escape", ":": "command",
  ":e": "redraw", ":resolve": "resolve", ":attach": "attach", ":q": "close", ":wq": "close", ":x": "close",
};

/**
 * @param {Viewer} viewer
 * @returns {Record<string, () => unknown>}
 */
function actionsOf(viewer) {
  const { view } = viewer.canvas;
  return {
    left: () => viewer.move(-1, 0),
    down: () => viewer.move(0, 1),
    up: () => viewer.move(0, -1),
    right: () => viewer.move(1, 0),
    selectMiddle: () => viewer.select(viewer.canvas.middle()),
    search: () => ask("/"),
    command: () => ask(":"),
    firstMatch: () => viewer.nextMatch(1, true),
    nextMatch: () => viewer.nextMatch(1),
    previousMatch: () => viewer.nextMatch(-1),
    comment: () => viewer.comment(),
    commentOnDiagram: () => viewer.comment("diagram"),
    nextMessage: () => viewer.nextMessage(1),
    previousMessage: () => viewer.nextMessage(-1),
    post: () => viewer.post(),
    resolve: () => viewer.resolve(),
    attach: () => viewer.attach(),
    zoomIn: () => view.zoomBy(1.25),
    zoomOut: () => view.zoomBy(0.8),
    fit: () => view.fit(),
    scheme: () => viewer.switchScheme(),
    help: () => help.showModal(),
    escape: () => help.open ? help.close() : viewer.escape(),
    redraw: () => viewer.redraw().then(() => notify("Drawn again")),
    close: () => call("close", {}).then(() => notify("Commenting is closed, and the conversations are kept")),
  };
}

/** @param {string} sigil */
function ask(sigil) {
  byId("sigil").textContent = sigil;
  byId("prompt").hidden = false;
  line.value = "";
  line.focus();
}

/**
 * Connects the keyboard and the mouse to the viewer.
 * @param {Viewer} viewer
 */
export function listen(viewer) {
  const actions = actionsOf(viewer);
  const run = async (/** @type {string} */ name) => {
    try {
      await actions[name]();
    } catch (error) {
      notify(/** @type {Error} */ (error).message, true);
    }
  };
  listenToKeys(viewer, run);

  document.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    const data = /** @type {HTMLElement | null} */ (target.closest("[data-do], [data-thread], [data-anchor]"))?.dataset ?? {};
    if (data.do) run(data.do);
    else if (data.thread) viewer.openThread(data.thread);
    else if (target.closest("#viewport")) viewer.select(data.anchor, false);
    if (data.anchor && event.detail === 2) run("comment");
  });
}

/**
 * @param {Viewer} viewer
 * @param {(action: string) => unknown} run
 */
function listenToKeys(viewer, run) {
  const searching = () => byId("sigil").textContent === "/";
  line.addEventListener("input", () => searching() && viewer.search(line.value));
  line.addEventListener("blur", () => byId("prompt").hidden = true);

  const enter = () => {
    const action = searching() ? "firstMatch" : bindings[`:${line.value.trim()}`];
    line.blur();
    if (action) run(action);
    else notify(`There is no command :${line.value}`, true);
  };

  let prefix = "";
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const chord = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    if (event.isComposing || chord || key === "Shift" || help.open) return;
    if (target === line || target === byId("draft")) {
      if (key === "Escape") /** @type {HTMLElement} */ (target).blur();
      if (key !== "Enter" || event.shiftKey) return;
      event.preventDefault();
      if (target === line) enter();
      else run("post");
      return;
    }
    const action = bindings[prefix + key] ?? bindings[key];
    prefix = key === ";" ? key : "";
    if (action) {
      event.preventDefault();
      run(action);
    }
  });
}
