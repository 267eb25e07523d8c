import type { Deck } from '../../cards/card.js';
import { distinctBy } from '../../util/lists.js';
import type { Random } from '../../util/random.js';
import type { Task } from '../../util/task.js';
import type { Consolation, Expert, PlayedOut } from '../expert.js';
import type { Move } from '../move.js';
import type { TrioRules } from '../rules.js';
import { inSlices } from '../solve.js';
import type { Budget } from '../solver.js';
import { DecisionSearch } from './decision-search.js';
import { TrioGame } from './game.js';
import { PackedTrios } from './packed-trios.js';
import type { TrioPosition } from './position.js';
import { spellOut, TrioSolver } from './solver.js';

export class TrioExpert implements Expert<TrioPosition> {
  readonly game: TrioGame;
  readonly simplePlayer = 'habit';
  private readonly packed: PackedTrios;

  constructor(rules: TrioRules) {
    this.game = new TrioGame(rules);
    this.packed = new PackedTrios(rules);
  }

  createSolver(): TrioSolver {
    return new TrioSolver(this.game);
  }

  choices(position: TrioPosition): Move[] {
    const { game } = this;
    const due = game.dueTrios(position);
    if (due.length === 0) return ['deal'];
    // Where a miss costs nothing, passing a trio over is a choice like any other.
    const moves = game.rules.missForfeits ? [...due] : game.moves(position);
    return moves.length < 2 ? moves : distinctBy(moves, (move) => game.key(game.apply(position, move)));
  }

  simpleMove(position: TrioPosition): Move {
    return this.game.dueTrios(position)[0] ?? 'deal';
  }

  playOut(deck: Deck): PlayedOut {
    this.packed.setDeal(deck);
    const outcome = this.packed.run('none') as PlayedOut['outcome'];
    return { outcome, score: this.game.rules.piles - this.packed.pilesLeft };
  }

  /** Between choices the packed rules run by themselves. Undefined for a game that would be cut short. */
  playOutAtRandom(deck: Deck, random: Random, mostMoves: number): PlayedOut | undefined {
    const { game, packed } = this;
    const decisions = game.isForced ? 'none' : 'choices';
    packed.setDeal(deck);
    packed.moves = 0;
    let stop = packed.run(decisions);
    for (let drawn = 0; stop === 'decision' && packed.moves < mostMoves; ) {
      // Move by move, a number is drawn even where there is only one move to pick.
      random.skip(packed.moves - drawn);
      drawn = packed.moves + 1;
      stop = packed.run(decisions, random.below(packed.openCount));
    }
    if (stop === 'decision' || packed.moves > mostMoves) return undefined;
    return { outcome: stop, score: game.rules.piles - packed.pilesLeft };
  }

  isForfeit(position: TrioPosition): boolean {
    return position.missed && this.game.rules.missForfeits;
  }

  /** Habit, if that ends the game. If not, the nearest ending, and by a miss only when nothing else has one. */
  *consolation(position: TrioPosition, budget: Budget): Task<Consolation> {
    const { game } = this;
    this.packed.setPosition(position);
    if (game.rules.choice === 'free' && this.packed.run('none') === 'endless') {
      const packed = new PackedTrios(game.rules);
      const search = new DecisionSearch(packed);
      for (const decisions of ['choices', 'trios'] as const) {
        packed.setPosition(position);
        search.begin({ goal: 'nearest-ending', decisions, endlessAt: Infinity }, budget);
        const verdict = yield* inSlices(search);
        if (verdict === 'winnable')
          return { move: spellOut(game, position, decisions, search.decisions())[0] };
        // With no ending in sight, dealing the hand out brings one nearer.
        if (verdict === 'unknown' && decisions === 'trios' && game.moves(position).includes('deal'))
          return { move: 'deal' };
      }
    }
    return { move: this.simpleMove(position) };
  }

  counts({ cardsDealt }: TrioPosition): Record<string, number> {
    return { cardsDealt };
  }
}
