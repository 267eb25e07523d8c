import { cardCode, type Card as PackedCard } from '../cards/card.js';
import type * as hints from '../coach/hint.js';
import type * as puzzles from '../coach/puzzle.js';
import type * as reviews from '../coach/review.js';
import type { Entry } from '../games/catalogue.js';
import type { Obstacle } from '../games/expert.js';
import type * as games from '../games/game.js';
import { formatMove } from '../games/move.js';
import type * as solving from '../games/solve.js';
import type { Card, GameInfo, Hint, Puzzle, Review, Solution, View } from './types.js';

/* The engine's answers as the library returns them, and as `--json` prints them. */

export const codesOf = (cards: readonly PackedCard[]): Card[] => cards.map(cardCode) as Card[];

export const gameData = ({ id, name, summary, rules }: Entry): GameInfo => ({
  game: id,
  name,
  summary,
  rules,
});

export function viewData({ zones, faceDown, unseen }: games.View): View {
  return {
    zones: zones.map(({ name, cards }) => ({ name, cards: codesOf(cards) })),
    faceDown,
    unseen: codesOf(unseen),
  };
}

export function solutionData({ verdict, moves }: solving.Solution, obstacle: Obstacle | undefined): Solution {
  if (verdict === 'winnable') return { verdict, moves: moves.map(formatMove) };
  return obstacle ? { verdict, reason: obstacle.reason, blocking: codesOf(obstacle.cards) } : { verdict };
}

export function hintData({ move, verdict, chances, reason }: hints.Hint): Hint {
  return {
    move: move && formatMove(move),
    verdict,
    ...(reason && { reason }),
    ...(chances && {
      chances: chances.map((each) => ({ move: formatMove(each.move), chance: each.chance })),
    }),
  };
}

export function puzzleData({ number, level, deal, after, safe, fatal }: puzzles.Puzzle): Puzzle {
  return {
    puzzle: number,
    level,
    deal: String(deal),
    after: after.map(formatMove),
    safe: safe.map(formatMove),
    fatal: fatal.map(({ move, reason, blocking }) => ({
      move: formatMove(move),
      reason,
      blocking: codesOf(blocking),
    })),
  };
}

export function reviewData({ status, outlook, turning }: reviews.Review): Review {
  return {
    status,
    losingMove: turning?.losingMove ?? null,
    better: turning && formatMove(turning.line[0]),
    outlook,
    blame: turning?.blame ?? null,
  };
}
