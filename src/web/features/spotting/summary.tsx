import type { JSX } from 'preact';
import { summariseSpotting } from '../../../progress/practice/spotting.js';
import { capitalised, counted } from '../../../util/words.js';
import { type Page, usePage } from '../../shared/page.js';
import { formatSeconds } from '../../ui/formats.js';
import type { Round } from './round.js';
import { caughtInWords, TRIOS_FOR_WORTH, trioPlaceName, worthInWords } from './words.js';

/** In seconds, of the timed rounds with every pile right. */
export function bestTime({ storage }: Page): number | undefined {
  const times = storage.practice.of('spotting').flatMap(({ roundSeconds }) => roundSeconds ?? []);
  return times.length > 0 ? Math.min(...times) : undefined;
}

/** How a round went, and where that leaves the player. */
export function RoundSummary({ round }: { readonly round: Round }): JSX.Element {
  const page = usePage();
  const turns = round.past.value;
  const right = turns.filter(({ verdict }) => verdict === 'right').length;
  const trios = turns.flatMap((turn) => turn.trios).length;
  const caught = turns.flatMap(({ found }) => found).length;
  const record = summariseSpotting(page.storage.practice.of('spotting'));
  const best = bestTime(page);
  return (
    <>
      <h3>{right === turns.length ? 'Every pile right' : `${right} of ${turns.length} piles right`}</h3>
      <p>
        This round: {caught} of {counted(trios, 'trio')}
        {round.isTimed && `, in ${formatSeconds(Math.floor(round.seconds.value))}`}.
        {round.isTimed && best !== undefined && ` Your best with every pile right is ${formatSeconds(best)}.`}
      </p>
      <p class="worth">
        {record.seen > trios && caughtInWords(record)} {worthInWords(record)}
      </p>
      <table>
        <caption class="unseen">Your recent trios, by place</caption>
        <tbody>
          {record.places.map(
            (place, index) =>
              place.seen > 0 && (
                <tr key={index} data-weakest={index === record.weakest || undefined}>
                  <th scope="row">{capitalised(trioPlaceName(index))}</th>
                  <td>
                    {place.caught} of {place.seen}
                  </td>
                </tr>
              ),
          )}
        </tbody>
      </table>
      {record.weakest !== undefined && (
        <p>You overlook {trioPlaceName(record.weakest)} most, so that will come up more often.</p>
      )}
      {record.seen >= TRIOS_FOR_WORTH && (
        <p class="aside">The worth is a rough guide: one pile at a time is easier than a whole game.</p>
      )}
    </>
  );
}
