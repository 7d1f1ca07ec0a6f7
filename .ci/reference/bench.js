// Times undine beside Mermaid 13 and mermaid-cli on the diagrams in examples, and prints the ratios as Markdown.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import mermaid13 from 'mermaid13';
import { launchOptions } from './browser.js';

const root = path.resolve(import.meta.dirname, '../..');
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'undine-bench-'));
process.on('exit', () => fs.rmSync(scratch, { recursive: true }));

/**
 * The median time of a job, in milliseconds.
 * @param {number} runs
 * @param {() => unknown} job
 */
function median(runs, job) {
  const times = Array.from({ length: runs }, () => {
    const start = performance.now();
    job();
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[runs >> 1];
}

/** @param {string[]} args */
const go = (...args) => execFileSync('go', args, { cwd: root, encoding: 'utf8', env: { ...process.env, CGO_ENABLED: '0' } });

/** @param {(string | number)[]} cells */
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);

async function warm() {
  const output = go('test', '-run=^$', '-bench=^BenchmarkRender$', '-benchtime=300ms', '-cpu=1', '.');
  const ours = [...output.matchAll(/^BenchmarkRender\/(\S+)\s+\d+\s+([\d.]+) ns/gm)]
    .map(([, name, ns]) => ({ name, micros: Number(ns) / 1000, source: fs.readFileSync(`${root}/examples/${name}.mmd`, 'utf8') }));
  for (const { source } of ours) await mermaid13.render('d', source);
  row('Example', 'undine µs', 'Mermaid 13 µs', 'Times');
  row('---', '--:', '--:', '--:');
  let logs = 0;
  for (const { name, micros, source } of ours) {
    const batch = () => Array.from({ length: 50 }, () => mermaid13.renderSync(source));
    median(8, batch); // lets the compiler warm up
    const theirs = (median(9, batch) * 1000) / 50;
    logs += Math.log(theirs / micros);
    row(name, Math.round(micros), Math.round(theirs), (theirs / micros).toFixed(1));
  }
  row('geometric mean', '', '', Math.exp(logs / ours.length).toFixed(1));
}

function wholeProcess() {
  const undine = `${scratch}/undine`;
  const input = `${root}/examples/flowchart.mmd`;
  const modules = `${import.meta.dirname}/node_modules`;
  go('build', '-o', undine, './cmd/undine');
  fs.writeFileSync(`${scratch}/browser.json`, JSON.stringify(launchOptions()));
  // A shell starts the runs, because this large process takes milliseconds to fork.
  const loop = 'for ((i = 0; i < $0; i++)); do "$@" || exit; done';
  /** @param {number} runs @param {string[]} command */
  const time = (runs, ...command) => median(3, () => execFileSync('bash', ['-c', loop, String(runs), ...command], { stdio: 'ignore' })) / runs;
  /** @param {string} format @param {string} rival @param {number} theirs */
  const compare = (format, rival, theirs) => {
    const ours = time(50, undine, 'render', '-o', `${scratch}/ours.${format}`, input);
    row(format.toUpperCase(), rival, ours.toFixed(1), Math.round(theirs), Math.round(theirs / ours));
  };
  row('Format', 'Against', 'undine ms', 'Their ms', 'Times');
  row('---', '---', '--:', '--:', '--:');
  compare('svg', 'Mermaid 13', time(4, process.execPath, `${modules}/mermaid13/dist/cli.js`, 'render', '--format', 'svg', input));
  for (const format of ['svg', 'png', 'pdf']) {
    compare(format, 'mermaid-cli 12.2.0',
      time(1, `${modules}/.bin/mmdc`, '-p', `${scratch}/browser.json`, '-i', input, '-o', `${scratch}/theirs.${format}`));
  }
}

console.log(`${os.cpus()[0].model}, ${os.availableParallelism()} cores; ${go('env', 'GOVERSION').trim()}; Node ${process.version}\n`);
await warm();
console.log();
wholeProcess();
