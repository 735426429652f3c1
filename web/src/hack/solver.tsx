// The helper for someone who sits at a real terminal.

import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { ask, type HackAdvice, type HackNotes, type Note } from '../engine/client.ts';
import { message, say, sentences, worded } from '../messages.ts';
import { useDraft } from '../store/draft.ts';
import { Form, LanguageSelect, NumberSelect, Text } from '../ui/fields.tsx';
import { useAnswer, useSpoken, useTask, useTyping } from '../ui/hooks.ts';
import { Busy, Chances, Page, Problem } from '../ui/page.tsx';
import { classes, langOf, sayWith } from '../ui/text.ts';
import { WordList } from './word-list.tsx';

const EXAMPLE = 'scorpion flogging croppers migraine footnote refinery vaulting vicarage protract descents';
const EMPTY = { text: '', language: '', steps: [] as Note[], isSolving: false };

type Change = (changes: Partial<typeof EMPTY>) => void;

function Entry({ notes, change }: { notes: HackNotes; change: Change }): VNode {
  const { run, problem } = useTask();
  const solve = (text: string): void =>
    run(async () => {
      await ask('solveHack', { ...notes, text, steps: [] });
      change({ text, steps: [], isSolving: true });
    });
  return (
    <Form onSubmit={() => solve(notes.text)}>
      <p>{say('page-solver-intro')}</p>
      <Text
        label={say('page-solver-words')}
        rows={6}
        placeholder="mend mind find land …"
        help={say('page-solver-words-help')}
        value={notes.text}
        onChange={(text) => change({ text })}
      />
      <Problem text={problem} />
      <div class="tools">
        <button type="submit" class="primary">
          {say('page-solve')}
        </button>
        {notes.text === '' && (
          <button type="button" onClick={() => solve(EXAMPLE)}>
            {say('page-example')}
          </button>
        )}
      </div>
      <details>
        <summary>{say('page-not-english')}</summary>
        <LanguageSelect
          usual={say('page-usual-rules')}
          value={notes.language}
          onChange={(language) => change({ language })}
        />
      </details>
    </Form>
  );
}

interface PadProps {
  advice: HackAdvice;
  at: number;
  lang: string;
  note: (step: Note) => void;
}

/** Asks what the terminal said to one word. */
function LikenessPad({ advice, at, lang, note }: PadProps): VNode {
  const word = advice.words[at]?.text ?? '';
  const possible = advice.ratings.find((rating) => rating.word === at)?.likenesses ?? [];
  useTyping((key) => advice.length <= 9 && /\d/.test(key) && note({ clue: [word, Number(key)] }));
  return (
    <div class="stack" role="group" aria-label={say('page-likeness-of', { word })}>
      <p class="help">{sayWith('page-ask-likeness', { word: <bdi lang={lang}>{word}</bdi> })}</p>
      <div class="pad" style={{ '--columns': Math.ceil(advice.length / Math.ceil(advice.length / 5)) }}>
        {Array.from({ length: advice.length }, (_, likeness) => (
          <button
            key={likeness}
            type="button"
            class={classes(!possible.includes(likeness) && 'unlikely')}
            onClick={() => note({ clue: [word, likeness] })}
          >
            {likeness}
          </button>
        ))}
      </div>
      <div class="tools">
        <button type="button" onClick={() => note({ clue: [word, advice.length] })}>
          {say('page-it-worked')}
        </button>
        <button type="button" onClick={() => note({ dud: word })}>
          {say('page-its-a-dud')}
        </button>
      </div>
    </div>
  );
}

function verdictOf(advice: HackAdvice, isAdvised: boolean): string {
  if (advice.isSolved) return say('page-unlocked');
  if (!isAdvised) return say('page-your-pick');
  return advice.words.filter((word) => word.isCandidate).length === 1
    ? say('page-the-password')
    : say('page-best-guess');
}

