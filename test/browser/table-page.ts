import { readFile } from 'node:fs/promises';
import { test as base, expect, type Locator, type Page, type Request } from '@playwright/test';
import { cardCode } from '../../src/cards/card.js';
import { parseDeal } from '../../src/cards/deals.js';
import type { Status } from '../../src/games/game.js';
import { houseEntry } from '../../src/games/house/house-rules.js';
import { formatMove, type Move } from '../../src/games/move.js';
import type { Rules } from '../../src/games/rules.js';
import { formatLink } from '../../src/links/deal-link.js';
import { gameOf, positionsOf } from './lines.js';
import { stored } from './stored.js';

/** The page, as a player uses it. */
export class TablePage {
  readonly note: Locator;
  readonly hand: Locator;
  readonly pace: Locator;
  readonly dialog: Locator;
  readonly selected: Locator;
  private readonly loading = new Set<Request>();

  constructor(readonly page: Page) {
    this.note = page.locator('.note, [data-result]');
    this.hand = page.locator('.stock');
    this.pace = page.getByRole('combobox', { name: 'Pace' });
    this.dialog = page.getByRole('dialog');
    this.selected = page.locator('[data-card][aria-pressed="true"]');
    page.on('request', (request) => {
      if (request.isNavigationRequest()) this.loading.clear();
      else if (/\/assets\/(?!worker-)/.test(request.url())) this.loading.add(request);
    });
    page.on('requestfinished', (request) => this.loading.delete(request));
    page.on('requestfailed', (request) => this.loading.delete(request));
  }

