// Runs the engine off the page's thread, so that no search can freeze the page.

import init, { Engine } from '../../wasm/engine.js';

export interface Request {
  id: number;
  method: keyof Engine;
  args: unknown[];
}

export type Reply = { id: number } & (
  { value: unknown } | { needs: string } | { refusal: string } | { crash: string }
);

let starting: Promise<Engine> | undefined;

async function answer({ id, method, args }: Request): Promise<Reply> {
  let engine: Engine | undefined;
  try {
    engine = await (starting ??= init().then(() => new Engine()));
    return { id, value: (engine[method] as (...args: unknown[]) => unknown).apply(engine, args) };
  } catch (thrown) {
    if (typeof thrown === 'string') return { id, needs: thrown };
    // The engine refuses with a plain Error. Any other kind is a trap, or a failure to load.
    if (engine && thrown instanceof Error && thrown.name === 'Error') return { id, refusal: thrown.message };
    return { id, crash: String(thrown) };
  }
}

addEventListener('message', (event: MessageEvent<Request>) => {
  void answer(event.data).then((reply) => postMessage(reply));
});
