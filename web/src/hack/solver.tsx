// The helper for someone who sits at a real terminal.

import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { ask, type HackAdvice, type HackNotes, type HackStep } from '../engine/client.ts';
import { useDraft } from '../store/draft.ts';
import { Form, LanguageSelect, NumberSelect, Text } from '../ui/fields.tsx';
import { useAnswer, useSpoken, useTask, useTyping } from '../ui/hooks.ts';
import { Busy, Chances, Page, Problem } from '../ui/page.tsx';
import { classes, counted, isolated, langOf, sentence } from '../ui/text.ts';
import { triesText } from './game.tsx';
import { WordList } from './word-list.tsx';

const EXAMPLE = 'scorpion flogging croppers migraine footnote refinery vaulting vicarage protract descents';
const EMPTY = { text: '', language: '', steps: [] as HackStep[], isSolving: false };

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
      <p>Stuck at a terminal? Give the words on its screen, and get the guess with the best odds.</p>
      <Text
        label="Words on the screen"
        rows={6}
        placeholder="mend mind find land …"
        help="Any case, with spaces, commas or lines between. A whole pasted screen works too."
        value={notes.text}
        onChange={(text) => change({ text })}
      />
      <Problem text={problem} />
      <div class="tools">
        <button type="submit" class="primary">
          Solve
        </button>
        {notes.text === '' && (
          <button type="button" onClick={() => solve(EXAMPLE)}>
            Try an example
          </button>
        )}
      </div>
      <details>
        <summary>Not in English?</summary>
        <LanguageSelect
          usual="Usual rules"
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
  note: (step: HackStep) => void;
}

/** Asks what the terminal said to one word. */
function LikenessPad({ advice, at, lang, note }: PadProps): VNode {
  const word = advice.words[at]?.text ?? '';
  const possible = advice.likenesses[at] ?? [];
  useTyping((key) => advice.length <= 9 && /\d/.test(key) && note({ clue: [word, Number(key)] }));
  return (
    <div class="stack" role="group" aria-label={`Likeness of ${word}`}>
      <p class="help">
        What likeness did <bdi lang={lang}>{word}</bdi> get?
      </p>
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
          It worked
        </button>
        <button type="button" onClick={() => note({ dud: word })}>
          It’s a dud
        </button>
      </div>
    </div>
  );
}

function Solving({ notes, change }: { notes: HackNotes; change: Change }): VNode {
  const { value: advice, problem, isBusy } = useAnswer(() => ask('solveHack', notes), notes);
  const task = useTask();
  const [picked, setPicked] = useState<number>();
  const [added, setAdded] = useState('');
  const panel = useRef<HTMLElement>(null);
  const lang = langOf(notes);
  useSpoken(advice ? `${sentence(advice.advice)} ${triesText(advice.tries)}.` : '', advice);

  const setSteps = (steps: HackStep[]): void => {
    setPicked(undefined);
    change({ steps });
  };
  const note = (step: HackStep): void =>
    task.run(async () => {
      const steps = [...notes.steps, step];
      await ask('solveHack', { ...notes, steps });
      setSteps(steps);
      setAdded('');
    });
  const restart = (
    <div class="tools">
      <button type="button" onClick={() => change({ isSolving: false })}>
        Edit words
      </button>
      <button type="button" onClick={() => change({ ...EMPTY, language: notes.language })}>
        New terminal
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
  const solved = candidates.find((word) => word.likeness === advice.length);
  const at = solved ? advice.words.indexOf(solved) : (picked ?? advice.best);
  const isAdvised = at === advice.best;
  const verdict = solved
    ? 'Unlocked'
    : !isAdvised
      ? 'Your pick'
      : candidates.length === 1
        ? 'The password'
        : 'Best guess';
  const odds =
    at !== undefined && advice.chances[at] ? `Starting with it wins ${advice.chances[at]} of the time.` : '';

  return (
    <div class="solver" aria-busy={isBusy || task.isBusy}>
      <section ref={panel} class="panel stack" aria-label="Advice" tabIndex={-1}>
        <div class="status">
          <Chances left={advice.tries} full={advice.fullTries} text={triesText(advice.tries)} />
          <button
            type="button"
            class="quiet"
            aria-disabled={notes.steps.length === 0}
            onClick={() => setSteps(notes.steps.slice(0, -1))}
          >
            Undo
          </button>
        </div>
        {at !== undefined && (
          <h2 class="verdict">
            <small>{verdict} </small>
            <bdi key={at} lang={lang}>
              {advice.words[at]?.text}
            </bdi>
          </h2>
        )}
        {!solved && (
          <p class={classes(advice.isContradiction && 'problem')}>
            {isolated((!isAdvised && odds) || sentence(advice.advice))}
          </p>
        )}
        {at !== undefined && !solved && (
          <LikenessPad advice={advice} at={at} lang={lang} note={(step) => isBusy || note(step)} />
        )}
        {solved && restart}
      </section>
      <section class="stack" hidden={solved !== undefined}>
        {advice.warning && <p class="note">{isolated(advice.warning)}</p>}
        <h2>{counted(candidates.length, 'candidate', 'candidates')}</h2>
        <p class="help">Tried another word, or saw one removed? Pick it. Beside each is its chance to win.</p>
        <WordList
          words={advice.words}
          length={advice.length}
          lang={lang}
          hasNotebook
          chosen={at}
          notes={advice.chances}
          onChoose={(_, index) => {
            setPicked(index);
            panel.current?.focus();
          }}
        />
        {advice.tricks.length > 0 && (
          <details>
            <summary>
              {counted(advice.tricks.length, 'bracket trick', 'bracket tricks')} on the screen
            </summary>
            <ul class="lines">
              {advice.tricks.map((trick, index) => (
                <li key={index}>{trick}</li>
              ))}
            </ul>
          </details>
        )}
        <button type="button" onClick={() => note('restore')}>
          A trick restored my tries
        </button>
        <details>
          <summary>Add a word or set the tries</summary>
          <div class="stack">
            <Form class="inline" onSubmit={() => note({ add: added })}>
              <Text label="A word you missed" value={added} onChange={setAdded} />
              <button type="submit">Add</button>
            </Form>
            <NumberSelect
              label="Tries left"
              from={1}
              to={9}
              usual="0"
              value={advice.tries}
              onChange={(tries) => note({ tries })}
            />
          </div>
        </details>
        <Problem text={task.problem} />
        {!solved && restart}
      </section>
    </div>
  );
}

export function HackSolver(): VNode {
  const [{ isSolving, ...notes }, change] = useDraft('hack-solver', EMPTY);
  return (
    <Page key={isSolving} title="Hack solver" isWide={isSolving}>
      {isSolving ? <Solving notes={notes} change={change} /> : <Entry notes={notes} change={change} />}
    </Page>
  );
}
