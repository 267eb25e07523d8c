import { batch, signal } from '@preact/signals';
import type { Card } from '../../../cards/card.js';
import { sameMove } from '../../../games/move.js';
import { candidates, type Trio } from '../../../games/trios/trio.js';
import { countByPlace } from '../../../play/due-takes.js';
import { type Spotting, summariseSpotting } from '../../../progress/practice/spotting.js';
import type { Random } from '../../../util/random.js';
import type { Page } from '../../shared/page.js';
import { type RoundSoFar, saveRound } from './kept-round.js';
import { type Attempt, nextQuestion, RULES } from './piles.js';

export const PILES_IN_ROUND = 12;

export const unfound = ({ trios, found }: Attempt): Trio[] => trios.filter((trio) => !found.includes(trio));

/** One round of the drill. Every answer is recorded as it is given, and the round is kept until it is over. */
export class Round {
  /** The piles that have been put away. */
  readonly past = signal<readonly Attempt[]>([]);
  /** Undefined once the round is over. */
  readonly turn = signal<Attempt | undefined>(undefined);
  /** Spent looking at piles, not reading corrections. */
  readonly seconds = signal(0);
  private readonly id: string;
  private answers = 0;

  constructor(
    private readonly page: Page,
    private readonly random: Random,
    readonly isTimed: boolean,
    soFar?: RoundSoFar,
  ) {
    this.id = `drill ${Date.now().toString(36)} ${random.below(2 ** 30).toString(36)}`;
    if (soFar)
      [this.past.value, this.turn.value, this.seconds.value] = [soFar.past, soFar.turn, soFar.seconds];
    else this.ask();
    this.turn.subscribe(() => this.save());
  }

  /** It is saved at every tap, but the time since the last one is not. */
  save(): void {
    const [past, turn, seconds] = [this.past.peek(), this.turn.peek(), this.seconds.peek()];
    saveRound(this.page, this.isTimed, turn && { past, turn, seconds });
  }

  tap(card: Card): void {
    const turn = this.turn.value;
    if (!turn || turn.verdict) return;
    const selected = turn.selected.includes(card)
      ? turn.selected.filter((other) => other !== card)
      : [...turn.selected, card];
    const lieTogether = candidates(RULES, turn.pile).some((three) =>
      selected.every((each) => three.includes(each)),
    );
    if (!lieTogether) this.turn.value = { ...turn, slip: 'out-of-reach' };
    else if (selected.length < 3) this.turn.value = { ...turn, selected, slip: undefined };
    else this.judge({ ...turn, selected: [], slip: undefined }, selected);
  }

  /** The player sees no trio, or no other. It is asked after every find, so nothing tells how many there are. */
  seeNoMore(): void {
    const turn = this.turn.value;
    if (turn && !turn.verdict) this.settle(turn);
  }

  /** Puts away a pile that has its verdict. */
  goOn(): void {
    const turn = this.turn.value;
    if (!turn?.verdict) return;
    batch(() => {
      this.past.value = [...this.past.value, turn];
      this.ask();
    });
  }

  tick(seconds: number): void {
    if (this.turn.value && !this.turn.value.verdict) this.seconds.value += seconds;
  }

  private ask(): void {
    this.turn.value =
      this.past.value.length < PILES_IN_ROUND
        ? {
            ...nextQuestion(this.random, summariseSpotting(this.page.storage.practice.of('spotting'))),
            selected: [],
            found: [],
          }
        : undefined;
  }

  private judge(turn: Attempt, cards: Trio): void {
    const trio = turn.trios.find((each) => sameMove(each, cards));
    if (!trio) this.settle({ ...turn, miscounted: cards });
    else if (turn.found.includes(trio)) this.turn.value = { ...turn, slip: 'found-already' };
    else {
      this.turn.value = { ...turn, found: [...turn.found, trio] };
      this.note(turn, [trio], [trio]);
    }
  }

  private settle(turn: Attempt): void {
    const missed = unfound(turn);
    const verdict = missed.length > 0 || turn.miscounted ? 'wrong' : 'right';
    const rightBefore = this.past.value.filter((each) => each.verdict === 'right').length;
    const setsTime = this.isTimed && verdict === 'right' && rightBefore === PILES_IN_ROUND - 1;
    this.note(turn, missed, [], {
      pile: verdict,
      ...(setsTime && { roundSeconds: Math.floor(this.seconds.value) }),
    });
    batch(() => {
      this.turn.value = { ...turn, selected: [], slip: undefined, verdict };
      if (verdict === 'right') this.goOn();
    });
  }

  private note(turn: Attempt, open: Trio[], caught: Trio[], more?: Partial<Spotting>): void {
    const byPlace = (trios: Trio[]): number[] => countByPlace(trios.map((trio) => [trio, turn.pile]));
    void this.page.storage.practice.note({
      id: `${this.id} ${this.answers++}`,
      at: Date.now(),
      kind: 'spotting',
      source: 'drill',
      open: byPlace(open),
      caught: byPlace(caught),
      ...(turn.isAimed && { isAimed: true }),
      ...more,
    });
  }
}
