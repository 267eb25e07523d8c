import { afterEach, expect, test, vi } from 'vitest';
import { askToPersist, persistQuietly, wouldPrompt } from '../../src/web/features/backup/persistence.js';

afterEach(() => vi.unstubAllGlobals());

function browser(userAgent: string, newer: object = { estimate: () => undefined }) {
  const persist = vi.fn(async () => true);
  vi.stubGlobal('navigator', { userAgent, storage: { persist, persisted: async () => false, ...newer } });
  return persist;
}

test('a browser that answers by itself is asked at once', async () => {
  browser('Chrome/140');
  expect([wouldPrompt(), await persistQuietly()]).toEqual([false, true]);
});

test('Safari before 17 is not believed', async () => {
  browser('Version/16.6 Safari/605', {});
  expect([await persistQuietly(), await askToPersist()]).toEqual([false, false]);
});

test('Firefox prompts only when the player asks', async () => {
  const persist = browser('Gecko/20100101 Firefox/128.0');
  expect([wouldPrompt(), await persistQuietly()]).toEqual([true, false]);
  expect(persist).not.toHaveBeenCalled();
  expect(await askToPersist()).toBe(true);
});

test('a page without HTTPS has nobody to ask', async () => {
  vi.stubGlobal('navigator', { userAgent: 'Firefox/128.0' });
  expect([wouldPrompt(), await persistQuietly()]).toEqual([false, false]);
});
