// The look of the page, a code to play, and credits.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { filesIn } from '../engine/files.ts';
import { say } from '../messages.ts';
import { invited, open } from '../start.ts';
import { prefs } from '../store/prefs.ts';
import { bound, Choice, Form, ListSelect, SoundToggle, Text, Toggle } from '../ui/fields.tsx';
import { useStored, useTask } from '../ui/hooks.ts';
import { Page, Problem } from '../ui/page.tsx';
import fontLicence from '@fontsource/ibm-plex-mono/LICENSE?url&no-inline';

const THEMES = [
  ['green', say('page-green')],
  ['amber', say('page-amber')],
  ['contrast', say('page-contrast')],
] as const;

export function Settings(): VNode {
  const chosen = useStored(prefs);
  const [code, setCode] = useState('');
  const { run, problem } = useTask();
  return (
    <Page title={say('page-settings')}>
      <div class="stack">
        <Choice<string> label={say('page-theme')} options={THEMES} {...bound(chosen, 'theme')} />
        <Toggle
          label={say('page-animation')}
          help={say('page-animation-help')}
          {...bound(chosen, 'hasMotion')}
        />
        <SoundToggle />
        <ListSelect />
        <Form class="inline" onSubmit={() => run(async () => open(await invited(code)))}>
          <Text label={say('page-code')} value={code} onChange={setCode} />
          <button type="submit">{say('page-play')}</button>
        </Form>
        <Problem text={problem} />
        <h2>{say('page-about')}</h2>
        <p>{say('page-about-text')}</p>
        <p>{say('page-about-lists')}</p>
        <h2>{say('page-licences')}</h2>
        <ul class="chips">
          {[...filesIn('licenses'), ['IBM Plex Mono', fontLicence] as const].map(([name, url]) => (
            <li key={name}>
              <a href={url}>{name}</a>
            </li>
          ))}
        </ul>
      </div>
    </Page>
  );
}
