import type { Page } from '@playwright/test';
import { button, expect, playPassword, playSecret, test, typeGuess } from './fixtures.ts';

/** The waves that have been played since this was last asked. Each kind of sound has its own. */
function heard(page: Page): Promise<string[]> {
  return page.evaluate(() => [...new Set((window as unknown as { waves: string[] }).waves.splice(0))]);
}

test('both games are silent until sound is chosen @desktop', async ({ page }) => {
  const [key, error, success] = ['square', 'sawtooth', 'triangle'];
  await page.addInitScript(() => {
    const waves: string[] = [];
    Object.assign(window, { waves });
    OscillatorNode.prototype.start = function (this: OscillatorNode) {
      waves.push(this.type);
    };
    OscillatorNode.prototype.stop = () => undefined;
  });
  await playSecret(page, 'walrus');
  await typeGuess(page, 'x');
  expect(await heard(page)).toEqual([]);

  await page.goto('#/settings');
  await page.getByLabel('Sound').check();
  expect(await heard(page)).toEqual([success]);
  await page.goBack();
  await expect(button(page, 'w')).toBeVisible();
  await typeGuess(page, 'z');
  expect(await heard(page)).toEqual([key, error]);
  await typeGuess(page, 'w');
  expect(await heard(page)).toEqual([key, success]);

  const [wrong = ''] = await playPassword(page, 'LANTERN');
  await page.keyboard.press('ArrowDown');
  expect(await heard(page)).toEqual([key]);
  await typeGuess(page, wrong);
  expect(await heard(page)).toEqual([key, error]);
  await typeGuess(page, 'lantern');
  expect(await heard(page)).toEqual([key, success]);
});
