// Putting right what was misread, mistyped or overlooked.

import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { HackAdvice, Note } from '../engine/client.ts';
import { say, worded } from '../messages.ts';
import { Form, NumberSelect, Text } from '../ui/fields.tsx';
import { WordsField } from './words-field.tsx';

interface Props {
  advice: HackAdvice;
  /** `then` runs if the note is taken. */
  note: (step: Note, then?: () => void) => void;
}

interface DoubtsProps extends Props {
  onChoose: (word: number) => void;
  /** Other ways to settle them. */
  children: ComponentChildren;
}

export function Doubts({ advice, note, onChoose, children }: DoubtsProps): VNode {
  const title = say('page-doubts', { count: advice.doubts.length });
  return (
    <section class="doubts stack" aria-label={title}>
      <h2>{title}</h2>
      <ul class="stack">
        {advice.doubts.map(({ sentence, keep, mend, word, isAboutLikeness }, at) => (
          <li key={at} class="stack">
            <p>{worded(sentence)}</p>
            <div class="tools">
              <button type="button" onClick={() => note({ keep: at })}>
                {worded(keep)}
              </button>
              {mend && (
                <button type="button" onClick={() => note({ mend: at })}>
                  {worded(mend)}
                </button>
              )}
              {word !== undefined && (
                <button type="button" onClick={() => onChoose(word)}>
                  {isAboutLikeness
                    ? say('page-likeness-of', { word: advice.words[word]?.text ?? '' })
                    : say('page-something-else')}
                </button>
              )}
            </div>
          </li>
        ))}
      </ul>
      {children}
    </section>
  );
}

export function FixWord({
  word,
  isOpen,
  note,
}: {
  word: string;
  isOpen: boolean;
  note: Props['note'];
}): VNode {
  const [right, setRight] = useState(word);
  const box = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    if (isOpen) box.current?.querySelector('input')?.focus();
  }, [isOpen]);
  return (
    <details ref={box} open={isOpen}>
      <summary>{say('page-misread')}</summary>
      <Form class="inline" onSubmit={() => note({ fix: [word, right.trim()] })}>
        <Text label={say('page-right-word')} value={right} onChange={setRight} />
        <button type="submit">{say('page-fix')}</button>
      </Form>
    </details>
  );
}

export function EditWords({
  advice,
  note,
  language,
  onClose,
}: Props & { language: string; onClose: () => void }): VNode {
  const [text, setText] = useState(() => advice.words.map((word) => word.text).join(' '));
  return (
    <Form onSubmit={() => note({ words: text }, onClose)}>
      <WordsField help={say('page-edit-help')} text={text} language={language} onText={setText} />
      <div class="tools">
        <button type="submit" class="primary">
          {say('page-save-words')}
        </button>
        <button type="button" onClick={onClose}>
          {say('page-cancel-edit')}
        </button>
      </div>
    </Form>
  );
}

export function AddOrSet({ advice, note }: Props): VNode {
  const [added, setAdded] = useState('');
  return (
    <details>
      <summary>{say('page-add-or-set')}</summary>
      <div class="stack">
        <Form class="inline" onSubmit={() => note({ add: added }, () => setAdded(''))}>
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
  );
}
