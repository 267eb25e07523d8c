import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));

/** What `npm run build` made. */
export const BUILT_PAGE = join(ROOT, 'dist/page');

/**
 * Builds the page with a game left out, into a new folder that lasts until `discard`.
 * Vite allows a project one build at a time, so await each before starting the next.
 */
export async function buildPageWithout(id: string): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'addend-page-'));
  const env = { ...process.env, NODE_ENV: 'production', ADDEND_WITHOUT: id };
  const args = ['node_modules/vite/bin/vite.js', 'build', '--outDir', folder];
  try {
    await promisify(execFile)(process.execPath, args, { cwd: ROOT, env });
    return folder;
  } catch (error) {
    discard(folder);
    throw error;
  }
}

export const discard = (folder: string): void => rmSync(folder, { recursive: true });

export const assetsIn = (folder: string): string[] =>
  readdirSync(join(folder, 'assets')).map((name) => `assets/${name}`);

/** The page's markup, manifest and code, as one text. */
export const textOf = (folder: string): string =>
  [
    'index.html',
    'credits.html',
    'manifest.webmanifest',
    ...assetsIn(folder).filter((file) => file.endsWith('.js')),
  ]
    .map((file) => readFileSync(join(folder, file)))
    .join('\n');
