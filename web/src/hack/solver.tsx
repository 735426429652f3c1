// The helper for someone who sits at a real terminal.

import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ask } from '../engine/client.ts';
import { alsoKeep } from '../installation.ts';
import { say } from '../messages.ts';
import { Entry } from '../solvers/entry.tsx';
import { NO_NOTES, type Notes } from '../solvers/notes.ts';
import { LISTS, readPicture, type Shot } from '../solvers/sight.ts';
import { Solving } from '../solvers/solving.tsx';
import { useBroughtPictures } from '../solvers/use-pictures.ts';
import { useDraft } from '../store/draft.ts';
import { useTask } from '../ui/hooks.ts';
import { Busy, Page, Problem } from '../ui/page.tsx';
import '../solvers/solvers.css';

/** The notes stay while the next terminal is typed in, so that there is a way back to them. */
const EMPTY = { ...NO_NOTES, isSolving: false, typed: '' };

/** The picture of the notes. It is never stored, so a reload leaves only what was read in it. */
let lastShot: Shot | undefined;

export function HackSolver(): VNode {
  const [{ isSolving, typed, ...notes }, change] = useDraft('hack-solver', EMPTY);
  const [language, setLanguage] = useState(notes.language);
  const [boards, setBoards] = useState(0);
  const reading = useTask();
  const [readOn, setReadOn] = useState('');
  const screen = `${isSolving} ${boards}`;

  const begin = async (next: Notes, shot?: Shot): Promise<void> => {
    await ask('solveHack', next);
    lastShot?.bitmap.close();
    lastShot = shot;
    setBoards(boards + 1);
    change({ ...next, isSolving: true, typed: '' });
  };
  const read = (file: Blob): void =>
    reading.run(async () => {
      setReadOn(screen);
      // The progress, and any problem, show at the top.
      scrollTo(0, 0);
      const { seen, shot } = await readPicture(file);
      await begin({ ...NO_NOTES, seen }, shot);
    });
  useBroughtPictures(read);
  useEffect(() => alsoKeep(LISTS), []);

  return (
    <Page key={screen} title={say('page-hack-solver')} isWide={isSolving}>
      <div class="stack">
        {reading.isBusy && (
          <div role="status">
            <Busy text={say('page-reading-picture')} />
          </div>
        )}
        {readOn === screen && <Problem text={reading.problem} />}
        {isSolving ? (
          <Solving
            notes={notes}
            shot={lastShot}
            setSteps={(steps) => change({ steps })}
            onPicture={read}
            onLeave={() => change({ isSolving: false })}
          />
        ) : (
          <Entry
            text={typed}
            language={language}
            onText={(text) => change({ typed: text })}
            onLanguage={setLanguage}
            onSolve={(text) => begin({ ...NO_NOTES, text, language })}
            onPicture={read}
            onBack={notes.seen || notes.text ? () => change({ isSolving: true }) : undefined}
          />
        )}
      </div>
    </Page>
  );
}
