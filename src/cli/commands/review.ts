import type { Command } from 'commander';
import { type Review, review } from '../../coach/review.js';
import { type TightSpots, tightSpots } from '../../coach/tight-spots.js';
import { OUTLOOK_WORDS, tightSpotsInWords, turningInWords } from '../../coach/words.js';
import { createExpert } from '../../games/experts.js';
import type { Game } from '../../games/game.js';
import { type Move, moveLabel } from '../../games/move.js';
import type { Budget, Limit } from '../../games/solver.js';
import { reviewData, tightSpotsData } from '../../library/notation.js';
import { parseGivenMoves, playGiven } from '../../play/given-moves.js';
import type { Task } from '../../util/task.js';
import { counted, listed } from '../../util/words.js';
import { type Dealt, dealSource } from '../input/deals.js';
import { loadEntry } from '../input/game.js';
import {
  addBudgetOptions,
  addExamples,
  type BudgetOptions,
  budgetOf,
  type PerDealOptions,
  perDealCommand,
} from '../options.js';
import { answerDeals } from '../output/answers.js';
import { moveLines } from '../output/cards.js';
import { limitInWords, watchLimits } from '../output/search-limits.js';
import { paragraph } from '../output/style.js';

interface ReviewOptions extends PerDealOptions, BudgetOptions {
  readonly moves: string;
}

interface ReviewAnswer extends Review {
  readonly played: readonly Move[];
  readonly limit: Limit;
  readonly tight: TightSpots | null;
}

export function reviewCommand(): Command {
  const command = perDealCommand('review')
    .description('replay a game and find the move that lost it')
    .requiredOption('--moves <moves>', 'the moves played, separated by spaces or commas')
    .action(reviewDeals);
  return addExamples(addBudgetOptions(command), [
    ['addend review twelves 1 --moves 4C+8C,TC+2S', 'can it still be won?'],
    ['addend review 10-20-30 27 --moves "$(cat moves.txt)"', 'a game kept in a file'],
  ]);
}

async function reviewDeals(gameId: string, deals: string | undefined, options: ReviewOptions): Promise<void> {
  const entry = await loadEntry(gameId);
  const given = parseGivenMoves(options.moves);
  const budget = budgetOf(options);
  const expert = createExpert(entry.rules);
  const source = dealSource(expert.game, deals, options);
  const lastLimit = watchLimits(expert);

  const request = { entry, kind: source.kind, options };
  await answerDeals<ReviewAnswer, Dealt>(source, request, {
    *answer(start): Task<ReviewAnswer> {
      const played = playGiven(expert.game, expert.game.start(start.deck), given).moves;
      const found = yield* review(expert, start, played, budget);
      const limit = lastLimit();
      return { ...found, played, limit, tight: yield* tightSpots(expert, start, played, budget) };
    },
    fields: (answer) => ({ ...reviewData(answer), ...tightSpotsData(answer.tight) }),
    lines: (answer, title) => [
      `${title}: ${answer.status === 'playing' ? 'unfinished' : answer.status} after ${counted(given.length, 'move')}`,
      ...details(expert.game, answer, budget),
      ...tightSpotLines(answer),
    ],
    spaced: true,
  });
}

function tightSpotLines({ tight, played, status, outlook }: ReviewAnswer): string[] {
  if (!tight || outlook === 'never') return [];
  return [
    ...(status === 'won' ? [] : ['']),
    ...paragraph(tightSpotsInWords(tight)),
    ...tight.spots.flatMap(({ at, safe, kept }) =>
      paragraph(
        `Move ${at}, ${moveLabel(played[at - 1])}, ${kept ? 'got through' : 'lost'}. Safe: ${listed(safe.map(moveLabel))}.`,
      ),
    ),
  ];
}

function details(
  game: Game,
  { status, outlook, turning, played, limit }: ReviewAnswer,
  budget: Budget,
): string[] {
  if (status === 'won') return [];
  if (!turning)
    return paragraph(outlook === 'unknown' ? limitInWords(limit, budget) : OUTLOOK_WORDS[outlook]);
  return [
    ...paragraph(turningInWords(game, turning, played[turning.losingMove - 1])),
    '',
    ...paragraph(`A win from move ${turning.losingMove}:`),
    ...moveLines(turning.line),
  ];
}
