import { DECK_SIZE } from '../../../cards/card.js';
import { withSuits } from '../../../cards/typed-cards.js';
import { GAP, type PartKind, type Slot, type WrittenPosition } from '../../../cards/written-position.js';
import type { Shape } from '../../../games/game.js';
import { LIMITS, type MechanicName, type Rules, type RulesOf } from '../../../games/rules.js';
import { indexes } from '../../../util/lists.js';
import { type CardDraft, cardsIn, isCard } from './draft.js';
import type { PlacedPart } from './plans.js';

/** Places that are filled one after another, until the Next key is pressed. */
export interface Run {
  readonly parts: readonly PlacedPart[];
  /** What to enter, and in which order. */
  readonly advice: string;
  /** On the key that leads to it. */
  readonly nextKey: string;
  /** A place stays on the table when its card has gone. */
  readonly hasGaps?: boolean;
  readonly isFaceDown?: boolean;
  /** It is drawn only as far as it is filled. */
  readonly grows?: boolean;
}

/** What there is to enter of a game under way. */
export interface PositionForm {
  readonly runs: readonly Run[];
  /** How many passes there are to choose from, and how many piles, where those matter. */
  readonly passes?: number;
  readonly turns?: number;
}

/** The places of the layout come first, so each run that grows has a deck's worth of its own after those. */
function growing(index: number, kind: PartKind, number?: number): Pick<Run, 'parts' | 'grows'> {
  const places = indexes(DECK_SIZE).map((place) => (index + 1) * DECK_SIZE + place);
  return { parts: [{ kind, number, places }], grows: true };
}

const gone = (index: number): Run => ({
  ...growing(index, 'gone'),
  nextKey: 'On to gone',
  advice: 'Tap in the cards that have gone, in any order. Skip this if you know every card that is left.',
});

const stock = (index: number): Run => ({
  ...growing(index, 'stock'),
  nextKey: 'On to stock',
  advice: 'Tap in the stock from its top. Or list what has gone, and press "Rest unseen".',
  isFaceDown: true,
});

const FORMS: { readonly [Name in MechanicName]: (shape: Shape, rules: RulesOf<Name>) => PositionForm } = {
  columns: ({ columns, rest }) => ({
    runs: [
      ...columns.map((places, column) => ({
        parts: [{ kind: 'column', number: column + 1, places } as const],
        nextKey: 'Next column',
        advice: 'Tap in what is left of each column, ending with its free card.',
      })),
      ...(rest.length > 0 ? [rest] : []).map((places) => ({
        parts: [{ kind: 'spares', places } as const],
        nextKey: 'Next column',
        advice: 'Tap in the spares that are left.',
      })),
    ],
  }),
  pyramid: ({ rows }, { passes }) => ({
    runs: [
      {
        parts: rows.map((places, row) => ({ kind: 'row', number: row + 1, places })),
        nextKey: '',
        advice: 'Tap in the pyramid from its top, with "Removed" for each gap.',
        hasGaps: true,
      },
      {
        ...growing(0, 'waste'),
        nextKey: 'On to waste',
        advice: 'Tap in the waste, ending with its top card.',
      },
      gone(1),
      stock(2),
    ],
    passes: passes === 'unlimited' ? LIMITS.passes[1] : passes,
  }),
  grid: ({ rows }) => ({
    runs: [
      {
        parts: [{ kind: 'table', places: rows.flat() }],
        nextKey: '',
        advice: 'Tap in the cards on the table, across the rows.',
        hasGaps: true,
      },
      gone(0),
      stock(1),
    ],
  }),
  trios: (_, { piles, taken }) => ({
    runs: [
      ...indexes(piles).map((pile) => ({
        ...growing(pile, 'pile', pile + 1),
        nextKey: 'Next pile',
        advice:
          piles === 1
            ? 'Tap in the row from its first card.'
            : 'Tap in each pile from its oldest card. Skip a pile that is cleared.',
      })),
      ...(taken === 'discarded' ? [gone(piles + 1)] : []),
      {
        ...growing(piles, 'hand'),
        nextKey: 'On to hand',
        advice: 'Tap in the hand from its next card, or press "Rest unseen".',
        isFaceDown: true,
      },
    ],
    turns: piles > 1 ? piles : undefined,
  }),
};

export const positionForm = (shape: Shape, rules: Rules): PositionForm =>
  FORMS[rules.mechanic](shape, rules as never);

export const placesOf = ({ parts }: Run): number[] => parts.flatMap(({ places }) => places);

/** The parts as they are drawn. One that grows ends with an empty place, to go on from. */
export function partsShown({ runs }: PositionForm, { slots, cursor }: CardDraft): PlacedPart[] {
  return runs.flatMap(({ parts, grows }) =>
    parts.map((part) => {
      const { places } = part;
      const length = Math.max(
        places.findLastIndex((place) => slots[place]) + 2,
        places.indexOf(cursor ?? -1) + 1,
      );
      return grows ? { ...part, places: places.slice(0, length) } : part;
    }),
  );
}

/** Suits that were not given are made up. An empty place closes up, unless it is one that stays on the table. */
export function writtenIn(
  { runs, passes = 1 }: PositionForm,
  { slots, pass, turn }: CardDraft,
): WrittenPosition {
  const cards = withSuits(cardsIn(runs.flatMap(placesOf).map((place) => slots[place])));
  const slotsAt = (places: readonly number[], hasGaps?: boolean): Slot[] =>
    places.flatMap((place): Slot[] => {
      const slot = slots[place];
      if (isCard(slot)) return cards.splice(0, 1);
      return slot ? [slot] : hasGaps ? [GAP] : [];
    });
  const parts = runs.flatMap(({ parts, hasGaps }) =>
    parts.map(({ kind, number, places }) => ({ kind, number, slots: slotsAt(places, hasGaps) })),
  );
  return { parts: parts.filter((part) => part.slots.length > 0), pass: passes > 1 ? pass : undefined, turn };
}
