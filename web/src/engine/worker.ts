// Runs the engine off the page's thread, so that no search can freeze the page.
// It begins with a small build that deals and plays, and fetches the whole one when that cannot answer.

import { expose } from 'comlink';
import initWhole, { Engine, type Problem } from '../../wasm/engine.js';
import initStarter, { Engine as Starter } from '../../wasm/starter.js';

export type Method = Exclude<keyof Engine, symbol | 'free'>;
export type Call = typeof call;

const NOT_LOADED: Problem = { kind: 'noAnswer', message: { id: 'page-engine-not-loaded', values: [] } };

let starter: Promise<Partial<Engine>> | undefined;
let loading: Promise<Engine | undefined> | undefined;
let whole: Engine | undefined;

async function loadWhole(): Promise<Engine | undefined> {
  try {
    await initWhole();
    return Engine.start();
  } catch {
    loading = undefined;
    return undefined;
  }
}

function apply(engine: Partial<Engine>, method: Method, args: unknown[]): unknown {
  return (engine[method] as (...args: unknown[]) => unknown).apply(engine, args);
}

function needsWhole(thrown: unknown): boolean {
  const { kind } = thrown as Partial<Problem>;
  return typeof kind === 'object' && kind.needs === 'engine';
}

async function call(method: Method, args: unknown[]): Promise<unknown> {
  if (!whole && method in Starter.prototype) {
    const engine = await (starter ??= initStarter().then(() => Starter.start()));
    try {
      return apply(engine, method, args);
    } catch (thrown) {
      if (!needsWhole(thrown)) throw thrown;
    }
  }
  whole ??= await (loading ??= loadWhole());
  // eslint-disable-next-line @typescript-eslint/only-throw-error -- The engine's own problems are thrown so.
  if (!whole) throw NOT_LOADED;
  return apply(whole, method, args);
}

expose(call);
