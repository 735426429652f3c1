import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { defineConfig, type Plugin, transformWithOxc } from 'vite';
import { pack, unpack } from './src/engine/packing.ts';

/** The page may load its own files and talk to nobody else. */
const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'; form-action 'none'";

/** Writes the built-in lists to web/lists in the form that downloads fastest. */
function packLists(): Plugin {
  return {
    name: 'pack-lists',
    buildStart() {
      mkdirSync('lists', { recursive: true });
      for (const name of readdirSync('../data/lists')) {
        const text = readFileSync(`../data/lists/${name}`, 'utf8');
        writeFileSync(`lists/${name}`, pack(text));
        if (unpack(readFileSync(`lists/${name}`, 'utf8')) !== text) this.error(`${name} changes when packed`);
      }
    },
  };
}

/** Emits the service worker with the names of all the files that it is to keep. */
function offline(): Plugin {
  return {
    name: 'offline',
    apply: 'build',
    enforce: 'post',
    transformIndexHtml: (html) =>
      html.replace(
        '<title>',
        `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    <title>`,
      ),
    async generateBundle(_, bundle) {
      const copied = readdirSync('public');
      const files = [...Object.keys(bundle), ...copied]
        .map((file) => (file === 'index.html' ? './' : file))
        .sort();
      const hash = createHash('sha256').update(files.join());
      for (const file of ['index.html', ...copied.map((name) => `public/${name}`)])
        hash.update(readFileSync(file));
      const build = JSON.stringify({ id: hash.digest('hex').slice(0, 12), files });
      const { code } = await transformWithOxc(readFileSync('src/offline.ts', 'utf8'), 'offline.ts');
      this.emitFile({ type: 'asset', fileName: 'offline.js', source: `const BUILD = ${build};\n${code}` });
    },
  };
}

export default defineConfig({
  // Relative addresses let the site live under any path.
  base: './',
  build: { assetsInlineLimit: 0, modulePreload: false, reportCompressedSize: false },
  worker: { format: 'es' },
  server: { fs: { allow: ['.', '../data'] } },
  plugins: [packLists(), offline()],
});
