import { type Command, Option } from 'commander';
import { type DealRange, formatRange, sizeOf } from '../../cards/deals.js';
import type { Entry } from '../../games/catalogue.js';
import { DistributionCounter, type Measure } from '../../odds/distribution.js';
import type { OddsResult } from '../../odds/result.js';
import type { DealSource, PendingDeal } from '../input/deals.js';
import type { ResolvedPlayer } from '../input/player.js';
import { budgetOf, type PerDealOptions, type PlayingOptions } from '../options.js';
import { shellWord } from '../output/shell-word.js';
import { note, reportError } from '../output/streams.js';
import { isFile } from '../threads/player-file.js';
import { runJob } from '../threads/run-job.js';
import { threadCount } from '../threads/thread-count.js';
import { type BatchResults, createBatchJudge, type JudgeSpec, MARK, RESULT } from './judge.js';

export interface WinCountOptions extends PerDealOptions, PlayingOptions {
  readonly player?: readonly string[];
  readonly svg?: string;
}

/** One way of playing the deals. */
export interface Side {
  readonly entry: Entry;
  readonly player: ResolvedPlayer;
}

/** The deals that were unknown for any side. Each counts once, however many sides it was unknown for. */
export interface UnknownDeals {
  readonly deals: number;
  /** Those in which a search ran out of memory, not of positions. A stored result does not say. */
  readonly outOfMemory?: number;
}

/** What `odds` and `compare` have in common: the same deals, played by each side. */
export interface WinCount {
  readonly sides: readonly Side[];
  readonly source: DealSource;
  readonly measure?: Measure;
  onBatch?(results: readonly BatchResults[]): void;
  /** Given a result for each side, at the end or on Ctrl-C. */
  report(results: readonly OddsResult[], unknown: UnknownDeals): void;
}

export const svgOption = (): Option => new Option('--svg <file>', 'also draw the result as a chart');

const SEARCHING_PLAYERS: readonly unknown[] = ['perfect', 'fair'];
/** So few may be done before a thread could start. A longer run would only warm up the main thread for nothing. */
const FEW_GAMES = 2000;

export async function countWins(winCount: WinCount, command: Command): Promise<void> {
  const { sides, source, measure } = winCount;
  const { range } = source;
  const options = command.opts<WinCountOptions>();
  const budget = budgetOf(options);
  const searches = sides.filter(({ player }) => SEARCHING_PLAYERS.includes(player.spec)).length;
  const input: JudgeSpec[] = sides.map(({ entry, player }) => ({
    rules: entry.rules,
    player: player.spec,
    budget,
    // A perfect player has no score either, until it plays its games out.
    wantsLengths: measure === 'length' || (measure === 'score' && player.spec === 'perfect'),
  }));
  const counters = sides.map((side) => new ResultCounter(side, measure));
  const unknown = { deals: 0, outOfMemory: 0 };

  let finished = 0;
  const report = (): void => {
    if (finished === 0) return;
    const ranges = range ? [{ ...range, last: range.first + (finished - 1) }] : [];
    winCount.report(
      counters.map((counter) => counter.result(ranges)),
      unknown,
    );
  };
  const onInterrupt = (): void => {
    report();
    if (!range) note('Stopped. The result is for the first decks of the file.');
    else if (finished < sizeOf(range)) {
      const stopped = finished === 0 ? 'Stopped before any deal was finished' : 'Stopped';
      const rest = { ...range, first: range.first + finished };
      note(`${stopped}. To continue, run:\n${commandLineFor(rest, command)}`);
    }
  };
  const onResult = (batch: readonly BatchResults[]): void => {
    for (const [side, results] of batch.entries()) counters[side].add(results);
    countUnknown(batch, unknown);
    winCount.onBatch?.(batch);
    finished += batch[0].results.length;
  };
  const players = input.map(({ player }) => player);
  const threads = {
    count: threadCount(options, source, searches, players),
    module: new URL('./judge.js', import.meta.url).href,
    input,
    players,
  };
  const isShort = range !== undefined && sizeOf(range) * sides.length <= FEW_GAMES;
  const startsHere = (isShort || threads.count === 0) && !players.some(isFile);
  const judge = startsHere ? await createBatchJudge(input) : undefined;
  const onMainThread = judge && ((deal: PendingDeal) => judge([deal]));
  const deals = withoutBadDecks(source);
  await runJob({ ...source, deals }, { onMainThread, threads, showsProgress: true, onResult, onInterrupt });
  report();
}

function countUnknown(batch: readonly BatchResults[], total: { deals: number; outOfMemory: number }): void {
  const unsettled = batch.filter(({ results }) => results.includes(RESULT.unknown));
  for (const at of unsettled[0]?.results.keys() ?? []) {
    if (unsettled.some(({ results }) => results[at] === RESULT.unknown)) total.deals++;
    if (unsettled.some(({ marks }) => marks[at] & MARK.outOfMemory)) total.outOfMemory++;
  }
}

/** A bad deck is reported and left out of the count. */
async function* withoutBadDecks({ deals }: DealSource): AsyncGenerator<PendingDeal> {
  for await (const deal of deals) {
    if ('fault' in deal) reportError(deal.fault);
    else yield deal;
  }
}

/** The command as it was given, with every option, but for other deals. */
function commandLineFor(range: DealRange, command: Command): string {
  const options = Object.entries(command.opts()).flatMap(([key, value]) => {
    if (command.getOptionValueSource(key) !== 'cli') return [];
    const flag = command.options.find((option) => option.attributeName() === key)?.long;
    return value === true ? [flag] : [value].flat().flatMap((each) => [flag, shellWord(String(each))]);
  });
  return ['addend', command.name(), shellWord(command.args[0]), formatRange(range), ...options].join(' ');
}

class ResultCounter {
  private readonly tally = { deals: 0, won: 0, unknown: 0, totalScore: 0 };
  private endless = 0;
  private outOfMemory = 0;
  private readonly spread: DistributionCounter | undefined;

  constructor(
    private readonly side: Side,
    measure: Measure | undefined,
  ) {
    this.spread = measure && new DistributionCounter(measure);
  }

  add({ results, scores, lengths, marks }: BatchResults): void {
    const { tally, spread } = this;
    const values = spread?.of === 'length' ? lengths : scores;
    tally.deals += results.length;
    for (let at = 0; at < results.length; at++) {
      const won = results[at] === RESULT.won ? 1 : 0;
      tally.won += won;
      if (results[at] === RESULT.unknown) tally.unknown++;
      if (marks[at] & MARK.endless) this.endless++;
      if (marks[at] & MARK.outOfMemory) this.outOfMemory++;
      tally.totalScore += scores[at];
      spread?.add(values[at], 1, won);
    }
  }

  result(ranges: readonly DealRange[]): OddsResult {
    const { entry, player } = this.side;
    return {
      game: entry.id,
      name: entry.name,
      rules: entry.rules,
      player: player.name,
      digest: player.digest,
      ranges,
      tally: this.tally,
      endless: this.endless,
      outOfMemory: this.outOfMemory,
      distribution: this.spread?.distribution(),
    };
  }
}
