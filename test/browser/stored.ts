import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';

export const FIXTURE_PATH = fileURLToPath(new URL('../fixtures/backup-v1.json', import.meta.url));
export const fixture = JSON.parse(readFileSync(FIXTURE_PATH, 'utf8'));

/** Every record in one of the page's stores. */
export function stored<Item>(page: Page, store: string): Promise<Item[]> {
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
