import { DECK_SIZE } from '../cards/card.js';
import { isWholeCard } from './card-words.js';
import { countsUp, NEARLY_A_DECK, type Passage, sameLabel, sliced } from './labels.js';

type Run = readonly Passage[];

/** A longer paragraph holds more than one deal. */
const LONGEST_DEAL = 1.5 * DECK_SIZE;
const MOST_PASSAGES = 200;

/**
 * Cuts passages into deals as they arrive, by counting words and never by trying cards. A paragraph joins the deal
 * before it if that brings the deal nearer to 52. In a paragraph of several deals, the same goes for each line.
 */
export class DealSplitter {
  private deal: Passage[] = [];
  private paragraph: Passage[] = [];
  private isLineByLine = false;
  private wasOneLine = false;

  /** Yields each deal that is finished, with the prose before it. */
  *add(passage: Passage | undefined): Generator<Run> {
    if (!passage || passage.isProse) {
      yield* this.endParagraph();
      if (passage) this.paragraph.push(passage);
      return;
    }
    const before = cardLines([...this.deal, ...this.paragraph]);
    const last = before.at(-1);
    const [first] = passage.words;
    if (first && last) first.gap = (last.tail ?? '') + (last.line < passage.line - 1 ? '\n' : '') + first.gap;
    if (last && beginsDeal(passage, before)) yield* this.endDeal();
    else if (passage.words.length >= NEARLY_A_DECK) yield* this.endParagraph();
    this.paragraph.push(passage);
    this.isLineByLine ||= sizeOf(this.paragraph) > LONGEST_DEAL || this.paragraph.length > MOST_PASSAGES;
    if (passage.isWhole || passage.words.length >= DECK_SIZE) yield* this.endDeal();
    else if (passage.words.length >= NEARLY_A_DECK) yield* this.endParagraph();
    else if (this.isLineByLine) for (const line of this.paragraph.splice(0)) yield* this.offer([line]);
  }

  /** The last run that it yields may be only footers. */
  *end(): Generator<Run> {
    yield* this.endDeal();
    yield this.paragraph;
  }

  private *endParagraph(): Generator<Run> {
    this.isLineByLine = false;
    const { paragraph } = this;
    if (cardLines(paragraph).length > 0 || paragraph.length > MOST_PASSAGES)
      yield* this.offer(paragraph.splice(0));
  }

  private *offer(run: Run): Generator<Run> {
    if (!this.takes(run)) yield* this.release();
    this.deal.push(...run);
    if (sizeOf(this.deal) === DECK_SIZE) yield* this.release();
  }

  private takes(run: Run): boolean {
    const { deal } = this;
    const [size, more, joined] = [deal, run, [...deal, ...run]].map(sizeOf);
    const widths = cardLines(deal).map(({ words }) => words.length);
    // The apex of the next pyramid must not make up for a card that was left out.
    const isApex = size >= NEARLY_A_DECK && more === 1 && widths[0] === 1 && widths.at(-1) !== 1;
    const isNearer = joined - DECK_SIZE < DECK_SIZE - size && more < NEARLY_A_DECK;
    return deal.length < MOST_PASSAGES && !isApex && (size === 0 || joined === DECK_SIZE || isNearer);
  }

  private *endDeal(): Generator<Run> {
    yield* this.endParagraph();
    yield* this.release();
  }

  private *release(): Generator<Run> {
    const deal = withoutNumbers(this.deal.splice(0));
    const lines = cardLines(deal);
    // Where each deal has a line, a few lines that are far from one deck are a bad deal each.
    const areSeveral =
      this.wasOneLine &&
      lines.length <= 3 &&
      !lines[0]?.groups[0]?.label &&
      Math.abs(countIn(deal) - DECK_SIZE) > 6;
    if (areSeveral && lines.length > 1) yield* lines.map((line) => [line]);
    else if (deal.length > 0) {
      this.wasOneLine = lines.length === 1;
      yield deal;
    }
  }
}

export const cardLines = (run: Run): Run => run.filter(({ isProse }) => !isProse);
const countIn = (run: Run): number =>
  run.reduce((count, { isProse, words }) => count + (isProse ? 0 : words.length), 0);
const sizeOf = (run: Run): number => countIn(withoutNumbers(run));

/** Its format or its label says so, or the labels start again. */
function beginsDeal({ isWhole, groups: [first] }: Passage, before: Run): boolean {
  if (isWhole || first?.label?.kind === 'deal') return true;
  const label = first?.order === undefined ? first?.label : undefined;
  const labels = before.map(({ groups }) => groups[0]?.label);
  if (!label || sameLabel(label, labels.at(-1))) return false;
  const isFirst = label.number === 1 && labels.at(-1)?.number !== 2;
  return sameLabel(label, labels[0]) || (isFirst && labels.some((each) => each?.kind === label.kind));
}

/** Numbers look like ranks. If there are too many words, those that number the lines or head the deal are no cards. */
function withoutNumbers(run: Run): Run {
  const spare = countIn(run) - DECK_SIZE;
  if (spare <= 0) return run;
  const lines = cardLines(run);
  const [first] = lines;
  if (first.words.length === spare && mayBeTitle(first))
    return run.map((each) => (each === first ? { ...each, isProse: true } : each));
  const at = first.words.findIndex(({ text }, at) => text === '1' && lines[1]?.words[at]?.text === '2');
  const isNumbered = ({ words, groups }: Passage, row: number): boolean =>
    !groups[0]?.label &&
    words[at]?.text === String(row + 1) &&
    words.slice(0, at).every(({ text }, place) => text === first.words[place].text);
  return lines.every(isNumbered) ? run.map((each) => (each.isProse ? each : sliced(each, at + 1))) : run;
}

/** `12`, `Deal 5 (2)` or `1 2 3 4`. */
function mayBeTitle({ words, groups, isWhole }: Passage): boolean {
  const numbers = words.map(({ text }) => Number(/^\D?(\d+)$/.exec(text)?.[1]));
  if (words.length > 2 && numbers[0] <= 1 && countsUp(numbers)) return true;
  const isName = groups[0].label?.kind === 'deal' || numbers.every((number) => number > 10);
  return isName && !isWhole && words.length <= 3 && !words.some(isWholeCard);
}
