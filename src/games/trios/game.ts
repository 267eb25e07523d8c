import { type Card, cardLabel, DECK_SIZE, type Deck, inCardOrder } from '../../cards/card.js';
import { isUnseen, unseenAmong } from '../../cards/unseen.js';
import { rectangle } from '../../reading/shape.js';
import { mapDensely } from '../../util/lists.js';
import type { Random } from '../../util/random.js';
import { filledWith } from '../filling.js';
import type { Game, Judgement, Shape, Status } from '../game.js';
import { GAME_OVER, LEGAL, notOnTable, refuse, refuseStrayCard, wrongTotal } from '../judging.js';
import { type Move, sameMove } from '../move.js';
import type { TrioRules } from '../rules.js';
import {
  type ForcedRun,
  nextPile,
  pileOfThree,
  type TrioPosition,
  type TrioState,
  type TrioView,
} from './position.js';
import { candidates, type Pile, pointsOf, sameValues, type Trio, totalOf, trioFinder } from './trio.js';
import { placesInWords } from './words.js';

const END_OF_PILE = 11;
const STILL_VISITING = 12;

const codeOf = (card: Card): number => (isUnseen(card) ? card : pointsOf(card));

export class TrioGame implements Game<TrioPosition, TrioView> {
  readonly shape: Shape;
  readonly scoring: Game['scoring'];
  readonly takeName = 'trio';
  readonly deals = true;
  readonly takesFallDue = true;
  readonly forgivesMisses: boolean;
  readonly passingIsPlay: boolean;
  readonly isForced: boolean;
  readonly isPureChance: boolean;
  readonly explainsLosses = false;
  readonly precision = 'values';
  /** Trios leave the game, and do not go under the hand. */
  readonly discards: boolean;
  /** There is one pile, which lies as a row and is called one. */
  readonly isRow: boolean;
  private readonly triosIn: (pile: Pile) => readonly Trio[];

  constructor(readonly rules: TrioRules) {
    this.discards = rules.taken === 'discarded';
    this.isRow = rules.piles === 1;
    const shape = rectangle(rules.piles, rules.piles * rules.openingRounds, 'Pile', 'Hand');
    this.shape = this.isRow ? { ...shape, rows: shape.columns } : shape;
    this.triosIn = trioFinder(rules);
    this.scoring = this.discards
      ? { most: DECK_SIZE - 1, unit: 'card' }
      : { most: rules.piles, unit: 'pile' };
    this.isForced = this.isPureChance = rules.choice === 'fixed';
    this.forgivesMisses = !this.isForced && !rules.missForfeits;
    this.passingIsPlay = this.discards && this.forgivesMisses;
  }

  areMates(): boolean {
    return false;
  }

  start(deck: Deck, isTold = false): TrioPosition {
    const cardsAt = (places: readonly number[]): Card[] => mapDensely(places, (place) => deck[place]);
    const piles = mapDensely(this.shape.columns, cardsAt);
    const hand = cardsAt(this.shape.rest);
    return this.arrive({
      piles,
      hand,
      visited: null,
      cardsDealt: DECK_SIZE - hand.length,
      missed: false,
      isTold,
    });
  }

  moves(position: TrioPosition): Move[] {
    if (position.repeats || position.awaitsCard) return [];
    const canDeal = position.hand.length > 0 && position.next !== null;
    if (position.due.length === 0) return canDeal ? ['deal'] : [];
    const moves: Move[] = position.due.slice();
    if (this.isForced) return moves;
    const whole = position.open.length > 0 && this.wholeTrio(position, position.next);
    if (whole) moves.push(whole);
    if (canDeal) moves.push('deal');
    return moves;
  }

  carefulMoves(position: TrioPosition): Move[] {
    return position.due.length > 0 && !position.repeats ? position.due.slice() : this.moves(position);
  }

