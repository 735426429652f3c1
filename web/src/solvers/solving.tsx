// The advice on a terminal, a guess at a time.

import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { ask, type HackAdvice, type Note } from '../engine/client.ts';
import { WordList } from '../hack/word-list.tsx';
import { message, say, sentences, worded } from '../messages.ts';
import { useAnswer, useSpoken, useTask } from '../ui/hooks.ts';
import { Busy, Chances, Problem } from '../ui/page.tsx';
import { classes, langOf } from '../ui/text.ts';
import { LikenessPad } from './likeness-pad.tsx';
import { MarkedPicture } from './marked-picture.tsx';
import { AddOrSet, Doubts, EditWords, FixWord } from './mending.tsx';
import type { Notes } from './notes.ts';
import { PictureButtons } from './picture-buttons.tsx';
import type { Shot } from './sight.ts';

interface Props {
  notes: Notes;
  shot: Shot | undefined;
  setSteps: (steps: Note[]) => void;
  onPicture: (file: Blob) => void;
  onLeave: () => void;
}

/** The word to ask about. Where no word fits it is the last one tried, so that a tap corrects it. */
function focusOf(advice: HackAdvice): number | undefined {
  const [tried] = advice.clues.at(-1) ?? [];
  if (!advice.isContradiction || tried === undefined) return advice.ratings[0]?.word;
  return advice.words.findIndex((word) => word.text === tried);
}

function verdictOf(advice: HackAdvice, at: number): string {
  if (advice.isSolved) return say('page-unlocked');
  if (advice.words[at]?.likeness !== undefined) return say('page-tried-word');
  if (at !== advice.ratings[0]?.word) return say('page-your-pick');
  const isOnlyWord = advice.words.filter((word) => word.isCandidate).length === 1;
  return isOnlyWord && advice.doubts.length === 0 ? say('page-the-password') : say('page-best-guess');
}

/** The chance to win by starting with a word. None is given while there is a doubt. */
function chanceOf(advice: HackAdvice, at: number): string | undefined {
  if (advice.doubts.length > 0) return undefined;
  return advice.ratings.find((rating) => rating.word === at)?.chance.percent;
}

function explanationOf(advice: HackAdvice, at: number | undefined): string {
  if (at === undefined || at === focusOf(advice)) return worded(advice.advice);
  const likeness = advice.words[at]?.likeness;
  if (likeness !== undefined) return say('page-correct-help', { likeness });
  const chance = chanceOf(advice, at);
  return chance ? say('page-pick-odds', { chance }) : worded(advice.advice);
}

function Tricks({ advice }: { advice: HackAdvice }): VNode {
  return (
    <details>
      <summary>{say('page-tricks-on-screen', { count: advice.tricks.length })}</summary>
      <ul class="lines">
        {advice.tricks.map((trick, index) => (
          <li key={index}>{say('page-trick-place', { ...trick })}</li>
        ))}
      </ul>
    </details>
  );
}

