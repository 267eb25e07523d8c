import { DECK_SIZE } from '../cards/card.js';
import { sum } from '../util/lists.js';
import { isCard, isWholeCard, type Words, wordsOf } from './card-words.js';
import { identify, type Precision } from './identify.js';
import { countsUp, NEARLY_A_DECK, type Passage, sameLabel, tellsOrder } from './labels.js';

export interface HeldPassage extends Passage {
  /** The prose before it. */
  readonly titles: readonly Passage[];
  /** A blank line or a title comes before it. */
  readonly isApart: boolean;
}

/** The passages of one deal, good or bad. */
export interface DealText {
  readonly passages: readonly HeldPassage[];
  readonly notes: readonly string[];
}

/** The longest row of any table. */
const ROW = 13;
const LONGEST_DEAL = DECK_SIZE + 2 * ROW;
const MOST_TITLES = 200;

/**
 * Cuts passages into deals as they arrive, so that a bad deal neither spoils the next nor borrows its cards.
 * A deal on one line comes out at once; others wait for what follows.
 */
export class DealSplitter {
  /** The prose since the last cards. */
  titles: Passage[] = [];
  private readonly held: HeldPassage[] = [];
  private isApart = false;
  private isStartInferred = false;
  private wasOneLine = false;

  constructor(private readonly precision: Precision) {}

  *add(passage: Passage | undefined): Generator<DealText> {
    if (!passage || (passage.isProse && this.titles.length < MOST_TITLES)) {
      if (passage) this.titles.push(passage);
      this.isApart = true;
      return;
    }
    const [first] = passage.words;
    if (first) first.gap = (this.held.at(-1)?.tail ?? '') + (this.isApart ? '\n' : '') + first.gap;
    this.held.push(Object.assign(passage, { titles: this.titles, isApart: this.isApart }));
    [this.titles, this.isApart] = [[], false];
    // Enough to see a deal, the one after it, and what follows that.
    const canTell = (): boolean =>
      standsAlone(this.held[0]) || sum(this.held.map(({ words }) => words.length || 1)) > 2 * LONGEST_DEAL;
    while (this.held.length > 0 && canTell()) yield this.next();
  }

  *end(): Generator<DealText> {
    while (this.held.length > 0) yield this.next();
  }

  private next(): DealText {
    const { held, isStartInferred } = this;
    if (mayBeTitle(held[0]) && held[1] && !this.deckEnd(0) && this.deckEnd(1)) {
      const [title, first] = held.splice(0, 2);
      held.unshift({ ...first, titles: [...title.titles, title, ...first.titles] });
    }
    const { line, words } = held[0];
    const end =
      words.length === DECK_SIZE || (held[0].isWhole && words.length < DECK_SIZE) ? 1 : this.deckEnd(0);
    const trimmed = end ? [] : withoutMargins(held);
    const isTrimmed = trimmed.length > 0 && this.isDeck(wordsOf(trimmed));
    const passages = held.splice(0, isTrimmed ? trimmed.length : (end ?? this.badDealEnd()));
    this.isStartInferred =
      !end && !isTrimmed && passages.length > 1 && held.length > 0 && !markBefore(held[0], passages);
    this.wasOneLine = passages.length === 1;
    const notes = isTrimmed ? [`Numbers or words beside the cards were skipped, from line ${line}.`] : [];
    if (isStartInferred && passages.length > 1)
      notes.push(`Line ${line} was taken to start a deal. A blank line before it would make that sure.`);
    return { passages: isTrimmed ? trimmed : passages, notes };
  }

  private isDeck(words: Words): boolean {
    return words.length === DECK_SIZE && !identify(words, this.precision).fault;
  }

  /** Each place where a deal that begins at `start` could end. */
  private cutsFrom(start: number): { end: number; words: number; mark: number }[] {
    const { held } = this;
    const cuts = [];
    for (let end = start + 1, words = 0; end <= held.length && words <= LONGEST_DEAL; end++) {
      const [last, next] = [held[end - 1], held[end]];
      words += last.words.length;
      const isLong =
        next &&
        Math.max(last.words.length, next.words.length) >= NEARLY_A_DECK &&
        words + next.words.length > DECK_SIZE;
      const mustEnd =
        !next ||
        isLong ||
        last.isWhole ||
        (words > 0 && next.isWhole) ||
        next.groups[0]?.label?.kind === 'deal';
      cuts.push({ end, words, mark: mustEnd ? 5 : markBefore(next, held.slice(start, end)) });
      if (mustEnd) break;
    }
    return cuts;
  }

