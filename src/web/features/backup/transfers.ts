import { LAST_RANDOM_DEAL } from '../../../cards/deals.js';
import { openableSetup } from '../../../links/deal-link.js';
import type { Result } from '../../../progress/result.js';
import type { Backup } from '../../../saves/backup.js';
import { historyCsv } from '../../../saves/results-csv.js';
import { settingsToImport } from '../../../saves/settings.js';
import { AddendError } from '../../../util/errors.js';
import { counted, listed } from '../../../util/words.js';
import { consult } from '../../worker/client.js';
import { recogniseDaily } from '../../shared/dailies/dailies.js';
import { changeSettings, chosen, settings } from '../../session/settings.js';
import { localDay } from '../../shared/dailies/calendar-day.js';
import { eraseGames, mergeAlong, mergeBackup, readAllRecords } from '../../storage/all-records.js';
import { announceRecords } from '../../storage/database.js';
import { loadHouseRules } from '../../storage/house-rules.js';
import { storageFailure } from '../../storage/outbox.js';
import { loadResults } from '../../storage/results.js';
import { sentences } from '../../table/narration/spoken-words.js';
import { bytesOf } from '../../ui/files.js';

const LARGEST_BACKUP_MB = 100;
const LARGEST_BACKUP = LARGEST_BACKUP_MB * 2 ** 20;
const TO_THE_END = new AbortController().signal;

export interface MadeFile {
  readonly file: File;
  readonly text: string;
}

export async function makeBackup(): Promise<MadeFile> {
  const { records, failure } = await readAllRecords();
  const json = await consult(TO_THE_END, 'writeBackup', { ...records, settings: settings.value });
  const file = new File([json as string], `addend-backup-${localDay()}.json`, { type: 'application/json' });
  const text = sentences(
    `${file.name} holds ${counted(records.results.length, 'finished game')}.`,
    failure ? `It has only what was waiting to be saved, since ${failure}` : '',
    file.size > LARGEST_BACKUP ? `It is over ${LARGEST_BACKUP_MB} MB, too large to import.` : '',
  );
  return { file, text };
}

export async function makeHistory(): Promise<MadeFile> {
  const results = await loadResults();
  if (!results) throw new AddendError('bad-option', `That did not work: ${storageFailure.value}`);
  const dated: Result[] = [];
  for (const result of results) dated.push(await withDailyDate(result));
  const csv = historyCsv(dated, location.href, await loadHouseRules());
  const file = new File([csv], `addend-history-${localDay()}.csv`, {
    type: 'text/csv',
  });
  return { file, text: `${file.name} lists ${counted(results.length, 'finished game')}.` };
}

/** A daily deal that was saved by an earlier release has only its number. */
async function withDailyDate(result: Result): Promise<Result> {
  const setup = !result.daily && Number(result.deal) > LAST_RANDOM_DEAL && openableSetup(result.link);
  return setup ? { ...result, daily: await recogniseDaily(setup, result.finishedAt, TO_THE_END) } : result;
}

/** Answers with what was added, and what was skipped. */
export async function importBackup(file: File): Promise<string> {
  if (file.size > LARGEST_BACKUP)
    throw new AddendError(
      'bad-option',
      `That file is over ${LARGEST_BACKUP_MB} MB, which is too large. Choose another.`,
    );
  const backup = (await consult(TO_THE_END, 'readBackup', await bytesOf(file))) as Backup;
  await announceRecords('changing');
  const { results, games, houseRules, practice, setAside } = await mergeBackup(backup);
  const along = mergeAlong(backup.along);
  await announceRecords('imported');
  changeSettings(settingsToImport(chosen.value, backup.settings));
  const [taken, beside, behind] = ['taken', 'beside', 'behind'].map(
    (fate) => games.filter((each) => each === fate).length,
  );
  const added = [
    results > 0 && counted(results, 'finished game'),
    taken + beside > 0 && counted(taken + beside, 'saved table'),
    along === 'taken' && 'a game played along',
    houseRules > 0 && counted(houseRules, 'set of house rules', 'sets of house rules'),
    practice > 0 && counted(practice, 'record of practice', 'records of practice'),
    setAside > 0 && counted(setAside, 'set-aside record'),
  ].filter((words) => words !== false);
  const isAllHere = behind === 0 && along !== 'behind';
  const nothing = isAllHere ? 'Every game in that backup is here already.' : 'Nothing new was imported.';
  return sentences(
    added.length > 0 ? `Imported ${listed(added)}.` : nothing,
    beside > 0
      ? `${counted(beside, 'deal')} went another way here. Both ways are kept, under Unfinished games.`
      : '',
    behind > 0 ? `Skipped ${counted(behind, 'saved table')}, since you have played further here.` : '',
    along === 'behind' ? 'Skipped the game played along, since you have another here.' : '',
  );
}

export async function reset(): Promise<string> {
  await announceRecords('changing');
  await eraseGames();
  await announceRecords('reset');
  return 'Your games, practice and statistics are erased.';
}
