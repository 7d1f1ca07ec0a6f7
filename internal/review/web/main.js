import { call } from "./api.js";
import { byId } from "./dom.js";
import { listen } from "./input.js";
import { showProblem } from "./panel.js";
import { Viewer } from "./viewer.js";

/** @type {Viewer | undefined} */
let viewer;
let tag = "";

// The server holds each request until something has changed.
for (;;) {
  try {
    const state = await call(`state?after=${tag}`);
    if (!viewer) listen(viewer = new Viewer(state));
    await viewer.update(state);
    tag = state.tag;
  } catch (error) {
    tag = "";
    Object.assign(byId("agent"), { className: "", textContent: "Not connected" });
    showProblem(`Not connected.\n${/** @type {Error} */ (error).message}`);
    await new Promise((resume) => setTimeout(resume, 2000));
  }
}
