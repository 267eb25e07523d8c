import { type Card, cardCode, cardFromCode, type Deck, SUIT_CODES } from '../cards/card.js';
import { parseDeal } from '../cards/deals.js';
import {
  cardsTold,
  GAP,
  type Slot,
  type ToldStart,
  UNSEEN,
  withMadeUpSuits,
} from '../cards/written-position.js';
import type { Game, Start } from '../games/game.js';
import { badPosition } from '../games/layout.js';
import { layoutOf } from '../games/mechanics.js';
import { openingAsTold, startOf, writePosition } from '../games/told-start.js';
import { AddendError, quote } from '../util/errors.js';
import { counted } from '../util/words.js';

/** Where a game begins: a numbered deal, a typed deck or a typed position. */
export type Deal = Start & {
  /** As a link has it: `17`, `3CKSJC…`, `4CKD-0-8H…`, `cards-4Cxx…` or `ranks-4K-0-8x…`. */
  readonly name: string;
  /** What was typed, in standard form. A whole deck with its suits needs none. */
  readonly told?: ToldStart;
  /** Only ranks were given, so the suits must not be shown. */
  readonly hasMadeUpSuits?: boolean;
};

/** An empty part or place. Not nothing, since messaging apps leave a last hyphen out of a link. */
const EMPTY = '0';
const UNSEEN_CODE = 'x';
const STARTS_WITH_CARD = /^(0-)*[2-9TJQKA][CDHS]/i;
const CARD_CODE = /^0$|..?/gs;
const SLOT_CODE = /[0x]|..?/gis;
const RANK_CODE = /./gs;
const TOLD_NAME = /^(cards|ranks)-(.*?)(?:-(pass|turn)(\d+))?$/is;

function codesOf(slots: readonly Slot[], hasSuits = true): string {
  const codeOf = (slot: Slot): string =>
    slot === GAP ? EMPTY : slot === UNSEEN ? UNSEEN_CODE : cardCode(slot).slice(0, hasSuits ? 2 : 1);
  return slots.every((slot) => slot === GAP) ? EMPTY : slots.map(codeOf).join('');
}

export const typedDeal = (deck: Deck): Deal => ({ name: codesOf(deck), deck });

/**
 * Throws an AddendError unless a game could start so. Without suits, the cards are given them afresh. The parts of a
 * position are put in the order of the game's layout.
 */
export function toldDeal(game: Game, given: ToldStart, hasSuits = true): Deal {
  const opening = openingAsTold(game, given);
  const standard = 'deck' in given ? given : { written: writePosition(game, opening) };
  if (cardsTold(standard).length === 0) throw badPosition('The position has no cards.');
  const told = hasSuits ? standard : withMadeUpSuits(standard);
  const start = startOf(game, told);
  if (hasSuits && 'deck' in start) return typedDeal(start.deck);
  return { name: nameOf(game, told, hasSuits), ...start, told, ...(!hasSuits && { hasMadeUpSuits: true }) };
}

function nameOf(game: Game, told: ToldStart, hasSuits: boolean): string {
  const prefix = hasSuits ? 'cards' : 'ranks';
  if ('deck' in told) return `${prefix}-${codesOf(told.deck, hasSuits)}`;
  const { parts, pass, turn } = told.written;
  if (hasSuits && game.rules.mechanic === 'columns' && !cardsTold(told).includes(UNSEEN)) {
    const columns = parts.flatMap(({ kind, slots }) =>
      kind === 'spares' ? slots.map((slot) => [slot]) : [slots],
    );
    return columns.map((slots) => codesOf(slots)).join('-');
  }
  const counter = pass ? [`pass${pass}`] : turn ? [`turn${turn}`] : [];
  return [prefix, ...parts.map(({ slots }) => codesOf(slots, hasSuits)), ...counter].join('-');
}

export const toldIn = (deal: Deal): ToldStart => deal.told ?? { deck: 'deck' in deal ? deal.deck : [] };

export const isTyped = ({ name }: Pick<Deal, 'name'>): boolean =>
  STARTS_WITH_CARD.test(name) || TOLD_NAME.test(name);

/** Reads any deal's name. */
export function dealNamed(game: Game, name: string): Deal {
  if (!isTyped({ name })) return parseDeal(name);
  const [, prefix, codes = name, counter, count] = TOLD_NAME.exec(name) ?? [];
  const hasSuits = prefix?.toLowerCase() !== 'ranks';
  const runs = slotsIn(codes.split('-'), prefix ? (hasSuits ? SLOT_CODE : RANK_CODE) : CARD_CODE);
  if (runs.length === 1) return toldDeal(game, { deck: runs[0].filter((slot) => slot !== GAP) }, hasSuits);
  const layout = layoutOf(game);
  const lists = prefix ? runs : withSparesJoined(game, runs);
  const plans = [
    ...layout.parts,
    ...(lists.flat().includes(UNSEEN) && layout.discards ? [{ kind: 'gone' as const }] : []),
  ];
  // A pyramid's name always ends with its pass, so that one that is cut short is known to be.
  if (lists.length !== plans.length || (layout.counter === 'pass' && !counter)) {
    throw badPosition('The position does not have the parts of this game. It may be cut short.');
  }
  const parts = plans.map((plan, at) => ({
    ...plan,
    slots: plan.kind === 'gone' ? lists[at].filter((slot) => slot !== GAP) : lists[at],
  }));
  return toldDeal(
    game,
    { written: { parts, ...(counter && { [counter.toLowerCase()]: Number(count) }) } },
    hasSuits,
  );
}

/** A name with no prefix is of open columns, and has each spare as a column of one. */
function withSparesJoined({ rules }: Game, runs: readonly Slot[][]): Slot[][] {
  if (rules.mechanic !== 'columns')
    throw badPosition('Those cards can be laid out only in a game of open columns.');
  const { columns, spares } = rules;
  if (runs.length !== columns + spares) {
    throw badPosition(
      `The position has ${counted(runs.length, 'column')}, not ${columns + spares}. It may be cut short.`,
    );
  }
  const tall = runs.slice(columns).findIndex(({ length }) => length > 1);
  if (tall >= 0) throw badPosition(`Spare ${tall + 1} has more cards than it is dealt.`);
  return [...runs.slice(0, columns), ...(spares > 0 ? [runs.slice(columns).flat()] : [])];
}

function slotsIn(runs: readonly string[], codePattern: RegExp): Slot[][] {
  const hasSuits = codePattern !== RANK_CODE;
  const used = new Set<Card | undefined>();
  const cardOfRank = (code: string): Card | undefined => {
    const ofRank = [...SUIT_CODES].map((suit) => cardFromCode(code + suit));
    const card = ofRank.find((each) => !used.has(each));
    if (used.has(ofRank[3])) throw badDeck(`${code} is given more than four times.`);
    used.add(card);
    return card;
  };
  const slotOf = (code: string): Slot => {
    if (code === EMPTY) return GAP;
    if (code.toLowerCase() === UNSEEN_CODE) return UNSEEN;
    const card = hasSuits ? cardFromCode(code) : cardOfRank(code);
    if (card !== undefined) return card;
    throw badDeck(
      code.length < (hasSuits ? 2 : 1) ? 'The cards are cut short.' : `${quote(code)} is not a card.`,
    );
  };
  return runs.map((run) => (run.match(codePattern) ?? ['']).map(slotOf));
}

const badDeck = (message: string): AddendError => new AddendError('bad-deck', message);
