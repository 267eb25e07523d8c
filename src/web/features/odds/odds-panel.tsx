import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { rulesKey } from '../../../games/catalogue.js';
import { createGame } from '../../../games/mechanics.js';
import type { Rules } from '../../../games/rules.js';
import { formatLink } from '../../../links/deal-link.js';
import { publishedOdds } from '../../../odds/published.js';
import type { Result } from '../../../progress/result.js';
import { type ShuffleRecord, shuffleRecord } from '../../../progress/statistics.js';
import type { SavedRules } from '../../../saves/format.js';
import { gameNames } from '../../../saves/game-names.js';
import { distinctBy } from '../../../util/lists.js';
import { usePage } from '../../shared/page.js';
import { GALLERY } from '../../shared/panels/gallery.js';
import { loadHouseRules } from '../../storage/house-rules.js';
import { loadResults } from '../../storage/results.js';
import { Button } from '../../ui/buttons.js';
import { Select } from '../../ui/choices.js';
import { Dialog } from '../../ui/dialog.js';
import { OddsChart } from './chart.js';
import { keepEstimating, NO_TALLIES, type Tallies } from './estimating.js';

export function OddsPanel(): JSX.Element {
  const { table, storage, settings } = usePage();
  const { entry } = table.value;
  const current = rulesKey(entry.rules);
  const [game, setGame] = useState(current);
  const [saved, setSaved] = useState<readonly SavedRules[]>([]);
  const [results, setResults] = useState<readonly Result[]>();
  useEffect(() => {
    loadHouseRules(storage).then(setSaved);
    if (settings.value.showsStatistics) loadResults(storage).then(setResults);
  }, []);
  const games = useMemo(() => {
    const currentName = gameNames([{ game: current, link: formatLink({ entry }) }], saved).get(current);
    const all = [...GALLERY, ...saved, { ...entry, name: currentName }];
    return distinctBy(all, ({ rules }) => rulesKey(rules));
  }, [saved, entry]);
  const { rules } = games.find((each) => rulesKey(each.rules) === game) ?? entry;
  const choices = games.map((each) => ({
    value: rulesKey(each.rules),
    label: each.name ?? entry.name,
    isName: true,
  }));
  const record = useMemo(
    () => results && shuffleRecord(results.filter((each) => each.game === game)),
    [results, game],
  );
  return (
    <Dialog title="Odds">
      <Select legend="Game" choices={choices} value={game} onChange={setGame} />
      <p>How often each player wins, when the cards are really shuffled.</p>
      <GameOdds rules={rules} record={record} />
    </Dialog>
  );
}

/** A run that is forgotten must not drain a battery. */
const LONGEST_RUN_MS = 120_000;

const PHASE_WORDS = {
  idle: 'Your device can find the odds of these rules by playing them.',
  running: 'Playing these rules. The figures settle as it goes.',
  stopped: 'Stopped. Carry on for closer figures.',
  failed: 'The odds could not be worked out. Reload the page, and try again.',
} as const;

/** By `rulesKey`, until the page closes. */
const createEstimates = (): Map<string, Tallies> => new Map();

interface GameOddsProps {
  readonly rules: Rules;
  readonly record?: ShuffleRecord;
}

/** The published odds, or else an estimate made here. */
export function GameOdds({ rules, record }: GameOddsProps): JSX.Element {
  const game = rulesKey(rules);
  const published = publishedOdds(game);
  if (!published) return <LiveOdds key={game} rules={rules} record={record} />;
  return <OddsChart game={createGame(rules)} counts={published} record={record} />;
}

function LiveOdds({ rules, record }: GameOddsProps): JSX.Element {
  const { stateOf } = usePage();
  const estimates = stateOf(createEstimates);
  const key = rulesKey(rules);
  const game = useMemo(() => createGame(rules), [key]);
  const [tallies, setTallies] = useState(estimates.get(key));
  const [phase, setPhase] = useState<keyof typeof PHASE_WORDS>(tallies ? 'stopped' : 'idle');
  const isRunning = phase === 'running';
  useEffect(() => {
    if (!isRunning) return undefined;
    const stopping = new AbortController();
    const note = (latest: Tallies): void => {
      estimates.set(key, latest);
      setTallies(latest);
    };
    keepEstimating(stopping.signal, game, tallies ?? NO_TALLIES, note).catch(() => setPhase('failed'));
    const timer = setTimeout(() => setPhase('stopped'), LONGEST_RUN_MS);
    return (): void => {
      clearTimeout(timer);
      stopping.abort();
    };
  }, [isRunning]);
  return (
    <div class="live-odds">
      <div class="odds-run">
        <Button
          label={isRunning ? 'Stop' : tallies ? 'Carry on' : 'Find the odds'}
          onClick={() => setPhase(isRunning ? 'stopped' : 'running')}
        />
        <p role="status" class={phase === 'failed' ? 'problem' : 'quiet'}>
          {PHASE_WORDS[phase]}
        </p>
      </div>
      <OddsChart game={game} counts={tallies ?? (isRunning ? NO_TALLIES : {})} record={record} />
    </div>
  );
}
