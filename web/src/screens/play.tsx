// Opens a game, by dealing it or from its code, and shows it.

import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { HackGame } from '../hack/game.tsx';
import { HangmanGame } from '../hangman/game.tsx';
import { fromCode, open } from '../start.ts';
import { GAME_NAMES, type Kind, type SavedGame, savedGame } from '../store/games.ts';
import { useAnswer } from '../ui/hooks.ts';
import { Busy, Page, Problem } from '../ui/page.tsx';
import { LEVEL_NAMES } from '../ui/text.ts';
import { useGame } from '../use-game.ts';

export function describe({ origin, date = '', level }: SavedGame): string {
  if (origin === 'daily') return `daily ${date}`;
  if (origin === 'secret') return 'two players';
  if (level === undefined) return origin === 'link' ? 'from a link' : 'any word';
  return `level ${level} · ${LEVEL_NAMES[level] ?? ''}`;
}

function Game({ opened }: { opened: SavedGame }): VNode {
  const { turn, problem, isBusy, act } = useGame(opened);
  const board = turn?.view.board;
  return (
    <Page title={GAME_NAMES[opened.kind]} detail={describe(opened)} isWide>
      <Problem text={problem} />
      <div class="game" aria-busy={isBusy}>
        {turn && board?.kind === 'hack' && <HackGame turn={turn} board={board} act={act} />}
        {turn && board?.kind === 'hangman' && <HangmanGame turn={turn} board={board} act={act} />}
      </div>
    </Page>
  );
}

/** Waits for a game to begin, and then takes its place in the tab's history. */
export function Starting({ kind, begin }: { kind?: Kind; begin: () => Promise<SavedGame> }): VNode {
  const [attempt, setAttempt] = useState(0);
  const { value: game, problem } = useAnswer(begin, attempt);
  useLayoutEffect(() => game && open(game, true), [game]);
  return (
    <Page title={kind ? GAME_NAMES[kind] : 'Puzzle link'} isWide={!problem}>
      {problem ? (
        <div class="stack">
          <Problem text={`${kind ? 'No game was dealt' : 'This link cannot be played'}. ${problem}`} />
          {!kind && (
            <p>Links are long, and some apps cut them short. Ask for it again, and copy all of it.</p>
          )}
          <div class="tools">
            <a class="button primary" href={kind ? `#/options/${kind}` : '#/'}>
              {kind ? 'Change options' : 'Go to the menu'}
            </a>
            <button type="button" onClick={() => setAttempt(attempt + 1)}>
              Try again
            </button>
          </div>
        </div>
      ) : (
        <Busy text="Dealing" />
      )}
    </Page>
  );
}

/** Mail and chat programs escape links, and leave the signs of their sentence on the end. */
function unwrapped(code: string): string {
  const bare = (text: string): string => text.replace(/[/.,;:!?)\]>]+$/, '');
  try {
    return bare(decodeURIComponent(code));
  } catch {
    return bare(code);
  }
}

export function Play({ code, gameId }: { code: string; gameId: string | undefined }): VNode {
  const [game] = useState(() => (gameId === undefined ? undefined : savedGame(gameId)));
  return game?.code === code ? <Game opened={game} /> : <Starting begin={() => fromCode(unwrapped(code))} />;
}
