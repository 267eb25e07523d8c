import type { JSX } from 'preact';
import type { Summary, WinnableCounts } from '../../../progress/statistics.js';
import { counted, grouped } from '../../../util/words.js';
import { usePage } from '../../shared/page.js';
import { formatSeconds } from '../../ui/formats.js';
import { percent } from '../../ui/rates.js';

export function Figures({ summary }: { readonly summary: Summary }): JSX.Element {
  const { settings } = usePage();
  const { played, won, bestCleanSeconds, bestHelpedSeconds } = summary;
  const time = (seconds: number | null): string | null =>
    seconds !== null && settings.value.showsClock ? formatSeconds(seconds) : null;
  const figures = Object.entries({
    Played: grouped(played),
    Won: grouped(won),
    'Win rate': percent(won, played),
    'Clean wins': grouped(summary.cleanWins),
    'Wins with help': grouped(summary.helpedWins),
    'Average score': summary.averageScore?.toFixed(1),
    'Wins in a row': grouped(summary.currentStreak),
    'Most in a row': grouped(summary.bestStreak),
    'Best clean time': time(bestCleanSeconds),
    'Best time with help': time(bestHelpedSeconds),
  }).filter(([, figure]) => figure);
  return (
    <section>
      <dl class="figures">
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <p class="quiet">
        A clean win is a first try, with no undo and no help from the coach. Every kind of deal counts here,
        easy ones too.
      </p>
    </section>
  );
}

interface WinnableProps {
  readonly chances: WinnableCounts;
  readonly isLooking: boolean;
}

export function Winnable({ chances, isLooking }: WinnableProps): JSX.Element | null {
  const { winnable, won, simpleWon, unwinnable, unknown, waiting } = chances;
  const remarks = [
    winnable > 0 && 'Ordinary play follows one simple habit, and never looks ahead.',
    unwinnable > 0 && `Nobody could have won ${counted(unwinnable, 'deal')} you were given.`,
    unknown > 0 && `The coach could not settle ${counted(unknown, 'deal')}, left out here.`,
    waiting > 0 &&
      `The coach ${isLooking ? 'is still looking at' : 'could not look at'} ${counted(waiting, 'deal')}.`,
  ];
  if (!remarks.some(Boolean)) return null;
  return (
    <section class="winnable">
      <h3>Of the deals that could be won</h3>
      {winnable > 0 && (
        <>
          <Share who="You won" part={won} whole={winnable} />
          <Share who="Ordinary play won" part={simpleWon} whole={winnable} />
        </>
      )}
      {won > simpleWon && <p>You are {counted(won - simpleWon, 'win')} ahead, on the very same deals.</p>}
      <p class="quiet">{remarks.filter(Boolean).join(' ')}</p>
    </section>
  );
}

interface ShareProps {
  readonly who: string;
  readonly part: number;
  readonly whole: number;
}

export function Share({ who, part, whole }: ShareProps): JSX.Element {
  return (
    <div class="share">
      <p>
        {who} <strong>{`${grouped(part)} of ${grouped(whole)}`}</strong> ({percent(part, whole)})
      </p>
      <svg aria-hidden="true">
        <rect class="chart-track" width="100%" height="100%" />
        <rect class="chart-clean" width={`${(100 * part) / whole}%`} height="100%" />
      </svg>
    </div>
  );
}