function Solving({ notes, change }: { notes: HackNotes; change: Change }): VNode {
  const { value: advice, problem, isBusy } = useAnswer(() => ask('solveHack', notes), notes);
  const task = useTask();
  const [picked, setPicked] = useState<number>();
  const [added, setAdded] = useState('');
  const panel = useRef<HTMLElement>(null);
  const lang = langOf(notes);
  const tries = message('tries-left', { count: advice?.tries ?? 0 });
  useSpoken(advice ? sentences(worded(advice.advice), say('page-stop', { text: tries })) : '', advice);

  const setSteps = (steps: Note[]): void => {
    setPicked(undefined);
    change({ steps });
  };
  const note = (step: Note): void =>
    task.run(async () => {
      const steps = [...notes.steps, step];
      await ask('solveHack', { ...notes, steps });
      setSteps(steps);
      setAdded('');
    });
  const restart = (
    <div class="tools">
      <button type="button" onClick={() => change({ isSolving: false })}>
        {say('page-edit-words')}
      </button>
      <button type="button" onClick={() => change({ ...EMPTY, language: notes.language })}>
        {say('page-new-terminal')}
      </button>
    </div>
  );
  if (!advice) {
    return (
      <div class="stack">
        {problem ? <Problem text={problem} /> : <Busy />}
        {problem && restart}
      </div>
    );
  }

  const candidates = advice.words.filter((word) => word.isCandidate);
  const { isSolved } = advice;
  const best = advice.ratings[0]?.word;
  const at = isSolved ? advice.words.findIndex((word) => word.isCandidate) : (picked ?? best);
  const chances = advice.words.map(
    (_, word) => advice.ratings.find((rating) => rating.word === word)?.chance.percent,
  );
  const chance = at === undefined || at === best ? undefined : chances[at];

  return (
    <div class="solver" aria-busy={isBusy || task.isBusy}>
      <section ref={panel} class="panel stack" aria-label={say('page-advice')} tabIndex={-1}>
        <div class="status">
          <Chances left={advice.tries} full={advice.fullTries} text={worded(tries)} />
          <button
            type="button"
            class="quiet"
            aria-disabled={notes.steps.length === 0}
            onClick={() => setSteps(notes.steps.slice(0, -1))}
          >
            {say('page-undo')}
          </button>
        </div>
        {at !== undefined && (
          <h2 class="verdict">
            <small>{verdictOf(advice, at === best)} </small>
            <bdi key={at} lang={lang}>
              {advice.words[at]?.text}
            </bdi>
          </h2>
        )}
        {!isSolved && (
          <p class={classes(advice.isContradiction && 'problem')}>
            {chance ? say('page-pick-odds', { chance }) : worded(advice.advice)}
          </p>
        )}
        {at !== undefined && !isSolved && (
          <LikenessPad advice={advice} at={at} lang={lang} note={(step) => isBusy || note(step)} />
        )}
        {isSolved && restart}
      </section>
      <section class="stack" hidden={isSolved}>
        {advice.doubts.length > 0 && <p class="note">{sentences(...advice.doubts.map(worded))}</p>}
        <h2>{say('page-candidates', { count: candidates.length })}</h2>
        <p class="help">{say('page-pick-help')}</p>
        <WordList
          words={advice.words}
          length={advice.length}
          lang={lang}
          hasNotebook
          chosen={at}
          notes={chances}
          onChoose={(index) => {
            setPicked(index);
            panel.current?.focus();
          }}
        />
        {advice.tricks.length > 0 && (
          <details>
            <summary>{say('page-tricks-on-screen', { count: advice.tricks.length })}</summary>
            <ul class="lines">
              {advice.tricks.map((trick, index) => (
                <li key={index}>{say('page-trick-place', { ...trick })}</li>
              ))}
            </ul>
          </details>
        )}
        <button type="button" onClick={() => note('restore')}>
          {say('page-tries-restored')}
        </button>
        <details>
          <summary>{say('page-add-or-set')}</summary>
          <div class="stack">
            <Form class="inline" onSubmit={() => note({ add: added })}>
              <Text label={say('page-missed-word')} value={added} onChange={setAdded} />
              <button type="submit">{say('page-add')}</button>
            </Form>
            <NumberSelect
              label={say('page-tries-left')}
              from={1}
              to={9}
              usual="0"
              value={advice.tries}
              onChange={(tries) => note({ tries })}
            />
          </div>
        </details>
        <Problem text={task.problem} />
        {!isSolved && restart}
      </section>
    </div>
  );
}

export function HackSolver(): VNode {
  const [{ isSolving, ...notes }, change] = useDraft('hack-solver', EMPTY);
  return (
    <Page key={isSolving} title={say('page-hack-solver')} isWide={isSolving}>
      {isSolving ? <Solving notes={notes} change={change} /> : <Entry notes={notes} change={change} />}
    </Page>
  );
}
