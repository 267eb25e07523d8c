import { findEntry } from '../../src/games/catalogue.js';
import { ColumnExpert } from '../../src/games/columns/expert.js';
import type { PlayedOut } from '../../src/games/expert.js';
import { hasSecrets } from '../../src/games/filling.js';
import { verdictOf } from '../../src/games/solve.js';
import { DEFAULT_BUDGET } from '../../src/games/solver.js';
import { TrioGame } from '../../src/games/trios/game.js';
import { createPlayer } from '../../src/odds/players.js';
import { runToEnd } from '../../src/util/task.js';
import { counted, grouped } from '../../src/util/words.js';
import { followHints } from '../../test/support/follow-hints.js';
import { playByHabit } from '../../test/support/habit.js';
import { faultInObstacle } from '../../test/support/obstacle-proof.js';
import { faultsIn, mismatch, type Report, type Trial } from './check.js';

export function checkHints({ expert, deals }: Trial): Report {
  const { game } = expert;
  let wins = 0;
  const faults = faultsIn(deals, ({ deck }) => {
    const start = game.start(deck);
    try {
      const isWon = game.status(followHints(expert, start, { peek: true })) === 'won';
      if (isWon) wins++;
      return mismatch(isWon ? 'winnable' : 'unwinnable', runToEnd(verdictOf(expert, start)));
    } catch (error) {
      return String(error);
    }
  });
  return {
    summary: `${counted(deals.length, 'game')} played to the end by hints, ${grouped(wins)} won`,
    faults,
  };
}

export function checkObstacles({ expert, deals }: Trial): Report | undefined {
  if (!(expert instanceof ColumnExpert)) return undefined;
  const { game } = expert;
  const lost = deals.filter(({ deck }) => runToEnd(verdictOf(expert, game.start(deck))) === 'unwinnable');

  const faults = faultsIn(lost, ({ deck }) => {
    const start = game.start(deck);
    const obstacle = runToEnd(expert.obstacle(start));

    return faultInObstacle(game, start, obstacle);
  });
  return {
    summary: `${counted(lost.length, 'reason')} against a plain search`,
    faults,
  };
}

const LEAST_SHARE = 0.8;
/** Over fewer deals than this, luck could fail a sound player. */
const LEAST_DEALS = 1000;

export function checkFair({ id, expert, deals }: Trial): Report | undefined {
  const { game } = expert;
  // Where most cards stay unseen to the end, as in Classic Pyramid, no fair player comes close.
  if (!findEntry(id).isMain) return undefined;
  if (deals.length < LEAST_DEALS || !hasSecrets(game.view(game.start(deals[0].deck)))) return undefined;
  const [fair, perfect] = ['fair', 'perfect'].map((name) => {
    const player = createPlayer(expert, name);
    return deals.filter(({ deck }) => runToEnd(player.play(deck, DEFAULT_BUDGET)).outcome === 'won').length;
  });
  const share = fair / perfect;
  return {
    summary: `of ${counted(deals.length, 'deal')} fair won ${grouped(fair)} and perfect ${grouped(perfect)}, a ratio of ${share.toFixed(3)}`,
    faults: share < LEAST_SHARE ? [`the ratio should be at least ${LEAST_SHARE}`] : [],
  };
}

const ending = ({ outcome, score }: PlayedOut): string => `${outcome} with a score of ${score}`;

export function checkHabit({ id, expert, deals, reference }: Trial): Report | undefined {
  const { game } = expert;
  if (!(game instanceof TrioGame)) return undefined;
  const answers = reference?.answers(`${id}:habit`, deals);
  const tally = { won: 0, lost: 0, endless: 0 };
  const faults = faultsIn(deals, ({ deck }, index) => {
    const run = playByHabit(game, deck);
    tally[run.outcome]++;
    const fast = expert.playOut?.(deck);
    return (answers && mismatch(run.answer, answers[index])) ?? (fast && mismatch(ending(fast), ending(run)));
  });
  const opinions = answers ? 'the reference and the fast path' : 'the fast path';
  const endings = `${grouped(tally.won)} won, ${grouped(tally.endless)} endless`;
  return { summary: `${counted(deals.length, 'habit game')} against ${opinions}, ${endings}`, faults };
}
