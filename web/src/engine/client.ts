// Calls the engine in its worker, and fetches the data files that it asks for.

import { type Remote, wrap } from 'comlink';
import type { Engine, Problem } from '../../wasm/engine.js';
import { say, worded } from '../messages.ts';
import { loadFile } from './files.ts';
import type { Call, Method } from './worker.ts';

export type * from '../../wasm/engine.js';

interface Running {
  worker: Worker;
  call: Remote<Call>;
  /** Fails each call that is under way, since a worker that has stopped answers none. */
  waiting: Set<(error: Error) => void>;
}

const loading = new Map<string, Promise<void>>();
let running: Running | undefined;

/** The engine holds only caches, so the next call can simply start another. */
function stop(engine: Running, reason: string): void {
  engine.worker.terminate();
  if (running === engine) running = undefined;
  for (const fail of engine.waiting) fail(new Error(reason));
}

function start(): Running {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const engine: Running = { worker, call: wrap<Call>(worker), waiting: new Set() };
  worker.onerror = () => stop(engine, say('page-engine-not-loaded'));
  return engine;
}

function send(method: Method, args: unknown[]): Promise<{ value: unknown } | { problem: Problem }> {
  const engine = (running ??= start());
  return new Promise((settle, fail) => {
    const caught = (thrown: unknown): void => {
      // The engine throws its problems as plain objects. An error is a trap, or a failure to load.
      if (thrown instanceof Error) stop(engine, say('page-engine-stopped', { cause: thrown.message }));
      else settle({ problem: thrown as Problem });
    };
    engine.waiting.add(fail);
    void engine
      .call(method, args)
      .then((value) => settle({ value }), caught)
      .finally(() => engine.waiting.delete(fail));
  });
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
    const { kind, message } = reply.problem;
    if (typeof kind === 'string') throw new Error(worded(message));
    await supply(kind.needs);
  }
}
