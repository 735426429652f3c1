// Runs the engine off the page's thread, so that no search can freeze the page.

import { expose } from 'comlink';
import init, { Engine } from '../../wasm/engine.js';

export type Method = Exclude<keyof Engine, symbol | 'free'>;
export type Call = typeof call;

let starting: Promise<Engine> | undefined;

async function call(method: Method, args: unknown[]): Promise<unknown> {
  const engine = await (starting ??= init().then(() => Engine.start()));
  return (engine[method] as (...args: unknown[]) => unknown).apply(engine, args);
}

expose(call);
