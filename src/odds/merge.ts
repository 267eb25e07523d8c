import * as v from 'valibot';
import { type DealRange, formatRange, parseRange, sizeOf } from '../cards/deals.js';
import { AddendError, quote } from '../util/errors.js';
import { sum } from '../util/lists.js';
import { rulesKey } from '../games/catalogue.js';
import { checkRules } from '../games/house/house-rules.js';
import { addDistributions, type Distribution, MEASURES } from './distribution.js';
import type { Run } from './result.js';
import { addTallies } from './tally.js';

/** A run, and where it was read. */
export interface SourcedRun extends Run {
  readonly origin: string;
}

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Label = v.pipe(v.string(), v.regex(/^\P{Cc}{1,255}$/u));

const OddsSchema = v.object({
  game: Label,
  name: v.optional(Label),
  rules: v.unknown(),
  player: Label,
  digest: v.optional(Label),
  ranges: v.array(v.string()),
  deals: Count,
  won: Count,
  unknown: Count,
  meanScore: v.nullish(v.pipe(v.number(), v.minValue(0), v.maxValue(52))),
  totalScore: v.optional(Count),
  distribution: v.optional(
    v.object({
      of: v.picklist(MEASURES),
      values: v.array(Count),
      deals: v.array(Count),
      won: v.array(Count),
    }),
  ),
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
  const { game, name = game, player, digest, deals, won, unknown, meanScore, distribution } = output;
  const ranges = output.ranges.map(parseRange);
  if (ranges.length === 0) throw refusal('It has no deal numbers, so an overlap cannot be ruled out.');
  if (sum(ranges.map(sizeOf)) !== deals || won + unknown > deals) {
    throw refusal('Its counts do not fit its ranges. Run it again.');
  }
  if (distribution && !addsUp(distribution, output)) {
    throw refusal('Its distribution does not fit its counts. Run it again.');
  }
  if (player !== 'perfect' && typeof meanScore !== 'number') throw refusal('Its "meanScore" is missing.');
  const totalScore = output.totalScore ?? Math.round((meanScore ?? 0) * deals);
  return {
    game,
    name,
    rules: checkRules(output.rules),
    player,
    digest,
    ranges,
    tally: { deals, won, unknown, totalScore },
    distribution,
  };
}

const addsUp = ({ values, deals, won }: Distribution, totals: { deals: number; won: number }): boolean =>
  deals.length === values.length &&
  won.length === values.length &&
  deals.every((count, at) => count > 0 && won[at] <= count) &&
  sum(deals) === totals.deals &&
  sum(won) === totals.won;

/** A player's file is known by its contents, whatever it is called. */
const playerKey = ({ player, digest }: Run): string => digest ?? player;

/** Sorts runs into those that may be merged. */
export function likeRuns(runs: readonly SourcedRun[]): SourcedRun[][] {
  const groups = new Map<string, SourcedRun[]>();
  for (const run of runs) {
    const key = `${playerKey(run)} ${rulesKey(run.rules)}`;
    const group = groups.get(key) ?? [];
    group.push(run);
    groups.set(key, group);
  }
  return [...groups.values()];
}

/** The run that would have covered all of these. There must be at least one. */
export function mergeRuns(runs: readonly SourcedRun[]): Run {
  const [first] = runs;
  for (const run of runs) {
    const { origin, rules, player } = run;
    if (rulesKey(rules) !== rulesKey(first.rules)) {
      throw refusal(
        `${first.origin} and ${origin} have different rules. Merge each game by itself, or add --each.`,
      );
    }
    if (playerKey(run) !== playerKey(first)) {
      const players =
        player === first.player
          ? `two versions of ${quote(player)}`
          : `${quote(first.player)} and ${quote(player)}`;
      throw refusal(
        `${first.origin} and ${origin} have different players, ${players}. Merge each by itself, or add --each.`,
      );
    }
  }
  const alike = runs.flatMap(({ distribution }) =>
    distribution && distribution.of === first.distribution?.of ? [distribution] : [],
  );
  return {
    ...first,
    ranges: joinedRanges(runs),
    tally: runs.map(({ tally }) => tally).reduce(addTallies),
    distribution: alike.length === runs.length ? addDistributions(alike) : undefined,
  };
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
