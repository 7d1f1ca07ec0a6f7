// Times the DSH plugin's engine, its thread included, beside Mermaid 13 in the same Node, and prints Markdown.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';

const root = path.resolve(import.meta.dirname, '../..');
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'undine-bench-'));
process.on('exit', () => fs.rmSync(scratch, { recursive: true }));

/** @param {(string | number)[]} cells */
const row = (...cells) => console.log(`| ${cells.map((c) => (typeof c === 'number' ? c.toFixed(c < 10 ? 2 : 0) : c)).join(' | ')} |`);

/** @param {() => unknown} job */
async function milliseconds(job) {
  const start = performance.now();
  await job();
  return performance.now() - start;
}

/**
 * Prints the medians of the last half of the runs, which take turns so that noise hits both alike.
 * @param {string} name
 * @param {number} runs
 * @param {() => unknown} ours
 * @param {() => unknown} theirs
 */
async function compare(name, runs, ours, theirs) {
  /** @type {number[][]} */
  const times = [];
  while (times.length < runs) times.push([await milliseconds(ours), await milliseconds(theirs)]);
  const [a, b] = [0, 1].map((side) => times.slice(runs >> 1).map((pair) => pair[side]).sort((x, y) => x - y)[runs >> 2]);
  row(name, a, b, a / b);
}

const tarball = `${scratch}/plugin.tgz`;
execFileSync('go', ['run', './examples/dsh-plugin/pack', '-o', tarball], { cwd: root });
execFileSync('tar', ['xzf', tarball, '-C', scratch]);
const megabytes = (/** @type {string} */ file) => (fs.statSync(file).size / 1e6).toFixed(1);
console.log(`Package ${megabytes(tarball)} MB, WebAssembly ${megabytes(`${scratch}/package/wasm/undine.wasm`)} MB; Node ${process.version}\n`);

const { Engine } = await import(pathToFileURL(`${scratch}/package/host/engine.js`).href);
/** @type {import('../../examples/dsh-plugin/host/engine.js').Engine} */
const engine = new Engine({});
/** @type {typeof import('mermaid13').default} */
let mermaid13;

/** @param {string} source */
async function render(source) {
  if (!(await engine.render(source)).svg) throw new Error(`cannot draw ${source}`);
}
const validate = (/** @type {string} */ code) => engine.call('tool', { name: 'mermaid_validate' }, JSON.stringify({ code }));

let edits = 0;
/** Mermaid remembers sources that it has parsed, so each call gets a new one. @param {string} source */
const fresh = (source) => `${source}\n%% ${edits++}\n`;

/** A flowchart that is a tree with a cross link at every seventh node. @param {number} nodes */
function flowchart(nodes) {
  const link = (/** @type {number} */ i) => `n${i >> 1} --> n${i}[Step ${i}]${i % 7 ? '' : `\nn${i - 5} -->|retry| n${i}`}`;
  return `flowchart TD\n${Array.from({ length: nodes - 1 }, (_, i) => link(i + 1)).join('\n')}`;
}

row('Job', 'Plugin ms', 'Mermaid 13 ms', 'Ratio');
row('---', '--:', '--:', '--:');
await compare('Load', 1, () => engine.open(), async () => (mermaid13 = (await import('mermaid13')).default));
for (const [when, nodes, runs] of /** @type {const} */ ([['First', 12, 1], ['First', 400, 1], ['Warm', 12, 3000], ['Warm', 400, 60]])) {
  const source = flowchart(nodes);
  await compare(`${when} validate, ${nodes} nodes`, runs, () => validate(fresh(source)), () => mermaid13.parse(fresh(source)));
  await compare(`${when} render, ${nodes} nodes`, runs, () => render(fresh(source)), () => mermaid13.render('d', fresh(source)));
}

/** @type {string[]} Those in which a last line may be a comment. */
const examples = [];
for (const file of fs.globSync(`${root}/examples/*.mmd`)) {
  const source = fs.readFileSync(file, 'utf8');
  if ((await engine.render(fresh(source))).svg) examples.push(source);
}
const each = (/** @type {(source: string) => unknown} */ draw) => async () => {
  for (const source of examples) await draw(fresh(source));
};
await compare(`Warm render, ${examples.length} examples in a row`, 200, each(render), each((source) => mermaid13.render('d', source)));
await engine.close();
