import { type Card, DECK_SIZE, type Deck, inCardOrder, rankOf } from '../../cards/card.js';
import { isSeen, isUnseen, unseenAmong } from '../../cards/unseen.js';
import { rectangle } from '../../reading/shape.js';
import { isPartOf, sum } from '../../util/lists.js';
import type { Random } from '../../util/random.js';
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
import type { GridRules } from '../rules.js';
import { Groups } from './groups.js';
import { notAdded, setsWith } from './words.js';

export interface GridPosition {
  /** Null for a gap, once the stock has run out. */
  readonly places: readonly (Card | null)[];
  /** Its top card first. */
  readonly stock: readonly Card[];
  /** The player told it, and so knows every card but the tokens. */
  readonly isTold?: boolean;
}

/** Each place is a zone. */
export interface GridView extends View, Pick<GridPosition, 'places'> {
  readonly told?: GridPosition;
}

export class GridGame implements Game<GridPosition, GridView> {
  readonly shape: Shape;
  readonly scoring = { most: DECK_SIZE, unit: 'card' };
  readonly takeName = 'group';
  readonly deals = false;
  readonly forgivesMisses = false;
  readonly isForced = false;
  readonly isPureChance: boolean;
  readonly explainsLosses = false;
  readonly precision: Game['precision'];
  readonly groups: Groups;

  constructor(readonly rules: GridRules) {
    this.shape = rectangle(widthFor(rules.places), rules.places, 'Column', 'Stock');
    this.precision = rules.sets.some(({ suits }) => suits === 'same') ? 'suits' : 'ranks';
    this.groups = new Groups(rules);
    this.isPureChance = this.groups.certain.size === this.groups.all.length;
  }

  areMates(first: Card, second: Card): boolean {
    return (
      this.rules.groupSize === 2 && this.groups.openIn([first, second]).some(({ length }) => length === 2)
    );
  }

  start(deck: Deck, isTold = false): GridPosition {
    return { places: deck.slice(0, this.rules.places), stock: deck.slice(this.rules.places), isTold };
  }

  moves(position: GridPosition): Move[] {
    const cards = onTable(position);
    return this.groups.openIn(cards).flatMap((group) => this.groups.waysToMake(group, cards));
  }

  apply({ places, stock, isTold }: GridPosition, move: Move): GridPosition {
    const taken = cardsOf(move);
    let dealt = 0;
    return {
      places: places.map((card) => (card !== null && taken.includes(card) ? (stock[dealt++] ?? null) : card)),
      stock: stock.slice(dealt),
      isTold,
    };
  }

  status(position: GridPosition): Status {
    const cards = onTable(position);
    if (position.isTold && placed(position).some(isUnseen)) return 'playing';
    if (cards.length === 0) return 'won';
    return this.groups.isAnyOpenIn(cards) ? 'playing' : 'lost';
  }

  score(position: GridPosition): number {
    return DECK_SIZE - placed(position).length - position.stock.length;
  }

  judge(position: GridPosition, attempt: Move): Judgement {
    if (this.status(position) !== 'playing') return GAME_OVER;
    if (typeof attempt === 'string') return refuse('cannot-deal', 'The gaps are refilled for you.');
    const stray = refuseStrayCard(attempt, onTable(position), notOnTable);
    if (stray) return stray;
    const inSet = attempt.find((card) => !this.groups.adding.includes(rankOf(card)));
    return inSet === undefined ? this.judgeSum(attempt.map(rankOf)) : this.judgeSet(attempt, inSet);
  }

  key(position: GridPosition): string {
    const { groups } = this;
    return `${groups.groupOf(onTable(position))}|${position.stock.map((card) => groups.classes[card])}`;
  }

  view(position: GridPosition): GridView {
    const { places, stock, isTold } = position;
    return {
      zones: places.map((card, place) => ({
        kind: 'place',
        name: `Place ${place + 1}`,
        cards: card === null ? [] : [card],
      })),
      inPlay: placed(position),
      faceDown: stock.length,
      unseen: isTold ? unseenAmong([...placed(position), ...stock]) : inCardOrder(stock),
      told: isTold ? position : undefined,
      places,
    };
  }

  sample({ places, unseen, told }: GridView, random: Random): GridPosition {
    const shuffled = random.shuffle([...unseen]);
    return told ? filledWith(this, told, shuffled) : { places, stock: shuffled, isTold: false };
  }

  changeCards({ places, stock, isTold }: GridPosition, change: (card: Card) => Card): GridPosition {
    return {
      places: places.map((card) => (card === null ? null : change(card))),
      stock: stock.map(change),
      isTold,
    };
  }

  private judgeSum(ranks: readonly number[]): Judgement {
    const { total, groupSize } = this.rules;
    const room = groupSize === 'any' ? Infinity : groupSize - ranks.length;
    if (room < 0) return refuse('wrong-total', `No more than ${groupSize} cards may be added up.`);
    if (sum(ranks) === total) return LEGAL;
    return sum(ranks) < total && room > 0 ? runningTotal(ranks) : wrongTotal(ranks, [total]);
  }

  private judgeSet(cards: readonly Card[], inSet: Card): Judgement {
    const held = this.groups.groupOf(cards);
    const set = this.groups.sets.find((group) => isPartOf(held, group));
    const wanted = setsWith(this.rules, rankOf(inSet));
    if (!set) {
      const isSum = cards.some((card) => this.groups.adding.includes(rankOf(card)));
      const fault = isSum ? notAdded([rankOf(inSet)]) : 'Those do not go together.';
      return refuse('wrong-total', `${fault} Take ${wanted}.`);
    }
    return set.length === cards.length ? LEGAL : { kind: 'partial', total: null, progress: `Take ${wanted}` };
  }
}

const placed = ({ places }: GridPosition): Card[] => places.filter((card) => card !== null);

/** Those that have been seen. */
export const onTable = ({ places }: GridPosition): Card[] =>
  places.filter((card): card is Card => card !== null && isSeen(card));

/** Near to a square, with full rows if five or fewer across can give them. */
function widthFor(places: number): number {
  const side = Math.sqrt(places);
  const even = [3, 4, 5].find((width) => width >= side && places % width === 0);
  return even ?? Math.min(5, Math.ceil(places / Math.floor(side)));
}
