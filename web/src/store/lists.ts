// The player's own lists: a record for each, and its words in IndexedDB, since they can be megabytes.

import type { List } from '../engine/client.ts';
import type { ReadList } from '../engine/reader.ts';
import { newId, read, readAll, remove, shaped, warn, write } from './records.ts';

export const BUILT_IN = [
  ['en', 'English'],
  ['fa', 'Persian · فارسی'],
  ['zh', 'Chinese idioms · 成语'],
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

const unsaved = new Map<string, string>();

function transact<T>(mode: IDBTransactionMode, use: (store: IDBObjectStore) => IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open('lexlock', 1);
    const fail = (): void => reject(new Error('the browser’s storage is blocked or full'));
    opening.onerror = fail;
    opening.onupgradeneeded = () => opening.result.createObjectStore('lists');
    opening.onsuccess = () => {
      const transaction = opening.result.transaction('lists', mode);
      const request = use(transaction.objectStore('lists'));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = fail;
      opening.result.close();
    };
  });
}

export function ownLists(): OwnList[] {
  return readAll('list', isValid).sort((a, b) => a.name.localeCompare(b.name));
}

/** The list that a choice names; English if it has been removed. */
export function listOf(choice: string): List {
  const own = read(`list/${choice}`, isValid);
  if (!own) return { language: choice === 'fa' || choice === 'zh' ? choice : '', keepsAccents: false };
  const { id, language, keepsAccents, isDictionary } = own;
  return { language, keepsAccents, own: { id, isDictionary } };
}

/** Keeps a list that was read, and returns its id. */
export async function addList(name: string, list: ReadList): Promise<string> {
  const { entries, count, language, keepsAccents, isDictionary } = list;
  const id = newId();
  await transact('readwrite', (store) => store.put(entries, id)).catch(() => {
    unsaved.set(id, entries);
    warn('unsaved');
  });
  write(`list/${id}`, { id, name, count, language, keepsAccents, isDictionary }, isValid);
  return id;
}

export async function removeList(id: string): Promise<void> {
  remove(`list/${id}`);
  unsaved.delete(id);
  await transact('readwrite', (store) => store.delete(id)).catch(() => warn('unsaved'));
}

/** A list that is gone is empty, so that a game dealt from it can still be finished. */
export async function entriesOf(id: string): Promise<string> {
  const entries =
    unsaved.get(id) ?? (await transact<unknown>('readonly', (store) => store.get(id)).catch(() => ''));
  return typeof entries === 'string' ? entries : '';
}
