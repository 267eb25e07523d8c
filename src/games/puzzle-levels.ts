import type { Game } from './game.js';

/** A puzzle's level is how many kinds of pair it takes to refute the hardest of its wrong moves. */
export const PUZZLE_LEVELS: readonly number[] = [1, 2, 3];

export const LAST_PUZZLE = 999_999_999;

/** Only with every card in sight can a move be proved wrong. Some house rules still yield no puzzle. */
export const hasPuzzles = (game: Game): boolean => game.rules.mechanic === 'columns';
