import { AddendError, quote } from '../util/errors.js';
import { listed } from '../util/words.js';
import type { Rules, TrioRules } from './rules.js';

export interface Entry {
  readonly id: string;
  readonly name: string;
  readonly summary: string;
  /** Where the game comes from. */
  readonly story: string;
  /** One of the two games at Addend's heart. */
  readonly isMain?: boolean;
  /** The page can teach it by playing. */
  readonly hasWalkThrough?: boolean;
  /** Said of a player's first win, in a game where that is an event. */
  readonly firstWin?: string;
  readonly rules: Rules;
}

export const FAMILY_TRIOS: TrioRules = {
  mechanic: 'trios',
  piles: 7,
  openingRounds: 3,
  totals: [10, 20, 30],
  places: ['three-bottom', 'three-top', 'two-bottom-one-top', 'one-bottom-two-top'],
  pickUp: 'bottom-first',
  choice: 'free',
  missForfeits: true,
};

export const CATALOGUE: readonly Entry[] = [
  {
    id: '10-20-30',
    name: '10-20-30',
    summary: 'Deal round seven piles, and take three cards that make 10, 20 or 30.',
    story:
      'A family game. A grandmother taught it to a grandchild, who named it, wrote it down, and reckons to have won ten times in 35 years.',
    isMain: true,
    hasWalkThrough: true,
    firstWin: 'The player who named this game reckons to have won it ten times in 35 years.',
    rules: FAMILY_TRIOS,
  },
  {
    id: 'twelves',
    name: 'Twelves',
    summary: 'Every card is face up. Clear them in pairs that make 12.',
    story: 'Twelves was invented by Randy Rasa.',
    isMain: true,
    hasWalkThrough: true,
    rules: {
      mechanic: 'columns',
      columns: 8,
      spares: 4,
      // biome-ignore format: the pairs read best on one line
      pairs: [['A', 'J'], ['2', 'T'], ['3', '9'], ['4', '8'], ['5', '7'], ['6', '6'], ['Q', 'K']],
    },
  },
  {
    id: '10-20-30-four',
    name: '10-20-30 on four piles',
    summary: 'The family game with fewer piles, and a kinder chance.',
    story:
      "The family's account mentions a game on four piles. No description of it was found, so this is the same game on four.",
    rules: { ...FAMILY_TRIOS, piles: 4 },
  },
  {
    id: '10-20-30-acm',
    name: '10-20-30, ACM rules',
    summary: 'Piles start with one card, and a fixed order leaves nothing to choose.',
    story:
      'This is the game set in the 1996 finals of the ACM programming contest, known as UVa problem 246.',
    rules: {
      ...FAMILY_TRIOS,
      openingRounds: 1,
      places: ['one-bottom-two-top', 'two-bottom-one-top', 'three-bottom'],
      pickUp: 'pile-order',
      choice: 'fixed',
    },
  },
  {
    id: 'fourteen',
    name: 'Fourteen',
    summary: 'Twelve open columns. Clear them in pairs that make 14.',
    story: 'A traditional game, also called Fourteen Out and Fourteen Puzzle.',
    rules: {
      mechanic: 'columns',
      columns: 12,
      spares: 0,
      // biome-ignore format: the pairs read best on one line
      pairs: [['A', 'K'], ['2', 'Q'], ['3', 'J'], ['4', 'T'], ['5', '9'], ['6', '8'], ['7', '7']],
    },
  },
  {
    id: 'pyramid',
    name: 'Pyramid',
    summary: 'Take the pyramid down in pairs that make 13, with three passes through the stock.',
    story: 'The best known of the adding games, as computers usually deal it.',
    hasWalkThrough: true,
    rules: { mechanic: 'pyramid', passes: 3, goal: 'pyramid', stockInPlay: true, pairsWithCover: false },
  },
  {
    id: 'pyramid-classic',
    name: 'Classic Pyramid',
    summary: 'One pass through the stock, and all 52 cards must go.',
    story: 'The strict, traditional form of Pyramid.',
    hasWalkThrough: true,
    rules: { mechanic: 'pyramid', passes: 1, goal: 'all-cards', stockInPlay: true, pairsWithCover: false },
  },
  {
    id: 'elevens',
    name: 'Elevens',
    summary: 'Nine places. Take pairs that make 11, and J-Q-K together.',
    story: 'A traditional game, and a good first one: no choice can lose it.',
    rules: {
      mechanic: 'grid',
      places: 9,
      total: 11,
      groupSize: 2,
      sets: [{ ranks: ['J', 'Q', 'K'], suits: 'any' }],
    },
  },
  {
    id: 'fifteens',
    name: 'Fifteens',
    summary: "Sixteen places. Take any cards that make 15, and 10-J-Q-K together. Tens aren't added.",
    story:
      'A traditional game. Some books play it on twelve places, or with other sets, which house rules can do.',
    rules: {
      mechanic: 'grid',
      places: 16,
      total: 15,
      groupSize: 'any',
      sets: [{ ranks: ['T', 'J', 'Q', 'K'], suits: 'any' }],
    },
  },
  {
    id: 'tens',
    name: 'Tens',
    summary: 'Thirteen places. Take pairs that make 10, and the high cards in fours.',
    story: 'A traditional game of pure chance.',
    rules: {
      mechanic: 'grid',
      places: 13,
      total: 10,
      groupSize: 2,
      sets: [
        { ranks: ['T', 'T', 'T', 'T'], suits: 'any' },
        { ranks: ['J', 'J', 'J', 'J'], suits: 'any' },
        { ranks: ['Q', 'Q', 'Q', 'Q'], suits: 'any' },
        { ranks: ['K', 'K', 'K', 'K'], suits: 'any' },
      ],
    },
  },
  {
    id: 'thirteens',
    name: 'Thirteens',
    summary: 'Ten places. Take pairs that make 13, and kings alone.',
    story: "A traditional game of pure chance, with Pyramid's pairs.",
    rules: { mechanic: 'grid', places: 10, total: 13, groupSize: 2, sets: [] },
  },
  {
    id: 'decade',
    name: 'Decade',
    summary: '10-20-30 in one row. Discard three cards that make 10, 20 or 30, or wait for better.',
    story: "The form of 10-20-30 that most books give. These rules are Mark Masten's first version of it.",
    hasWalkThrough: true,
    rules: { ...FAMILY_TRIOS, piles: 1, missForfeits: false, taken: 'discarded' },
  },
];

export function findEntry(id: string): Entry {
  const entry = CATALOGUE.find((each) => each.id === id.toLowerCase());
  if (entry) return entry;
  const ids = CATALOGUE.map((each) => each.id);
  throw new AddendError('bad-game', `There is no game called ${quote(id)}. Choose ${listed(ids, 'or')}.`);
}

/** Equal for equal rules: a built-in game's id, or else the rules themselves. Statistics are kept by it. */
export function rulesKey(rules: Rules): string {
  const text = JSON.stringify(rules);
  return CATALOGUE.find((entry) => JSON.stringify(entry.rules) === text)?.id ?? text;
}
