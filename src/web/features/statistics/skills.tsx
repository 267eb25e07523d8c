import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { puzzleSummary } from '../../../progress/practice/puzzles.js';
import type { Result } from '../../../progress/result.js';
import { firstTryTallies, tightSpotTallies, trioTallies } from '../../../progress/skills.js';
import {
  type DatedTally,
  daysIn,
  FEWEST_DAYS,
  leadOver,
  totalOf,
  trendOf,
} from '../../../progress/weekly.js';
import { counted } from '../../../util/words.js';
import { usePage } from '../../shared/page.js';
import { unstudiedIn, useStudying } from '../../shared/tight-spots/studying.js';
import { localDay } from '../../storage/local-day.js';
import { type Series, WeeklyChart } from './weekly-chart.js';

/** Nothing, for a player who has met none. */
export function TightSpots({ results }: { readonly results: readonly Result[] }): JSX.Element | null {
  const unstudied = useMemo(() => unstudiedIn(results), [results]);
  const isStudying = useStudying(unstudied);
  const { own, simple, method } = useMemo(() => tightSpotTallies(results, localDay), [results]);
  if (own.length + unstudied.length === 0) return null;
  const others: Series[] = [{ name: 'Ordinary play', look: 'simple', tallies: simple }];
  if (method) others.unshift({ name: 'The method', look: 'method', tallies: method });
  const title = 'Tight spots got through';
  return (
    <section>
      <h3>{title}</h3>
      {unstudied.length > 0 && (
        <p class="quiet">
          The coach {isStudying ? 'is still looking at' : 'could not look at'}{' '}
          {counted(unstudied.length, 'game')}.
        </p>
      )}
      {own.length > 0 && (
        <>
          {!isStudying && <Trend tallies={own} />}
          <WeeklyChart title={title} series={[{ name: 'You', look: 'own', tallies: own }, ...others]} />
          {!isStudying && <p>{others.map((other) => leadInWords(own, other)).join(' ')}</p>}
          <p class="quiet">
            At a tight spot, some move would lose a game that could be won. A game’s spots count until its
            first hint or undo, and the other players are given the same ones.
          </p>
        </>
      )}
    </section>
  );
}

function leadInWords(own: readonly DatedTally[], { name, tallies }: Series): string {
  const lead = totalOf(own).taken - totalOf(tallies).taken;
  if (lead === 0) return `You are level with ${name.toLowerCase()}.`;
  const luck = leadOver(own, tallies) === 'unclear' ? 'could be luck' : 'is unlikely to be luck';
  return `You are ${counted(Math.abs(lead), 'spot')} ${lead > 0 ? 'ahead of' : 'behind'} ${name.toLowerCase()}, which ${luck}.`;
}

export function Puzzles(): JSX.Element | null {
  const tries = usePage().storage.practice.of('puzzle');
  const tallies = firstTryTallies(tries, localDay);
  if (tallies.length === 0) return null;
  const { solved, solvedFirstTime } = puzzleSummary(tries);
  const title = 'Puzzles solved at the first try';
  return (
    <section>
      <h3>{title}</h3>
      <Trend tallies={tallies} />
      <WeeklyChart title={title} series={[{ name: 'You', look: 'own', tallies }]} />
      {solved > solvedFirstTime && (
        <p class="quiet">You have solved {counted(solved - solvedFirstTime, 'puzzle')} at a later try.</p>
      )}
    </section>
  );
}

export function Trios(): JSX.Element | null {
  const tallies = trioTallies(usePage().storage.practice.of('spotting'), localDay);
  if (tallies.length === 0) return null;
  const title = 'Trios caught';
  return (
    <section>
      <h3>{title}</h3>
      <Trend tallies={tallies} />
      <WeeklyChart title={title} series={[{ name: 'You', look: 'own', tallies }]} />
      <p class="quiet">These are from the drill, and from games without help.</p>
    </section>
  );
}

function Trend({ tallies }: { readonly tallies: readonly DatedTally[] }): JSX.Element {
  const trend = trendOf(tallies);
  if (trend === 'better')
    return <p class="report">You are getting better, by more than luck would explain.</p>;
  if (trend === 'worse') return <p>You have done less well lately, by more than luck would explain.</p>;
  return (
    <p>
      {daysIn(tallies).length < FEWEST_DAYS
        ? 'It is too soon to tell a change from luck.'
        : 'No clear change yet. The ups and downs could be luck.'}
    </p>
  );
}
