// The look of the page, a code to play, and credits.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { filesIn } from '../engine/addresses.ts';
import { languageName } from '../languages.ts';
import { locale, LOCALES, say } from '../messages.ts';
import { invited, open } from '../start.ts';
import { prefs } from '../store/prefs.ts';
import { DrawingChoice, ListSelect, SoundToggle } from '../ui/choices.tsx';
import { bound, Choice, Form, Select, Text, Toggle } from '../ui/fields.tsx';
import { useStored, useTask } from '../ui/hooks.ts';
import { Page, Problem } from '../ui/page.tsx';
import { YourData } from './your-data.tsx';
import fontLicence from '@fontsource/ibm-plex-mono/LICENSE?url&no-inline';

const THEMES = [
  ['green', 'page-green'],
  ['amber', 'page-amber'],
  ['light', 'page-light'],
  ['contrast', 'page-contrast'],
] as const;

export function Settings(): VNode {
  const chosen = useStored(prefs);
  const [code, setCode] = useState('');
  const { run, problem } = useTask();
  return (
    <Page title={say('page-settings')}>
      <div class="stack">
        <Select
          label={say('page-ui')}
          options={[
            ['', say('page-ui-automatic')],
            ...LOCALES.map((tag) => [tag, languageName(tag, tag)] as const),
          ]}
          help={locale() === 'en' ? undefined : say('page-ui-help')}
          {...bound(chosen, 'ui')}
        />
        <Choice<string>
          label={say('page-theme')}
          options={THEMES.map(([theme, id]) => [theme, say(id)])}
          {...bound(chosen, 'theme')}
        />
        <Toggle
          label={say('page-animation')}
          help={say('page-animation-help')}
          {...bound(chosen, 'hasMotion')}
        />
        <SoundToggle />
        <ListSelect />
        <DrawingChoice mayBeNone {...bound(chosen, 'drawing')} />
        <Form class="inline" onSubmit={() => run(async () => open(await invited(code)))}>
          <Text label={say('page-code')} value={code} onChange={setCode} />
          <button type="submit">{say('page-play')}</button>
        </Form>
        <Problem text={problem} />
        <YourData />
        <h2>{say('page-about')}</h2>
        <p>{say('page-about-text')}</p>
        <p>{say('page-about-lists')}</p>
        <h2>{say('page-licences')}</h2>
        <ul class="chips" dir="ltr" lang="en">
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
