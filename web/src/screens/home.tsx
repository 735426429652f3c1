// The menu.

import type { VNode } from 'preact';
import { Drawing } from '../hangman/drawing.tsx';
import { say } from '../messages.ts';
import { dailyLanguage } from '../start.ts';
import { dailyId, dateOf, gameName, type Kind, savedGame } from '../store/games.ts';
import { prefs } from '../store/prefs.ts';
import { useAnswer, useStored } from '../ui/hooks.ts';
import { Notices, useHeading } from '../ui/page.tsx';
import { Finished, Unfinished } from './saved-games.tsx';

/** Each screen's path, and the ids of its name and its blurb. */
const MORE = [
  ['solve/hack', 'page-hack-solver', 'page-hack-solver-blurb'],
  ['solve/hangman', 'page-hangman-solver', 'page-hangman-solver-blurb'],
  ['round', 'page-round', 'page-round-blurb'],
  ['words', 'page-your-words', 'page-your-words-blurb'],
  ['friend', 'page-friend', 'page-friend-blurb'],
  ['reverse', 'page-reverse', 'page-reverse-blurb'],
] as const;

function GameCard({ kind, blurb, art }: { kind: Kind; blurb: string; art: VNode }): VNode {
  const { value: language } = useAnswer(dailyLanguage, useStored(prefs).list);
  const isDailyDone =
    language !== undefined && savedGame(dailyId(kind, dateOf(Date.now()), language))?.outcome !== undefined;
  const name = <span class="unseen"> {gameName(kind)}</span>;
  return (
    <section class="card panel">
      <div>
        <h2>{gameName(kind)}</h2>
        <p>{blurb}</p>
      </div>
      {art}
      <div class="tools">
        <a class="button primary" href={`#/new/${kind}`}>
          {say('page-play')}
          {name}
        </a>
        {kind === 'hangman' && (
          <a class="button" href="#/categories">
            {say('page-categories')}
          </a>
        )}
        <a class="button" href={`#/run/${kind}`}>
          {say('page-run')}
          {name}
        </a>
        <a class="button" href={`#/today/${kind}`}>
          {say('page-daily')}
          {name}
          {isDailyDone && <span class="done" role="img" aria-label={say('page-done')} />}
        </a>
        <a class="button" href={`#/options/${kind}`}>
          {say('page-options')}
          {name}
        </a>
      </div>
    </section>
  );
}

export function Home(): VNode {
  const heading = useHeading(say('page-home-title'));
  const dump = (
    <pre class="art" dir="ltr" aria-hidden="true">
      {'%$'}
      <b>MEND</b>
      {'#;\n[*=]:'}
      <b>LIN</b>
      {'\n'}
      <b>E</b>
      {'/!?{@+-\n^'}
      <mark>MINE</mark>
      {'(.)'}
    </pre>
  );
  return (
    <div class="page wide home">
      <header>
        <h1 ref={heading} tabIndex={-1}>
          lexlock
        </h1>
        <p>{say('page-tagline')}</p>
      </header>
      <main class="stack">
        <Notices />
        <Unfinished />
        <div class="pair">
          <GameCard kind="hack" blurb={say('page-hack-blurb')} art={dump} />
          <GameCard
            kind="hangman"
            blurb={say('page-hangman-blurb')}
            art={<Drawing name={useStored(prefs).drawing} board={{ lives: 5, fullLives: 7, gallows: 7 }} />}
          />
        </div>
        <Finished />
        <nav class="pair" aria-label={say('page-more-games')}>
          {MORE.map(([path, name, blurb]) => (
            <a key={path} class="tile" href={`#/${path}`}>
              <strong>{say(name)}</strong> <span>{say(blurb)}</span>
            </a>
          ))}
        </nav>
      </main>
      <footer>
        <nav aria-label={say('page-your-data')}>
          <a href="#/stats">{say('page-stats')}</a>

          <a href="#/settings">{say('page-settings')}</a>
        </nav>
        <p>{say('page-privacy')}</p>
      </footer>
    </div>
  );
}
