import type { Deck } from '../cards/card.js';
import { bestOnShuffles, randomFromView } from '../coach/chances.js';
import type { Expert, PlayedOut, Stage } from '../games/expert.js';
import { hasSecrets } from '../games/filling.js';
import type { Position } from '../games/game.js';
import { carefulMoves } from '../games/judging.js';
import type { Move } from '../games/move.js';
import { solve } from '../games/solve.js';
import type { Budget, Limit } from '../games/solver.js';
import { type AutoGame, autoplay, type Chooser, MOST_AUTOMATIC_MOVES } from '../play/autoplay.js';
import { badOption, quote } from '../util/errors.js';
import { Random, seedFrom } from '../util/random.js';
import type { Task } from '../util/task.js';
import { listed } from '../util/words.js';

export interface PlayerGame extends AutoGame {
  /** What stopped the search that would have led the player, so that its loss proves nothing. */
  readonly limit?: Limit;
}

export interface Player {
  readonly name: string;
  play(deck: Deck, budget: Budget): Task<PlayerGame>;
  /** How that game ends, if the mechanic has a fast path there. */
  playOut?(deck: Deck): PlayedOut | undefined;
}

const FAIR_SHUFFLES = 30;
const FAIR_POSITIONS_A_SHUFFLE = 1000;

export const playerNames = (expert: Expert): string[] => [
  'perfect',
  'fair',
  ...(expert.methodMove ? ['method', 'method-1', 'method-2'] : []),
  expert.simplePlayer,
  'random',
];

/** `simple` stands for the game's own simple player. */
export function createPlayer(expert: Expert, wanted: string): Player {
  const name = wanted === 'simple' ? expert.simplePlayer : wanted;
  if (!playerNames(expert).includes(name)) {
    const names = listed(playerNames(expert), 'or');
    throw badOption(`This game has no player called ${quote(wanted)}. Choose ${names}.`);
  }
  const { game } = expert;
  const chooserFor = CHOOSERS[name] ?? simpleChooser;
  return {
    name,
    *play(deck, budget): Task<PlayerGame> {
      const follower = new WinFollower(expert, budget);
      const choose = chooserFor(expert, new Random(seedFrom(deck)), follower);
      const { outcome, score, moves, end } = yield* autoplay(game, game.start(deck), choose);
      return { outcome, score, moves, end, limit: outcome === 'won' ? undefined : follower.limit };
    },
    playOut(deck): PlayedOut | undefined {
      if (name === expert.simplePlayer) return expert.playOut?.(deck);
      if (name !== 'random') return undefined;
      return expert.playOutAtRandom?.(deck, new Random(seedFrom(deck)), MOST_AUTOMATIC_MOVES);
    },
  };
}

/**
 * Each makes the chooser for one game. Random choices are seeded by the deck, but those of `fair` by what it has
 * seen, so that its play cannot depend on unseen cards.
 */
const CHOOSERS: Readonly<Record<string, (expert: Expert, random: Random, follower: WinFollower) => Chooser>> =
  {
    perfect: (_, random, follower) => (position) => follower.next(position, () => random),
    fair: (expert, _, follower) => (position) => fairMove(expert, position, follower),
    method: (expert) => methodChooser(expert),
    'method-1': (expert) => methodChooser(expert, 1),
    'method-2': (expert) => methodChooser(expert, 2),
    random: (expert, random) => (position) => random.pick(carefulMoves(expert.game, position)),
  };

/** A player's choices from any position on, for a caller that makes the moves itself. */
export function createChooser(expert: Expert, wanted: string, random: Random, budget: Budget): Chooser {
  const chooserFor = CHOOSERS[createPlayer(expert, wanted).name] ?? simpleChooser;
  return chooserFor(expert, random, new WinFollower(expert, budget));
}

function methodChooser(expert: Expert, stage?: Stage): Chooser {
  return (position) => expert.methodMove?.(position, stage).move ?? null;
}

/** Solves once, then follows the win. If there is none, it goes on by ordinary play. */
class WinFollower {
  limit: Limit | undefined;
  private line: Move[] | undefined;

  constructor(
    private readonly expert: Expert,
    readonly budget: Budget,
  ) {}

  *next(position: Position, randomness: () => Random): Task<Move> {
    if (!this.line) {
      const { moves, limit } = yield* solve(this.expert, position, this.budget);
      this.limit = limit;
      this.line = moves.toReversed();
    }
    return this.line.pop() ?? this.expert.simpleMove(position, randomness());
  }
}

function* fairMove(expert: Expert, position: Position, follower: WinFollower): Task<Move> {
  const view = expert.game.view(position);
  if (!hasSecrets(view)) return yield* follower.next(position, () => randomFromView(view));
  const choices = expert.choices(position);
  if (choices.length === 1) return choices[0];
  const { budget } = follower;
  const positions = Math.min(budget.positions, FAIR_POSITIONS_A_SHUFFLE);
  const effort = { shuffles: FAIR_SHUFFLES, budget: { ...budget, positions } };
  return yield* bestOnShuffles(expert, view, choices, effort);
}

/** A simple player would choose the same way for ever, so it stops at the first position that comes back. */
function simpleChooser(expert: Expert, random: Random): Chooser {
  // Where no cards are turned, every move takes some away for good.
  if (!expert.game.deals) return (position) => expert.simpleMove(position, random);
  const seen = new Set<string>();
  return (position) =>
    seen.size < seen.add(expert.game.key(position)).size ? expert.simpleMove(position, random) : null;
}
