import type { JSX } from 'preact';

export function MissesPanel(_: object): JSX.Element | null {
  return null;
}
