import { parseDeal } from '../src/cards/deals.js';
import { createExpert } from '../src/games/experts.js';
import { AddendError } from '../src/util/errors.js';
import { indexes } from '../src/util/lists.js';
import { counted } from '../src/util/words.js';
import type { Report } from './verify/check.js';
import { type Options, readOptions } from './verify/options.js';
import { checkDecks } from './verify/solvers.js';

const FAULTS_SHOWN = 10;

function show(subject: string, { summary, faults }: Report): void {
  console.log(`${faults.length === 0 ? 'ok  ' : 'FAIL'} ${subject}: ${summary}`);
  for (const fault of faults.slice(0, FAULTS_SHOWN)) console.log(`     ${fault}`);
  if (faults.length > FAULTS_SHOWN) console.log(`     and ${counted(faults.length - FAULTS_SHOWN, 'other')}`);
  if (faults.length > 0) process.exitCode = 1;
}

function verify({ range, entries, checks, reference, outside }: Options): void {
  const { series, first, last } = range;
  const deals = indexes(last - first + 1).map((index) => parseDeal(`${series}${first + index}`));
  // The reference numbers only Addend's own series.
  if (reference && series === '') show('deals', checkDecks(range, deals, reference));
  let hasRun = false;
  for (const { id, rules } of entries) {
    const trial = { id, expert: createExpert(rules), deals, reference, outside };
    for (const check of checks) {
      const report = check(trial);
      if (report) show(id, report);
      hasRun ||= report !== undefined;
    }
  }
  if (!hasRun) throw new AddendError('bad-option', 'That check does not apply to these games and options.');
}

try {
  verify(readOptions(process.argv.slice(2)));
} catch (error) {
  if (!(error instanceof AddendError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
