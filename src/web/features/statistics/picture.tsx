import { Check } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Result } from '../../../progress/result.js';
import { oldestFirst } from '../../../progress/statistics.js';
import { indexes } from '../../../util/lists.js';
import { counted, grouped, nounFor } from '../../../util/words.js';

const LATEST = 10;

const isWon = ({ outcome }: Result): boolean => outcome === 'won';

function describeLatest(latest: readonly Result[]): string {
  if (latest.length === 0) return 'Each win turns a card gold.';
  if (latest.length === 1) return isWon(latest[0]) ? 'You won your first game.' : 'One game played.';
  return `You won ${latest.filter(isWon).length} of your last ${counted(latest.length, 'game')}.`;
}

/** Every win as a share of a ring, and the latest games as a card each. */
export function Picture({ results }: { readonly results: readonly Result[] }): JSX.Element {
  const won = results.filter(isWon).length;
  const latest = oldestFirst(results).slice(-LATEST);
  return (
    <div class="wins-picture">
      <div class="wins-ring">
        <svg viewBox="0 0 100 100" aria-hidden="true">
          <circle cx={50} cy={50} r={45} />
          {won > 0 && (
            <circle
              cx={50}
              cy={50}
              r={45}
              pathLength={results.length}
              stroke-dasharray={`${won} ${results.length}`}
            />
          )}
        </svg>
        <p>
          <b>{grouped(won)}</b> {nounFor(won, 'win')}
        </p>
      </div>
      <div class="wins-latest">
        <div aria-hidden="true">
          {indexes(LATEST).map((index) => {
            const wasWon = latest[index] && isWon(latest[index]);
            return (
              <span key={index} data-won={wasWon}>
                {wasWon && <Check strokeWidth={3} />}
              </span>
            );
          })}
        </div>
        <p>{describeLatest(latest)}</p>
      </div>
    </div>
  );
}
