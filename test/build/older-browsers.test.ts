import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { polyfills } from '../../scripts/build/older-browsers.js';
import { scriptGaps, styleGaps } from './browser-gaps.js';
import { assetsIn, BUILT_PAGE } from './built-page.js';

/** Scripts may use these only after asking whether they are there. */
const ASKED_FOR_FIRST = [
  'navigator.share',
  'navigator.wakeLock',
  'navigator.canShare',
  '.canShare()',
  '.moveBefore()',
  'Symbol.dispose',
  'Uint8Array.fromHex',
  '.toHex()',
];
/** A browser that ignores these loses nothing that matters. */
const REFINEMENTS = [
  '-webkit-tap-highlight-color',
  '-webkit-touch-callout',
  '@media (forced-colors)',
  'align-content: end',
  'align-content: safe',
  'align-content: start',
  'container-type',
  'cursor',
  'forced-color-adjust',
  'overscroll-behavior',
  'print-color-adjust',
  'text-wrap',
  'user-select: all',
];

const read = (file: string) => readFileSync(join(BUILT_PAGE, file), 'utf8');
const built = (ending: string) => assetsIn(BUILT_PAGE).filter((file) => file.endsWith(ending));

test('the scripts of the page and its workers use nothing that a target browser lacks', () => {
  const gaps = scriptGaps([...built('.js'), 'sw.js'].map(read));
  expect(gaps.filter((gap) => !ASKED_FOR_FIRST.includes(gap))).toEqual([]);
});

test('nor do the styles', () => {
  const gaps = styleGaps(built('.css').map(read).join(''));
  expect(
    gaps.filter((gap) => !REFINEMENTS.some((known) => gap === known || gap.startsWith(`${known}: `))),
  ).toEqual([]);
});

test('no description is in an attribute that VoiceOver ignores on older iPhones', () => {
  expect(built('.js').filter((file) => read(file).includes('aria-description'))).toEqual([]);
});

test.each([
  'a.toSorted()',
  'a.with(1, 2)',
  'a.union(b)',
  'Object.groupBy(a, b)',
  'AbortSignal.timeout(1)',
  'requestIdleCallback(a)',
  'new CompressionStream(a)',
  'navigator.vibrate(1)',
  '/(?<!a)b/',
  'RegExp(`(?<=a)b`)',
])('the check of scripts finds %s', (script) => {
  expect(scriptGaps([script])).not.toEqual([]);
});

test.each([
  'a:has(b){top:0}',
  'a{& b{top:0}}',
  '@container (width>1px){a{top:0}}',
  'a{top:min(1px,5cqi)}',
  'a{top:1lh}',
  'a{color:color-mix(in srgb,red,blue)}',
  'a{overflow:clip}',
  'a{grid-template-rows:subgrid}',
  'a{user-select:none}',
])('the check of styles finds %s, unless it is inside @supports', (styles) => {
  expect(styleGaps(styles)).not.toEqual([]);
  expect(styleGaps(`@supports (top:0){${styles}}`)).toEqual([]);
});

test('the polyfills do as the real methods do', async () => {
  const remove = `for (const name of ['toSorted', 'toReversed', 'toSpliced', 'with'])
    for (const owner of [Array.prototype, Object.getPrototypeOf(Int8Array.prototype)]) delete owner[name];`;
  const calls =
    'toSorted() toSorted((a,b)=>b-a) toReversed() toSpliced(1) toSpliced(-1,1,7,8) with(0,5) with(-1,5) with(3,5) with(-4,5)';
  const use = `JSON.stringify([[10, 9, 2], Uint8Array.of(10, 9, 2)].map((list) => [
    ${calls.split(' ').map((call) => `(() => { try { return list.${call}; } catch ({ name }) { return name; } })()`)},
    list, Object.keys(Array.prototype)]))`;
  expect(runInNewContext(`${remove}${await polyfills()};${use}`)).toBe(runInNewContext(use));
});

test('Safari 15.4, which knows no worker-src, is allowed its workers', () => {
  expect(read('index.html')).toContain("child-src 'self'");
});
