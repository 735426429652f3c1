// Reads one list. The page then ends this worker, which frees all that a large file took.

import init, { maxFileBytes, read, type ReadList, type ReadOptions } from '../../wasm/reader.js';

export interface ReadRequest {
  list: Blob;
  affixes: Blob | undefined;
  options: ReadOptions;
}

export type ReadReply = { list: ReadList } | { problem: string };

async function bytesOf(blob: Blob): Promise<Uint8Array> {
  const limit = maxFileBytes();
  if (blob.size > limit) throw new Error(`it is larger than the limit of ${limit / 2 ** 20} MiB`);
  return new Uint8Array(await blob.arrayBuffer());
}

async function answer({ list, affixes, options }: ReadRequest): Promise<ReadReply> {
  try {
    await init();
    return { list: read(await bytesOf(list), affixes && (await bytesOf(affixes)), options) };
  } catch (thrown) {
    if (thrown instanceof WebAssembly.RuntimeError) return { problem: 'this device ran out of memory' };
    return { problem: thrown instanceof Error ? thrown.message : String(thrown) };
  }
}

addEventListener('message', (event: MessageEvent<ReadRequest>) => {
  void answer(event.data).then((reply) => postMessage(reply));
});
