import { roundAbove } from '../../odds/distribution.js';
import { indexes } from '../../util/lists.js';
import { asPercent, type Interval } from '../odds/wording.js';
import { MARGIN, type SvgImage, WIDTH } from './svg-image.js';

export const GAP = 12;
export const NOTE = { colour: 'note', size: 13 } as const;
export const LABEL_LINE = 17;

interface Scale {
  readonly ticks: readonly number[];
  /** Enough to tell the ticks apart, as percentages. */
  readonly decimals: number;
  at(share: number): number;
}

/** A scale with round ticks that takes in zero and all the intervals, and is drawn between two coordinates. */
export function scaleFor(intervals: readonly Interval[], from: number, to: number): Scale {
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

export const PLOT_LEFT = MARGIN + 44;

/** Rules the plot from the top of what is left of the image. Returns the height at which a share lies. */
export function drawShareAxis(image: SvgImage, intervals: readonly Interval[], bottom: number): Scale['at'] {
  const { ticks, decimals, at } = scaleFor(intervals, bottom, image.y);
  for (const tick of ticks) {
    image.line(PLOT_LEFT, at(tick), WIDTH - MARGIN, at(tick), tick === 0 ? 'note' : 'grid');
    image.text(PLOT_LEFT - 8, at(tick), asPercent(tick, decimals), { ...NOTE, anchor: 'end' });
  }
  return at;
}
