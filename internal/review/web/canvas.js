/* global PanZoom */
/** @import {Drawing} from "./api.js" */
import { byId, make } from "./dom.js";

/** @typedef {{groups: SVGGElement[], centre: DOMPoint, corner: DOMPoint}} Part Points are in the content's pixels. */

/** The drawing: where its parts are, and which are marked. */
export class Canvas {
  /** @type {Map<string, Part>} */
  #parts = new Map();

  view = new PanZoom(byId("viewport"), byId("content"), (scale) => {
    if (byId("content").style.getPropertyValue("--zoom") === String(scale)) return;
    byId("content").style.setProperty("--zoom", String(scale));
    byId("zoom").textContent = `${Math.round(scale * 100)}%`;
  });

  /**
   * Replaces the drawing, and keeps the view that the reader has chosen.
   * @param {Drawing} drawing
   * @param {"dark" | "light"} scheme
   * @param {string} [pinned] The key of a part that stays in place, wherever the new layout has it.
   */
  show(drawing, scheme, pinned = "") {
    if (!drawing[scheme]) return;
    const before = this.#parts.get(pinned)?.centre;
    const parsed = new DOMParser().parseFromString(drawing[scheme], "image/svg+xml");
    const svg = /** @type {SVGSVGElement} */ (parsed.querySelector("svg"));
    byId("drawing").replaceChildren(svg);
    const all = /** @type {NodeListOf<SVGGElement>} */ (svg.querySelectorAll("g[class]"));
    this.#parts.clear();
    for (const [key, places] of Object.entries(drawing.groups)) {
      if (places) this.#parts.set(key, measure(places.map((place) => all[place]), svg.viewBox.baseVal));
    }
    // Changes wait until all is measured, so that the browser lays out once.
    for (const [key, { groups }] of this.#parts) {
      for (const group of groups) group.dataset.anchor = key;
      const route = routeOf(groups[0]);
      const reach = /** @type {Element | undefined} */ (route?.cloneNode());
      reach?.setAttribute("class", "reach");
      if (reach) groups[0].append(reach);
    }
    const { view } = this, after = this.#parts.get(pinned)?.centre;
    if (view.fitted) view.fit();
    else if (before && after) view.panBy((before.x - after.x) * view.scale, (before.y - after.y) * view.scale);
  }

  /**
   * Gives a class to the parts with these keys, and to no others.
   * @param {string} className
   * @param {(string | undefined)[]} keys
   */
  mark(className, keys) {
    for (const old of byId("drawing").querySelectorAll(`.${className}`)) old.classList.remove(className);
    for (const key of keys) {
      for (const group of this.#parts.get(key ?? "")?.groups ?? []) group.classList.add(className);
    }
  }

  /** @param {{anchor: string, thread: string, state: string, count: number}[]} badges */
  badge(badges) {
    byId("marks").replaceChildren(...badges.flatMap(({ anchor, thread, state, count }) => {
      const corner = this.#parts.get(anchor)?.corner;
      if (!corner) return [];
      const badge = make("button", `badge ${state}`, String(count));
      Object.assign(badge.style, { left: `${corner.x}px`, top: `${corner.y}px` });
      badge.dataset.thread = thread;
      badge.tabIndex = -1;
      return [badge];
    }));
  }

  /**
   * Brings a part into view, at a size at which it can be read.
   * @param {string} key
   */
  reveal(key) {
    const centre = this.#parts.get(key)?.centre;
    if (!centre) return;
    const { view } = this;
    const small = view.scale < 0.6;
    if (small) view.zoomBy(0.9 / view.scale);
    const { clientWidth, clientHeight } = view.viewport;
    const dx = clientWidth / 2 - (view.x + centre.x * view.scale);
    const dy = clientHeight / 2 - (view.y + centre.y * view.scale);
    if (small || !view.fitted && (Math.abs(dx) > clientWidth * 0.38 || Math.abs(dy) > clientHeight * 0.4)) view.panBy(dx, dy);
  }

  /** Returns the key of the part nearest the middle of the view. */
  middle() {
    const { x, y, scale, viewport } = this.view;
    return this.#best((centre) => Math.hypot(x + centre.x * scale - viewport.clientWidth / 2, y + centre.y * scale - viewport.clientHeight / 2));
  }

  /**
   * Returns the key of the nearest part in a direction, favouring those in line.
   * @param {string} key
   * @param {number} dx
   * @param {number} dy
   */
  neighbour(key, dx, dy) {
    const from = this.#parts.get(key)?.centre;
    return from && this.#best(({ x, y }) => {
      const ahead = (x - from.x) * dx + (y - from.y) * dy;
      const aside = Math.abs((x - from.x) * dy + (y - from.y) * dx);
      return ahead > 4 ? ahead + 3 * aside : Infinity;
    });
  }

  /** @param {(centre: DOMPoint) => number} cost */
  #best(cost) {
    let best, least = Infinity;
    for (const [key, { centre }] of this.#parts) {
      if (cost(centre) < least) [best, least] = [key, cost(centre)];
    }
    return best;
  }
}

/**
 * Returns the line of an edge or a message.
 * @param {SVGGElement} group
 */
function routeOf(group) {
  return group.dataset.from ? group.querySelector("path") : null;
}

/**
 * @param {SVGGElement[]} groups
 * @param {DOMRect} origin
 * @returns {Part}
 */
function measure(groups, origin) {
  const at = (/** @type {number} */ x, /** @type {number} */ y) => new DOMPoint(x - origin.x, y - origin.y);
  const label = groups.find((group) => group.matches(".edgeLabel"));
  const route = label ? null : routeOf(groups[0]);
  if (route) {
    const { x, y } = route.getPointAtLength(route.getTotalLength() / 2);
    return { groups, centre: at(x, y), corner: at(x, y) };
  }
  const { x, y, width, height } = (label ?? groups[0]).getBBox();
  // A group is met at its title, since its middle belongs to what it holds.
  const down = groups[0].matches(".cluster") ? 12 : height / 2;
  return { groups, centre: at(x + width / 2, y + down), corner: at(x + width, y) };
}
