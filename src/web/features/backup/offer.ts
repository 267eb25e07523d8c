import { offer } from '../../session/messages.js';
import { status } from '../../session/mode.js';
import { openPanel } from '../../session/routes.js';
import { changeSettings, settings } from '../../session/settings.js';
import { countResults, resultsRecorded } from '../../storage/saved-games.js';

const RESULTS_WORTH_KEEPING = 5;

/** Browsers may refuse, and one that serves the page without HTTPS cannot be asked. */
export async function askForPersistence(): Promise<boolean> {
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

/** Once a game has ended there is something to lose. */
export function offerBackup(): void {
  resultsRecorded.subscribe(async (recorded) => {
    if (recorded === 1) askForPersistence();
    if (recorded === 0 || settings.peek().knowsOfBackups || (await countResults()) < RESULTS_WORTH_KEEPING)
      return;
    offer({
      id: 'backup',
      text: 'To keep your games safe, add Addend to your home screen and save a backup.',
      action: { label: 'Your data', run: () => openPanel('data') },
      applies: () => status.value === 'playing',
      onAnswer: () => changeSettings({ knowsOfBackups: true }),
    });
  });
}
