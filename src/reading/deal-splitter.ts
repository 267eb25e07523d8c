import { DECK_SIZE } from '../cards/card.js';
import { FARTHEST_END, firstDeal, type HeldPhrase } from './deal-bounds.js';
import type { Precision } from './identify.js';
import { isProse, type Phrase, phrasesIn } from './phrases.js';
import { SpreadsheetFilter } from './spreadsheet.js';
import type { Line } from './text-lines.js';

/** The phrases of one deal, good or bad. */
export interface DealText {
  readonly titles: readonly Phrase[];
  readonly body: readonly Phrase[];
  /** It follows a bad deal, and nothing in the text marks where that one ends. */
  readonly isStartInferred: boolean;
  /** Words beside its cards were left out, with no header to say so. */
  readonly isTrimmed: boolean;
}

/** Enough to see a deal, the one after it, and what follows that. */
const WORDS_AHEAD = FARTHEST_END + 2 * DECK_SIZE;

/** Cuts lines into deals as they arrive. A deal on one line comes out at once; others wait for what follows. */
export class DealSplitter {
  private readonly held: HeldPhrase[] = [];
  private heldWords = 0;
  private readonly spreadsheet = new SpreadsheetFilter();
  private gap = 0;
  private tail = '';
  private isStartInferred = false;

  constructor(private readonly precision: Precision) {}

  *add(line: Line): Generator<DealText> {
    const phrases = phrasesIn(this.spreadsheet.cardsOf(line), this.precision === 'values');
    for (const phrase of phrases) {
      const lineBreak = this.tail + '\n'.repeat(1 + Math.min(this.gap, 3));
      const words = phrase.words.map((word, at) =>
        at === 0 ? { ...word, gap: lineBreak + word.gap } : word,
      );
      const held = { ...phrase, words, gap: this.gap, isProse: isProse(phrase) };
      this.held.push(held);
      this.heldWords += weightOf(held);
      this.gap = 0;
      this.tail = phrase.tail ?? '';
      yield* this.dealTexts(false);
    }
    if (phrases.length === 0 || line.text.includes(']')) this.gap++;
  }

  end(): Generator<DealText> {
    return this.dealTexts(true);
  }

  private *dealTexts(isOver: boolean): Generator<DealText> {
    while (this.held.length > 0) {
      const bounds = firstDeal(this.held, this.precision, isOver || this.heldWords > WORDS_AHEAD);
      if (!bounds) return;
      const phrases = this.held.splice(0, bounds.end);
      for (const phrase of phrases) this.heldWords -= weightOf(phrase);
      const { isStartInferred } = this;
      this.isStartInferred = bounds.isEndInferred ?? false;
      const { body, trimmed } = bounds;
      yield {
        titles: phrases.slice(0, body),
        body: trimmed ?? phrases.slice(body),
        isStartInferred,
        isTrimmed: trimmed !== undefined,
      };
    }
  }
}

/** Titles and bare labels count as one word, so that only so many are held. */
const weightOf = ({ words, isProse }: HeldPhrase): number => (isProse ? 1 : words.length || 1);
