import { ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { grouped } from '../../../util/words.js';
import { usePage } from '../../shared/page.js';
import { UnfinishedGames } from './game-list.js';
import { Picture } from './picture.js';
import type { GameRecords } from './records.js';
import { Puzzles, TightSpots, Trios } from './skills.js';

interface OverviewProps {
  readonly games: readonly GameRecords[];
  onOpen(game: string): void;
}

/** So few that what lies below them is still found. */
const UNFINISHED_A_PAGE = 3;

export function Overview({ games, onOpen }: OverviewProps): JSX.Element {
  const { settings } = usePage();
  const { showsStatistics } = settings.value;
  const results = useMemo(() => games.flatMap((records) => records.results), [games]);
  const unfinished = games
    .flatMap((records) => records.unfinished)
    .sort((first, second) => second.playedAt - first.playedAt);
  return (
    <>
      {showsStatistics && <Picture results={results} />}
      <section class="games-played">
        <h3>What you have played</h3>
        {games.length === 0 && <p>Nothing yet. Play a game, and it will be here.</p>}
        <div class="actions">
          {games.map((records) => (
            <GameRow key={records.game} records={records} onOpen={onOpen} />
          ))}
        </div>
      </section>
      {showsStatistics && <TightSpots results={results} />}
      <UnfinishedGames
        games={unfinished}
        names={new Map(games.map(({ game, name }) => [game, name]))}
        perPage={UNFINISHED_A_PAGE}
      />
      {showsStatistics && <Puzzles />}
      {showsStatistics && <Trios />}
    </>
  );
}

interface GameRowProps extends Pick<OverviewProps, 'onOpen'> {
  readonly records: GameRecords;
}

function GameRow({ records, onOpen }: GameRowProps): JSX.Element {
  const { settings } = usePage();
  const { game, name, results, unfinished } = records;
  const id = useId();
  const won = results.filter(({ outcome }) => outcome === 'won').length;
  const parts = settings.value.showsStatistics
    ? [
        results.length > 0 && `Won ${grouped(won)} of ${grouped(results.length)}`,
        unfinished.length > 0 && `${grouped(unfinished.length)}\u00A0unfinished`,
      ]
    : [results.length > 0 && 'Past games', unfinished.length > 0 && 'Unfinished games'];
  const detail = parts.filter(Boolean).join(' · ');
  return (
    <button
      type="button"
      class="choice action game-row"
      aria-label={name}
      aria-describedby={id}
      onClick={() => onOpen(game)}
    >
      <span>
        <span translate={false}>{name}</span>
        <small id={id}>{detail}</small>
      </span>
      <ChevronRight aria-hidden="true" />
    </button>
  );
}
