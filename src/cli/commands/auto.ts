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
import { resolvePlayer } from '../input/player.js';
import {
  addCsvOptions,
  addExamples,
  addPlayingOptions,
  budgetOf,
  type PerDealOptions,
  PLAYER_HELP,
  type PlayingOptions,
  perDealCommand,
} from '../options.js';
import {
  type Answerer,
  type AnswerFormat,
  type AnswerRequest,
  type AnswerText,
  answerDeals,
  createAnswerWriter,
} from '../output/answers.js';
import { moveLines } from '../output/cards.js';
import { limitInWords } from '../output/search-limits.js';
import { paragraph, style } from '../output/style.js';
import { dealByDeal } from '../threads/batches.js';
import { isFile, type PlayerSpec } from '../threads/player-file.js';
import { threadCount } from '../threads/thread-count.js';
import type { BatchHandler } from '../threads/worker.js';

interface AutoOptions extends PerDealOptions, PlayingOptions {
  readonly player: string;
}

interface AutoRequest extends AnswerRequest<AutoOptions> {
  readonly player: PlayerSpec;
}

export function autoCommand(): Command {
  const command = perDealCommand('auto')
    .description('let an automatic player play each deal')
    .requiredOption('--player <name>', PLAYER_HELP)
    .action(playDeals);
  return addExamples(addPlayingOptions(addCsvOptions(command)), [
    ['addend auto 10-20-30 27 --player habit', 'always take the first trio'],
    ['addend auto 10-20-30 1-20 --player fair', 'play well without peeking'],
    ['addend auto twelves 1 --player ./mine.mjs', 'watch your own player'],
    ['addend auto twelves 1-1000 --player even --spreadsheet', 'a range, as CSV'],
  ]);
}

async function playDeals(gameId: string, deals: string | undefined, options: AutoOptions): Promise<void> {
  const entry = await loadEntry(gameId);
  const expert = createExpert(entry.rules);
  const source = dealSource(expert.game, deals, options);
  const { spec: player } = await resolvePlayer(expert, options.player, options);
  const request: AutoRequest = { entry, kind: source.kind, options, player };
  const answerer = isFile(player)
    ? formatOf(expert, request)
    : playing(expert, createPlayer(expert, player), request);
  const threads = {
    count: threadCount(options, source, 1, [player]),
    module: import.meta.url,
    input: request,
  };
  await answerDeals(source, request, answerer, { ...threads, players: [player] });
}

export async function createBatchHandler(request: AutoRequest): Promise<BatchHandler<AnswerText[]>> {
  const expert = createExpert(request.entry.rules);
  const player = isFile(request.player)
    ? await (await import('../threads/load-player.js')).loadPlayer(expert, request.player, 0)
    : createPlayer(expert, request.player);
  return dealByDeal(createAnswerWriter(request, playing(expert, player, request)));
}

function formatOf(expert: Expert, { kind }: AutoRequest): AnswerFormat {
  const countNames = Object.keys(expert.counts?.(expert.game.start(ORDERED_DECK)) ?? {});
  return { csvColumns: ['outcome', 'score', ...countNames, 'moves', 'unsettled'], spaced: kind !== 'range' };
}

function playing(expert: Expert, player: Player, request: AutoRequest): Answerer<PlayerGame, Dealt> {
  const budget = budgetOf(request.options);
  const inFull = request.kind !== 'range';
  return {
    ...formatOf(expert, request),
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
