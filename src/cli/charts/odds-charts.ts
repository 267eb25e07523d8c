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
import { linesOf, MARGIN, type Point, SERIES_COLOURS, SvgImage, WIDTH, widthOf } from './svg-image.js';

const GAP = 12;
const NOTE = { colour: 'note', size: 13 } as const;

export function oddsChart(study: Study): string {
  const { results, players, sweep } = study;
  const [result] = results;
  const hasSeveral = players.length > 1;
  if (!sweep && !hasSeveral && result.distribution) return distributionChart(result, result.distribution);
  const title = sweep || hasSeveral ? `Win rate by ${sweep?.field ?? 'player'}` : 'Win rate';
  const conditions = conditionsOf(study);
  const image = imageHeaded(title, conditions);
  if (sweep && hasSeveral) {
    const rates = drawSeries(image, study, sweep);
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

const PLOT_LEFT = MARGIN + 44;

/** Rules the plot from the top of what is left of the image. Returns the height at which a share lies. */
function drawShareAxis(image: SvgImage, intervals: readonly Interval[], bottom: number): Scale['at'] {
  const { ticks, decimals, at } = scaleFor(intervals, bottom, image.y);
  for (const tick of ticks) {
    image.line(PLOT_LEFT, at(tick), WIDTH - MARGIN, at(tick), tick === 0 ? 'note' : 'grid');
    image.text(PLOT_LEFT - 8, at(tick), asPercent(tick, decimals), { ...NOTE, anchor: 'end' });
  }
  return at;
}

const SERIES_HEIGHT = 280;
/** Corners around a point. With the colours they make 30 styles, and they tell the lines apart in grey too. */
const MARKERS: readonly (readonly Point[])[] = [
  indexes(16).map((at) => [4.5 * Math.cos((at * Math.PI) / 8), 4.5 * Math.sin((at * Math.PI) / 8)]),
  [
    [-4, -4],
    [4, -4],
    [4, 4],
    [-4, 4],
  ],
  [
    [0, -6],
    [5.5, 4],
    [-5.5, 4],
  ],
  [
    [0, -6],
    [5, 0],
    [0, 6],
    [-5, 0],
  ],
  [
    [0, 6],
    [5.5, -4],
    [-5.5, -4],
  ],
];

/** The line of the player at this place, with a marker at each of `marked`. */
function drawPlayerLine(image: SvgImage, place: number, line: readonly Point[], marked = line): void {
  const colour = SERIES_COLOURS[place % SERIES_COLOURS.length];
  image.polyline(line, colour, 2);
  for (const [x, y] of marked) {
    image.polygon(
      MARKERS[place % MARKERS.length].map(([across, down]) => [x + across, y + down]),
      colour,
    );
  }
}

/** A line for each player, across the values of a rule. Returns the same in words. */
function drawSeries(image: SvgImage, { results, players }: Study, { field, values }: Sweep): string {
  const estimates = results.map(({ tally }) => estimate(tally));
  const decimals = decimalsFor(estimates);
  drawPlayerKey(image, players);
  image.text(MARGIN, image.y + 6, 'Deals won', NOTE);
  image.y += 2.5 * GAP;
  const bottom = image.y + SERIES_HEIGHT;
  const heightOf = drawShareAxis(image, estimates, bottom);
  const stops = stopsFor(values);
  const words = players.map((player, place) => {
    const points = stops.map((stop) => ({ ...stop, ...estimates[place * values.length + stop.index] }));
    const colour = SERIES_COLOURS[place % SERIES_COLOURS.length];
    for (const { x, low, high } of points) {
      image.line(x, heightOf(low), x, heightOf(high), colour, 1.5);
      for (const end of [low, high]) image.line(x - 3, heightOf(end), x + 3, heightOf(end), colour, 1.5);
    }
    drawPlayerLine(
      image,
      place,
      points.map(({ x, rate }) => [x, heightOf(rate)]),
    );
    return points.map(
      (point) =>
        `${player}, ${field} ${point.value}: ${asPercent(point.rate, decimals)}, 95% interval ${percentRange(point, decimals)}.`,
    );
  });
  drawStopNames(image, stops, bottom, field);
  return words.flat().join(' ');
}

function drawPlayerKey(image: SvgImage, players: readonly string[]): void {
  const sample = 2.5 * GAP;
  let x = MARGIN;
  for (const [place, player] of players.entries()) {
    const lines = linesOf(player, WIDTH - 2 * MARGIN - sample - GAP);
    const width = sample + GAP / 2 + widthOf(player);
    if (x > MARGIN && x + width > WIDTH - MARGIN) [x, image.y] = [MARGIN, image.y + 2 * GAP];
    const y = image.y + 6;
    drawPlayerLine(
      image,
      place,
      [
        [x, y],
        [x + sample, y],
      ],
      [[x + sample / 2, y]],
    );
    for (const [line, text] of lines.entries()) image.text(x + sample + GAP / 2, y + LABEL_LINE * line, text);
    image.y += LABEL_LINE * (lines.length - 1);
    x += width + 1.5 * GAP;
  }
  image.y += 2.5 * GAP;
}

/** Where a value stands along the foot of the plot. `index` is its place in the sweep. */
interface Stop {
  readonly value: string;
  readonly index: number;
  readonly x: number;
}

/** From left to right. Numbers are set to scale, so that a slope means something, and anything else evenly. */
function stopsFor(values: readonly string[]): Stop[] {
  const places = values.every((value) => /^\d+$/.test(value)) ? values.map(Number) : indexes(values.length);
  const [least, most] = [Math.min(...places), Math.max(...places)];
  const width = WIDTH - MARGIN - PLOT_LEFT;
  const inset = width / values.length / 2;
  return values
    .map((value, index) => {
      const share = (places[index] - least) / (most - least || 1);
      return { value, index, x: PLOT_LEFT + inset + share * (width - 2 * inset) };
    })
    .sort((one, other) => one.x - other.x);
}

/** A long value takes several lines, and one that would touch its neighbour is left unnamed. */
function drawStopNames(image: SvgImage, stops: readonly Stop[], bottom: number, field: string): void {
  const room = Math.max(4 * GAP, (WIDTH - MARGIN - PLOT_LEFT) / stops.length - GAP);
  let [edge, mostLines] = [0, 1];
  for (const { value, x } of stops) {
    image.line(x, bottom, x, bottom + 4, 'note');
    const lines = linesOf(value || 'none', room, NOTE.size);
    const half = Math.max(...lines.map((line) => widthOf(line, NOTE.size))) / 2;
    if (x - half < edge) continue;
    for (const [at, line] of lines.entries()) {
      image.text(x, bottom + 15 + LABEL_LINE * at, line, { ...NOTE, anchor: 'middle' });
    }
    [edge, mostLines] = [x + half + 4, Math.max(mostLines, lines.length)];
  }
  const y = bottom + 18 + LABEL_LINE * mostLines;
  image.text((PLOT_LEFT + WIDTH - MARGIN) / 2, y, field, { ...NOTE, anchor: 'middle' });
  image.y = y + 19;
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
