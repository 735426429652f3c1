// Times level 5 deals in WebAssembly, in CPU time. Node runs the module on V8, as Chromium does.
// Needs a build of the site. `cargo bench -p lexlock-core --bench hack` has the native times.

import { readFileSync } from 'node:fs';
import { Engine, initSync } from '../wasm/engine.js';

const DEALS = 1000;

initSync({ module: readFileSync('wasm/engine_bg.wasm') });
const engine = Engine.start();
engine.supply('lists/en-common', readFileSync('../data/lists/en-common.txt', 'utf8'));

/** @param {number} seed @returns {number} milliseconds */
function timeDeal(seed) {
  const list = { language: '', keepsAccents: false };
  const start = process.cpuUsage();
  engine.deal({ setup: { kind: 'hack', level: 5 }, list, seed, isFallout4: false, seen: {} });
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

const times = Array.from({ length: DEALS }, (_, seed) => timeDeal(seed)).sort((a, b) => a - b);
const [median, worst] = [times[DEALS / 2], times.at(-1)].map((time) => time?.toFixed(0));
console.log(`${DEALS} deals of level 5: median ${median} ms, worst ${worst} ms`);
