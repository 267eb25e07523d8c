import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, type Page } from '@playwright/test';

export const FIXTURE_PATH = fileURLToPath(new URL('../fixtures/backup-v1.json', import.meta.url));
export const fixture = JSON.parse(readFileSync(FIXTURE_PATH, 'utf8'));

/** Every record in one of the page's stores, once the saves that were waiting have been written. */
export async function stored<Item>(page: Page, store: string): Promise<Item[]> {
  const unsaved = () => Object.keys(localStorage).filter((key) => key.startsWith('addend-unsaved:'));
  await expect.poll(() => page.evaluate(unsaved), { intervals: [25, 50] }).toEqual([]);
  return page.evaluate(
    (name) =>
      new Promise<Item[]>((resolve, reject) => {
        const opening = indexedDB.open('addend');
        opening.onerror = reject;
        opening.onsuccess = () => {
          const reading = opening.result.transaction(name).objectStore(name).getAll();
          reading.onsuccess = () => resolve(reading.result);
          opening.result.close();
        };
      }),
    store,
  );
}
