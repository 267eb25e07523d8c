import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';
import { ONE_OF_EACH_MECHANIC } from './lines.js';
import { TOURS, takeTour } from './screens.js';
import { test } from './table-page.js';

/** The page follows the device, so a theme can change with a panel open. */
const THEMES = {
  dark: { colorScheme: 'dark', contrast: 'no-preference' },
  contrast: { colorScheme: 'light', contrast: 'more' },
  light: { colorScheme: 'light', contrast: 'no-preference' },
} as const;

/** The screens of each tour that are checked in every theme: each kind of board, note and control. */
const IN_EVERY_THEME: Record<string, readonly string[]> = {
  games: [...ONE_OF_EACH_MECHANIC, 'rules of twelves'],
  panels: ['welcome', 'games', 'menu', 'settings'],
  house: ['refusal', 'odds'],
  play: ['refusal'],
  crowded: ['ratings'],
  own: ['deal'],
  endings: ['won', 'statistics'],
};

/** A theme changes only colours, so the other rules run once. */
const COLOUR_RULES = { runOnly: ['color-contrast', 'link-in-text-block'] };

test.use({ viewport: { width: 390, height: 844 } });

async function findings(page: Page, options: axe.RunOptions = {}): Promise<string[]> {
  // Loading axe costs more than most runs of it, so a page loads it once.
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(`${axe.source}; undefined`);
  return page.evaluate(async (options) => {
    const { violations } = await window.axe.run({ ...options, resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
  }, options);
}

for (const [tour, screens] of Object.entries(TOURS)) {
  test(`axe finds nothing: ${tour}`, async ({ table, page }) => {
    const themed = IN_EVERY_THEME[tour] ?? [];
    expect(Object.keys(screens)).toEqual(expect.arrayContaining([...themed]));
    await takeTour(table, tour, async (screen) => {
      expect.soft(await findings(page), screen).toEqual([]);
      if (!themed.includes(screen)) return;
      for (const [theme, media] of Object.entries(THEMES)) {
        await page.emulateMedia(media);
        await expect(page.locator('html')).toHaveAttribute('data-theme', theme);
        if (theme !== 'light')
          expect.soft(await findings(page, COLOUR_RULES), `${screen}, ${theme}`).toEqual([]);
      }
    });
  });
}

test('axe finds a fault that is put in the page', async ({ table, page }) => {
  await table.open('twelves', 17);
  await page.locator('main').evaluate((main) => main.append(document.createElement('button')));
  expect(await findings(page)).toContain('button-name: <button></button>');
});
