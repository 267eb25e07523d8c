import { ChevronLeft } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Result } from '../../../progress/result.js';
import { isAssessed, stretchesOf, summarise } from '../../../progress/statistics.js';
import { usePage } from '../../shared/page.js';
import { Chart } from './chart.js';
import { Figures, Winnable } from './figures.js';
import { PastGames, UnfinishedGames } from './game-list.js';
import { Picture } from './picture.js';
import { type GameRecords, useAssessing } from './records.js';
import { TightSpots } from './skills.js';

interface OneGameProps {
  readonly records: GameRecords;
  onBack(): void;
}

export function OneGame({ records: { results, unfinished }, onBack }: OneGameProps): JSX.Element {
  const { settings } = usePage();
  return (
    <>
      <button type="button" class="button to-overview" onClick={onBack}>
        <ChevronLeft aria-hidden="true" />
        Back to the overview
      </button>
      {results.length === 0 && <p>Nothing finished yet. Play a game to its end, and it will be here.</p>}
      {results.length > 0 && settings.value.showsStatistics && <Standing results={results} />}
      <UnfinishedGames games={unfinished} />
      <PastGames results={results} />
    </>
  );
}

function Standing({ results }: { readonly results: readonly Result[] }): JSX.Element {
  const queues = useMemo(() => [results.filter((result) => !isAssessed(result))], [results]);
  const isLooking = useAssessing(queues);
  const summary = useMemo(() => summarise(results), [results]);
  const stretches = useMemo(() => stretchesOf(results), [results]);
  return (
    <>
      <Picture results={results} />
      <TightSpots results={results} />
      <Winnable chances={summary.chances} isLooking={isLooking} />
      <Figures summary={summary} />
      <Chart stretches={stretches} />
    </>
  );
}
