import { DECK_SIZE, type Deck } from '../../../cards/card.js';
import { isSeen, isUnseen } from '../../../cards/unseen.js';
import type { Random } from '../../../util/random.js';
import { MARGIN_DEVIATIONS, type PlayedChance, type PlayedOut, type Playouts } from '../../expert.js';
import { cardsOf, type Move } from '../../move.js';
import type { TrioRules } from '../../rules.js';
import type { TrioView } from '../position.js';
import { pointsOf } from '../trio.js';
import { DiscardExpert } from './expert.js';
import { PackedRow } from './packed-row.js';
import { RowSolver } from './row-solver.js';

/** With this many cards to come, every order of them is tried. Each card more takes eight times as long. */
const MOST_CARDS_RECKONED = 8;
const PLAYOUTS_A_BATCH = 200;

/** Decade, and house rules like it. An opening of more than three cards could hide a trio that may not yet be taken. */
export const isFreeRow = ({ piles, openingRounds, choice, missForfeits, taken }: TrioRules): boolean =>
  piles === 1 && taken === 'discarded' && choice === 'free' && !missForfeits && openingRounds <= 3;

export class RowExpert extends DiscardExpert {
  private readonly packed = new PackedRow(this.game.rules);

  override createSolver(): RowSolver {
    return new RowSolver(this.game);
  }

  playOut(deck: Deck): PlayedOut {
    const left = this.packed.leftByHabit([], deck.map(pointsOf));
    return { outcome: left === 1 ? 'won' : 'lost', score: DECK_SIZE - left };
  }

  /** A move is worth the best row that it can leave for the next deal. */
  playedChances(
    view: TrioView,
    moves: readonly Move[],
    random: Random,
    playouts: Playouts,
  ): PlayedChance[] | undefined {
    const { packed } = this;
    const [row] = view.piles;
    if (!row.every(isSeen) || !view.remembered.every(isUnseen)) return undefined;
    const hand = view.unseen.map(pointsOf);
    const rowsAfter = moves.map((move) => {
      const points = row.filter((card) => !cardsOf(move).includes(card)).map(pointsOf);
      return move === 'deal'
        ? [points]
        : packed.spansOf(points).map(({ first, end }) => points.slice(first, end));
    });
    if (hand.length > MOST_CARDS_RECKONED) return this.byPlayingOut(rowsAfter, hand, random, playouts);
    return rowsAfter.map((rows) => ({
      chance: Math.max(...rows.map((points) => packed.chanceOnDealing(points, hand))),
      margin: 0,
    }));
  }

  /** Every row meets the same shuffles, and is played out by habit. */
  private byPlayingOut(
    rowsAfter: readonly (readonly number[])[][],
    hand: number[],
    random: Random,
    { least, most }: Playouts,
  ): PlayedChance[] {
    const trials = rowsAfter.map((rows) => rows.map((points) => ({ points, wins: 0 })));
    const all = trials.flat();
    for (let played = PLAYOUTS_A_BATCH; ; played += PLAYOUTS_A_BATCH) {
      for (let count = 0; count < PLAYOUTS_A_BATCH; count++) {
        random.shuffle(hand);
        for (const trial of all) if (this.packed.leftByHabit(trial.points, hand) === 1) trial.wins++;
      }
      const wins = trials.map((own) => Math.max(...own.map((trial) => trial.wins)));
      const [best, second = 0] = wins.toSorted((one, other) => other - one);
      const isClear = best - second > MARGIN_DEVIATIONS * Math.sqrt(best + second);
      if (played >= most || (played >= least && isClear))
        return wins.map((won) => ({
          chance: won / played,
          // The 1 keeps a sample with no wins from passing for a certainty.
          margin: (MARGIN_DEVIATIONS * Math.sqrt(won * (1 - won / played) + 1)) / played,
        }));
    }
  }
}
