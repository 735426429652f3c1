// The choices for new games, which are remembered.

import type { ComponentChildren, VNode } from 'preact';
import { say } from '../messages.ts';
import { go } from '../router.ts';
import { gameName, type Kind } from '../store/games.ts';
import { listOf } from '../store/lists.ts';
import { prefs } from '../store/prefs.ts';
import {
  CategorySelect,
  DrawingChoice,
  ListSelect,
  LivesSelect,
  SoundToggle,
  useCategories,
} from '../ui/choices.tsx';
import { bound, Choice, Form, NumberSelect, Toggle } from '../ui/fields.tsx';
import { useStored } from '../ui/hooks.ts';
import { Page } from '../ui/page.tsx';

const LEVELS = [1, 2, 3, 4, 5].map((level) => [level, String(level)] as const);

/** Each mode, and the ids of its name and its help. */
const HACK_MODES = [
  ['classic', 'page-classic', 'page-hack-classic-help'],
  ['adversary', 'page-adversary', 'page-hack-adversary-help'],
  ['unfair', 'page-unfair', 'page-hack-unfair-help'],
] as const;

const HANGMAN_MODES = [
  ['classic', 'page-classic', 'page-hangman-classic-help'],
  ['adversary', 'page-adversary', 'page-hangman-adversary-help'],
] as const;

function Modes({
  modes,
  ...field
}: {
  modes: readonly (readonly [string, string, string])[];
  value: string;
  onChange: (mode: string) => void;
}): VNode {
  const help = modes.find(([mode]) => mode === field.value)?.[2];
  return (
    <Choice
      label={say('page-mode')}
      options={modes.map(([mode, name]) => [mode, say(name)])}
      help={help && say(help)}
      {...field}
    />
  );
}

function Options({ kind, children }: { kind: Kind; children: ComponentChildren }): VNode {
  return (
    <Page title={say('page-options-title', { game: gameName(kind) })}>
      <Form onSubmit={() => go(`new/${kind}`)}>
        {children}
        <SoundToggle />
        <button type="submit" class="primary">
          {say('page-play')}
        </button>
      </Form>
    </Page>
  );
}

export function HackOptions(): VNode {
  const chosen = useStored(prefs);
  const styles = [
    [false, say('page-style-fallout3')],
    [true, say('page-style-fallout4')],
  ] as const;
  return (
    <Options kind="hack">
      <Choice
        label={say('page-level')}
        options={LEVELS}
        help={say('page-level-help', { level: chosen.hackLevel })}
        {...bound(chosen, 'hackLevel')}
      />
      <Modes modes={HACK_MODES} {...bound(chosen, 'hackMode')} />
      <ListSelect />
      <div class="inline even">
        <NumberSelect
          label={say('page-letters')}
          from={4}
          to={15}
          usual={say('page-by-level')}
          {...bound(chosen, 'hackLength')}
        />
        <NumberSelect
          label={say('page-tries')}
          from={1}
          to={9}
          usual={say('page-usual', { count: 4 })}
          {...bound(chosen, 'hackTries')}
        />
      </div>
      <Choice
        label={say('page-style')}
        options={styles}
        help={chosen.isFallout4 ? say('page-style-fallout4-help') : say('page-style-fallout3-help')}
        {...bound(chosen, 'isFallout4')}
      />
      <Toggle
        label={say('page-notebook')}
        help={say('page-notebook-help')}
        {...bound(chosen, 'hasNotebook')}
      />
    </Options>
  );
}

export function HangmanOptions(): VNode {
  const chosen = useStored(prefs);
  const hasCategory = useCategories().value?.some(({ id }) => id === chosen.category) ?? false;
  const isShort = hasCategory || listOf(chosen.list).own !== undefined;
  const level = bound(chosen, isShort ? 'hangmanOwnLevel' : 'hangmanLevel');
  return (
    <Options kind="hangman">
      <Choice
        label={say('page-level')}
        options={isShort ? [[0, say('page-any')], ...LEVELS] : LEVELS}
        help={say('page-level-help', { level: level.value })}
        {...level}
      />
      <Modes modes={HANGMAN_MODES} {...bound(chosen, 'hangmanMode')} />
      <div class="inline even">
        <ListSelect />
        <CategorySelect />
      </div>
      <div class="inline even">
        <NumberSelect
          label={say('page-letters')}
          from={3}
          to={20}
          usual={say('page-any')}
          {...bound(chosen, 'hangmanLength')}
        />
        <LivesSelect {...bound(chosen, 'hangmanLives')} />
      </div>
      <Toggle
        label={say('page-book-rules')}
        help={say('page-book-rules-help')}
        {...bound(chosen, 'hasBookRules')}
      />
      <DrawingChoice mayBeNone {...bound(chosen, 'drawing')} />
    </Options>
  );
}
