// The player's own lists: a record for each, and its words in IndexedDB, since they can be megabytes.

import { createStore, del, get, set } from 'idb-keyval';
import type { List } from '../../wasm/engine.js';
import type { ReadList } from '../engine/reader.ts';
import { newId, read, readAll, remove, shaped, warn, write } from './records.ts';

/** Each built-in list's language, and the id of its name. */
export const BUILT_IN = [
  ['en', 'page-list-en'],
  ['fa', 'page-list-fa'],
  ['zh', 'page-list-zh'],
] as const;

export interface OwnList {
  id: string;
  name: string;
  count: number;
  language: string;
  keepsAccents: boolean;
  isDictionary: boolean;
}

const isValid = shaped<OwnList>({
  id: 'string',
  name: 'string',
  count: 'number',
  language: 'string',
  keepsAccents: 'boolean',
  isDictionary: 'boolean',
});

const store = createStore('lexlock', 'lists');
const unsaved = new Map<string, string>();

export function ownLists(): OwnList[] {
  return readAll('list', isValid).sort((a, b) => a.name.localeCompare(b.name));
}

/** The list that a choice names; English if it has been removed. */
export function listOf(choice: string): List {
  const own = read(`list/${choice}`, isValid);
  if (!own) return { language: choice === 'fa' || choice === 'zh' ? choice : '', keepsAccents: false };
  const { id, name, language, keepsAccents, isDictionary } = own;
  return { language, keepsAccents, own: { id, name, isDictionary } };
}

/** Keeps a list that was read, and returns its id. */
export async function addList(name: string, list: ReadList): Promise<string> {
  const { entries, count, language, keepsAccents, isDictionary } = list;
  const id = newId();
  try {
    await set(id, entries, store);
  } catch {
    unsaved.set(id, entries);
    warn('unsaved');
  }
  write(`list/${id}`, { id, name, count, language, keepsAccents, isDictionary }, isValid);
  return id;
}

export async function removeList(id: string): Promise<void> {
  remove(`list/${id}`);
  unsaved.delete(id);
  try {
    await del(id, store);
  } catch {
    warn('unsaved');
  }
}

/** A list that is gone is empty, so that a game dealt from it can still be finished. */
export async function entriesOf(id: string): Promise<string> {
  try {
    const entries = unsaved.get(id) ?? (await get<unknown>(id, store));
    return typeof entries === 'string' ? entries : '';
  } catch {
    return '';
  }
}