  apply(position: TrioPosition, move: Move): TrioPosition {
    const { due } = position;
    const taken = move === 'deal' ? undefined : due.find((trio) => sameMove(trio, move));
    const isMiss = due.length > 0 && !taken && !this.passingIsPlay;
    const pile = (taken && position.open.length > 0 ? position.visited : position.next) as number;
    const piles = position.piles.slice();
    let { hand, cardsDealt } = position;
    const { isTold } = position;
    if (typeof move === 'string') {
      piles[pile] = piles[pile].toSpliced(piles[pile].length, 0, hand[0]);
      hand = hand.slice(1);
      cardsDealt++;
    } else {
      const [first, second, third] = taken ?? piles[pile];
      if (!this.discards) hand = hand.toSpliced(hand.length, 0, first, second, third);
      piles[pile] = piles[pile].filter((card) => card !== first && card !== second && card !== third);
    }
    const state = { piles, hand, visited: pile, cardsDealt, missed: position.missed || isMiss, isTold };
    const endsRun = this.discards || isMiss || due.length > 1 || piles[pile].length === 0;
    return this.arrive(state, endsRun ? undefined : position);
  }

  status(position: TrioPosition): Status {
    const isCleared = this.discards
      ? position.hand.length === 0 && this.score(position) === this.scoring.most
      : position.next === null;
    if (isCleared) return position.missed && this.rules.missForfeits ? 'lost' : 'won';
    if (position.repeats) return 'endless';
    return position.hand.length > 0 || position.due.length > 0 || position.awaitsCard ? 'playing' : 'lost';
  }

  score({ piles, hand }: TrioState): number {
    if (this.discards) return piles.reduce((gone, pile) => gone - pile.length, DECK_SIZE - hand.length);
    return piles.reduce((cleared, pile) => cleared + Number(pile.length === 0), 0);
  }

  judge(position: TrioPosition, attempt: Move): Judgement {
    if (this.status(position) !== 'playing') return GAME_OVER;
    if (attempt === 'redeal') return refuse('cannot-deal', 'This game has no redeal.');
    if (position.awaitsCard) return refuse('not-in-play', 'An unseen card may make a trio. Name it first.');
    if (attempt === 'deal' && position.hand.length === 0) return refuse('cannot-deal', 'The hand is empty.');
    const { due } = position;
    if (due.some((trio) => sameMove(trio, attempt))) return LEGAL;
    const unfinished = attempt !== 'deal' && this.judgeCards(position, attempt);
    if (unfinished) return unfinished;
    if (due.length === 0 || this.passingIsPlay) return LEGAL;
    if (this.rules.choice === 'free') return { kind: 'miss', overlooked: due[0] };
    return attempt === 'deal'
      ? refuse('cannot-deal', 'A trio is open, and these rules say it must be taken.')
      : refuse('wrong-place', `Another trio comes first. The order is ${placesInWords(this.rules, 'and')}.`);
  }

  key(position: TrioState): string {
    const codes =
      this.openIn(position).length > 0 ? [STILL_VISITING, position.visited ?? 0] : [nextPile(position) ?? 0];
    for (const pile of position.piles) {
      codes.push(END_OF_PILE);
      for (const card of pile) codes.push(codeOf(card));
    }
    codes.push(END_OF_PILE);
    for (const card of position.hand) codes.push(codeOf(card));
    return String.fromCharCode(...codes);
  }

  view(position: TrioPosition): TrioView {
    const { piles, hand, visited, cardsDealt, missed, isTold } = position;
    const unseenCount = isTold ? 0 : Math.max(0, DECK_SIZE - cardsDealt);
    return {
      zones: piles.map((cards, pile) => ({ kind: 'pile', name: this.pileName(pile), cards })),
      inPlay: this.inPlay(position),
      faceDown: hand.length,
      unseen: isTold ? unseenAmong([...piles.flat(), ...hand]) : inCardOrder(hand.slice(0, unseenCount)),
      told: isTold ? position : undefined,
      remembered: hand.slice(unseenCount),
      next: position.next,
      piles,
      visited,
      cardsDealt,
      missed,
    };
  }

  sample(view: TrioView, random: Random): TrioPosition {
    const { piles, visited, cardsDealt, missed, told } = view;
    const shuffled = random.shuffle([...view.unseen]);
    if (told) return filledWith<TrioPosition>(this, told, shuffled);
    return this.arrive({
      piles,
      hand: [...shuffled, ...view.remembered],
      visited,
      cardsDealt,
      missed,
      isTold: false,
    });
  }

