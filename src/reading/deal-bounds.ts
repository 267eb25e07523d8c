import { cardOf, DECK_SIZE } from '../cards/card.js';
import { type Word, wordsOf } from './card-words.js';
import { identify, type Precision } from './identify.js';
import { sameLabel } from './labels.js';
import { withoutMargins } from './margins.js';
import { mayBeTitle, type Phrase } from './phrases.js';

export interface HeldPhrase extends Phrase {
  /** How many blank lines and comments come just before it. */
  readonly gap: number;
  readonly isProse: boolean;
}

/** Places among the held phrases. Those before `body` are titles. */
export interface Bounds {
  readonly body: number;
  readonly end: number;
  readonly isEndInferred?: boolean;
  /** The body, if it is a deal only once ids, dates and notes are taken off its lines. */
  readonly trimmed?: readonly Phrase[];
}

/** A place where a deal might end. */
interface Cut {
  readonly end: number;
  readonly words: number;
  /** The cards that are missing and the words too many. */
  readonly faults: number;
  /** How strongly the text marks a break here: a sum of `SIGNS`. */
  readonly breakStrength: number;
}

const SIGNS = { oddLine: 1, title: 2, clear: 3, labelsRestart: 4, endOfText: 99 } as const;

const MOST_TITLES = 5;
/** The longest row of any table. */
const ROW = 13;
/** A line this long is meant as a whole deal: it is longer than a hand or a stock. */
const NEARLY_A_DECK = 49;
/** So few faults are slips in one deal. */
const FEW_FAULTS = 6;
/** In words. */
export const FARTHEST_END = DECK_SIZE + 2 * ROW;

/**
 * Finds where the first deal ends, so that a bad one neither spoils the next nor borrows its cards.
 * Undefined if that depends on text still to come.
 */
export function firstDeal(
  held: readonly HeldPhrase[],
  precision: Precision,
  hasSeenEnough: boolean,
): Bounds | undefined {
  let body = afterTitles(held, 0);
  if (held[body]?.isProse) return { body, end: body };
  if (held[body]?.words.length === DECK_SIZE) return { body, end: body + 1 };
  if (held[body]?.words.length > DECK_SIZE)
    return trimmedDeal(held, body, precision) ?? { body, end: body + 1 };
  if (!hasSeenEnough) return undefined;
  if (body === held.length) return { body, end: body };
  const deckFrom = (start: number): Cut | undefined => deckAt(held, afterTitles(held, start), precision);
  if (mayBeTitle(held[body]) && !deckFrom(body) && deckFrom(body + 1)) body = afterTitles(held, body + 1);

  const cuts = cutsFrom(held, body, precision);
  const deck = deckAt(held, body, precision);
  if (deck) return { body, end: (cuts.find((cut) => overrules(cut, deck, deckFrom)) ?? deck).end };
  const trimmed = trimmedDeal(held, body, precision);
  if (trimmed) return trimmed;
  const cut = endOfBadDeal(cuts, deckFrom);
  const isAmongWholeLines =
    isWholeLine(held[afterTitles(held, cut.end)]) && !held[body].label && cut.end - body <= 3;
  // Where each deal has a line, two short lines are two bad deals.
  if (isAmongWholeLines && cut.faults > FEW_FAULTS) return { body, end: body + 1 };
  return { body, end: cut.end, isEndInferred: cut.breakStrength < SIGNS.clear };
}

function trimmedDeal(held: readonly HeldPhrase[], body: number, precision: Precision): Bounds | undefined {
  const trimmed = withoutMargins(held.slice(body));
  const words = wordsOf(trimmed);
  const hasMargins = trimmed.some((line, at) => line.words.length < held[body + at].words.length);
  const isDeck = hasMargins && words.length === DECK_SIZE && !identify(words, precision).fault;
  return isDeck ? { body, end: body + trimmed.length, trimmed } : undefined;
}

type DeckFinder = (start: number) => Cut | undefined;

/** Fifty-two good cards are no deal if the text breaks more plainly just before or after them. */
function overrules(cut: Cut, deck: Cut, deckFrom: DeckFinder): boolean {
  if (cut.breakStrength <= deck.breakStrength) return false;
  const isNear = Math.abs(cut.words - DECK_SIZE) <= ROW;
  const isMarked = cut.breakStrength >= SIGNS.title;
  if (isNear && isMarked && deck.breakStrength < SIGNS.title) return true;
  return (isNear || isMarked) && cut.end < deck.end && deckFrom(cut.end) !== undefined;
}

/** In faults: what it costs to cut where the text runs on, or where no good deal follows. */
const COST = { eachSignLacking: 5, noDeckAfter: 9 } as const;

function endOfBadDeal(cuts: readonly Cut[], deckFrom: DeckFinder): Cut {
  // Text that is nowhere like a deal goes a deal's length at a time, and not in many small errors.
  const isJunk = cuts.every(({ faults }) => faults > DECK_SIZE - ROW);
  const misfit = ({ faults, words }: Cut): number => (isJunk ? Math.abs(words - DECK_SIZE) : faults);
  const costOf = (cut: Cut): number =>
    misfit(cut) + COST.eachSignLacking * Math.max(0, SIGNS.clear - cut.breakStrength);
  const [first, ...others] = cuts.toSorted(
    (one, other) => costOf(one) - costOf(other) || other.end - one.end,
  );
  const rivals = others.slice(0, 4).filter((cut) => costOf(cut) < costOf(first) + COST.noDeckAfter);
  const likeliest =
    [first, ...rivals].find(({ end, breakStrength }) => breakStrength >= SIGNS.endOfText || deckFrom(end)) ??
    first;
  const startsAnother = ({ end, breakStrength }: Cut): boolean =>
    breakStrength >= SIGNS.clear + SIGNS.labelsRestart ||
    (breakStrength >= SIGNS.title && (deckFrom(end)?.breakStrength ?? 0) > 0);
  return cuts.find((cut) => cut.end < likeliest.end && startsAnother(cut)) ?? likeliest;
}

