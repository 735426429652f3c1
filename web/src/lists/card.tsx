// One of the lists on this device: to play, to look at and to change.

import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { say } from '../messages.ts';
import { entriesOf, isUnsaved, type OwnList, ownLists, removeList, renameList } from '../store/lists.ts';
import { prefs, setPrefs } from '../store/prefs.ts';
import { Form, Text } from '../ui/fields.tsx';
import { useAnswer, useSpoken, useStored } from '../ui/hooks.ts';
import { Problem } from '../ui/page.tsx';
import { PlayLinks } from './play-links.tsx';
import { editable, type Entry, firstEntries, roleName } from './source.ts';

const MOST_SHOWN = 500;

export interface Change {
  list: OwnList;
  /** Its words, to be edited. With none, they are replaced by a file or a paste. */
  text?: string;
}

interface Props {
  list: OwnList;
  onChange: (change: Change) => void;
}

const COLUMNS: [role: string, cell: (entry: Entry) => string][] = [
  ['word', (entry) => entry.word],
  ['reading', (entry) => entry.reading],
  ['hint', (entry) => entry.hint],
  ['category', (entry) => entry.categories.join(', ')],
];

function Words({ list, entries }: { list: OwnList; entries: string }): VNode {
  const shown = firstEntries(entries, MOST_SHOWN);
  const columns = COLUMNS.filter(([, cell]) => shown.some(cell));
  return (
    <div class="sheet" role="group" aria-label={say('page-lists-edit-label')} tabIndex={0}>
      <table>
        {shown.length < list.count && (
          <caption>{say('page-lists-shown', { shown: shown.length, count: list.count })}</caption>
        )}
        <thead>
          <tr>
            {columns.map(([role]) => (
              <th key={role} scope="col">
                {roleName(role)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((entry) => (
            <tr key={entry.word}>
              {columns.map(([role, cell]) => (
                <td key={role} data-role={role}>
                  <bdi>{cell(entry)}</bdi>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Rename({ list }: { list: OwnList }): VNode {
  const [typed, setTyped] = useState(list.name);
  const name = typed.trim();
  const isTaken = useStored(ownLists).some((other) => other.name === name && other.id !== list.id);
  const canRename = name !== '' && name !== list.name && !isTaken;
  const rename = (): void => {
    if (!canRename) return;
    renameList(list, name);
    // A list that storage refused has no record whose change would redraw the screen.
    setPrefs({});
  };
  return (
    <>
      <Form class="inline" onSubmit={rename}>
        <Text label={say('page-lists-name')} value={typed} onChange={setTyped} />
        <button type="submit" aria-disabled={!canRename}>
          {say('page-lists-rename')}
        </button>
      </Form>
      <Problem text={isTaken ? say('page-lists-name-in-use') : undefined} />
    </>
  );
}

function Inside({ list, onChange }: Props): VNode {
  const { id, name } = list;
  const { value: entries } = useAnswer(() => entriesOf(id), list.revision ?? '');
  const remove = (): void => {
    if (!confirm(say('page-lists-remove-question', { name }))) return;
    if (prefs().list === id) setPrefs({ category: '' });
    void removeList(id);
  };
  return (
    <div class="stack">
      {entries === '' && <Problem text={say('page-lists-words-gone')} />}
      {entries && <Words list={list} entries={entries} />}
      <Rename list={list} />
      <div class="tools">
        {entries && !list.isDictionary && (
          <button type="button" onClick={() => onChange({ list, text: editable(list, entries) })}>
            {say('page-lists-edit')}
          </button>
        )}
        <button type="button" onClick={() => onChange({ list })}>
          {say('page-lists-replace')}
        </button>
        <button type="button" onClick={remove}>
          {say('page-lists-remove')}
        </button>
      </div>
    </div>
  );
}

function Saved({ name }: { name: string }): VNode {
  const text = say('page-lists-saved', { name });
  useSpoken(text);
  return <p class="note">{text}</p>;
}

/** A list that is new takes the focus, so that the player sees whether it was saved. */
export function Card({ list, onChange, isNew }: Props & { isNew: boolean }): VNode {
  const [isOpen, setIsOpen] = useState(false);
  const card = useRef<HTMLElement>(null);
  // It comes after the page's heading has taken the focus.
  useEffect(() => {
    if (isNew) card.current?.focus();
  }, [isNew, list.revision]);
  const count = say('page-word-count', { count: list.count });
  const isChosen = useStored(prefs).list === list.id;
  return (
    <section ref={card} class="panel stack own-list" aria-label={list.name} tabIndex={-1}>
      <h3>
        <bdi>{list.name}</bdi> <small>{isChosen ? say('page-lists-in-use', { count }) : count}</small>
      </h3>
      {isUnsaved(list.id) ? (
        <Problem text={say('page-lists-not-saved')} />
      ) : (
        isNew && <Saved name={list.name} />
      )}
      <PlayLinks list={list} />
      <details onToggle={(event) => setIsOpen(event.currentTarget.open)}>
        <summary>{say('page-lists-view')}</summary>
        {isOpen && <Inside list={list} onChange={onChange} />}
      </details>
    </section>
  );
}
