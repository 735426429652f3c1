import { wrap } from 'comlink';
import type { ReadList } from '../../wasm/reader.js';
import type { Read, ReadRequest } from './reader-worker.ts';

export type { ReadList, ReadOptions } from '../../wasm/reader.js';

/** Reads a player's list in a worker of its own. */
export function readList(request: ReadRequest): Promise<ReadList> {
  const worker = new Worker(new URL('./reader-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<ReadList>((settle, fail) => {
    worker.onerror = () => fail(new Error('the reader could not be loaded; check the connection'));
    wrap<Read>(worker)(request).then(settle, fail);
  }).finally(() => worker.terminate());
}
