import type { Command } from 'commander';
import { ORDERED_DECK } from '../../cards/card.js';
import { counted } from '../../cards/words.js';
import type { Game } from '../../games/game.js';
import { formatMove } from '../../games/move.js';
import { createPlayer, type PlayerGame } from '../../odds/players.js';
import { dealSource } from '../deal-source.js';
import {
  answerEachDeal,
  csvOption,
  type PerDealOptions,
  perDealCommand,
  spreadsheetOption,
} from '../each-deal.js';
import { moveLines } from '../layout.js';
import { loadEntry, loadExpert } from '../load-game.js';
import {
  type BudgetOptions,
  budgetOf,
  budgetOption,
  examples,
  OUT_OF_BUDGET,
  PLAYER_HELP,
} from '../options.js';
import { runGivingWay } from '../output.js';
import { paragraph, style } from '../style.js';

interface AutoOptions extends PerDealOptions, BudgetOptions {
  readonly player: string;
}

export function autoCommand(): Command {
  return perDealCommand('auto')
    .description('let an automatic player play each deal')
    .requiredOption('--player <name>', PLAYER_HELP)
    .addOption(csvOption())
    .addOption(spreadsheetOption())
    .addOption(budgetOption())
    .addHelpText(
      'after',
      examples([
        ['addend auto 10-20-30 27 --player habit', 'always take the first trio'],
        ['addend auto 10-20-30 1-20 --player fair', 'play well without peeking'],
        ['addend auto twelves 1-1000 --player even --spreadsheet', 'a range, as CSV'],
      ]),
    )
    .action(playDeals);
}

async function playDeals(gameId: string, deals: string | undefined, options: AutoOptions): Promise<void> {
  const entry = await loadEntry(gameId);
  const budget = budgetOf(options);
  const expert = await loadExpert(entry);
  const source = dealSource(expert.game, deals, options);
  const { game } = expert;
  const player = createPlayer(expert, options.player);
  const countNames = Object.keys(expert.counts?.(game.start(ORDERED_DECK)) ?? {});
  const inFull = source.kind !== 'range';

  await answerEachDeal(entry, source, options, {
    answer: ({ deck }) => runGivingWay(player.play(deck, budget)),
    fields: ({ outcome, score, end, moves, unsettled }) => ({
      outcome,
      score,
      ...expert.counts?.(end),
      moves: moves.map(formatMove),
      unsettled: unsettled || undefined,
    }),
    csvColumns: ['outcome', 'score', ...countNames, 'moves', 'unsettled'],
    lines: (played, title) => [
      `${title}: ${headline(played, game)}`,
      ...(inFull ? moveLines(played.moves) : []),
      ...(played.unsettled ? paragraph(OUT_OF_BUDGET) : []),
    ],
    spaced: inFull,
  });
}

function headline({ outcome, score, moves }: PlayerGame, { scoring }: Game): string {
  const colour = outcome === 'won' ? style.green : style.red;
  return `${colour(outcome)} after ${counted(moves.length, 'move')}, with ${score} of ${counted(scoring.most, scoring.unit)} cleared`;
}
