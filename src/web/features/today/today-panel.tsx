import { ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useId, useRef } from 'preact/hooks';
import { monthStanding } from '../../../progress/medals.js';
import { streakOf } from '../../../progress/streak.js';
import type { Day } from '../../../util/days.js';
import type { MessageAction } from '../../session/mode.js';
import { newGame } from '../../shared/controls/new-game.js';
import {
  type DayRecords,
  dealsOf,
  loadDayRecords,
  nextDaily,
  wonDaysOf,
} from '../../shared/dailies/day-records.js';
import { fullDate, Week } from '../../shared/dailies/week.js';
import { type Page, usePage } from '../../shared/page.js';
import { useStored } from '../../shared/panels/use-stored.js';
import { Button } from '../../ui/buttons.js';
import { Dialog } from '../../ui/dialog.js';
import { dayName } from '../../ui/formats.js';
import { useKept } from '../../ui/place.js';
import { CalendarPanel, RULE } from './calendar.js';
import { Doors, gameToGoOnWith } from './doors.js';
import { noteSeen } from './last-seen.js';
import { Badge, MedalSteps, monthInWords } from './medals.js';
import { DealTiles, PuzzleTile } from './tiles.js';
import './today.css';

export function TodayPanel({ day: given }: { readonly day?: Day }): JSX.Element {
  const page = usePage();
  const now = page.today.value;
  const ifPast = (day: Day | undefined): Day | undefined => (day && day < now ? day : undefined);
  // Today is held as no choice, so that the screen turns over at midnight.
  const [pastDay, setPastDay] = useKept('day', ifPast(given));
  const day = ifPast(pastDay) ?? now;
  const records = useStored((signal) => loadDayRecords(page, signal));
  const won = wonDaysOf(page, records);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => noteSeen(page, now), [now]);

  const choose = (chosen: Day): void => {
    setPastDay(ifPast(chosen));
    // Once it has been drawn, so that a screen reader speaks the chosen date.
    setTimeout(() => heading.current?.focus());
  };

  const deals = dealsOf(page, day, records);
  const others = deals.filter(({ isFeatured }) => !isFeatured);
  const game = records && gameToGoOnWith(page, records);
  const step =
    records && (dailyStep(page, day, records) ?? game ?? { label: 'Play another', run: () => newGame(page) });
  const streak = records && page.settings.value.showsStatistics ? streakOf(won, now).days : undefined;
  return (
    <Dialog title="Today" class="today">
      <section class="today-felt">
        <h3 ref={heading} class="date" tabIndex={-1} autofocus>
          {fullDate(day)}
        </h3>
        <p class="headline" data-streak={streak}>
          {records ? headline(day === now, won.has(day), streak) : '\u00A0'}
        </p>
        <Week day={day} won={won} onChoose={choose} />
        <CalendarLink
          won={won}
          day={day}
          onClick={() => page.routes.showPanel(<CalendarPanel chosen={day} />)}
        />
        {streak !== undefined && <MedalSteps won={won} day={day} />}
      </section>
      <p class="quiet rule">{RULE}</p>
      <section class="today-paper">
        <div class="dailies featured">
          <DealTiles
            day={day}
            deals={deals.filter(({ isFeatured }) => isFeatured)}
            isKnown={Boolean(records)}
          />
          <PuzzleTile day={day} />
        </div>
        {step && <Button label={step.label} primary onClick={step.run} />}
        {day !== now && <Button label="Back to today" onClick={() => choose(now)} />}
        {records && day === now && <Doors records={records} game={step === game ? undefined : game} />}
        {others.length > 0 && (
          <>
            <h3>More daily deals</h3>
            <div class="dailies">
              <DealTiles day={day} deals={others} isKnown={Boolean(records)} />
            </div>
          </>
        )}
      </section>
    </Dialog>
  );
}

/** A streak that has ended is not spoken of. */
function headline(isToday: boolean, isWon: boolean, streak = 0): string {
  if (!isToday) return isWon ? 'A day won' : 'Still yours to win';
  if (streak > 1) return `${streak} days in a row`;
  if (isWon) return 'Today is won';
  return streak === 1 ? 'Make it two in a row' : 'Fresh cards are dealt';
}

function dailyStep(page: Page, day: Day, records: DayRecords): MessageAction | undefined {
  const next = nextDaily(page, day, records);
  if (!next) return undefined;
  const whose = day === page.today.value ? 'today' : dayName(day);
  return { label: `${next.isBegun ? 'Go on with' : 'Play'} ${whose}’s ${next.name}`, run: next.play };
}

interface CalendarLinkProps {
  readonly won: ReadonlySet<Day>;
  readonly day: Day;
  onClick(): void;
}

function CalendarLink({ won, day, onClick }: CalendarLinkProps): JSX.Element {
  const id = useId();
  const { showsStatistics } = usePage().settings.value;
  return (
    <button type="button" class="calendar-link" aria-label="Calendar" aria-describedby={id} onClick={onClick}>
      {showsStatistics && <Badge medal={monthStanding(won, day).medal} />}
      <span id={id}>{showsStatistics ? monthInWords({ won, day }) : 'Play any past day.'}</span>
      <b>Calendar</b>
      <ChevronRight aria-hidden="true" />
    </button>
  );
}
