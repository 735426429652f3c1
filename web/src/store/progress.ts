// What carries over from game to game: the best runs, and the words that have been dealt.

import type { Bests, Seen } from '../../wasm/engine.js';
import { read, shaped, write } from './records.ts';

type Scores = Required<Bests>;

const areBests = shaped<Scores>({ hack: 'number', hangman: 'number' });
const isSeen = shaped<Seen>({ lists: 'object' });

export function bests(): Scores {
  const { hack = 0, hangman = 0 } = read('bests', areBests) ?? {};
  return { hack, hangman };
}

export function raiseBests({ hack = 0, hangman = 0 }: Bests): void {
  const old = bests();
  if (hack <= old.hack && hangman <= old.hangman) return;
  write('bests', { hack: Math.max(hack, old.hack), hangman: Math.max(hangman, old.hangman) }, areBests);
}

export function seen(): Seen {
  return { lists: read('seen', isSeen)?.lists ?? [] };
}

export function rememberSeen(words: Seen): void {
  if (JSON.stringify(words) !== JSON.stringify(seen())) write('seen', words, isSeen);
}
