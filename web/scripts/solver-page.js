// Opens the built site's Hack solver in Chromium, as on a phone, for the scripts that give it pictures.

import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { preview } from 'vite';

const executablePath = process.env['CHROMIUM'] ?? ['/usr/bin/chromium'].find(existsSync);

/** @typedef {import('@playwright/test').Page} Page */

/** @param {(page: Page, browser: import('@playwright/test').Browser) => Promise<void>} use */
export async function withSolver(use) {
  const server = await preview({ logLevel: 'warn', preview: { host: '127.0.0.1', port: 0 } });
  const browser = await chromium.launch(executablePath ? { executablePath } : {});
  try {
    const page = await browser.newPage({
      viewport: { width: 360, height: 694 },
      deviceScaleFactor: 2,
      hasTouch: true,
      isMobile: true,
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
    });
    await page.goto(`${server.resolvedUrls?.local[0] ?? ''}#/solve/hack`);
    await use(page, browser);
  } finally {
    await browser.close();
    await server.close();
  }
}

/** Chooses a picture, and waits for the advice. @param {Page} page @param {string} path */
export async function solvePicture(page, path) {
  await page.getByLabel('Choose a picture').setInputFiles(path);
  await page.locator('.marked').waitFor({ timeout: 120_000 });
}
