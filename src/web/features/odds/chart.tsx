import type { JSX } from 'preact';
import type { Game } from '../../../games/game.js';
import { standings, type WinCount, type WinCounts } from '../../../odds/standings.js';
import { estimate } from '../../../odds/tally.js';
import type { ShuffleRecord } from '../../../progress/statistics.js';
import { grouped } from '../../../util/words.js';
import { percent } from '../../ui/rates.js';
import { meansSomething, playerInWords, rangeInWords, rateInWords, recordInWords } from './words.js';
import './odds.css';

interface ChartProps {
  readonly game: Game;
  readonly counts: WinCounts;
  readonly record?: ShuffleRecord;
}

interface Row {
  readonly name: string;
  readonly figure: string;
  readonly manner: string;
  readonly count: WinCount;
  readonly isPlayers?: boolean;
}

const QUARTERS: readonly string[] = ['25%', '50%', '75%'];

/** A bar for each player. Every figure is also in words, so the pictures are hidden from screen readers. */
export function OddsChart({ game, counts, record }: ChartProps): JSX.Element | null {
  const players = standings(game, counts).map(
    (each): Row => ({ ...playerInWords(each, game), figure: rateInWords(each.count), count: each.count }),
  );
  const rows = record ? [...players, ownRow(record)] : players;
  if (rows.length === 0) return null;
  return (
    <div class="stack">
      <ul class="odds-chart" aria-label="How often each player wins">
        {rows.map((row) => (
          <Bar key={row.name} {...row} />
        ))}
      </ul>
      <Intervals rows={rows.filter(({ count }) => count.deals > 0)} />
    </div>
  );
}

function ownRow(record: ShuffleRecord): Row {
  const { played, won } = record;
  return {
    name: 'You',
    figure: played > 0 ? `${grouped(won)} of ${grouped(played)} (${percent(won, played)})` : '',
    manner: recordInWords(record),
    count: { deals: played, won, unknown: 0 },
    isPlayers: true,
  };
}

function Bar({ name, figure, manner, count, isPlayers }: Row): JSX.Element {
  // The player's own record is a count, and no estimate.
  const rate = isPlayers || meansSomething(count) ? estimate(count).rate : 0;
  return (
    <li class={isPlayers ? 'own-odds' : undefined}>
      <p class="odds-name">
        <span>{name}</span> <span>{figure}</span>
      </p>
      <svg aria-hidden="true">
        <rect class="odds-track" width="100%" height="100%" />
        {QUARTERS.map((x) => (
          <line key={x} class="odds-quarter" x1={x} x2={x} y2="100%" />
        ))}
        <rect class="odds-bar" width={`${100 * rate}%`} height="100%" />
      </svg>
      <p class="quiet">{manner}</p>
    </li>
  );
}

function Intervals({ rows }: { readonly rows: readonly Row[] }): JSX.Element | null {
  if (rows.length === 0) return null;
  return (
    <details class="odds-intervals">
      <summary>How sure are these figures?</summary>
      <div class="stack">
        <p class="quiet">
          The true figure very likely lies in this range, its 95% interval. Where two ranges overlap, the gap
          between the players may be luck.
        </p>
        {rows.map(({ name, count }) => (
          <p key={name}>
            <b>{name}:</b> {rangeInWords(count)}
          </p>
        ))}
      </div>
    </details>
  );
}
