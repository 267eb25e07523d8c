import { type Card, cardLabel, DECK_SIZE, type Deck, rankLabel, rankOf } from '../../cards/card.js';
import { isSeen, isUnseen, unseenAmong } from '../../cards/unseen.js';
import { rectangle } from '../../reading/shape.js';
import { mapDensely, sum } from '../../util/lists.js';
import type { Random } from '../../util/random.js';
import { listed } from '../../util/words.js';
import { filledWith } from '../filling.js';
import type { Game, Judgement, Shape, Status, View } from '../game.js';
import {
  GAME_OVER,
  LEGAL,
  notOnTable,
  refuse,
  refuseStrayCard,
  runningTotal,
  wrongTotal,
} from '../judging.js';
import { cardsOf, type Move } from '../move.js';
import type { ColumnRules } from '../rules.js';
import { Pairing } from './pairs.js';

/** The columns, then each spare as a column of one. The last card of a column is exposed. */
export type ColumnPosition = readonly (readonly Card[])[];

export interface ColumnView extends View {
  readonly columns: ColumnPosition;
}

export class ColumnGame implements Game<ColumnPosition, ColumnView> {
  readonly shape: Shape;
  readonly scoring = { most: DECK_SIZE, unit: 'card' };
  readonly takeName = 'pair';
  readonly deals = false;
  readonly forgivesMisses = false;
  readonly isForced = false;
  readonly isPureChance = false;
  readonly explainsLosses = true;
  readonly precision = 'ranks';
  readonly pairing: Pairing;
  /** The deck's places for each column of a position. */
  readonly places: Shape['columns'];

  constructor(readonly rules: ColumnRules) {
    this.shape = rectangle(rules.columns, DECK_SIZE - rules.spares, 'Column', 'Spares');
    this.pairing = new Pairing(rules);
    this.places = [...this.shape.columns, ...this.shape.rest.map((place) => [place])];
  }

  areMates(first: Card, second: Card): boolean {
    return this.pairing.matches(rankOf(first), rankOf(second));
  }

  start(deck: Deck): ColumnPosition {
    return mapDensely(this.places, (places) => mapDensely(places, (place) => deck[place]));
  }

  /** From the left. */
  moves(position: ColumnPosition): Card[][] {
    const free = exposed(position);
    const pairs: Card[][] = [];
    for (let left = 0; left < free.length; left++) {
      if (isUnseen(free[left])) continue;
      const mates = this.pairing.mateBits[rankOf(free[left])];
      for (let right = left + 1; right < free.length; right++) {
        if (mates & (1 << rankOf(free[right])) && isSeen(free[right])) pairs.push([free[left], free[right]]);
      }
    }
    return pairs;
  }

  apply(position: ColumnPosition, move: Move): ColumnPosition {
    const pair = cardsOf(move);
    const columns = position.slice();
    for (let at = 0; at < columns.length; at++) {
      if (endsInOneOf(columns[at], pair)) columns[at] = columns[at].slice(0, -1);
    }
    return columns;
  }

  status(position: ColumnPosition): Status {
    let wanted = 0;
    for (let at = 0; at < position.length; at++) {
      const column = position[at];
      if (column.length === 0) continue;
      const free = column[column.length - 1];
      const rank = rankOf(free);
      if (wanted & (1 << rank) || isUnseen(free)) return 'playing';
      wanted |= this.pairing.mateBits[rank];
    }
    return this.score(position) === this.scoring.most ? 'won' : 'lost';
  }

  score(position: ColumnPosition): number {
    return DECK_SIZE - sum(position.map((column) => column.length));
  }

  judge(position: ColumnPosition, attempt: Move): Judgement {
    if (this.status(position) !== 'playing') return GAME_OVER;
    if (typeof attempt === 'string') return refuse('cannot-deal', 'Every card is already on the table.');
    const stray = refuseStrayCard(attempt, exposed(position), (card) =>
      position.some((column) => column.includes(card))
        ? `${cardLabel(card)} is covered. Only the last card of a column is free.`
        : notOnTable(card),
    );
    if (stray) return stray;
    if (attempt.length === 0) return runningTotal([]);
    if (attempt.length > 2) return refuse('wrong-total', 'Cards leave two at a time.');
    const { pairing } = this;
    const [first, second] = attempt.map(rankOf);
    const mates = (rank: number): string => listed(pairing.mates[rank].map(rankLabel), 'or');
    if (attempt.length === 1) {
      const total = pairing.adds(first) ? first : null;
      const progress = total
        ? `${first} + ? = ${pairing.total}`
        : `${rankLabel(first)} goes with ${mates(first)}`;
      return { kind: 'partial', total, progress };
    }
    if (pairing.matches(first, second)) return LEGAL;
    const matched = [first, second].find((rank) => !pairing.adds(rank));
    if (matched) return refuse('wrong-total', `${rankLabel(matched)} goes only with ${mates(matched)}.`);
    return wrongTotal([first, second], [pairing.total ?? 0]);
  }

  key(position: ColumnPosition): string {
    return position.map((column) => column.map(rankOf).join()).join('|');
  }

  view(position: ColumnPosition): ColumnView {
    const unseen = position.some((cards) => cards.some(isUnseen)) ? unseenAmong(position.flat()) : [];
    return {
      zones: position.map((cards, column) => ({
        kind: column < this.rules.columns ? 'column' : 'spare',
        name: this.columnName(column),
        cards,
      })),
      inPlay: exposed(position),
      faceDown: unseen.length,
      unseen,
      told: unseen.length > 0 ? position : undefined,
      columns: position,
    };
  }

  sample({ columns, unseen }: ColumnView, random: Random): ColumnPosition {
    return unseen.length > 0 ? filledWith(this, columns, random.shuffle([...unseen])) : columns;
  }

  changeCards(position: ColumnPosition, change: (card: Card) => Card): ColumnPosition {
    return mapDensely(position, (column) => mapDensely(column, change));
  }

  columnName(column: number): string {
    const { columns } = this.rules;
    return column < columns ? `Column ${column + 1}` : `Spare ${column - columns + 1}`;
  }
}

export function exposed(position: ColumnPosition): Card[] {
  const cards: Card[] = [];
  position.forEach((column) => {
    if (column.length > 0) cards.push(column[column.length - 1]);
  });
  return cards;
}

export function endsInOneOf(column: readonly Card[], pair: readonly Card[]): boolean {
  // Reading before the start of an empty column would be far slower than asking first.
  const last = column.length > 0 ? column[column.length - 1] : -1;
  return last === pair[0] || last === pair[1];
}
