import type { ReadList } from '../../wasm/reader.js';
import type { ReadReply, ReadRequest } from './reader-worker.ts';

export type { ReadList, ReadOptions } from '../../wasm/reader.js';

/** Reads a player's list in a worker of its own. */
export async function readList(request: ReadRequest): Promise<ReadList> {
  const worker = new Worker(new URL('./reader-worker.ts', import.meta.url), { type: 'module' });
  const reply = await new Promise<ReadReply>((settle) => {
    worker.onmessage = (event: MessageEvent<ReadReply>) => settle(event.data);
    worker.onerror = () => settle({ problem: 'the reader could not be loaded; check the connection' });
    worker.postMessage(request);
  });
  worker.terminate();
  if ('problem' in reply) throw new Error(reply.problem);
  return reply.list;
}
