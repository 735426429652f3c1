import type { Locator, Page } from '@playwright/test';
import {
  answered,
  boardWords,
  button,
  expect,
  finishHangman,
  inspect,
  result,
  test,
  typeGuess,
  winHack,
} from './fixtures.ts';

const report = (page: Page): Locator => page.getByRole('region', { name: 'What was read' });

async function paste(page: Page, words: string): Promise<void> {
  await page.goto('#/words');
  await page.getByLabel('Or paste the words').fill(words);
  await button(page, 'Read the list').click();
}

async function upload(page: Page, files: Record<string, Buffer>): Promise<void> {
  await page.goto('#/words');
  await page
    .getByLabel('Choose a file')
    .setInputFiles(Object.entries(files).map(([name, buffer]) => ({ name, buffer, mimeType: '' })));
}

test('a pasted list plays both games, after a reload too', async ({ page }) => {
  const words = ['MIND', 'MEND', 'FIND', 'LAND', 'LANE', 'MILE', 'FOLD', 'BEND'];
  await paste(page, [...words, 'mind'].map((word, at) => `${at + 1}. ${word}`).join('\n'));
  await expect(report(page)).toContainText('Read 8 words');
  await expect(report(page)).toContainText('Skipped 1 (already in the list)');
  await inspect(page, 'words');
  await page.reload();
  await page.goto('#/new/hack');
  expect(words).toEqual(expect.arrayContaining(await boardWords(page)));
  await winHack(page);
  await page.goto('#/new/hangman');
  await expect(page.locator('.detail')).toHaveText(/^mind, mend…$/i);
  await finishHangman(page);
  expect(words).toContain(await page.locator('.answer').innerText());
});

test('a UTF-16 spreadsheet keeps its hints, and markup stays text @desktop', async ({ page }) => {
  const table = '\ufeffWord;Hint\r\n<b>Bär</b>;<img src=x onerror=alert(1)> in the woods\r\n';
  await upload(page, { '<i>animals.csv': Buffer.from(table, 'utf16le') });
  await expect(report(page)).toContainText('<b>Bär</b>');
  await expect(button(page, /^<i>animals.csv/)).toBeVisible();
  await page.getByRole('link', { name: 'Play Hangman' }).click();
  await answered(page, () => button(page, 'Clue').click());
  await expect(page.locator('.clue')).toContainText('<img src=x onerror=alert(1)> in the woods');
  await page.keyboard.type('bar');
  await expect(page.locator('.answer')).toHaveText('<b>Bär</b>');
  await expect(page.locator('.meaning')).toContainText('<img');
  await expect(page.locator('main img, main b')).toHaveCount(0);
});

test('a dictionary is read with its .aff, and deals no blocked word @desktop', async ({ page }) => {
  await upload(page, {
    'x.dic': Buffer.from('3\nshit/S\ncaf\xe9s/S\nfuck\n', 'latin1'),
    'x.aff': Buffer.from('SET ISO8859-1\n'),
  });
  await expect(report(page)).toContainText('It is a dictionary');
  await page.getByRole('link', { name: 'Play Hangman' }).click();
  for (let game = 0; game < 6; game++) {
    await typeGuess(page, 'cafes');
    await expect(result(page)).toContainText('You win!The word is cafés');
    await button(page, 'Next game').click();
  }
});

test('a file that is no list, and a list too small for Hack, are explained @phone', async ({ page }) => {
  await upload(page, { 'photo.png': Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1') });
  await expect(page.getByRole('alert')).toContainText('it is a binary file');
  await paste(page, '# nothing yet');
  await expect(page.getByRole('alert')).toContainText('no words');
  await paste(page, 'apple\npear');
  await page.getByRole('link', { name: 'Play Hack' }).click();
  await expect(page.getByRole('alert')).toContainText('a board needs 5');
  await inspect(page, 'no-deal');
});

test('a game outlives the list that it was dealt from @desktop', async ({ page }) => {
  await paste(page, 'walrus');
  await page.getByRole('link', { name: 'Play Hangman' }).click();
  await typeGuess(page, 'w');
  await page.goto('#/words');
  page.once('dialog', (dialog) => void dialog.accept());
  await button(page, /^Remove/).click();
  await page.goto('');
  await button(page, /^Continue Hangman/).click();
  await answered(page, () => button(page, 'Best letter').click());
  await expect(page.locator('.message')).toContainText('The list of this game, walrus…, is gone.');
  await typeGuess(page, 'walrus');
  await page.getByText('Review your guesses').click();
  await expect(page.getByRole('list', { name: 'Review' })).toContainText('w: a hit');
});

test('an unclear list names the field that settles it @phone', async ({ page }) => {
  await paste(page, 'red green blue pink gold');
  await expect(page.getByRole('alert')).toContainText('choose “Format”: lines or “Format”: inline');
  await inspect(page, 'words-unclear');
  await page.getByLabel('Format').selectOption('inline');
  await button(page, 'Read the list').click();
  await expect(report(page)).toContainText('Read 5 words');
  await page.getByLabel('Format').selectOption('lines');
  await button(page, 'Read the list').click();
  await expect(report(page)).toContainText('Read 1 word');
  await expect(button(page, /^Remove/)).toHaveCount(1);
});
