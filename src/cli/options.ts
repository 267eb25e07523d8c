import { type Command, Option } from 'commander';
import { type Budget, DEFAULT_BUDGET } from '../games/solver.js';
import { AddendError, quote } from '../util/errors.js';
import { grouped } from '../util/words.js';
import { MEGABYTE } from './output/search-limits.js';

/** An option such as `--port <n>`, whose value is a whole number from `least` to `most`. */
export function wholeNumberOption(
  flags: string,
  description: string,
  least: number,
  most: number = Number.MAX_SAFE_INTEGER,
): Option {
  const option = new Option(flags, description);
  return option.argParser((text): number => {
    const number = Number(text);
    if (/^\d+$/.test(text) && number >= least && number <= most) return number;
    const limits = `${grouped(least)} to ${grouped(most)}`;
    throw new AddendError(
      'bad-option',
      `${option.long} cannot be ${quote(text)}. Give a whole number from ${limits}.`,
    );
  });
}

export interface BudgetOptions {
  readonly budget: number;
  /** In megabytes. */
  readonly memory?: number;
}

export function budgetOption(description = 'the most positions in any one search'): Option {
  return wholeNumberOption('--budget <n>', description, 1).default(DEFAULT_BUDGET.positions);
}

const DEFAULT_MEGABYTES = DEFAULT_BUDGET.bytes / MEGABYTE;
const MOST_MEGABYTES = 4096;

export const memoryOption = (): Option =>
  wholeNumberOption(
    '--memory <MB>',
    `the most megabytes for any one search (default: ${DEFAULT_MEGABYTES})`,
    1,
    MOST_MEGABYTES,
  );

export const budgetOf = ({ budget, memory = DEFAULT_MEGABYTES }: BudgetOptions): Budget => ({
  positions: budget,
  bytes: memory * MEGABYTE,
});

export type Example = readonly [command: string, purpose: string];

/** The closing section of a `--help` page. */
export function examples(list: readonly Example[]): string {
  const width = Math.max(...list.map(([command]) => command.length));
  const lines = list.map(([command, purpose]) => `  ${command.padEnd(width)}  ${purpose}`);
  return ['', 'Examples:', ...lines].join('\n');
}

export const PLAYER_HELP =
  'perfect, fair, random, method (columns), simple (habit for trios, even for columns), or your own .mjs file';

export interface ThreadsOptions {
  readonly threads?: number;
}

const MOST_THREADS = 256;

export const threadsOption = (): Option =>
  wholeNumberOption(
    '--threads <n>',
    'how many to use (default: one a core, if memory allows)',
    1,
    MOST_THREADS,
  );

export interface MoveSecondsOptions {
  readonly moveSeconds?: number;
}

export const DEFAULT_MOVE_SECONDS = 10;

const moveSecondsOption = (): Option =>
  wholeNumberOption(
    '--move-seconds <n>',
    `how long your own player may take over one move (default: ${DEFAULT_MOVE_SECONDS})`,
    1,
  );

export type PlayingOptions = BudgetOptions & ThreadsOptions & MoveSecondsOptions;

/** For a command in which a player plays many deals. */
export const addPlayingOptions = (command: Command): Command =>
  command
    .addOption(threadsOption())
    .addOption(budgetOption())
    .addOption(memoryOption())
    .addOption(moveSecondsOption());
