// The games that count in the stats: those finished here, and results without a game, discarded or imported.

import { ask, type Played } from '../engine/client.ts';
import { dateOf, nextMoment, removeGame, type SavedGame, savedGames, saveGame } from './games.ts';
import { isOnlyInMemory, readAll, remove, shaped, write } from './records.ts';

/** `updated` orders it among the saved games. */
type Result = Played & { updated: number };

const hasGames = shaped<{ games: Result[] }>({ games: 'object' });
const isValid = (fields: Record<string, unknown>): fields is { games: Result[] } =>
  hasGames(fields) && Array.isArray(fields.games) && fields.games.every(Boolean);

function resultOf(game: SavedGame, outcome: object, updated: number): Result {
  return {
    id: game.id,
    date: dateOf(updated),
    daily: game.date,
    language: game.date === undefined ? '' : (game.list.language ?? ''),
    words: '',
    isOwnList: game.list.own !== undefined && game.origin !== 'link',
    outcome,
    updated,
  };
}

/** In the order that they ended. */
export async function results(): Promise<Played[]> {
  const counted = await ask('countedOrigins');
  const own = savedGames().flatMap((game) =>
    game.outcome && counted.includes(game.origin) ? resultOf(game, game.outcome, game.updated) : [],
  );
  const others = readAll('results', isValid).flatMap(({ games }) => games);
  return [...own, ...others].sort((a, b) => a.updated - b.updated);
}

/** They go in one record, so that storage takes all or none. It is false if it took none. */
export function addResults(id: string, played: Played[]): boolean {
  const now = nextMoment();
  const dayOf = (game: Played): number => new Date(`${game.date}T00:00`).getTime();
  const games = played.map((game, at) => ({ ...game, updated: Math.min(dayOf(game) + at, now) }));
  write(`results/${id}`, { games }, isValid);
  return !isOnlyInMemory(`results/${id}`);
}

export function removeResults(id: string): void {
  remove(`results/${id}`);
}

/** A game in which a life was lost counts as lost, or discarding would save a streak. */
export async function discard(game: SavedGame): Promise<void> {
  // One that the engine cannot read has to be discarded all the same.
  const loss = await ask('forfeit', game).catch(() => undefined);
  if (loss?.outcome)
    write(`results/${game.id}`, { games: [resultOf(game, loss.outcome, nextMoment())] }, isValid);
  removeGame(game.id);
}

export function undoDiscard(game: SavedGame): void {
  saveGame(game);
  removeResults(game.id);
}
