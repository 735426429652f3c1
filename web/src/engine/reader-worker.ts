// Reads one list. The page then ends this worker, which frees all that a large file took.

import { expose } from 'comlink';
import init, { maxFileBytes, read, type ReadList, type ReadOptions } from '../../wasm/reader.js';

export interface ReadRequest {
  list: Blob;
  affixes: Blob | undefined;
  options: ReadOptions;
}

export type Read = typeof answer;

async function bytesOf(blob: Blob): Promise<Uint8Array> {
  const limit = maxFileBytes();
  if (blob.size > limit) throw new Error(`it is larger than the limit of ${limit / 2 ** 20} MiB`);
  return new Uint8Array(await blob.arrayBuffer());
}

async function answer({ list, affixes, options }: ReadRequest): Promise<ReadList> {
  try {
    await init();
    return read(await bytesOf(list), affixes && (await bytesOf(affixes)), options);
  } catch (thrown) {
    throw thrown instanceof WebAssembly.RuntimeError ? new Error('this device ran out of memory') : thrown;
  }
}

expose(answer);
