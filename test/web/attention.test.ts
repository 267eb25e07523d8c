import { signal } from '@preact/signals';
import { afterEach, expect, test, vi } from 'vitest';
import { followAttention } from '../../src/web/app/attention.js';

const MINUTE_MS = 60_000;

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function sitDown({ hasClock = true } = {}) {
  vi.useFakeTimers();
  const locks = new Set();
  const request = vi.fn(async () => {
    const lock = { onrelease() {}, release: () => locks.delete(lock) && lock.onrelease() };
    locks.add(lock);
    return lock;
  });
  const page = Object.assign(new EventTarget(), { hidden: false });
  vi.stubGlobal('document', page);
  vi.stubGlobal('navigator', { wakeLock: { request } });
  const clock = { tick: vi.fn(), save: vi.fn() };
  const mode = { clock: hasClock ? clock : undefined, automaticStep: () => ({}) };
  const routes = { panel: signal(null), trail: signal([{ mode }]) };
  const session = { mode: signal(mode), routes, status: signal('playing'), running: signal(false) };
  followAttention(session);
  const locksAfter = async (ms: number) => {
    await vi.advanceTimersByTimeAsync(ms);
    return locks.size;
  };
  const send = (type: string) => page.dispatchEvent(new Event(type));
  return { ...session, clock, page, locks, request, locksAfter, send };
}

test('the clock stops and the screen may sleep after five idle minutes, until the next touch', async () => {
  const { clock, locksAfter, send } = sitDown();
  expect(await locksAfter(4 * MINUTE_MS)).toBe(1);
  expect(await locksAfter(16 * MINUTE_MS)).toBe(0);
  expect([clock.tick.mock.calls.length, clock.save.mock.calls.length]).toEqual([300, 1]);
  send('pointerup');
  send('click');
  expect(await locksAfter(2000)).toBe(1);
  expect(clock.tick).toHaveBeenCalledTimes(302);
});

test('a running pace is not idleness, and the end of the game lets go', async () => {
  const { running, status, locksAfter } = sitDown();
  running.value = true;
  expect(await locksAfter(20 * MINUTE_MS)).toBe(1);
  status.value = 'won';
  expect(await locksAfter(1000)).toBe(0);
  status.value = 'playing';
  expect(await locksAfter(0)).toBe(1);
});

test('a game with no clock holds the screen, and again after the page was hidden', async () => {
  const { page, locks, locksAfter, send } = sitDown({ hasClock: false });
  expect(await locksAfter(1000)).toBe(1);
  page.hidden = true;
  for (const lock of locks) lock.release();
  send('visibilitychange');
  page.hidden = false;
  send('visibilitychange');
  expect(await locksAfter(0)).toBe(1);
});

test('a refused lock is asked for again at the next touch', async () => {
  const { request, locksAfter, send } = sitDown();
  await locksAfter(6 * MINUTE_MS);
  request.mockRejectedValueOnce(new Error('Refused'));
  send('keydown');
  expect(await locksAfter(2000)).toBe(0);
  send('keydown');
  expect(await locksAfter(0)).toBe(1);
});
