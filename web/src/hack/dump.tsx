// The memory dump: a grid of characters, with a button lying over each word and bracket trick.

import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BoardWord, HackView, Row, Span } from '../engine/client.ts';
import { classes, directionOf } from '../ui/text.ts';

/** A word or a trick that can be chosen. */
export interface Target {
  cell: number;
  text: string;
  isTrick: boolean;
}

interface Props {
  board: HackView;
  lang: string;
  hasNotebook: boolean;
  pointed: Target | undefined;
  onPoint: (target: Target | undefined) => void;
  onChoose: (target: Target) => void;
}

/** How far from a target, in pixels, a finger may land and still mean it. */
const REACH = 24;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function targetOf(board: HackView, row: Row, span: Span): Target {
  const word = span.word === undefined ? undefined : board.words[span.word];
  const text = word?.text ?? row.cells.slice(span.column, span.column + span.width).join('');
  return { cell: span.cell, text, isTrick: !word };
}

export function remarkOn(word: BoardWord, hasNotebook: boolean): string {
  if (word.isDud) return ', removed';
  if (word.likeness !== undefined) return `, tried, likeness ${word.likeness}`;
  return hasNotebook && !word.isCandidate ? ', ruled out' : '';
}

/** The button with the least cost, of those whose cost is finite. */
function cheapest(dump: Element, selector: string, cost: (box: DOMRect) => number): HTMLElement | undefined {
  const costs = [...dump.querySelectorAll<HTMLElement>(selector)].map((button) => ({
    button,
    cost: cost(button.getBoundingClientRect()),
  }));
  return costs.filter(({ cost }) => cost < Infinity).sort((a, b) => a.cost - b.cost)[0]?.button;
}

function distance(box: DOMRect, x: number, y: number): number {
  return Math.hypot(Math.max(box.left - x, 0, x - box.right), Math.max(box.top - y, 0, y - box.bottom));
}

function moveFocus(dump: Element, [across, down]: [number, number]): void {
  const from = dump.contains(document.activeElement)
    ? document.activeElement?.getBoundingClientRect()
    : undefined;
  const cost = (box: DOMRect): number => {
    if (!from) return 0;
    const [x, y] = [box.left - from.left, box.top - from.top];
    const ahead = x * across + y * down;
    return ahead > 1 ? ahead + (across ? 3 * Math.abs(y) : Math.abs(x) / 2) : Infinity;
  };
  cheapest(dump, 'button', cost)?.focus();
}

export function Dump({ board, lang, hasNotebook, pointed, onPoint, onChoose }: Props): VNode {
  const dump = useRef<HTMLDivElement>(null);
  const isTouch = useRef(false);
  const lastFocus = useRef<{ button: Element; box: DOMRect } | undefined>(undefined);
  const isOver = board.password !== undefined;
  const dir = directionOf(board.words.map((word) => word.text));

  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const arrow = ARROWS[event.key];
      const isTyping = event.target instanceof HTMLInputElement && event.target.value !== '';
      if (!arrow || !dump.current || isOver || isTyping || event.altKey || event.metaKey) return;
      event.preventDefault();
      moveFocus(dump.current, arrow);
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, [isOver]);

  // A used trick loses its button, so the keyboard's focus passes to the nearest one.
  useLayoutEffect(() => {
    const last = lastFocus.current;
    if (!last || last.button.isConnected || !dump.current || document.activeElement !== document.body) return;
    lastFocus.current = undefined;
    cheapest(dump.current, 'button', (box) => distance(box, last.box.x, last.box.y))?.focus();
  }, [board]);

  const drawSpan = (row: Row, span: Span, start: number): VNode => {
    const target = targetOf(board, row, span);
    const word = span.word === undefined ? undefined : board.words[span.word];
    const shared = {
      class: 'target',
      'data-cell': span.cell,
      style: { gridColumn: `${span.column + 1} / span ${span.width}` },
      onPointerMove: (event: PointerEvent) =>
        event.pointerType === 'mouse' && pointed?.cell !== span.cell && onPoint(target),
      onPointerLeave: (event: PointerEvent) => event.pointerType === 'mouse' && onPoint(undefined),
      // A finger cannot hover and may slip, so its first tap only points.
      onClick: () => (isTouch.current && pointed?.cell !== span.cell ? onPoint(target) : onChoose(target)),
    };
    if (span.cell !== start + span.column) return <span key={span.cell} {...shared} />;
    const onFocus = ({ currentTarget: button }: { currentTarget: Element }): void => {
      if (isTouch.current || !button.matches(':focus-visible')) return;
      lastFocus.current = { button, box: button.getBoundingClientRect() };
      onPoint(target);
    };
    const label = word ? word.text + remarkOn(word, hasNotebook) : `Bracket trick at ${row.address}`;
    return (
      <button
        key={span.cell}
        type="button"
        {...shared}
        aria-label={label}
        lang={word ? lang : 'en'}
        onFocus={onFocus}
      />
    );
  };

  const drawRow = (row: Row, number: number): VNode => {
    const drawCell = (text: string, column: number): VNode | null => {
      const covering = row.spans.filter((span) => span.column <= column && column < span.column + span.width);
      const word = board.words[covering[0]?.word ?? -1];
      const looks = classes(
        word && 'letter',
        word && word.text === board.password && 'password',
        word?.likeness !== undefined && 'tried',
        hasNotebook && word?.isCandidate === false && 'ruled-out',
        covering.some((span) => span.cell === pointed?.cell) && 'pointed',
      );
      // Right-to-left letters join, so a word's share of the row is drawn as one piece.
      const piece = dir === 'rtl' && word ? covering[0] : undefined;
      if (!text || (piece && piece.column !== column)) return null;
      const width = piece?.width ?? (row.cells[column + 1] === '' ? 2 : 1);
      const isWordStart = covering[0]?.cell === number * row.cells.length + column;
      return (
        <span
          key={column}
          class={looks}
          style={{ gridColumn: `${column + 1} / span ${width}` }}
          data-likeness={isWordStart && word?.text !== board.password ? word?.likeness : undefined}
          aria-hidden="true"
        >
          {row.cells.slice(column, column + width).join('')}
        </span>
      );
    };
    return (
      <div key={number} class="row" style={{ '--row': number }}>
        <span class="address" aria-hidden="true">
          {row.address}
        </span>
        <div class="cells">
          {row.cells.map(drawCell)}
          {!isOver && row.spans.map((span) => drawSpan(row, span, number * row.cells.length))}
        </div>
      </div>
    );
  };

  const pointNear = ({ target, clientX, clientY }: MouseEvent): void => {
    if (!isTouch.current || !dump.current || (target as Element).closest('.target')) return;
    const cost = (box: DOMRect): number =>
      distance(box, clientX, clientY) <= REACH ? distance(box, clientX, clientY) : Infinity;
    const cell = Number(cheapest(dump.current, '.target', cost)?.dataset['cell']);
    const targets = board.rows.flatMap((row) => row.spans.map((span) => targetOf(board, row, span)));
    onPoint(targets.find((near) => near.cell === cell));
  };

  return (
    <div
      ref={dump}
      class="dump"
      role="group"
      aria-label="Memory dump"
      lang={lang}
      dir={dir}
      style={{ '--rows': board.rows.length / 2 }}
      onPointerDown={(event) => (isTouch.current = event.pointerType !== 'mouse')}
      onKeyDown={() => (isTouch.current = false)}
      onClick={pointNear}
    >
      {board.rows.map(drawRow)}
      <p class="unseen" role="status" lang="en">
        {isTouch.current && pointed && 'Selected. Tap again to enter it.'}
      </p>
    </div>
  );
}
