import type { Page } from '../../shared/page.js';
import { countResults } from '../../storage/record-result.js';
import { persistQuietly } from './persistence.js';

const RESULTS_WORTH_KEEPING = 5;

/** Once a game has ended there is something to lose. */
export function offerBackup(page: Page): void {
  const { storage, settings } = page;
  const stopAsking = storage.changes.on('gameEnded', () => {
    stopAsking();
    persistQuietly();
  });
  storage.changes.on('gameEnded', async () => {
    if (settings.peek().knowsOfBackups || (await countResults(storage)) < RESULTS_WORTH_KEEPING) return;
    page.messages.offer({
      id: 'backup',
      text: 'To keep your games safe, add Addend to your home screen and save a backup.',
      action: { label: 'Your data', run: () => page.routes.openPanel('data') },
      applies: () => page.status.value === 'playing',
      onAnswer: () => settings.change({ knowsOfBackups: true }),
    });
  });
}
