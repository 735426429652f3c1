// What follows a game of either kind: the result, the meaning, the review and the next game.

import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ask } from '../engine/client.ts';
import { message, say, sentences, worded } from '../messages.ts';
import { addressOf, dailyPath, go, linkTo } from '../router.ts';
import { Result } from '../series/result.tsx';
import type { SavedGame } from '../store/games.ts';
import type { Act, Turn } from '../use-game.ts';
import { useAnswer } from './hooks.ts';
import { Busy, Problem } from './page.tsx';
import { Share } from './share.tsx';
import { langOf, sayWith } from './text.ts';

function Review({ game }: { game: SavedGame }): VNode {
  const { value: steps, problem } = useAnswer(() => ask('review', game), game.save);
  if (!steps) return problem ? <Problem text={problem} /> : <Busy />;
  return (
    <ol class="lines" aria-label={say('page-review')}>
      {steps.map((step, at) => (
        <li key={at}>{worded(step)}</li>
      ))}
    </ol>
  );
}

/** The result and the answer, for a screen reader. */
export function spokenResult(turn: Turn, leadId: string, word: string): string {
  return sentences(
    turn.view.progress === 'won' ? say('page-spoken-won') : say('page-spoken-lost'),
    say('page-stop', { text: message(leadId, { word }) }),
  );
}

interface Props {
  turn: Turn;
  act: Act;
  headline: string;
  /** The message that names the word. */
  leadId: string;
  word: string;
}

export function Ending({ turn: { game, view, next }, act, headline, leadId, word }: Props): VNode {
  const { value: ending } = useAnswer(() => ask('ending', game), game.save);
  const [showsReview, setShowsReview] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  const { series } = view;
  const goOn = (): void => {
    if (series && !series.result) return act('next');
    // A round's result is not left by a stray Enter, since it may have to be handed in.
    if (series) return series.isRound ? undefined : go(`run/${game.kind}`);
    // This ending stays in the tab's history, so Back reopens it.
    go(next.mode === 'twoPlayers' ? 'friend' : `new/${game.kind}`, { gameId: game.id });
  };
  const score = worded(ending?.share);
  const answer = (
    <strong class="answer">
      <bdi lang={langOf(game.list)}>{word}</bdi>
    </strong>
  );

  return (
    <section class={`ending panel stack ${view.progress}`} aria-label={say('page-result')}>
      <h2 ref={heading} tabIndex={-1} onKeyDown={(event) => event.key === 'Enter' && goOn()}>
        {headline}
      </h2>
      {ending?.emoji && (
        <p class="emoji" aria-hidden="true">
          {ending.emoji}
        </p>
      )}
      <p>{sayWith(leadId, { word: answer })}</p>
      {ending?.meaning && (
        <p class="meaning" dir="auto">
          {worded(ending.meaning)}
        </p>
      )}
      {score && <p class="score">{score}</p>}
      {series?.remarks.map((remark) => (
        <p key={remark.id}>{worded(remark)}</p>
      ))}
      {series?.result ? (
        <Result kind={game.kind} series={series} result={series.result} act={act} />
      ) : (
        <div class="tools">
          <button type="button" class="primary" onClick={goOn}>
            {series ? say('page-go-on') : say('page-next-game')}
          </button>
          {score && (
            <Share
              label={say('page-share-result')}
              text={`${score}\n${addressOf(dailyPath(game.kind, game.list.language))}`}
            />
          )}
          {!score && !series && <Share label={say('page-share-puzzle')} text={linkTo(game.code)} />}
        </div>
      )}
      <details onToggle={(event) => setShowsReview(event.currentTarget.open)}>
        <summary>{say('page-review-guesses')}</summary>
        {showsReview && <Review game={game} />}
      </details>
    </section>
  );
}
