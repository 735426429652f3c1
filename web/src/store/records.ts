// Versioned JSON records in localStorage, one a key, so that tabs never overwrite each other's.
// What storage refuses is kept in memory, and the page goes on.

const PREFIX = 'lexlock/';
const VERSION = 1;

type Fields = Record<string, unknown>;
export type Check<T> = (fields: Fields) => fields is Fields & T;

/** The id of the message for each thing that can go wrong. */
const WARNINGS = { unsaved: 'page-unsaved', damaged: 'page-damaged', newer: 'page-newer' };

/** Changes that did not reach storage; `undefined` is a removal. */
const unsaved = new Map<string, string | undefined>();
const listeners = new Set<() => void>();
export const warnings = new Set<string>();

export function notify(): void {
  for (const listener of listeners) listener();
}

export function warn(kind: keyof typeof WARNINGS): void {
  if (warnings.has(WARNINGS[kind])) return;
  warnings.add(WARNINGS[kind]);
  queueMicrotask(notify);
}

/** Calls back after each change, in this tab or another. Returns the function that stops it. */
export function watch(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

addEventListener('storage', notify);

function attempt<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    warn('unsaved');
    return undefined;
  }
}

function parse(text: string): Fields | 'damaged' | 'newer' {
  try {
    const fields = JSON.parse(text) as Fields;
    if (fields['version'] === VERSION) return fields;
    return Number(fields['version']) > VERSION ? 'newer' : 'damaged';
  } catch {
    return 'damaged';
  }
}

function stored(key: string): string | undefined {
  return attempt((storage) => storage.getItem(PREFIX + key)) ?? undefined;
}

export function read<T>(key: string, isValid: Check<T>): T | undefined {
  const text = unsaved.has(key) ? unsaved.get(key) : stored(key);
  if (text === undefined) return undefined;
  const fields = parse(text);
  if (typeof fields === 'object' && isValid(fields)) return fields;
  warn(fields === 'newer' ? 'newer' : 'damaged');
  return undefined;
}

/** The valid records whose keys start with `folder/`. */
export function readAll<T>(folder: string, isValid: Check<T>): T[] {
  const saved = (attempt(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
  const keys = new Set([...saved.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  return [...keys].filter((key) => key.startsWith(`${folder}/`)).flatMap((key) => read(key, isValid) ?? []);
}

/** Whether nothing has ever been stored here. */
export function isEmpty(): boolean {
  return !attempt(Object.keys)?.some((key) => key.startsWith(PREFIX));
}

/** A newer version's record is never replaced, and a damaged one is copied aside first. */
export function write<T extends object>(key: string, record: T, isValid: Check<T>): void {
  const text = JSON.stringify({ ...record, version: VERSION });
  const old = stored(key);
  const fields = old === undefined ? undefined : parse(old);
  unsaved.set(key, text);
  if (fields === 'newer') {
    warn('newer');
  } else {
    attempt((storage) => {
      const isSound = typeof fields === 'object' && isValid(fields);
      if (old !== undefined && !isSound) storage.setItem(`${PREFIX}damaged/${key}/${Date.now()}`, old);
      storage.setItem(PREFIX + key, text);
      unsaved.delete(key);
    });
  }
  notify();
}

/** Whether storage refused the last change to a record. */
export function isOnlyInMemory(key: string): boolean {
  return unsaved.has(key);
}

export function remove(key: string): void {
  unsaved.set(key, undefined);
  attempt((storage) => {
    storage.removeItem(PREFIX + key);
    unsaved.delete(key);
  });
  notify();
}

/** A check that each named field has one of the types given, as in `'string undefined'`. */
export function shaped<T>(types: Record<keyof T, string>): Check<T> {
  const typeOf = (value: unknown): string => (value === null ? 'null' : typeof value);
  return (fields): fields is Fields & T =>
    Object.entries<string>(types).every(([name, allowed]) => allowed.includes(typeOf(fields[name])));
}

export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');
}
