import { LAST_RANDOM_DEAL } from '../../../cards/deals.js';
import { openableSetup } from '../../../links/deal-link.js';
import type { Result } from '../../../progress/result.js';
import { historyCsv } from '../../../saves/results-csv.js';
import { linesPlayed } from '../../../saves/saved-game.js';
import { settingsToImport } from '../../../saves/settings.js';
import { AddendError } from '../../../util/errors.js';
import { counted, listed, sentences } from '../../../util/words.js';
import { recogniseDaily } from '../../shared/dailies/dailies.js';
import type { Page } from '../../shared/page.js';
import { eraseGames, mergeBackup, readAllRecords } from '../../storage/all-records.js';
import { loadHouseRules } from '../../storage/house-rules.js';
import { localDay } from '../../storage/local-day.js';
import { loadAllResults } from '../../storage/results.js';
import { isUnfinished } from '../../storage/unfinished-games.js';
import { bytesOf } from '../../ui/files.js';

const LARGEST_BACKUP_MB = 100;
const LARGEST_BACKUP = LARGEST_BACKUP_MB * 2 ** 20;

export interface MadeFile {
  readonly file: File;
  readonly text: string;
}

export async function makeBackup({ storage, worker, settings }: Page): Promise<MadeFile> {
  const { records, failure } = await readAllRecords(storage);
  const json = await worker.run('writeBackup', { ...records, settings: settings.value });
  const file = new File([json], `addend-backup-${localDay()}.json`, { type: 'application/json' });
  const text = sentences(
    `${file.name} holds ${counted(records.results.length, 'finished game')}.`,
    failure ? `It has only what was waiting to be saved, since ${failure}` : '',
    file.size > LARGEST_BACKUP ? `It is over ${LARGEST_BACKUP_MB} MB, too large to import.` : '',
  );
  return { file, text };
}

export async function makeHistory(page: Page): Promise<MadeFile> {
  const results = await loadAllResults(page.storage);
  if (!results)
    throw new AddendError('bad-option', `That did not work: ${page.storage.outbox.failure.value}`);
  const dated: Result[] = [];
  for (const result of results) dated.push(await withDailyDate(page, result));
  const csv = historyCsv(dated, location.href, await loadHouseRules(page.storage));
  const file = new File([csv], `addend-history-${localDay()}.csv`, {
    type: 'text/csv',
  });
  return { file, text: `${file.name} lists ${counted(results.length, 'finished game')}.` };
}

/** A daily deal that was saved by an earlier release has only its number. */
async function withDailyDate(page: Page, result: Result): Promise<Result> {
  const setup = !result.daily && Number(result.deal) > LAST_RANDOM_DEAL && openableSetup(result.link);
  return setup ? { ...result, daily: await recogniseDaily(page, setup, result.finishedAt) } : result;
}

/** Answers with what was added, and what was skipped. */
export async function importBackup({ worker, storage, settings }: Page, file: File): Promise<string> {
  if (file.size > LARGEST_BACKUP)
    throw new AddendError(
      'bad-option',
      `That file is over ${LARGEST_BACKUP_MB} MB, which is too large. Choose another.`,
    );
  const backup = await worker.run('readBackup', await bytesOf(file));
  const { results, games, houseRules, practice, setAside } = await mergeBackup(storage, backup);
  await storage.practice.load();
  settings.change(settingsToImport(settings.chosen.value, backup.settings));
  const moved = games.filter(
    ({ known, merged }) => isUnfinished(merged) && merged.revision > (known?.revision ?? 0),
  ).length;
  const tried = games.filter(
    ({ known, merged }) => known && linesPlayed(merged).length > Math.max(1, linesPlayed(known).length),
  ).length;
  const added = [
    results > 0 && counted(results, 'finished game'),
    moved > 0 && counted(moved, 'unfinished game'),
    houseRules > 0 && counted(houseRules, 'set of house rules', 'sets of house rules'),
    practice > 0 && counted(practice, 'record of practice', 'records of practice'),
    setAside > 0 && counted(setAside, 'set-aside record'),
  ].filter((words) => words !== false);
  const nothing = tried === 0 ? 'Every game in that backup is here already.' : '';
  return sentences(
    added.length > 0 ? `Imported ${listed(added)}.` : nothing,
    tried > 0
      ? `${counted(tried, 'deal')} went another way here. Both ways are kept, and Review has the other try.`
      : '',
  );
}

export async function reset({ storage }: Page): Promise<string> {
  await eraseGames(storage);
  return 'Your games, practice and statistics are erased.';
}
