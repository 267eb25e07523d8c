import { type Card, cardLabel, DECK_SIZE, type Deck, inCardOrder } from '../../cards/card.js';
import type { Random } from '../../cards/random.js';
import { rectangle } from '../../cards/shape.js';
import type { Game, Judgement, Passage, Shape, Status } from '../game.js';
import {
  GAME_OVER,
  LEGAL,
  notOnTable,
  refuse,
  refuseStrayCard,
  runningTotal,
  wrongTotal,
} from '../judging.js';
import { type Move, sameMove } from '../move.js';
import type { TrioRules } from '../rules.js';
import { nextPile, nextPileOfThree, type TrioPosition, type TrioState, type TrioView } from './position.js';
import { candidates, openTrios, pointsOf, type Trio, totalOf } from './trio.js';
import { describeTrios, placesInWords } from './words.js';

const END_OF_PILE = 11;
const STILL_VISITING = 12;

export class TrioGame implements Game<TrioPosition, TrioView> {
  readonly shape: Shape;
  readonly scoring: Game['scoring'];
  readonly takeName = 'trio';
  readonly deals = true;
  readonly forgivesMisses: boolean;
  readonly isForced: boolean;
  readonly isPureChance: boolean;
  readonly explainsLosses = false;
  readonly precision = 'values';

  constructor(readonly rules: TrioRules) {
    this.shape = rectangle(rules.piles, rules.piles * rules.openingRounds, 'Pile', 'Hand');
    this.scoring = { most: rules.piles, unit: 'pile' };
    this.isForced = this.isPureChance = rules.choice === 'fixed';
    this.forgivesMisses = !this.isForced && !rules.missForfeits;
  }

  describe(): Passage[] {
    return describeTrios(this.rules);
  }

  areMates(): boolean {
    return false;
  }

  start(deck: Deck): TrioPosition {
    const piles = this.shape.columns.map((places) => places.map((place) => deck[place]));
    const hand = this.shape.rest.map((place) => deck[place]);
    return this.arrive({ piles, hand, visited: null, cardsDealt: DECK_SIZE - hand.length, missed: false });
  }

  moves(position: TrioPosition): Move[] {
    if (position.repeats) return [];
    const moves: Move[] = [...this.dueTrios(position)];
    if (this.rules.choice === 'fixed' && moves.length > 0) return moves;
    const whole = position.open.length > 0 && this.wholeTrio(position);
    if (whole) moves.push(whole);
    if (position.hand.length > 0 && nextPile(position) !== null) moves.push('deal');
    return moves;
  }

  apply(position: TrioPosition, move: Move): TrioPosition {
    const due = this.dueTrios(position);
    const taken = due.find((trio) => sameMove(trio, move));
    const isMiss = due.length > 0 && !taken;
    const pile = (taken && position.open.length > 0 ? position.visited : nextPile(position)) as number;
    const piles = [...position.piles];
    let { hand, cardsDealt } = position;
    if (typeof move === 'string') {
      piles[pile] = [...piles[pile], hand[0]];
      hand = hand.slice(1);
      cardsDealt++;
    } else {
      hand = hand.concat(taken ?? piles[pile]);
      piles[pile] = piles[pile].filter((card) => !move.includes(card));
    }
    const state = { piles, hand, visited: pile, cardsDealt, missed: position.missed || isMiss };
    return this.arrive(state, isMiss || due.length > 1 ? undefined : position);
  }

  status(position: TrioPosition): Status {
    if (nextPile(position) === null) return position.missed && this.rules.missForfeits ? 'lost' : 'won';
    if (position.repeats) return 'endless';
    return position.hand.length > 0 || this.dueTrios(position).length > 0 ? 'playing' : 'lost';
  }

  score(position: TrioPosition): number {
    return position.piles.filter((pile) => pile.length === 0).length;
  }

