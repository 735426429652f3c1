// Builds the site into web/dist, installing what it needs.

import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (!existsSync('node_modules')) execSync('npm ci', { stdio: 'inherit' });
await import('./wasm.js');
const { build } = await import('vite');
await build({ logLevel: 'warn' });
console.log('The site is in web/dist.');
