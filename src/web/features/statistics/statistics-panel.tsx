import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { counted } from '../../../cards/words.js';
import { rulesKey } from '../../../games/catalogue.js';
import { formatLink } from '../../../play/link.js';
import type { DealKind, Result, SavedGame, SavedRules } from '../../../play/save-format.js';
import { gameNames } from '../../../play/saved-rules.js';
import { oldestFirst, stretchesOf, summarise } from '../../../play/statistics.js';
import { table } from '../../current/mode.js';
import { openMode } from '../../current/routes.js';
import { settings } from '../../current/settings.js';
import { loadHouseRules } from '../../storage/house-rules.js';
import { loadResults, loadUnfinished } from '../../storage/results.js';
import { Select } from '../../ui/choices.js';
import { Dialog } from '../../ui/dialog.js';
import { formatDate, formatSeconds } from '../../ui/formats.js';
import { Chart } from './chart.js';
import { Figures, Winnable } from './figures.js';
import { GameList } from './game-list.js';
import './statistics.css';
import { openableSetup } from '../../../play/link.js';
import { isAssessed } from '../../../play/statistics.js';
import { consult } from '../../current/coach/client.js';
import { storeAssessments } from '../../storage/results.js';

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
  const { entry } = table.value;
  const onTable = { game: rulesKey(entry.rules), link: formatLink({ entry }) };
  const [game, setGame] = useState(onTable.game);
  const names = useMemo(
    () => gameNames([onTable, ...unfinished, ...results.toReversed()], houseRules),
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
      <Select
        legend="Game"
        choices={[...names].map(([value, label]) => ({ value, label }))}
        value={game}
        onChange={setGame}
      />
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
        describe={({ at, playedAt }) =>
          `${at > 0 ? counted(at, 'move') : 'Restarted'} · ${formatDate(playedAt)}`
        }
        open={(_, setup) => openMode('play', { setup })}
      />
      <GameList
        title="Past games"
        items={latestFirst}
        verb="Review"
        describe={describeResult}
        open={({ game, deal, link }) => openMode('review', { past: { game, deal, link } })}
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

const KINDS: Readonly<Record<DealKind, string>> = {
  any: 'real shuffle',
  winnable: 'winnable deal',
  easy: 'easy deal',
  medium: 'medium deal',
  hard: 'hard deal',
  daily: 'daily deal',
};

function describeResult({ outcome, helped, score, seconds, finishedAt, kind, gaveUp }: Result): string {
  const { showsStatistics, showsClock } = settings.value;
  const ending = {
    won: helped ? 'Won with help' : 'Clean win',
    lost: gaveUp ? 'Gave up' : 'Lost',
    endless: 'Endless',
  }[outcome];
  return [
    ending,
    kind && KINDS[kind],
    showsStatistics && outcome !== 'won' && `score ${score}`,
    showsStatistics && showsClock && formatSeconds(seconds),
    formatDate(finishedAt),
  ]
    .filter(Boolean)
    .join(' · ');
}

const DEALS_A_BATCH = 25;

/** Has the worker look at each of one game's results that it has not seen, the latest first. */
async function assessResults(
  signal: AbortSignal,
  results: readonly Result[],
  onProgress: (results: readonly Result[]) => void,
): Promise<void> {
  let known = results;
  const waiting = results.filter((result) => !isAssessed(result));
  while (waiting.length > 0 && !signal.aborted) {
    const batch = waiting.splice(-DEALS_A_BATCH).flatMap((result) => {
      const setup = openableSetup(result.link);
      return setup && 'deck' in setup.deal
        ? [{ result, rules: setup.entry.rules, deck: setup.deal.deck }]
        : [];
    });
    if (batch.length === 0) return;
    const deals = batch.map(({ result, deck }) => ({ deck, wasWon: result.outcome === 'won' }));
    const assessments = await consult(signal, 'assess', batch[0].rules, deals);
    if (!assessments) return;
    const assessed = batch.map(({ result }) => result);
    await storeAssessments(assessed, assessments);
    const found = new Map(assessed.map((result, index) => [result, { ...result, ...assessments[index] }]));
    known = known.map((result) => found.get(result) ?? result);
    onProgress(known);
  }
}
