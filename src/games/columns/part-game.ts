import type { ColumnRules } from '../rules.js';
import { ColumnGame, type ColumnPosition } from './game.js';

/** A game of only some of the cards, which is scored out of those. */
export class PartGame extends ColumnGame {
  override readonly scoring: ColumnGame['scoring'];

  constructor(rules: ColumnRules, opening: ColumnPosition) {
    super(rules);
    this.scoring = { most: opening.flat().length, unit: 'card' };
  }

  override score(left: ColumnPosition): number {
    return this.scoring.most - left.flat().length;
  }
}
