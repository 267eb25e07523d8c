import type { Deck } from '../../cards/card.js';
import { type DealRange, numberedDeck, parseRange } from '../../cards/deals.js';
import type { PartlySeenDeck } from '../../cards/written-position.js';
import type { Game, Start } from '../../games/game.js';
import type { LinesAre } from '../../reading/arrange.js';
import type { DeckError } from '../../reading/deck-error.js';
import type { ReadDeal } from '../../reading/read-deals.js';
import { AddendError, badOption } from '../../util/errors.js';
import { note } from '../output/streams.js';
import { readLines, sourceName } from './files.js';

export interface SourceOptions {
  readonly file?: string;
  readonly byRow?: boolean;
  readonly byColumn?: boolean;
}

export interface Dealt {
  readonly deck: Deck;
}

export type PendingDeal<From extends Start = Dealt> = {
  /** Its number, or its place among the decks of a file. */
  readonly name: string;
} & (
  | {
      readonly start: From;
      /** Where to look when a move is at fault: `Deal 17`, `Line 4`. */
      readonly origin: string;
    }
  /** A bad deck leaves the rest of its file readable. */
  | { readonly fault: string }
);

export interface DealSource<From extends Start = Dealt> {
  readonly kind: 'single' | 'range' | 'file' | 'position';
  readonly range?: DealRange;
  readonly deals: IterableIterator<PendingDeal<From>> | AsyncIterableIterator<PendingDeal<From>>;
  /** Lets a run that has failed end, though its input is still open. */
  close?(): void;
}

/** The deals named by a command's `[deals]` argument or its `--file`. Without `withUnseen`, each must have every card. */
export function dealSource<From extends Start = never>(
  game: Game,
  deals: string | undefined,
  options: SourceOptions,
  withUnseen?: (deck: PartlySeenDeck) => From,
): DealSource<NoInfer<From> | Dealt> {
  const { file, byRow, byColumn } = options;
  if (deals !== undefined && file !== undefined) {
    throw badOption('Both a deal number and --file were given. Choose one.');
  }
  if (file !== undefined) {
    const linesAre = byRow ? 'rows' : byColumn ? 'columns' : undefined;
    const close = file === '-' ? (): void => void process.stdin.destroy() : undefined;
    return { kind: 'file', deals: fileDeals(file, game, linesAre, withUnseen), close };
  }
  if (deals === undefined) {
    throw new AddendError(
      'bad-deal',
      'No deal was given. Add a number such as 17, a range such as 1-1000, or --file.',
    );
  }
  const range = parseRange(deals);
  return { kind: range.first === range.last ? 'single' : 'range', range, deals: numberedDeals(range) };
}

export function* numberedDeals({ series, first, last }: DealRange): Generator<PendingDeal> {
  for (let number = first; number <= last; number++) {
    const name = `${series}${number}`;
    yield { name, origin: `Deal ${name}`, start: { deck: numberedDeck(series, number) } };
  }
}

async function* fileDeals<From extends Start>(
  path: string,
  game: Game,
  linesAre?: LinesAre,
  withUnseen?: (deck: PartlySeenDeck) => From,
): AsyncGenerator<PendingDeal<From | Dealt>> {
  let place = 0;
  const { isSeen } = await import('../../reading/read-deals.js');
  for await (const deal of dealsIn(path, game, linesAre)) {
    const name = String(++place);
    if ('error' in deal) {
      yield { name, fault: withFix(deal.error) };
      continue;
    }
    deal.notes.forEach(note);
    const origin = `Line ${deal.line}`;
    const start = isSeen(deal.deck) ? { deck: deal.deck } : withUnseen?.(deal.deck);
    yield start
      ? { name, origin, start }
      : {
          name,
          fault: `${origin}: This deal has unseen cards, which only solve and hint can take. Give all 52.`,
        };
  }
  if (place === 0) throw new AddendError('bad-deck', `${sourceName(path)} holds no deck. Give 52 cards.`);
}

async function* dealsIn(path: string, game: Game, linesAre?: LinesAre): AsyncGenerator<ReadDeal> {
  const { DealReader } = await import('../../reading/read-deals.js');
  const { readingWithLinks } = await import('../../links/link-reading.js');
  const reader = new DealReader(readingWithLinks(game, linesAre));
  try {
    for await (const line of readLines(path)) {
      for (const deal of reader.add(line)) yield deal;
    }
  } catch (error) {
    // The deals before an overlong line or binary data are still answered.
    yield* reader.end();
    throw error;
  }
  yield* reader.end();
  reader.closingNotes.forEach(note);
}

const withFix = ({ code, message }: DeckError): string =>
  code === 'rows-or-columns' ? `${message} Add --by-row or --by-column.` : message;
