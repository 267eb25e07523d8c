import { type Bin, binsOf, type Distribution, roundAbove } from '../../odds/distribution.js';
import { estimateDifference } from '../../odds/paired.js';
import type { OddsResult } from '../../odds/result.js';
import { estimate } from '../../odds/tally.js';
import { indexes } from '../../util/lists.js';
import { capitalised, grouped } from '../../util/words.js';
import type { Sweep } from '../input/rule-changes.js';
import {
  findingSentence,
  type OddsComparison,
  sharedConditions,
  splitSentence,
} from '../odds/print-comparison.js';
import {
  asPercent,
  binName,
  decimalsFor,
  differenceInWords,
  headline,
  type Interval,
  measureName,
  percentRange,
  playPhrase,
  points,
  summaryOf,
} from '../odds/wording.js';
import { linesOf, MARGIN, SvgImage, WIDTH, widthOf } from './svg-image.js';

const GAP = 12;
const NOTE = { colour: 'note', size: 13 } as const;

export function oddsChart(results: readonly OddsResult[], sweep?: Sweep): string {
  const [result] = results;
  if (!sweep && result.distribution) return distributionChart(result, result.distribution);
  const title = sweep ? `Win rate by ${sweep.field}` : 'Win rate';
  const conditions = headline(result, sweep?.name);
  const image = imageHeaded(title, conditions);
  const labels = sweep?.values ?? [playPhrase(result)];
  const rates = drawRates(image, labels, results, labelEdge([...labels, sweep?.field ?? '']), sweep?.field);
  image.paragraph(intervalNote(results), NOTE);
  return image.svg(`${title}: ${conditions}`, rates);
}

export function comparisonChart(comparison: OddsComparison): string {
  const { results, labels, paired } = comparison;
  const title = labels.join(' against ');
  const conditions = sharedConditions(comparison);
  const image = imageHeaded(title, comparison.ofRules ? capitalised(conditions) : conditions);
  const left = labelEdge([...labels, 'Difference']);
  const rates = drawRates(image, labels, results, left);

  const interval = estimateDifference(paired);
  const words = differenceInWords(interval);
  drawRows(image, [{ ...interval, ...words, value: interval.difference, label: 'Difference' }], left, {
    name: 'First less second, in percentage points',
    tick: points,
    mark: 'dot',
  });
  image.paragraph(findingSentence(comparison), { bold: true });
  image.paragraph(`${splitSentence(comparison)} ${intervalNote(results)}`, NOTE);
  return image.svg(
    `${title}: ${conditions}`,
    `${rates} Difference: ${words.figure} points, 95% interval ${words.range}. ${findingSentence(comparison)}`,
  );
}

function imageHeaded(title: string, conditions: string): SvgImage {
  const image = new SvgImage();
  image.paragraph(title, { size: 20, bold: true });
  image.paragraph(conditions, { colour: 'note' });
  image.y += GAP;
  return image;
}

function intervalNote(results: readonly OddsResult[]): string {
  const hasUnknown = results.some(({ tally }) => tally.unknown > 0);
  return `Lines show 95% intervals${hasUnknown ? ', widened to allow for the unknown deals' : ''}.`;
}

interface Scale {
  readonly ticks: readonly number[];
  /** Enough to tell the ticks apart, as percentages. */
  readonly decimals: number;
  at(share: number): number;
}

/** A scale with round ticks that takes in zero and all the intervals, and is drawn between two coordinates. */
function scaleFor(intervals: readonly Interval[], from: number, to: number): Scale {
  const least = Math.min(0, ...intervals.map(({ low }) => low));
  const most = Math.max(0, ...intervals.map(({ high }) => high));
  const step = roundAbove((most - least) / 6);
  const [first, last] = [Math.floor(least / step), Math.ceil(most / step)];
  return {
    ticks: indexes(last - first + 1).map((at) => (first + at) * step),
    decimals: Math.max(0, Math.ceil(-Math.log10(100 * step) - 0.01)),
    at: (share) => from + ((to - from) * (share / step - first)) / (last - first),
  };
}

