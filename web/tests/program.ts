// The terminal program, which LEXLOCK names.

import { execFileSync } from 'node:child_process';

const PROGRAM = process.env['LEXLOCK'] ?? '../target/debug/lexlock';

/** The code of the puzzle that a command deals. */
export function nativeCode(...args: string[]): string {
  const output = execFileSync(PROGRAM, [...args, '--json'], { encoding: 'utf8', stdio: 'pipe' });
  return (JSON.parse(output) as { code: string }).code;
}

/** The answer of `play --batch` to one request. */
export function nativePlay(request: object): unknown {
  const input = `${JSON.stringify(request)}\n`;
  return JSON.parse(execFileSync(PROGRAM, ['play', '--batch'], { input, encoding: 'utf8' }));
}
