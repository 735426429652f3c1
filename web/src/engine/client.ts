// Calls the engine in its worker, and fetches the data files that it asks for.

import type { Engine } from '../../wasm/engine.js';
import { loadFile } from './files.ts';
import type { Reply, Request } from './worker.ts';

export type * from '../../wasm/engine.js';

type Method = Exclude<keyof Engine, symbol | 'free'>;

const waiting = new Map<number, (reply: Reply) => void>();
const loading = new Map<string, Promise<void>>();
let worker: Worker | undefined;
let lastId = 0;

/** The engine holds only caches, so the next call can simply start another. */
function stop(crash: string): void {
  worker?.terminate();
  worker = undefined;
  for (const [id, settle] of waiting) settle({ id, crash });
  waiting.clear();
}

function start(): Worker {
  const started = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  started.onerror = () => stop('it could not be loaded');
  started.onmessage = ({ data }: MessageEvent<Reply>) => {
    if ('crash' in data) stop(data.crash);
    waiting.get(data.id)?.(data);
    waiting.delete(data.id);
  };
  return started;
}

function send(method: Method, args: unknown[]): Promise<Reply> {
  const request: Request = { id: ++lastId, method, args };
  (worker ??= start()).postMessage(request);
  return new Promise((settle) => waiting.set(request.id, settle));
}

function supply(file: string): Promise<void> {
  const load =
    loading.get(file) ??
    loadFile(file)
      .then((text) => ask('supply', file, text))
      .finally(() => loading.delete(file));
  loading.set(file, load);
  return load;
}

/** Calls a method of the engine. A refusal is thrown as an error whose message is for the player. */
export async function ask<M extends Method>(
  method: M,
  ...args: Parameters<Engine[M]>
): Promise<ReturnType<Engine[M]>> {
  for (;;) {
    const reply = await send(method, args);
    if ('value' in reply) return reply.value as ReturnType<Engine[M]>;
    if ('refusal' in reply) throw new Error(reply.refusal);
    if ('crash' in reply) throw new Error(`the game engine stopped (${reply.crash}); try again`);
    await supply(reply.needs);
  }
}
