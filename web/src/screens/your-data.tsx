// What keeps a player's data: use offline, persistent storage, and a backup.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { installation } from '../installation.ts';
import { say } from '../messages.ts';
import { exportAll, importAll } from '../store/backup.ts';
import { dateOf } from '../store/games.ts';
import { isPersistent, persist } from '../store/persistence.ts';
import { useAnswer, useStored, useTask } from '../ui/hooks.ts';
import { Problem } from '../ui/page.tsx';

const READINESS = {
  impossible: 'page-offline-impossible',
  downloading: 'page-offline-downloading',
  failed: 'page-offline-failed',
  ready: 'page-offline-ready',
};

/** How long a browser may take to begin saving a file. */
const SAVING_MS = 60_000;

function save(file: Blob): void {
  const href = URL.createObjectURL(file);
  const download = `lexlock-${dateOf(Date.now())}.json`;
  Object.assign(document.createElement('a'), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}

function Persistence(): VNode | null {
  const [asked, setAsked] = useState(0);
  const { value: isGranted } = useAnswer(isPersistent, asked);
  if (isGranted === undefined) return null;
  if (isGranted) return <p>{say('page-persistent')}</p>;
  return (
    <>
      <p role="status">{asked > 0 ? say('page-persistence-refused') : say('page-not-persistent')}</p>
      <button type="button" onClick={() => void persist().then(() => setAsked(asked + 1))}>
        {say('page-ask-persistence')}
      </button>
    </>
  );
}

function Backup(): VNode {
  const [said, setSaid] = useState('');
  const { run, problem, isBusy } = useTask();
  const exportFile = async (): Promise<void> => {
    const made = await exportAll();
    save(made.file);
    setSaid(made.said);
  };
  const importFile = (input: HTMLInputElement): void => {
    const [file] = input.files ?? [];
    // The same file can then be chosen again.
    if (file) run(async () => setSaid(await importAll(file).finally(() => (input.value = ''))));
  };
  return (
    <>
      <p>{say('page-backup-help')}</p>
      <div class="tools" aria-busy={isBusy}>
        <button type="button" onClick={() => run(exportFile)}>
          {say('page-export')}
        </button>
        <label class="button file compact">
          {say('page-import')}
          <input type="file" onChange={(event) => importFile(event.currentTarget)} />
        </label>
      </div>
      <Problem text={problem} />
      <p role="status">{problem || isBusy ? '' : said}</p>
    </>
  );
}

export function YourData(): VNode {
  const { readiness } = useStored(installation);
  return (
    <section class="stack" aria-label={say('page-your-data')}>
      <h2>{say('page-your-data')}</h2>
      <p role="status">{say(READINESS[readiness])}</p>
      <Persistence />
      <Backup />
    </section>
  );
}
