import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { FELTS } from '../../src/saves/settings.js';

// axe cannot judge words on the felt's gradient, or on cards that overlap.
const INKS_ON = {
  'felt felt-light rail': 'on-felt on-felt-quiet gold',
  'card card-shaded card-selected card-mate card-marked': 'black-suit red-suit diamonds clubs',
  'paper paper-raised': 'ink quiet-ink accent problem',
  gold: 'on-gold',
};

const css = ['colours', 'felts', 'themes']
  .map((name) => readFileSync(`src/web/ui/styles/${name}.css`, 'utf8'))
  .map((text) => `\n${text}`)
  .join('');

function coloursOf(selector: string): Record<string, string> {
  const block = css.split(`\n${selector} {`)[1].split('}')[0];
  return Object.fromEntries([...block.matchAll(/--([\w-]+): #(\w+);/g)].map(([, name, hex]) => [name, hex]));
}

/** WCAG 2's relative luminance. */
function luminance(hex: string): number {
  const full = hex.length === 3 ? hex.replace(/./g, '$&$&') : hex;
  const [red, green, blue] = [...Buffer.from(full, 'hex')]
    .map((byte) => byte / 255)
    .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(...colours: string[]): number {
  const levels = colours.map((hex) => luminance(hex) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

const TABLES = FELTS.flatMap((felt) => {
  const light = [':root', '[data-four-colours]', `[data-felt="${felt}"]`];
  return [
    [`light ${felt}`, light],
    [`dark ${felt}`, [...light, '[data-theme="dark"]', `[data-theme="dark"][data-felt="${felt}"]`]],
    [`high contrast ${felt}`, [...light, '[data-theme="contrast"]']],
  ] as const;
});

describe.each(TABLES)('%s', (_, selectors) => {
  const colours = Object.assign({}, ...selectors.map(coloursOf));

  test.each(Object.entries(INKS_ON))('words on %s have a contrast of 4.5', (grounds, inks) => {
    for (const ground of grounds.split(' ')) {
      for (const ink of inks.split(' ')) {
        expect(contrast(colours[ground], colours[ink]), `${ink} on ${ground}`).toBeGreaterThanOrEqual(4.5);
      }
    }
  });
});
