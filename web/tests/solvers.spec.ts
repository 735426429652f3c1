import type { Locator, Page } from '@playwright/test';
import { button, expect, inspect, spoken, test } from './fixtures.ts';

const advice = (page: Page): Locator => page.getByRole('region', { name: 'Advice' });

async function solve(page: Page, words: string): Promise<void> {
  await page.goto('#/solve/hack');
  await page.getByLabel('Words on the screen').fill(words);
  await button(page, 'Solve').click();
}

test('the Hack solver leads to the password', async ({ page }) => {
  const password = 'VICARAGE';
  await page.goto('#/solve/hack');
  await inspect(page, 'solver-entry');
  await button(page, 'Try an example').click();
  await expect(spoken(page)).toContainText('The win is sure: all 10 possible words can be found in 4 tries.');
  await inspect(page, 'solver');
  const advised = page.locator('.verdict bdi');
  for (let word = await advised.innerText(); word !== password; word = await advised.innerText()) {
    await button(
      page,
      String(Array.from(word).filter((letter, at) => letter === password[at]).length),
    ).click();
    await expect(advised).not.toHaveText(word);
  }
  await button(page, 'It worked').click();
  await expect(advice(page)).toContainText(`Unlocked ${password}`);
  await inspect(page, 'solver-done');
});

test('another guess, duds, tries, a late word, a contradiction and undo', async ({ page }) => {
  await solve(page, 'save, HELP\nwipe lark\n\nstep away exit save');
  await page.getByText('Add a word or set the tries').click();
  await page.getByLabel('A word you missed').fill('side');
  await button(page, 'Add').click();
  await expect(page.getByRole('heading', { name: '8 candidates' })).toBeVisible();
  await button(page, /^SAVE/).click();
  await button(page, '1').click();
  await expect(advice(page)).toContainText('3 tries left');
  await page.getByLabel('Tries left').selectOption('2');
  await expect(advice(page)).toContainText('SIDE cannot be the password');
  await page.reload();
  await button(page, 'A trick restored my tries').click();
  await expect(advice(page)).toContainText('4 tries left');
  await button(page, /^LARK/).click();
  await button(page, 'It’s a dud').click();
  await expect(page.getByRole('heading', { name: '2 candidates' })).toBeVisible();
  await button(page, /^EXIT/).click();
  await button(page, '3').click();
  await expect(advice(page)).toContainText('No word fits every clue. Without EXIT=3');
  await inspect(page, 'solver-contradiction');
  await button(page, 'Undo').click();
  await expect(page.getByRole('heading', { name: '2 candidates' })).toBeVisible();
});

test('a pasted screen is read, with its wrapped words and tricks @phone', async ({ page }) => {
  const rows = [
    '0xF5C0 #$MEND;;(%)! 0xF5F0 ND!!*+-/:;=?',
    '0xF5CC !!*+-/:;=?MI 0xF5FC $$LAND;;;;;;',
    '0xF5D8 ND$$%%^^__|| 0xF608 !!*+-/:;=?@@',
    '0xF5E4 !!*+-/:;=?FI 0xF614 !!*+-/:;=?@@',
  ];
  await solve(page, `3 ATTEMPT(S) LEFT\n\n${rows.join('\n')}`);
  await expect(page.locator('.word-list bdi')).toHaveText(['MEND', 'MIND', 'FIND', 'LAND']);
  await expect(advice(page)).toContainText('3 tries left');
  await page.getByText('1 bracket trick').click();
  await expect(page.getByText('(%)')).toBeVisible();
});

test('a word of another length is named, and the typing is kept @phone', async ({ page }) => {
  await solve(page, 'mend mind fnd land');
  await expect(page.getByRole('alert')).toContainText('FND has 3 letters');
  await expect(page.getByLabel('Words on the screen')).toHaveValue('mend mind fnd land');
});

test('the Hangman solver follows the typing, and names a contradiction', async ({ page }) => {
  await page.goto('#/solve/hangman');
  await page.getByLabel('The word so far').fill('.an..an');
  await page.getByLabel('Wrong letters').fill('e s');
  await expect(advice(page).getByRole('listitem').filter({ hasText: 'hangman' })).toBeVisible();
  await expect(spoken(page)).toContainText(/Guess '[^anes]'/);
  await inspect(page, 'hangman-solver');
  await page.getByLabel('Wrong letters').fill('a');
  await expect(advice(page)).toContainText("'a' is shown in the pattern");
});
