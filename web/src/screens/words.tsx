// The player's own lists: bringing one in, and those that are kept.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Bring, Edit } from '../lists/bring.tsx';
import { Card, type Change } from '../lists/card.tsx';
import { Preview } from '../lists/preview.tsx';
import type { Source } from '../lists/source.ts';
import { say } from '../messages.ts';
import { ownLists } from '../store/lists.ts';
import { setPrefs } from '../store/prefs.ts';
import { newId } from '../store/records.ts';
import { useStored } from '../ui/hooks.ts';
import { Page } from '../ui/page.tsx';
import '../lists/lists.css';

/** Takes in the words of a new list, or new words for one that is kept. */
function Intake({ change, onSaved }: { change: Change | undefined; onSaved: (id: string) => void }): VNode {
  const [read, setRead] = useState<{ source: Source; key: string }>();
  const onSource = (source: Source | undefined): void => setRead(source && { source, key: newId() });
  return (
    <>
      {change?.text === undefined ? (
        <Bring onSource={onSource} />
      ) : (
        <Edit list={change.list} text={change.text} onSource={onSource} />
      )}
      {read && <Preview key={read.key} source={read.source} target={change?.list} onSaved={onSaved} />}
    </>
  );
}

export function Words(): VNode {
  const lists = useStored(ownLists);
  const [change, setChange] = useState<Change>();
  const [saved, setSaved] = useState<{ id: string; key: string }>();
  const onSaved = (id: string): void => {
    setPrefs({ list: id, category: '' });
    setChange(undefined);
    setSaved({ id, key: newId() });
  };
  if (change) {
    return (
      <Page title={say('page-lists-changing')} detail={change.list.name}>
        <div class="stack">
          <Intake key={change.list.id} change={change} onSaved={onSaved} />
          <button type="button" onClick={() => setChange(undefined)}>
            {say('page-lists-cancel')}
          </button>
        </div>
      </Page>
    );
  }
  return (
    <Page title={say('page-your-words')}>
      <div class="stack">
        <p>{say('page-lists-intro')}</p>
        <Intake key={saved?.key} change={undefined} onSaved={onSaved} />
        {lists.length > 0 && <h2>{say('page-lists-kept')}</h2>}
        {lists.map((list) => (
          <Card key={list.id} list={list} isNew={list.id === saved?.id} onChange={setChange} />
        ))}
      </div>
    </Page>
  );
}
