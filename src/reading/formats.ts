import { isCard, isWholeCard } from './card-words.js';
import { JsonParser, opensJson } from './json.js';
import type { Parser, Passage, Passages } from './labels.js';
import { PlainTextParser, tidied } from './plain-text.js';
import type { Reading, Wanted } from './reading.js';
import { SpreadsheetParser } from './spreadsheet.js';
import type { Line } from './text-lines.js';

/** Decides the format once, at the first line that is no title, and hands every line to that format's parser. */
export class AnyFormatParser implements Parser {
  private readonly plain: PlainTextParser;
  private chosen: Parser | undefined;
  /** It waits, because only the next line shows whether it is a spreadsheet's headings. */
  private title: Passage | undefined;

  constructor(
    private readonly reading: Reading,
    wanted: Wanted,
  ) {
    this.plain = new PlainTextParser(reading, wanted);
  }

  add({ number, text }: Line): Passages {
    const line = { number, text: tidied(text) };
    if (this.chosen) return this.chosen.add(line);
    const { plain, title } = this;
    const [passage] = plain.add(line);
    const isJson = opensJson(line.text);
    if (!passage && !isJson) return [];
    const isRow = !isJson && !passage?.error && passage?.words.some(passage.isProse ? isWholeCard : isCard);
    const sheet = isRow && title && SpreadsheetParser.under(title.text, line.text, this.reading.shape, plain);
    this.chosen = isJson ? new JsonParser(plain) : sheet || (passage?.isProse ? undefined : plain);
    this.title = this.chosen ? undefined : passage;
    return [sheet ? undefined : title, ...(this.chosen?.add(line) ?? [])];
  }

  end(): Passages {
    return this.chosen?.end() ?? [this.title];
  }
}
