import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type BrowserContext, chromium } from '@playwright/test';
import { build } from 'vite';
import config from '../../playwright.config.js';
import { startHost } from '../../test/browser/static-host.js';
import { manyGames, storeAsVersion1 } from '../../test/support/stored-games.js';

const GAMES = 20_000;
const VISITS = 7;

/** In milliseconds. */
interface Visit {
  readonly opening: number;
  readonly statistics: number;
}

export interface SavesTimes {
  readonly games: number;
  readonly times: readonly { readonly job: string; readonly empty: number; readonly full: number }[];
}

/** Visits the built page by turns in two profiles on disk, one with no games and one with many. */
export async function measureSaves(): Promise<SavesTimes> {
  const folder = await mkdtemp(join(tmpdir(), 'addend-bench-'));
  const outDir = join(folder, 'page');
  await build({ logLevel: 'warn', build: { outDir, emptyOutDir: true } });
  const host = await startHost(outDir);
  const profiles: { readonly context: BrowserContext; readonly visits: Visit[] }[] = [];
  try {
    for (const count of [0, GAMES]) {
      const options = { ...config.use?.launchOptions, serviceWorkers: 'block' } as const;
      const context = await chromium.launchPersistentContext(join(folder, String(count)), options);
      profiles.push({ context, visits: [] });
      await storeAsVersion1(await context.newPage(), manyGames(count), host.url);
    }
    for (let turn = 0; turn < VISITS; turn++) {
      for (const { context, visits } of profiles) visits.push(await visit(context, host.url));
    }
  } finally {
    await Promise.all(profiles.map(({ context }) => context.close()));
    host.stop();
    await rm(folder, { recursive: true });
  }
  const times = (['opening', 'statistics'] as const).map((job) => {
    const [empty, full] = profiles.map(({ visits }) => median(visits.map((each) => each[job])));
    return { job, empty, full };
  });
  return { games: GAMES, times };
}

/** Times by the page's own clock: from its request to its cards, and from the tap to the overview. */
async function visit(context: BrowserContext, url: string): Promise<Visit> {
  const page = await context.newPage();
  const shown = async (selector: string): Promise<number> => {
    const time = await page.waitForFunction(
      (wanted) => (document.querySelector(wanted) ? performance.now() : 0),
      selector,
    );
    return time.jsonValue();
  };
  await page.goto(`${url}#/twelves`, { waitUntil: 'commit' });
  const opening = await shown('[data-card]');
  await page.getByRole('button', { name: 'Menu', exact: true }).click();
  const tapped = await page.getByRole('button', { name: /^Statistics/ }).evaluate((button: HTMLElement) => {
    button.click();
    return performance.now();
  });
  const statistics = (await shown('.games-played')) - tapped;
  await page.close();
  return { opening, statistics };
}

function median(times: readonly number[]): number {
  return times.toSorted((first, second) => first - second)[times.length >> 1];
}
