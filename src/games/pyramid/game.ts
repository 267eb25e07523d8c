import { type Card, cardLabel, DECK_SIZE, type Deck, inCardOrder, rankOf } from '../../cards/card.js';
import { isUnseen, unseenAmong } from '../../cards/unseen.js';
import { indexes, pairsOf, sum } from '../../util/lists.js';
import type { Random } from '../../util/random.js';
import { filledWith } from '../filling.js';
import type { Game, Judgement, Status, View, Zone } from '../game.js';
import {
  GAME_OVER,
  LEGAL,
  notOnTable,
  refuse,
  refuseStrayCard,
  runningTotal,
  wrongTotal,
} from '../judging.js';
import type { Move } from '../move.js';
import type { PyramidRules } from '../rules.js';
import { COVERS, PLACES, TOTAL, TRIANGLE } from './triangle.js';

export interface PyramidPosition {
  /** By place; null where the card has gone. */
  readonly pyramid: readonly (Card | null)[];
  /** Its top card first. */
  readonly stock: readonly Card[];
  /** Its top card last. */
  readonly waste: readonly Card[];
  /** From 1. */
  readonly pass: number;
  /** The player told it, and so knows every card but the tokens. */
  readonly isTold?: boolean;
}

/** Its zones are the seven rows, the stock and the waste. */
export interface PyramidView extends View, Omit<PyramidPosition, 'stock'> {
  /** The stock's known cards, which come before its unseen ones. If it was told, all of it, tokens included. */
  readonly remembered: readonly Card[];
  readonly told?: PyramidPosition;
}

export class PyramidGame implements Game<PyramidPosition, PyramidView> {
  readonly shape = TRIANGLE;
  readonly scoring = { most: DECK_SIZE, unit: 'card' };
  readonly takeName = 'pair';
  readonly deals = true;
  readonly forgivesMisses = false;
  readonly isForced = false;
  readonly isPureChance = false;
  readonly explainsLosses = false;
  readonly precision = 'ranks';

  constructor(readonly rules: PyramidRules) {}

  areMates(first: Card, second: Card): boolean {
    return totalOf([first, second]) === TOTAL;
  }

  start(deck: Deck, isTold = false): PyramidPosition {
    return { pyramid: deck.slice(0, PLACES), stock: deck.slice(PLACES), waste: [], pass: 1, isTold };
  }

  /** Kings, then pairs, then the turn of the stock. */
  moves(position: PyramidPosition): Move[] {
    if (this.isWon(position)) return [];
    const moves: Move[] = this.removals(position);
    if (position.stock.length > 0) moves.push('deal');
    else if (!this.whyNoRedeal(position)) moves.push('redeal');
    return moves;
  }

  apply({ pyramid, stock, waste, pass, isTold }: PyramidPosition, move: Move): PyramidPosition {
    if (move === 'deal') return { pyramid, stock: stock.slice(1), waste: [...waste, stock[0]], pass, isTold };
    if (move === 'redeal') return { pyramid, stock: waste, waste: [], pass: pass + 1, isTold };
    const stays = (card: Card): boolean => !move.includes(card);
    return {
      pyramid: pyramid.map((card) => (card !== null && stays(card) ? card : null)),
      stock: stock.filter(stays),
      waste: waste.filter(stays),
      pass,
      isTold,
    };
  }

  status(position: PyramidPosition): Status {
    if (this.isWon(position)) return 'won';
    if (position.stock.length > 0 || this.moves(position).length > 0) return 'playing';
    return position.isTold && this.inPlay(position).some(isUnseen) ? 'playing' : 'lost';
  }

  score({ pyramid, stock, waste }: PyramidPosition): number {
    return DECK_SIZE - pyramid.filter(isCard).length - stock.length - waste.length;
  }

  judge(position: PyramidPosition, attempt: Move): Judgement {
    if (this.status(position) !== 'playing') return GAME_OVER;
    if (typeof attempt !== 'string') return this.judgeCards(position, attempt);
    const noDeal = position.stock.length === 0 && 'The stock is empty.';
    const reason = attempt === 'deal' ? noDeal : this.whyNoRedeal(position);
    return reason ? refuse('cannot-deal', reason) : LEGAL;
  }

  key({ pyramid, stock, waste, pass }: PyramidPosition): string {
    const ranks = [pyramid, stock, waste].map((cards) =>
      cards.map((card) => (card === null ? 0 : rankOf(card))),
    );
    return `${ranks.join('|')}|${this.rules.passes === 'unlimited' ? '' : pass}`;
  }

  view(position: PyramidPosition): PyramidView {
    const { pyramid, stock, waste, pass, isTold } = position;
    const shown = this.shownOfStock(position);
    const remembered = pass > 1 || isTold ? stock : shown;
    const rows = TRIANGLE.rows.map(
      (places, row): Zone => ({
        kind: 'row',
        name: `Row ${row + 1}`,
        cards: places.map((place) => pyramid[place]).filter(isCard),
      }),
    );
    return {
      zones: [
        ...rows,
        { kind: 'stock', name: 'Stock', cards: shown },
        { kind: 'waste', name: 'Waste', cards: waste },
      ],
      inPlay: this.inPlay(position),
      faceDown: stock.length - shown.length,
      unseen: isTold
        ? unseenAmong([...pyramid.filter(isCard), ...stock, ...waste])
        : inCardOrder(stock.slice(remembered.length)),
      told: isTold ? position : undefined,
      remembered,
      pyramid,
      waste,
      pass,
    };
  }

