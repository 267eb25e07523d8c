import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { counted } from '../../cards/words.js';
import { rulesKey } from '../../games/catalogue.js';
import { formatLink, type Setup } from '../../play/link.js';
import type { Result, SavedGame, SavedRules } from '../../play/save-format.js';
import { gameNames } from '../../play/saved-rules.js';
import { oldestFirst, stretchesOf, summarise } from '../../play/statistics.js';
import { openDeal } from '../state/navigation.js';
import { closePanel } from '../state/panel.js';
import { formatSeconds } from '../state/progress.js';
import { settings } from '../state/settings.js';
import { ownTable } from '../state/table.js';
import { loadResults, loadUnfinished } from '../storage/history.js';
import { loadHouseRules } from '../storage/house-rules.js';
import { Dialog } from '../ui/dialog.js';
import { assessResults } from './assessing.js';
import { Chart } from './chart.js';
import { Figures, Winnable } from './figures.js';
import { GameList } from './game-list.js';
import { reviewPastGame } from './past-review.js';
import { formatDate } from './words.js';
import './records.css';

interface Records {
  /** The oldest first. */
  readonly results: readonly Result[];
  readonly unfinished: readonly SavedGame[];
}

interface AllRecords extends Records {
  readonly houseRules: readonly SavedRules[];
}

export function StatisticsPanel(): JSX.Element {
  const [records, setRecords] = useState<AllRecords | 'loading' | 'unreadable'>('loading');
  useEffect(() => {
    Promise.all([loadResults(), loadUnfinished(), loadHouseRules()]).then(
      ([results, unfinished, houseRules]) =>
        setRecords(
          results && unfinished ? { results: oldestFirst(results), unfinished, houseRules } : 'unreadable',
        ),
    );
  }, []);
  return (
    <Dialog title={settings.value.showsStatistics ? 'Statistics' : 'Your games'}>
      {records === 'loading' && <p class="quiet">Fetching your games…</p>}
      {records === 'unreadable' && (
        <p class="problem">Your games could not be read from this browser's storage.</p>
      )}
      {typeof records === 'object' && <EveryGame {...records} />}
    </Dialog>
  );
}

function EveryGame({ results, unfinished, houseRules }: AllRecords): JSX.Element {
  const { setup } = ownTable.value;
  const own = { game: rulesKey(setup.entry.rules), link: formatLink(setup) };
  const [game, setGame] = useState(own.game);
  const names = useMemo(
    () => gameNames([own, ...unfinished, ...results.toReversed()], houseRules),
    [results, unfinished, houseRules],
  );
  const chosen = useMemo(
    () => ({
      results: results.filter((result) => result.game === game),
      unfinished: unfinished.filter((table) => table.game === game),
    }),
    [results, unfinished, game],
  );
  return (
    <>
      <label class="field">
        Game
        <select value={game} onChange={({ currentTarget }) => setGame(currentTarget.value)}>
          {[...names].map(([key, name]) => (
            <option key={key} value={key}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <OneGame key={game} {...chosen} />
    </>
  );
}

function OneGame({ results, unfinished }: Records): JSX.Element {
  const latestFirst = useMemo(() => results.toReversed(), [results]);
  return (
    <>
      {results.length === 0 && <p>Nothing finished yet. Play a game to its end, and it will be here.</p>}
      {results.length > 0 && settings.value.showsStatistics && <Standing stored={results} />}
      <GameList
        title="Unfinished games"
        items={unfinished}
        verb="Resume"
        describe={({ at, playedAt }) => `${counted(at, 'move')} · ${formatDate(playedAt)}`}
        open={resumeGame}
      />
      <GameList
        title="Past games"
        items={latestFirst}
        verb="Review"
        describe={describeResult}
        open={reviewPastGame}
      />
    </>
  );
}

function Standing({ stored }: { readonly stored: readonly Result[] }): JSX.Element {
  const [results, setResults] = useState(stored);
  const [isLooking, setLooking] = useState(true);
  useEffect(() => {
    const leaving = new AbortController();
    const stop = (): void => setLooking(false);
    assessResults(leaving.signal, stored, setResults).then(stop, stop);
    return (): void => leaving.abort();
  }, [stored]);
  const summary = useMemo(() => summarise(results), [results]);
  const stretches = useMemo(() => stretchesOf(stored), [stored]);
  return (
    <>
      <Winnable chances={summary.chances} isLooking={isLooking} />
      <Figures summary={summary} />
      <Chart stretches={stretches} />
    </>
  );
}

function describeResult({ outcome, helped, score, seconds, finishedAt }: Result): string {
  const { showsStatistics, showsClock } = settings.value;
  const ending = { won: helped ? 'Won with help' : 'Clean win', lost: 'Lost', endless: 'Endless' }[outcome];
  return [
    ending,
    showsStatistics && outcome !== 'won' && `score ${score}`,
    showsStatistics && showsClock && formatSeconds(seconds),
    formatDate(finishedAt),
  ]
    .filter(Boolean)
    .join(' · ');
}

async function resumeGame(_: SavedGame, setup: Setup): Promise<undefined> {
  closePanel();
  await openDeal(setup);
}
