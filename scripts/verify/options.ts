import { parseArgs } from 'node:util';
import { type DealRange, parseRange } from '../../src/cards/deals.js';
import { CATALOGUE, type Entry, findEntry } from '../../src/games/catalogue.js';
import { AddendError } from '../../src/util/errors.js';
import { grouped } from '../../src/util/words.js';
import type { Check } from './check.js';
import { CHECKS, findCheck } from './checks.js';
import { Outside, Reference } from './reference.js';

const USAGE =
  'Use: npm run verify -- [--deals FIRST-LAST] [--game GAME] [--check NAME] [--reference PATH] [--outside FOLDER]';
/** The unit tests have deals 1 to 500. */
const DEFAULT_DEALS = '501-2500';
/** A run holds all its decks in memory. */
const MOST_DEALS = 1_000_000;

export interface Options {
  readonly range: DealRange;
  readonly entries: readonly Entry[];
  readonly checks: readonly Check[];
  readonly reference: Reference | undefined;
  readonly outside: Outside | undefined;
}

export function readOptions(args: string[]): Options {
  const { deals = DEFAULT_DEALS, game, check, reference, outside } = readFlags(args);
  const range = parseRange(deals);
  if (range.last - range.first >= MOST_DEALS) {
    throw new AddendError('bad-option', `That is more than ${grouped(MOST_DEALS)} deals. Split the range.`);
  }
  return {
    range,
    entries: game ? [findEntry(game)] : CATALOGUE,
    checks: check ? [findCheck(check)] : [...CHECKS.values()],
    reference: reference ? new Reference(reference) : undefined,
    outside: outside ? new Outside(outside) : undefined,
  };
}

function readFlags(
  args: string[],
): Partial<Record<'deals' | 'game' | 'check' | 'reference' | 'outside', string>> {
  const text = { type: 'string' } as const;
  try {
    return parseArgs({
      args,
      options: { deals: text, game: text, check: text, reference: text, outside: text },
    }).values;
  } catch (error) {
    throw new AddendError('bad-option', `${(error as Error).message.split(/\.\s|\n/)[0]}. ${USAGE}`);
  }
}
