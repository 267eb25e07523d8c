import { expect } from 'vitest';
import { cardCode, type Deck, rankLabel, rankOf } from '../../src/cards/card.js';
import { numberedDeck } from '../../src/cards/deals.js';
import { findEntry } from '../../src/games/catalogue.js';
import type { ColumnGame, ColumnPosition } from '../../src/games/columns/game.js';
import { type Game, readingFor } from '../../src/games/game.js';
import { createGame } from '../../src/games/mechanics.js';
import type { LinesAre } from '../../src/reading/arrange.js';
import { readDeals } from '../../src/reading/read-deals.js';
import { indexes } from '../../src/util/lists.js';

export const gameOf = (id: string): Game => createGame(findEntry(id).rules);
export const deckOf = (deal: number): Deck => numberedDeck('', deal);
export const codesOf = (deal: number): string[] => deckOf(deal).map(cardCode);
export const rankWord = (card: number): string => rankLabel(rankOf(card));
export const valueWord = (card: number): string => String(Math.min(rankOf(card), 10));

export const read = (text: string, game: Game, linesAre?: LinesAre) => [
  ...readDeals(text, readingFor(game, linesAre)),
];

/** Each deal's deck, or its error's message. */
export const outcomes = (text: string, game: Game, linesAre?: LinesAre) =>
  read(text, game, linesAre).map((deal) => ('error' in deal ? deal.error.message : deal.deck));

export type Lines = string[][];
export type Layout = (words: string[], game: Game) => Lines;

export const wrapped = (words: string[], width: number): Lines =>
  indexes(Math.ceil(words.length / width)).map((line) => words.slice(line * width, (line + 1) * width));

export const cut = (words: string[], lengths: number[]): Lines => {
  const left = [...words];
  return lengths.map((length) => left.splice(0, length));
};

const pick = (words: string[], runs: readonly (readonly number[])[]): Lines =>
  runs.filter((places) => places.length > 0).map((places) => places.map((place) => words[place]));

export const rows: Layout = (words, { shape }) => pick(words, [...shape.rows, shape.rest]);
export const columns: Layout = (words, { shape }) => pick(words, [...shape.columns, shape.rest]);

export const labelledRows: Layout = (words, game) =>
  rows(words, game).map((line, at) => [
    at < game.shape.rows.length ? `Row ${at + 1}:` : `${game.shape.restName}:`,
    ...line,
  ]);

export const labelledColumns: Layout = (words, game) =>
  columns(words, game).map((line, at) => [
    at < game.shape.columns.length ? `${game.shape.columnName} ${at + 1}:` : `${game.shape.restName}:`,
    ...line,
  ]);

export const textOf = (lines: Lines, separator = ' '): string =>
  lines.map((line) => line.join(separator)).join('\n');

export function positionText({ rules }: ColumnGame, position: ColumnPosition, spell = cardCode): string {
  const labelled = position
    .slice(0, rules.columns)
    .map((cards, at) => [`Column ${at + 1}:`, ...cards.map(spell)]);
  return textOf([...labelled, ['Spares:', ...position.slice(rules.columns).flat().map(spell)]]);
}

/** A test that lets the reader refuse a text must still fail if it refuses too many. */
export class ReadShare {
  private texts = 0;
  private read = 0;

  add(wasRead: boolean): void {
    this.texts++;
    if (wasRead) this.read++;
  }

  expectAbove(least: number): void {
    expect(this.read / this.texts, 'the share of texts that were read').toBeGreaterThan(least);
  }
}
