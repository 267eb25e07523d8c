import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { createGame } from '../../../games/mechanics.js';
import { openableSetup } from '../../../links/deal-link.js';
import { FEWEST_DEALS, type Trend, trendsOf } from '../../../progress/improvement.js';
import { Share } from './figures.js';
import { KIND_NAMES } from './game-list.js';
import { type GameRecords, useAssessing } from './records.js';

type NamedTrend = Trend & { readonly title: string };

const VERDICTS = {
  better: 'You are winning more often.',
  worse: 'You are winning less often.',
  unclear: 'No clear change.',
};

/** Nothing, for a player who has finished no game in which choices matter. */
export function Improving({ games }: { readonly games: readonly GameRecords[] }): JSX.Element | null {
  const ofSkill = useMemo(() => games.filter(takesSkill), [games]);
  const trends = useMemo(() => ofSkill.flatMap(namedTrends), [ofSkill]);
  const queues = useMemo(
    () => trends.flatMap((trend) => ('unassessed' in trend ? [trend.unassessed] : [])),
    [trends],
  );
  const isLooking = useAssessing(queues);
  if (ofSkill.length === 0) return null;
  const judged = trends
    .filter((trend) => 'lately' in trend)
    .sort((first, second) => Number(first.verdict === 'unclear') - Number(second.verdict === 'unclear'));
  return (
    <section>
      <h3>Are you improving?</h3>
      {judged.map(({ title, verdict, earlier, lately }) => (
        <div key={title} class="stack trend">
          <h4>{title}</h4>
          <p class={verdict === 'better' ? 'report' : undefined}>{VERDICTS[verdict]}</p>
          <Share who="Earlier you won" part={earlier.won} whole={earlier.winnable} />
          <Share who="Lately you won" part={lately.won} whole={lately.winnable} />
        </div>
      ))}
      {judged.length > 0 && (
        <p class="quiet">
          These are wins without help, out of the deals that could be won. A gap that luck could explain is no
          clear change.
        </p>
      )}
      {queues.length > 0 && (
        <p class="quiet">
          The coach {isLooking ? 'is working out' : 'could not work out'} which of your real shuffles could be
          won.
        </p>
      )}
      {judged.length === 0 && queues.length === 0 && <TooSoon trends={trends} games={ofSkill} />}
    </section>
  );
}

interface TooSoonProps {
  readonly games: readonly GameRecords[];
  readonly trends: readonly NamedTrend[];
}

function TooSoon({ trends, games }: TooSoonProps): JSX.Element {
  const nearest = trends
    .filter((trend) => trend.verdict === 'too-few')
    .sort((first, second) => second.winnable - first.winnable)
    .find(({ winnable }) => winnable > 0);
  return (
    <>
      <p>It is too soon to tell. That takes {FEWEST_DEALS} winnable deals of one kind, in one game.</p>
      {nearest && <p class="quiet">{`${nearest.title}: ${nearest.winnable} so far.`}</p>}
      {games.some(({ results }) => results.some(({ kind }) => !kind)) && (
        <p class="quiet">
          Deals opened by number or link, or saved by an earlier release, do not count here.
        </p>
      )}
    </>
  );
}

function takesSkill({ results }: GameRecords): boolean {
  const setup = results.length > 0 && openableSetup(results[results.length - 1].link);
  return !!setup && !createGame(setup.entry.rules).isPureChance;
}

const namedTrends = ({ name, results }: GameRecords): NamedTrend[] =>
  trendsOf(results).map((trend) => ({ ...trend, title: `${name}, ${KIND_NAMES[trend.kind]}s` }));
