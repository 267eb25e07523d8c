import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { createExpert } from '../../games/experts.js';
import { MEASURES, type Measure } from '../../odds/distribution.js';
import type { OddsResult } from '../../odds/result.js';
import { badOption, quote } from '../../util/errors.js';
import { chartIn } from '../charts/chart-file.js';
import { dealSource } from '../input/deals.js';
import { loadEntry, loadUnchanged } from '../input/game.js';
import { type ResolvedPlayer, resolvePlayer } from '../input/player.js';
import type { Sweep } from '../input/rule-changes.js';
import {
  countWins,
  type Side,
  svgOption,
  type UnknownDeals,
  type WinCountOptions,
} from '../odds/count-wins.js';
import { CSV_HELP, printStudy } from '../odds/print-results.js';
import {
  addCsvOptions,
  addExamples,
  addPlayingOptions,
  PLAYER_HELP,
  perDealCommand,
  repeatedOption,
} from '../options.js';
import { isFile } from '../threads/player-file.js';

interface OddsOptions extends WinCountOptions {
  readonly set?: readonly string[];
  readonly vary?: readonly string[];
  readonly distribution?: Measure;
}

export function oddsCommand(): Command {
  const jsonHelp = 'print each result as one line of JSON, which merge can read';
  const command = addCsvOptions(perDealCommand('odds', jsonHelp), CSV_HELP)
    .description('give the win rate, with its 95% interval')
    .addOption(repeatedOption('--player <name>', `${PLAYER_HELP} (default: perfect); may be repeated`))
    .addOption(
      repeatedOption(
        '--vary <field=values>',
        'give a result for each value of a rule: piles=4,7 or piles=3..10, or for lists totals=10,20/10,20,30',
      ),
    )
    .addOption(new Option('--distribution <of>', 'count the deals by score or by moves').choices(MEASURES))
    .addOption(svgOption())
    .action(findOdds);
  return addExamples(addPlayingOptions(command), [
    ['addend odds twelves 1-1000000', 'how many deals can be won'],
    ['addend odds 10-20-30 1-1000000 --player habit', 'how many are won by habit'],
    ['addend odds twelves 1-10000 --vary spares=0..8 --svg a.svg', 'what spares are worth'],
    ['addend odds twelves 1-10000 --player even --player method', 'a result for each player'],
    ['addend odds twelves 1-10000 --distribution score', 'how far the games get'],
    ['addend odds ours.json 1-100000 --json > first.json', 'house rules, to merge later'],
  ]);
}

async function findOdds(
  gameId: string,
  deals: string | undefined,
  options: OddsOptions,
  command: Command,
): Promise<void> {
  const { player: typed = ['perfect'], distribution } = options;
  const sweep = await loadSweep(gameId, options);
  const entries = sweep?.entries ?? [await loadEntry(gameId)];
  const experts = entries.map(({ rules }) => createExpert(rules));
  const source = dealSource(experts[0].game, deals, options);
  const sides: Side[] = [];
  for (const text of typed) {
    for (const [at, entry] of entries.entries()) {
      sides.push({ entry, player: await resolvePlayer(experts[at], text, options) });
    }
  }
  const players = labelsOf(
    typed,
    sides.filter(({ entry }) => entry === entries[0]).map(({ player }) => player),
  );
  const chart = await chartIn(options);
  // One rate makes a poor chart, and the scores are there for nothing.
  const wantsScores = chart && !sweep && sides.length === 1 && sides[0].player.spec !== 'perfect';
  const measure = distribution ?? (wantsScores ? 'score' : undefined);

  const report = (results: readonly OddsResult[], unknown: UnknownDeals): void => {
    const study = { results, players, sweep, unknown };
    const asked = distribution ? results : results.map((result) => ({ ...result, distribution }));
    printStudy({ ...study, results: asked }, options);
    chart?.saveStudy(study);
  };
  await countWins({ sides, source, measure, report }, command);
}

/** A player goes by its name, or by its path if two files have the same name. */
function labelsOf(typed: readonly string[], players: readonly ResolvedPlayer[]): string[] {
  const keys = players.map(({ spec }) => (isFile(spec) ? resolve(spec.path) : spec));
  const repeat = players.find((_, at) => keys.indexOf(keys[at]) < at);
  if (repeat) throw badOption(`--player names ${quote(repeat.name)} twice. Give each player once.`);
  const names = players.map(({ name }) => name);
  return names.map((name, at) => (names.indexOf(name) === names.lastIndexOf(name) ? name : typed[at]));
}

async function loadSweep(gameId: string, { set = [], vary }: OddsOptions): Promise<Sweep | undefined> {
  if (!vary) return undefined;
  if (vary.length > 1) throw badOption('--vary takes one field. Fix the others with --set.');
  const { sweepOf } = await import('../input/rule-changes.js');
  return sweepOf(await loadUnchanged(gameId), set, vary[0]);
}
