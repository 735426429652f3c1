import {
  answered,
  button,
  expect,
  expectStats,
  finishHangman,
  inspect,
  result,
  setSecret,
  test,
  typeGuess,
} from './fixtures.ts';
import { nativeCode } from './program.ts';

test('a link carries a word and its clue to a friend, for whom alone it counts', async ({
  page,
  browser,
  host,
}) => {
  await setSecret(page, 'ice cream', { clue: '<script>alert(1)</script> cold' });
  await button(page, 'Make a link').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  expect(link).toMatch(/#\/play\/[0-9A-Z]+$/);
  await inspect(page, 'friend');

  const friend = await browser.newPage({ baseURL: host.url });
  await friend.goto(link);
  await answered(friend, () => button(friend, 'Clue').click());
  await expect(friend.locator('.clue')).toHaveText('Clue: <script>alert(1)</script> cold');
  await typeGuess(friend, 'ice cream');
  await friend.goto(`${link.toLowerCase()}%20).`);
  await expect(result(friend)).toContainText('You win!');
  await expectStats(friend, 'Hangman', 1, 1);
  await friend.close();

  await page.goto(link);
  await typeGuess(page, 'ice cream');
  await expectStats(page, 'Hangman', 0);
});

test('a broken link gets a clear message @phone', async ({ page }) => {
  await page.goto('#/new/hack');
  await expect(page).toHaveURL(/#\/play\//);
  const messages = {
    [page.url().slice(0, -3)]: 'has a typo, or part of it is missing',
    '#/play/<img src=x>': 'has a typo',
    '#/play/%E0%A4%A': 'This link cannot be played',
    '#/play/1<2': "no code holds '<'",
    '#/pla': 'leads to no page',
    '#/constructor': 'leads to no page',
    '#/play/': 'part of it is missing',
  };
  for (const [link, message] of Object.entries(messages)) {
    await page.goto(link);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await inspect(page, 'broken-link');
});

test('a code from the terminal can be typed in, and each theme is readable', async ({ page }) => {
  await page.goto('#/new/hack');
  await expect(page).toHaveURL(/#\/play\//);
  const link = page.url();
  for (const theme of ['Amber', 'Light', 'High contrast']) {
    await page.goto('#/settings');
    await page.getByRole('radio', { name: theme }).check();
    await inspect(page, `settings-${theme}`);
    await page.getByLabel('Play a puzzle code').fill(link.replace(/.*\//, ' '));
    await button(page, 'Play').click();
    await expect(page).toHaveURL(link);
    await expect(page.locator('.dump')).toBeVisible();
    await inspect(page, `hack-${theme}`);
  }
});

test('the code field takes a command, a link in brackets and a daily link @desktop', async ({
  page,
  host,
}) => {
  await page.clock.setFixedTime('2027-03-05T12:00:00');
  const code = nativeCode('deal', 'hack', '--seed', '1');
  const invitations = {
    [`lexlock play ${code}`]: code,
    [`(${host.url}#/play/${code}%20)`]: code,
    [`${host.url}#/daily/hack/fa)`]: nativeCode('daily', 'hack', '--date', '2027-03-05', '--lang', 'fa'),
  };
  for (const [text, expected] of Object.entries(invitations)) {
    await page.goto('#/settings');
    await page.getByLabel('Play a puzzle code').fill(text);
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(`${host.url}#/play/${expected}`);
  }
});

test('the menu’s daily follows the language, and the plain link stays English @desktop', async ({ page }) => {
  await page.goto('#/settings');
  await page.getByLabel('Words').selectOption('fa');
  await page.goto('#/');
  await page.getByRole('link', { name: 'Daily Hangman' }).click();
  await expect(page.locator('.detail')).toHaveText(/^daily [\d-]+ · Persian$/);
  await finishHangman(page);
  await page.goto('#/');
  await expect(page.getByRole('link', { name: 'Daily Hangman done' })).toBeVisible();
  await page.goto('#/daily/hangman/fa');
  await expect(result(page)).toContainText('lexlock Hangman (Persian)');
  await page.goto('#/daily/hangman');
  await expect(page.locator('.detail')).toHaveText(/^daily [\d-]+ · English$/);
  await expect(page.locator('.keys')).toBeVisible();
});

test('the game after a code keeps its level and its adversary @desktop', async ({ page }) => {
  const code = nativeCode('deal', 'hangman', '--difficulty', '1', '--adversary', '--lives', '2');
  await page.goto(`#/play/${code}`);
  await finishHangman(page);
  await button(page, 'Next game').click();
  await expect(page.locator('.detail')).toHaveText('adversary · level 1 · very easy · English');
  await expect(page.getByText('2 lives left', { exact: true })).toBeVisible();
});

test('nothing moves when the device or the player asks so @desktop', async ({ page }) => {
  const animation = expect(page.locator('.row').first());
  await page.goto('#/new/hack');
  await animation.toHaveCSS('animation-name', 'none');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await animation.toHaveCSS('animation-name', 'appear');
  await page.goto('#/settings');
  await page.getByLabel('Animation').uncheck();
  await page.goBack();
  await animation.toHaveCSS('animation-name', 'none');
});
