import type { Page } from '../page.js';
import type * as Advice from './hints.js';

/** The coach's advice and its worker load on the first request. */
export async function askCoach(page: Page, request: keyof typeof Advice): Promise<void> {
  page.pause();
  await (await page.routes.loaded(import('./hints.js')))?.[request](page);
}
