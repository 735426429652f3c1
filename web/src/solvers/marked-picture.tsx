// The player's picture, with the word to try, the doubtful words and the tricks marked on it.

import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { HackAdvice, SeenOutline } from '../engine/client.ts';
import { say } from '../messages.ts';
import { classes } from '../ui/text.ts';
import type { Shot } from './sight.ts';

interface Props {
  shot: Shot;
  advice: HackAdvice;
  chosen: number | undefined;
  onChoose: (word: number) => void;
}

function polygons(outlines: SeenOutline[]): VNode[] {
  return outlines.map(({ corners }, at) => <polygon key={at} points={corners.join(' ')} />);
}

/** A path around everything but some outlines. */
function allBut(outlines: SeenOutline[]): string {
  const holes = outlines.map(({ corners }) => `M${corners.join(' ')}Z`);
  return `M-2e4,-2e4H2e4V2e4H-2e4Z${holes.join('')}`;
}

export function MarkedPicture({ shot, advice, chosen, onChoose }: Props): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = shot.bitmap;
  useLayoutEffect(() => canvas.current?.getContext('2d')?.drawImage(shot.bitmap, 0, 0), [shot]);
  const word = advice.words[chosen ?? -1]?.text;
  const lit = advice.wordOutlines[chosen ?? -1] ?? [];
  const isDoubted = (at: number): boolean => advice.doubts.some((doubt) => doubt.word === at);
  return (
    <figure class="marked">
      <div role="img" aria-label={word ? say('page-picture-marked', { word }) : say('page-picture-plain')}>
        <canvas ref={canvas} width={width} height={height} />
        <svg viewBox={`0 0 ${width} ${height}`}>
          <g transform={shot.transform}>
            <clipPath id="around-best">
              <path clip-rule="evenodd" d={allBut(lit)} />
            </clipPath>
            {lit.length > 0 && advice.doubts.length === 0 && <path class="shade" d={allBut(lit)} />}
            <g class="trick">{polygons(advice.trickOutlines)}</g>
            {advice.wordOutlines.map((outlines, at) => (
              <g
                key={at}
                class={classes('word', at === chosen && 'best', isDoubted(at) && 'doubted')}
                clip-path={at === chosen ? 'url(#around-best)' : undefined}
                onClick={() => onChoose(at)}
              >
                {polygons(outlines)}
              </g>
            ))}
          </g>
        </svg>
      </div>
      <figcaption class="help">{say('page-picture-key')}</figcaption>
    </figure>
  );
}
