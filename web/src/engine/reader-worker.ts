// Reads one list. The page then ends this worker, which frees all that a large file took.

import { expose } from 'comlink';
import init, { maxFileBytes, read, type ReadOptions, type ReadOutcome } from '../../wasm/reader.js';

export interface ReadRequest {
  list: Blob;
  affixes?: Blob | undefined;
  options: ReadOptions;
}

export type Read = typeof answer;

/** `undefined` if it cannot be fetched. */
async function workbookReader(): Promise<typeof read | undefined> {
  try {
    const module = await import('../../wasm/workbook.js');
    await module.default();
    return module.read;
  } catch {
    return undefined;
  }
}

async function bytesOf(blob: Blob): Promise<Uint8Array> {
  return new Uint8Array(await blob.arrayBuffer());
}

async function answer({ list, affixes, options }: ReadRequest): Promise<ReadOutcome | { limit: number }> {
  await init();
  const limit = maxFileBytes();
  if (Math.max(list.size, affixes?.size ?? 0) > limit) return { limit };
  const bytes = await bytesOf(list);
  const outcome = read(bytes, affixes && (await bytesOf(affixes)), options);
  return 'workbook' in outcome ? ((await workbookReader())?.(bytes, undefined, options) ?? outcome) : outcome;
}

expose(answer);