  /** The end of the 52 good cards at `start`. They are no deal if the text runs on there, and breaks just before or after. */
  private deckEnd(start: number): number | undefined {
    const cuts = this.cutsFrom(start);
    const cut = cuts.find(({ words }) => words === DECK_SIZE);
    if (!cut || !this.isDeck(wordsOf(this.held.slice(start, cut.end)))) return undefined;
    return cuts.some(
      ({ words, mark }) => mark > cut.mark && words !== DECK_SIZE && Math.abs(words - DECK_SIZE) <= ROW,
    )
      ? undefined
      : cut.end;
  }

  /** The cut that is nearest to a deck's length, unless another is marked or has a good deal after it. */
  private badDealEnd(): number {
    const { held } = this;
    const costs = this.cutsFrom(0).map(({ end, words, mark }) => {
      const slips = Math.abs(words - DECK_SIZE);
      const isFollowed = end === held.length || this.deckEnd(end);
      return {
        end,
        slips,
        cost: slips + [30, 6, 0][Math.min(mark, 2)] + (isFollowed ? 0 : mark ? 9 : ROW + 1),
      };
    });
    const { end, slips } = costs.reduce((best, each) => (each.cost < best.cost ? each : best));
    // Where each deal has a line, two short lines are two bad deals.
    const isAmongLines =
      (this.wasOneLine || (held[end] && standsAlone(held[end]))) && !held[0].groups[0]?.label;
    return isAmongLines && end <= 3 && slips > 6 ? 1 : end;
  }
}

const standsAlone = ({ isWhole, words }: Passage): boolean => isWhole || words.length >= DECK_SIZE;

/** How plainly a new deal begins here: after a blank line, with a first row or column, or with the first label again. */
function markBefore({ isApart, groups }: HeldPassage, before: readonly Passage[]): number {
  const { label, order } = groups[0] ?? {};
  if (!label || order !== undefined) return isApart ? 2 : 0;
  const labels = before.map((each) => each.groups[0]?.label);
  const restarts =
    label.number === 1 && labels.at(-1)?.number !== 2 && labels.some((each) => each?.kind === label.kind);
  return 2 * (Number(isApart) + Number(restarts)) + Number(sameLabel(label, labels[0]));
}

/** `12`, `Deal 5 (2)` or `1 2 3 4`: only what follows can tell these from cards. */
function mayBeTitle({ words, groups, isWhole }: Passage): boolean {
  if (isWhole || words.length > ROW) return false;
  const numbers = words.map(({ text }) => Number(/^\D?(\d+)$/.exec(text)?.[1]));
  const isShort =
    words.length <= 3 &&
    !words.some(isWholeCard) &&
    numbers.every((number) => number > 10 || groups[0].label?.kind === 'deal');
  return numbers[0] >= 0 && (isShort || (words.length > 2 && numbers[0] <= 1 && countsUp(numbers)));
}

/** One line of a whole deck without the words round it, or lines that are numbered 1, 2, 3… without their numbers. */
function withoutMargins(held: readonly HeldPassage[]): HeldPassage[] {
  const sliced = (passage: HeldPassage, start: number, end?: number): HeldPassage => {
    const words = passage.words.slice(start, end);
    if (words[0]) words[0] = { ...words[0], gap: '\n' };
    return { ...passage, words, groups: [{ line: passage.line, words }] };
  };
  const [{ words, groups, text }] = held;
  if (words.length > DECK_SIZE) {
    const isKept = words.some(isWholeCard) ? isWholeCard : isCard;
    const start = words.findIndex((_, at) => at < LONGEST_DEAL && words.slice(at, at + 3).every(isKept));
    const isOneRun = groups.some(
      (group) => group.label?.kind !== 'unknown' && group.words.length >= DECK_SIZE,
    );
    const after = words.slice(start + DECK_SIZE);
    const isClear =
      isOneRun &&
      start >= 0 &&
      !tellsOrder(text) &&
      !after.slice(0, 1).some(isKept) &&
      words.filter(isWholeCard).length <=
        DECK_SIZE + after.filter(({ text }) => /^[a-z]+$/.test(text) || /^[A-Z][a-z]$/.test(text)).length;
    return isClear ? [sliced(held[0], start, start + DECK_SIZE)] : [];
  }
  const at = words.findIndex(({ text }, at) => text === '1' && held[1]?.words[at]?.text === '2');
  const leadOf = (passage: Passage): string =>
    passage.words
      .slice(0, at)
      .map(({ text }) => text)
      .join();
  const end = held.findIndex(
    (each, row) =>
      each.words[at]?.text !== String(row + 1) ||
      each.groups.some(({ label }) => label) ||
      leadOf(each) !== leadOf(held[0]),
  );
  return held.slice(0, end < 0 ? undefined : end).map((passage) => sliced(passage, at + 1));
}
