import { Option } from 'commander';
import { AddendError, quote } from '../cards/errors.js';
import { grouped } from '../cards/words.js';
import { type Budget, DEFAULT_BUDGET } from '../games/solver.js';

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
}

export const OUT_OF_BUDGET = 'The search ran out of budget. A larger --budget may settle it.';

export function budgetOption(description = 'the most positions in any one search'): Option {
  return wholeNumberOption('--budget <n>', description, 1).default(DEFAULT_BUDGET.positions);
}

export const budgetOf = ({ budget }: BudgetOptions): Budget => ({ ...DEFAULT_BUDGET, positions: budget });

export type Example = readonly [command: string, purpose: string];

/** The closing section of a `--help` page. */
export function examples(list: readonly Example[]): string {
  const width = Math.max(...list.map(([command]) => command.length));
  const lines = list.map(([command, purpose]) => `  ${command.padEnd(width)}  ${purpose}`);
  return ['', 'Examples:', ...lines].join('\n');
}

export const PLAYER_HELP =
  'perfect, fair, random, method (columns), or simple, which is habit for trios and even for columns';
