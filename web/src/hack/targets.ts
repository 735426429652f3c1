// The words and tricks that can be selected, and where the arrow keys lead among them.

import type { BoardWord, HackView } from '../engine/client.ts';

export interface Target {
  /** The cell of the dump at which it starts, which names it. */
  cell: number;
  text: string;
  /** A trick has none. */
  word: BoardWord | undefined;
  /** Its place on the screen, in cells and rows. */
  x: number;
  y: number;
}

/** A row's cells, and the address beside them. */
const COLUMN_WIDTH = 18;
/** Sideways, a row counts as this many cells, so that the selection keeps its height. */
const ROW_COST = 8;

/** Down the left column of the dump, and then down the right. */
export function targetsOf(board: HackView): Target[] {
  const height = board.rows.length / 2;
  return board.rows.flatMap((row, number) =>
    row.spans
      .filter((span) => span.cell === number * row.cells.length + span.column)
      .map((span) => {
        const word = span.word === undefined ? undefined : board.words[span.word];
        return {
          cell: span.cell,
          text: word?.text ?? row.cells.slice(span.column, span.column + span.width).join(''),
          word,
          x: Math.floor(number / height) * COLUMN_WIDTH + span.column,
          y: number % height,
        };
      }),
  );
}

/** As the list shows them: the words, and then the tricks. */
export function inListOrder(targets: Target[], board: HackView): Target[] {
  const words = board.words.flatMap((word) => targets.filter((target) => target.word === word));
  return [...words, ...targets.filter((target) => !target.word)];
}

/** The next target in their order, or the one before. It wraps, so one key reaches them all. */
export function stepped(targets: Target[], from: Target | undefined, step: 1 | -1): Target | undefined {
  if (!from) return targets.at(step > 0 ? 0 : -1);
  const at = targets.findIndex((target) => target.cell === from.cell);
  if (at >= 0) return targets.at((at + step) % targets.length);
  // A trick that was used is gone, but its place is still known.
  return step > 0
    ? (targets.find((target) => target.cell > from.cell) ?? targets[0])
    : (targets.findLast((target) => target.cell < from.cell) ?? targets.at(-1));
}

/** The nearest target towards the end of the rows, or towards their start. */
export function beside(targets: Target[], from: Target | undefined, step: 1 | -1): Target | undefined {
  if (!from) return targets[0];
  const cost = ({ x, y }: Target): number => Math.abs(x - from.x) + ROW_COST * Math.abs(y - from.y);
  const ahead = targets.filter(({ x }) => (x - from.x) * step > 0);
  return ahead.sort((a, b) => cost(a) - cost(b))[0];
}

/** The first word that has not been tried and begins with what was typed. */
export function completing(targets: Target[], typed: string): Target | undefined {
  const start = typed.trim().toLowerCase();
  const isOpen = ({ word }: Target): boolean => word !== undefined && word.likeness === undefined;
  if (start === '') return undefined;
  return targets.find((target) => isOpen(target) && target.text.toLowerCase().startsWith(start));
}