export function Solving({ notes, shot, setSteps, onPicture, onLeave }: Props): VNode {
  const { value: advice, problem, isBusy } = useAnswer(() => ask('solveHack', notes), notes);
  const task = useTask();
  const [picked, setPicked] = useState<number>();
  const [isEditing, setEditing] = useState(false);
  const panel = useRef<HTMLElement>(null);
  const lang = langOf(notes);
  const tries = message('tries-left', { count: advice?.tries ?? 0 });
  const said = advice && [advice.noted, ...advice.doubts.map((doubt) => doubt.sentence), advice.advice];
  useSpoken(said ? sentences(...said.map(worded), say('page-stop', { text: tries })) : '', advice);

  const goTo = (steps: Note[]): void => {
    setPicked(undefined);
    setSteps(steps);
  };
  const note = (step: Note, then?: () => void): void => {
    if (isBusy) return;
    task.run(async () => {
      const steps = [...notes.steps, step];
      await ask('solveHack', { ...notes, steps });
      goTo(steps);
      then?.();
    });
  };
  const choose = (word: number): void => {
    setPicked(word);
    panel.current?.focus();
  };
  const leave = (
    <button type="button" onClick={onLeave}>
      {say('page-new-terminal')}
    </button>
  );
  if (!advice) {
    return (
      <div class="stack">
        {problem ? <Problem text={problem} /> : <Busy />}
        {problem && leave}
      </div>
    );
  }

  const { isSolved, words, doubts } = advice;
  const at = isSolved ? words.findIndex((word) => word.isCandidate) : (picked ?? focusOf(advice));
  const word = words[at ?? -1]?.text ?? '';
  const isDoubted = (at: number | undefined): boolean => doubts.some((doubt) => doubt.word === at);
  const isMending = doubts.some((doubt) => at === picked && doubt.word === at && !doubt.isAboutLikeness);

  return (
    <div class={classes('solver', shot && 'pictured')} aria-busy={isBusy || task.isBusy}>
      <div class="stack">
        {shot && (
          <MarkedPicture
            shot={shot}
            advice={advice}
            chosen={advice.isContradiction ? picked : at}
            onChoose={choose}
          />
        )}
        {doubts.length > 0 && !isSolved && (
          <Doubts advice={advice} note={note} onChoose={choose}>
            {notes.seen && <PictureButtons onPicture={onPicture} isCompact />}
          </Doubts>
        )}
        <section ref={panel} class="panel stack" aria-label={say('page-advice')} tabIndex={-1}>
          <div class="status">
            {isSolved ? (
              <span />
            ) : (
              <Chances left={advice.tries} full={advice.fullTries} text={worded(tries)} />
            )}
            <button
              type="button"
              class="quiet"
              aria-disabled={notes.steps.length === 0}
              onClick={() => goTo(notes.steps.slice(0, -1))}
            >
              {say('page-undo')}
            </button>
          </div>
          {advice.noted && !isSolved && <p class="noted">{worded(advice.noted)}</p>}
          {at !== undefined && (
            <h2 class="verdict">
              <small>{verdictOf(advice, at)} </small>
              <bdi key={at} lang={lang}>
                {word}
              </bdi>
            </h2>
          )}
          {!isSolved && (
            <p class={classes(advice.isContradiction && at === focusOf(advice) && 'problem')}>
              {explanationOf(advice, at)}
            </p>
          )}
          {at !== undefined && !isSolved && (
            <>
              <LikenessPad key={word} advice={advice} at={at} lang={lang} note={note} />
              <FixWord key={`fix ${word}`} word={word} isOpen={isMending} note={note} />
            </>
          )}
          {!isEditing && <Problem text={task.problem} />}
          {isSolved && <PictureButtons onPicture={onPicture} />}
          {isSolved && leave}
        </section>
      </div>
      <section class="stack" hidden={isSolved}>
        <h2>{say('page-candidates', { count: words.filter((word) => word.isCandidate).length })}</h2>
        <p class="help">
          {sentences(say('page-pick-help'), doubts.length === 0 && say('page-pick-chances'))}
        </p>
        <WordList
          words={words}
          length={advice.length}
          lang={lang}
          hasNotebook
          chosen={at}
          notes={words.map((word, at) => (word.isCandidate ? chanceOf(advice, at) : undefined))}
          propsOf={(at) => (isDoubted(at) ? { 'data-doubted': '', title: say('page-word-doubted') } : {})}
          onChoose={choose}
        />
        {advice.trickAdvice && <p class="help">{worded(advice.trickAdvice)}</p>}
        {advice.tricks.length > 0 && <Tricks advice={advice} />}
        <button type="button" onClick={() => note('restore')}>
          {say('page-tries-restored')}
        </button>
        <AddOrSet advice={advice} note={note} />
        {isEditing ? (
          <>
            <Problem text={task.problem} />
            <EditWords
              advice={advice}
              note={note}
              language={notes.language}
              onClose={() => setEditing(false)}
            />
          </>
        ) : (
          <div class="tools">
            <button type="button" onClick={() => setEditing(true)}>
              {say('page-edit-words')}
            </button>
            {!isSolved && leave}
          </div>
        )}
      </section>
    </div>
  );
}
