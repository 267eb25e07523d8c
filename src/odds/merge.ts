import * as v from 'valibot';
import { type DealRange, formatRange, parseRange, sizeOf } from '../cards/deals.js';
import { rulesKey } from '../games/catalogue.js';
import { checkRules } from '../games/house/house-rules.js';
import { AddendError, quote } from '../util/errors.js';
import { sum } from '../util/lists.js';
import { addDistributions, type Distribution, MEASURES } from './distribution.js';
import type { OddsResult } from './result.js';
import { addTallies } from './tally.js';

/** A result, and where it was read. */
export interface SourcedResult extends OddsResult {
  readonly origin: string;
}

const WholeNumber = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Label = v.pipe(v.string(), v.regex(/^\P{Cc}{1,255}$/u));

const OddsSchema = v.object({
  game: Label,
  name: v.optional(Label),
  rules: v.unknown(),
  player: Label,
  digest: v.optional(Label),
  ranges: v.array(v.string()),
  deals: WholeNumber,
  won: WholeNumber,
  unknown: WholeNumber,
  meanScore: v.nullish(v.pipe(v.number(), v.minValue(0), v.maxValue(52))),
  totalScore: v.optional(WholeNumber),
  endless: v.optional(WholeNumber),
  distribution: v.optional(
    v.object({
      of: v.picklist(MEASURES),
      values: v.array(WholeNumber),
      deals: v.array(WholeNumber),
      won: v.array(WholeNumber),
    }),
  ),
});

const refusal = (message: string): AddendError => new AddendError('bad-result', message);

/** Checks one result of `odds --json`. */
export function resultFrom(data: unknown): OddsResult {
  const { success, output, issues } = v.safeParse(OddsSchema, data);
  if (!success) {
    const field = v.getDotPath(issues[0]);
    throw refusal(
      `This is not a result of odds --json${field ? `: ${quote(field)} is missing or wrong` : ''}.`,
    );
  }
  const { game, name = game, player, digest, deals, won, unknown, meanScore, endless, distribution } = output;
  const ranges = output.ranges.map(parseRange);
  if (ranges.length === 0) throw refusal('It has no deal numbers, so an overlap cannot be ruled out.');
  if (sum(ranges.map(sizeOf)) !== deals || won + Math.max(unknown, endless ?? 0) > deals) {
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
    endless,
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
const playerKey = ({ player, digest }: OddsResult): string => digest ?? player;

/** Sorts results into those that may be merged. */
export function mergeableGroups(results: readonly SourcedResult[]): SourcedResult[][] {
  const groups = new Map<string, SourcedResult[]>();
  for (const result of results) {
    const key = `${playerKey(result)} ${rulesKey(result.rules)}`;
    const group = groups.get(key) ?? [];
    group.push(result);
    groups.set(key, group);
  }
  return [...groups.values()];
}

/** The result that would have covered all of these. There must be at least one. */
export function mergeResults(results: readonly SourcedResult[]): OddsResult {
  const [first] = results;
  for (const result of results) {
    const { origin, rules, player } = result;
    if (rulesKey(rules) !== rulesKey(first.rules)) {
      throw refusal(
        `${first.origin} and ${origin} have different rules. Merge each game by itself, or add --each.`,
      );
    }
    if (playerKey(result) !== playerKey(first)) {
      const players =
        player === first.player
          ? `two versions of ${quote(player)}`
          : `${quote(first.player)} and ${quote(player)}`;
      throw refusal(
        `${first.origin} and ${origin} have different players, ${players}. Merge each by itself, or add --each.`,
      );
    }
  }
  const alike = results.flatMap(({ distribution }) =>
    distribution && distribution.of === first.distribution?.of ? [distribution] : [],
  );
  const endless = results.flatMap((result) => result.endless ?? []);
  return {
    ...first,
    ranges: joinedRanges(results),
    tally: results.map(({ tally }) => tally).reduce(addTallies),
    endless: endless.length === results.length ? sum(endless) : undefined,
    distribution: alike.length === results.length ? addDistributions(alike) : undefined,
  };
}

function joinedRanges(results: readonly SourcedResult[]): DealRange[] {
  const parts = results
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

/** The deals that lie between a merged result's ranges. */
export function gapsIn({ ranges }: OddsResult): DealRange[] {
  return ranges
    .slice(1)
    .flatMap(({ series, first }, at) =>
      ranges[at].series === series ? [{ series, first: ranges[at].last + 1, last: first - 1 }] : [],
    );
}
