import type { Command } from 'commander';
import { cardLabel } from '../../cards/card.js';
import { counted } from '../../cards/words.js';
import { stackInWords } from '../../games/columns/obstacle-words.js';
import type { Obstacle } from '../../games/expert.js';
import type { Start, Status, Zone } from '../../games/game.js';
import { type Solution, solve } from '../../games/solve.js';
import type { Verdict } from '../../games/solver.js';
import { solutionData } from '../../library/notation.js';
import {
  answerEachDeal,
  csvOption,
  type PerDealOptions,
  perDealCommand,
  spreadsheetOption,
} from '../each-deal.js';
import { moveLines } from '../layout.js';
import { loadEntry, loadExpert } from '../load-game.js';
import { type BudgetOptions, budgetOf, budgetOption, examples, OUT_OF_BUDGET } from '../options.js';
import { runGivingWay } from '../output.js';
import {
  type AfterOptions,
  afterOption,
  dealsOrPosition,
  openingAfter,
  type PositionOptions,
  positionOption,
} from '../position.js';
import { paragraph, style } from '../style.js';

type SolveOptions = PerDealOptions & PositionOptions & AfterOptions & BudgetOptions;

interface Answer extends Solution {
  /** Of the position that was solved. */
  readonly status: Status;
  readonly obstacle: Obstacle | undefined;
  readonly zones: readonly Zone[];
}

const VERDICT_COLOURS: Readonly<Record<Verdict, (text: string) => string>> = {
  winnable: style.green,
  unwinnable: style.red,
  unknown: style.yellow,
};

export function solveCommand(): Command {
  return perDealCommand('solve')
    .description('say whether a deal can be won, and how')
    .addOption(csvOption())
    .addOption(spreadsheetOption())
    .addOption(positionOption())
    .addOption(afterOption())
    .addOption(budgetOption('the most positions to search for one deal'))
    .addHelpText(
      'after',
      examples([
        ['addend solve twelves 1', 'a verdict and a winning line'],
        ['addend solve 10-20-30 27 --after deal,deal', 'from the middle of a game'],
        ['addend solve twelves 1-1000 --spreadsheet', 'a range, as CSV'],
        ['addend solve twelves --file decks.txt', 'your own decks'],
        ['addend solve twelves --position table.txt', 'a game under way, as labelled columns'],
      ]),
    )
    .action(solveDeals);
}

async function solveDeals(gameId: string, deals: string | undefined, options: SolveOptions): Promise<void> {
  const entry = await loadEntry(gameId);
  const budget = budgetOf(options);
  const expert = await loadExpert(entry);
  const { game } = expert;
  const source = await dealsOrPosition(game, deals, options);
  const opening = openingAfter(options);
  const inFull = source.kind !== 'range';
  const showsReason = inFull || options.json;

  await answerEachDeal(entry, source, options, {
    async answer(start: Start): Promise<Answer> {
      const position = opening.play(game, start);
      const solution = await runGivingWay(solve(expert, position, budget));
      const proof =
        showsReason && solution.verdict === 'unwinnable' ? expert.obstacle?.(position) : undefined;
      const obstacle = proof && (await runGivingWay(proof));
      return { ...solution, status: game.status(position), obstacle, zones: game.view(position).zones };
    },
    fields: (answer) => solutionData(answer, answer.obstacle),
    csvColumns: ['verdict', 'moves'],
    lines: (answer, title) => [
      `${title}${opening.words}: ${headline(answer)}`,
      ...(inFull ? details(answer) : []),
    ],
    spaced: inFull,
  });
}

function headline({ verdict, moves }: Solution): string {
  const length = moves.length > 0 ? ` in ${counted(moves.length, 'move')}` : '';
  return VERDICT_COLOURS[verdict](verdict) + length;
}

function details({ verdict, moves, status, obstacle, zones }: Answer): string[] {
  if (status !== 'playing') return [`  The game is already over: it is ${status}.`];
  switch (verdict) {
    case 'winnable':
      return moveLines(moves);
    case 'unwinnable':
      return obstacle
        ? [...paragraph(obstacle.reason), ...blockLines(obstacle, zones)]
        : paragraph('No sequence of legal moves wins, even with every card known.');
    case 'unknown':
      return paragraph(OUT_OF_BUDGET);
  }
}

/** Where the blocking cards lie, if the reason only counts them. */
function blockLines({ cards, reason }: Obstacle, zones: readonly Zone[]): string[] {
  if (cards.some((card) => reason.includes(cardLabel(card)))) return [];
  return zones.flatMap((zone) => {
    const stack = zone.cards.filter((card) => cards.includes(card));
    return stack.length > 0 ? [`    ${zone.name}: ${stackInWords(stack)}`] : [];
  });
}
