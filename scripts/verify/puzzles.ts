import { findPuzzle } from '../../src/coach/puzzle.js';
import { ColumnExpert } from '../../src/games/columns/expert.js';
import { PUZZLE_LEVELS } from '../../src/games/puzzle-levels.js';
import { indexes } from '../../src/util/lists.js';
import { runToEnd } from '../../src/util/task.js';
import { counted } from '../../src/util/words.js';
import { faultInPuzzle } from '../../test/support/puzzle-proof.js';
import type { Report, Trial } from './check.js';

const MOST_OF_A_LEVEL = 1000;

/** Puzzles from number 1 on: as many of each level as there are deals, up to a limit. */
export function checkPuzzles({ expert, deals }: Trial): Report | undefined {
  if (!(expert instanceof ColumnExpert)) return undefined;
  const count = Math.min(deals.length, MOST_OF_A_LEVEL);
  let fatalMoves = 0;
  const faults = PUZZLE_LEVELS.flatMap((level) =>
    indexes(count).flatMap((index) => {
      const puzzle = runToEnd(findPuzzle(expert, level, index + 1));
      fatalMoves += puzzle.fatal.length;
      const fault = faultInPuzzle(expert.game, puzzle);
      return fault ? [`level ${level}, puzzle ${puzzle.number}: ${fault}`] : [];
    }),
  );
  return {
    summary: `${counted(count, 'puzzle')} of each level against a plain search, with ${counted(fatalMoves, 'fatal move')}`,
    faults,
  };
}
