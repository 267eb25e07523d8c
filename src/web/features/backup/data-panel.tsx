import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { AddendError } from '../../../cards/errors.js';
import { counted, listed } from '../../../cards/words.js';
import { historyCsv } from '../../../play/history-csv.js';
import { mergeSettings } from '../../../play/settings.js';
import { consult } from '../../current/coach/client.js';
import { changeSettings, settings } from '../../current/settings.js';
import { eraseGames, mergeBackup, readAllRecords } from '../../storage/all-records.js';
import { announceRecords } from '../../storage/database.js';
import { eraseDrafts } from '../../storage/drafts.js';
import { loadHouseRules } from '../../storage/house-rules.js';
import { loadResults } from '../../storage/results.js';
import { Action } from '../../ui/buttons.js';
import { Confirmed } from '../../ui/confirmed.js';
import { Dialog } from '../../ui/dialog.js';
import { bytesOf, download, FileAction } from '../../ui/files.js';
import { useWork } from '../../ui/use-work.js';
import { askForPersistence } from './offer.js';

export function DataPanel(): JSX.Element {
  const [run, report] = useWork();
  return (
    <Dialog title="Your data">
      <section>
        <p>Your games are kept in this browser, and nowhere else.</p>
        <div class="actions">
          <Action
            label="Save a backup"
            detail="Every game, house rule and setting, in one file."
            onClick={() => run('Making the backup…', exportBackup)}
          />
          <FileAction
            label="Import a backup"
            detail="Adds its games to the ones here."
            onChoose={(file) => run('Checking the backup…', (signal) => importBackup(file, signal))}
          />
          <Action
            label="Save history as CSV"
            detail="Your results, for a spreadsheet."
            onClick={() => run('Listing your games…', exportHistory)}
          />
        </div>
        {report}
      </section>
      <Safekeeping />
      <Reset />
    </Dialog>
  );
}

function Safekeeping(): JSX.Element {
  const [isPersistent, setPersistent] = useState(false);
  useEffect(() => void askForPersistence().then(setPersistent), []);
  return (
    <section>
      <h3>Keeping them safe</h3>
      <p>
        {isPersistent
          ? 'This browser has agreed to keep your games, but clearing its data would erase them.'
          : 'A browser may clear a site you have not visited lately, unless it is on your home screen.'}
      </p>
      <p class="quiet">
        On an iPhone or iPad, save a backup, tap Share and then Add to Home Screen, and import the backup
        there. Elsewhere, choose Install in the browser's menu.
      </p>
    </section>
  );
}

function Reset(): JSX.Element {
  const [run, report] = useWork();
  return (
    <section>
      <h3>Starting afresh</h3>
      <Confirmed
        label="Reset…"
        question="Erase every saved game and all statistics? Only a backup can bring them back. Your settings and house rules stay."
        no="Keep my games"
        yes="Erase my games"
        onConfirm={() => run('Erasing…', reset)}
      />
      {report}
    </section>
  );
}

const LARGEST_BACKUP_MB = 100;
const LARGEST_BACKUP = LARGEST_BACKUP_MB * 2 ** 20;

/** Each action answers with what to tell the player. */
export async function exportBackup(signal: AbortSignal): Promise<string | undefined> {
  const stored = await readAllRecords();
  const text = await consult(signal, 'writeBackup', { ...stored, settings: settings.value });
  if (text === undefined) return undefined;
  const file = new File([text], `addend-backup-${today()}.json`, { type: 'application/json' });
  download(file);
  const caution =
    file.size > LARGEST_BACKUP ? ` It is over ${LARGEST_BACKUP_MB} MB, too large to import.` : '';
  return `${file.name} holds ${counted(stored.results.length, 'finished game')}. Look in your downloads.${caution}`;
}

export async function exportHistory(): Promise<string> {
  const results = await loadResults();
  if (!results)
    throw new AddendError('bad-option', 'Storage could not be read. Reload the page, and try again.');
  const csv = historyCsv(results, await loadHouseRules());
  const file = new File([csv], `addend-history-${today()}.csv`, { type: 'text/csv' });
  download(file);
  return `${file.name} lists ${counted(results.length, 'finished game')}. Look in your downloads.`;
}

export async function importBackup(file: File, signal: AbortSignal): Promise<string | undefined> {
  if (file.size > LARGEST_BACKUP) {
    throw new AddendError(
      'bad-option',
      `That file is over ${LARGEST_BACKUP_MB} MB, which is too large. Choose another.`,
    );
  }
  const backup = await consult(signal, 'readBackup', await bytesOf(file));
  if (!backup) return undefined;
  await announceRecords('changing');
  const { results, tables, houseRules, setAside } = await mergeBackup(backup);
  await announceRecords('imported');
  changeSettings(mergeSettings(settings.value, backup.settings));
  const added = [
    results > 0 && counted(results, 'finished game'),
    tables > 0 && counted(tables, 'saved table'),
    houseRules > 0 && counted(houseRules, 'set of house rules', 'sets of house rules'),
    setAside > 0 && counted(setAside, 'set-aside record'),
  ].filter((words) => words !== false);
  return added.length > 0 ? `Imported ${listed(added)}.` : 'Every game in that backup is here already.';
}

export async function reset(): Promise<string> {
  await announceRecords('changing');
  await eraseGames();
  eraseDrafts();
  await announceRecords('reset');
  return 'Your games and statistics are erased.';
}

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
