import { ChartLine, History, Target } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { openableSetup } from '../../../links/deal-link.js';
import { gamesOfLatestSpots, latestSpots } from '../../../progress/skills.js';
import { addDays } from '../../../util/days.js';
import { counted } from '../../../util/words.js';
import type { MessageAction } from '../../session/mode.js';
import type { DayRecords } from '../../shared/dailies/day-records.js';
import { stillOpen } from '../../shared/game-end/mistakes.js';
import { type Page, usePage } from '../../shared/page.js';
import { useStored } from '../../shared/panels/use-stored.js';
import { unstudiedIn, useStudying } from '../../shared/tight-spots/studying.js';
import { localDay } from '../../storage/local-day.js';
import { loadAllResults } from '../../storage/results.js';
import { Door } from '../../ui/door.js';
import { dayName } from '../../ui/formats.js';

type Way = MessageAction & { readonly detail: string };

/** The latest unfinished game, apart from today's deals, which have their own places. */
export function gameToGoOnWith({ routes, today }: Page, { unfinished }: DayRecords): Way | undefined {
  for (const { link, daily, playedAt, at, told } of unfinished) {
    const setup = daily !== today.value && openableSetup(link);
    if (!setup) continue;
    const day = localDay(playedAt);
    const when =
      { [today.value]: 'today', [addDays(today.value, -1)]: 'yesterday' }[day] ?? `on ${dayName(day)}`;
    return {
      label: `Go on with ${setup.entry.name}${told ? ', with real cards' : ''}`,
      detail: at > 0 ? `Left ${when}, after ${counted(at, 'move')}` : `Left ${when}`,
      run: () => routes.openMode('address', { link, asLeft: true }),
    };
  }
  return undefined;
}

const LATEST_SPOTS = 10;

/** Undefined if there is nothing to tell, or the player has hidden statistics. */
function useRecordInWords(records: DayRecords): string | undefined {
  const { settings, storage } = usePage();
  const { showsStatistics, countsRealCards } = settings.value;
  const all = useStored(() => loadAllResults(storage));
  const results = useMemo(
    () => (showsStatistics && all ? all.filter(({ along }) => countsRealCards || !along) : []),
    [all, showsStatistics, countsRealCards],
  );
  const unstudied = useMemo(
    () => unstudiedIn(gamesOfLatestSpots(results, LATEST_SPOTS)).slice(-LATEST_SPOTS),
    [results],
  );
  useStudying(unstudied);
  const { taken, chances } = latestSpots(results, LATEST_SPOTS);
  if (chances > 0)
    return `${taken} of your ${chances < LATEST_SPOTS ? '' : 'last '}${counted(chances, 'tight spot')}`;
  const wins = records.results.filter(({ outcome }) => outcome === 'won').length;
  return showsStatistics && wins > 0 ? `${counted(wins, 'win')} so far` : undefined;
}

/** Where Today leads, besides its deals. */
export function Doors({ records, game }: { readonly records: DayRecords; readonly game?: Way }): JSX.Element {
  const page = usePage();
  const { routes } = page;
  const mistakes = stillOpen(page).filter(({ isDue }) => isDue).length;
  const record = useRecordInWords(records);
  return (
    <div class="doors">
      {game && <Door icon={History} label={game.label} detail={game.detail} onClick={() => game.run()} />}
      <Door
        icon={Target}
        label="Practice"
        detail={mistakes > 0 ? `${counted(mistakes, 'mistake')} to put right` : 'Puzzles and drills'}
        onClick={() => routes.openPanel('practice')}
      />
      <Door
        icon={ChartLine}
        label="Your record"
        detail={record ?? 'The games you have played'}
        onClick={() => routes.openPanel('statistics')}
      />
    </div>
  );
}
