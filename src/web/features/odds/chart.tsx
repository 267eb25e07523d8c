import type { JSX } from 'preact';
import { grouped } from '../../../cards/words.js';
import { estimate } from '../../../odds/tally.js';
import type { PublishedPlayer } from '../../table/published-odds.js';
import { type Count, oddsInWords, PLAYERS } from './words.js';
import './odds.css';

export type Counts = Readonly<Partial<Record<PublishedPlayer, Count>>>;

export interface PlayerRecord extends Count {
  /** Wins with undo, hints or an earlier try. */
  readonly helpedWins: number;
}

interface ChartProps {
  readonly counts: Counts;
  readonly record?: PlayerRecord;
}

const QUARTERS: readonly string[] = ['25%', '50%', '75%'];

/** A bar for each player. Every figure is also in words, so the pictures are hidden from screen readers. */
export function OddsChart({ counts, record }: ChartProps): JSX.Element | null {
  const bars = PLAYERS.flatMap(({ player, name, manner }) => {
    const count = counts[player];
    return count ? [<Bar key={player} name={name} manner={manner} count={count} />] : [];
  });
  if (bars.length === 0 && !record) return null;
  return (
    <div class="stack">
      <ul class="odds-chart" aria-label="How often each player wins">
        {bars}
        {record && <Bar isPlayers name="You" manner={recordInWords(record)} count={record} />}
      </ul>
      <p class="quiet">
        A full bar would be a win every time. The mark under each is its 95% interval, where the true figure
        very likely lies. Where two marks overlap, the gap between the bars may be luck.
      </p>
    </div>
  );
}

function recordInWords({ deals, won, helpedWins }: PlayerRecord): string {
  if (deals === 0) return 'Finish a game, and your record will be here.';
  return `You have won ${grouped(won)}${helpedWins > 0 ? `, ${grouped(helpedWins)} with help` : ''}.`;
}

interface BarProps {
  readonly name: string;
  readonly manner: string;
  readonly count: Count;
  readonly isPlayers?: boolean;
}

function Bar({ name, manner, count, isPlayers }: BarProps): JSX.Element {
  const words = count.deals > 0 ? oddsInWords(count) : undefined;
  const { rate, low, high } = estimate(count);
  const [from, to] = [`${100 * low}%`, `${100 * high}%`];
  return (
    <li class={isPlayers ? 'own-odds' : undefined}>
      <p class="odds-name">
        <span>{name}</span> <span>{words?.rate}</span>
      </p>
      <svg aria-hidden="true">
        <rect class="odds-track" width="100%" height="56%" />
        {QUARTERS.map((x) => (
          <line key={x} class="odds-quarter" x1={x} x2={x} y2="56%" />
        ))}
        <rect class="odds-bar" width={`${100 * rate}%`} height="56%" />
        {words && (
          <g class="odds-interval">
            <line x1={from} x2={to} y1="83%" y2="83%" />
            <line x1={from} x2={from} y1="66%" y2="100%" />
            <line x1={to} x2={to} y1="66%" y2="100%" />
          </g>
        )}
      </svg>
      <p class="quiet odds-words">
        <span>{manner}</span> <span>{words?.range}</span>
      </p>
    </li>
  );
}
