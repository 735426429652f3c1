// The menu.

import type { VNode } from 'preact';
import { Gallows } from '../hangman/gallows.tsx';
import { open } from '../start.ts';
import { dailyId, GAME_NAMES, type Kind, removeGame, savedGame, savedGames, today } from '../store/games.ts';
import { useStored } from '../ui/hooks.ts';
import { StorageWarnings, useHeading } from '../ui/page.tsx';
import { describe } from './play.tsx';

const MOST_UNFINISHED = 4;
const MORE = [
  ['solve/hack', 'Hack solver', 'Stuck at a real terminal? Get the best guess.'],
  ['solve/hangman', 'Hangman solver', 'The best letter for any position.'],
  ['friend', 'Two players', 'Set a word, then pass the phone or send a link.'],
  ['reverse', 'Computer guesses', 'Think of a word and see if it finds it.'],
] as const;

function Unfinished(): VNode | null {
  const games = useStored(savedGames).filter((game) => game.isStarted && !game.outcome);
  return games.length === 0 ? null : (
    <ul class="rows" aria-label="Unfinished games">
      {games
        .slice(-MOST_UNFINISHED)
        .reverse()
        .map((game) => (
          <li key={game.id}>
            <button type="button" class="grow" onClick={() => open(game)}>
              Continue {GAME_NAMES[game.kind]} <small>{describe(game)}</small>
            </button>
            {game.origin !== 'daily' && (
              <button
                type="button"
                aria-label={`Discard ${GAME_NAMES[game.kind]}, ${describe(game)}`}
                onClick={() => removeGame(game.id)}
              >
                ×
              </button>
            )}
          </li>
        ))}
    </ul>
  );
}

function GameCard({ kind, blurb, art }: { kind: Kind; blurb: string; art: VNode }): VNode {
  const isDailyDone = useStored(() => savedGame(dailyId(kind, today()))?.outcome !== undefined);
  const name = <span class="unseen"> {GAME_NAMES[kind]}</span>;
  return (
    <section class="card panel">
      <div>
        <h2>{GAME_NAMES[kind]}</h2>
        <p>{blurb}</p>
      </div>
      {art}
      <div class="tools">
        <a class="button primary" href={`#/new/${kind}`}>
          Play{name}
        </a>
        <a class="button" href={`#/daily/${kind}`}>
          Daily{name}
          {isDailyDone && <span class="done" role="img" aria-label="done" />}
        </a>
        <a class="button" href={`#/options/${kind}`}>
          Options{name}
        </a>
      </div>
    </section>
  );
}

export function Home(): VNode {
  const heading = useHeading('lexlock: Hack and Hangman, with solvers');
  const dump = (
    <pre class="art" aria-hidden="true">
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
        <p>Two word games, and the solvers that beat them.</p>
      </header>
      <main class="stack">
        <StorageWarnings />
        <Unfinished />
        <div class="pair">
          <GameCard kind="hack" blurb="Find the password in a memory dump, in four tries." art={dump} />
          <GameCard kind="hangman" blurb="Find the word, a letter at a time." art={<Gallows parts={7} />} />
        </div>
        <nav class="pair" aria-label="Solvers and more games">
          {MORE.map(([path, name, blurb]) => (
            <a key={path} class="tile" href={`#/${path}`}>
              <strong>{name}</strong> <span>{blurb}</span>
            </a>
          ))}
        </nav>
      </main>
      <footer>
        <nav aria-label="Your data">
          <a href="#/stats">Stats</a>
          <a href="#/words">Your words</a>
          <a href="#/settings">Settings</a>
        </nav>
        <p>Nothing you type leaves this device.</p>
      </footer>
    </div>
  );
}
