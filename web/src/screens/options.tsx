// The choices for new games, which are remembered.

import type { ComponentChildren, VNode } from 'preact';
import { go } from '../router.ts';
import { GAME_NAMES, type Kind } from '../store/games.ts';
import { listOf } from '../store/lists.ts';
import { type Prefs, prefs, setPrefs } from '../store/prefs.ts';
import { Choice, Form, ListSelect, NumberSelect, Toggle } from '../ui/fields.tsx';
import { useStored } from '../ui/hooks.ts';
import { Page } from '../ui/page.tsx';
import { LEVEL_NAMES, sentence } from '../ui/text.ts';

const LEVELS = [1, 2, 3, 4, 5].map((level) => [level, String(level)] as const);

const HACK_MODES = [
  ['classic', 'Classic', 'Every board can be won for sure, if you choose well.'],
  ['adversary', 'Adversary', 'No password is fixed. Only perfect play wins.'],
  ['unfair', 'Unfair', 'The board tells you as little as it can, so luck counts.'],
] as const;

const HANGMAN_MODES = [
  ['classic', 'Classic', 'The word is chosen before you start.'],
  ['adversary', 'Adversary', 'The word keeps changing, but always fits the answers so far.'],
] as const;

/** Ties a field to a preference. */
export function bound<K extends keyof Prefs>(
  chosen: Prefs,
  name: K,
): { value: Prefs[K]; onChange: (value: Prefs[K]) => void } {
  return { value: chosen[name], onChange: (value) => setPrefs({ [name]: value }) };
}

function Modes({
  modes,
  ...field
}: {
  modes: readonly (readonly [string, string, string])[];
  value: string;
  onChange: (mode: string) => void;
}): VNode {
  const help = modes.find(([mode]) => mode === field.value)?.[2];
  return <Choice label="Mode" options={modes.map(([mode, name]) => [mode, name])} help={help} {...field} />;
}

function Options({ kind, children }: { kind: Kind; children: ComponentChildren }): VNode {
  return (
    <Page title={`${GAME_NAMES[kind]} options`}>
      <Form onSubmit={() => go(`new/${kind}`)}>
        {children}
        <button type="submit" class="primary">
          Play
        </button>
      </Form>
    </Page>
  );
}

export function HackOptions(): VNode {
  const chosen = useStored(prefs);
  const styles = [
    [false, '2/6 correct'],
    [true, 'Likeness=2'],
  ] as const;
  return (
    <Options kind="hack">
      <Choice
        label="Level"
        options={LEVELS}
        help={sentence(LEVEL_NAMES[chosen.hackLevel] ?? '')}
        {...bound(chosen, 'hackLevel')}
      />
      <Modes modes={HACK_MODES} {...bound(chosen, 'hackMode')} />
      <ListSelect />
      <div class="inline even">
        <NumberSelect label="Letters" from={4} to={15} usual="By level" {...bound(chosen, 'hackLength')} />
        <NumberSelect label="Tries" from={1} to={9} usual="Usual (4)" {...bound(chosen, 'hackTries')} />
      </div>
      <Choice
        label="Terminal style"
        options={styles}
        help={chosen.isFallout4 ? 'As in Fallout 4.' : 'As in Fallout 3 and New Vegas.'}
        {...bound(chosen, 'isFallout4')}
      />
      <Toggle
        label="Notebook"
        help="Strikes out the words that your clues rule out."
        {...bound(chosen, 'hasNotebook')}
      />
    </Options>
  );
}

export function HangmanOptions(): VNode {
  const chosen = useStored(prefs);
  const isOwn = listOf(chosen.list).own !== undefined;
  const level = bound(chosen, isOwn ? 'hangmanOwnLevel' : 'hangmanLevel');
  return (
    <Options kind="hangman">
      <Choice
        label="Level"
        options={isOwn ? [[0, 'Any'], ...LEVELS] : LEVELS}
        help={sentence(LEVEL_NAMES[level.value] ?? '')}
        {...level}
      />
      <Modes modes={HANGMAN_MODES} {...bound(chosen, 'hangmanMode')} />
      <ListSelect />
      <div class="inline even">
        <NumberSelect label="Letters" from={3} to={20} usual="Any" {...bound(chosen, 'hangmanLength')} />
        <NumberSelect label="Lives" from={1} to={15} usual="Usual (7)" {...bound(chosen, 'hangmanLives')} />
      </div>
      <Toggle
        label="Book rules"
        help="Every new letter costs a life, right or wrong."
        {...bound(chosen, 'hasBookRules')}
      />
    </Options>
  );
}
