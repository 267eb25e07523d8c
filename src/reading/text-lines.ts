import { NOT_TEXT } from '../util/decode-text.js';
import { AddendError } from '../util/errors.js';

const LONGEST_LINE = 2 ** 20;
/** A CR that ends a chunk waits, because the next chunk may begin with its LF. */
const LINE_BREAK = /\r?\n|\r(?!$)|[\u2028\u2029]/;
/** Text has no control characters but white space, a terminal's escape and DOS's end of file. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const BINARY = /[\x00-\x08\x0e-\x19\x1c-\x1f]/;

export interface Line {
  /** From 1. */
  readonly number: number;
  readonly text: string;
}

/** Cuts text into lines as it arrives. It never holds an unbounded line. */
export class TextLines {
  private number = 1;
  private unfinished = '';

  /** `source` names the text in an error. */
  constructor(private readonly source: string) {}

  *add(chunk: string): Generator<Line> {
    if (BINARY.test(chunk)) {
      throw new AddendError('bad-deck', `${this.source} ${NOT_TEXT}`);
    }
    const texts = (this.unfinished + chunk).split(LINE_BREAK);
    for (const [index, text] of texts.entries()) {
      if (text.length > LONGEST_LINE) {
        throw new AddendError(
          'bad-deck',
          `Line ${this.number} is longer than 1 MB. Break it into shorter lines.`,
        );
      }
      if (index < texts.length - 1) yield { number: this.number++, text };
      else this.unfinished = text;
    }
  }

  *end(): Generator<Line> {
    if (this.unfinished !== '') yield { number: this.number, text: this.unfinished };
  }
}

export function* linesIn(text: string): Generator<Line> {
  const lines = new TextLines('This');
  yield* lines.add(text);
  yield* lines.end();
}
