// The player's own lists: a record for each, and its words in IndexedDB, since they can be megabytes.

import { createStore, del, get, set } from 'idb-keyval';
import type { List } from '../../wasm/engine.js';
import type { ReadList } from '../engine/reader.ts';
import { BUILT_IN } from '../languages.ts';
import { persistOnce } from './persistence.ts';
import { isOnlyInMemory, newId, read, readAll, remove, shaped, warn, write } from './records.ts';

export interface OwnList {
  id: string;
  name: string;
  count: number;
  language: string;
  keepsAccents: boolean;
  isDictionary: boolean;
  /** It changes with the words, so that the engine never plays old ones. The first words have none. */
  revision?: string | undefined;
}

const isValid = shaped<OwnList>({
  id: 'string',
  name: 'string',
  count: 'number',
  language: 'string',
  keepsAccents: 'boolean',
  isDictionary: 'boolean',
  revision: 'string undefined',
});

const store = createStore('lexlock', 'lists');
/** The lists that storage refused, by id. They last for this visit. */
const unsaved = new Map<string, { list: OwnList; entries: string }>();

function find(id: string): OwnList | undefined {
  return unsaved.get(id)?.list ?? read(`list/${id}`, isValid);
}

/** What IndexedDB and the engine know a list's words by. */
function keyOf({ id, revision }: OwnList): string {
  return revision === undefined ? id : `${id}.${revision}`;
}

export function idIn(key: string): string {
  return key.split('.')[0] ?? key;
}

export function ownLists(): OwnList[] {
  const saved = readAll('list', isValid).filter(({ id }) => !unsaved.has(id));
  const all = [...saved, ...[...unsaved.values()].map(({ list }) => list)];
  return all.sort((a, b) => a.name.localeCompare(b.name));
}

export function isUnsaved(id: string): boolean {
  return unsaved.has(id);
}

/** The list that a choice names; English if it has been removed. */
export function listOf(choice: string): List {
  const own = find(choice);
  if (!own)
    return { language: choice !== 'en' && BUILT_IN.includes(choice) ? choice : '', keepsAccents: false };
  const { name, language, keepsAccents, isDictionary } = own;
  return { language, keepsAccents, own: { id: keyOf(own), name, isDictionary } };
}

/** A game's list with the name and the words that it has now. */
export function asItIsNow(list: List): List {
  const id = idIn(list.own?.id ?? '');
  return find(id) ? { ...list, ...listOf(id) } : list;
}

/** Whether the record reached storage, and was not just kept in memory. */
function wrote(list: OwnList): boolean {
  write(`list/${list.id}`, list, isValid);
  return !isOnlyInMemory(`list/${list.id}`);
}

async function forget(list: OwnList | undefined): Promise<void> {
  try {
    if (list) await del(keyOf(list), store);
  } catch {
    warn('unsaved');
  }
}

type Words = Pick<ReadList, 'entries' | 'count' | 'language' | 'keepsAccents' | 'isDictionary'>;

/** Keeps a list that was read, in place of the one with this id. Its old words stay until the new are safe. */
export async function keepList(name: string, words: Words, id = newId()): Promise<string> {
  persistOnce();
  const { entries, count, language, keepsAccents, isDictionary } = words;
  const old = read(`list/${id}`, isValid);
  const revision = find(id) && newId();
  const list = { id, name, count, language, keepsAccents, isDictionary, revision };
  unsaved.set(id, { list, entries });
  try {
    await set(keyOf(list), entries, store);
  } catch {
    warn('unsaved');
    return id;
  }
  const isSaved = wrote(list);
  if (isSaved) unsaved.delete(id);
  await forget(isSaved ? old : list);
  return id;
}

export function renameList(list: OwnList, name: string): void {
  const held = unsaved.get(list.id);
  if (held) held.list = { ...list, name };
  else write(`list/${list.id}`, { ...list, name }, isValid);
}

export async function removeList(id: string): Promise<void> {
  const old = read(`list/${id}`, isValid);
  unsaved.delete(id);
  remove(`list/${id}`);
  await forget(old);
}

/** A list that is gone is empty, so that a game dealt from it can still be finished. */
export async function entriesOf(key: string): Promise<string> {
  const list = find(idIn(key));
  try {
    const entries = list && (unsaved.get(list.id)?.entries ?? (await get<unknown>(keyOf(list), store)));
    return typeof entries === 'string' ? entries : '';
  } catch {
    return '';
  }
}

/** The list that already has just these words, if any. */
export async function twinOf({ entries, count }: ReadList): Promise<OwnList | undefined> {
  for (const list of ownLists()) {
    if (list.count === count && (await entriesOf(list.id)) === entries) return list;
  }
  return undefined;
}
