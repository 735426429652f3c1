// A box for a terminal's words, which offers to complete the last one.

import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { ask } from '../engine/client.ts';
import { say } from '../messages.ts';
import { Text } from '../ui/fields.tsx';
import { useAnswer } from '../ui/hooks.ts';
import { langOf } from '../ui/text.ts';

interface Props {
  text: string;
  language: string;
  help: string;
  onText: (text: string) => void;
}

export function WordsField({ text, language, help, onText }: Props): VNode {
  const box = useRef<HTMLDivElement>(null);
  // A language with no list has no completions, and that is no fault.
  const { value: offered = [], isBusy } = useAnswer(() => ask('complete', text, language), [text, language]);
  const take = (completed: string): void => {
    if (!isBusy) onText(completed);
    box.current?.querySelector('textarea')?.focus();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const isTab = event.key === 'Tab' && !event.shiftKey && event.target instanceof HTMLTextAreaElement;
    if (!isTab || !offered[0]) return;
    event.preventDefault();
    take(offered[0].text);
  };
  return (
    <div ref={box} class="words-field" onKeyDown={onKeyDown}>
      <Text
        label={say('page-solver-words')}
        rows={4}
        placeholder="mend mind find land …"
        help={help}
        value={text}
        onChange={onText}
      />
      <div class="completions" role="group" aria-label={say('page-completions')}>
        {offered.map(({ word, text }) => (
          <button
            key={word}
            type="button"
            lang={langOf({ language })}
            // The box keeps the focus, so a phone's keyboard stays up.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => take(text)}
          >
            {word}
          </button>
        ))}
      </div>
    </div>
  );
}
