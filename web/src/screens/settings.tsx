// The look of the page, a code to play, and credits.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { filesIn } from '../engine/files.ts';
import { go } from '../router.ts';
import { prefs } from '../store/prefs.ts';
import { Choice, Form, ListSelect, Text, Toggle } from '../ui/fields.tsx';
import { useStored } from '../ui/hooks.ts';
import { Page } from '../ui/page.tsx';
import fontLicence from '@fontsource/ibm-plex-mono/LICENSE?url&no-inline';
import { bound } from './options.tsx';

const THEMES = [
  ['green', 'Green'],
  ['amber', 'Amber'],
  ['contrast', 'High contrast'],
] as const;

export function Settings(): VNode {
  const chosen = useStored(prefs);
  const [code, setCode] = useState('');
  return (
    <Page title="Settings">
      <div class="stack">
        <Choice<string> label="Theme" options={THEMES} {...bound(chosen, 'theme')} />
        <Toggle
          label="Animation"
          help="It is always off if your device asks for reduced motion."
          {...bound(chosen, 'hasMotion')}
        />
        <ListSelect />
        <Form
          class="inline"
          onSubmit={() => go(`play/${encodeURIComponent(code.replace(/^.*#\/play\//s, '').trim())}`)}
        >
          <Text label="Play a puzzle code" value={code} onChange={setCode} />
          <button type="submit">Play</button>
        </Form>
        <h2>About</h2>
        <p>
          lexlock is free software under MIT OR Apache-2.0. It runs wholly on this device, and works offline
          after your first visit. It is not affiliated with the makers of Fallout.
        </p>
        <p>The Persian and Chinese lists were filtered by a model, and no native speaker has checked them.</p>
        <h2>Licences of the words and the font</h2>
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
