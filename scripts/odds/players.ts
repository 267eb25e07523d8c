import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CATALOGUE, type Entry } from '../../src/games/catalogue.js';
import type { Rules } from '../../src/games/rules.js';
import type { Odds } from '../../src/odds/result.js';
import { RANKED_PLAYERS, type RankedPlayer } from '../../src/odds/standings.js';
import type { Tally } from '../../src/odds/tally.js';
import type { Job } from './figures.js';

/** Runs the command that a reader would run. */
export function runOdds(game: string, range: string, player: string): Tally {
  const args = ['dist/cli/main.js', 'odds', game, range, '--player', player, '--json'];
  const output = execFileSync(process.execPath, args, {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const { deals, won, unknown, totalScore = 0 }: Odds = JSON.parse(output);
  return { deals, won, unknown, totalScore };
}

export function runHouseOdds(rules: Rules, range: string, player: string): Tally {
  const folder = mkdtempSync(join(tmpdir(), 'addend-odds-'));
  try {
    writeFileSync(join(folder, 'rules.json'), JSON.stringify(rules));
    return runOdds(join(folder, 'rules.json'), range, player);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function dealsFor({ isMain, rules }: Entry, player: RankedPlayer): number {
  if (player === 'fair') return 20_000;
  if (player === 'perfect' && isMain) return 100_000_000;
  if (player === 'perfect' && rules.mechanic !== 'pyramid') return 1_000_000;
  return player === 'simple' && rules.mechanic === 'trios' ? 1_000_000 : 100_000;
}

export const PLAYER_JOBS: readonly Job[] = CATALOGUE.flatMap((entry) =>
  RANKED_PLAYERS.map((player) => ({
    section: 'games',
    game: entry.id,
    name: player,
    range: `1-${dealsFor(entry, player)}`,
    stride: player === 'perfect' && entry.isMain ? 1_000_000 : undefined,
    measure: (range) => runOdds(entry.id, range, player),
  })),
);
