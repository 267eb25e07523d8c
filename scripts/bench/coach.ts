import type { Expert } from '../../src/games/expert.js';
import { indexes } from '../../src/util/lists.js';
import { Random } from '../../src/util/random.js';
import { playAtRandom } from '../../test/support/random-play.js';
import {
  findPuzzle,
  hasPuzzles,
  hasSecrets,
  hint,
  numberedDeck,
  outlook,
  PUZZLE_LEVELS,
  runToEnd,
} from './built.js';

export interface Measurement extends Latency {
  readonly job: string;
  /** For the 99th percentile, in milliseconds. */
  readonly target: number;
}

const DEALS = 1000;

/** Each deal is played at random, and asked about at its opening and at one later position. */
export function* measureCoach(expert: Expert): Generator<Measurement> {
  const { game } = expert;
  const random = new Random(1);
  const games = indexes(DEALS).map(
    (index) => playAtRandom(game, numberedDeck('', index + 1), random).positions,
  );
  const histories = games.flatMap((all) => [all.slice(0, 1), all.slice(0, 1 + random.below(all.length))]);
  const positions = histories.map((history) => history[history.length - 1]);
  yield {
    job: 'exact hint',
    target: 50,
    ...measureLatency(positions, (position) => runToEnd(hint(expert, position, { peek: true }))),
  };
  yield {
    job: 'outlook',
    target: 50,
    ...measureLatency(histories, (history) => runToEnd(outlook(expert, history))),
  };

  // A fair hint with nothing to choose is instant, and would flatter the figure.
  const choices = games.flatMap((all) =>
    all.filter((position) => hasSecrets(game.view(position)) && expert.choices(position).length > 1),
  );
  if (choices.length === 0) return;
  yield {
    job: 'fair hint',
    target: 300,
    ...measureLatency(choices.slice(0, DEALS), (position) => runToEnd(hint(expert, position))),
  };
}

const PUZZLES = 330;

export function* measurePuzzles(expert: Expert): Generator<Measurement> {
  if (!hasPuzzles(expert.game)) return;
  for (const level of PUZZLE_LEVELS) {
    yield {
      job: `puzzle, level ${level}`,
      target: 300,
      ...measureLatency(indexes(PUZZLES), (index) => runToEnd(findPuzzle(expert, level, index + 1))),
    };
  }
}

interface Latency {
  readonly calls: number;
  /** In milliseconds. */
  readonly median: number;
  readonly p99: number;
  readonly worst: number;
}

const WARM_UP_CALLS = 30;

/** Times one call for each input, after the first few, which only warm the code up. */
function measureLatency<Input>(inputs: readonly Input[], call: (input: Input) => unknown): Latency {
  const times = inputs
    .map((input) => {
      const started = performance.now();
      call(input);
      return performance.now() - started;
    })
    .slice(WARM_UP_CALLS)
    .sort((first, second) => first - second);
  const percentile = (share: number): number => times[Math.ceil(share * times.length) - 1];
  return { calls: times.length, median: percentile(0.5), p99: percentile(0.99), worst: percentile(1) };
}
