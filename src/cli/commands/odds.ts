import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { type DealRange, formatRange, sizeOf } from '../../cards/deals.js';
import { DEFAULT_BUDGET } from '../../games/solver.js';
import { createPlayer } from '../../odds/players.js';
import { NO_DEALS, type Tally } from '../../odds/tally.js';
import { dealSource } from '../deal-source.js';
import { type PerDealOptions, perDealCommand } from '../each-deal.js';
import { loadEntry, loadExpert } from '../load-game.js';
import { deckBatches, rangeBatches } from '../odds/pool.js';
import { printRun } from '../odds/print-run.js';
import { startProgress } from '../odds/progress.js';
import {
  type BudgetOptions,
  budgetOf,
  budgetOption,
  examples,
  PLAYER_HELP,
  wholeNumberOption,
} from '../options.js';
import { note, onInterrupt } from '../output.js';
import { shellWord } from '../shell.js';

interface OddsOptions extends PerDealOptions, BudgetOptions {
  readonly player: string;
  readonly threads?: number;
}

const MOST_THREADS = 256;

export function oddsCommand(): Command {
  return perDealCommand('odds', 'print the result as one line of JSON, which merge can read')
    .description('give the win rate, with its 95% interval')
    .option('--player <name>', PLAYER_HELP, 'perfect')
    .addOption(wholeNumberOption('--threads <n>', 'how many to use (default: one a core)', 1, MOST_THREADS))
    .addOption(budgetOption())
    .addHelpText(
      'after',
      examples([
        ['addend odds twelves 1-1000000', 'how many deals can be won'],
        ['addend odds 10-20-30 1-1000000 --player habit', 'how many are won by habit'],
        ['addend odds twelves 1-10000 --player method', 'by the five-step method'],
        ['addend odds ours.json 1-100000 --json > first.json', 'house rules, to merge later'],
      ]),
    )
    .action(findOdds);
}

async function findOdds(gameId: string, deals: string | undefined, options: OddsOptions): Promise<void> {
  const entry = await loadEntry(gameId);
  const expert = await loadExpert(entry);
  const source = dealSource(expert.game, deals, options);
  const { id: game, name, rules } = entry;
  const { range } = source;
  const player = createPlayer(expert, options.player).name;
  const threads = Math.min(options.threads ?? availableParallelism(), range ? sizeOf(range) : Infinity);
  const { tallyOnThreads } = await import('../odds/pool.js');
  const progress = await startProgress(range && sizeOf(range));

  let finished = NO_DEALS;
  const report = (): void => {
    progress.stop();
    if (finished.deals === 0) return;
    const ranges = range ? [{ ...range, last: range.first + (finished.deals - 1) }] : [];
    printRun({ game, name, rules, player, ranges, tally: finished }, options.json);
  };
  onInterrupt(() => {
    report();
    if (!range) note('Stopped. The result is for the first decks of the file.');
    else if (finished.deals < sizeOf(range)) note(howToContinue(gameId, range, finished, options));
  });
  try {
    const batches = range ? rangeBatches(range, threads) : deckBatches(source);
    await tallyOnThreads({ rules, player, budget: budgetOf(options) }, batches, threads, (tally) => {
      finished = tally;
      progress.update(tally.deals);
    });
    report();
  } finally {
    onInterrupt(undefined);
    progress.stop();
  }
}

function howToContinue(gameId: string, range: DealRange, finished: Tally, options: OddsOptions): string {
  const words = [
    'addend odds',
    shellWord(gameId),
    formatRange({ ...range, first: range.first + finished.deals }),
    options.player !== 'perfect' && `--player ${options.player}`,
    options.threads && `--threads ${options.threads}`,
    options.budget !== DEFAULT_BUDGET.positions && `--budget ${options.budget}`,
    options.json && '--json',
  ];
  const stopped = finished.deals === 0 ? 'Stopped before any deal was finished' : 'Stopped';
  return `${stopped}. To continue, run:\n${words.filter(Boolean).join(' ')}`;
}