  sample({ pyramid, waste, pass, remembered, unseen, told }: PyramidView, random: Random): PyramidPosition {
    const shuffled = random.shuffle([...unseen]);
    if (told) return filledWith(this, told, shuffled);
    return { pyramid, stock: [...remembered, ...shuffled], waste, pass, isTold: false };
  }

  changeCards(position: PyramidPosition, change: (card: Card) => Card): PyramidPosition {
    const { pyramid, stock, waste } = position;
    return {
      ...position,
      pyramid: pyramid.map((card) => (card === null ? null : change(card))),
      stock: stock.map(change),
      waste: waste.map(change),
    };
  }

  /** The kings and pairs that can be taken now. */
  removals(position: PyramidPosition): (readonly Card[])[] {
    const free = this.freeCards(position);
    const groups = [...free.map((card) => [card]), ...pairsOf(free), ...this.overlaps(position)];
    return groups.filter((cards) => totalOf(cards) === TOTAL);
  }

  private isWon({ pyramid, stock, waste }: PyramidPosition): boolean {
    return pyramid[0] === null && (this.rules.goal === 'pyramid' || stock.length + waste.length === 0);
  }

  private shownOfStock({ stock }: PyramidPosition): Card[] {
    return stock.slice(0, this.rules.stockInPlay ? 1 : 0);
  }

  private freeCards(position: PyramidPosition): Card[] {
    const { pyramid, waste } = position;
    const uncovered = pyramid.filter((_, place) => COVERS[place].every((cover) => pyramid[cover] === null));
    return [...uncovered.filter(isCard), ...waste.slice(-1), ...this.shownOfStock(position)];
  }

  /** Where the rules let them pair: each card that one free card alone covers, with that card. */
  private overlaps(position: PyramidPosition): Card[][] {
    if (!this.rules.pairsWithCover) return [];
    const { pyramid } = position;
    const free = this.freeCards(position);
    return pyramid.flatMap((card, place) => {
      const covers = COVERS[place].map((cover) => pyramid[cover]).filter(isCard);
      return card !== null && covers.length === 1 && free.includes(covers[0]) ? [[card, covers[0]]] : [];
    });
  }

  private inPlay(position: PyramidPosition): Card[] {
    const halfCovered = this.overlaps(position).filter(
      (cards) => totalOf(cards) === TOTAL || isUnseen(cards[0]),
    );
    return [...this.freeCards(position), ...halfCovered.map(([card]) => card)];
  }

  private whyNoRedeal(position: PyramidPosition): string | undefined {
    const { stock, waste, pass } = position;
    const { passes } = this.rules;
    if (pass === passes) return passes === 1 ? 'This game has no redeal.' : 'This is the last pass.';
    if (stock.length > 0) return 'The stock is not empty yet.';
    if (waste.length === 0) return 'The waste is empty.';
    if (passes !== 'unlimited' || waste.some(isUnseen)) return undefined;
    // Without this, a game with unlimited passes could never be lost.
    const isOfUse = indexes(waste.length + 1).some(
      (dealt) =>
        this.removals({ ...position, waste: waste.slice(0, dealt), stock: waste.slice(dealt) }).length > 0,
    );
    return isOfUse ? undefined : 'Another pass would bring nothing to take.';
  }

  private judgeCards(position: PyramidPosition, cards: readonly Card[]): Judgement {
    const stray = refuseStrayCard(cards, this.inPlay(position), (card) => this.whyNotInPlay(position, card));
    if (stray) return stray;
    if (cards.length > 2) return refuse('wrong-total', 'Cards leave two at a time, or a king alone.');
    const ranks = cards.map(rankOf);
    if (sum(ranks) !== TOTAL) {
      if (cards.length === 2) return wrongTotal(ranks, [TOTAL]);
      if (cards.length === 0) return runningTotal(ranks);
      return { kind: 'partial', total: ranks[0], progress: `${ranks[0]} + ? = ${TOTAL}` };
    }
    const isOpen = this.removals(position).some((open) => open.every((card) => cards.includes(card)));
    return isOpen ? LEGAL : refuse('wrong-place', 'A covered card pairs only with the card that covers it.');
  }

  /** It says the same of a face-down card as of one that has gone, so asking gives nothing away. */
  private whyNotInPlay({ pyramid, waste }: PyramidPosition, card: Card): string {
    if (pyramid.includes(card)) return `${cardLabel(card)} is covered. Take the cards below it first.`;
    return waste.includes(card) ? `${cardLabel(card)} is under the top of the waste.` : notOnTable(card);
  }
}

const isCard = (card: Card | null): card is Card => card !== null;

const totalOf = (cards: readonly Card[]): number => cards.reduce((total, card) => total + rankOf(card), 0);
