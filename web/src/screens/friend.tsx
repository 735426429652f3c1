// One player sets the secret, for another on this device or at the end of a link.

import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ask } from '../engine/client.ts';
import { linkTo } from '../router.ts';
import { keep, open, plainRequest } from '../start.ts';
import type { Kind, SavedGame } from '../store/games.ts';
import { listOf } from '../store/lists.ts';
import { prefs } from '../store/prefs.ts';
import { Choice, Form, LanguageSelect, ListSelect, Text } from '../ui/fields.tsx';
import { useTask } from '../ui/hooks.ts';
import { Page, Problem } from '../ui/page.tsx';
import { Copyable, Share } from '../ui/share.tsx';

const GAMES = [
  ['hangman', 'Hangman'],
  ['hack', 'Hack'],
] as const;

export function Friend(): VNode {
  const [form, setForm] = useState({
    kind: 'hangman' as Kind,
    secret: '',
    hint: '',
    language: listOf(prefs().list).language,
    link: '',
  });
  const { kind, secret, hint, language, link } = form;
  const change = (changes: Partial<typeof form>): void =>
    setForm((old) => ({ ...old, link: '', ...changes }));
  const { run, problem } = useTask();
  const linkPanel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => linkPanel.current?.focus(), [link]);

  // A link's game is kept too, so that its setter can try it without it counting in the stats.
  const deal = async (): Promise<SavedGame> => {
    const list = kind === 'hack' ? listOf(prefs().list) : { language, keepsAccents: false };
    const view = await ask('deal', { ...plainRequest(kind, list), secret, ...(hint.trim() && { hint }) });
    return keep(view, { origin: 'secret', list });
  };
  const playHere = async (): Promise<void> => open(await deal(), true);
  const makeLink = async (): Promise<void> => change({ link: linkTo((await deal()).code) });

  return (
    <Page title="Two players">
      <Form onSubmit={() => run(playHere)}>
        <Choice label="Game" options={GAMES} value={kind} onChange={(kind) => change({ kind })} />
        <Text
          label={kind === 'hack' ? 'Secret password' : 'Secret word or phrase'}
          help={
            kind === 'hack'
              ? '4 to 15 letters. A fair board is built around it.'
              : 'Spaces, digits and signs are shown from the start.'
          }
          value={secret}
          onChange={(secret) => change({ secret })}
        />
        {kind === 'hack' ? (
          <ListSelect />
        ) : (
          <>
            <Text
              label="Clue (optional)"
              help="Shown only if the guesser asks."
              value={hint}
              onChange={(hint) => change({ hint })}
            />
            <LanguageSelect
              usual="Usual rules"
              value={language}
              onChange={(language) => change({ language })}
            />
          </>
        )}
        <Problem text={problem} />
        <div class="tools">
          <button type="submit" class="primary">
            Play here
          </button>
          <button type="button" onClick={() => run(makeLink)}>
            Make a link
          </button>
        </div>
        {link && (
          <div ref={linkPanel} class="panel stack" role="group" aria-label="Your link" tabIndex={-1}>
            <p>The link holds the puzzle, and shows nothing of the word.</p>
            <Copyable label="Link" text={link} />
            <Share label="Share the link" text={link} isPrimary />
          </div>
        )}
      </Form>
    </Page>
  );
}