  card(code: string): Locator {
    return this.page.locator(`[data-card="${code}"]`);
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  async open(id: string, deal: number | string): Promise<void> {
    await this.page.goto(`#/${id}/${deal}`);
    await this.expectCards(id, deal);
  }

  /** The page announces the table once it is listening for keys. */
  async waitForKeys(): Promise<void> {
    await expect(this.page.locator('.announcer')).not.toBeEmpty();
  }

  /**
   * Waits for whatever the page is fetching, reading or saving.
   * Call it before checking that something did not happen, which would otherwise pass by being early.
   */
  async settle(): Promise<void> {
    const isQuiet = async () => {
      const wasLoading = this.loading.size > 0;
      await stored(this.page, 'tables');
      await this.nextFrame();
      return !wasLoading && this.loading.size === 0;
    };
    await expect.poll(isQuiet, { intervals: [25, 50] }).toBe(true);
  }

  /** Waits for a frame, and for the effects that Preact runs just after it. */
  async nextFrame(): Promise<void> {
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  }

  /** Fixes the date, and leaves the page's timers as they are in other tests. Call it before the page opens. */
  async setDate(date: Date): Promise<void> {
    await this.page.clock.setFixedTime(date);
    // Playwright's clock has just replaced `setTimeout`.
    await this.page.addInitScript(holdLongTimers);
  }

  async tap(...codes: string[]): Promise<void> {
    for (const code of codes) await this.card(code).click();
  }

  async play(moves: readonly Move[]): Promise<void> {
    for (const move of moves) {
      if (typeof move === 'string')
        await this.page
          .getByRole('button', { name: move === 'deal' ? /^Deal( and pass)?$/ : /^Redeal$/ })
          .click();
      else await this.tap(...move.map(cardCode));
    }
  }

  /** Clicks with the mouse at the centre of each card, with none of the waiting for cards that `play` does. */
  async playByMouse(moves: readonly Move[]): Promise<void> {
    for (const move of moves) {
      if (typeof move === 'string') await this.play([move]);
      else for (const card of move) await this.page.mouse.click(...(await this.centreOf(cardCode(card))));
    }
  }

  centreOf(code: string): Promise<[number, number]> {
    return this.page.evaluate((code): [number, number] => {
      const card = document.querySelector(`[data-card="${code}"]`);
      if (!card) throw new Error(`${code} is not on the table.`);
      const { x, y, width, height } = card.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }, code);
  }

  async openHouse(rules: Rules, deal: number): Promise<void> {
    await this.page.goto(
      formatLink({ entry: houseEntry({ name: 'Ours', rules }), deal: parseDeal(String(deal)) }),
    );
    await expect(this.page.getByRole('heading', { name: 'Ours' })).toBeVisible();
  }

  /**
   * Clicks from inside the page, which is far faster than the mouse. The page renders after each click,
   * but the browser paints only after the last, unless `paints` is set.
   */
  async hurry(moves: readonly Move[], { paints = false } = {}): Promise<void> {
    await this.page.evaluate(
      async ({ steps, paints }) => {
        const nextTask = () => new Promise((resolve) => setTimeout(resolve));
        const find = (step: string) =>
          step === 'deal' || step === 'redeal'
            ? document.querySelector(`button:is([data-control="${step}"], [data-control^="pass "])`)
            : document.querySelector(`[data-card="${step}"]`);
        for (const step of steps) {
          const target = find(step);
          if (!target) throw new Error(`${step} is not on the table.`);
          target.dispatchEvent(new MouseEvent('click', { bubbles: true }));
          // The click has queued Preact's render as a microtask, so that runs first.
          await (paints ? nextTask() : Promise.resolve());
        }
        await nextTask();
      },
      { steps: moves.flatMap((move) => formatMove(move).split('+')), paints },
    );
  }

  /** Changes something in Settings, and returns to the table. */
  async inMenu(change: (menu: Locator) => Promise<void>): Promise<void> {
    await this.openFromMenu('Settings');
    await change(this.dialog);
    await this.closePanels();
  }

  async choosePace(pace: string): Promise<void> {
    await this.inMenu(
      async (menu) => void (await menu.getByRole('combobox', { name: 'Pace' }).selectOption(pace)),
    );
  }

  /** Each returns to the one that it was opened from, and the last to the table. */
  async closePanels(): Promise<void> {
    while ((await this.dialog.count()) > 0) await this.button('Close').click();
    // The page goes back over the panels' entries in the history, which would cancel a reload.
    await this.page.waitForFunction(() => !history.state.layers.includes('panel'));
  }

  async openFromMenu(name: string): Promise<void> {
    await this.button('Menu').click();
    await this.dialog.getByRole('button', { name, exact: true }).click();
    await this.dialog.getByRole('heading', { name, exact: true }).waitFor();
  }

  async askCoach(request: string): Promise<void> {
    await this.button('Coach').click();
    await this.button(request).click();
  }

  /** The file that a button saves. */
  async download(button: string): Promise<{ name: string; path: string; text: string }> {
    const downloading = this.page.waitForEvent('download');
    await this.button(button).click();
    const file = await downloading;
    const path = await file.path();
    return { name: file.suggestedFilename(), path, text: await readFile(path, 'utf8') };
  }

  async chooseHelp(name: 'Guided' | 'Traditional'): Promise<void> {
    await this.inMenu((menu) => menu.getByRole('radio', { name }).check());
  }

  /** The face-up cards, sorted. */
  cards(): Promise<(string | null)[]> {
    // A locator would load Playwright's selector engine into the page, at every visit.
    return this.page.evaluate(() =>
      [...document.querySelectorAll('[data-card]')].map((card) => card.getAttribute('data-card')).sort(),
    );
  }

  /** The page shows just the cards that the rules leave face up after these moves. */
  async expectCards(id: string, deal: number | string, moves: readonly Move[] = []): Promise<void> {
    await expect
      .poll(() => this.cards(), { intervals: [25, 50] })
      .toEqual(faceUpAtEachStep(id, deal, moves).at(-1));
  }

  async expectStatus(status: Status): Promise<void> {
    await expect(this.page.locator('[data-status]')).toHaveAttribute('data-status', status);
  }
}

export function faceUpAtEachStep(id: string, deal: number | string, moves: readonly Move[]): string[][] {
  const game = gameOf(id);
  return positionsOf(id, deal, moves).map((position) =>
    game
      .view(position)
      .zones.flatMap((zone) => zone.cards.map(cardCode))
      .sort(),
  );
}

/** Runs in the page, which forgets the last tap when a touch is cancelled. */
export function partTaps(): void {
  addEventListener('pointerdown', () => document.dispatchEvent(new Event('pointercancel')), true);
}

/**
 * Runs in the page. Its long timers cut a slow hint short (0.8 s), give up on slow storage (4 s) or begin a search
 * unasked (20 s). Whether they fired would depend on the machine, so they never do. Every pace is quicker than 4 s.
 */
export function holdLongTimers(): void {
  const { setTimeout: real } = window;
  Object.assign(window, {
    setTimeout: (run: () => void, wait = 0, ...given: unknown[]) =>
      real(wait === 800 || wait >= 4000 ? () => {} : run, wait, ...given),
  });
}

/** Gives each test a table, and fails the test if the page throws. */
export const test = base.extend<{ table: TablePage; doubleTaps: boolean; longTimers: boolean }>({
  /** A test clicks faster than anyone reads. Unless this is set, the page takes no click for the second of a pair. */
  doubleTaps: [false, { option: true }],
  /** Set this for a test that must pass whenever they fire. To choose when, use `page.clock`. */
  longTimers: [false, { option: true }],
  context: async ({ context, doubleTaps, longTimers }, use) => {
    if (!longTimers) await context.addInitScript(holdLongTimers);
    if (!doubleTaps) await context.addInitScript(partTaps);
    await use(context);
  },
  table: async ({ page }, use) => {
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await use(new TablePage(page));
    expect(errors).toEqual([]);
  },
});
