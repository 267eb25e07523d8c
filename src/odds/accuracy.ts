import { sum } from '../util/lists.js';
import published from './published.json' with { type: 'json' };

/**
 * The chance of winning 10-20-30 by habit, for a player who catches this share of trios, from 0 to 1. One miss
 * forfeits the game, so a win that takes n trios survives only if all n are caught.
 */
export function winRateAtAccuracy(accuracy: number): number {
  if (!(accuracy >= 0 && accuracy <= 1)) throw new RangeError(`An accuracy is from 0 to 1, not ${accuracy}.`);
  const { deals, winsByTrios } = published.studies['10-20-30']['Habit, by the trios in a win'];
  return sum(winsByTrios.map((wins, trios) => wins * accuracy ** trios)) / deals;
}
