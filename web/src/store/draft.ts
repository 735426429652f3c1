// What a tab is in the middle of, such as a solver's notes. It survives a reload, and no other tab sees it.

import { useState } from 'preact/hooks';

const drafts = new Map<string, object>();

function load<T extends object>(key: string, empty: T): T {
  try {
    return { ...empty, ...(drafts.get(key) ?? (JSON.parse(sessionStorage.getItem(key) ?? '{}') as object)) };
  } catch {
    return empty;
  }
}

export function useDraft<T extends object>(name: string, empty: T): [T, (changes: Partial<T>) => void] {
  const key = `lexlock/draft/1/${name}`;
  const [draft, setDraft] = useState(() => load(key, empty));
  const change = (changes: Partial<T>): void => {
    const changed = { ...load(key, empty), ...changes };
    drafts.set(key, changed);
    setDraft(changed);
    try {
      sessionStorage.setItem(key, JSON.stringify(changed));
    } catch {
      // The page has already said that storage is blocked.
    }
  };
  return [draft, change];
}
