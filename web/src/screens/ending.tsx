// What follows a game of either kind: the result, the meaning, the review and the next game.

import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ask } from '../engine/client.ts';
import { go, linkTo } from '../router.ts';
import type { SavedGame } from '../store/games.ts';
import { useAnswer } from '../ui/hooks.ts';
import { Busy, Problem } from '../ui/page.tsx';
import { Share } from '../ui/share.tsx';
import { isolated, langOf } from '../ui/text.ts';
import type { Turn } from '../use-game.ts';

function Review({ game }: { game: SavedGame }): VNode {
  const { value: steps, problem } = useAnswer(() => ask('review', game.save, game.list), game.save);
  if (!steps) return problem ? <Problem text={problem} /> : <Busy />;
  return (
    <ol class="lines" aria-label="Review">
      {steps.map((step, at) => (
        <li key={at}>{isolated(step)}</li>
      ))}
    </ol>
  );
}

interface Props {
  turn: Turn;
  headline: string;
  lead: string;
  word: string;
}

export function Ending({ turn: { game, view }, headline, lead, word }: Props): VNode {
  const { value: ending } = useAnswer(() => ask('ending', game.save, game.date), game.save);
  const [showsReview, setShowsReview] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  const next = (): void => go(game.origin === 'secret' ? 'friend' : `new/${game.kind}`, { replace: true });

  return (
    <section class={`ending panel stack ${view.progress}`} aria-label="Result">
      <h2 ref={heading} tabIndex={-1} onKeyDown={(event) => event.key === 'Enter' && !event.repeat && next()}>
        {headline}
      </h2>
      <p>
        {lead}{' '}
        <strong class="answer">
          <bdi lang={langOf(game.list)}>{word}</bdi>
        </strong>
      </p>
      {ending?.meaning && (
        <p class="meaning" dir="auto">
          {ending.meaning}
        </p>
      )}
      {ending?.share && <p class="score">{ending.share}</p>}
      <div class="tools">
        <button type="button" class="primary" onClick={next}>
          Next game
        </button>
        {ending?.share ? (
          <Share
            label="Share result"
            text={`${ending.share}\n${new URL(`#/daily/${game.kind}`, location.href).href}`}
          />
        ) : (
          <Share label="Share puzzle" text={linkTo(game.code)} />
        )}
      </div>
      <details onToggle={(event) => setShowsReview(event.currentTarget.open)}>
        <summary>Review your guesses</summary>
        {showsReview && <Review game={game} />}
      </details>
    </section>
  );
}
