import type { Deck } from '../../src/cards/card.js';
import { findEntry } from '../../src/games/catalogue.js';
import type { TrioRules } from '../../src/games/rules.js';
import { PackedRow } from '../../src/games/trios/discards/packed-row.js';
import { CARDS_FROM_TOP, pointsOf } from '../../src/games/trios/trio.js';
import { sum } from '../../src/util/lists.js';

/* Rules of thumb for Decade. Each says when to pass a trio over, in words that a person could check at the table. */

const RULES = findEntry('decade').rules as TrioRules;
const packed = new PackedRow(RULES);

type Points = readonly number[];

/** A trio that could be taken. The hand is there to be counted, and its order is never looked at. */
interface Offer {
  readonly row: Points;
  readonly fromTop: number;
  readonly trio: Points;
  readonly left: Points;
  readonly hand: Points;
}

const tensIn = (cards: Points): number => cards.filter((points) => points === 10).length;
const makeTens = (...cards: number[]): boolean => sum(cards) % 10 === 0;
const last = (cards: Points): number => cards[cards.length - 1];

function offersIn(row: Points, hand: Points): Offer[] {
  if (row.length < 3) return [];
  return RULES.places.slice(0, row.length === 3 ? 1 : 4).flatMap((place) => {
    const fromTop = CARDS_FROM_TOP[place];
    const end = row.length - 3 + fromTop;
    const trio = [...row.slice(0, fromTop), ...row.slice(end)];
    return makeTens(...trio) ? [{ row, fromTop, trio, left: row.slice(fromTop, end), hand }] : [];
  });
}

type Sign = (offer: Offer) => boolean;

const atMost = (
  counts: readonly number[],
  name: string,
  count: (offer: Offer) => number,
): Record<string, Sign> =>
  Object.fromEntries(
    counts.map((most) => [name.replace('N', String(most)), (offer) => count(offer) <= most]),
  );

/** These take counting the tens that have gone. */
export const COUNTED_SIGNS: Readonly<Record<string, Sign>> = {
  ...atMost(
    [0, 1, 2],
    'it leaves at most N tens in the game',
    ({ left, hand }) => tensIn(left) + tensIn(hand),
  ),
  ...atMost([0, 2], 'the hand has at most N tens', ({ hand }) => tensIn(hand)),
};

export const SIGNS: Readonly<Record<string, Sign>> = {
  ...COUNTED_SIGNS,
  ...atMost([1, 2, 4, 8, 16], 'the hand has at most N cards', ({ hand }) => hand.length),
  ...atMost([0, 1, 3, 6], 'it leaves at most N cards', ({ left }) => left.length),
  ...atMost([0, 1], 'it has at most N tens', ({ trio }) => tensIn(trio)),
  'it is the last three': ({ fromTop }) => fromTop === 0,
  'it has just one of the first cards': ({ fromTop }) => fromTop === 1,
  'it has a five': ({ trio }) => trio.includes(5),
  'it has two cards alike': ({ trio }) => new Set(trio).size === 2,
  'it opens another trio': ({ left, hand }) => offersIn(left, hand).length > 0,
  'the row starts with a ten': ({ row }) => row[0] === 10,
  'the row ends with a ten': ({ row }) => last(row) === 10,
  'the ends of the row make ten': ({ row }) => makeTens(row[0], last(row)),
  'the last two make ten': ({ row }) => makeTens(...row.slice(-2)),
  'it leaves no ten in the row': ({ left }) => tensIn(left) === 0,
  'it leaves a ten first': ({ left }) => left[0] === 10,
  'it leaves a ten last': ({ left }) => last(left) === 10,
  'it leaves ends that make ten': ({ left }) => left.length > 1 && makeTens(left[0], last(left)),
  'it leaves a last two that make ten': ({ left }) => left.length > 1 && makeTens(...left.slice(-2)),
};

/** A trio is passed over when each of these signs is as given. */
export type PassingRule = Readonly<Record<string, boolean>>;

/** Takes the first trio, in habit's order, that is wanted. Returns the cards left. */
function play(deck: Deck, isWanted: (offer: Offer) => boolean): number {
  const points = deck.map(pointsOf);
  let row: Points = [];
  for (const [dealt, card] of points.entries()) {
    const hand = points.slice(dealt + 1);
    const next = (): Offer | undefined =>
      offersIn(row, hand).find((offer) => hand.length === 0 || isWanted(offer));
    row = [...row, card];
    for (let offer = next(); offer; offer = next()) row = offer.left;
  }
  return row.length;
}

export const leftByRule = (deck: Deck, rule: PassingRule): number =>
  play(deck, (offer) => Object.entries(rule).some(([sign, value]) => SIGNS[sign](offer) !== value));

export interface RatedRule {
  readonly rule: PassingRule;
  /** The wins gained, less those lost, by passing each such trio of habit's games, one at a time. */
  readonly gain: number;
}

/** Every rule of one, two or three signs, the best first. */
export function rateRules(decks: Iterable<Deck>): RatedRule[] {
  const names = Object.keys(SIGNS);
  const gainBySigns = new Map<number, number>();
  const wins = (row: Points, hand: Points): number => Number(packed.leftByHabit(row, hand) === 1);
  const winsByTaking = ({ left, hand }: Offer): number => {
    const [next] = offersIn(left, hand);
    return next ? winsByTaking(next) : wins(left, hand);
  };
  for (const deck of decks) {
    play(deck, (offer) => {
      const gain = wins(offer.row, offer.hand) - winsByTaking(offer);
      if (gain === 0) return true;
      const signs = sum(names.map((name, at) => Number(SIGNS[name](offer)) << at));
      gainBySigns.set(signs, (gainBySigns.get(signs) ?? 0) + gain);
      return true;
    });
  }
  type Seen = readonly (readonly [signs: number, gain: number])[];
  const narrowing = (rule: PassingRule, seen: Seen, from: number): RatedRule[] =>
    names.slice(from).flatMap((name, ahead) =>
      [true, false].flatMap((value) => {
        const kept = seen.filter(([signs]) => ((signs >> (from + ahead)) & 1) === Number(value));
        const rated = { rule: { ...rule, [name]: value }, gain: sum(kept.map(([, gain]) => gain)) };
        return Object.keys(rule).length < 2
          ? [rated, ...narrowing(rated.rule, kept, from + ahead + 1)]
          : [rated];
      }),
    );
  const size = ({ rule }: RatedRule): number => Object.keys(rule).length;
  return narrowing({}, [...gainBySigns], 0).sort(
    (one, other) => other.gain - one.gain || size(one) - size(other),
  );
}
