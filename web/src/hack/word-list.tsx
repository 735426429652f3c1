import type { VNode } from 'preact';
import type { BoardWord } from '../engine/client.ts';
import { classes, directionOf } from '../ui/text.ts';
import { remarkOn } from './dump.tsx';

interface Props {
  words: BoardWord[];
  length: number;
  lang: string;
  hasNotebook: boolean;
  /** The index of the word that is lit. */
  chosen: number | undefined;
  /** A few characters to show beside each word that has not been tried. */
  notes?: (string | undefined)[];
  onChoose: (word: BoardWord, at: number) => void;
}

/** The words as large buttons, in columns so that their letters line up. */
export function WordList({ words, length, lang, hasNotebook, chosen, notes = [], onChoose }: Props): VNode {
  const drawWord = (word: BoardWord, at: number): VNode => {
    const isTried = word.likeness !== undefined;
    const note = word.isDud ? 'dud' : isTried ? `=${word.likeness}` : notes[at];
    const isOut = word.isDud || isTried || (hasNotebook && !word.isCandidate);
    const remark = remarkOn(word, hasNotebook) + (notes[at] && !isTried ? `, wins ${notes[at]}` : '');
    return (
      <li key={at}>
        <button
          type="button"
          class={classes(isOut && 'out', at === chosen && 'chosen')}
          onClick={() => onChoose(word, at)}
        >
          <bdi lang={lang}>{word.text}</bdi>
          <small aria-hidden="true" dir="ltr">
            {note}
          </small>
          <span class="unseen">{remark}</span>
        </button>
      </li>
    );
  };
  return (
    <ul
      class="word-list"
      aria-label="Words"
      dir={directionOf(words.map((word) => word.text))}
      style={{ '--length': length }}
    >
      {words.map(drawWord)}
    </ul>
  );
}