function afterTitles(held: readonly HeldPhrase[], start: number): number {
  let body = start;
  while (body < start + MOST_TITLES && isTitle(held[body], held[body + 1])) body++;
  return body;
}

/** A bare `Deal 5:` is one too, if a title comes between it and its cards. */
const isTitle = (phrase: HeldPhrase | undefined, next: HeldPhrase | undefined): boolean | undefined =>
  phrase?.isProse ||
  (next?.isProse && phrase?.words.length === 0 && (phrase.label?.kind === 'deal' || isOpening(phrase)));

/** The end of the 52 good cards that begin at `start`, if there are such. */
function deckAt(held: readonly HeldPhrase[], start: number, precision: Precision): Cut | undefined {
  const fits = deckFilter(precision);
  let end = start;
  let words = 0;
  while (words < DECK_SIZE && held[end]?.words.every(fits)) words += held[end++].words.length;
  if (words !== DECK_SIZE || identify(wordsOf(held.slice(start, end)), precision).fault) return undefined;
  return cutsFrom(held, start, precision).findLast(
    (cut) => cut.faults === 0 && !isOpening(held[cut.end - 1]),
  );
}

/** Unlike an empty `Spares:`, it goes with the cards after it. */
const isOpening = ({ label, words }: HeldPhrase): boolean =>
  words.length === 0 && (label?.isBare === true || label?.kind === 'table' || label?.kind === 'columns');

function cutsFrom(held: readonly HeldPhrase[], start: number, precision: Precision): Cut[] {
  const run = runFrom(held, start);
  const fits = deckFilter(precision);
  // In double-spaced text, one blank line means nothing.
  const spacing = Math.min(...run.slice(1).map(({ gap }) => gap));
  let words = 0;
  let cards = 0;
  return run.map((phrase, index) => {
    words += phrase.words.length;
    for (const word of phrase.words) if (fits(word)) cards++;
    const end = start + index + 1;
    const isCutShort = index === run.length - 1 && words <= FARTHEST_END;
    const breakStrength = breakStrengthAt(held, start, end, isCutShort || held[end]?.gap > spacing);
    return { end, words, faults: DECK_SIZE - cards + (words - cards), breakStrength };
  });
}

/** The phrases from `start`, as far as they could be one deal. */
function runFrom(held: readonly HeldPhrase[], start: number): HeldPhrase[] {
  let end = start;
  let hasWholeLine = false;
  for (let words = 0; end < held.length && words <= FARTHEST_END; end++) {
    words += held[end].words.length;
    hasWholeLine ||= isWholeLine(held[end]);
    if (end > start && (held[end].label?.kind === 'deal' || (hasWholeLine && words > DECK_SIZE))) break;
  }
  return held.slice(start, end);
}

const isWholeLine = (phrase: HeldPhrase | undefined): boolean =>
  phrase !== undefined && phrase.words.length >= NEARLY_A_DECK && phrase.label?.kind !== 'rest';

function breakStrengthAt(held: readonly HeldPhrase[], start: number, end: number, isBreak: boolean): number {
  const [last, next] = [held[end - 1], held[end]];
  if (!next) return SIGNS.endOfText;
  // A title goes with the deal after it.
  if (last.isProse) return 0;
  const label = held[afterTitles(held, end)]?.label;
  const beginsAgain = end > start + 1 && sameLabel(held[start].label, label);
  const restarts =
    label?.number === 1 &&
    held.slice(start, end).some((each) => each.label?.kind === label.kind && each.label.number !== 1);
  const isOdd =
    !label && !last.label && end > start + 1 && isUnlike(last, next) && isUnlike(last, held[end - 2]);
  return (
    (isBreak || beginsAgain ? SIGNS.clear : 0) +
    (restarts ? SIGNS.labelsRestart : 0) +
    (next.isProse ? SIGNS.title : 0) +
    (isOdd ? SIGNS.oddLine : 0)
  );
}

/** A deal's last line, with its spares or its hand, is often much shorter or longer than the rest. */
function isUnlike(one: HeldPhrase, other: HeldPhrase): boolean {
  const [length, otherLength] = [one.words.length, other.words.length];
  return 3 * Math.min(length, otherLength) <= 2 * Math.max(length, otherLength);
}

/** Says of each word in turn whether one deck still has a card for it. */
function deckFilter(precision: Precision): (word: Word) => boolean {
  const highest = precision === 'values' ? 10 : 13;
  const counts: number[] = new Array(highest + 1).fill(0);
  const isGiven: boolean[] = new Array(DECK_SIZE).fill(false);
  return ({ rank, suit, isUnseen }) => {
    if (!rank) return isUnseen === true;
    if (suit !== undefined) {
      if (isGiven[cardOf(rank, suit)]) return false;
      isGiven[cardOf(rank, suit)] = true;
    }
    return rank < highest ? ++counts[rank] <= 4 : ++counts[highest] <= DECK_SIZE - 4 * (highest - 1);
  };
}
