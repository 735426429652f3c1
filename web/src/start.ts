// The ways to begin a game, each of which saves it.

import { ask, type List, type Setup, type Snapshot } from './engine/client.ts';
import { dailyPath, go } from './router.ts';
import {
  dailyId,
  keepGame,
  type Kind,
  removeGame,
  type SavedGame,
  savedGame,
  savedGames,
  today,
} from './store/games.ts';
import { listOf } from './store/lists.ts';
import { prefs } from './store/prefs.ts';
import { newId } from './store/records.ts';

const DAY = 24 * 60 * 60 * 1000;

/** How each new game opened, with what the dealer said of it, until its screen has shown that. */
export const openings = new Map<string, Snapshot>();

function begin(snapshot: Snapshot, id = newId()): SavedGame {
  // An untouched game may still be open in another tab, so it is dropped only when it is old.
  for (const old of savedGames()) {
    if (old.origin === 'dealt' && !old.isStarted && old.updated < Date.now() - DAY) removeGame(old.id);
  }
  openings.set(id, snapshot);
  return keepGame(id, snapshot, false);
}

export function open(game: SavedGame, replace = false): void {
  go(game.origin === 'reverse' ? 'reverse' : `play/${game.code}`, { gameId: game.id, replace });
}

/** Options keep 0 for the usual number, which a set-up leaves out. */
export function unlessUsual(number: number): number | undefined {
  return number === 0 ? undefined : number;
}

function chosenSetup(kind: Kind, list: List): Setup {
  const chosen = prefs();
  if (kind === 'hack') {
    return {
      kind,
      level: chosen.hackLevel,
      length: unlessUsual(chosen.hackLength),
      chances: unlessUsual(chosen.hackTries),
      hasAdversary: chosen.hackMode === 'adversary',
      isUnfair: chosen.hackMode === 'unfair',
    };
  }
  return {
    kind,
    level: unlessUsual(list.own ? chosen.hangmanOwnLevel : chosen.hangmanLevel),
    length: unlessUsual(chosen.hangmanLength),
    chances: unlessUsual(chosen.hangmanLives),
    hasAdversary: chosen.hangmanMode === 'adversary',
    hasBookRules: chosen.hasBookRules,
  };
}

export async function deal(setup: Setup, list: List): Promise<SavedGame> {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  const seed = (high % 2 ** 21) * 2 ** 32 + low;
  return begin(await ask('deal', { setup, list, seed, isFallout4: prefs().isFallout4 }));
}

/** Deals a game with the player's options. */
export function dealChosen(kind: Kind): Promise<SavedGame> {
  const list = listOf(prefs().list);
  return deal(chosenSetup(kind, list), list);
}

/** Deals the game that follows another. */
export async function dealAfter(game: SavedGame): Promise<SavedGame> {
  const { next, nextList } = await ask('show', game);
  return deal(next, nextList);
}

/** The game of a code, a link or a command. One that was opened before goes on where it stopped. */
export async function invited(text: string): Promise<SavedGame> {
  const snapshot = await ask('invited', text, today(), prefs().isFallout4);
  const { date, list } = snapshot.saved;
  if (date === undefined)
    return savedGames().findLast((game) => game.code === snapshot.code) ?? begin(snapshot);
  const id = dailyId(snapshot.kind, date, list.language);
  return savedGame(id) ?? begin(snapshot, id);
}

/** The language of this player's daily puzzles. */
export function dailyLanguage(): Promise<string> {
  return ask('dailyLanguage', listOf(prefs().list));
}

export async function chosenDaily(kind: Kind): Promise<SavedGame> {
  return invited(dailyPath(kind, await dailyLanguage()));
}
