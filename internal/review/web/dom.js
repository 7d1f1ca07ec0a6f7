/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Makes an element. Strings become text, never markup.
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * Returns the item that is step places on from current, going round.
 * @template T
 * @param {T[]} items
 * @param {T | undefined} current
 * @param {number} step 1 or -1
 * @returns {T | undefined}
 */
export function cycle(items, current, step) {
  const at = items.findIndex((item) => item === current);
  return items.at(at < 0 ? Math.min(step, 0) : (at + step) % items.length);
}
