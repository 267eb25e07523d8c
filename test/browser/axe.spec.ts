import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { CATALOGUE } from '../../src/games/catalogue.js';
import { TOURS, takeTour } from './screens.js';
import { test } from './table-page.js';

/** The page follows the device, so a theme can change with a panel open. */
const THEMES = {
  light: { colorScheme: 'light', contrast: 'no-preference' },
  dark: { colorScheme: 'dark', contrast: 'no-preference' },
  contrast: { colorScheme: 'light', contrast: 'more' },
} as const;

test.use({ viewport: { width: 390, height: 844 } });

async function findings(page: Page, isColourOnly: boolean): Promise<string[]> {
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await (isColourOnly
    ? axe.withRules(['color-contrast', 'link-in-text-block'])
    : axe
  ).analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
}

for (const tour of Object.keys(TOURS)) {
  // A game has no colours of its own, so the first of each mechanic stands for the rest in the other themes.
  const mechanic = CATALOGUE.find(({ id }) => id === tour)?.rules.mechanic;
  const isRepeat = mechanic && CATALOGUE.find(({ rules }) => rules.mechanic === mechanic)?.id !== tour;
  const themes = Object.entries(THEMES).slice(0, isRepeat ? 1 : undefined);
  test(`axe finds nothing: ${tour}`, ({ table, page }) =>
    takeTour(table, tour, async (screen) => {
      for (const [theme, media] of themes) {
        await page.emulateMedia(media);
        await expect(page.locator('html')).toHaveAttribute('data-theme', theme);
        // A theme changes only colours, so the other rules run once.
        expect.soft(await findings(page, theme !== 'light'), `${screen}, ${theme}`).toEqual([]);
      }
    }));
}
