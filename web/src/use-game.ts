// A game on the screen, kept in step with storage and so with other tabs.

import { useEffect, useRef, useState } from 'preact/hooks';
import { type Action, ask, type GameView } from './engine/client.ts';
import { dealerNotes } from './start.ts';
import { type SavedGame, savedGame, saveGame } from './store/games.ts';
import { watch } from './store/records.ts';
import { messageOf } from './ui/text.ts';

export interface Turn {
  game: SavedGame;
  view: GameView;
  /** The answer to the last action, or why it was refused. */
  message: string;
  /** Counts the changes, so that a repeated message is shown and spoken again. */
  number: number;
}

export type Act = (action: Action) => void;

/** Runs one task at a time across tabs, where the browser can. */
async function locked(name: string, task: () => Promise<void>): Promise<void> {
  const state = { hasRun: false };
  const run = (): Promise<void> => ((state.hasRun = true), task());
  try {
    await navigator.locks.request(name, run);
  } catch (error) {
    if (state.hasRun) throw error;
    await run();
  }
}

export function useGame(opened: SavedGame): {
  turn: Turn | undefined;
  problem: string;
  isBusy: boolean;
  act: Act;
} {
  const [turn, setTurn] = useState<Turn>();
  const [problem, setProblem] = useState('');
  const [pending, setPending] = useState(0);
  const shown = useRef<Turn | undefined>(undefined);
  const queue = useRef(Promise.resolve());

  const latest = (): SavedGame => savedGame(opened.id) ?? shown.current?.game ?? opened;
  const show = (game: SavedGame, view: GameView, message: string): void => {
    shown.current = { game, view, message, number: (shown.current?.number ?? 0) + 1 };
    setTurn(shown.current);
  };
  const enqueue = (task: () => Promise<void>): void => {
    queue.current = queue.current.then(task).catch((error: unknown) => {
      if (shown.current) show(shown.current.game, shown.current.view, messageOf(error));
      else setProblem(messageOf(error));
    });
  };

  useEffect(() => {
    const catchUp = async (): Promise<void> => {
      const game = latest();
      if (game.save === shown.current?.game.save) return;
      const message = shown.current ? 'The game went on in another tab.' : (dealerNotes.get(game.id) ?? '');
      dealerNotes.delete(game.id);
      show(game, await ask('show', game.save), message);
    };
    enqueue(catchUp);
    return watch(() => enqueue(catchUp));
  }, [opened.id]);

  const act: Act = (action) => {
    const play = async (): Promise<void> => {
      const before = latest();
      const view = await ask('act', before.save, before.list, action);
      const { save, outcome, said = '' } = view;
      const clue = action === 'describe' ? said : before.clue;
      const game = { ...before, save, outcome, clue, isStarted: true, updated: Date.now() };
      if (!before.outcome) saveGame(game);
      show(game, view, action === 'describe' ? '' : said);
    };
    setPending((count) => count + 1);
    enqueue(() => locked(`lexlock/${opened.id}`, play).finally(() => setPending((count) => count - 1)));
  };

  return { turn, problem, isBusy: pending > 0, act };
}