  changeCards(position: TrioPosition, change: (card: Card) => Card): TrioPosition {
    const { visited, cardsDealt, missed, isTold } = position;
    const piles = mapDensely(position.piles, (pile) => mapDensely(pile, change));
    return this.arrive({
      piles,
      hand: mapDensely(position.hand, change),
      visited,
      cardsDealt,
      missed,
      isTold,
    });
  }

  /** The trios of which one must be taken now, in habit order. Any other move is a miss. */
  dueTrios(position: TrioPosition): readonly Trio[] {
    return position.due;
  }

  private pileName(pile: number): string {
    return this.isRow ? 'The row' : `Pile ${pile + 1}`;
  }

  private openIn({ piles, visited }: TrioState): readonly Trio[] {
    return visited === null ? [] : this.triosIn(piles[visited]);
  }

  private wholeTrio(state: TrioState, next: number | null): Trio | undefined {
    const pile = pileOfThree(state, next);
    return pile && this.triosIn(pile).length > 0 ? pile : undefined;
  }

  /** Completes a position. `before` is the one that led to it, unless a new run starts here. */
  arrive(state: TrioState, before?: TrioPosition): TrioPosition {
    const { piles, hand, visited, cardsDealt, missed, isTold } = state;
    const awaitsCard = isTold === true && this.inPlay(state).some(isUnseen);
    const open = awaitsCard ? [] : this.openIn(state);
    // Where trios are discarded, the last pile may run empty and is dealt to still.
    const next = nextPile(state) ?? (this.discards ? visited : null);
    const whole = open.length === 0 && !awaitsCard && this.wholeTrio(state, next);
    const due = whole ? [whole] : open;
    const run = before?.run ?? { states: [], stride: 4 * (piles.length - this.score(state)) };
    const step = before ? before.step + 1 : 0;
    if (step === run.states.length) run.states.push(state);
    const repeats = this.repeats(run, step);
    return {
      piles,
      hand,
      visited,
      cardsDealt,
      missed,
      isTold,
      next,
      open,
      due,
      awaitsCard,
      run,
      step,
      repeats,
    };
  }

  private repeats({ states, stride }: ForcedRun, step: number): boolean {
    const state = states[step];
    for (let back = stride; back > 0 && back <= step; back += stride) {
      const earlier = states[step - back];
      if (sameValues(earlier.hand, state.hand) && this.key(earlier) === this.key(state)) return true;
    }
    return false;
  }

  /** Every three cards that lie where a trio could be taken now. */
  private reachable(state: TrioState): Trio[] {
    const whole = pileOfThree(state, nextPile(state));
    const ends = state.visited === null ? [] : candidates(this.rules, state.piles[state.visited]);
    return whole ? [...ends, whole] : ends;
  }

  private inPlay(state: TrioState): Card[] {
    return [...new Set(this.reachable(state).flat())];
  }

  /** Undefined when the cards are a whole trio within reach. */
  private judgeCards(position: TrioPosition, cards: readonly Card[]): Judgement | undefined {
    const stray = refuseStrayCard(cards, this.inPlay(position), (card) => this.whyNotInPlay(position, card));
    if (stray) return stray;
    if (!this.reachable(position).some((trio) => cards.every((card) => trio.includes(card)))) {
      return refuse(
        'wrong-place',
        `A trio comes from the ends of ${this.isRow ? 'the row' : 'one pile'}: ${placesInWords(this.rules, 'or')}.`,
      );
    }
    if (cards.length < 3) {
      const progress = cards.length > 0 ? [...cards.map(pointsOf), '?', '?'].slice(0, 3).join(' + ') : '';
      return { kind: 'partial', total: totalOf(cards), progress };
    }
    return this.rules.totals.includes(totalOf(cards))
      ? undefined
      : wrongTotal(cards.map(pointsOf), this.rules.totals);
  }

  private whyNotInPlay({ piles, visited }: TrioState, card: Card): string {
    const pile = piles.findIndex((cards) => cards.includes(card));
    if (pile < 0) return notOnTable(card);
    const name = this.pileName(pile);
    if (piles[pile].length < 3) return `${name} has too few cards for a trio.`;
    if (pile !== visited) return `${name} has to wait for ${this.isRow ? 'a card to be dealt' : 'its turn'}.`;
    return `${cardLabel(card)} is too far from the ends of ${this.isRow ? 'the row' : 'its pile'}.`;
  }
}
