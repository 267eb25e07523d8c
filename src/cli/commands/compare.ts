import type { Command } from 'commander';
import { createExpert } from '../../games/experts.js';
import type { PairedTally, Split } from '../../odds/paired.js';
import type { OddsResult } from '../../odds/result.js';
import { badOption } from '../../util/errors.js';
import { chartIn } from '../charts/chart-file.js';
import { dealSource } from '../input/deals.js';
import { loadEntry, loadUnchanged } from '../input/game.js';
import { resolvePlayer } from '../input/player.js';
import {
  countWins,
  type Side,
  svgOption,
  type UnknownDeals,
  type WinCountOptions,
} from '../odds/count-wins.js';
import { type BatchResults, RESULT } from '../odds/judge.js';
import { type OddsComparison, printComparison } from '../odds/print-comparison.js';
import {
  addCsvOptions,
  addExamples,
  addPlayingOptions,
  PLAYER_HELP,
  perDealCommand,
  repeatedOption,
} from '../options.js';

interface CompareOptions extends WinCountOptions {
  readonly against?: readonly string[];
}

export function compareCommand(): Command {
  const command = addCsvOptions(
    perDealCommand('compare', 'print the result as one line of JSON'),
    'print the result as one CSV row',
  )
    .description('compare two players, or two sets of rules, on the same deals')
    .addOption(repeatedOption('--player <name>', `give two, or at most one with --against: ${PLAYER_HELP}`))
    .addOption(repeatedOption('--against <game>', 'the second set of rules, which --set leaves alone'))
    .addOption(svgOption())
    .action(compare);
  return addExamples(addPlayingOptions(command), [
    ['addend compare twelves 1-10000 --player method --player even', 'two players'],
    ['addend compare twelves 1-10000 --against fourteen', 'two games, played perfectly'],
    ['addend compare twelves 1-10000 --set spares=5 --against twelves', 'what one change does'],
  ]);
}

async function compare(
  gameId: string,
  deals: string | undefined,
  options: CompareOptions,
  command: Command,
): Promise<void> {
  const { against = [], player: players = ['perfect'] } = options;
  if (against.length > 1 || against.length + players.length !== 2) {
    throw badOption(
      'Compare two players, with --player A --player B, or one player under two rules, with --against GAME.',
    );
  }
  const ofRules = against.length > 0;
  const entry = await loadEntry(gameId);
  const entries = [entry, ofRules ? await loadUnchanged(against[0]) : entry];
  const experts = entries.map(({ rules }) => createExpert(rules));
  const sides: Side[] = [];
  for (const [at, expert] of experts.entries()) {
    sides.push({
      entry: entries[at],
      player: await resolvePlayer(expert, players[at] ?? players[0], options),
    });
  }
  const source = dealSource(experts[0].game, deals, options);
  const chart = await chartIn(options);

  const names = sides.map(({ entry, player }) => (ofRules ? entry.name : player.name));
  const typed = ofRules ? [gameId, against[0]] : players;
  const labels = [names, typed].find(([one, other]) => one !== other) ?? [names[0], `${names[0]} again`];
  const pairs = new PairCounter();
  const report = (results: readonly OddsResult[], unknown: UnknownDeals): void => {
    const comparison: OddsComparison = { results, labels, ofRules, paired: pairs.tally(), unknown };
    printComparison(comparison, options);
    chart?.saveComparison(comparison);
  };
  await countWins({ sides, source, onBatch: (batch) => pairs.add(batch), report }, command);
}

const RESULTS = Object.values(RESULT);

class PairCounter {
  /** The deals with each result for the first side, and then for the second. */
  private readonly counts = RESULTS.map(() => RESULTS.map(() => 0));
  private deals = 0;

  add([{ results: first }, { results: second }]: readonly BatchResults[]): void {
    this.deals += first.length;
    for (let at = 0; at < first.length; at++) this.counts[first[at]][second[at]]++;
  }

  tally(): PairedTally {
    const { won, lost } = RESULT;
    const split = (firstUnknown: number, secondUnknown: number): Split => {
      const totals = { onlyFirst: 0, onlySecond: 0 };
      for (const first of RESULTS) {
        for (const second of RESULTS) {
          const one = first === RESULT.unknown ? firstUnknown : first;
          const other = second === RESULT.unknown ? secondUnknown : second;
          if (one !== other) totals[one === won ? 'onlyFirst' : 'onlySecond'] += this.counts[first][second];
        }
      }
      return totals;
    };
    return { deals: this.deals, ...split(lost, lost), worst: split(lost, won), best: split(won, lost) };
  }
}
