// Games, finished or not. A game and its outcome are one record, so no result is lost or counted twice.

import type { GameView, List } from '../engine/client.ts';
import { read, readAll, remove, shaped, write } from './records.ts';

export type Kind = GameView['board']['kind'];
export const GAME_NAMES = { hack: 'Hack', hangman: 'Hangman' };

export interface SavedGame {
  id: string;
  kind: Kind;
  /** A secret was set on this device, so its game is left out of the stats. */
  origin: 'dealt' | 'daily' | 'link' | 'secret';
  /** The day of a daily puzzle. */
  date?: string | undefined;
  code: string;
  /** The core's line, with the puzzle and its moves. */
  save: string;
  list: List;
  level: number | undefined;
  isStarted: boolean;
  /** The clue that the player asked for, which stays on the screen. */
  clue?: string | undefined;
  outcome: object | undefined;
  /** The time of the last move, in milliseconds. */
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
  level: 'number undefined',
  isStarted: 'boolean',
  clue: 'string undefined',
  outcome: 'object undefined',
  updated: 'number',
});

export function savedGame(id: string): SavedGame | undefined {
  return read(`game/${id}`, isValid);
}

/** Every game, from the least recently played. */
export function savedGames(): SavedGame[] {
  return readAll('game', isValid).sort((a, b) => a.updated - b.updated);
}

export function saveGame(game: SavedGame): void {
  write(`game/${game.id}`, game, isValid);
}

export function removeGame(id: string): void {
  remove(`game/${id}`);
}

/** The local date, like 2026-12-25. */
export function today(): string {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}

export function dailyId(kind: Kind, date: string): string {
  return `daily-${kind}-${date}`;
}
