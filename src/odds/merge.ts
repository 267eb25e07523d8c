import * as v from 'valibot';
import { type DealRange, formatRange, parseRange, sizeOf } from '../cards/deals.js';
import { AddendError, quote } from '../cards/errors.js';
import { sum } from '../cards/lists.js';
import { rulesKey } from '../games/catalogue.js';
import { checkRules } from '../games/house/house-rules.js';
import type { Run } from './result.js';
import { addTallies } from './tally.js';

/** A run, and where it was read. */
export interface SourcedRun extends Run {
  readonly origin: string;
}

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Label = v.pipe(v.string(), v.regex(/^\P{Cc}{1,100}$/u));

const OddsSchema = v.object({
  game: Label,
  name: v.optional(Label),
  rules: v.unknown(),
  player: Label,
  ranges: v.array(v.string()),
  deals: Count,
  won: Count,
  unknown: Count,
  meanScore: v.nullish(v.pipe(v.number(), v.minValue(0), v.maxValue(52))),
  totalScore: v.optional(Count),
});

const refusal = (message: string): AddendError => new AddendError('bad-result', message);

/** Checks one result of `odds --json`. */
export function runFrom(data: unknown): Run {
  const { success, output, issues } = v.safeParse(OddsSchema, data);
  if (!success) {
    const field = v.getDotPath(issues[0]);
    throw refusal(
      `This is not a result of odds --json${field ? `: ${quote(field)} is missing or wrong` : ''}.`,
    );
  }
  const { game, name = game, player, deals, won, unknown, meanScore } = output;
  const ranges = output.ranges.map(parseRange);
  if (ranges.length === 0) throw refusal('It has no deal numbers, so an overlap cannot be ruled out.');
  if (sum(ranges.map(sizeOf)) !== deals || won + unknown > deals) {
    throw refusal('Its counts do not fit its ranges. Run it again.');
  }
  if (player !== 'perfect' && typeof meanScore !== 'number') throw refusal('Its "meanScore" is missing.');
  const totalScore = output.totalScore ?? Math.round((meanScore ?? 0) * deals);
  return {
    game,
    name,
    rules: checkRules(output.rules),
    player,
    ranges,
    tally: { deals, won, unknown, totalScore },
  };
}

/** The run that would have covered all of these. There must be at least one. */
export function mergeRuns(runs: readonly SourcedRun[]): Run {
  const [first] = runs;
  for (const { origin, rules, player } of runs) {
    if (rulesKey(rules) !== rulesKey(first.rules)) {
      throw refusal(`${first.origin} and ${origin} have different rules. Merge each game by itself.`);
    }
    if (player !== first.player) {
      const players = `${quote(first.player)} and ${quote(player)}`;
      throw refusal(
        `${first.origin} and ${origin} have different players, ${players}. Merge each by itself.`,
      );
    }
  }
  return { ...first, ranges: joinedRanges(runs), tally: runs.map(({ tally }) => tally).reduce(addTallies) };
}

function joinedRanges(runs: readonly SourcedRun[]): DealRange[] {
  const parts = runs
    .flatMap(({ ranges, origin }) => ranges.map((range) => ({ ...range, origin })))
    .sort((one, other) => one.series.length - other.series.length || one.first - other.first);
  const joined: DealRange[] = [];
  for (const [index, { series, first, last, origin }] of parts.entries()) {
    const before = parts[index - 1];
    if (before?.series === series && first <= before.last) {
      const shared = formatRange({ series, first, last: Math.min(last, before.last) });
      throw refusal(`${before.origin} and ${origin} overlap in deals ${shared}, which would count twice.`);
    }
    const isNext = before?.series === series && first === before.last + 1;
    joined.push({ series, first: isNext ? (joined.pop()?.first ?? first) : first, last });
  }
  return joined;
}

/** The deals that lie between a merged run's ranges. */
export function gapsIn({ ranges }: Run): DealRange[] {
  return ranges
    .slice(1)
    .flatMap(({ series, first }, at) =>
      ranges[at].series === series ? [{ series, first: ranges[at].last + 1, last: first - 1 }] : [],
    );
}
