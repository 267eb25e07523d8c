import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Streak, streakOf } from '../../../progress/streak.js';
import type { Day } from '../../../util/days.js';
import { counted } from '../../../util/words.js';
import { usePage } from '../../shared/page.js';
import { useStored } from '../../shared/panels/use-stored.js';
import { Button } from '../../ui/buttons.js';
import { Dialog } from '../../ui/dialog.js';
import { Calendar } from './calendar.js';
import { DayList } from './day-list.js';
import { loadDayRecords } from './day-records.js';
import { noteSeen } from './last-seen.js';
import { fullDate } from './months.js';
import './today.css';

export function TodayPanel({ day: given }: { readonly day?: Day }): JSX.Element {
  const page = usePage();
  const now = page.today.value;
  const ifPast = (day: Day | undefined): Day | undefined => (day && day < now ? day : undefined);
  // Today is held as no choice, so that the screen turns over at midnight.
  const [pastDay, setPastDay] = useState(ifPast(given));
  const day = ifPast(pastDay) ?? now;
  const records = useStored((signal) => loadDayRecords(page, signal));
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => noteSeen(page, now), [now]);

  const choose = (chosen: Day): void => {
    setPastDay(ifPast(chosen));
    // Once it has been drawn, so that a screen reader speaks the chosen date.
    setTimeout(() => {
      heading.current?.focus({ preventScroll: true });
      heading.current?.closest('.dialog-body')?.scrollTo(0, 0);
    });
  };

  return (
    <Dialog title="Today" class="today">
      <section>
        <h3 ref={heading} class="date" tabIndex={-1}>
          {fullDate(day)}
        </h3>
        {day === now ? (
          <Greeting
            streak={records && page.settings.value.showsStatistics ? streakOf(records.marks, now) : undefined}
          />
        ) : (
          <Button label="Back to today" onClick={() => choose(now)} />
        )}
        <DayList day={day} records={records} />
      </section>
      <Calendar chosen={day} marks={records?.marks ?? []} onChoose={choose} />
    </Dialog>
  );
}

/** A streak that has ended is not spoken of. */
function Greeting({ streak }: { readonly streak?: Streak }): JSX.Element {
  const { days = 0, best = 0 } = streak ?? {};
  return (
    <p class="quiet greeting" data-streak={streak?.days}>
      {days === 0 ? (
        'The same cards for everyone.'
      ) : (
        <>
          <b>{days === 1 ? 'A streak of 1 day.' : `${counted(days, 'day')} in a row.`}</b>
          {best > days && ` Your best is ${best}.`}
        </>
      )}
    </p>
  );
}
