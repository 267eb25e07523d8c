import { expect, type Page } from '@playwright/test';
import { cardCode } from '../../src/cards/card.js';
import { createGame } from '../../src/games/mechanics.js';
import { parseLink } from '../../src/links/deal-link.js';
import { currentPosition, unpackHistory } from '../../src/play/history.js';
import type { SavedGame } from '../../src/saves/format.js';
import { Random } from '../../src/util/random.js';
import { plainLine } from './lines.js';
import { stored } from './stored.js';
import { test } from './table-page.js';

/** `npm run verify` asks for a far longer run. */
const ACTIONS = Number(process.env.ADDEND_TEST_ACTIONS || 200);
const KEYS = 'd d u r h 1 4 7 Tab Enter Space Escape ArrowUp ArrowDown ArrowLeft ArrowRight'.split(' ');
const DEALS = ['#/10-20-30/27', '#/twelves/1', '#/10-20-30/3', '#/twelves/4'];

test.use({ longTimers: true });

/** A tap on the middle of one of these, or on whatever is in its way. */
async function tapOneOf(page: Page, selector: string, random: Random) {
  const point = await page.evaluate(
    ([css, pick]) => {
      const targets = document.querySelectorAll(css);
      const box = targets[pick % targets.length]?.getBoundingClientRect();
      return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    },
    [selector, random.below(1000)] as const,
  );
  if (point) await page.mouse.click(point.x, point.y);
}

function replayed(saved: SavedGame) {
  const { entry, deal } = parseLink(saved.link);
  const game = createGame(entry.rules);
  const position = currentPosition(unpackHistory(game, game.start(deal?.deck ?? []), saved));
  expect(saved.gaveUp ? 'lost' : game.status(position)).toBe(saved.status);
  return game.view(position).zones.flatMap((zone) => zone.cards.map(cardCode));
}

test('random taps, keys, undos and reloads leave records that replay', async ({ table, page }) => {
  test.slow();
  const random = new Random(2030);
  const settle = () => page.locator('[data-status]').waitFor();
  const actions: [weight: number, act: () => Promise<unknown>][] = [
    [110, () => tapOneOf(page, '[data-card][role="button"]', random)],
    [6, () => tapOneOf(page, '[data-card], .fold', random)],
    [14, () => tapOneOf(page, '.deal', random)],
    [10, () => tapOneOf(page, '.toolbar button, .note button, .review-controls button', random)],
    [5, () => tapOneOf(page, '.toolbar button:first-child, dialog .close', random)],
    [44, () => page.keyboard.press(random.pick(KEYS))],
    [9, () => page.keyboard.press('Escape')],
    [1, () => page.reload().then(settle)],
    [1, () => page.goto(random.pick(DEALS))],
  ];
  const weighted = actions.flatMap(([weight, act]) => Array(weight).fill(act));
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.setViewportSize({ width: 390, height: 700 });
  await table.open('10-20-30', 27);
  for (let action = 0; action < ACTIONS; action++) await random.pick(weighted)();
  // The rare actions come at least once, however short the run.
  for (const [, act] of actions.toReversed()) await act();

  await page.reload().then(settle);
  // Every other game may happen to stand at its start or its end.
  await table.open('twelves', 999_999);
  await table.hurry(plainLine('twelves', 999_999).slice(0, 1));
  await page.reload().then(settle);
  await expect
    .poll(() => stored(page, 'tables'))
    .toContainEqual(expect.objectContaining({ link: '#/twelves/999999' }));
  const tables = await stored<SavedGame>(page, 'tables');
  const played = tables.filter((saved) => saved.at > 0 && saved.status === 'playing');
  expect(played.length).toBeGreaterThan(0);
  for (const saved of tables) replayed(saved);
  await page.goto(played[0].link);
  await expect.poll(() => table.cards()).toEqual(replayed(played[0]).sort());
  expect(await stored(page, 'setAside')).toEqual([]);
});
