import { DECK_SIZE } from '../../src/cards/card.js';
import { FAMILY_FORMS } from '../../src/games/trios/forms.js';
import type { Job } from './figures.js';
import { leftByRule, type PassingRule } from './passing-rules.js';
import { runHouseOdds } from './players.js';
import { tallyRange } from './studies.js';

/** The first two are the best that `scripts/search-decade.ts` finds, with counting and without. The others are what people try. */
export const PASSING_RULES: Readonly<Record<string, PassingRule>> = {
  'It holds the last of the sixteen tens': { 'it leaves at most 0 tens in the game': true },
  'It leaves no ten in the row, with one card to come': {
    'the hand has at most 1 cards': true,
    'it leaves no ten in the row': true,
  },
  'It is the whole row': { 'it leaves at most 0 cards': true },
  'It is three tens': { 'it has at most 1 tens': false },
  'It opens no other trio, with at most four cards to come': {
    'it opens another trio': false,
    'the hand has at most 4 cards': true,
  },
};

export const FORM_PLAYERS = { habit: '1-1000000', fair: '1-2000', perfect: '1-100000' } as const;
export const formName = (form: string, player: string): string => `${form}, ${player}`;

export const DECADE_JOBS: readonly Job[] = [
  ...Object.entries(PASSING_RULES).map(
    ([name, rule]): Job => ({
      section: 'studies',
      game: 'decade',
      name,
      range: '1-1000000',
      measure: (range) =>
        tallyRange(range, (deck) => {
          const left = leftByRule(deck, rule);
          return { result: left === 1 ? 'won' : 'lost', score: DECK_SIZE - left };
        }),
    }),
  ),
  ...FAMILY_FORMS.flatMap(({ name, rules }) =>
    Object.entries(FORM_PLAYERS).map(
      ([player, range]): Job => ({
        section: 'studies',
        game: '10-20-30',
        name: formName(name, player),
        range,
        measure: (deals) => runHouseOdds(rules, deals, player),
      }),
    ),
  ),
];
