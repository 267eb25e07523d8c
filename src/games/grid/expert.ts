import type { Card } from '../../cards/card.js';
import { isSeen } from '../../cards/unseen.js';
import type { Task } from '../../util/task.js';
import type { Expert } from '../expert.js';
import type { Move } from '../move.js';
import type { GridRules } from '../rules.js';
import { GroupIndex } from './class-counts.js';
import { GridGame, type GridPosition, onTable } from './game.js';
import type { Group } from './groups.js';
import { isTight, Leftovers } from './leftovers.js';
import { GridSolver } from './solver.js';

/** Groups of any size can be open by the thousand. Those that use up the low cards are seldom the best. */
const MOST_CHOICES = 12;
const MOST_LEFTOVERS_KNOWN = 5000;

export class GridExpert implements Expert<GridPosition> {
  readonly game: GridGame;
  readonly simplePlayer = 'simple';
  private readonly index: GroupIndex;
  private readonly leftovers: Leftovers | undefined;

  constructor(rules: GridRules) {
    this.game = new GridGame(rules);
    this.index = new GroupIndex(this.game.groups);
    this.leftovers = isTight(this.game)
      ? new Leftovers(this.game, this.index, MOST_LEFTOVERS_KNOWN)
      : undefined;
  }

  createSolver(): GridSolver {
    return new GridSolver(this.game, this.index);
  }

  choices(position: GridPosition): Move[] {
    const { groups } = this.game;
    const cards = onTable(position);
    const open = groups.openIn(cards);
    const certain = open.find((group) => groups.certain.has(group));
    return (certain ? [certain] : this.hopefulFirst(open, position).slice(0, MOST_CHOICES)).map(
      (group) => groups.waysToMake(group, cards)[0],
    );
  }

  /** A set if there is one, or else the group with the highest cards. */
  simpleMove(position: GridPosition): Move {
    const { groups } = this.game;
    const cards = onTable(position);
    return groups.waysToMake(groups.openIn(cards)[0], cards)[0];
  }

  /** With the whole stock on the table. */
  *isLostWhatever(position: GridPosition): Task<boolean> {
    yield;
    const leftovers = this.leftovers ?? new Leftovers(this.game, this.index, MOST_LEFTOVERS_KNOWN);
    leftovers.begin(this.cardsLeft(position));
    return !leftovers.canAllLeave();
  }

  private cardsLeft(position: GridPosition): Card[] {
    const unseen = position.isTold ? this.game.view(position).unseen : [];
    return [...onTable(position), ...position.stock.filter(isSeen), ...unseen];
  }

  /** Puts last the groups that lose whatever the order of the stock. */
  private hopefulFirst(open: Group[], position: GridPosition): Group[] {
    const { leftovers } = this;
    if (!leftovers) return open;
    leftovers.begin(this.cardsLeft(position));
    const hopeless = new Set(
      open.filter((group) => {
        leftovers.take(group);
        const isHopeless = !leftovers.canAllLeave();
        leftovers.putBack(group);
        return isHopeless;
      }),
    );
    return [...open.filter((group) => !hopeless.has(group)), ...hopeless];
  }
}
