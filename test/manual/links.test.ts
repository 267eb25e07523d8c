import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { manualPages } from '../../scripts/manual-examples.js';

const found = (page: string, pattern: RegExp): string[] =>
  [...marked.parse(readFileSync(page, 'utf8'), { async: false }).matchAll(pattern)].map((match) => match[1]);

/** As GitHub makes one from a heading. */
const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/<.*?>|&.*?;|[^\w -]/g, '')
    .replaceAll(' ', '-');

function leadsSomewhere(page: string, link: string): boolean {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  if (!existsSync(target)) return false;
  return (
    !anchor ||
    found(target, /<h\d>(.*)<\/h\d>/g)
      .map(anchorOf)
      .includes(anchor)
  );
}

test.each(manualPages())('every relative link and picture in %s leads somewhere', (page) => {
  const links = found(page, /<(?:a href|img src)="(?!https?:)([^"]+)"/g);
  expect(links.filter((link) => !leadsSomewhere(page, link))).toEqual([]);
});
