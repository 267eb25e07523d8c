import type { JSX } from 'preact';
import { type DatedTally, type Tally, totalOf, weeksOf } from '../../../progress/weekly.js';
import type { Day } from '../../../util/days.js';
import { grouped } from '../../../util/words.js';
import { dayName } from '../../ui/formats.js';
import { percent } from '../../ui/rates.js';

export interface Series {
  readonly name: string;
  /** Each has its own line and mark, so that none is told by colour alone. */
  readonly look: keyof typeof MARK_RADII;
  readonly tallies: readonly DatedTally[];
}

interface WeeklyChartProps {
  /** What the shares are of, for a screen reader. */
  readonly title: string;
  /** The player's comes first, and all have the same weeks. */
  readonly series: readonly Series[];
}

/** They differ, so that marks in one place show as rings round each other. */
const MARK_RADII = { own: 5, method: 8, simple: 0 };

const inFigures = ({ taken, chances }: Tally): string => `${grouped(taken)} of ${grouped(chances)}`;
/** `30 Nov`, with the year if it is another. */
const shortName = (day: Day): string => dayName(day).replace(/ (\p{L}{3})\p{L}*/u, '\u00A0$1');
const shareOf = ({ taken, chances }: Tally): string => percent(taken, chances);

/** The share of chances taken, week by week. */
export function WeeklyChart({ title, series }: WeeklyChartProps): JSX.Element {
  const lines = series.map((each) => ({
    ...each,
    weeks: weeksOf(each.tallies),
    total: totalOf(each.tallies),
  }));
  const [{ weeks }] = lines;
  const [first, last] = [weeks[0], weeks[weeks.length - 1]];
  // Most shares are high, and a change would be lost at the top of a whole scale.
  const floor = lines.every((line) => line.weeks.every(({ taken, chances }) => taken / chances >= 0.5))
    ? 0.5
    : 0;
  const heightOf = ({ taken, chances }: Tally): number => (taken / chances - floor) / (1 - floor);
  const ends = first === last ? [first] : [first, last];
  const words = ends.map((week) => `${shareOf(week)} in the week of ${dayName(week.monday)}`).join(', and ');
  return (
    <div class="weekly">
      <ul class="weekly-key">
        {lines.map(({ name, look, total }) => (
          <li key={name}>
            <svg aria-hidden="true">
              <Line look={look} heights={[0.5]} />
            </svg>
            <span>{name}</span>{' '}
            <span>
              <strong>{inFigures(total)}</strong> ({shareOf(total)})
            </span>
          </li>
        ))}
      </ul>
      <div class="chart quiet">
        <div class="chart-scale" aria-hidden="true">
          <span>100%</span>
          <span>{50 + 50 * floor}%</span>
          <span>{100 * floor}%</span>
        </div>
        <svg role="img" aria-label={`${title}, week by week: ${words}.`}>
          <line class="chart-middle" x2="100%" y1="50%" y2="50%" />
          {lines.toReversed().map(({ name, look, weeks }) => (
            <Line key={name} look={look} heights={weeks.map(heightOf)} />
          ))}
        </svg>
        <div class="chart-dates" aria-hidden="true">
          <span>Week of {shortName(first.monday)}</span>
          {first !== last && <span>{shortName(last.monday)}</span>}
        </div>
      </div>
      <details class="chart-words">
        <summary>
          Each week in figures<span class="unseen">: {title}</span>
        </summary>
        <ol>
          {weeks.map(({ monday }, index) => (
            <li key={monday}>
              Week of {dayName(monday)}.{' '}
              {lines.map(({ name, weeks }) => `${name}: ${inFigures(weeks[index])}.`).join(' ')}
            </li>
          ))}
        </ol>
      </details>
    </div>
  );
}

/** `heights` run from 0 to 1. One alone is drawn as a level. */
function Line({
  look,
  heights,
}: Pick<Series, 'look'> & { readonly heights: readonly number[] }): JSX.Element {
  const marks = heights.map((height, index) => ({
    x: `${(100 * (index + 0.5)) / heights.length}%`,
    y: `${100 * (1 - height)}%`,
  }));
  const path = marks.length > 1 ? marks : ['0%', '100%'].map((x) => ({ x, y: marks[0].y }));
  return (
    <g class={`weekly-${look}`}>
      {path.slice(1).map(({ x, y }, index) => (
        <line key={x} x1={path[index].x} y1={path[index].y} x2={x} y2={y} />
      ))}
      {marks.map(({ x, y }) => (
        <circle key={x} cx={x} cy={y} r={MARK_RADII[look]} />
      ))}
    </g>
  );
}
