import type { JSX } from 'preact';
import type { Stretch } from '../../../progress/statistics.js';
import { counted, grouped } from '../../../util/words.js';
import { formatDate } from '../../ui/formats.js';
import { percent } from '../../ui/rates.js';

const BAR_WIDTH = 0.7;

const winsIn = ({ cleanWins, helpedWins }: Stretch): number => cleanWins + helpedWins;
const rateOf = (stretch: Stretch): string => percent(winsIn(stretch), stretch.played);

/** The win rate in each stretch of games. */
export function Chart({ stretches }: { readonly stretches: readonly Stretch[] }): JSX.Element {
  if (stretches.length < 2)
    return <p class="quiet">After ten games, a chart here shows how you are getting on.</p>;
  const first = stretches[0];
  const last = stretches[stretches.length - 1];
  const highest = Math.max(...stretches.map((stretch) => winsIn(stretch) / stretch.played));
  const top = Math.max(1, Math.ceil(highest * 10)) / 10;
  const words = `You won ${rateOf(first)} of your first ${grouped(first.played)} games, and ${rateOf(last)} of your latest ${grouped(last.played)}.`;
  return (
    <section>
      <h3>Win rate over time</h3>
      <p>{words}</p>
      <div class="chart quiet">
        <div class="chart-scale" aria-hidden="true">
          <span>{Math.round(top * 100)}%</span>
          <span>0%</span>
        </div>
        <svg
          role="img"
          aria-label={`A bar chart. ${words}`}
          viewBox={`0 0 ${stretches.length} ${top}`}
          preserveAspectRatio="none"
        >
          {stretches.map((stretch, index) => {
            const bar = (kind: string, height: number): JSX.Element => (
              <rect
                class={kind}
                x={index + (1 - BAR_WIDTH) / 2}
                y={top - height}
                width={BAR_WIDTH}
                height={height}
              />
            );
            return (
              <g key={index}>
                {bar('chart-helped', winsIn(stretch) / stretch.played)}
                {bar('chart-clean', stretch.cleanWins / stretch.played)}
              </g>
            );
          })}
        </svg>
        <div class="chart-dates" aria-hidden="true">
          <span>{formatDate(first.from)}</span>
          <span>{formatDate(last.to)}</span>
        </div>
      </div>
      <p class="quiet">
        Solid bars are clean wins. Hollow ones are wins with help. Harder deals make lower bars, however well
        you play.
      </p>
      <details class="chart-words">
        <summary>The chart in words</summary>
        <ol>
          {stretches.map((stretch, index) => (
            <li key={index}>
              {formatDate(stretch.from)} to {formatDate(stretch.to)}: won {grouped(winsIn(stretch))} of{' '}
              {counted(stretch.played, 'game')}, {grouped(stretch.helpedWins)} with help.
            </li>
          ))}
        </ol>
      </details>
    </section>
  );
}
