// The terminal program, which LEXLOCK names.

import { execFileSync } from 'node:child_process';
import { test } from '@playwright/test';

const PROGRAM = process.env['LEXLOCK'] ?? '../target/debug/lexlock';

/** Runs it with a data folder of the test's own. */
export function native(args: string[], input = ''): string {
  const env = { ...process.env, LEXLOCK_HOME: test.info().outputPath('home') };
  return execFileSync(PROGRAM, args, { input, env, encoding: 'utf8', stdio: 'pipe' });
}

export function nativeJson(...args: string[]): Record<string, unknown> {
  return JSON.parse(native([...args, '--json'])) as Record<string, unknown>;
}

/** The code of the puzzle that a command deals. */
export function nativeCode(...args: string[]): string {
  return String(nativeJson(...args)['code']);
}

/** The answer of `play --batch` to one request. */
export function nativePlay(request: object): unknown {
  const input = `${JSON.stringify(request)}\n`;
  return JSON.parse(execFileSync(PROGRAM, ['play', '--batch'], { input, encoding: 'utf8' }));
}
