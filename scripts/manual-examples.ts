import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The paths of the README and of every page under `docs`. */
export function manualPages(): string[] {
  const names = readdirSync('docs', { recursive: true, encoding: 'utf8' });
  return ['README.md', ...names.filter((name) => name.endsWith('.md')).map((name) => join('docs', name))];
}

/** The fenced blocks of one language in a page of the manual. */
export function examplesIn(page: string, language: string): string[] {
  const blocks = readFileSync(page, 'utf8').matchAll(/^```(\w+)\n(.*?)^```$/gms);
  return [...blocks].filter((block) => block[1] === language).map((block) => block[2]);
}

/** Turns each line `expression; // => value` into a call of `check(expression, value)`. */
export const withChecks = (code: string): string =>
  code.replace(/^(\s*)(.+); \/\/ => (.+)$/gm, '$1check($2, $3);');
