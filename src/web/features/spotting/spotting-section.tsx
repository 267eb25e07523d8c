import type { JSX } from 'preact';
import { summariseSpotting } from '../../../progress/practice/spotting.js';
import { counted } from '../../../util/words.js';
import { usePage } from '../../shared/page.js';
import { Action } from '../../ui/buttons.js';
import { formatSeconds } from '../../ui/formats.js';
import { unfinishedRound } from './kept-round.js';
import { PILES_IN_ROUND } from './round.js';
import { bestTime } from './summary.js';
import { caughtInWords, worthInWords } from './words.js';

/** The drill's section of Practice. */
export function SpottingSection(): JSX.Element {
  const page = usePage();
  const records = page.storage.practice.of('spotting');
  const record = summariseSpotting(records);
  const piles = records.flatMap(({ pile }) => pile ?? []);
  const right = piles.filter((verdict) => verdict === 'right').length;
  const best = bestTime(page);
  const left = unfinishedRound(page);
  const goingOn = (isTimed: boolean): string | undefined =>
    left?.isTimed === isTimed && left.past.length > 0
      ? `Go on from pile ${left.past.length + 1} of ${PILES_IN_ROUND}`
      : undefined;
  return (
    <section>
      <h3>Spotting, for 10-20-30</h3>
      <p>
        {record.seen === 0
          ? 'The skill that wins 10-20-30 is never missing a trio.'
          : `${caughtInWords(record)} ${worthInWords(record)}`}
      </p>
      <div class="actions">
        <Action
          label="Spot the trio"
          detail={
            goingOn(false) ??
            (piles.length === 0
              ? `${PILES_IN_ROUND} piles from real games, with no clock`
              : `${right} of ${counted(piles.length, 'pile')} right so far`)
          }
          onClick={() => page.routes.openPanel('drill', { isTimed: false })}
        />
        <Action
          label="Against the clock"
          detail={
            goingOn(true) ??
            (best === undefined ? 'The same drill, timed' : `Your best is ${formatSeconds(best)}`)
          }
          onClick={() => page.routes.openPanel('drill', { isTimed: true })}
        />
      </div>
    </section>
  );
}
