// Has a picture read in a worker, which is loaded when the first one comes.

import { type Remote, wrap } from 'comlink';
import type { Problem } from '../engine/client.ts';
import { addresses } from '../engine/addresses.ts';
import { say, worded } from '../messages.ts';
import type { Read, Sighting } from './sight-worker.ts';

export type { Shot } from './sight-worker.ts';

/** The words that the reader knows. */
export const LISTS = ['lists/en-common', 'lists/en-more'];

let running: { worker: Worker; read: Remote<Read> } | undefined;

function start(): NonNullable<typeof running> {
  const worker = new Worker(new URL('./sight-worker.ts', import.meta.url), { type: 'module' });
  return { worker, read: wrap<Read>(worker) };
}

export async function readPicture(file: Blob): Promise<Sighting> {
  const { worker, read } = (running ??= start());
  const lists = LISTS.map((name) => new URL(addresses.get(name) ?? '', location.href).href);
  try {
    return await new Promise<Sighting>((settle, fail) => {
      worker.onerror = () => fail(new Error());
      read(file, lists).then(settle, fail);
    });
  } catch (cause) {
    // The reader throws its problems as plain objects. An error is a trap, or a failure to load.
    if (!(cause instanceof Error)) throw new Error(worded((cause as Problem).message), { cause });
    worker.terminate();
    running = undefined;
    throw new Error(say('page-sight-not-loaded'), { cause });
  }
}
