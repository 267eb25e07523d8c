import { Check } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { addDays, type Day, FIRST_DAY, weekday } from '../../../util/days.js';
import { indexes } from '../../../util/lists.js';
import { dayName, formatDay } from '../../ui/formats.js';
import { usePage } from '../page.js';
import './week.css';

export const fullDate = (day: Day): string => `${formatDay(day, { weekday: 'long' })} ${dayName(day)}`;

interface DiscProps {
  readonly day: Day;
  readonly isWon: boolean;
  readonly children: ComponentChildren;
  readonly tabIndex?: number;
  /** Without it, the day is only a picture. */
  onChoose?(day: Day): void;
  onKeyDown?(event: KeyboardEvent): void;
}

/** A day of the week or the calendar. A won one has a tick, so that nothing depends on colour. */
export function DayDisc({ day, isWon, children, onChoose, ...keys }: DiscProps): JSX.Element {
  const today = usePage().today.value;
  const shared = {
    class: 'day-disc',
    'aria-label': isWon ? `${fullDate(day)}, won` : fullDate(day),
    'aria-current': day === today ? ('date' as const) : undefined,
    'data-won': isWon || undefined,
  };
  const face = (
    <>
      {children}
      {isWon && <Check aria-hidden="true" />}
    </>
  );
  return onChoose ? (
    <button
      type="button"
      disabled={day > today || day < FIRST_DAY}
      onClick={() => onChoose(day)}
      {...shared}
      {...keys}
    >
      {face}
    </button>
  ) : (
    <span role="img" {...shared}>
      {face}
    </span>
  );
}

interface WeekProps extends Pick<DiscProps, 'day' | 'onChoose'> {
  readonly won: ReadonlySet<Day>;
}

/** Monday to Sunday of the week that holds `day`. */
export function Week({ day, won, onChoose }: WeekProps): JSX.Element {
  return (
    <ol class="week" aria-label="The week">
      {indexes(7)
        .map((place) => addDays(day, place - weekday(day)))
        .map((each) => (
          <li key={each} data-chosen={each === day || undefined}>
            <DayDisc day={each} isWon={won.has(each)} onChoose={onChoose}>
              {!won.has(each) && formatDay(each, { weekday: 'narrow' })}
            </DayDisc>
          </li>
        ))}
    </ol>
  );
}