  judge(position: TrioPosition, attempt: Move): Judgement {
    if (this.status(position) !== 'playing') return GAME_OVER;
    if (attempt === 'redeal') return refuse('cannot-deal', 'This game has no redeal.');
    if (attempt === 'deal' && position.hand.length === 0) return refuse('cannot-deal', 'The hand is empty.');
    const unfinished = attempt !== 'deal' && this.judgeCards(position, attempt);
    if (unfinished) return unfinished;
    const due = this.dueTrios(position);
    if (due.length === 0 || due.some((trio) => sameMove(trio, attempt))) return LEGAL;
    if (this.rules.choice === 'free') return { kind: 'miss', overlooked: due[0] };
    return attempt === 'deal'
      ? refuse('cannot-deal', 'A trio is open, and these rules say it must be taken.')
      : refuse('wrong-place', `Another trio comes first. The order is ${placesInWords(this.rules, 'and')}.`);
  }

  key(position: TrioState & Pick<TrioPosition, 'open'>): string {
    const codes =
      position.open.length > 0 ? [STILL_VISITING, position.visited ?? 0] : [nextPile(position) ?? 0];
    for (const pile of position.piles) {
      codes.push(END_OF_PILE);
      for (const card of pile) codes.push(pointsOf(card));
    }
    codes.push(END_OF_PILE);
    for (const card of position.hand) codes.push(pointsOf(card));
    return String.fromCharCode(...codes);
  }

  view(position: TrioPosition): TrioView {
    const { piles, hand, visited, cardsDealt, missed } = position;
    const unseenCount = Math.max(0, DECK_SIZE - cardsDealt);
    return {
      zones: piles.map((cards, pile) => ({ kind: 'pile', name: `Pile ${pile + 1}`, cards })),
      inPlay: this.inPlay(position),
      faceDown: hand.length,
      unseen: inCardOrder(hand.slice(0, unseenCount)),
      remembered: hand.slice(unseenCount),
      next: nextPile(position),
      piles,
      visited,
      cardsDealt,
      missed,
    };
  }

  sample(view: TrioView, random: Random): TrioPosition {
    const { piles, visited, cardsDealt, missed } = view;
    const hand = [...random.shuffle([...view.unseen]), ...view.remembered];
    return this.arrive({ piles, hand, visited, cardsDealt, missed });
  }

  /** The trios of which one must be taken now, in habit order. Any other move is a miss. */
  dueTrios(position: TrioPosition): readonly Trio[] {
    if (position.open.length > 0) return position.open;
    const whole = this.wholeTrio(position);
    return whole ? [whole] : [];
  }

  private wholeTrio(state: TrioState): Trio | undefined {
    const pile = nextPileOfThree(state);
    return pile && openTrios(this.rules, pile)[0];
  }

  /** Completes a position. `before` is the one that led to it, unless a choice or a miss did. */
  private arrive(state: TrioState, before?: TrioPosition): TrioPosition {
    const { piles, hand, visited, cardsDealt, missed } = state;
    const open = visited === null ? [] : openTrios(this.rules, piles[visited]);
    const run = before?.run ?? new Map<string, number>();
    const step = before ? before.step + 1 : 0;
    const position = { piles, hand, visited, cardsDealt, missed, open, run, step, repeats: false };
    const key = this.key(position);
    const firstStep = run.get(key);
    if (firstStep === undefined) run.set(key, step);
    else position.repeats = firstStep < step;
    return position;
  }

  /** Every three cards that lie where a trio could be taken now. */
  private reachable(state: TrioState): Trio[] {
    const whole = nextPileOfThree(state);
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
        `A trio comes from the ends of one pile: ${placesInWords(this.rules, 'or')}.`,
      );
    }
    if (cards.length < 3) return runningTotal(cards.map(pointsOf));
    return this.rules.totals.includes(totalOf(cards))
      ? undefined
      : wrongTotal(cards.map(pointsOf), this.rules.totals);
  }

  private whyNotInPlay({ piles, visited }: TrioState, card: Card): string {
    const pile = piles.findIndex((cards) => cards.includes(card));
    if (pile < 0) return notOnTable(card);
    if (piles[pile].length < 3) return `Pile ${pile + 1} has too few cards for a trio.`;
    if (pile !== visited) return `Pile ${pile + 1} has to wait for its turn.`;
    return `${cardLabel(card)} is too far from the ends of its pile.`;
  }
}
