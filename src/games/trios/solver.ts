import type { Deck } from '../../cards/card.js';
import { cardsOf, type Move } from '../move.js';
import { type Budget, DEFAULT_BUDGET, type Solver, type Verdict } from '../solver.js';
import type { StepBudget } from '../step-allowance.js';
import { DecisionSearch, type SearchPlan } from './decision-search.js';
import type { TrioGame } from './game.js';
import { type Decisions, PackedTrios } from './packed-trios.js';
import type { TrioPosition } from './position.js';

/** Far more than the built-in games need. Past it, the line is the first one found, not the shortest. */
const SHORTENING_POSITIONS = 30_000;
/** Where a miss is forgiven, a win with misses is easier to find than one that this many positions did not show. */
const POSITIONS_BEFORE_MISSING = 50_000;

/**
 * Looks for any win without a miss; then, where a miss is forgiven, for one with misses; and last, if a
 * line is wanted, for the shortest, so that hints never circle.
 *
 * An average deal takes about 1,700 moves to solve, and the other orders of search that were tried saved at most
 * 6% of them.
 */
export class TrioSolver implements Solver<TrioPosition> {
  private readonly packed: PackedTrios;
  private readonly search: DecisionSearch;
  private readonly carefulPlan: SearchPlan;

  private plan: SearchPlan;
  private deck: Deck = [];
  private position: TrioPosition | null = null;
  private budget: StepBudget = DEFAULT_BUDGET;
  /** Those of the searches before the one under way. */
  private earlierSteps = 0;
  private withLine = false;
  private decisions: number[] = [];

  constructor(private readonly game: TrioGame) {
    this.packed = new PackedTrios(game.rules);
    this.search = new DecisionSearch(this.packed);
    this.carefulPlan = {
      goal: game.forgivesMisses ? 'steady-win' : 'any-win',
      decisions: game.isForced ? 'none' : 'choices',
      endlessAt: Infinity,
    };
    this.plan = this.carefulPlan;
  }

  get steps(): number {
    return this.earlierSteps + this.search.steps;
  }

  begin(position: TrioPosition, budget: Budget, withLine: boolean): void {
    this.position = position;
    this.budget = budget;
    this.withLine = withLine;
    this.beginCarefully();
  }

  beginDeal(deck: Deck, budget: Budget): void {
    this.deck = deck;
    this.position = null;
    this.budget = budget;
    this.withLine = false;
    this.beginCarefully();
  }

  advance(positions: number): Verdict | null {
    const { plan, search } = this;
    if (this.position?.missed && !this.game.forgivesMisses) return 'unwinnable';
    const verdict = search.advance(positions);
    if (verdict === null) return null;
    if (verdict === 'winnable' && this.withLine) this.decisions = search.decisions();
    if (plan.goal === 'nearest-win') return 'winnable';
    if (verdict === 'winnable' && this.withLine) {
      this.pursue({ ...plan, goal: 'nearest-win' }, SHORTENING_POSITIONS);
    } else if (verdict !== 'winnable' && this.game.forgivesMisses && plan === this.carefulPlan) {
      const endlessAt = movesUntilEndless(this.game, this.root());
      this.pursue(
        { goal: 'steady-win', decisions: 'trios', endlessAt },
        this.budget.positions - search.searched,
      );
    } else {
      return verdict;
    }
    return null;
  }

  isOutOfMemory(): boolean {
    return this.search.isOutOfMemory();
  }

  line(): Move[] {
    return spellOut(this.game, this.root(), this.plan.decisions, this.decisions);
  }

  private beginCarefully(): void {
    this.earlierSteps = this.search.steps = 0;
    const most = this.game.forgivesMisses ? POSITIONS_BEFORE_MISSING : Infinity;
    this.pursue(this.carefulPlan, Math.min(this.budget.positions, most));
  }

  private root(): TrioPosition {
    return this.position ?? this.game.start(this.deck);
  }

  private pursue(plan: SearchPlan, positions: number): void {
    if (this.position) this.packed.setPosition(this.position);
    else this.packed.setDeal(this.deck);
    this.plan = plan;
    this.earlierSteps = this.steps;
    const { bytes, steps = Infinity } = this.budget;
    this.search.begin(plan, { positions, bytes, steps: steps - this.earlierSteps });
  }
}

/** Infinity unless forced play from here ends as endless. */
function movesUntilEndless(game: TrioGame, root: TrioPosition): number {
  let position = root;
  let moves = 0;
  for (; game.status(position) === 'playing' && position.open.length < 2; moves++) {
    position = game.apply(position, game.dueTrios(position)[0] ?? 'deal');
  }
  return position.repeats ? moves : Infinity;
}

/** Turns the search's decisions into moves, by the readable rules. */
export function spellOut(
  game: TrioGame,
  root: TrioPosition,
  stops: Decisions,
  decisions: readonly number[],
): Move[] {
  const moves: Move[] = [];
  let next = 0;
  for (let position = root; game.status(position) === 'playing'; ) {
    const due = game.dueTrios(position);
    const isDecision = due.length > (stops === 'trios' ? 0 : 1);
    let move: Move | undefined = due[isDecision ? decisions[next++] : 0];
    if (isDecision && !move) {
      // Passing on may come to a pile that is exactly a trio, which is a second decision.
      const whole = game.moves(position)[due.length];
      if (cardsOf(whole).length > 0 && decisions[next++] === 0) move = whole;
    }
    moves.push(move ?? 'deal');
    position = game.apply(position, move ?? 'deal');
  }
  return moves;
}
