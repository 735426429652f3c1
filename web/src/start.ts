// The ways to begin a game, each of which saves it.

import { ask, type List, type RoundRequest, type Setup, type Snapshot } from './engine/client.ts';
import { dailyPath, go } from './router.ts';
import {
  dailyId,
  dateOf,
  keepGame,
  type Kind,
  removeGame,
  type SavedGame,
  savedGame,
  savedGames,
} from './store/games.ts';
import { asItIsNow, listOf } from './store/lists.ts';
import { prefs } from './store/prefs.ts';
import { bests, rememberSeen, seen } from './store/progress.ts';
import { newId } from './store/records.ts';

const DAY = 24 * 60 * 60 * 1000;

/** How each new game opened, with what the dealer said of it, until its screen has shown that. */
export const openings = new Map<string, Snapshot>();

function begin(snapshot: Snapshot, id = newId(), invitation?: string): SavedGame {
  // An untouched game may still be open in another tab, so it is dropped only when it is old.
  for (const old of savedGames()) {
    const isDisposable = old.origin === 'dealt' || old.series !== undefined;
    if (isDisposable && !old.isStarted && old.updated < Date.now() - DAY) removeGame(old.id);
  }
  openings.set(id, snapshot);
  return keepGame(id, snapshot, false, invitation);
}

/** The address of a game. That of a series never names the puzzle in hand. */
export function pathOf(game: SavedGame): string {
  if (game.series) return game.invitation ?? 'series';
  return game.origin === 'reverse' ? 'reverse' : `play/${game.code}`;
}

export function open(game: SavedGame, replace = false): void {
  go(pathOf(game), { gameId: game.id, replace });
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
    level: unlessUsual((list.own ?? list.category) ? chosen.hangmanOwnLevel : chosen.hangmanLevel),
    length: unlessUsual(chosen.hangmanLength),
    chances: unlessUsual(chosen.hangmanLives),
    hasAdversary: chosen.hangmanMode === 'adversary',
    hasBookRules: chosen.hasBookRules,
  };
}

export function randomSeed(): number {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return (high % 2 ** 21) * 2 ** 32 + low;
}

export async function deal(setup: Setup, list: List): Promise<SavedGame> {
  const dealt = await ask('deal', {
    setup,
    list,
    seed: randomSeed(),
    isFallout4: prefs().isFallout4,
    seen: seen(),
  });
  rememberSeen(dealt.seen);
  return begin(dealt.snapshot);
}

/** The player's list, narrowed in Hangman to their category if it has that. */
export async function chosenList(kind: Kind): Promise<List> {
  const { list: choice, category } = prefs();
  const list = listOf(choice);
  if (kind === 'hack' || category === '') return list;
  return (await ask('categories', list)).some(({ id }) => id === category) ? { ...list, category } : list;
}

/** Deals a game with the player's options. */
export async function dealChosen(kind: Kind): Promise<SavedGame> {
  const list = await chosenList(kind);
  return deal(chosenSetup(kind, list), list);
}

/** Deals the game that follows another. */
export async function dealAfter(game: SavedGame): Promise<SavedGame> {
  const { next, nextList } = await ask('restored', game);
  return deal(next, asItIsNow(nextList));
}

export async function startRun(kind: Kind): Promise<SavedGame> {
  const { isFallout4 } = prefs();
  return begin(
    await ask('run', { kind, list: await chosenList(kind), seed: randomSeed(), isFallout4, bests: bests() }),
  );
}

export async function startRound(request: RoundRequest): Promise<SavedGame> {
  return begin(await ask('round', request));
}

/** The round or the run that was played last. */
export function lastSeries(): SavedGame | undefined {
  return savedGames().findLast((game) => game.series);
}

/** The path that a series is known by, however its link or its code was written. */
async function invitationTo({ saved }: Snapshot, text: string): Promise<string> {
  if (saved.origin === 'round') return `play/${(await ask('sharedRound', saved)).code}`;
  return /run\/.*/.exec(text)?.[0] ?? 'series';
}

/** The game of a code, a link or a command. One that was opened before goes on where it stopped. */
export async function invited(text: string): Promise<SavedGame> {
  const snapshot = await ask('invited', text, dateOf(Date.now()), prefs().isFallout4, bests());
  const { date, list, series } = snapshot.saved;
  if (series) {
    const invitation = await invitationTo(snapshot, text);
    const begun = savedGames().findLast((game) => game.invitation === invitation && invitation !== 'series');
    return begun ?? begin(snapshot, newId(), invitation);
  }
  const isSame = (game: SavedGame): boolean =>
    game.code === snapshot.code && !game.series && (date === undefined || game.date === date);
  const id = date === undefined ? newId() : dailyId(snapshot.kind, date, list.language);
  return savedGame(id) ?? savedGames().findLast(isSame) ?? begin(snapshot, id);
}

/** The language of this player's daily puzzles. */
export function dailyLanguage(): Promise<string> {
  return ask('dailyLanguage', listOf(prefs().list));
}

export async function chosenDaily(kind: Kind): Promise<SavedGame> {
  return invited(dailyPath(kind, await dailyLanguage()));
}
