// The best letter for a Hangman position, updated as it is typed.

import type { VNode } from 'preact';
import { ask, type HangmanAdvice, type HangmanNotes } from '../engine/client.ts';
import { useDraft } from '../store/draft.ts';
import { listOf } from '../store/lists.ts';
import { prefs } from '../store/prefs.ts';
import { ListSelect, NumberSelect, Text, Toggle } from '../ui/fields.tsx';
import { useAnswer, useSpoken, useStored } from '../ui/hooks.ts';
import { Busy, Page } from '../ui/page.tsx';
import { directionOf, isolated, langOf } from '../ui/text.ts';
import { Slots } from './slots.tsx';

const EMPTY = { pattern: '', wrong: '', lives: 0, mayBeUnlisted: false };
const PAUSE_MS = 150;
let lastAsked: HangmanNotes | undefined;

/** Waits for a pause in the typing, so that searches do not pile up in the worker. */
async function solve(notes: HangmanNotes): Promise<HangmanAdvice | undefined> {
  lastAsked = notes;
  if (notes.pattern.trim() === '') return undefined;
  await new Promise((resume) => setTimeout(resume, PAUSE_MS));
  return notes === lastAsked ? ask('solveHangman', notes) : undefined;
}

function Advice({ advice, lang }: { advice: HangmanAdvice; lang: string }): VNode {
  return (
    <>
      <h2 class="verdict">
        <small>Best letter </small>
        <bdi key={advice.best} lang={lang}>
          {advice.best}
        </bdi>
      </h2>
      <Slots slots={advice.slots} lang={lang} dir={directionOf([advice.best])} />
      <p>{isolated(advice.advice)}</p>
      <table>
        <thead>
          <tr>
            <th scope="col">Letter</th>
            <th scope="col">In the word</th>
            <th scope="col">Wins</th>
          </tr>
        </thead>
        <tbody>
          {advice.letters.map(({ letter, inWord, chance }) => (
            <tr key={letter}>
              <th scope="row" lang={lang}>
                {letter}
              </th>
              <td>{inWord}</td>
              <td>{chance ?? '–'}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {advice.words.length > 0 && <h2>Likeliest words</h2>}
      <ul class="chips">
        {advice.words.map(([word, chance]) => (
          <li key={word}>
            <bdi lang={lang}>{word}</bdi> <small>{chance}</small>
          </li>
        ))}
      </ul>
    </>
  );
}

export function HangmanSolver(): VNode {
  const [draft, change] = useDraft('hangman-solver', EMPTY);
  const notes = { ...draft, lives: draft.lives || undefined, list: listOf(useStored(prefs).list) };
  const { value: advice, problem, isBusy } = useAnswer(() => solve(notes), notes);
  useSpoken(problem ?? advice?.advice ?? '');
  return (
    <Page title="Hangman solver" isWide>
      <div class="solver">
        <div class="stack">
          <Text
            label="The word so far"
            isSpaced
            placeholder=".a..ma."
            help="Type . or _ for each blank."
            value={draft.pattern}
            onChange={(pattern) => change({ pattern })}
          />
          <Text label="Wrong letters" isSpaced value={draft.wrong} onChange={(wrong) => change({ wrong })} />
          <details>
            <summary>Lives and word list</summary>
            <div class="stack">
              <NumberSelect
                label="Lives left"
                from={1}
                to={26}
                usual="7, less the wrong letters"
                value={draft.lives}
                onChange={(lives) => change({ lives })}
              />
              <ListSelect />
              <Toggle
                label="It may not be in the list"
                help="Weighs how words are spelled too, for names and slang."
                value={draft.mayBeUnlisted}
                onChange={(mayBeUnlisted) => change({ mayBeUnlisted })}
              />
            </div>
          </details>
        </div>
        <section class="panel stack" aria-label="Advice" aria-busy={isBusy}>
          {advice && <Advice advice={advice} lang={langOf(notes.list)} />}
          {problem && <p class="problem">{isolated(problem)}</p>}
          {!advice &&
            !problem &&
            (isBusy && draft.pattern ? (
              <Busy />
            ) : (
              <p class="help">The best letter and its odds appear here as you type.</p>
            ))}
        </section>
      </div>
    </Page>
  );
}
