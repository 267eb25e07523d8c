import type { Command } from 'commander';
import { isUnseen } from '../../cards/unseen.js';
import { type Hint, hint } from '../../coach/hint.js';
import { chanceInWords, OUTLOOK_WORDS, tieInWords, WIN_IS_THERE } from '../../coach/words.js';
import { createExpert } from '../../games/experts.js';
import type { Start, Status } from '../../games/game.js';
import { formatMove } from '../../games/move.js';
import type { Budget, Limit } from '../../games/solver.js';
import { hintData } from '../../library/notation.js';
import type { Task } from '../../util/task.js';
import { counted } from '../../util/words.js';
import { loadEntry } from '../input/game.js';
import {
  addPositionOptions,
  dealsOrPosition,
  openingAfter,
  type PositionOptions,
} from '../input/position.js';
import {
  addBudgetOptions,
  addExamples,
  type BudgetOptions,
  budgetOf,
  type PerDealOptions,
  perDealCommand,
} from '../options.js';
import { answerDeals } from '../output/answers.js';
import { limitInWords, watchLimits } from '../output/search-limits.js';
import { paragraph, style } from '../output/style.js';

interface HintOptions extends PerDealOptions, PositionOptions, BudgetOptions {
  readonly peek?: boolean;
}

interface HintAnswer extends Hint {
  readonly status: Status;
  readonly limit: Limit;
  readonly hasUnseenInPlay: boolean;
}

export function hintCommand(): Command {
  const command = addPositionOptions(perDealCommand('hint'))
    .description('suggest the next move, from the cards seen so far')
    .option('--peek', 'look at the unseen cards too')
    .action(hintDeals);
  return addExamples(addBudgetOptions(command), [
    ['addend hint twelves 1', 'the first move'],
    ['addend hint twelves 1 --after 4C+8C', 'from the middle of a game'],
    ['addend hint 10-20-30 27 --peek', 'with every card known'],
  ]);
}

async function hintDeals(gameId: string, deals: string | undefined, options: HintOptions): Promise<void> {
  const entry = await loadEntry(gameId);
  const settings = { peek: options.peek, budget: budgetOf(options) };
  const expert = createExpert(entry.rules);
  const { game } = expert;
  const source = await dealsOrPosition(game, deals, options);
  const opening = openingAfter(options);
  const inFull = source.kind !== 'range';
  const lastLimit = watchLimits(expert);

  const request = { entry, kind: source.kind, options };
  await answerDeals<HintAnswer, Start>(source, request, {
    *answer(start: Start): Task<HintAnswer> {
      const position = opening.play(game, start);
      return {
        ...(yield* hint(expert, position, settings)),
        status: game.status(position),
        limit: lastLimit(),
        hasUnseenInPlay: game.view(position).inPlay.some(isUnseen),
      };
    },
    fields: hintData,
    lines: (answer, title) => [
      `${title}${opening.words}: ${answer.move ? style.bold(formatMove(answer.move)) : 'no move'}${answer.isGuess && !inFull ? ', a guess' : ''}`,
      ...(inFull ? details(answer, game.scoring.unit, settings.budget) : []),
      ...(inFull && answer.hasUnseenInPlay
        ? paragraph('A card in play is given as ?. Name it, since it may open a better move.')
        : []),
    ],
    spaced: inFull,
  });
}

function details(
  { status, verdict, chances, bestScore, reason, isGuess, limit }: HintAnswer,
  unit: string,
  budget: Budget,
): string[] {
  if (status !== 'playing') return paragraph(`The game is already over: it is ${status}.`);
  if (isGuess || verdict === 'unknown')
    return paragraph(`This move is a guess. ${limitInWords(limit, budget)}`);
  if (chances) {
    const lines = chances.map(({ move, chance }) => `    ${formatMove(move)}  ${chanceInWords(chance)}`);
    const tie = tieInWords(chances, formatMove);
    return [
      ...(verdict === 'winnable' ? paragraph(WIN_IS_THERE) : []),
      ...paragraph('The chance that a win is left, going by the cards seen so far:'),
      ...lines,
      ...(tie ? paragraph(tie) : []),
    ];
  }
  switch (verdict) {
    case null:
      return paragraph('There is nothing to choose. Whether it wins depends on unseen cards.');
    case 'winnable':
      return [...(reason ? paragraph(reason) : []), ...paragraph(OUTLOOK_WORDS.winnable)];
    case 'unwinnable': {
      const best =
        bestScore === undefined ? '' : ` This leads to the best score, ${counted(bestScore, unit)}.`;
      return paragraph(`No win is left.${best}`);
    }
  }
}
