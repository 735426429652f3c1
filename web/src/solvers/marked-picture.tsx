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

export function MarkedPicture({ shot, advice, chosen, onChoose }: Props): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = shot.bitmap;
  useLayoutEffect(() => canvas.current?.getContext('2d')?.drawImage(shot.bitmap, 0, 0), [shot]);
  const word = advice.words[chosen ?? -1]?.text;
  const isDoubted = (at: number): boolean => advice.doubts.some((doubt) => doubt.word === at);
  return (
    <figure class="marked">
      <div role="img" aria-label={word ? say('page-picture-marked', { word }) : say('page-picture-plain')}>
        <canvas ref={canvas} width={width} height={height} />
        <svg viewBox={`0 0 ${width} ${height}`}>
          <g transform={shot.transform}>
            <g class="trick">{polygons(advice.trickOutlines)}</g>
            {advice.wordOutlines.map((outlines, at) => (
              <g
                key={at}
                class={classes('word', at === chosen && 'best', isDoubted(at) && 'doubted')}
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
