import type { JSX } from 'preact';

export function ChoicesPanel(_: object): JSX.Element | null {
  return null;
}
