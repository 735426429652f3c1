// The one selection of a Hack board.

import type { Locator, Page } from '@playwright/test';
import { answered, boardWords, button, expect, inspect, playPassword, test } from './fixtures.ts';

const prompt = (page: Page): Locator => page.getByLabel('Your guess');

async function lit(page: Page): Promise<string> {
  return (await page.locator('.cells .pointed, .word-list .chosen bdi').allInnerTexts()).join('');
}

async function expectEnterToPlay(page: Page, word: string): Promise<void> {
  await expect.poll(() => lit(page)).toBe(word);
  await answered(page, () => page.keyboard.press('Enter'));
  await expect(page.locator('.log li bdi').last()).toHaveText(word);
}

for (const hint of ['key', 'button']) {
  test(`Enter plays the word of a hint from its ${hint}, wherever the arrows were @desktop`, async ({
    page,
  }) => {
    await playPassword(page, 'LANTERN');
    await page.keyboard.press('ArrowDown');
    await answered(page, () => (hint === 'key' ? page.keyboard.press('?') : button(page, 'Hint').click()));
    const [, word = ''] = /^Guess (\w+)/.exec(await page.locator('.message').innerText()) ?? [];
    await expectEnterToPlay(page, word);
  });
}

test('the pointer and typing move the selection that Enter plays @desktop', async ({ page }) => {
  const [first = '', second = ''] = await playPassword(page, 'MIGRAINE');
  await page.keyboard.press('ArrowUp');
  await button(page, first).hover();
  await expectEnterToPlay(page, first);

  await page.keyboard.type(second.slice(0, -1).toLowerCase());
  const completed = await page.locator('.prompt .aside').innerText();
  expect(completed.slice(0, -1)).toBe(second.slice(0, -1));
  await button(page, new RegExp(`^${first}`)).hover();
  await expect(prompt(page)).toHaveValue(second.slice(0, -1).toLowerCase());
  await inspect(page, 'hack-typing');
  await expectEnterToPlay(page, completed);
});

for (const [list, view] of [
  ['en', 'dump'],
  ['fa', 'dump'],
  ['en', 'list'],
] as const) {
  test(`the arrows reach every word of the ${view} in ${list} @desktop`, async ({ page }) => {
    await page.goto('#/options/hack');
    await page.getByRole('radio', { name: '5' }).check();
    await page.getByLabel('Words').selectOption(list);
    await button(page, 'Play').click();
    const words = await boardWords(page);
    const targets = await page.locator('.dump button').count();
    if (view === 'list') await button(page, 'Show list').click();
    const reached = new Set<string | null>();
    for (let step = 0; step < targets; step++) {
      await page.keyboard.press('ArrowDown');
      reached.add(await prompt(page).getAttribute('placeholder'));
    }
    expect([...reached]).toEqual(expect.arrayContaining(words));
  });
}

test('the right arrow crosses to the other column @desktop', async ({ page }) => {
  await playPassword(page, 'LANTERN');
  await page.keyboard.press('ArrowDown');
  for (let step = 0; step < 12; step++) await page.keyboard.press('ArrowRight');
  expect(Number(await page.locator('.dump :focus').getAttribute('data-cell'))).toBeGreaterThanOrEqual(
    17 * 12,
  );
});