interface IntervalRow extends Interval {
  readonly label: string;
  readonly value: number;
  /** The value and the interval, in words. */
  readonly figure: string;
  readonly range: string;
}

interface Axis {
  readonly name: string;
  tick(share: number, decimals: number): string;
  readonly mark: 'bar' | 'dot';
}

const WIDEST_LABEL = 170;
const LABEL_LINE = 17;
const BAR_THICKNESS = 20;

const labelEdge = (labels: readonly string[]): number =>
  MARGIN + Math.min(WIDEST_LABEL, Math.max(...labels.map((label) => widthOf(label))));

/** Returns the same in words. */
function drawRates(
  image: SvgImage,
  labels: readonly string[],
  results: readonly OddsResult[],
  left: number,
  heading?: string,
): string {
  const estimates = results.map(({ tally }) => estimate(tally));
  const decimals = decimalsFor(estimates);
  const rows = estimates.map((each, at) => ({
    ...each,
    label: labels[at],
    value: each.rate,
    figure: asPercent(each.rate, decimals),
    range: percentRange(each, decimals),
  }));
  if (heading) {
    image.text(left, image.y + 6, heading, { ...NOTE, anchor: 'end' });
    image.y += LABEL_LINE;
  }
  drawRows(image, rows, left, { name: 'Deals won', tick: asPercent, mark: 'bar' });
  const prefix = heading ? `${heading} ` : '';
  return rows
    .map(({ label, figure, range }) => `${prefix}${label}: ${figure}, 95% interval ${range}.`)
    .join(' ');
}

/** Labels end at `left`, figures stand on the right, and the axis runs below. */
function drawRows(image: SvgImage, rows: readonly IntervalRow[], left: number, axis: Axis): void {
  const rangeLeft = WIDTH - MARGIN - Math.max(...rows.map(({ range }) => widthOf(range, NOTE.size)));
  const right = rangeLeft - Math.max(...rows.map(({ figure }) => widthOf(figure))) - 2 * GAP;
  const { ticks, decimals, at } = scaleFor(rows, left + GAP, right);
  const labels = rows.map(({ label }) => linesOf(label, WIDEST_LABEL));
  const height = 15 + LABEL_LINE * Math.max(...labels.map(({ length }) => length));
  const [top, bottom] = [image.y, image.y + height * rows.length];

  const tickNames = ticks.map((tick) => axis.tick(tick, decimals));
  const every = Math.ceil(
    (widthOf(tickNames[ticks.length - 1], NOTE.size) + 4) / (at(ticks[1]) - at(ticks[0])),
  );
  for (const [index, tick] of ticks.entries()) {
    image.line(at(tick), top, at(tick), bottom, tick === 0 ? 'note' : 'grid');
    if ((index - ticks.indexOf(0)) % every !== 0) continue;
    image.text(at(tick), bottom + GAP, tickNames[index], { ...NOTE, anchor: 'middle' });
  }
  for (const [index, { value, low, high, figure, range }] of rows.entries()) {
    const y = top + height * (index + 0.5);
    for (const [line, text] of labels[index].entries()) {
      image.text(left, y + LABEL_LINE * (line - (labels[index].length - 1) / 2), text, { anchor: 'end' });
    }
    if (axis.mark === 'dot') image.dot(at(value), y, 'bar');
    else image.box(at(0), y - BAR_THICKNESS / 2, at(value) - at(0), BAR_THICKNESS, 'bar');
    image.line(at(low), y, at(high), y, 'ink', 1.5);
    for (const end of [low, high]) image.line(at(end), y - 4, at(end), y + 4, 'ink', 1.5);
    image.text(rangeLeft - GAP / 2, y, figure, { anchor: 'end', bold: true });
    image.text(WIDTH - MARGIN, y, range, { ...NOTE, anchor: 'end' });
  }
  image.text((left + GAP + right) / 2, bottom + GAP + 19, axis.name, { ...NOTE, anchor: 'middle' });
  image.y = bottom + 4.5 * GAP;
}

