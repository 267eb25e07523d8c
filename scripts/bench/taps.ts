import { resolve } from 'node:path';
import { type Browser, chromium, type Locator, type Page } from '@playwright/test';
import config from '../../playwright.config.js';
import { formatMove } from '../../src/games/move.js';
import { plainLine } from '../../test/browser/lines.js';
import { startHost } from '../../test/browser/static-host.js';

const DEALS = [
  ['10-20-30', 2],
  ['twelves', 1],
  ['pyramid', 3],
] as const;
const TAPS = 16;
const ROUNDS = 6;
/** A quick player's. Cards from the last tap are still in the air. */
const BETWEEN_TAPS_MS = 200;
const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

type Box = Awaited<ReturnType<Locator['boundingBox']>>;

/** In milliseconds of the page's main thread, from the touch until its frame is painted. */
export interface TapTimes {
  readonly median: number;
  readonly p90: number;
}

/** Plays the same deals on the page of each built folder. */
export async function* measureTaps(folders: readonly string[]): AsyncGenerator<[string, TapTimes[]]> {
  const hosts = await Promise.all(folders.map((folder) => startHost(resolve(folder, 'dist/page'))));
  const browser = await chromium.launch(config.use?.launchOptions);
  try {
    for (const [id, deal] of DEALS) {
      const targets = plainLine(id, deal).flatMap((move) => formatMove(move).split('+'));
      const links = hosts.map(({ url }) => `${url}#/${id}/${deal}`);
      const rounds: number[][][] = [];
      while (rounds.length < ROUNDS) rounds.push(await timeTaps(browser, links, targets.slice(0, TAPS)));
      const times = hosts.map((_, index) => rounds.flatMap((round) => round[index]));
      yield [id, times.map((each) => ({ median: quantile(each, 0.5), p90: quantile(each, 0.9) }))];
    }
  } finally {
    await browser.close();
    for (const host of hosts) host.stop();
  }
}

/** Runs in the page. It marks each touch, and the frame that follows the finger's lifting. */
const markTaps = (link: string): string => `
  addEventListener('pointerdown', () => performance.mark('touch ${link}'), true);
  addEventListener('pointerup', () => requestAnimationFrame(() => performance.mark('frame ${link}')), true);
`;

/** The pages take each tap by turns, so that a busy machine slows them alike. */
async function timeTaps(
  browser: Browser,
  links: readonly string[],
  targets: readonly string[],
): Promise<number[][]> {
  const tables = await Promise.all(links.map((link) => openTable(browser, link)));
  await browser.startTracing(undefined, { categories: ['blink.user_timing', 'toplevel'] });
  for (const target of targets) {
    for (const { page, dealBox } of tables) {
      const box = target === 'deal' ? dealBox : await page.locator(`[data-card="${target}"]`).boundingBox();
      if (!box) throw new Error(`${target} is not on the table of ${page.url()}.`);
      await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
      await page.waitForTimeout(BETWEEN_TAPS_MS / tables.length);
    }
  }
  await tables[0].page.waitForTimeout(BETWEEN_TAPS_MS);
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  for (const { page } of tables) await page.close();
  return links.map((link) => {
    const [touches, frames] = ['touch', 'frame'].map((mark) =>
      events.filter(({ name }) => name === `${mark} ${link}`),
    );
    return frames.map((frame, tap) => (endOfTask(events, frame) - touches[tap].tts) / 1000);
  });
}

async function openTable(browser: Browser, link: string): Promise<{ page: Page; dealBox?: Box }> {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: 'block' });
  await page.addInitScript(markTaps(link));
  await page.goto(link, { waitUntil: 'networkidle' });
  await page.locator('[data-card]').first().waitFor();
  const [deal] = await page.getByRole('button', { name: 'Deal', exact: true }).all();
  return { page, dealBox: await deal?.boundingBox() };
}

/**
 * Its start and length are by the thread's own clock, in microseconds, which stands still while other programs run. The
 * processor is not slowed, since Chromium does that by keeping the thread busy, even while it waits for a frame.
 */
interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly tts: number;
  readonly tdur?: number;
}

/** The task that calls a frame's scripts goes on to lay it out, paint it and hand it over. */
function endOfTask(events: readonly TraceEvent[], mark: TraceEvent): number {
  const ends = events
    .filter(({ pid, tid, tts }) => pid === mark.pid && tid === mark.tid && tts <= mark.tts)
    .map(({ tts, tdur = 0 }) => tts + tdur);
  const end = Math.max(...ends);
  if (end <= mark.tts) throw new Error("The trace lacks a frame's task.");
  return end;
}

function quantile(times: readonly number[], share: number): number {
  return times.toSorted((first, second) => first - second)[Math.floor(times.length * share)];
}
