import { openableSetup } from '../../../play/link.js';
import type { Result } from '../../../play/save-format.js';
import { isAssessed } from '../../../play/statistics.js';
import { consult } from '../../current/coach/client.js';
import { storeAssessments } from '../../storage/results.js';

const DEALS_A_BATCH = 25;

/** Has the worker look at each of one game's results that it has not seen, the latest first. */
export async function assessResults(
  signal: AbortSignal,
  results: readonly Result[],
  onProgress: (results: readonly Result[]) => void,
): Promise<void> {
  let known = results;
  const waiting = results.filter((result) => !isAssessed(result));
  while (waiting.length > 0 && !signal.aborted) {
    const batch = waiting.splice(-DEALS_A_BATCH).flatMap((result) => {
      const setup = openableSetup(result.link);
      return setup && 'deck' in setup.deal
        ? [{ result, rules: setup.entry.rules, deck: setup.deal.deck }]
        : [];
    });
    if (batch.length === 0) return;
    const deals = batch.map(({ result, deck }) => ({ deck, wasWon: result.outcome === 'won' }));
    const assessments = await consult(signal, 'assess', batch[0].rules, deals);
    if (!assessments) return;
    const assessed = batch.map(({ result }) => result);
    await storeAssessments(assessed, assessments);
    const found = new Map(assessed.map((result, index) => [result, { ...result, ...assessments[index] }]));
    known = known.map((result) => found.get(result) ?? result);
    onProgress(known);
  }
}
