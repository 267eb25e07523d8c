import * as v from 'valibot';
import { ORDERED_DECK } from '../../../cards/card.js';
import { sameMove } from '../../../games/move.js';
import { openTrios } from '../../../games/trios/trio.js';
import type { Page } from '../../shared/page.js';
import { type Attempt, RULES } from './piles.js';

export interface RoundSoFar {
  readonly past: readonly Attempt[];
  readonly turn: Attempt;
  readonly seconds: number;
}

const NOTE = 'drill-round';

const Cards = v.array(v.picklist(ORDERED_DECK));

/** Its trios follow from its pile. */
const AttemptSchema = v.pipe(
  v.object({
    pile: Cards,
    isAimed: v.boolean(),
    selected: Cards,
    found: v.array(Cards),
    verdict: v.optional(v.picklist(['right', 'wrong'])),
    miscounted: v.optional(Cards),
  }),
  v.transform((kept): Attempt => {
    const trios = openTrios(RULES, kept.pile);
    const found = kept.found.flatMap((cards) => trios.filter((trio) => sameMove(trio, cards)));
    return { ...kept, trios, found };
  }),
);

const RoundSchema = v.object({
  isTimed: v.boolean(),
  past: v.array(AttemptSchema),
  turn: AttemptSchema,
  seconds: v.pipe(v.number(), v.minValue(0)),
});

/** The round that was left before its end, by a reload or by closing the drill. */
export const unfinishedRound = ({
  storage,
}: Page): (RoundSoFar & { readonly isTimed: boolean }) | undefined => storage.notes.get(NOTE, RoundSchema);

/** A round that is over is given as undefined. */
export const saveRound = ({ storage }: Page, isTimed: boolean, soFar: RoundSoFar | undefined): void =>
  storage.notes.set(NOTE, soFar && { ...soFar, isTimed });
