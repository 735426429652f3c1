// The player's choices.

import { read, shaped, write } from './records.ts';

const DEFAULTS = {
  /** The language of the interface, or empty for the browser's. */
  ui: '',
  theme: 'green',
  hasMotion: true,
  hasSound: false,
  /** A language with a built-in list, or the id of one of the player's lists. */
  list: 'en',
  hackLevel: 3,
  hackMode: 'classic',
  /** Here and below, 0 leaves the choice to the dealer. */
  hackLength: 0,
  hackTries: 0,
  isFallout4: false,
  hasNotebook: false,
  showsWordList: false,
  knowsHack: false,
  hangmanLevel: 3,
  hangmanOwnLevel: 0,
  hangmanMode: 'classic',
  hangmanLength: 0,
  hangmanLives: 0,
  hasBookRules: false,
  reverseLives: 0,
  /** The id of Hangman's category, or empty for all words. */
  category: '',
  /** The picture of Hangman's lives, or `none`. */
  drawing: 'gallows',
  roundWords: 0,
  roundLives: 0,
  roundDrawing: 'snowman',
  roundShowsClues: false,
  roundIsShuffled: true,
};

export type Prefs = typeof DEFAULTS;

const types = Object.entries(DEFAULTS).map(([name, value]) => [name, `${typeof value} undefined`]);
export const arePrefs = shaped<Partial<Prefs>>(Object.fromEntries(types) as Record<keyof Prefs, string>);

export function prefs(): Prefs {
  return { ...DEFAULTS, ...read('prefs', arePrefs) };
}

export function setPrefs(changes: Partial<Prefs>): void {
  write('prefs', { ...read('prefs', arePrefs), ...changes }, arePrefs);
}
