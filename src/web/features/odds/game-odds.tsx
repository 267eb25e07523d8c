import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ORDERED_DECK } from '../../../cards/card.js';
import { rulesKey } from '../../../games/catalogue.js';
import type { Game } from '../../../games/game.js';
import { createGame } from '../../../games/mechanics.js';
import type { Rules } from '../../../games/rules.js';
import { publishedOdds } from '../../table/published-odds.js';
import { OddsChart, type PlayerRecord } from './chart.js';
import { keepEstimating, NO_TALLIES, type Tallies } from './estimating.js';

/** A run that is forgotten must not drain a battery. */
const LONGEST_RUN_MS = 120_000;

const PHASE_WORDS = {
  idle: 'Your device can find the odds of these rules by playing them.',
  running: 'Playing these rules. The figures settle as it goes.',
  stopped: 'Stopped. Carry on for closer figures.',
  failed: 'The odds could not be worked out. Reload the page, and try again.',
} as const;

/** By `rulesKey`, until the page closes. */
const estimates = new Map<string, Tallies>();

interface GameOddsProps {
  readonly rules: Rules;
  readonly own?: PlayerRecord;
}

/** The published odds, or else an estimate made here. */
export function GameOdds({ rules, own }: GameOddsProps): JSX.Element {
  const game = rulesKey(rules);
  const published = publishedOdds(game);
  if (!published) return <LiveOdds key={game} rules={rules} own={own} />;
  // With nothing hidden the two are one player, and fair's smaller sample could seem to beat perfect play.
  const counts = hidesNothing(createGame(rules)) ? { ...published, fair: published.perfect } : published;
  return <OddsChart counts={counts} own={own} />;
}

function hidesNothing(game: Game): boolean {
  return game.view(game.start(ORDERED_DECK)).faceDown === 0;
}

function LiveOdds({ rules, own }: GameOddsProps): JSX.Element {
  const game = rulesKey(rules);
  const [tallies, setTallies] = useState(estimates.get(game));
  const [phase, setPhase] = useState<keyof typeof PHASE_WORDS>(tallies ? 'stopped' : 'idle');
  const isRunning = phase === 'running';
  useEffect(() => {
    if (!isRunning) return undefined;
    const stopping = new AbortController();
    const note = (latest: Tallies): void => {
      estimates.set(game, latest);
      setTallies(latest);
    };
    keepEstimating(stopping.signal, rules, tallies ?? NO_TALLIES, note).catch(() => setPhase('failed'));
    const timer = setTimeout(() => setPhase('stopped'), LONGEST_RUN_MS);
    return (): void => {
      clearTimeout(timer);
      stopping.abort();
    };
  }, [isRunning]);
  return (
    <div class="live-odds">
      <div class="odds-run">
        <button type="button" class="button" onClick={() => setPhase(isRunning ? 'stopped' : 'running')}>
          {isRunning ? 'Stop' : tallies ? 'Carry on' : 'Find the odds'}
        </button>
        <p role="status" class={phase === 'failed' ? 'problem' : 'quiet'}>
          {PHASE_WORDS[phase]}
        </p>
      </div>
      <OddsChart counts={tallies ?? (isRunning ? NO_TALLIES : {})} own={own} />
    </div>
  );
}
