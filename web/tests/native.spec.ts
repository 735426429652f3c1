// The page against the terminal program, which LEXLOCK names.

import { answered, button, expect, playSecret, result, test } from './fixtures.ts';
import { nativeCode } from './program.ts';

const SEEDS = 100;

for (const kind of ['hack', 'hangman']) {
  test(`${SEEDS} seeds deal the same ${kind} puzzles as the native program @desktop`, async ({
    page,
    host,
  }) => {
    test.slow();
    await page.goto('');
    for (let number = 0; number < SEEDS; number++) {
      // Half the seeds need more than 32 bits. Some deals are in Persian and Chinese.
      const [high, low] = [number % 2, number];
      const level = (number % 5) + 1;
      const list = ['fa', 'zh'][number % 11] ?? 'en';
      const record = JSON.stringify({ version: 1, list, hackLevel: level, hangmanLevel: level });
      await page.evaluate(
        ({ record, words, kind }) => {
          localStorage.clear();
          localStorage.setItem('lexlock/prefs', record);
          crypto.getRandomValues = () => Uint32Array.from(words);
          location.hash = `#/new/${kind}`;
        },
        { record, words: [high, low], kind },
      );
      const seed = String(high * 2 ** 32 + low);
      const code = nativeCode(
        'deal',
        kind,
        '--seed',
        seed,
        '--difficulty',
        String(level),
        ...(list === 'en' ? [] : ['--lang', list]),
      );
      await expect(page, `seed ${seed}`).toHaveURL(`${host.url}#/play/${code}`);
    }
  });

  test.describe('late in the evening, west of Greenwich', () => {
    test.use({ timezoneId: 'America/Los_Angeles' });

    test(`the daily ${kind} is the native one for the local date @desktop`, async ({ page, host }) => {
      await page.clock.setFixedTime('2028-03-01T05:00:00Z');
      await page.goto(`#/daily/${kind}`);
      await expect(page).toHaveURL(`${host.url}#/play/${nativeCode('daily', kind, '--date', '2028-02-29')}`);
    });
  });
}

// The page normalises text with the browser's tables, and the program with its own.
test('text is tidied and folded as in the native program @desktop', async ({ page, host }) => {
  const secrets = [
    ['cre\u0300me bru\u0302le\u0301e', '', 'cremblu'],
    ['Ba\u0308r', 'de', 'bäar'],
    ['\ufb01ｓｈ', '', 'fish'],
    ['Vie\u0302\u0323t', 'vi', 'viêt'],
    ['\ufedb\ufef4\ufeda', 'fa', 'کی'],
    ['λόγος', 'el', 'λογσ'],
    ['и\u0306од', 'ru', 'йод'],
  ] as const;
  for (const [secret, language, letters] of secrets) {
    await playSecret(page, secret, { language });
    const code = nativeCode('deal', 'hangman', '--secret', secret, ...(language ? ['--lang', language] : []));
    await expect(page).toHaveURL(`${host.url}#/play/${code}`);
    for (const letter of letters) await answered(page, () => button(page, letter).click());
    await expect(result(page)).toContainText('You win!');
  }
});
