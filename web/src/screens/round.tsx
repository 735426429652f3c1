// A teacher's choices for a round, and its link to hand out.

import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ask, type RoundRequest, type RoundTerms, type SharedRound } from '../engine/client.ts';
import { say, worded } from '../messages.ts';
import { linkTo } from '../router.ts';
import { Qr } from '../series/qr.tsx';
import { chosenList, open, randomSeed, startRound, unlessUsual } from '../start.ts';
import { prefs } from '../store/prefs.ts';
import { CategorySelect, DrawingChoice, ListSelect, LivesSelect } from '../ui/choices.tsx';
import { bound, Form, NumberSelect, Toggle } from '../ui/fields.tsx';
import { useStored, useTask } from '../ui/hooks.ts';
import { Page, Problem } from '../ui/page.tsx';
import { Copyable, Share } from '../ui/share.tsx';

async function requestOf(seed: number): Promise<RoundRequest> {
  const chosen = prefs();
  const list = await chosenList('hangman');
  const level = (list.own ?? list.category) ? undefined : chosen.hangmanLevel;
  const terms = {
    words: unlessUsual(chosen.roundWords),
    drawing: chosen.roundDrawing as NonNullable<RoundTerms['drawing']>,
    showsClues: chosen.roundShowsClues,
    isShuffled: chosen.roundIsShuffled,
  };
  return {
    round: { setup: { kind: 'hangman', level, chances: unlessUsual(chosen.roundLives) }, terms },
    list,
    seed,
  };
}

function Handout({ round }: { round: SharedRound }): VNode {
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    panel.current?.focus({ preventScroll: true });
    panel.current?.scrollIntoView();
  }, []);
  const link = linkTo(round.code);
  return (
    <section ref={panel} class="handout stack" aria-label={say('page-your-link')} tabIndex={-1}>
      <Qr text={link} />
      <Problem text={worded(round.warning)} />
      <p>{say('page-round-link-help', { count: round.words.length })}</p>
      <Share label={say('page-share-link')} text={link} isPrimary />
      <Copyable label={say('page-link')} text={link} />
      <details>
        <summary>{say('page-round-see-words')}</summary>
        <ul class="chips">
          {round.words.map((word) => (
            <li key={word} dir="auto">
              {word}
            </li>
          ))}
        </ul>
      </details>
    </section>
  );
}

export function Round(): VNode {
  const chosen = useStored(prefs);
  // One seed, so that the round that is played is the one whose link was shown.
  const [seed] = useState(randomSeed);
  const [made, setMade] = useState<{ round: SharedRound; choices: string }>();
  const { run, problem } = useTask();
  const choices = JSON.stringify(chosen);
  const play = async (): Promise<void> => open(await startRound(await requestOf(seed)));
  const makeLink = async (): Promise<void> =>
    setMade({ round: await ask('dealRound', await requestOf(seed)), choices });
  return (
    <Page title={say('page-round')}>
      <Form onSubmit={() => run(play)}>
        <p>
          {say('page-round-intro')} <a href="#/words">{say('page-round-own-list')}</a>
        </p>
        <div class="inline even">
          <ListSelect />
          <CategorySelect />
        </div>
        <div class="inline even">
          <NumberSelect
            label={say('page-round-length')}
            from={1}
            to={50}
            usual={say('page-round-usual-length')}
            {...bound(chosen, 'roundWords')}
          />
          <LivesSelect {...bound(chosen, 'roundLives')} />
        </div>
        <DrawingChoice {...bound(chosen, 'roundDrawing')} />
        <Toggle
          label={say('round-clues')}
          help={say('page-round-clues-help')}
          {...bound(chosen, 'roundShowsClues')}
        />
        <Toggle
          label={say('round-shuffled')}
          help={say('page-round-shuffled-help')}
          {...bound(chosen, 'roundIsShuffled')}
        />
        <Problem text={problem} />
        <div class="tools">
          <button type="submit" class="primary">
            {say('page-play-here')}
          </button>
          <button type="button" onClick={() => run(makeLink)}>
            {say('page-make-link-qr')}
          </button>
        </div>
      </Form>
      {made?.choices === choices && <Handout round={made.round} />}
    </Page>
  );
}
