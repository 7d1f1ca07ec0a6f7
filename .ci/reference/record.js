// Writes NAME.json beside each NAME.mmd below a folder: what mermaid-cli makes of the diagram.
// With --missing, only for diagrams that have no facts yet.
import fs from 'node:fs';
import path from 'node:path';
import { renderMermaid } from '@mermaid-js/mermaid-cli';
import mermaid13 from 'mermaid13';
import puppeteer from 'puppeteer';
import { launchOptions } from './browser.js';

/** @typedef {{texts: string[], nodes: string[], edges: string[][], groups: Record<string, string[]>}} Seen */

/**
 * Reads a drawing as the browser shows it. It runs in the page.
 * @param {string} svg
 * @returns {Seen}
 */
function distil(svg) {
  document.body.innerHTML = svg;
  const root = /** @type {SVGSVGElement} */ (document.querySelector('svg'));
  if (root.viewBox.baseVal.width) Object.assign(root.style, { maxWidth: 'none', width: `${root.viewBox.baseVal.width}px` });

  const texts = [];
  for (const walk = document.createTreeWalker(root, NodeFilter.SHOW_TEXT); walk.nextNode();) {
    const parent = /** @type {Element} */ (walk.currentNode.parentElement);
    const shown = parent.closest('text, foreignObject') && !parent.closest('title, style, math') &&
      parent.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (shown) texts.push(...String(walk.currentNode.textContent).split(/\s+/));
  }

  /** @param {string} selector @param {RegExp} name */
  const boxes = (selector, name) => [...root.querySelectorAll(selector)]
    .map((el) => ({ id: el.id.match(name)?.[1] ?? '', box: (el.matches('.cluster') ? el.firstElementChild ?? el : el).getBoundingClientRect() }));
  const nodes = boxes('g.node, g.rough-node, g.icon-shape, g.image-shape', /^my-svg-(?:flowchart|state|classId|entity)-(.+)-\d+$/);
  const groups = boxes('g.cluster, g.statediagram-cluster', /^my-svg-(.+)$/);

  /** @param {DOMRect} box @param {DOMPoint} p */
  const fromBorder = (box, p) => Math.abs(Math.max(box.left - p.x, p.x - box.right, box.top - p.y, p.y - box.bottom));
  /** @param {DOMPoint} p */
  const owner = (p) => nodes.find((n) => p.x > n.box.left && p.x < n.box.right && p.y > n.box.top && p.y < n.box.bottom)?.id ??
    [...nodes, ...groups].sort((a, b) => fromBorder(a.box, p) - fromBorder(b.box, p))[0]?.id ?? '';
  const edges = [...root.querySelectorAll('path[data-edge]:not([class*="invisible"])')].map((el) => {
    /** @type {DOMPointInit[]} */
    const route = JSON.parse(atob(el.getAttribute('data-points') ?? btoa('[{}]')));
    const toScreen = /** @type {SVGPathElement} */ (el).getScreenCTM() ?? undefined;
    return [route[0], route.at(-1)].map((p) => owner(DOMPoint.fromPoint(p).matrixTransform(toScreen)));
  });

  /** @param {DOMRect} outer */
  const within = (outer) => nodes.filter(({ box }) => box.left >= outer.left && box.right <= outer.right && box.top >= outer.top && box.bottom <= outer.bottom);
  return {
    texts, edges,
    nodes: nodes.map((n) => n.id),
    groups: Object.fromEntries(groups.map((g) => [g.id, within(g.box).map((n) => n.id)])),
  };
}

/**
 * Keeps what the author wrote, and drops what Mermaid made up: ticks, totals, ids of its own.
 * @param {Seen} seen
 * @param {string} source
 */
function authored(seen, source) {
  /** @param {string} word */
  const typed = (word) => word !== '' && new RegExp(`(?<![A-Za-z0-9])${word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}(?![A-Za-z0-9])`).test(source);
  /** @param {string[]} words */
  const kept = (words) => [...new Set(words)].filter(typed).sort();
  // Only graph diagrams have nodes with the author's ids, and so groups of them.
  const isGraph = kept(seen.nodes).length > 0;
  const groups = Object.entries(seen.groups).filter(([id]) => isGraph && typed(id)).map(([id, members]) => [id, kept(members)]);
  return {
    texts: kept(seen.texts.filter((word) => /\p{L}/u.test(word) && !/\*\*|`|\\n|fa:fa-/.test(word))),
    nodes: kept(seen.nodes),
    edges: seen.edges.filter((ends) => ends.every(typed)).sort(),
    groups: Object.fromEntries(groups),
  };
}

/**
 * Draws with mermaid-cli, or with Mermaid 13 where only that can. ZenUML is not part of mermaid-cli's
 * Mermaid but a plugin that passes over syntax errors, so there too the verdict is Mermaid 13's.
 * @param {import('puppeteer').Browser} browser
 * @param {string} source
 */
async function draw(browser, source) {
  const newest = () => mermaid13.render('my-svg', source).then(({ svg }) => ({ by: 'Mermaid 13.0.0', svg }), () => null);
  if (/^\s*zenuml\b/m.test(source)) return newest();
  try {
    const { data } = await renderMermaid(browser, source, 'svg', { fontEmbed: false, mermaidConfig: { suppressErrorRendering: true } });
    return { by: 'mermaid-cli 12.2.0', svg: Buffer.from(data).toString() };
  } catch {
    return newest();
  }
}

const [folder, onlyMissing] = process.argv.slice(2);
const browser = await puppeteer.launch(launchOptions());
const page = await browser.newPage();
for (const name of fs.globSync('**/*.mmd', { cwd: folder }).sort()) {
  const file = path.join(folder, name).replace(/\.mmd$/, '');
  if (onlyMissing && fs.existsSync(`${file}.json`)) continue;
  const source = fs.readFileSync(`${file}.mmd`, 'utf8');
  const drawn = await draw(browser, source);
  const facts = drawn ? { valid: true, by: drawn.by, ...authored(await page.evaluate(distil, drawn.svg), source) } : { valid: false };
  const lines = Object.entries(facts).map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`);
  fs.writeFileSync(`${file}.json`, `{\n${lines.join(',\n')}\n}\n`);
  console.log(name, drawn?.by ?? 'rejected');
}
await browser.close();
