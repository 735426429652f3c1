// Games, finished or not. A game and its outcome are one record, so no result is lost or counted twice.

import type { Saved, Snapshot } from '../engine/client.ts';
import { say } from '../messages.ts';
import { persistOnce } from './persistence.ts';
import { raiseBests } from './progress.ts';
import { read, readAll, remove, shaped, write } from './records.ts';

export type Kind = Snapshot['kind'];

/** What the engine restores a game from, and what the page finds and lists it by. */
export interface SavedGame extends Saved {
  id: string;
  kind: Kind;
  /** Empty where the computer guesses. */
  code: string;
  isStarted: boolean;
  outcome: object | undefined;
  /** Whether it is a round or a run that has ended. */
  isOver?: boolean | undefined;
  /** The path of the link that a round or a run came from. */
  invitation?: string | undefined;
  /** About the time of the last move, in milliseconds. It is higher in a later game, whatever the clock does. */
  updated: number;
}

const isValid = shaped<SavedGame>({
  id: 'string',
  kind: 'string',
  origin: 'string',
  date: 'string undefined',
  code: 'string',
  save: 'string',
  list: 'object',
  setup: 'object undefined',
  isStarted: 'boolean',
  clue: 'string undefined',
  outcome: 'object undefined',
  series: 'object undefined',
  isOver: 'boolean undefined',
  invitation: 'string undefined',
  updated: 'number',
});

/** Games that are open in this tab, but that the engine says are not worth storing. */
const unstored = new Map<string, SavedGame>();

export function gameName(kind: Kind): string {
  return kind === 'hack' ? say('hack') : say('hangman');
}

export function savedGame(id: string): SavedGame | undefined {
  return read(`game/${id}`, isValid) ?? unstored.get(id);
}

/** Every stored game, from the least recently played. */
export function savedGames(): SavedGame[] {
  return readAll('game', isValid).sort((a, b) => a.updated - b.updated);
}

export function saveGame(game: SavedGame): void {
  unstored.delete(game.id);
  write(`game/${game.id}`, game, isValid);
}

export function removeGame(id: string): void {
  remove(`game/${id}`);
}

export function isUnfinished(game: SavedGame): boolean {
  return game.isStarted && !game.outcome && !game.isOver;
}

/** Keeps a game as the engine says that it should be kept. */
export function keepGame(
  id: string,
  { kind, code, saved, keeping, run }: Pick<Snapshot, 'kind' | 'code' | 'saved' | 'keeping' | 'run'>,
  isStarted: boolean,
  invitation = savedGame(id)?.invitation,
): SavedGame {
  const outcome = typeof keeping === 'object' ? keeping.finished : undefined;
  const isOver = keeping === 'over' || undefined;
  const game = { id, kind, code, ...saved, isStarted, outcome, isOver, invitation, updated: nextMoment() };
  if (keeping === 'nothing') {
    unstored.set(id, game);
    removeGame(id);
  } else {
    saveGame(game);
  }
  if (run) raiseBests({ [run.kind]: run.score });
  if (isStarted) persistOnce();
  return game;
}

let lastMoment: number | undefined;

/** The time, unless the clock has been set back behind a stored game. */
export function nextMoment(): number {
  lastMoment = Math.max(Date.now(), (lastMoment ?? savedGames().at(-1)?.updated ?? 0) + 1);
  return lastMoment;
}

/** The local date of a time, like 2026-12-25. */
export function dateOf(time: number): string {
  const day = new Date(time);
  const parts = [day.getFullYear(), day.getMonth() + 1, day.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}

/** English has no language in its id, as in the records from when there was no other daily. */
export function dailyId(kind: Kind, date: string, language = ''): string {
  return ['daily', kind, date, language].filter(Boolean).join('-');
}
