/* exported PanZoom */

/**
 * Pans and zooms an element inside a viewport: drag to pan, and use the wheel or
 * pinch to zoom at the pointer. The content must sit at the viewport's top left.
 */
class PanZoom {
  x = 0;
  y = 0;
  scale = 1;
  /** Whether the view is still the one that fit() chose, and so follows resizing. */
  fitted = true;
  /** @type {Map<number, DOMPoint>} */
  #pointers = new Map();
  #travel = 0;

  /**
   * @param {HTMLElement} viewport
   * @param {HTMLElement} content
   * @param {(scale: number) => void} [onChange]
   */
  constructor(viewport, content, onChange) {
    this.viewport = viewport;
    this.content = content;
    this.onChange = onChange;
    Object.assign(viewport.style, { overflow: "clip", touchAction: "none", userSelect: "none" });
    Object.assign(content.style, { position: "absolute", transformOrigin: "0 0" });
    viewport.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    viewport.addEventListener("pointerdown", (event) => this.#press(event));
    viewport.addEventListener("pointermove", (event) => this.#move(event));
    viewport.addEventListener("dragstart", (event) => event.preventDefault());
    for (const type of /** @type {const} */ (["pointerup", "pointercancel", "pointerleave"])) {
      viewport.addEventListener(type, (event) => this.#pointers.delete(event.pointerId));
    }
    // The click that ends a drag is not meant for what lies under it.
    viewport.addEventListener("click", (event) => {
      if (this.#dragged() && event.detail > 0) {
        event.preventDefault();
        event.stopImmediatePropagation();
      }
    }, true);
    new ResizeObserver(() => this.fitted && this.fit()).observe(viewport);
  }

  /** Shows all of the content, centred. */
  fit() {
    const { clientWidth, clientHeight } = this.viewport;
    this.scale = this.#fitScale();
    this.x = (clientWidth - this.content.offsetWidth * this.scale) / 2;
    this.y = (clientHeight - this.content.offsetHeight * this.scale) / 2;
    this.panBy(0, 0);
    this.fitted = true;
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  panBy(dx, dy) {
    this.x += dx;
    this.y += dy;
    this.fitted = false;
    this.content.style.transform = `translate(${this.x}px, ${this.y}px) scale(${this.scale})`;
    this.onChange?.(this.scale);
  }

  /**
   * Zooms about a point of the viewport, by default its centre.
   * @param {number} factor
   */
  zoomBy(factor, x = this.viewport.clientWidth / 2, y = this.viewport.clientHeight / 2) {
    const scale = Math.min(8, Math.max(Math.min(0.2, this.#fitScale() / 2), this.scale * factor));
    const shrink = 1 - scale / this.scale;
    this.scale = scale;
    this.panBy((x - this.x) * shrink, (y - this.y) * shrink);
  }

  #fitScale() {
    const margin = 48;
    const across = Math.max(1, this.viewport.clientWidth - margin) / this.content.offsetWidth;
    const down = Math.max(1, this.viewport.clientHeight - margin) / this.content.offsetHeight;
    return Math.min(across, down, 1.5);
  }

  #dragged() {
    return this.#travel > 4;
  }

  /** @param {MouseEvent} event */
  #locate(event) {
    const box = this.viewport.getBoundingClientRect();
    return new DOMPoint(event.clientX - box.left, event.clientY - box.top);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // Browsers report a pinch on a touchpad as small steps with the control key.
    const step = Math.max(-0.4, Math.min(0.4, pixels * (event.ctrlKey ? 0.01 : 0.002)));
    const { x, y } = this.#locate(event);
    this.zoomBy(Math.exp(-step), x, y);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button === 0) {
      this.#pointers.set(event.pointerId, this.#locate(event));
      this.#travel = 0;
    }
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const from = this.#pointers.get(event.pointerId);
    if (!from) return;
    const to = this.#locate(event);
    this.#travel += Math.hypot(to.x - from.x, to.y - from.y);
    this.#pointers.set(event.pointerId, to);
    if (!this.#dragged()) return;
    this.viewport.setPointerCapture(event.pointerId);
    const other = [...this.#pointers.values()].find((point) => point !== to);
    if (!other) {
      this.panBy(to.x - from.x, to.y - from.y);
      return;
    }
    const spread = (/** @type {DOMPoint} */ point) => Math.hypot(point.x - other.x, point.y - other.y) || 1;
    this.panBy((to.x - from.x) / 2, (to.y - from.y) / 2);
    this.zoomBy(spread(to) / spread(from), (to.x + other.x) / 2, (to.y + other.y) / 2);
  }
}
