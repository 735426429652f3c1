// The ways to begin a game, each of which saves it.

import { ask, type DealRequest, type GameView, type List } from './engine/client.ts';
import { go } from './router.ts';
import {
  dailyId,
  type Kind,
  removeGame,
  type SavedGame,
  savedGame,
  savedGames,
  saveGame,
  today,
} from './store/games.ts';
import { listOf } from './store/lists.ts';
import { prefs } from './store/prefs.ts';
import { newId } from './store/records.ts';

const DAY = 24 * 60 * 60 * 1000;

/** What the dealer said of a game, until its screen has shown it. */
export const dealerNotes = new Map<string, string | undefined>();

export function keep(view: GameView, source: Pick<SavedGame, 'origin'> & Partial<SavedGame>): SavedGame {
  const { code, save, list, level, outcome } = view;
  const facts = { kind: view.board.kind, code, save, list, level, outcome };
  const game = { id: newId(), ...facts, isStarted: false, updated: Date.now(), ...source };
  // An untouched game may still be open in another tab, so it is dropped only when it is old.
  for (const old of savedGames()) {
    if (old.origin === 'dealt' && !old.isStarted && old.updated < game.updated - DAY) removeGame(old.id);
  }
  saveGame(game);
  dealerNotes.set(game.id, view.said);
  return game;
}

export function open(game: SavedGame, replace = false): void {
  go(`play/${game.code}`, { gameId: game.id, replace });
}

/** A request for an ordinary game. */
export function plainRequest(kind: Kind, list: List): DealRequest {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  const seed = (high % 2 ** 21) * 2 ** 32 + low;
  const terms = { hasAdversary: false, isUnfair: false, hasBookRules: false, isFallout4: prefs().isFallout4 };
  return { kind, list, seed, level: undefined, length: undefined, chances: undefined, ...terms };
}

function chosenRequest(kind: Kind): DealRequest {
  const chosen = prefs();
  const list = listOf(chosen.list);
  const hangmanLevel = list.own ? chosen.hangmanOwnLevel : chosen.hangmanLevel;
  const [mode, level, length, chances] =
    kind === 'hack'
      ? [chosen.hackMode, chosen.hackLevel, chosen.hackLength, chosen.hackTries]
      : [chosen.hangmanMode, hangmanLevel, chosen.hangmanLength, chosen.hangmanLives];
  return {
    ...plainRequest(kind, list),
    level: level || undefined,
    length: length || undefined,
    chances: chances || undefined,
    hasAdversary: mode === 'adversary',
    isUnfair: mode === 'unfair',
    hasBookRules: chosen.hasBookRules,
  };
}

/** Deals a game with the player's options. */
export async function deal(kind: Kind): Promise<SavedGame> {
  const request = chosenRequest(kind);
  return keep(await ask('deal', request), { origin: 'dealt', list: request.list });
}

export async function daily(kind: Kind): Promise<SavedGame> {
  const date = today();
  const id = dailyId(kind, date);
  const saved = savedGame(id);
  if (saved) return saved;
  const view = await ask(
    'start',
    kind === 'hack' ? { dailyHack: date } : { dailyHangman: date },
    prefs().isFallout4,
  );
  return savedGame(id) ?? keep(view, { id, origin: 'daily', date });
}

/** The game of a link. One that was opened before goes on where it stopped. */
export async function fromCode(code: string): Promise<SavedGame> {
  const view = await ask('start', { code }, prefs().isFallout4);
  return savedGames().findLast((game) => game.code === view.code) ?? keep(view, { origin: 'link' });
}