const MOST_COLUMNS = 53;
const PLOT_HEIGHT = 220;

function distributionChart(result: OddsResult, distribution: Distribution): string {
  const { deals } = result.tally;
  const title = measureName(result, distribution);
  const image = imageHeaded(title, headline(result));
  const bins = binsOf(distribution, MOST_COLUMNS);
  drawKey(image);
  drawColumns(image, bins, deals, title);
  const odds = estimate(result.tally);
  const decimals = decimalsFor([odds]);
  const summary = `${capitalised(summaryOf(distribution))}.`;
  const wins = `Won: ${asPercent(odds.rate, decimals)} (${percentRange(odds, decimals)}).`;
  image.paragraph(summary, NOTE);
  image.paragraph(`${wins} Lines show 95% intervals.`, NOTE);
  const counts = bins.filter((bin) => bin.deals > 0).map((bin) => `${binName(bin)}: ${grouped(bin.deals)}`);
  return image.svg(
    `${title}: ${headline(result)}`,
    `${summary} ${wins} Deals at each ${distribution.of}: ${counts.join('; ')}.`,
  );
}

function drawKey(image: SvgImage): void {
  const y = image.y + 6;
  image.text(MARGIN, y, 'Share of deals', NOTE);
  for (const [x, colour, name] of [
    [WIDTH - MARGIN - 136, 'bar', 'Won'],
    [WIDTH - MARGIN - 68, 'lost', 'Not won'],
  ] as const) {
    image.box(x, y - 6, 12, 12, colour);
    image.text(x + 18, y, name, NOTE);
  }
  image.y += 2.5 * GAP;
}

function drawColumns(image: SvgImage, bins: readonly Bin[], deals: number, name: string): void {
  const [left, right, bottom] = [MARGIN + 44, WIDTH - MARGIN, image.y + PLOT_HEIGHT];
  const shares = bins.map((bin) => estimate({ deals, won: bin.deals, unknown: 0 }));
  const { ticks, decimals, at } = scaleFor(shares, bottom, image.y);
  for (const tick of ticks) {
    image.line(left, at(tick), right, at(tick), tick === 0 ? 'note' : 'grid');
    image.text(left - 8, at(tick), asPercent(tick, decimals), { ...NOTE, anchor: 'end' });
  }
  const pitch = (right - left) / bins.length;
  const width = Math.min(0.84 * pitch, 60);
  // A column that spans several values is named at its left edge, by the first.
  const isSpan = bins[0].to > bins[0].from;
  const last = bins[bins.length - 1];
  const hasTail = last.to === Infinity;
  const room = (widthOf(`${last.from}+`, NOTE.size) + 4) / pitch;
  const every = roundAbove(Math.max(1, room));
  const stride = bins.length > 1 ? bins[1].from - bins[0].from : 1;
  for (const [index, bin] of bins.entries()) {
    const x = left + pitch * (index + 0.5);
    const { rate, low, high } = shares[index];
    const wonTop = at(bin.won / deals);
    image.box(x - width / 2, at(rate), width, wonTop - at(rate), 'lost');
    image.box(x - width / 2, wonTop, width, bottom - wonTop, 'bar');
    if (bin.deals > 0) image.line(x, at(low), x, at(high), 'ink', 1.5);
    const isRound = Math.floor(bin.from / stride) % every === 0;
    const isNamed = hasTail ? bin === last || (isRound && bins.length - 1 - index >= room) : isRound;
    if (!isNamed) continue;
    const nameX = isSpan ? x - pitch / 2 : x;
    image.line(nameX, bottom, nameX, bottom + 4, 'note');
    image.text(nameX, bottom + 15, bin.to === Infinity ? binName(bin) : String(bin.from), {
      ...NOTE,
      anchor: 'middle',
    });
  }
  image.text((left + right) / 2, bottom + 35, name, { ...NOTE, anchor: 'middle' });
  image.y = bottom + 4.5 * GAP;
}
