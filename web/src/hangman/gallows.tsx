import type { VNode } from 'preact';

/** In the core's order: three strokes of the frame, the rope, and six of the figure. */
const STROKES = [
  'M8 112H76',
  'M26 112V8',
  'M26 8H84M26 30L48 8',
  'M84 8V24',
  'M84 24a11 11 0 1 0 0.01 0',
  'M84 46V76',
  'M84 53L70 67',
  'M84 53L98 67',
  'M84 76L72 97',
  'M84 76L96 97',
];

/** The lives are always given in words beside it, so screen readers pass over the drawing. */
export function Gallows({ parts }: { parts: number }): VNode {
  return (
    <svg class="gallows" viewBox="0 0 112 120" aria-hidden="true">
      <path class="ghost" d={STROKES.slice(parts).join('')} />
      {STROKES.slice(0, parts).map((stroke) => (
        <path key={stroke} class="stroke" d={stroke} pathLength={1} />
      ))}
    </svg>
  );
}
