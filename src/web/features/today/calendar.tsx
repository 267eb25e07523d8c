import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Day, FIRST_DAY } from '../../../util/days.js';
import { loadDayRecords, wonDaysOf } from '../../shared/dailies/day-records.js';
import { DayDisc } from '../../shared/dailies/week.js';
import { usePage } from '../../shared/page.js';
import { useStored } from '../../shared/panels/use-stored.js';
import { Dialog } from '../../ui/dialog.js';
import { MedalShelf, MedalSteps, monthInWords } from './medals.js';
import { dayAfterKey, monthName, monthsOn, weeksOf } from './months.js';

export const RULE = 'A day counts as won once you win any of its deals or its puzzle, early or late.';

const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

/** One month. Tab stops at one day, and the arrow keys lead to the others. */
export function CalendarPanel({ chosen }: { readonly chosen: Day }): JSX.Element {
  const page = usePage();
  const { today, settings, routes } = page;
  const records = useStored((signal) => loadDayRecords(page, signal));
  const won = wonDaysOf(page, records);
  const [cursor, setCursor] = useState(chosen);
  const grid = useRef<HTMLTableElement>(null);
  const isKeyed = useRef(false);
  useLayoutEffect(() => {
    if (isKeyed.current) grid.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    isKeyed.current = false;
  }, [cursor]);

  const playable = (day: Day): Day => [FIRST_DAY, day, today.value].sort()[1];
  const onKey = (event: KeyboardEvent, from: Day): void => {
    const wanted = event.altKey || event.metaKey ? undefined : dayAfterKey(event.key, from);
    if (!wanted) return;
    event.preventDefault();
    isKeyed.current = playable(wanted) !== cursor;
    setCursor(playable(wanted));
  };
  const turner = (months: number, label: string, icon: JSX.Element): JSX.Element => {
    const day = playable(monthsOn(cursor, months));
    const isEnd = monthName(day) === monthName(cursor);
    return (
      <button type="button" class="button" aria-label={label} disabled={isEnd} onClick={() => setCursor(day)}>
        {icon}
      </button>
    );
  };
  const square = (day: Day): JSX.Element => (
    <DayDisc
      day={day}
      isWon={won.has(day)}
      onChoose={() => routes.openPanel('today', { day })}
      tabIndex={day === cursor ? 0 : -1}
      onKeyDown={(event) => onKey(event, day)}
    >
      {Number(day.slice(-2))}
    </DayDisc>
  );

  return (
    <Dialog title="Calendar" class="today-calendar">
      <section class="calendar">
        <div class="month">
          {turner(-1, 'Earlier month', <ChevronLeft aria-hidden="true" />)}
          <h3 id="month-name" aria-live="polite">
            {monthName(cursor)}
          </h3>
          {turner(1, 'Later month', <ChevronRight aria-hidden="true" />)}
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: it has screen readers pass the arrow keys on */}
        <table ref={grid} role="grid" aria-labelledby="month-name">
          <thead>
            <tr>
              {WEEKDAYS.map((name) => (
                <th key={name} scope="col" abbr={name}>
                  {name.slice(0, 2)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {weeksOf(cursor).map((week) => (
              <tr key={week.find(Boolean)}>
                {week.map((day, place) => (
                  <td key={WEEKDAYS[place]}>{day && square(day)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <section>
        <p class="quiet">{RULE} Choose any past day to play it.</p>
        {settings.value.showsStatistics && (
          <>
            <h3>{monthInWords({ won, day: cursor })}</h3>
            <MedalSteps won={won} day={cursor} />
            <MedalShelf won={won} onChoose={setCursor} />
          </>
        )}
      </section>
    </Dialog>
  );
}
