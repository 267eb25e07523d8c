import { resolve } from 'node:path';
import { type Browser, chromium } from '@playwright/test';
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
const ROUNDS = 5;
/** A quick player's. Cards from the last tap are still in the air. */
const BETWEEN_TAPS_MS = 200;
const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

/** In milliseconds of the page's main thread, from the touch until its frame is painted. */
export interface TapTimes {
  readonly median: number;
  readonly p90: number;
}

/** Plays the same taps on the page of each built folder, by turns, so that a busy machine slows them alike. */
export async function* measureTaps(folders: readonly string[]): AsyncGenerator<[string, TapTimes[]]> {
  const hosts = await Promise.all(folders.map((folder) => startHost(resolve(folder, 'dist/page'))));
  const browser = await chromium.launch(config.use?.launchOptions);
  try {
    for (const [id, deal] of DEALS) {
      const targets = plainLine(id, deal).flatMap((move) => formatMove(move).split('+'));
      const times = hosts.map((): number[] => []);
      for (let round = 0; round < ROUNDS; round++) {
        for (const [index, { url }] of hosts.entries())
          times[index].push(...(await timeTaps(browser, `${url}#/${id}/${deal}`, targets.slice(0, TAPS))));
      }
      yield [id, times.map((each) => ({ median: quantile(each, 0.5), p90: quantile(each, 0.9) }))];
    }
  } finally {
    await browser.close();
    for (const host of hosts) host.stop();
  }
}

/** Runs in the page. It marks each touch, and the frame that follows the finger's lifting. */
const MARK_TAPS = `{
  addEventListener('pointerdown', () => performance.mark('touched'), true);
  addEventListener('pointerup', () => requestAnimationFrame(() => performance.mark('frame')), true);
}`;

async function timeTaps(browser: Browser, url: string, targets: readonly string[]): Promise<number[]> {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: 'block' });
  await page.addInitScript(MARK_TAPS);
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.locator('[data-card]').first().waitFor();
  const deal = await page.getByRole('button', { name: 'Deal', exact: true }).all();
  const dealBox = await deal[0]?.boundingBox();
  await browser.startTracing(page, { categories: ['blink.user_timing', 'toplevel'] });
  for (const target of targets) {
    const box = target === 'deal' ? dealBox : await page.locator(`[data-card="${target}"]`).boundingBox();
    if (!box) throw new Error(`${target} is not on the table of ${url}.`);
    await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    await page.waitForTimeout(BETWEEN_TAPS_MS);
  }
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  await page.close();
  const [touches, frames] = ['touched', 'frame'].map((mark) => events.filter(({ name }) => name === mark));
  return frames.map((frame, tap) => (endOfTask(events, frame) - touches[tap].tts) / 1000);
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
