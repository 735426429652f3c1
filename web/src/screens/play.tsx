// Opens a game, by dealing it or from a link, and shows it.

import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { HackGame } from '../hack/game.tsx';
import { HangmanGame } from '../hangman/game.tsx';
import { say } from '../messages.ts';
import type { Route } from '../router.ts';
import { Standing } from '../series/standing.tsx';
import { dealAfter, dealChosen, invited, lastSeries, open, pathOf } from '../start.ts';
import { gameName, type Kind, type SavedGame, savedGame } from '../store/games.ts';
import { useAnswer } from '../ui/hooks.ts';
import { Busy, Page, Problem } from '../ui/page.tsx';
import { labelLine } from '../ui/text.ts';
import { useGame } from '../use-game.ts';

function Game({ opened }: { opened: SavedGame }): VNode {
  const { turn, problem, isBusy, act } = useGame(opened);
  const board = turn?.view.board;
  return (
    <Page title={gameName(opened.kind)} detail={labelLine(turn?.view.labels ?? [])} isWide>
      <Problem text={problem} />
      <div key={turn?.puzzle} class="game" aria-busy={isBusy}>
        {turn?.view.series && <Standing series={turn.view.series} />}
        {turn && board?.kind === 'hack' && <HackGame turn={turn} board={board} act={act} />}
        {turn && board?.kind === 'hangman' && <HangmanGame turn={turn} board={board} act={act} />}
      </div>
    </Page>
  );
}

/** Waits for a game to begin, and then takes its place in the tab's history. A link has no kind yet. */
export function Starting({ kind, begin }: { kind?: Kind; begin: () => Promise<SavedGame> }): VNode {
  const [attempt, setAttempt] = useState(0);
  const { value: game, problem: cause } = useAnswer(begin, attempt);
  useLayoutEffect(() => game && open(game, true), [game]);
  return (
    <Page title={kind ? gameName(kind) : say('page-puzzle-link')} isWide={!cause}>
      {cause ? (
        <div class="stack">
          <Problem text={kind ? say('page-not-dealt', { cause }) : say('page-bad-link', { cause })} />
          {!kind && <p>{say('page-bad-link-help')}</p>}
          <div class="tools">
            <a class="button primary" href={kind ? `#/options/${kind}` : '#/'}>
              {kind ? say('page-change-options') : say('page-go-to-menu')}
            </a>
            <button type="button" onClick={() => setAttempt(attempt + 1)}>
              {say('page-try-again')}
            </button>
          </div>
        </div>
      ) : (
        <Busy text={say('page-dealing')} />
      )}
    </Page>
  );
}

/** Deals with the player's options, unless it follows a game. */
export function NewGame({ kind, afterId }: { kind: Kind; afterId: string | undefined }): VNode {
  const begin = (): Promise<SavedGame> => {
    const last = afterId === undefined ? undefined : savedGame(afterId);
    return last ? dealAfter(last) : dealChosen(kind);
  };
  return <Starting kind={kind} begin={begin} />;
}

export function Play({ path, gameId }: Route): VNode {
  const [game] = useState(() => (gameId === undefined ? undefined : savedGame(gameId)));
  if (game && pathOf(game) === path) return <Game opened={game} />;
  const begun = path === 'series' ? lastSeries() : undefined;
  return <Starting begin={() => (begun ? Promise.resolve(begun) : invited(path.replace(/^play\//, '')))} />;
}
