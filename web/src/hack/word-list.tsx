import type { VNode } from 'preact';
import type { BoardWord } from '../engine/client.ts';
import { say } from '../messages.ts';
import { classes, directionOf } from '../ui/text.ts';

interface Props {
  words: BoardWord[];
  length: number;
  lang: string;
  hasNotebook: boolean;
  /** The index of the word that is lit. */
  chosen: number | undefined;
  /** A few characters to show beside each word that has not been tried. */
  notes?: (string | undefined)[];
  /** More for each word's button. */
  propsOf?: (at: number) => object;
  onChoose: (at: number) => void;
}

/** What a screen reader says after a word. */
export function remarkOn(word: BoardWord, hasNotebook: boolean): string {
  if (word.isDud) return say('page-word-removed');
  if (word.likeness !== undefined) return say('page-word-tried', { likeness: word.likeness });
  return hasNotebook && !word.isCandidate ? say('page-word-ruled-out') : '';
}

/** The words as large buttons, in columns so that their letters line up. */
export function WordList({
  words,
  length,
  lang,
  hasNotebook,
  chosen,
  notes = [],
  propsOf,
  onChoose,
}: Props): VNode {
  const drawWord = (word: BoardWord, at: number): VNode => {
    const isTried = word.likeness !== undefined;
    const note = word.isDud ? say('page-dud') : isTried ? `=${word.likeness}` : notes[at];
    const isOut = word.isDud || isTried || (hasNotebook && !word.isCandidate);
    const chance = isTried ? undefined : notes[at];
    const remark = remarkOn(word, hasNotebook) + (chance ? say('page-word-wins', { chance }) : '');
    return (
      <li key={at}>
        <button
          type="button"
          class={classes(isOut && 'out', at === chosen && 'chosen')}
          {...propsOf?.(at)}
          onClick={() => onChoose(at)}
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
      aria-label={say('page-words')}
      dir={directionOf(words.map((word) => word.text))}
      style={{ '--length': length }}
    >
      {words.map(drawWord)}
    </ul>
  );
}
