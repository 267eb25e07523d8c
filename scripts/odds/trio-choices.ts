import { cardOf } from '../../src/cards/card.js';
import { indexes, sum } from '../../src/cards/lists.js';
import { Random, seedFrom } from '../../src/cards/random.js';
import { findEntry } from '../../src/games/catalogue.js';
import type { TrioRules } from '../../src/games/rules.js';
import { PackedTrios } from '../../src/games/trios/packed-trios.js';
import { openTrios, type Pile, pointsOf, type Trio, totalOf } from '../../src/games/trios/trio.js';
import type { DealJudge } from '../../src/odds/count.js';
import { MOST_AUTOMATIC_MOVES } from '../../src/play/autoplay.js';
import { type Preference, preferred } from './rule-of-thumb.js';

interface Choice {
  readonly trio: Trio;
  /** What it leaves of the pile. */
  readonly left: Pile;
  readonly fromTop: number;
}

type TrioPreference = Preference<Choice>;

const rules = findEntry('10-20-30').rules as TrioRules;
const TEN = 10;
/** The cards of each value in a deck, from ace to ten. */
const CARDS_WORTH = [4, 4, 4, 4, 4, 4, 4, 4, 4, 16];

/** Cards with these values, all different. */
function cardsWorth(values: readonly number[]): Pile {
  const used = new Uint8Array(TEN + 1);
  return values.map((value) => cardOf(value, used[value]++));
}

function choicesIn(pile: Pile): Choice[] {
  return openTrios(rules, pile).map((trio) => {
    const left = pile.filter((card) => !trio.includes(card));
    return { trio, left, fromTop: pile.indexOf(left[0]) };
  });
}

/** The fewest cards that taking one trio after another can leave. */
const shortest = (pile: Pile): number =>
  Math.min(pile.length, ...choicesIn(pile).map(({ left }) => shortest(left)));
const isOpenedBy = (pile: Pile, value: number): boolean =>
  openTrios(rules, [...pile, cardOf(value, 0)]).length > 0;

const opposite =
  (preference: TrioPreference): TrioPreference =>
  (choice, random) =>
    -preference(choice, random);
const total: TrioPreference = ({ trio }) => totalOf(trio);
const tens: TrioPreference = ({ trio }) => trio.filter((card) => pointsOf(card) === TEN).length;
const leavesTrio: TrioPreference = ({ left }) => Number(openTrios(rules, left).length > 0);
const leavesTenOnTop: TrioPreference = ({ left }) => Number(pointsOf(left[0]) === TEN);
const outs: TrioPreference = ({ left }) =>
  sum(indexes(TEN).map((at) => (isOpenedBy(left, at + 1) ? CARDS_WORTH[at] : 0)));
const coin: TrioPreference = (_, random) => random.below(2 ** 30);

/** Habit settles whatever a rule leaves open. */
export const RULES_OF_THUMB: Readonly<Record<string, readonly TrioPreference[]>> = {
  'Toss a coin': [coin],
  'Take most cards from the top': [({ fromTop }) => fromTop],
  'Take the highest total': [total],
  'Take the lowest total': [opposite(total)],
  'Take most tens and court cards': [tens],
  'Take fewest tens and court cards': [opposite(tens)],
  'Leave a ten or court card on top': [leavesTenOnTop],
  'Leave a pile that a ten would open': [({ left }) => Number(isOpenedBy(left, TEN))],
  'Leave the pile that most cards would open': [outs],
  'Leave another trio': [leavesTrio],
  'Leave the longest run of trios': [({ left }) => -shortest(left)],
  'Leave another trio, or else a ten or court card on top': [leavesTrio, leavesTenOnTop],
  'Leave another trio, or else toss a coin': [leavesTrio, coin],
};

/** The gains are so small that it takes millions of deals to see them, so this plays on packed positions. */
export function follower(preferences: readonly TrioPreference[]): DealJudge {
  const packed = new PackedTrios(rules);
  return (deck) => {
    const random = new Random(seedFrom(deck));
    packed.setDeal(deck);
    packed.moves = 0;
    let stop = packed.run('choices');
    while (stop === 'decision' && packed.moves < MOST_AUTOMATIC_MOVES) {
      const choices = choicesIn(cardsWorth(packed.pile));
      stop = packed.run('choices', choices.indexOf(preferred(choices, preferences, random)[0]));
    }
    return { result: stop === 'won' ? 'won' : 'lost', score: rules.piles - packed.pilesLeft };
  };
}
