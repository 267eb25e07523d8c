import type { JSX } from 'preact';

export function SpottingWays(_: object): JSX.Element | null {
  return null;
}
