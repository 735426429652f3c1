// Times level 5 deals in WebAssembly and in the native program, over the same seeds, in CPU time.
// Node runs the module on V8, as Chromium does. Needs a build of the site, and bash.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { Engine, initSync } from '../wasm/engine.js';

const SEEDS = 100;
const ROUNDS = 5;
const program = process.env['LEXLOCK'] ?? '../target/release/lexlock';

initSync({ module: readFileSync('wasm/engine_bg.wasm') });
const engine = Engine.start();
engine.supply('lists/en-common', readFileSync('../data/lists/en-common.txt', 'utf8'));

/** @param {number} level @returns {number} milliseconds a deal */
function inWasm(level) {
  const list = { language: '', keepsAccents: false };
  const start = process.cpuUsage();
  for (let seed = 1; seed <= SEEDS; seed++) {
    engine.deal({ setup: { kind: 'hack', level }, list, seed, isFallout4: false, seen: {} });
  }
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / SEEDS;
}

/** @param {number} level @returns {number} milliseconds a deal */
function natively(level) {
  const script = `for seed in $(seq ${SEEDS}); do "$0" deal hack --difficulty ${level} --seed $seed >/dev/null || exit; done; times`;
  const children =
    execFileSync('bash', ['-c', script, program], {
      encoding: 'utf8',
      env: { ...process.env, LC_ALL: 'C' },
    }).split('\n')[1] ?? '';
  const seconds = [...children.matchAll(/(\d+)m([\d.]+)s/g)].map(([, m, s]) => 60 * Number(m) + Number(s));
  return (1000 * seconds.reduce((sum, part) => sum + part)) / SEEDS;
}

// A level 1 deal needs next to no search, so it measures the rest: starting up, and laying out.
// Other work on the machine only adds time, so the rounds alternate and the least of each counts.
const rounds = Array.from({ length: ROUNDS }, () => [inWasm(5), inWasm(1), natively(5), natively(1)]);
const least = (/** @type {number} */ column) => Math.min(...rounds.map((round) => round[column] ?? NaN));
const [wasm, native] = [least(0) - least(1), least(2) - least(3)];
console.log(
  `Level 5, mean of ${SEEDS} seeds: ${wasm.toFixed(1)} ms in WebAssembly, ${native.toFixed(1)} ms natively.`,
);
console.log(`Ratio: ${(wasm / native).toFixed(2)}`);
