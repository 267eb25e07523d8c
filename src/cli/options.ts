import { Command, Option } from 'commander';
import { type Budget, DEFAULT_BUDGET } from '../games/solver.js';
import { badOption, quote } from '../util/errors.js';
import { grouped } from '../util/words.js';
import type { SourceOptions } from './input/deals.js';
import { MEGABYTE } from './output/search-limits.js';
import { note } from './output/streams.js';
import { addressSpaceLeft, searchBytesWithin } from './threads/address-space.js';
import { DEFAULT_MOVE_SECONDS } from './threads/player-file.js';

export const GAME_HELP = 'an id from "addend games", or the path of a house-rules .json file';

/** An option whose every use is kept, in order. */
export const repeatedOption = (flags: string, description: string): Option =>
  new Option(flags, description).argParser((text, before: string[] = []) => [...before, text]);

export interface FormatOptions {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly spreadsheet?: boolean;
}

export type PerDealOptions = FormatOptions & SourceOptions;

/** A command of the form `NAME GAME DEALS`. */
export function perDealCommand(name: string, jsonHelp = 'print one JSON object a deal'): Command {
  return new Command(name)
    .argument('<game>', GAME_HELP)
    .argument('[deals]', 'a deal such as 17 or ms617, or a range such as 1-1000')
    .option('--file <path>', 'read your own deals from a file, or - for standard input')
    .addOption(new Option('--by-row', "the file's unlabelled lines are rows").conflicts('byColumn'))
    .option('--by-column', "the file's unlabelled lines are columns")
    .option('--json', jsonHelp);
}

export const addCsvOptions = (command: Command, csvHelp = 'print one CSV row a deal'): Command =>
  command
    .addOption(new Option('--csv', csvHelp).conflicts('json'))
    .addOption(
      new Option('--spreadsheet', 'print CSV in which no text can be taken for a date or a formula')
        .implies({ csv: true })
        .conflicts('json'),
    );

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
    const limits =
      most === Number.MAX_SAFE_INTEGER
        ? `${grouped(least)} up, of at most 15 digits`
        : `${grouped(least)} to ${grouped(most)}`;
    throw badOption(`${option.long} cannot be ${quote(text)}. Give a whole number from ${limits}.`);
  });
}

export interface BudgetOptions {
  readonly budget: number;
  /** In megabytes. */
  readonly memory?: number;
}

const DEFAULT_MEGABYTES = DEFAULT_BUDGET.bytes / MEGABYTE;
const MOST_MEGABYTES = 4096;

export function addBudgetOptions(
  command: Command,
  budgetHelp = 'the most positions in any one search',
): Command {
  const memoryHelp = `the most megabytes for any one search (default: ${DEFAULT_MEGABYTES})`;
  return command
    .addOption(wholeNumberOption('--budget <n>', budgetHelp, 1).default(DEFAULT_BUDGET.positions))
    .addOption(wholeNumberOption('--memory <MB>', memoryHelp, 1, MOST_MEGABYTES))
    .hook('preAction', () => fitMemory(command));
}

/** Lowers a `--memory` that is above the default and could not be had. */
function fitMemory(command: Command): void {
  const { memory = 0 } = command.opts<BudgetOptions>();
  if (memory <= DEFAULT_MEGABYTES) return;
  const most = Math.max(DEFAULT_MEGABYTES, Math.floor(searchBytesWithin(addressSpaceLeft()) / MEGABYTE));
  if (memory <= most) return;
  note(`The limit on virtual memory holds --memory to ${most}. For more, raise it with ulimit -v.`);
  command.setOptionValueWithSource('memory', most, 'cli');
}

export const budgetOf = ({ budget, memory = DEFAULT_MEGABYTES }: BudgetOptions): Budget => ({
  positions: budget,
  bytes: memory * MEGABYTE,
});

/** Adds the closing section of a `--help` page. */
export function addExamples(command: Command, list: readonly [typed: string, purpose: string][]): Command {
  const width = Math.max(...list.map(([typed]) => typed.length));
  const lines = list.map(([typed, purpose]) => `  ${typed.padEnd(width)}  ${purpose}`);
  return command.addHelpText('after', ['', 'Examples:', ...lines].join('\n'));
}

export const PLAYER_HELP =
  'perfect, fair, random, method, method-1, method-2 (columns), simple (habit for trios, even for columns), or your own .mjs file';

export interface ThreadsOptions extends BudgetOptions {
  readonly threads?: number;
}

const MOST_THREADS = 256;
const THREADS_HELP = 'how many to use (default: one a core, if memory allows)';

export const threadsOption = (): Option => wholeNumberOption('--threads <n>', THREADS_HELP, 1, MOST_THREADS);

export interface PlayingOptions extends ThreadsOptions {
  readonly moveSeconds?: number;
}

/** For a command in which a player plays many deals. */
export function addPlayingOptions(command: Command): Command {
  const secondsHelp = `how long your own player may take over one move (default: ${DEFAULT_MOVE_SECONDS})`;
  addBudgetOptions(command.addOption(threadsOption()));
  return command.addOption(wholeNumberOption('--move-seconds <n>', secondsHelp, 1));
}
