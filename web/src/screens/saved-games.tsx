// The menu's games to go on with, and to look back at.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ask } from '../engine/client.ts';
import { say } from '../messages.ts';
import { open } from '../start.ts';
import { gameName, isUnfinished, type SavedGame, savedGames } from '../store/games.ts';
import { discard, undoDiscard } from '../store/results.ts';
import { useAnswer, useStored } from '../ui/hooks.ts';
import { labelLine } from '../ui/text.ts';

const MOST_UNFINISHED = 4;

function nameOf(game: SavedGame): string {
  return game.origin === 'reverse' ? say('page-reverse') : gameName(game.kind);
}

/** Empty until the engine has loaded. A game that it cannot read says why when it is opened. */
function useLabels(game: SavedGame): string {
  return labelLine(useAnswer(() => ask('restored', game), game.id).value?.view.labels ?? []);
}

interface RowProps {
  game: SavedGame;
  isDiscarded: boolean;
  onDiscard: () => void;
}

/** A discarded game keeps its row, so that the others stay where they were and it can be undone. */
function UnfinishedRow({ game, isDiscarded, onDiscard }: RowProps): VNode {
  const labels = useLabels(game);
  const name = nameOf(game);
  return (
    <li>
      {isDiscarded ? (
        <p class="grow discarded" role="status">
          {say('page-discarded', { game: name })} <small>{labels}</small>
        </p>
      ) : (
        <button type="button" class="grow" onClick={() => open(game)}>
          {say('page-continue', { game: name })} <small>{labels}</small>
        </button>
      )}
      {game.origin !== 'daily' && (
        <button
          type="button"
          aria-label={isDiscarded ? undefined : say('page-discard', { game: name, labels })}
          onClick={isDiscarded ? () => undoDiscard(game) : onDiscard}
        >
          {isDiscarded ? say('page-undo') : '×'}
        </button>
      )}
    </li>
  );
}

export function Unfinished(): VNode | null {
  const stored = useStored(savedGames);
  const [removed, setRemoved] = useState<SavedGame[]>([]);
  const discarded = removed.filter((game) => !stored.some(({ id }) => id === game.id));
  const unfinished = stored.filter(isUnfinished).slice(-MOST_UNFINISHED);
  const games = [...unfinished, ...discarded].sort((a, b) => b.updated - a.updated);
  const throwAway = (game: SavedGame): void => {
    setRemoved((old) => [...old.filter(({ id }) => id !== game.id), game]);
    void discard(game);
  };
  return games.length === 0 ? null : (
    <ul class="rows" aria-label={say('page-unfinished')}>
      {games.map((game) => (
        <UnfinishedRow
          key={game.id}
          game={game}
          isDiscarded={discarded.includes(game)}
          onDiscard={() => throwAway(game)}
        />
      ))}
    </ul>
  );
}

function FinishedRow({ game }: { game: SavedGame }): VNode {
  return (
    <li>
      <button type="button" class="grow" onClick={() => open(game)}>
        {say('page-reopen', { game: nameOf(game) })} <small>{useLabels(game)}</small>
      </button>
    </li>
  );
}

/** The last finished game of each kind. */
export function Finished(): VNode | null {
  const finished = useStored(savedGames).filter((game) => game.outcome ?? game.isOver);
  const games = ['hack', 'hangman'].flatMap((kind) => finished.findLast((game) => game.kind === kind) ?? []);
  return games.length === 0 ? null : (
    <ul class="rows pair" aria-label={say('page-finished')}>
      {games.map((game) => (
        <FinishedRow key={game.id} game={game} />
      ))}
    </ul>
  );
}
