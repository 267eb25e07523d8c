import { type Card, cardLabel, DECK_SIZE, type Deck, rankLabel, rankOf } from '../../cards/card.js';
import { pairsOf, sum } from '../../cards/lists.js';
import { rectangle } from '../../cards/shape.js';
import { listed } from '../../cards/words.js';
import type { Game, Judgement, Passage, Shape, Status, View } from '../game.js';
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
import { describeColumns } from './words.js';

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

  describe(): Passage[] {
    return describeColumns(this.rules, this.pairing);
  }

  areMates(first: Card, second: Card): boolean {
    return this.pairing.matches(rankOf(first), rankOf(second));
  }

  start(deck: Deck): ColumnPosition {
    return this.places.map((places) => places.map((place) => deck[place]));
  }

  moves(position: ColumnPosition): Move[] {
    return pairsOf(exposed(position)).filter(([a, b]) => this.pairing.matches(rankOf(a), rankOf(b)));
  }

  apply(position: ColumnPosition, move: Move): ColumnPosition {
    const cards = cardsOf(move);
    return position.map((column) =>
      cards.includes(column[column.length - 1]) ? column.slice(0, -1) : column,
    );
  }

  status(position: ColumnPosition): Status {
    if (this.score(position) === this.scoring.most) return 'won';
    return this.moves(position).length > 0 ? 'playing' : 'lost';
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
    return {
      zones: position.map((cards, column) => ({
        kind: column < this.rules.columns ? 'column' : 'spare',
        name: this.columnName(column),
        cards,
      })),
      inPlay: exposed(position),
      faceDown: 0,
      unseen: [],
      columns: position,
    };
  }

  sample(view: ColumnView): ColumnPosition {
    return view.columns;
  }

  columnName(column: number): string {
    const { columns } = this.rules;
    return column < columns ? `Column ${column + 1}` : `Spare ${column - columns + 1}`;
  }
}

function exposed(position: ColumnPosition): Card[] {
  return position.filter((column) => column.length > 0).map((column) => column[column.length - 1]);
}
