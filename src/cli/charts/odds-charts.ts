import { type Bin, binsOf, type Distribution, roundAbove } from '../../odds/distribution.js';
import { estimateDifference } from '../../odds/paired.js';
import type { OddsResult } from '../../odds/result.js';
import { estimate } from '../../odds/tally.js';
import { capitalised, grouped } from '../../util/words.js';
import {
  findingSentence,
  type OddsComparison,
  sharedConditions,
  splitSentence,
} from '../odds/print-comparison.js';
import { conditionsOf, type Study } from '../odds/print-results.js';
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
import { drawShareAxis, GAP, LABEL_LINE, NOTE, PLOT_LEFT, scaleFor } from './axes.js';
import { drawPlayerLines } from './player-lines.js';
import { linesOf, MARGIN, SvgImage, WIDTH, widthOf } from './svg-image.js';

export function oddsChart(study: Study): string {
  const { results, players, sweep } = study;
  const [result] = results;
  const hasSeveral = players.length > 1;
  if (!sweep && !hasSeveral && result.distribution) return distributionChart(result, result.distribution);
  const title = sweep || hasSeveral ? `Win rate by ${sweep?.field ?? 'player'}` : 'Win rate';
  const conditions = conditionsOf(study);
  const image = imageHeaded(title, conditions);
  if (sweep && hasSeveral) {
    const rates = drawPlayerLines(image, study, sweep);
    image.paragraph(intervalNote(results, 'Upright lines'), NOTE);
    return image.svg(`${title}: ${conditions}`, rates);
  }
  const labels = sweep?.values ?? (hasSeveral ? players : [playPhrase(result)]);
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

function intervalNote(results: readonly OddsResult[], marks = 'Lines'): string {
  const hasUnknown = results.some(({ tally }) => tally.unknown > 0);
  return `${marks} show 95% intervals${hasUnknown ? ', widened to allow for the unknown deals' : ''}.`;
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
  const [left, right, bottom] = [PLOT_LEFT, WIDTH - MARGIN, image.y + PLOT_HEIGHT];
  const shares = bins.map((bin) => estimate({ deals, won: bin.deals, unknown: 0 }));
  const at = drawShareAxis(image, shares, bottom);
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
