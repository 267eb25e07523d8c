import { type Card, cardCode, DECK_SIZE, ORDERED_DECK } from '../cards/card.js';
import { isUnseen, tokenFor } from '../cards/unseen.js';
import {
  cardsTold,
  GAP,
  type PartlySeenDeck,
  type PositionPart,
  partName,
  type Slot,
  type ToldStart,
  UNSEEN,
  type WrittenPosition,
} from '../cards/written-position.js';
import { AddendError } from '../util/errors.js';
import { indexes } from '../util/lists.js';
import { counted } from '../util/words.js';
import type { Game, Position, Start } from './game.js';
import { badPosition, CHECK_CARDS, type Layout, type PartPlan } from './layout.js';
import { layoutOf } from './mechanics.js';

/**
 * The position of a start in which the player knows every card that is told, and no other. Throws an AddendError,
 * with the reason, if no game could come to it.
 */
export function openingAsTold(game: Game, told: ToldStart): Position {
  const cards = cardsTold(told);
  const repeated = cards.find((card, place) => card !== UNSEEN && cards.indexOf(card) < place);
  if (typeof repeated === 'number')
    throw new AddendError('bad-deck', `${cardCode(repeated)} is given twice.`);
  if ('written' in told) return positionFrom(layoutOf(game), told.written);
  if (cards.length !== DECK_SIZE) {
    const advice = cards.length < DECK_SIZE ? ' It may be cut short.' : '';
    throw new AddendError(
      'bad-deck',
      `The deck has ${counted(cards.length, 'card')}, not ${DECK_SIZE}.${advice}`,
    );
  }
  return game.start(withTokens(cards), true);
}

/** A deck with no unseen card is dealt like any other, so its face-down cards are kept from a fair hint. */
export function startOf(game: Game, told: ToldStart): Start {
  const position = openingAsTold(game, told);
  return 'deck' in told && told.deck.every((card) => card !== UNSEEN) ? { deck: told.deck } : { position };
}

/** Every part, in the order of the game's layout. The cards that have gone follow, if some are unseen. */
export function writePosition(game: Game, position: Position): WrittenPosition {
  const layout = layoutOf(game);
  const { parts: laidOut, ...counter } = layout.write(position);
  const slotOf = (card: Card | null): Slot => (card === null ? GAP : isUnseen(card) ? UNSEEN : card);
  const parts: PositionPart[] = layout.parts.map(({ kind, number }, at) => ({
    kind,
    ...(number && { number }),
    slots: laidOut[at].map(slotOf),
  }));
  if (layout.discards && parts.some(({ slots }) => slots.includes(UNSEEN))) {
    const left = [...laidOut.flat(), ...game.view(position).unseen];
    parts.push({ kind: 'gone', slots: ORDERED_DECK.filter((card) => !left.includes(card)) });
  }
  return { parts, ...counter };
}

/** The tokens of the cards that have been turned up or freed, which the player should name before playing on. */
export function unseenToName(game: Game, position: Position): Card[] {
  const { inPlay, zones } = game.view(position);
  const dealt = zones.flatMap(({ kind, cards }) => (kind === 'pile' ? cards.slice(-1) : []));
  return [...new Set([...dealt, ...inPlay])].filter(isUnseen);
}

function withTokens(cards: PartlySeenDeck): Card[] {
  const unseen = ORDERED_DECK.filter((card) => !cards.includes(card));
  let next = 0;
  return cards.map((card, place) => (card === UNSEEN ? tokenFor(place, unseen[next++]) : card));
}

function positionFrom(layout: Layout, written: WrittenPosition): Position {
  refuseStrayParts(layout, written);
  const told = cardsTold({ written });
  const listedGone = written.parts.find(({ kind }) => kind === 'gone')?.slots ?? [];
  if (listedGone.some((slot) => typeof slot !== 'number')) {
    throw badPosition('A card was seen before it went. Name each card under "Gone".');
  }
  const mustBeWhole = !layout.discards || listedGone.length > 0 || told.includes(UNSEEN);
  if (told.length > DECK_SIZE || (mustBeWhole && told.length < DECK_SIZE)) {
    const advice =
      told.length < DECK_SIZE && layout.discards && listedGone.length === 0
        ? 'Where some cards are unseen, list the discarded ones under "Gone".'
        : `${CHECK_CARDS} Write ? for each one that you have not seen.`;
    throw badPosition(`The position has ${counted(told.length, 'card')}, not ${DECK_SIZE}. ${advice}`);
  }
  const cards = withTokens(told);
  let place = 0;
  const laid = written.parts.map(({ slots }) => slots.map((slot) => (slot === GAP ? null : cards[place++])));
  const parts = layout.parts.map((plan) =>
    fitted(plan, laid[written.parts.findIndex((part) => isSamePart(part, plan))] ?? []),
  );
  const gone = ORDERED_DECK.filter((card) =>
    mustBeWhole ? listedGone.includes(card) : !told.includes(card),
  );
  return layout.read({ parts, pass: written.pass, turn: written.turn }, gone);
}

const isSamePart = (part: PositionPart, plan: Pick<PartPlan, 'kind' | 'number'>): boolean =>
  part.kind === plan.kind && part.number === plan.number;

function refuseStrayParts({ parts: plans, counter, discards }: Layout, written: WrittenPosition): void {
  for (const [at, part] of written.parts.entries()) {
    const isKnown = part.kind === 'gone' ? discards : plans.some((plan) => isSamePart(part, plan));
    if (!isKnown && part.slots.some((slot) => slot !== GAP))
      throw badPosition(`This game has no "${partName(part)}".`);
    if (written.parts.findIndex((other) => isSamePart(other, part)) < at) {
      throw badPosition(`"${partName(part)}" is given twice.`);
    }
  }
  if (written.pass !== undefined && counter !== 'pass') throw badPosition('This game has no "Pass".');
  if (written.turn !== undefined && counter !== 'turn') throw badPosition('This game has no "Turn".');
}

function fitted(plan: PartPlan, slots: readonly (Card | null)[]): (Card | null)[] {
  const { kind, places, hasGaps } = plan;
  const name = partName(plan);
  const cards = slots.slice(0, slots.findLastIndex((card) => card !== null) + 1);
  if (cards.length > places) throw badPosition(`${name} can hold ${counted(places, 'card')} in this game.`);
  // Which places of a row are empty decides what is free, so it cannot be guessed.
  if (kind === 'row' && cards.length > 0 && slots.length !== places) {
    throw badPosition(
      `${name} has ${counted(places, 'place')}, not ${slots.length}. Write - for a card that is gone.`,
    );
  }
  if (hasGaps) return indexes(places).map((place) => cards[place] ?? null);
  if (cards.includes(null))
    throw badPosition(`${name} cannot have a gap. Leave out the cards that are gone.`);
  return cards;
}
