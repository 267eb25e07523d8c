import type { JSX } from 'preact';

export function PuzzleWays(_: object): JSX.Element | null {
  return null;
}
