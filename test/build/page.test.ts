import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { gamesToLeaveOut, withoutGames } from '../../scripts/build/leave-out.js';
import { CATALOGUE } from '../../src/games/catalogue.js';
import { BUILT_PAGE, buildPageWithout } from './built-page.js';

const read = (file: string) => readFileSync(join(BUILT_PAGE, file));

test('the code for the first screen is within 90 kB gzipped', () => {
  // The page names its entry, every module that this imports statically, and their styles.
  const files = String(read('index.html')).match(/assets\/[^"]+\.(js|css)/g) ?? [];
  expect(files).toEqual(
    expect.arrayContaining([expect.stringMatching(/js$/), expect.stringMatching(/css$/)]),
  );
  const bytes = ['index.html', ...files].reduce((sum, file) => sum + gzipSync(read(file)).length, 0);
  expect(bytes).toBeLessThanOrEqual(90_000);
});

test('the security policy comes before anything that it governs', () => {
  const [head] = String(read('index.html')).split(/<script|<link/);
  expect(head).toContain(`http-equiv="Content-Security-Policy" content="default-src 'none';`);
  expect(head).not.toMatch(/unsafe|\*|data:|https?:/);
});

test('the icons have the sizes that they claim', () => {
  const { icons } = JSON.parse(String(read('manifest.webmanifest')));
  expect(icons).toContainEqual(expect.objectContaining({ purpose: 'maskable' }));
  for (const { src, sizes } of [...icons, { src: 'apple-touch-icon.png', sizes: '180x180' }]) {
    expect(`${read(src).readUInt32BE(16)}x${read(src).readUInt32BE(20)}`).toBe(sizes);
  }
});

test('the games to leave out are checked', async () => {
  expect(gamesToLeaveOut(' Twelves, ')).toEqual(['twelves']);
  expect(() => gamesToLeaveOut(CATALOGUE.map(({ id }) => id).join())).toThrow('Keep at least one');
  await expect(buildPageWithout('twelve')).rejects.toThrow(/ADDEND_WITHOUT names .twelve., which is no game/);
});

test('any game of the catalogue can be cut out, and the others stay', () => {
  const file = '/src/games/catalogue.ts';
  const source = readFileSync(new URL(`../..${file}`, import.meta.url), 'utf8');
  for (const game of CATALOGUE) {
    const text = withoutGames([game.id], source, file);
    expect(CATALOGUE.filter(({ id }) => !text?.includes(`id: '${id}'`))).toEqual([game]);
  }
  expect(() => withoutGames(['twelves'], "[entry('twelves')]", file)).toThrow('cannot be left out');
});

test('a game that is left out is dropped from data files', () => {
  const data = JSON.stringify({ twelves: 1, games: { twelves: { won: 2 }, '10-20-30': { won: 3 } } });
  expect(withoutGames(['twelves'], data, '/src/odds/odds.json')).toBe('{"games":{"10-20-30":{"won":3}}}');
});

test('the credits carry the licences of the code in the page and its workers, the type and the artwork', () => {
  const credits = String(read('credits.html'));
  const packages =
    'Addend preact comlink valibot workbox-core @fontsource/source-sans-3 @letele/playing-cards';
  for (const name of packages.split(' ')) expect(credits).toContain(`<h3>${name}</h3>\n<pre>`);
  expect(credits).toMatch(/Randy Rasa.*Apache License/s);
  expect(credits).toMatch(/SIL OPEN FONT LICENSE/);
});

// It is in this file because Vite allows a project one build at a time.
test('the library, bundled for a browser, loads with no globals and solves a deal', async () => {
  const entry = fileURLToPath(new URL('../../src/index.ts', import.meta.url));
  const lib = { entry, name: 'addend', formats: ['iife'] };
  const [{ output }] = await build({ configFile: false, logLevel: 'silent', build: { write: false, lib } });
  const page = {};
  runInNewContext(output[0].code, page);
  expect(Object.keys(page)).toEqual(['addend']);
  page.structuredClone = structuredClone;
  expect(page.addend.solve(page.addend.start('twelves', 1)).verdict).toBe('winnable');
});
