import type { Command } from 'commander';
import { cardLabel } from '../../cards/card.js';
import { type Forecast, forecast } from '../../coach/forecast.js';
import { fillingsInWords, WIN_IS_THERE } from '../../coach/words.js';
import { stackInWords } from '../../games/columns/obstacle-words.js';
import type { Expert, Obstacle } from '../../games/expert.js';
import { createExpert } from '../../games/experts.js';
import { hasUnseen } from '../../games/filling.js';
import type { Start, Status, Zone } from '../../games/game.js';
import { shortestWin } from '../../games/shortest.js';
import type { Budget } from '../../games/solver.js';
import { solutionData } from '../../library/notation.js';
import type { Task } from '../../util/task.js';
import { counted, sentences } from '../../util/words.js';
import { loadEntry } from '../input/game.js';
import {
  addPositionOptions,
  dealsOrPosition,
  openingAfter,
  type PositionOptions,
} from '../input/position.js';
import {
  addBudgetOptions,
  addCsvOptions,
  addExamples,
  budgetOf,
  type PerDealOptions,
  perDealCommand,
  type ThreadsOptions,
  threadsOption,
} from '../options.js';
import {
  type Answerer,
  type AnswerRequest,
  type AnswerText,
  answerDeals,
  createAnswerWriter,
} from '../output/answers.js';
import { moveLines } from '../output/cards.js';
import { LIMIT_FLAGS, limitInWords } from '../output/search-limits.js';
import { paragraph, style } from '../output/style.js';
import { dealByDeal } from '../threads/batches.js';
import { threadCount } from '../threads/thread-count.js';
import type { BatchHandler } from '../threads/worker.js';

interface SolveOptions extends PerDealOptions, PositionOptions, ThreadsOptions {
  readonly shortest?: boolean;
}

interface SolveAnswer extends Forecast {
  /** Only with `--shortest`. */
  readonly isShortest?: boolean;
  /** Of the position that was solved. */
  readonly status: Status;
  readonly hasUnseen: boolean;
  readonly obstacle: Obstacle | undefined;
  readonly zones: readonly Zone[];
}

const VERDICT_COLOURS: Readonly<Record<Forecast['verdict'], (text: string) => string>> = {
  winnable: style.green,
  unwinnable: style.red,
  unknown: style.yellow,
  depends: style.yellow,
};

export function solveCommand(): Command {
  const command = addPositionOptions(addCsvOptions(perDealCommand('solve')))
    .description('say whether a deal can be won, and how')
    .option('--shortest', 'find a win of the fewest moves')
    .addOption(threadsOption())
    .action(solveDeals);
  addBudgetOptions(command, 'the most positions to search for one deal');
  return addExamples(command, [
    ['addend solve twelves 1', 'a verdict and a winning line'],
    ['addend solve 10-20-30 27 --after deal,deal', 'from the middle of a game'],
    ['addend solve pyramid 1 --shortest', 'in the fewest moves'],
    ['addend solve twelves 1-1000 --spreadsheet', 'a range, as CSV'],
    ['addend solve twelves --file decks.txt', 'your own decks'],
    ['addend solve twelves --position table.txt', 'a game under way, with ? for a card not yet seen'],
  ]);
}

async function solveDeals(gameId: string, deals: string | undefined, options: SolveOptions): Promise<void> {
  const entry = await loadEntry(gameId);
  const expert = createExpert(entry.rules);
  const source = await dealsOrPosition(expert.game, deals, options);
  const request = { entry, kind: source.kind, options };
  const threads = { count: threadCount(options, source), module: import.meta.url, input: request };
  await answerDeals(source, request, solving(expert, request), threads);
}

export const createBatchHandler = (request: AnswerRequest<SolveOptions>): BatchHandler<AnswerText[]> =>
  dealByDeal(createAnswerWriter(request, solving(createExpert(request.entry.rules), request)));

function solving(
  expert: Expert,
  { kind, options }: AnswerRequest<SolveOptions>,
): Answerer<SolveAnswer, Start> {
  const { game } = expert;
  const budget = budgetOf(options);
  const search = options.shortest ? shortestWin : forecast;
  const opening = openingAfter(options);
  const inFull = kind !== 'range';
  const showsReason = inFull || options.json;
  return {
    *answer(start): Task<SolveAnswer> {
      const position = opening.play(game, start);
      const solution = yield* search(expert, position, budget);
      const proof =
        showsReason && solution.verdict === 'unwinnable' ? expert.obstacle?.(position) : undefined;
      const obstacle = proof && (yield* proof);
      const zones = obstacle ? game.view(position).zones : [];
      return {
        ...solution,
        status: game.status(position),
        hasUnseen: hasUnseen(game, position),
        obstacle,
        zones,
      };
    },
    fields: (answer) => solutionData(answer, answer.obstacle),
    csvColumns: ['verdict', 'moves', ...(options.shortest ? ['shortest'] : [])],
    lines: (answer, title) => {
      const first = `${title}${opening.words}: ${headline(answer)}`;
      if (inFull) return [first, ...details(answer, budget)];
      return [answer.limit ? `${first} within this ${LIMIT_FLAGS[answer.limit]}` : first];
    },
    spaced: inFull,
  };
}

function headline({ verdict, moves, isShortest, isPartial }: SolveAnswer): string {
  const word = VERDICT_COLOURS[verdict](verdict);
  if (verdict === 'depends') return `${word} on the unseen cards`;
  if (moves.length === 0 || isPartial) return word;
  const proof =
    isShortest === undefined ? '' : isShortest ? ', the fewest possible' : ', not proved the fewest';
  return `${word} in ${counted(moves.length, 'move')}${proof}`;
}

function details(answer: SolveAnswer, budget: Budget): string[] {
  const { verdict, moves, isShortest, limit = 'positions', status, obstacle, zones, fillings } = answer;
  if (status !== 'playing') return [`  The game is already over: it is ${status}.`];
  switch (verdict) {
    case 'winnable':
      return [
        ...(answer.hasUnseen ? paragraph(winAmongUnseen(answer)) : []),
        ...(moves.length > 0 ? moveLines(moves) : []),
        ...(isShortest === false
          ? paragraph('A larger --budget or --memory may find a shorter win, or prove that there is none.')
          : []),
      ];
    case 'unwinnable':
      return obstacle
        ? [...paragraph(obstacle.reason), ...blockLines(obstacle, zones)]
        : paragraph(
            `No sequence of legal moves wins, ${answer.hasUnseen ? 'whatever the unseen cards are' : 'even with every card known'}.`,
          );
    case 'depends':
      return paragraph(sentences(fillings ? fillingsInWords(fillings) : '', 'For the best move, use hint.'));
    case 'unknown':
      return paragraph(limitInWords(limit, budget));
  }
}

function winAmongUnseen({ moves, isPartial }: SolveAnswer): string {
  if (!isPartial) return 'These moves win whatever the unseen cards are.';
  const start = moves.length > 0 ? 'These first moves are safe.' : '';
  return sentences(WIN_IS_THERE, start);
}

/** Where the blocking cards lie, if the reason only counts them. */
function blockLines({ cards, reason }: Obstacle, zones: readonly Zone[]): string[] {
  if (cards.some((card) => reason.includes(cardLabel(card)))) return [];
  return zones.flatMap((zone) => {
    const stack = zone.cards.filter((card) => cards.includes(card));
    return stack.length > 0 ? [`    ${zone.name}: ${stackInWords(stack)}`] : [];
  });
}
