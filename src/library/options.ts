import leven from 'leven';
import { type Budget, DEFAULT_BUDGET } from '../games/solver.js';
import { quote } from '../util/errors.js';
import { listed } from '../util/words.js';
import { demand } from './arguments.js';

/** For each function that takes options, their names and an example. */
const OPTIONS = {
  readDeck: { names: ['by', 'unseen'], example: "{ by: 'row' }" },
  readDecks: { names: ['by', 'unseen'], example: "{ by: 'row' }" },
  solve: { names: ['shortest', 'budget'], example: '{ budget: 1000 }' },
  hint: { names: ['peek', 'budget'], example: '{ peek: true }' },
  review: { names: ['budget'], example: '{ budget: 1000 }' },
  puzzle: { names: ['level'], example: '{ level: 2 }' },
  odds: { names: ['player', 'budget'], example: '{ player }' },
  builtInPlayer: { names: ['budget'], example: '{ budget: 1000 }' },
} as const;

type Caller = keyof typeof OPTIONS;
type NameIn<Each extends Caller> = (typeof OPTIONS)[Each]['names'][number];

/**
 * Null is no options, and so is the index that `tables.map(solve)` passes. The type of the result lets a function
 * read only the options that are listed for it.
 */
export function optionsIn<Each extends Caller, Options extends { [Name in NameIn<Each>]?: unknown }>(
  caller: Each,
  given: Options,
): Partial<Pick<Options, NameIn<Each>>> {
  if (given === null || typeof given === 'number') return {};
  const { names, example }: { names: readonly string[]; example: string } = OPTIONS[caller];
  const isObject = typeof given === 'object' && !Array.isArray(given);
  demand(isObject, 'bad-option', `Give the options as an object, such as ${example}.`);
  for (const name of Object.keys(given)) if (!names.includes(name)) warnOf(name, caller, names);
  return given;
}

export function budgetOf(positions: number = DEFAULT_BUDGET.positions): Budget {
  demand(
    Number.isSafeInteger(positions) && positions > 0,
    'bad-option',
    'The budget must be a whole number above 0.',
  );
  return { ...DEFAULT_BUDGET, positions };
}

const warned = new Set<string>();

/** It is no error, because a program may keep fields of its own among the options. */
function warnOf(name: string, caller: Caller, names: readonly string[]): void {
  if (warned.size === warned.add(`${caller} ${name}`).size) return;
  const nearest = nearestTo(name, names);
  const all = listed(names.map((each) => quote(each)));
  const advice = nearest ? `Did you mean ${quote(nearest)}?` : `It takes only ${all}.`;
  console.warn(`addend: ${caller} ignores the unknown option ${quote(name)}. ${advice}`);
}

/** Undefined if more than half of the letters would have to change. */
function nearestTo(typed: string, names: readonly string[]): string | undefined {
  const gaps = names.map((name) => leven(typed.toLowerCase(), name) / Math.max(typed.length, name.length));
  const least = Math.min(...gaps);
  return least <= 0.5 ? names[gaps.indexOf(least)] : undefined;
}
