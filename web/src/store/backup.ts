// Export and import. The engine knows the file's form, and decides what is new.

import {
  ask,
  type Backup,
  type Header,
  type ListCopy,
  type News,
  type Saved,
  type Unfinished,
} from '../engine/client.ts';
import { BUILT_IN } from '../languages.ts';
import { say, sentences, worded } from '../messages.ts';
import { isUnfinished, keepGame, removeGame, type SavedGame, savedGames, saveGame } from './games.ts';
import { entriesOf, idIn, isUnsaved, keepList, listOf, ownLists, removeList } from './lists.ts';
import { arePrefs, type Prefs, prefs, setPrefs } from './prefs.ts';
import { bests, raiseBests } from './progress.ts';
import { isOnlyInMemory, newId } from './records.ts';
import { addResults, removeResults, results } from './results.ts';

function unfinished({ id, save, list, origin, date, clue, setup, series }: SavedGame): Unfinished {
  const copied = list.own ? { ...list, own: { ...list.own, id: idIn(list.own.id ?? '') } } : list;
  return { id, saved: { save, list: copied, origin, date, clue, setup, series } };
}

async function holdings(): Promise<Backup> {
  const copies = ownLists().map(async ({ id, name, language, keepsAccents, isDictionary }) => ({
    id,
    name,
    language,
    keepsAccents,
    isDictionary,
    entries: await entriesOf(id),
  }));
  const played = await results();
  return {
    finished: played.map(({ id, date, daily, language, words, isOwnList, outcome }) => ({
      id,
      date,
      daily,
      language,
      words,
      isOwnList,
      outcome,
    })),
    games: savedGames().filter(isUnfinished).map(unfinished),
    bests: bests(),
    lists: (await Promise.all(copies)).filter(({ entries }) => entries !== ''),
  };
}

export async function exportAll(): Promise<{ file: Blob; said: string }> {
  const held = await holdings();
  const text = JSON.stringify({ ...(await ask('backupHeader')), ...held, page: prefs() });
  const file = new Blob([text], { type: 'application/json' });
  await ask('checkBackupSize', file.size);
  return { file, said: worded(await ask('exported', held)) };
}

/** The engine refuses anything that is not a backup. */
function parsed(text: string): Header & Backup & { page?: unknown } {
  try {
    return { ...JSON.parse(text) } as Header & Backup;
  } catch {
    return {} as Header & Backup;
  }
}

/** The file's preferences that differ from the player's. A backup from the program has none. */
function changedPrefs(theirs: unknown): Partial<Prefs> {
  const fields = { ...(theirs as Record<string, unknown>) };
  if (!arePrefs(fields)) throw new Error(say('backup-damaged'));
  const changed = Object.entries(prefs()).filter(
    ([name, mine]) => name !== 'version' && (fields[name] ?? mine) !== mine,
  );
  return Object.fromEntries(changed.map(([name]) => [name, fields[name]]));
}

function withLocalList(saved: Saved): Saved {
  const { own } = listOf(saved.list.own?.id ?? '');
  return own ? { ...saved, list: { ...saved.list, own } } : saved;
}

async function addList(list: ListCopy): Promise<boolean> {
  const count = list.entries.split('\n').filter(Boolean).length;
  return !isUnsaved(await keepList(list.name, { ...list, count }, list.id));
}

async function addGame({ id, saved }: Unfinished): Promise<boolean> {
  keepGame(id, await ask('restored', withLocalList(saved)), true);
  return !isOnlyInMemory(`game/${id}`);
}

/** Stores all of the news or, where storage is full, none of it. */
async function takeIn({ added, ended }: News): Promise<void> {
  const before = savedGames();
  const resultsId = newId();
  let isStored = added.finished.length === 0 || addResults(resultsId, added.finished);
  for (const list of added.lists) isStored &&= await addList(list);
  for (const game of added.games) isStored &&= await addGame(game);
  if (isStored) {
    ended.forEach(removeGame);
    raiseBests(added.bests);
    return;
  }
  removeResults(resultsId);
  await Promise.all(added.lists.map(({ id }) => removeList(id)));
  for (const { id } of added.games) {
    const old = before.find((game) => game.id === id);
    if (old) saveGame(old);
    else removeGame(id);
  }
  throw new Error(say('page-import-no-room'));
}

/** Merges a file into what is stored, and says what came of it. */
export async function importAll(file: Blob): Promise<string> {
  await ask('checkBackupSize', file.size);
  const contents = parsed(await file.text());
  const news = await ask('news', contents, contents, await holdings());
  const { list, ...changes } = changedPrefs(contents.page);
  await takeIn(news);
  // A list that was here already has kept its own id, and then the choice stays as it is.
  const isKnown = list !== undefined && (BUILT_IN.includes(list) || listOf(list).own !== undefined);
  const hasChanges = isKnown || Object.keys(changes).length > 0;
  if (hasChanges) setPrefs(isKnown ? { ...changes, list } : changes);
  return sentences(worded(news.said), hasChanges && say('backup-preferences'));
}
