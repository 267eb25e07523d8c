import { Check, Circle, Star } from 'lucide-preact';
import type { JSX } from 'preact';
import type { DayMark } from './day-records.js';

export const MARK_NAMES: Readonly<Record<DayMark, string>> = {
  clean: 'Won',
  helped: 'Won with help',
  tried: 'Tried',
};

const SHAPES = { clean: Star, helped: Check, tried: Circle };

/** Each has a shape of its own, so none depends on colour. */
export function MarkShape({ mark }: { readonly mark: DayMark }): JSX.Element {
  const Shape = SHAPES[mark];
  return <Shape class={`day-mark day-mark-${mark}`} aria-hidden="true" />;
}
