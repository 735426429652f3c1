// How a round or a run ended, and the ways to play on.

import type { VNode } from 'preact';
import type { SeriesResult, SeriesView } from '../engine/client.ts';
import { say, worded } from '../messages.ts';
import { addressOf } from '../router.ts';
import type { Kind } from '../store/games.ts';
import { useKeys } from '../ui/hooks.ts';
import { Share } from '../ui/share.tsx';
import type { Act } from '../use-game.ts';

interface Props {
  kind: Kind;
  series: SeriesView;
  result: SeriesResult;
  act: Act;
}

function RoundTools({ result, act }: Pick<Props, 'result' | 'act'>): VNode {
  const hasMissed = result.missed.length > 0;
  useKeys(({ key, code, ctrlKey, metaKey, altKey }) => {
    const isM = /^[a-z]$/i.test(key) ? key.toLowerCase() === 'm' : code === 'KeyM';
    if (hasMissed && isM && !ctrlKey && !metaKey && !altKey) act('missed');
  });
  return (
    <div class="tools">
      {hasMissed && (
        <button type="button" class="primary" aria-keyshortcuts="m" onClick={() => act('missed')}>
          {say('page-play-missed')} <kbd aria-hidden="true">M</kbd>
        </button>
      )}
      <Share label={say('page-copy-result')} text={worded(result.share)} isPrimary={!hasMissed} />
      <button type="button" onClick={() => act('next')}>
        {say('page-round-again')}
      </button>
    </div>
  );
}

function RunTools({ kind, result: { share, path } }: Pick<Props, 'kind' | 'result'>): VNode {
  const text = path ? say('run-challenge', { result: share, way: addressOf(path) }) : worded(share);
  return (
    <div class="tools">
      <a class="button primary" href={`#/run/${kind}`}>
        {say('page-run-again')}
      </a>
      <Share label={path ? say('page-challenge') : say('page-share-result')} text={text} />
    </div>
  );
}

export function Result({ kind, series, result, act }: Props): VNode {
  const title = series.isRound ? say('round-over') : say('run-over');
  return (
    <section class="series-result stack" aria-label={title}>
      <h3>{title}</h3>
      <p class="score">{worded(result.score)}</p>
      {result.missed.length > 0 && (
        <ul class="lines" aria-label={say('round-missed')}>
          {result.missed.map(({ word, hint }) => (
            <li key={word} dir="auto">
              <strong>{word}</strong> {hint && <bdi>{hint}</bdi>}
            </li>
          ))}
        </ul>
      )}
      {series.isRound ? <RoundTools result={result} act={act} /> : <RunTools kind={kind} result={result} />}
    </section>
  );
}
