import { type Command, Option } from 'commander';
import { createExpert } from '../../games/experts.js';
import { MEASURES, type Measure } from '../../odds/distribution.js';
import type { OddsResult } from '../../odds/result.js';
import { badOption } from '../../util/errors.js';
import { openChart } from '../charts/chart-file.js';
import { oddsChart } from '../charts/odds-charts.js';
import { dealSource } from '../input/deals.js';
import { loadEntry, loadUnchanged } from '../input/game.js';
import { resolvePlayer } from '../input/player.js';
import type { Sweep } from '../input/rule-changes.js';
import { countWins, svgOption, type WinCountOptions } from '../odds/count-wins.js';
import { CSV_HELP, printResults } from '../odds/print-results.js';
import {
  addCsvOptions,
  addExamples,
  addPlayingOptions,
  PLAYER_HELP,
  perDealCommand,
  repeatedOption,
} from '../options.js';
import { shellWord } from '../output/shell-word.js';

interface OddsOptions extends WinCountOptions {
  readonly set?: readonly string[];
  readonly vary?: readonly string[];
  readonly distribution?: Measure;
}

export function oddsCommand(): Command {
  const jsonHelp = 'print each result as one line of JSON, which merge can read';
  const command = addCsvOptions(perDealCommand('odds', jsonHelp), CSV_HELP)
    .description('give the win rate, with its 95% interval')
    .addOption(repeatedOption('--player <name>', `${PLAYER_HELP} (default: perfect)`))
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
  const { player: players = ['perfect'], distribution, svg } = options;
  if (players.length > 1) {
    const pair = players.slice(0, 2).map((name) => `--player ${shellWord(name)}`);
    const words = ['addend compare', shellWord(gameId), shellWord(deals ?? 'DEALS'), ...pair];
    throw badOption(`odds takes one player. For two on the same deals: ${words.join(' ')}`);
  }
  const sweep = await loadSweep(gameId, options);
  const entries = sweep?.entries ?? [await loadEntry(gameId)];
  const expert = createExpert(entries[0].rules);
  const source = dealSource(expert.game, deals, options);
  const player = await resolvePlayer(expert, players[0], options);
  const saveChart = svg === undefined ? undefined : openChart(svg);
  // One rate makes a poor chart, and the scores are there for nothing.
  const measure = distribution ?? (saveChart && !sweep && player.spec !== 'perfect' ? 'score' : undefined);

  const report = (results: readonly OddsResult[]): void => {
    printResults(
      distribution ? results : results.map((result) => ({ ...result, distribution })),
      options,
      sweep,
    );
    saveChart?.(oddsChart(results, sweep));
  };
  await countWins({ sides: entries.map((entry) => ({ entry, player })), source, measure, report }, command);
}

async function loadSweep(gameId: string, { set = [], vary }: OddsOptions): Promise<Sweep | undefined> {
  if (!vary) return undefined;
  if (vary.length > 1) throw badOption('--vary takes one field. Fix the others with --set.');
  const { sweepOf } = await import('../input/rule-changes.js');
  return sweepOf(await loadUnchanged(gameId), set, vary[0]);
}
