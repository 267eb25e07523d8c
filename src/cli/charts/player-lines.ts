import { estimate } from '../../odds/tally.js';
import { indexes } from '../../util/lists.js';
import type { Sweep } from '../input/rule-changes.js';
import type { Study } from '../odds/print-results.js';
import { asPercent, decimalsFor, percentRange } from '../odds/wording.js';
import { drawShareAxis, GAP, LABEL_LINE, NOTE, PLOT_LEFT } from './axes.js';
import { linesOf, MARGIN, type Point, SERIES_COLOURS, type SvgImage, WIDTH, widthOf } from './svg-image.js';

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
export function drawPlayerLines(
  image: SvgImage,
  { results, players }: Study,
  { field, values }: Sweep,
): string {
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
