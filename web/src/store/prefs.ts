// The player's choices.

import { read, shaped, write } from './records.ts';

const DEFAULTS = {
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
};

export type Prefs = typeof DEFAULTS;

const types = Object.entries(DEFAULTS).map(([name, value]) => [name, `${typeof value} undefined`]);
const isValid = shaped<Partial<Prefs>>(Object.fromEntries(types) as Record<keyof Prefs, string>);

export function prefs(): Prefs {
  return { ...DEFAULTS, ...read('prefs', isValid) };
}

export function setPrefs(changes: Partial<Prefs>): void {
  write('prefs', { ...read('prefs', isValid), ...changes }, isValid);
}
