import { Award } from 'lucide-preact';
import type { JSX } from 'preact';
import { MEDALS, type Medal, monthStanding, monthsWithMedals } from '../../../progress/medals.js';
import { streakOf } from '../../../progress/streak.js';
import type { Day } from '../../../util/days.js';
import { counted, sentences } from '../../../util/words.js';
import { usePage } from '../../shared/page.js';
import { formatDay } from '../../ui/formats.js';
import { monthName } from './months.js';

interface MonthProps {
  readonly won: ReadonlySet<Day>;
  readonly day: Day;
}

export function Badge({ medal }: { readonly medal?: Medal }): JSX.Element {
  return (
    <span class="medal" data-medal={medal?.name}>
      <Award size="1.7em" aria-hidden="true" />
    </span>
  );
}

/** `16 days won in March: silver. Gold at 25.` */
export function monthInWords({ won, day }: MonthProps): string {
  const { days, medal, next } = monthStanding(won, day);
  const month = formatDay(day, { month: 'long' });
  if (days === 0) return `Win ${MEDALS[0].days} days of ${month} for a bronze medal.`;
  const earned = medal ? `: ${medal.name.toLowerCase()}` : '';
  return sentences(
    `${counted(days, 'day')} won in ${month}${earned}.`,
    next ? `${next.name}\u00A0at\u00A0${next.days}.` : '',
  );
}

/** The three medals, with those that the month has earned filled in. */
export function MedalSteps({ won, day }: MonthProps): JSX.Element {
  const { days } = monthStanding(won, day);
  return (
    <ul class="medals">
      {MEDALS.map((medal) => (
        <li key={medal.name}>
          <Badge medal={days >= medal.days ? medal : undefined} />
          <b>{medal.name}</b> {medal.days} days
        </li>
      ))}
    </ul>
  );
}

/** What the player has to keep: the longest streak, and each month's medal, which leads to that month. */
export function MedalShelf({
  won,
  onChoose,
}: Pick<MonthProps, 'won'> & { onChoose(day: Day): void }): JSX.Element {
  const { best } = streakOf(won, usePage().today.value);
  const months = monthsWithMedals(won);
  return (
    <>
      {best > 1 && <p class="quiet">Your best is {best} days in a row.</p>}
      {months.length > 0 && (
        <>
          <h3>Your medals</h3>
          <div class="medals">
            {months.map(({ first, medal }) => (
              <button key={first} type="button" onClick={() => onChoose(first)}>
                <Badge medal={medal} />
                <b>{medal?.name}</b> {monthName(first)}
              </button>
            ))}
          </div>
        </>
      )}
    </>
  );
}
