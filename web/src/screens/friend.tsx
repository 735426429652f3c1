// One player sets the secret, for another on this device or at the end of a link.

import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ask } from '../engine/client.ts';
import { say, worded } from '../messages.ts';
import { linkTo, type Route } from '../router.ts';
import { deal, open, unlessUsual } from '../start.ts';
import { gameName, type Kind, type SavedGame, savedGame } from '../store/games.ts';
import { listOf } from '../store/lists.ts';
import { prefs } from '../store/prefs.ts';
import { LanguageSelect, ListSelect, LivesSelect } from '../ui/choices.tsx';
import { Choice, Form, NumberSelect, Text, Toggle } from '../ui/fields.tsx';
import { useTask } from '../ui/hooks.ts';
import { Page, Problem } from '../ui/page.tsx';
import { Copyable, Share } from '../ui/share.tsx';

interface Fields {
  kind: Kind;
  secret: string;
  hint: string;
  language: string;
  length: number;
  lives: number;
  hasBookRules: boolean;
}

interface FieldsProps {
  form: Fields;
  change: (changes: Partial<Fields>) => void;
}

/** After a game, the form has that game's terms. */
function firstFields(last: SavedGame | undefined): Fields {
  return {
    kind: last?.kind ?? 'hangman',
    secret: '',
    hint: '',
    language: (last?.list ?? listOf(prefs().list)).language ?? '',
    length: last?.setup?.length ?? 0,
    lives: last?.setup?.chances ?? 0,
    hasBookRules: last?.setup?.hasBookRules ?? false,
  };
}

/** A link's game is kept too, so that its setter can try it without it counting in the stats. */
function dealSecret({
  kind,
  secret,
  hint,
  language,
  length,
  lives,
  hasBookRules,
}: Fields): Promise<SavedGame> {
  if (kind === 'hack') return deal({ kind, mode: 'twoPlayers', secret }, listOf(prefs().list));
  const terms = { length: unlessUsual(length), chances: unlessUsual(lives), hasBookRules };
  return deal(
    { kind, mode: 'twoPlayers', secret, hint: hint.trim() ? hint : undefined, ...terms },
    { language },
  );
}

function HangmanFields({ form, change }: FieldsProps): VNode {
  const [hasTerms] = useState(form.length > 0 || form.lives > 0 || form.hasBookRules);
  return (
    <>
      <Text
        label={say('page-secret-clue')}
        help={say('page-secret-clue-help')}
        value={form.hint}
        onChange={(hint) => change({ hint })}
      />
      <LanguageSelect
        usual={say('page-usual-rules')}
        value={form.language}
        onChange={(language) => change({ language })}
      />
      <details open={hasTerms}>
        <summary>{say('page-secret-terms')}</summary>
        <div class="stack">
          <div class="inline even">
            <NumberSelect
              label={say('page-letters')}
              from={3}
              to={20}
              usual={say('page-any')}
              value={form.length}
              onChange={(length) => change({ length })}
            />
            <LivesSelect value={form.lives} onChange={(lives) => change({ lives })} />
          </div>
          <Toggle
            label={say('page-book-rules')}
            help={say('page-book-rules-help')}
            value={form.hasBookRules}
            onChange={(hasBookRules) => change({ hasBookRules })}
          />
        </div>
      </details>
    </>
  );
}

export function Friend({ gameId }: Route): VNode {
  const [form, setForm] = useState(() => firstFields(gameId === undefined ? undefined : savedGame(gameId)));
  const [made, setMade] = useState<{ link: string; warning: string }>();
  const { run, problem } = useTask();
  const linkPanel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => linkPanel.current?.focus(), [made]);

  const change = (changes: Partial<Fields>): void => {
    setMade(undefined);
    setForm((old) => ({ ...old, ...changes }));
  };
  const playHere = async (): Promise<void> => open(await dealSecret(form), true);
  const makeLink = async (): Promise<void> => {
    const { code, view } = await ask('show', await dealSecret(form));
    setMade({ link: linkTo(code), warning: worded(view.warning) });
  };
  const isHack = form.kind === 'hack';

  return (
    <Page title={say('page-friend')}>
      <Form onSubmit={() => run(playHere)}>
        <Choice<Kind>
          label={say('page-game')}
          options={(['hangman', 'hack'] as const).map((kind) => [kind, gameName(kind)])}
          value={form.kind}
          onChange={(kind) => change({ kind })}
        />
        <Text
          label={isHack ? say('page-secret-password') : say('page-secret-word')}
          help={isHack ? say('page-secret-password-help') : say('page-secret-word-help')}
          value={form.secret}
          onChange={(secret) => change({ secret })}
        />
        {isHack ? <ListSelect /> : <HangmanFields form={form} change={change} />}
        <Problem text={problem} />
        <div class="tools">
          <button type="submit" class="primary">
            {say('page-play-here')}
          </button>
          <button type="button" onClick={() => run(makeLink)}>
            {say('page-make-link')}
          </button>
        </div>
        {made && (
          <div
            ref={linkPanel}
            class="panel stack"
            role="group"
            aria-label={say('page-your-link')}
            tabIndex={-1}
          >
            <Problem text={made.warning} />
            <p>{say('page-link-help')}</p>
            <Copyable label={say('page-link')} text={made.link} />
            <Share label={say('page-share-link')} text={made.link} isPrimary />
          </div>
        )}
      </Form>
    </Page>
  );
}
