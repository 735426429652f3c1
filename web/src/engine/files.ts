// The built-in data, served as static files, and the player's own lists.

import { say } from '../messages.ts';
import { entriesOf } from '../store/lists.ts';
import { addresses } from './addresses.ts';
import { unpack } from './packing.ts';

async function download(url: string | undefined): Promise<string> {
  const response = url === undefined ? undefined : await fetch(url).catch(() => undefined);
  const text = response?.ok ? await response.text().catch(() => undefined) : undefined;
  if (text === undefined) throw new Error(say('not-downloaded'));
  return text;
}

/** Several files of a folder as one, from a name such as `de+fr`. */
async function joined(folder: string, names: string): Promise<string> {
  const texts = names.split('+').map((name) => download(addresses.get(`${folder}/${name}`)));
  return (await Promise.all(texts)).join('\n');
}

export function loadFile(file: string): Promise<string> {
  const [folder = '', name = ''] = file.split('/');
  if (folder === 'own') return entriesOf(name);
  if (folder === 'lists') return download(addresses.get(file)).then(unpack);
  return joined(folder, name);
}
