// A short check in the browsers that the other tests do not use.

import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { By, Key, type WebDriver } from 'selenium-webdriver';
import { startHost } from '../host.ts';
import { nativeJson } from '../program.ts';
import { BROWSERS, withBrowser } from './drivers.ts';

/** Longer than the time in which the page takes a second key or tap for a slip. */
const PAUSE_MS = 500;

async function expectText(driver: WebDriver, text: string): Promise<void> {
  const shown = (): Promise<string> =>
    driver.executeScript<string>('return document.body.innerText').catch(() => '');
  await expect.poll(shown, { timeout: 90_000 }).toContain(text);
  await driver.sleep(PAUSE_MS);
}

async function look(driver: WebDriver, name: string): Promise<void> {
  const folder = process.env['SCREENSHOTS'];
  if (folder)
    writeFileSync(
      `${folder}/${test.info().title.split(' ')[0] ?? ''}-${name}.png`,
      await driver.takeScreenshot(),
      'base64',
    );
  expect(await driver.executeScript('return document.documentElement.scrollWidth <= innerWidth')).toBe(true);
}

async function playHack(driver: WebDriver, url: string): Promise<void> {
  const { code, words, password } = nativeJson('deal', 'hack', '--seed', '1') as {
    code: string;
    words: string[];
    password: string;
  };
  await driver.get(`${url}#/play/${code}`);
  await expectText(driver, '4 tries left');
  await driver
    .findElement(By.css('.prompt input'))
    .sendKeys(words.find((word) => word !== password) ?? '', Key.ENTER);
  await expectText(driver, '3 tries left');
  await driver.navigate().refresh();
  await expectText(driver, '3 tries left');
  await look(driver, 'hack');
  await driver.findElement(By.css(`.dump button[aria-label="${password}"]`)).click();
  await expectText(driver, 'Unlocked. You win!');
}

async function playHangman(driver: WebDriver, url: string): Promise<void> {
  await driver.get(`${url}#/words`);
  await expectText(driver, 'Or paste the words');
  await driver.findElement(By.css('textarea')).sendKeys('walrus');
  for (const label of ['Read the list', 'Save the list', 'Play Hangman', 'x', 'Best letter']) {
    await expectText(driver, label);
    await driver.findElement(By.xpath(`(//button|//a)[normalize-space()="${label}"]`)).click();
  }
  await expectText(driver, '1 word fits');
  await driver.navigate().refresh();
  await expectText(driver, '6 lives left');
  await look(driver, 'hangman');
  await driver.actions().sendKeys('walrus').perform();
  await expectText(driver, 'You win!');
}

async function readPicture(driver: WebDriver, url: string): Promise<void> {
  const { best } = nativeJson('solve', 'hack', '--image', 'tests/terminal.jpg');
  await driver.get(`${url}#/solve/hack`);
  await expectText(driver, 'Choose a picture');
  await driver.executeScript(
    (picture: string) => {
      const chosen = new DataTransfer();
      chosen.items.add(
        new File([Uint8Array.from(atob(picture), (byte) => byte.charCodeAt(0))], 'terminal.jpg'),
      );
      const input = document.querySelector<HTMLInputElement>('input[type=file]');
      if (input) input.files = chosen.files;
      input?.dispatchEvent(new Event('change'));
    },
    readFileSync('tests/terminal.jpg', 'base64'),
  );
  await expectText(driver, `What likeness did ${String(best)} get?`);
  await look(driver, 'picture');
}

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(`${name} plays both games, reads a picture, and reloads with the host gone`, async () => {
    const host = await startHost();
    await withBrowser(browser, async (driver) => {
      await playHack(driver, host.url);
      await playHangman(driver, host.url);
      await readPicture(driver, host.url);
      await driver.get(`${host.url}#/settings`);
      await expectText(driver, 'Ready to play offline');
      await look(driver, 'settings');
      host.stop();
      // Firefox's driver refreshes past the service worker, so the page is loaded under its other name.
      await driver.get(`${host.url}index.html#/stats`);
      await expectText(driver, 'Won 100%');
    }).finally(host.stop);
  });
}
