import { cardCode, DECK_SIZE, ORDERED_DECK, type Card as PackedCard } from '../cards/card.js';
import { UNSEEN } from '../cards/written-position.js';
import { chanceOf, type Forecast } from '../coach/forecast.js';
import type * as hints from '../coach/hint.js';
import type * as puzzles from '../coach/puzzle.js';
import type * as reviews from '../coach/review.js';
import type { TightSpots } from '../coach/tight-spots.js';
import type { Entry } from '../games/catalogue.js';
import type { Obstacle } from '../games/expert.js';
import type * as games from '../games/game.js';
import { formatMove, type Move as PackedMove } from '../games/move.js';
import type { Card, GameInfo, Hint, Move, PositionSolution, Puzzle, Review, View } from './types.js';

/* The engine's answers as the library returns them, and as `--json` prints them. */

const CARD_CODES = ORDERED_DECK.map(cardCode) as readonly Card[];

/** Only a `PositionTable` can have an unseen card. */
export const codesOf = (cards: readonly PackedCard[]): Card[] =>
  cards.map((card) => CARD_CODES[card] ?? UNSEEN);

/** Longer moves are too many to keep. */
const MOST_CARDS_KEPT = 3;
const moveCodes = new Map<number, Move>();

/** `formatMove`, for a player that is shown the same moves millions of times. */
export function moveCode(move: PackedMove): Move {
  if (typeof move === 'string' || move.length > MOST_CARDS_KEPT) return formatMove(move);
  let key = 1;
  for (const card of move) key = key * DECK_SIZE + card;
  let code = moveCodes.get(key);
  if (code === undefined) {
    code = formatMove(move);
    moveCodes.set(key, code);
  }
  return code;
}

/** A deep copy of plain data. `structuredClone` is far slower, and keeps shared any list that is in it twice. */
export function copyOf<Data>(data: Data): Data {
  if (Array.isArray(data)) return data.map(copyOf) as Data;
  if (typeof data !== 'object' || data === null) return data;
  const copy = { ...data };
  for (const key of Object.keys(copy) as (keyof Data)[]) copy[key] = copyOf(copy[key]);
  return copy;
}

export const gameData = ({ id, name, summary, rules }: Entry): GameInfo => ({
  game: id,
  name,
  summary,
  rules: copyOf(rules),
});

/** A view, with what some mechanics add to it. */
interface AnyView extends games.View {
  readonly remembered?: readonly PackedCard[];
  readonly next?: number | null;
  readonly pass?: number;
}

export function viewData({ zones, faceDown, unseen, remembered, next, pass, told }: AnyView): View {
  return {
    zones: zones.map(({ name, cards }) => ({ name, cards: codesOf(cards) })),
    faceDown,
    unseen: codesOf(unseen),
    // The engine counts a stock's face-up card too.
    ...(remembered && {
      remembered: codesOf(
        remembered.slice(Math.max(0, (told ? 0 : unseen.length) + remembered.length - faceDown)),
      ),
    }),
    ...(next !== undefined && { next }),
    ...(pass !== undefined && { pass }),
  };
}

export function solutionData(
  { verdict, moves, isShortest, limit, isPartial, fillings }: Forecast & { readonly isShortest?: boolean },
  obstacle: Obstacle | undefined,
): PositionSolution {
  if (verdict === 'winnable') {
    return {
      verdict,
      moves: moves.map(formatMove),
      ...(isShortest !== undefined && { shortest: isShortest }),
      ...(isPartial && { partial: true }),
    };
  }
  if (fillings) return { verdict, chance: chanceOf(fillings) };
  if (limit) return { verdict, limit };
  return obstacle ? { verdict, reason: obstacle.reason, blocking: codesOf(obstacle.cards) } : { verdict };
}

export function hintData({ move, verdict, chances, reason, isGuess }: hints.Hint): Hint {
  return {
    move: move && formatMove(move),
    verdict,
    ...(isGuess && { guess: true }),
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

export function tightSpotsData(found: TightSpots | null): Pick<Review, 'tightSpots' | 'unjudgedMoves'> {
  if (!found) return {};
  return {
    tightSpots: found.spots.map(({ at, safe, kept }) => ({ at, safe: safe.map(formatMove), kept })),
    ...(found.unjudged > 0 && { unjudgedMoves: found.unjudged }),
  };
}

export function reviewData({ status, outlook, turning }: reviews.Review): Review {
  return {
    status,
    losingMove: turning?.losingMove ?? null,
    better: turning && formatMove(turning.line[0]),
    outlook,
    blame: turning?.blame ?? null,
    method: turning?.method
      ? { followed: turning.method.followed, avoidedBy: turning.method.avoided?.stage ?? null }
      : null,
  };
}
