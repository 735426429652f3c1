// Times pictures from the file to the advice, in the page and in the native program, by turns.
// The page's time is the CPU time of all of Chromium's processes, so decoding and drawing count.
// Usage: node scripts/bench-pictures.js PICTURE...   Needs a build of the site, and bash.

import { spawnSync } from 'node:child_process';
import { solvePicture, withSolver } from './site.js';

const program = process.env['LEXLOCK'] ?? '../target/release/lexlock';

/** @param {string} path @returns {number} milliseconds */
function natively(path) {
  const script = 'TIMEFORMAT="%U %S"; time "$0" solve hack --json --image "$1" >/dev/null 2>&1 || exit';
  const env = { ...process.env, LC_ALL: 'C' };
  const { status, stderr } = spawnSync('bash', ['-c', script, program, path], { encoding: 'utf8', env });
  if (status !== 0) throw new Error(`${program} could not read ${path}`);
  return 1000 * stderr.split(' ').reduce((sum, part) => sum + Number(part), 0);
}

/** @param {number[]} times */
function median(times) {
  return [...times].sort((a, b) => a - b)[times.length >> 1]?.toFixed(0) ?? '–';
}

await withSolver(async (page, browser) => {
  const session = await browser.newBrowserCDPSession();
  const spent = async () => {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  };
  /** @type {number[]} */ const inPage = [];
  /** @type {number[]} */ const native = [];
  // Asking for a file loads the reader, which is done by the time that a person has chosen one.
  await page.waitForTimeout(5000);
  const idle = await spent();
  await Promise.all([page.waitForEvent('filechooser'), page.getByLabel('Choose a picture').click()]);
  await page.waitForTimeout(5000);
  console.log(`Loading the reader: ${median([(await spent()) - idle])} ms.`);
  for (const path of process.argv.slice(2)) {
    await page.getByLabel('Choose a picture').waitFor();
    // The last screen has to be drawn before the count starts.
    await page.waitForTimeout(2000);
    const before = await spent();
    await solvePicture(page, path);
    inPage.push((await spent()) - before);
    native.push(natively(path));
    await page.getByRole('button', { name: 'New terminal' }).click();
  }
  console.log(`The first picture: ${median(inPage.slice(0, 1))} ms in the page.`);
  console.log(
    `Median of the rest: ${median(inPage.slice(1))} ms, and ${median(native.slice(1))} ms natively.`,
  );
});
