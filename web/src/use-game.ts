// A game on the screen, kept in step with storage and so with other tabs.

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Action, ask, type Board, type Snapshot, type View } from './engine/client.ts';
import { reasonOf, say, worded } from './messages.ts';
import { openings } from './start.ts';
import { keepGame, type SavedGame, savedGame } from './store/games.ts';
import { watch } from './store/records.ts';
import { playSound, type Sound } from './ui/sound.ts';

export interface Turn extends Snapshot {
  game: SavedGame;
  /** The answer to the last action, or why it was refused. */
  message: string;
  /** What was just done, unless it was refused. */
  action: Action | undefined;
  /** Counts the changes, so that a repeated message is shown and spoken again. */
  number: number;
  /** Counts the puzzles of a series that this screen has shown. */
  puzzle: number;
  /** Whether it is the first that is shown of its puzzle. */
  isOpening: boolean;
}

export type Act = (action: Action) => void;

/** Runs one task at a time across tabs, where the browser can. */
async function locked(name: string, task: () => Promise<void>): Promise<void> {
  const state = { hasRun: false };
  const run = (): Promise<void> => {
    state.hasRun = true;
    return task();
  };
  try {
    await navigator.locks.request(name, run);
  } catch (error) {
    if (state.hasRun) throw error;
    await run();
  }
}

/** How many of the player's moves have gone badly, and how many well. */
function tally(board: Board): { misses: number; hits: number } {
  if (board.kind === 'hack')
    return { misses: board.clues.length, hits: board.log.length - board.clues.length };
  if (board.kind === 'reverse') return { misses: 0, hits: 0 };
  return {
    misses: board.wrong.length + board.wrongWords.length,
    hits: board.tried.length - board.wrong.length,
  };
}

function soundOf(before: View, after: View): Sound | undefined {
  if (after.progress !== 'playing' && before.progress === 'playing') {
    const hasPlayerWon = after.progress === (after.board.kind === 'reverse' ? 'lost' : 'won');
    return hasPlayerWon ? 'won' : 'lost';
  }
  if (tally(after.board).misses > tally(before.board).misses) return 'error';
  return tally(after.board).hits > tally(before.board).hits ? 'success' : undefined;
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
  const show = (game: SavedGame, snapshot: Snapshot, message: string, action?: Action): void => {
    const { number = 0, puzzle = 0, view } = shown.current ?? {};
    const isOpening =
      !view || (view.progress !== 'playing' && snapshot.view.progress === 'playing' && !!view.series);
    shown.current = {
      ...snapshot,
      game,
      message,
      action,
      number: number + 1,
      puzzle: puzzle + Number(isOpening),
      isOpening,
    };
    setTurn(shown.current);
  };
  const refuse = (error: unknown): void => {
    if (!shown.current) return setProblem(reasonOf(error));
    playSound('error');
    const reply = { said: undefined, advised: undefined };
    show(shown.current.game, { ...shown.current, reply }, reasonOf(error));
  };
  const enqueue = (task: () => Promise<void>): void => {
    queue.current = queue.current.then(task).catch(refuse);
  };

  useLayoutEffect(() => {
    const catchUp = async (): Promise<void> => {
      const game = latest();
      if (game.save === shown.current?.game.save) return;
      const opening = openings.get(game.id);
      openings.delete(game.id);
      const snapshot = opening?.saved.save === game.save ? opening : await ask('show', game);
      show(game, snapshot, shown.current ? say('page-other-tab') : worded(snapshot.reply.said));
    };
    enqueue(catchUp);
    return watch(() => enqueue(catchUp));
  }, [opened.id]);

  const act: Act = (action) => {
    const play = async (): Promise<void> => {
      const snapshot = await ask('act', latest(), action);
      const sound = shown.current && soundOf(shown.current.view, snapshot.view);
      if (sound) playSound(sound);
      show(keepGame(opened.id, snapshot, true), snapshot, worded(snapshot.reply.said), action);
    };
    playSound('key');
    setPending((count) => count + 1);
    enqueue(() => locked(`lexlock/${opened.id}`, play).finally(() => setPending((count) => count - 1)));
  };

  return { turn, problem, isBusy: pending > 0, act };
}
