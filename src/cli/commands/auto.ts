import type { Command } from 'commander';
import { ORDERED_DECK } from '../../cards/card.js';
import type { Expert } from '../../games/expert.js';
import { createExpert } from '../../games/experts.js';
import type { Game } from '../../games/game.js';
import { formatMove } from '../../games/move.js';
import { createPlayer, type Player, type PlayerGame } from '../../odds/players.js';
import { counted } from '../../util/words.js';
import { type Dealt, dealSource } from '../input/deals.js';
import { loadEntry } from '../input/game.js';
import { isFile, type PlayerSpec, resolvePlayer } from '../input/player.js';
import { addPlayingOptions, budgetOf, examples, PLAYER_HELP, type PlayingOptions } from '../options.js';
import {
  csvOption,
  type DealJob,
  type Layout,
  type PerDealOptions,
  perDealCommand,
  type Report,
  type Setup,
  settingOf,
  spreadsheetOption,
} from '../output/answers.js';
import { moveLines } from '../output/cards.js';
import { limitInWords } from '../output/search-limits.js';
import { paragraph, style } from '../output/style.js';
import { reportingWork, shareDeals } from '../threads/run-job.js';
import type { Work } from '../threads/worker.js';

interface AutoOptions extends PerDealOptions, PlayingOptions {
  readonly player: string;
}

interface AutoSetup extends Setup<AutoOptions> {
  readonly player: PlayerSpec;
}

export function autoCommand(): Command {
  const command = perDealCommand('auto')
    .description('let an automatic player play each deal')
    .requiredOption('--player <name>', PLAYER_HELP)
    .addOption(csvOption())
    .addOption(spreadsheetOption());
  return addPlayingOptions(command)
    .addHelpText(
      'after',
      examples([
        ['addend auto 10-20-30 27 --player habit', 'always take the first trio'],
        ['addend auto 10-20-30 1-20 --player fair', 'play well without peeking'],
        ['addend auto twelves 1 --player ./mine.mjs', 'watch your own player'],
        ['addend auto twelves 1-1000 --player even --spreadsheet', 'a range, as CSV'],
      ]),
    )
    .action(playDeals);
}

async function playDeals(gameId: string, deals: string | undefined, options: AutoOptions): Promise<void> {
  const entry = await loadEntry(gameId);
  const expert = createExpert(entry.rules);
  const source = dealSource(expert.game, deals, options);
  const { spec: player } = await resolvePlayer(expert, options.player, options);
  const setup: AutoSetup = { ...settingOf(entry, source, options), player };
  const here = isFile(player) ? undefined : playing(expert, createPlayer(expert, player), setup);
  const layout = layoutOf(expert, setup);
  await shareDeals(source, { module: import.meta.url, setup, players: [player], layout, here });
}

export async function createWork(setup: AutoSetup): Promise<Work<Report[]>> {
  const expert = createExpert(setup.rules);
  const player = isFile(setup.player)
    ? await (await import('../threads/load-player.js')).loadPlayer(expert, setup.player, 0)
    : createPlayer(expert, setup.player);
  return reportingWork(setup, playing(expert, player, setup));
}

function layoutOf(expert: Expert, { kind }: AutoSetup): Layout {
  const countNames = Object.keys(expert.counts?.(expert.game.start(ORDERED_DECK)) ?? {});
  return { csvColumns: ['outcome', 'score', ...countNames, 'moves', 'unsettled'], spaced: kind !== 'range' };
}

function playing(expert: Expert, player: Player, setup: AutoSetup): DealJob<PlayerGame, Dealt> {
  const budget = budgetOf(setup.options);
  const inFull = setup.kind !== 'range';
  return {
    ...layoutOf(expert, setup),
    answer: ({ deck }) => player.play(deck, budget),
    fields: ({ outcome, score, end, moves, limit }) => ({
      outcome,
      score,
      ...expert.counts?.(end),
      moves: moves.map(formatMove),
      unsettled: limit && true,
    }),
    lines: (played, title) => [
      `${title}: ${headline(played, expert.game)}`,
      ...(inFull ? moveLines(played.moves) : []),
      ...(played.limit ? paragraph(limitInWords(played.limit, budget)) : []),
    ],
  };
}

function headline({ outcome, score, moves }: PlayerGame, { scoring }: Game): string {
  const colour = outcome === 'won' ? style.green : style.red;
  return `${colour(outcome)} after ${counted(moves.length, 'move')}, with ${score} of ${counted(scoring.most, scoring.unit)} cleared`;
}
